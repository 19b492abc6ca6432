cli-mjai = 以电脑玩家的身份参加 MJAI 对战。每行读入一个 JSON 事件数组，每行回复一个动作。
mjai-level = 电脑的强度。
mjai-name = 服务器发来 hello 时，用来加入的名字。
mjai-room = 服务器发来 hello 时，要加入的房间。
mjai-bad-line = 第 { $line } 行：{ $reason }
mjai-no-seat = 无法判断哪一副是我的手牌。请在 start_game 中用 "id" 指定座位，并在 start_kyoku 中给出该座位的手牌。
mjai-no-move = 按我的规则，这里没有合法的动作。请确认 --rules 和 --set 与对战环境一致。
