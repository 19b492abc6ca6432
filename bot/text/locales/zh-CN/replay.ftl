cli-replay = 按规则判定 MJAI 牌谱（每行一个事件）。FILE 为 - 时读取标准输入。
replay-help-json = 以 MJAI 格式输出判定后的事件。
replay-seat = 座位 { $seat }
replay-game = 第 { $number } 场
replay-unfinished = 牌谱在这场对局结束前就中断了。
replay-empty = 牌谱中没有任何对局。
replay-bad-gzip = gzip 文件已损坏或不完整。
replay-at-line = 第 { $line } 行：{ $reason }

# Lines that cannot be read

replay-not-json = 这不是 JSON。牌谱的每一行应是一个完整的事件。
replay-not-an-event = 这不是事件：每个事件必须是一个 JSON 对象。
replay-missing-key = 事件缺少“{ $key }”。
replay-bad-value = “{ $key }”不能是 { $value }。
replay-bad-tile = “{ $key }”中的 { $value } 不是牌。牌的写法如 1m、5pr、E、C。
replay-hidden-tile = “{ $key }”隐藏了必须知道的牌。
replay-hand-size = 每家的配牌必须是 { $count } 张。

# Lines that do not fit the game

replay-too-many = { $tile }多了一张：在这套规则下整副牌只有 { $count } 张。
replay-players = 配牌有 { $count } 家，但这套规则是 { $players } 人用的。请用 --rules 另选，例如 tenhou 或 tenhou3。
replay-not-in-set = 这套规则的牌组里没有{ $tile }。
replay-wall-not-a-set = “wall”不是完整的一副 { $count } 张牌。
replay-not-the-wall = 牌谱是{ $logged }，但它记录的牌山是{ $wall }。
replay-disagrees = 牌谱的“{ $key }”是 { $logged }，但裁判算出的是 { $refereed }。
replay-not-reached = 牌谱的“{ $key }”是 { $logged }，但按这套规则，这里不会这样结束。
replay-no-hand = 目前没有进行中的牌局。
replay-hand-unfinished = 上一局还没结束，就开始了新的一局。
replay-game-over = 在这套规则下对局已经结束，却又开始了新的一局。
replay-not-drawn = 这一局不会在此流局。
replay-no-draw-due = 现在不是座位 { $seat } 摸牌。
replay-missing-draw = 座位 { $seat } 必须先摸牌。
replay-riichi-discard = 座位 { $seat } 已宣告立直，接下来必须打牌。
replay-wrong-target = 这张牌来自座位 { $seat }。
replay-no-indicator-due = 没有开杠却翻了宝牌指示牌。
replay-missing-indicator = 此时杠宝牌指示牌应已翻开，但没有“dora”事件指明是哪张牌。
replay-missing-ura = 立直和牌需要“ura_markers”，每张指示牌对应一张，这里应有 { $count } 张。
replay-fouls-prevented = 牌谱记录了犯规，但这套规则不会发生犯规。
