## Commands

play-command = このチャンネルで麻雀を打ちます
play-command-new = 卓を立てて、友だちやコンピューターと対局します
play-command-new-length = 対局の長さ（既定：東風戦）
play-command-new-rules = プリセット（既定：サーバーのルール）
play-command-new-pace = 1手の持ち時間（既定：1日）
play-command-new-computers = コンピューターの人数。3ならすぐに始まります
play-command-new-level = コンピューターの強さ（既定：強い）
play-command-new-invite = 席を取っておく人を @メンションします
play-command-new-ahead = 何巡先まで先打ちできるか（既定：長い持ち時間なら5〜8、ほかは0）
play-command-new-players = 3なら三人麻雀（既定：ルールのとおり）
play-command-new-option = { settings-command-option }
play-command-new-value = { settings-command-value }
play-command-game = 複数の対局に参加中の場合、どの対局か
play-command-hand = 自分だけに手牌を表示して操作します
play-command-hand-game = { play-command-game }
play-command-move = 文字で打牌や鳴きを行います
play-command-move-game = { play-command-game }
play-command-move-move = 例：3m、リーチ 3m、ポン、チー 45m、ロン、パス、先打ち、止める、予約 5z
play-command-orders = 自動操作、打牌予約、おやすみ時間
play-command-orders-game = { play-command-game }
play-command-orders-auto_win = 和了できるとき自動で和了します
play-command-orders-calls = どの鳴きを確認するか
play-command-orders-auto_riichi = リーチ後は和了かカンまで自動でツモ切りします
play-command-orders-auto_kita = 三人麻雀で、北を自動で抜きます
play-command-orders-queue = 次の手番から順に切る牌。none で解除
play-command-orders-confirm = すべての対局で、2回タップして打牌します
play-command-orders-coach = コンピューター戦で初心者向けの助言を表示します
play-command-orders-quiet_hours = 長い持ち時間を止める時間帯（例：23-7）。off で解除
play-command-orders-timezone = おやすみ時間のタイムゾーン：Asia/Tokyo や UTC+9
play-command-list = 参加中の対局。自分の番のものが先頭です
play-command-pause = 対局の中断を提案、または中断した対局を再開します
play-command-pause-game = { play-command-game }
play-command-end = 対局の途中終了を提案します（成績なし）
play-command-end-game = { play-command-game }
play-command-leave = 対局から抜けます。席はコンピューターが引き継ぎ、戻れません
play-command-leave-game = { play-command-game }
play-pace-live = リアルタイム：手番60秒、鳴き15秒、1局ごとに予備30秒
play-pace-relaxed = ゆっくり：手番15分、鳴き5分
play-pace-hours = 数時間：手番4時間、鳴き1時間
play-pace-daily = 1日：手番24時間、鳴き8時間
play-pace-none = 時間制限なし
play-level-easy = やさしい
play-level-normal = ふつう
play-level-strong = 強い

## The lobby

play-game = 対局 { $game }
lobby-pace = ⏱ { $pace }
lobby-ahead = ⏩ 全員が次のツモを見て{ $turns }巡先まで打てます。他家のリーチや鳴きのあとは、そのツモを知ったうえで選び直せます。
lobby-ahead-opening = -# 局の序盤は8巡目まで先打ちできます。
lobby-ahead-choice = { $turns ->
        [0] 先打ちなし
       *[other] { $turns }巡先まで先打ち
    }
lobby-duration = { $days ->
        [true] 全員が2時間おきに見に来れば、約{ $time }で終わります。
       *[false] 所要時間の目安は約{ $time }です。
    }
