history-command = 終了した対局の一覧、牌譜のダウンロード、振り返り
history-command-game = 終了した対局の番号
history-own = あなたの対局履歴
history-server = このサーバーの対局履歴
history-none = 終了した対局はまだありません。/play new で始めましょう。
history-unknown = あなたの対局にもこのサーバーの対局にも、終了済みの対局 { $game } はありません。牌譜は対局の終了後に公開されます。
history-game = 対局 { $game }
history-winner = トップ：{ $name }
history-ended-early = 途中終了
history-log = 添付ファイルはMJAI形式の牌譜です。
history-choose = 対局を選ぶ
history-newer = 新しい対局
history-older = 古い対局
history-show-own = 自分の対局
history-show-server = サーバーの対局

## Stepping through a hand

review-choose = 局を選んで振り返る
review-earlier = これより前の局…
review-later = これより後の局…
review-not-yours = 振り返りができるのは、その対局の参加者だけです。
review-step = { $step }/{ $steps }手目
review-move = { $step }手目
review-lapses = 見直したい場面
review-lapse = { $move }：{ $played } → { $better }
review-no-lapses = この局には、大きな損になる選択は見つかりませんでした。
review-first = 最初
review-back = 前へ
review-next = 次へ
review-last = 結果
review-drew = { $tile } をツモりました。
