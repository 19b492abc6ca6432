## /event

event-command = 大会や例会を開く
event-command-open = このチャンネルで大会を開き、参加者を募る（記録係）
event-command-edit = 大会の名前・回戦数・卓組み・決勝・ルールを変える（記録係）
event-command-add = ゲストやメンバーを参加させる（記録係）
event-command-drop = 参加者を次の回戦から外す（記録係）
event-command-swap = この回戦の席を別の参加者や代走と入れ替える（記録係）
event-command-unseat = まだ結果のない直前の卓組みを取り消す（記録係）
event-command-table = 卓を見て、点数を入力する
event-command-show = 順位と、結果待ちの卓を見る
event-command-post = 大会のボードをここに投稿し直す（記録係）
event-command-export = 順位と全対局を CSV でダウンロードする
event-command-close = 大会を終了し、優勝者を発表する（記録係）
event-command-name = 大会の名前
event-command-rounds = 回戦数（決勝を除く。省略すると回数を決めないフリー対局会）
event-command-where = 対局する場所（既定：リアルの卓）
event-command-seating = 卓組みの方法（既定：なるべく同卓を避ける）
event-command-final = 上位者で決勝を行うか（既定：なし）
event-command-substitutes = 人数が半端なとき、抜け番にせず代走で卓を埋める
event-command-counted = シーズンの成績にも含めるか（既定：含めない）
event-command-length = 対局の長さ（既定：半荘）
event-command-pace = ボットで打つときの1手の持ち時間（既定：リアルタイム）
event-command-guests = Discord にいない人の名前（カンマ区切り）
event-command-member = このサーバーのメンバー
event-command-player = ボードに載っている名前
event-command-other = 入れ替わる相手（既定：代走）
event-command-number = 卓の番号（既定：自分の卓）
event-command-round = 何回戦か（既定：最新）
event-command-event = どの大会か（既定：このチャンネルの大会）
event-where-real = リアルの卓
event-where-bot = ボットで対局
event-where-either = 卓ごとに選ぶ
event-seating-mixed = なるべく同卓を避ける
event-seating-standings = 順位卓
event-final-none = 決勝なし
event-final-fresh = 決勝あり（ポイントはリセット）
event-final-carried = 決勝あり（ポイント持ち越し）

## The board

event-rounds = 全{ $count }回戦
event-has-final-fresh = 上位{ $players }人で決勝（ポイントはリセット）
event-has-final-carried = 上位{ $players }人で決勝（ポイント持ち越し）
event-counted =
    { $counted ->
        [true] シーズン成績に含む
       *[false] シーズン成績に含まない
    }
event-dms-bot = 対局はボットで行います。参加すると、手牌を DM で受け取ることに同意したことになります。
event-dms-either = 卓ごとにボットでの対局を選べます。参加すると、その場合に手牌を DM で受け取ることに同意したことになります。
event-signing-up = **参加受付中**です。「参加する」を押してください。
event-is-over = **この大会は終了しました**。
event-round =
    { $final ->
        [true] 決勝
       *[false] { $number }回戦
    }
event-round-of = { $number }回戦（全{ $rounds }回戦）
event-table = { $number }卓
event-out = 結果待ち：{ $tables }卓
event-all-in = 全卓終了
event-unconfirmed = 確認待ち：{ $tables }卓
event-missing = 結果なし：{ $tables }
event-byes = 抜け番：{ $names }
event-entered = 参加者 { $count }人
event-nobody = まだいません。
event-standings = 順位表
event-legend = 合計ポイントと各対局の着順
event-finalist = 決勝進出
event-before-final = 予選 { $points }
event-adjusted = 調整 { $points }
event-forfeited = { $rounds }回戦は代走のためプラスなし
event-dropped-out = 途中棄権
event-substitute = 代走{ $number }
event-a-substitute = 代走
event-moved = **{ $name }** のボードは移動しました：{ $link }
event-join = 参加する
event-leave = 棄権する
event-my-table = 自分の卓
event-everyone = 全員を見る
event-seat-next =
    { $final ->
        [true] 決勝の卓組み
       *[false] { $number }回戦の卓組み
    }
event-close = 終了して発表
event-export = エクスポート

## Rounds and tables