play-minutes = { $count }分
play-hours = { $count }時間
play-days = { $count }日
lobby-counts = 全員が人間なら、ランキングに反映されます。
lobby-does-not-count = ランキングには反映されません。
lobby-computer = コンピューター（{ $level }）
lobby-invited = { $name } の予約席
lobby-free = 空席
lobby-note = 席が埋まると始まります。設定は卓を立てた人が変更できます。参加すると手牌が DM で届きます。
lobby-begun = 対局開始：{ $names }。手牌は DM で届きます。
lobby-thread = 観戦は { $thread } でどうぞ。
lobby-closed = { $game } は始まらないまま閉じられました。
lobby-join = 参加
lobby-leave = 抜ける
lobby-fill = コンピューターで埋める
lobby-rules = ルールを変更
lobby-rules-label = 1行に1つ（例：kiriage=true）
lobby-bad-invite = 「{ $text }」が誰なのか分かりません。@ を入力して一覧から選んでください。

## The board and prompts

play-has-left = { $name }（退席）
play-begun = 対局開始。あなたは{ $wind }家です。
play-new-hand = 新しい局です。あなたは{ $wind }家です。
play-due = ⏱ { $when }
play-bank = （予備の{ $seconds }秒を含む）
play-wall-hash = 牌山のハッシュ：{ $hash }
play-show-hand = 手牌を見る
play-orders = 自動操作
play-board = 卓を見る
play-refresh = 更新
play-back = 戻る
play-choose-riichi = リーチ…
play-your-turn = { $game }：次はあなたの番です。
play-dealt = { $game }：配牌しました。
play-not-drawn = { $game } は進んでいますが、ここには表示できませんでした。手牌を開いて確認してください。
play-tile-on-offer = { $game }：局面が進みました。鳴きやロンができるか確認してください。
play-dms-closed = DM を送れないため、下のボタンか `/play hand` で操作してください。送れない間は、`/play orders` で指定しないかぎり自動和了・鳴きなしになります。
play-dms-throttled = 現在 Discord が私の DM を制限しているため、下のボタンから操作してください。
play-notice-reminder = { $game }：あなたの操作を待っています。持ち時間は { $when } に切れます。
play-notice-away = { $game }：2回続けて時間切れになったため、ほかの人が打つ間はコンピューターが代打ちします。手牌を開くと復帰できます。
play-notice-expiring = { $out ->
        [true] { $game } はしばらく動きがありません。誰かが打つか延長しないと、{ $when } にコンピューターが最後まで打ち、成績に入ります。
       *[false] { $game } はしばらく動きがありません。誰かが打つか延長しないと、{ $when } に終了します。
    }
play-notice-quiet_hours = { $game } は数日かかります。いまの時刻を教えてもらえれば、夜の間は持ち時間を止めます。
play-keep = 延長する
play-kept = { $game } を延長しました。
play-moved-on = 対局は先に進みました。
play-queue-empty = 予約した牌を切り終えました。
play-queue-progress = 予約を止めました：このツモで向聴数が進みます。
play-queue-choice = 予約を止めました：打牌以外の選択肢がありました。
play-queue-dora = 予約を止めました：次の牌はドラです。
play-queue-riichi = 予約を止めました：リーチが入りました。
play-chart-alt = 各局終了時の持ち点の推移グラフ
play-rematch = もう一局
play-rematch-waits = { $game } に着席しました。ほかの人が「もう一局」か「参加」を押すと始まります。
play-rematch-begun = { $game } が始まりました。手牌は DM で届きます。
play-easy-begun = やさしいコンピューターとの対局を始めました（時間制限なし）。手牌は DM で届きますが、ここでも打てます。

## Listing, pausing and leaving

play-state-lobby = 参加者待ち
play-state-paused = 中断中
play-state-yours = あなたの番
play-state-theirs = ほかの人の番
play-vote-pause = { $game }：中断しますか？ { $waiting } の返事を待っています
play-vote-end = { $game }：成績なしで終了しますか？ { $waiting } の返事を待っています
play-vote-put = ほかのプレイヤーの同意が必要なため、対局のチャンネルで確認しています。それまで対局は続きます。
play-agree = 賛成
play-decline = 反対
play-declined = 反対があったため、{ $game } は続行します。
play-now-paused = { $game } は中断中です。参加者なら誰でも、いつでも `/play pause` で再開できます。
play-resumed = { $game } を再開しました。
play-ended-early = { $game } は途中で終了しました（成績なし）。
play-left = { $game } から抜けました。
play-left-to-computer = { $counts ->
        [true] { $game } から抜けました。以降はコンピューターが打ち、成績はあなたのものになります。ただし代走が手番の3分の1を超えると、プラスのポイントは付かず、順位は最高でも3位扱いです。
       *[false] { $game } から抜けました。以降はコンピューターが打ちます。
    }

