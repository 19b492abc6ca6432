## /leaderboard

leaderboard-command = このサーバーのランキングを表示します
leaderboard-command-board = ランキングの種類
leaderboard-command-season = 過去のシーズン、または通算
leaderboard-command-page = 表示するページ
leaderboard-points = ポイント
leaderboard-rating = レーティング
leaderboard-place = 平均順位
leaderboard-hand = 最高打点
leaderboard-race = クイズ早解き
leaderboard-daily = 今日の一問
leaderboard-empty-hand = ボット上の集計対象の対局で、まだ和了がありません。
leaderboard-empty-race = まだ参加者がいません。/quiz で始められます。
leaderboard-empty-daily = まだ回答者がいません。/quiz をご覧ください。
leaderboard-you = あなた
leaderboard-page = { $page } / { $pages } ページ
leaderboard-right = { $asked }問中{ $right }問正解
leaderboard-pace = 平均{ $seconds }秒
leaderboard-streak = { $days }日連続

## /season

season-command = このサーバーのシーズン
season-start = シーズンを開始します（サーバー管理）
season-start-name = シーズン名
season-start-rules = 集計対象のルール（省略時はサーバーのルール）
season-start-lengths = 集計対象の対局形式
season-start-first_day = さかのぼって開始する日（例：2025-01-01）
season-start-last_day = 終了済みのシーズンを登録する場合のみ：最終日
season-lengths-usual = 東風戦と半荘戦
season-lengths-east = 東風戦のみ
season-lengths-south = 半荘戦のみ
season-lengths-any = 一局戦以外すべて
season-close = 現在のシーズンを終了します（サーバー管理）
season-delete = 誤って作ったシーズンを削除します。成績は残ります（サーバー管理）
season-list = シーズン一覧と集計対象の条件を表示します
season-all-time = 通算
season-title = シーズン
season-current = 現在のランキング：**{ $name }**
season-counts = ボット上の対局は、4人で最後まで打つと集計されます。ルール：{ $rules }。形式：{ $lengths }。
season-hint = /leaderboard と /stats でシーズンを指定できます。
season-missed = **{ $name }** の開始前の対局は、そのシーズンには入りません。/leaderboard でほかのシーズンか「通算」を選ぶと見られます。
season-since = { $first } から
season-span = { $first }～{ $last }
season-started = シーズン **{ $name }** を開始しました。
season-added = 過去のシーズン **{ $name }** を追加しました。
season-closed = シーズン **{ $name }** を終了しました。最終順位は /leaderboard でシーズンを指定すると見られます。
season-deleted = シーズン **{ $name }**（{ $span }）を削除しました。成績は残っており、/season start で作り直せます。
season-unknown = 「{ $name }」というシーズンはありません。/season list で確認できます。
season-name-taken = 「{ $name }」はすでに使われています。別の名前にしてください。
season-still-open = シーズン「{ $name }」が進行中です。先に /season close で終了してください。
season-overlaps = その期間はシーズン「{ $name }」と重なっています。
season-backwards = 最終日を指定するときは、それ以前の開始日も指定してください。
season-none-open = 進行中のシーズンはありません。/season start で開始できます。

## /stats

stats-command = 順位・各種率・最高打点・クイズ正答率を表示します
stats-command-member = 表示するメンバー（省略時は自分）
stats-command-versus = 直接対決の成績を見る相手
stats-command-season = 過去のシーズン、または通算
stats-no-games = 集計対象の対局はまだありません。対象外の対局は /results list でメンバーを指定すると見られます。
stats-in-servers = 対局成績はサーバーごとです。サーバー内で /stats を実行してください。
stats-points = **{ $points }** ポイント
stats-average-place = 平均順位 **{ $place }**
stats-rating = レート **{ $rating }**
stats-place = { $place } { $count }回（{ $share }）
stats-hands = ボットでの対局：{ $count }局
stats-rate-win = 和了率 **{ $rate }**
stats-rate-deal-in = 放銃率 **{ $rate }**
stats-rate-riichi = リーチ率 **{ $rate }**
stats-rate-call = 副露率 **{ $rate }**
stats-average-win = 平均打点：{ $points }
stats-favourite-yaku = よく和了る役：{ $yaku }
stats-best-hand = 最高打点：{ $hand }
stats-head-to-head = 直接対決
stats-rival = 対 { $name }：{ $games }戦 { $ahead }勝 { $behind }敗
stats-quiz = クイズ正答率（苦手な順）
stats-chart = 累計ポイントの推移グラフ。{ $games }戦で現在 { $points }。
