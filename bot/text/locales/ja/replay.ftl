cli-replay = MJAI 形式の牌譜（1行に1イベント）を判定します。FILE が - なら標準入力を読みます。
replay-help-json = 判定した結果のイベントを MJAI 形式で出力します。
replay-seat = 席{ $seat }
replay-game = 第{ $number }戦
replay-unfinished = 牌譜は対局の途中で終わっています。
replay-empty = 牌譜に対局がありません。
replay-bad-gzip = gzip ファイルが壊れているか、途中で切れています。
replay-at-line = { $line } 行目：{ $reason }

# Lines that cannot be read

replay-not-json = JSON として読めません。牌譜は1行に1イベントずつ書きます。
replay-not-an-event = イベントではありません。各イベントは1つの JSON オブジェクトです。
replay-missing-key = イベントに「{ $key }」がありません。
replay-bad-value = 「{ $key }」に { $value } は使えません。
replay-bad-tile = 「{ $key }」の { $value } は牌ではありません。牌は 1m、5pr、E、C のように書きます。
replay-hidden-tile = 「{ $key }」で、必要な牌が伏せられています。
replay-hand-size = 配牌は各自 { $count } 枚でなければなりません。

# Lines that do not fit the game

replay-too-many = { $tile }が多すぎます。このルールでは { $count } 枚しかありません。
replay-players = 配牌は{ $count }人分ですが、このルールは{ $players }人用です。--rules で tenhou や tenhou3 などを選んでください。
replay-not-in-set = このルールでは{ $tile }を使いません。
replay-wall-not-a-set = 「wall」が{ $count }枚の一組になっていません。
replay-not-the-wall = 牌譜では{ $logged }ですが、記録された牌山では{ $wall }です。
replay-disagrees = 牌譜の「{ $key }」は { $logged } ですが、判定では { $refereed } です。
replay-not-reached = 牌譜の「{ $key }」は { $logged } ですが、このルールではここでそのようには終わりません。
replay-no-hand = 進行中の局がありません。
replay-hand-unfinished = 前の局が終わる前に、次の局が始まっています。
replay-game-over = このルールでは対局が終了していますが、次の局が始まっています。
replay-not-drawn = ここでは流局になりません。
replay-no-draw-due = 席{ $seat }のツモ番ではありません。
replay-missing-draw = 席{ $seat }は先にツモる必要があります。
replay-riichi-discard = 席{ $seat }はリーチを宣言したので、次は打牌です。
replay-wrong-target = その牌を出したのは席{ $seat }です。
replay-no-indicator-due = カンがないのにドラ表示牌がめくられています。
replay-missing-indicator = カンドラ表示牌がめくられているはずですが、「dora」イベントがありません。
replay-missing-ura = リーチの和了には、表示牌と同じ数の「ura_markers」が必要です（ここでは { $count } 枚）。
replay-fouls-prevented = 反則が記録されていますが、このルールでは反則は起こりません。