event-seat = { $wind }：{ $name }
event-seated-real = 1局ずつ点数をつけるか、終局後に点数を入力してください。
event-seated-bot = 手牌は DM で届きます。/play hand でも見られます。
event-seated-either = 対局が終わったら点数を入力してください。「自分の卓」からボットで打つこともできます。
event-not-in-bot = ボット外で対局し、「自分の卓」から点数を入力
event-without-dms = ボットは自分で「参加する」を押した人にしか DM を送らないため、この卓はボットで打てません。未同意：{ $names }
event-playing = この卓はボットで対局 { $game } を進行中です。手牌は /play hand で見られます。
event-booked = 成績 #{ $number } です。訂正は /results correct でできます。
event-report-waits = 点数は確認待ちです。入力し直すと置き換わります。
event-no-table = { $round }：あなたの卓はありません。
event-start = ボットで打つ
event-finished = **{ $name } · { $round }**：全卓終了しました。
event-over = { $name } 終了
event-winners = 優勝は **{ $names }** さんです。おめでとうございます！

## Scores

event-enter = 点数を入力
event-which-table = どの卓の点数ですか？
event-score-hint = 最終持ち点（例：32400）
event-extras = 残った供託とチョンボ
event-extras-hint = 通常は空欄。例：1, チョンボ 西
event-mend = 点数を直す
event-entered-by = **確認待ち**（入力：{ $name }）
event-accepted = **成績 #{ $number } として記録しました**（入力：{ $name }）
event-rejected = { $name } さんが**却下しました**。点数を入力し直してください。
event-scores-short = 点数が { $by } 点足りません。確かめるか、残った供託の本数を最後の欄に入力してください。
event-scores-are-results = 合計が 0 になっています。ウマを加える前の最終持ち点（例：32400）を入力してください。
event-bad-extras = 最後の欄の「{ $text }」が読めません。供託の本数、カンマ、チョンボの順に入力してください。例：1, チョンボ 西
event-report-gone = その点数はすでに処理されたか、置き換えられています。
event-nothing-to-enter = この回戦に入力待ちの卓はありません。
event-not-your-table = その卓の対局者か、管理者・記録係だけができます。
event-in-play = { $table }卓はボットで対局 { $game } を進行中です。対局者でない管理者は /play end で中止できます。
event-has-result = { $table }卓には成績 #{ $number } があります。/results correct で訂正、/results void で無効にできます。
event-cannot-start = 「参加する」を押していない人がいるため、この卓はボットで打てません。
event-reseated = 卓組みが変わりました。ボードの「自分の卓」で確認してください。

## Answers to players and managers

event-opened = **{ $name }** の受付を始めました。メンバーはボードから参加でき、ゲストは /event add で追加します。そろったら「1回戦の卓組み」を押してください。
event-joined =
    { $late ->
        [true] **{ $name }** に次の回戦から参加します。
       *[false] **{ $name }** に参加しました。
    }
event-joined-dms = ボットで打つときは、手牌が DM で届きます。
event-left = **{ $name }** を棄権しました。「参加する」を押せば、ポイントはそのままで戻れます。
event-left-seated = この回戦の{ $table }卓の席は残っています。打てない場合は管理者に伝えてください。
event-added = 追加しました：{ $names }
event-added-without-dms = ボットは自分で「参加する」を押した人にしか DM を送りません。それ以外の人がいる卓は、ボット外で打って点数を入力します。
event-near-name = **{ $written }** さんは新しいゲストです。**{ $likely }** さんのことなら、/event drop で外して追加し直してください。
event-dropped = **{ $name }** さんを次の回戦から外しました。ポイントは残り、/event add で戻せます。
event-dropped-seated = この回戦の{ $table }卓の席は残っています。/event swap で交代できます。
event-swapped = **席が変わりました**。
event-unseated = **{ $round }の卓組みを取り消しました**。新しい卓組みをお待ちください。
event-edited = 変更しました。まもなくボードに反映されます。
event-posted = 今後はこのチャンネルでボードを更新します。
event-seat-early = { $tables }卓の結果がまだです。後から入力できますが、今回の卓組みには反映されません。
event-seat-anyway = このまま卓組みする
event-now-seated =
    { $final ->
        [true] 決勝の卓組みをしました。
       *[false] { $number }回戦の卓組みをしました。
    }
event-close-early = **{ $name } を今すぐ終了しますか**？元には戻せません。
event-close-unplayed = まだ行っていない回戦があります。
event-close-out = 結果のない卓が{ $count }卓あります。終了後に点数を入力できるのは管理者だけです。
event-close-anyway = 終了する
event-now-closed = **{ $name }** を終了しました。

