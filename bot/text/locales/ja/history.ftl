history-command = 終了した対局の一覧、牌譜のダウンロード、振り返り
history-command-game = 終了した対局の番号
history-own = あなたの対局履歴
history-server = このサーバーの対局履歴
history-none = 終了した対局はまだありません。/play new で始めましょう。
history-unknown = あなたの対局にもこのサーバーの対局にも、終了済みの対局 { $game } はありません。牌譜は対局の終了後に公開されます。
history-game = 対局 { $game }
history-winner = トップ：{ $name }
history-ended-early = 途中終了
history-log = 添付は牌譜です。.jsonl はMJAI形式、.json は天鳳の牌譜ビューア用です。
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
review-first = 最初
review-back = 前へ
review-next = 次へ
review-last = 結果
review-open = 振り返り

## Replay

playback-open = 牌譜再生
playback-no-hands = その対局は、1局も終わらないうちに終了しました。
playback-deal = 配牌
playback-result = 局の結果
playback-turn = { $turn }巡目
playback-draws = { $name }：ツモ { $tile }
playback-waits = { $name } の待ち：{ $waits }
playback-turn-back = « 前巡
playback-turn-next = 次巡 »
playback-hand-back = 前の局
playback-hand-next = 次の局
playback-choose-moment = リーチ・鳴き・和了へ
playback-choose-turn = 巡目を選ぶ
playback-choose-hand = 局を選ぶ
playback-post = チャンネルに投稿
playback-shared = { $name } が共有
playback-posted = { $channel } に投稿しました。
playback-not-yours = 投稿できるのは、その対局の参加者だけです。
playback-cannot-post = そのチャンネルには投稿できません。書き込めるチャンネルで /play history を開き、そこから投稿してください。
playback-own-seat = 対局が終わるまでは、自分の手牌だけが表示されます。
playback-players-only = 対局が終わるまでは、対局者だけが牌譜を再生できます。

ending-fu = 符の内訳
ending-tenpai = { $name }：聴牌（待ち { $waits }）
ending-plan-dealt-in = 先打ちした { $tile } で放銃しました。
ending-plan-won = 先打ちどおりツモ和了しました。
ending-plan-left = 実行されなかった先打ち：{ $turns }
ending-plan-played = 先打ちした{ $count }手は実行されました。