## Standing orders

orders-on = オン
orders-off = オフ
orders-win = 自動和了
orders-riichi-win = リーチ中の自動和了
orders-riichi = リーチ後の自動ツモ切り
orders-kita = 自動北抜き
orders-confirm = 打牌の確認
orders-coach = コーチ
orders-win-switch = 自動和了
orders-riichi-switch = 自動ツモ切り
orders-riichi-win-switch = リーチ和了
orders-kita-switch = 北抜き
orders-confirm-switch = 確認
orders-coach-switch = コーチ
orders-calls-all = すべての鳴きを確認
orders-calls-value_pons = 役牌のポンだけ確認
orders-calls-none = 鳴きなし
orders-queue = 打牌予約：{ $tiles }
orders-queue-add = 予約する牌を追加
orders-queue-clear = 予約を解除
orders-queue-note = 次の手番から予約した牌を順に切ります。向聴数が進んだとき、ドラの前、リーチが入ったときは確認します。どの設定でも和了は見逃しません。
orders-quiet-hours = おやすみ時間：{ $start }〜{ $end }（{ $zone }）
orders-no-quiet-hours = おやすみ時間：なし
quiet-button = おやすみ時間を設定
quiet-question = そちらはいま何時ですか？
quiet-set = 次の手番から、この時間帯は長い持ち時間が止まります。時間帯やサマータイムのある都市は `/play orders` で指定できます。

## Refusals

play-no-such-game = その対局はありません。`/play list` で確認できます。
play-no-games = 参加中の対局はありません。`/play new` で始められます。
play-which-game = 対局 { $games } のどれか分かりません。`game` オプションで指定してください。
play-not-seated = この対局には参加していません。
play-not-yours = ほかのプレイヤーのボタンです。
play-not-begun = この対局はまだ始まっていません。
play-already-begun = この対局はすでに始まっています。
play-over = この対局は終了しました。
play-paused = 対局は中断中です。`/play pause` で再開できます。
play-stale = その選択はすでに済んでいるため、この操作は無効です。
play-not-shown = 操作は行っていません。前回見たときから局面が変わっています。現在の状況はこちらです。
play-host-only = 卓を立てた人だけが操作できます。
play-already-seated = すでに着席しています。
play-seats-kept = 残りの席は招待された人の予約席です。
play-too-many-seats = 1卓に入りきりません（あなた、招待{ $invited }人、コンピューター{ $computers }人）。
play-person-limit = 同時に参加できるのは{ $limit }卓までです。先にどれかを終えるか抜けてください。
play-server-limit = 1つのサーバーで同時に立てられるのは{ $limit }卓までです。どれかが終わってからお試しください。
play-vote-closed = その提案はすでに決着しています。
play-must-be-played-out = 抜けた人やイベントが結果を待っているため、この対局は途中終了できません。抜けると、コンピューターが最後まで打ちます。
play-quit = 対局を抜ける
play-keep-playing = 続ける
play-unreadable = この対局の保存データが壊れているため、続けられません。参加者なら誰でも `/play end` で終了できます。
play-rematch-nowhere = あなたか私が、その対局のチャンネルに投稿できなくなっています。`/play new` で新しく卓を立ててください。
play-unknown-zone = タイムゾーン「{ $zone }」が分かりません。Asia/Tokyo のような名前か、UTC+9 のような時差で指定してください。
play-bad-quiet-hours = 「{ $text }」は{ $hours }時間以内の時間帯ではありません。23-7 や 23:30-07:00 のように書くか、off と指定してください。
play-needs-zone = Discord からはタイムゾーンが分かりません。`timezone` も指定してください（例：Asia/Tokyo、UTC+9）。