## Refusals

event-none = このサーバーにはまだ大会がありません。管理者が /event open で開けます。
event-gone = その大会はもうありません。
event-unknown = このサーバーに「{ $name }」という大会はありません。
event-which = 複数の大会が進行中です。対象の大会のチャンネルで実行してください：{ $channels }
event-closed-table = 「{ $name }」は終了しているため、卓の成績を登録できるのは管理者か記録係だけです。
event-closed = 「{ $name }」は終了しています。成績の訂正は /results correct でできます。
event-channel-taken = このチャンネルでは「{ $name }」が進行中です。/event close で終了するか、別のチャンネルを使ってください。
event-name-taken = 「{ $name }」という大会が進行中です。別の名前にしてください。
event-server-limit = 同時に開ける大会は{ $limit }件までです。先にどれかを終了してください。
event-full = 参加者は{ $limit }人までです。誰も追加していません。
event-was-dropped = 管理者があなたをこの大会から外しました。戻るには管理者に頼んでください。
event-not-entered = この大会には参加していません。ボードの「参加する」から参加できます。
event-not-begun = まだ卓組みをしていません。
event-not-next = それは次の回戦ではありません。ボードか /event show のボタンを使ってください。
event-no-more-rounds = すべての回戦を組み終えました。/event edit で増やせます。
event-too-few = { $needed }人以上必要ですが、今は{ $players }人です。
event-final-seated = 決勝の卓組みが済んでいるため、もうできません。
event-rounds-seated = すでに{ $rounds }回戦まで組んでいるため、それより少なくはできません。
event-rules-fixed = 卓組みの後はルールを変えられません。
event-edit-nothing = 変更する項目を1つ以上指定してください。
event-add-nobody = 「guests」か「member」を指定してください。
event-guest-is-member = 「guests」は Discord にいない人用です。メンバーは「member」で選ぶか、本人に「参加する」を押してもらってください。
event-no-such-player = この大会に「{ $name }」という参加者はいません。
event-no-such-round = 今は{ $rounds }回戦までです。
event-no-such-table = その回戦は{ $tables }卓までです。
event-swap-nothing = この回戦に席のある人と、代わりに入る別の人を指定してください。
event-only-substitutes = それでは代走だけの卓ができてしまいます。

## Changing an event's results

event-adjust-where = **このポイントをどこに反映しますか？**大会か、シーズンのみかを選んでください。
event-adjust-season = シーズンのみ
event-adjusted-in =
    { $counted ->
        [true] **{ $name }** とシーズンの両方に反映されます。
       *[false] **{ $name }** に反映され、シーズンには反映されません。
    }
record-reserved-event-players = 大会の卓の対局者が変わるため、管理者・記録係の確認が必要です。
record-reserved-event-over = 終了した大会のため、管理者・記録係の確認が必要です。
event-two-games = { $name } さんは同じ回戦の{ $table }卓に対局があり、2つは持てません。そちらが誤りなら、先に無効にするか中止してください。
event-result-replaced = 成績 #{ $number } の卓は、その後に再入力・再対局・卓組みの変更があったため、この成績は有効にできません。その卓の点数を入力または訂正してください。
event-link-clash = { $name } さんが「{ $event }」の{ $round }回戦で2つの席を持つことになります。同一人物なら、先に /event swap か /results correct で片方の席を別の人に替えてください。

## A club night, timers and penalties

event-command-penalty = 大会で選手に減点を科す（記録係）
event-command-points = 減点するポイント（例：10）
event-command-reason = 理由（全員に表示されます）
event-command-minutes = 各回戦の制限時間（分。0 でなし）
event-night = フリー対局会
event-minutes = 各回戦{ $count }分
event-ends = ⏱ { $time } まで（{ $left }）
event-time-up = ⏱ **{ $name } · { $round }：時間になりました。**
event-start-table = 卓を立てる
event-table-of-three = 3人で卓を立てる
event-free-table = 対局中：{ $names }
event-penalised = **{ $name } に減点：{ $points }**
event-penalty-number = 成績 #{ $number } です。/results void で取り消せます。
event-final-needs-rounds = 決勝を行うには「rounds」で回戦数を指定してください。
event-not-free = { $name } の卓は、まだ成績が登録されていません。
event-no-own-table = その回戦にあなたの卓はありません。他の卓は /event table で開けます。
event-player-dropped = { $name } は管理者が大会から外しました。管理者に追加を頼んでください。
