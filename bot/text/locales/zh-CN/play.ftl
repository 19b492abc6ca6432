## Commands

play-command = 在这个频道打日本麻将
play-command-new = 开一桌，和朋友或电脑对局
play-command-new-length = 场数（默认：东风战）
play-command-new-rules = 规则（默认：本服务器的规则）
play-command-new-pace = 每一步的时限（默认：一天）
play-command-new-computers = 电脑人数；填 3 会立即开始
play-command-new-level = 电脑的强度（默认：高手）
play-command-new-invite = @提及要保留座位的人
play-command-new-ahead = 最多可提前出牌几巡（默认：长时限为 5 到 8，其余为 0）
play-command-new-players = 填 3 为三人麻将（默认：依规则）
play-command-new-option = { settings-command-option }
play-command-new-value = { settings-command-value }
play-command-game = 同时参加多场时，指定哪一场
play-command-hand = 私下查看手牌并操作
play-command-hand-game = { play-command-game }
play-command-move = 用文字打牌或鸣牌
play-command-move-game = { play-command-game }
play-command-move-move = 例如 3m、立直 3m、碰、吃 45m、荣和、过、提前出牌、停止、标记 5z
play-command-orders = 自动操作、预约打牌与勿扰时段
play-command-orders-game = { play-command-game }
play-command-orders-auto_win = 能和牌时自动和牌
play-command-orders-calls = 哪些鸣牌要询问你
play-command-orders-auto_riichi = 立直后自动摸切，能和或能杠才询问
play-command-orders-auto_kita = 三人麻将时自动拔北
play-command-orders-queue = 接下来依次要打的牌，填 none 清除
play-command-orders-confirm = 所有对局都要点两下才打牌
play-command-orders-coach = 与电脑对局时显示给新手的提示
play-command-orders-quiet_hours = 长时限暂停计时的时段，例如 23-7，填 off 关闭
play-command-orders-timezone = 勿扰时段的时区：Asia/Shanghai 或 UTC+8
play-command-list = 你的对局，等你行动的排在最前
play-command-pause = 提议暂停对局，或继续已暂停的对局
play-command-pause-game = { play-command-game }
play-command-end = 提议提前结束对局，不计成绩
play-command-end-game = { play-command-game }
play-command-leave = 离开对局，由电脑接手，无法再回来
play-command-leave-game = { play-command-game }
play-pace-live = 实时：每手 60 秒，鸣牌 15 秒，每局另有 30 秒备用
play-pace-relaxed = 悠闲：每手 15 分钟，鸣牌 5 分钟
play-pace-hours = 数小时：每手 4 小时，鸣牌 1 小时
play-pace-daily = 每日：每手 24 小时，鸣牌 8 小时
play-pace-none = 不限时
play-level-easy = 新手
play-level-normal = 普通
play-level-strong = 高手

## The lobby

play-game = 对局 { $game }
lobby-pace = ⏱ { $pace }
lobby-ahead = ⏩ 每个人都能先看摸牌，提前打 { $turns } 巡。别人立直或鸣牌后，可以在已知摸牌的情况下重选。
lobby-ahead-opening = -# 每局开头可以提前打到第 8 巡。
lobby-ahead-choice = { $turns ->
        [0] 不提前出牌
       *[other] 最多提前出牌 { $turns } 巡
    }
lobby-duration = { $days ->
        [true] 若每人约两小时看一次，预计约需 { $time }。
       *[false] 预计约需 { $time }。
    }
play-minutes = { $count } 分钟
play-hours = { $count } 小时
play-days = { $count } 天
lobby-counts = 全部由真人入座就会计入排行榜。
lobby-does-not-count = 这场不计入排行榜。
lobby-computer = 电脑（{ $level }）
lobby-invited = 保留给 { $name }
lobby-free = 空位
lobby-note = 坐满就会开始，开桌的人可以更改设置。加入即表示同意通过私信接收手牌。
lobby-begun = 对局开始：{ $names }。手牌会通过私信发送。
lobby-thread = 可到 { $thread } 观战。
lobby-closed = { $game } 未开始便已关闭。
lobby-join = 加入
lobby-leave = 离开
lobby-fill = 用电脑补满
lobby-rules = 更改规则
lobby-rules-label = 每行一项，例如 kiriage=true
lobby-bad-invite = 无法识别“{ $text }”是谁。请输入 @ 并从列表中选人。

## The board and prompts

play-has-left = { $name }（已离开）
play-begun = 对局开始，你是{ $wind }家。
play-new-hand = 新的一局，你是{ $wind }家。
play-due = ⏱ { $when }
play-bank = （含备用 { $seconds } 秒）
play-wall-hash = 牌山哈希值：{ $hash }
play-show-hand = 查看我的手牌
play-orders = 自动操作
play-board = 牌桌
play-refresh = 刷新
play-back = 返回
play-choose-riichi = 立直…
play-your-turn = { $game }：接下来轮到你。
play-dealt = { $game }：已经配牌。
play-not-drawn = { $game } 有了进展，但我无法在这里显示。请查看手牌了解当前的局面。
play-tile-on-offer = { $game }：有人行动了，请看看能否鸣牌或荣和。
play-dms-closed = 我无法私信你，请用下方按钮或 `/play hand` 操作。在此期间会自动和牌、不鸣牌，除非你用 `/play orders` 另行设置。
play-dms-throttled = Discord 暂时限制了我的私信，请用下方按钮操作。
play-notice-reminder = { $game }：还在等你，时限将于 { $when } 到期。
play-notice-away = { $game }：你连续两次超时，其他人进行时会由电脑代打。查看手牌即可回到座位。
play-notice-expiring = { $out ->
        [true] { $game } 已闲置一段时间。若没有玩家行动或保留，将于 { $when } 由电脑打完并计入成绩。
       *[false] { $game } 已闲置一段时间。若没有玩家行动或保留，将于 { $when } 关闭。
    }
play-notice-quiet_hours = { $game } 会进行好几天。告诉我你那边现在几点，夜间就会暂停你的计时。
play-keep = 保留对局
play-kept = 已保留{ $game }。
play-moved-on = 牌局已继续进行。
play-queue-empty = 预约的牌已打完。
play-queue-progress = 预约已停止：这张牌让你的向听数前进了。
play-queue-choice = 预约已停止：除了打牌，你还有其他选择。
play-queue-dora = 预约已停止：下一张是宝牌。
play-queue-riichi = 预约已停止：有人立直了。
play-chart-alt = 各家每局结束后的点数走势图
play-rematch = 再来一场
play-rematch-waits = 你已入座{ $game }。其他人点击“再来一场”或“加入”后就会开始。
play-rematch-begun = { $game } 已开始，手牌会通过私信发送。
play-easy-begun = 与新手电脑的对局已开始，不限时。手牌会通过私信发送，也可以在这里打。

## Listing, pausing and leaving

play-state-lobby = 等待玩家加入
play-state-paused = 暂停中
play-state-yours = 轮到你
play-state-theirs = 等待其他人
play-vote-pause = { $game }：要暂停吗？等待 { $waiting } 回复
play-vote-end = { $game }：要现在结束且不计成绩吗？等待 { $waiting } 回复
play-vote-put = 需要其他玩家同意，已在对局频道询问。在那之前对局照常进行。
play-agree = 同意
play-decline = 不同意
play-declined = 有人不同意，{ $game } 继续进行。
play-now-paused = { $game } 已暂停，想停多久都可以。任一玩家都可用 `/play pause` 继续。
play-resumed = { $game } 已继续。
play-ended-early = { $game } 已提前结束，不计成绩。
play-left = 你已离开{ $game }。
play-left-to-computer = { $counts ->
        [true] 你已离开{ $game }。电脑会接手，成绩仍算在你名下。但若电脑代打超过三分之一的巡数，则不计正分，名次最高算第三。
       *[false] 你已离开{ $game }。电脑会接手。
    }

## Standing orders

orders-on = 开
orders-off = 关
orders-win = 自动和牌
orders-riichi-win = 立直后自动和牌
orders-riichi = 立直后自动摸切
orders-kita = 自动拔北
orders-confirm = 打牌前确认
orders-coach = 教练
orders-win-switch = 自动和牌
orders-riichi-switch = 立直摸切
orders-riichi-win-switch = 立直和牌
orders-kita-switch = 拔北
orders-confirm-switch = 确认
orders-coach-switch = 教练
orders-calls-all = 每次鸣牌都询问
orders-calls-value_pons = 只询问役牌的碰
orders-calls-none = 不鸣牌
orders-queue = 预约打牌：{ $tiles }
orders-queue-add = 加入预约打牌
orders-queue-clear = 清除预约
orders-queue-note = 从下一巡起会依次打出预约的牌。向听数前进、下一张是宝牌或有人立直时会再询问你。任何设置都不会放过和牌。
orders-quiet-hours = 勿扰时段：{ $start }–{ $end }（{ $zone }）
orders-no-quiet-hours = 勿扰时段：无
quiet-button = 设置勿扰时段
quiet-question = 你那边现在几点？
quiet-set = 从下一步起，长时限在这段时间会暂停计时。可用 `/play orders` 更改时段，或指定有夏令时的城市。

## Refusals

play-no-such-game = 没有这场对局。`/play list` 会列出你的对局。
play-no-games = 你目前没有对局。可用 `/play new` 开一桌。
play-which-game = 可能是对局 { $games } 之一，请用 `game` 选项指定。
play-not-seated = 你不在这场对局中。
play-not-yours = 那是其他玩家的按钮。
play-not-begun = 这场对局还没开始。
play-already-begun = 这场对局已经开始了。
play-over = 这场对局已结束。
play-paused = 对局暂停中，可用 `/play pause` 继续。
play-stale = 那一步已经完成，这次点击没有作用。
play-not-shown = 尚未执行：牌局在你上次查看后有了变化，以下是当前的局面。
play-host-only = 只有开桌的人才能这样做。
play-already-seated = 你已经入座了。
play-seats-kept = 剩下的座位已保留给受邀者。
play-too-many-seats = 一桌坐不下：你、{ $invited } 位受邀者和 { $computers } 个电脑。
play-person-limit = 每人最多同时参加 { $limit } 场对局，请先打完或离开一场。
play-server-limit = 每个服务器最多同时进行 { $limit } 场对局，请等其中一场结束。
play-vote-closed = 这项提议已有结果。
play-must-be-played-out = 已离开的玩家或赛事还在等这场的成绩，因此无法提前结束。你若离开，电脑会替你打完。
play-quit = 离开对局
play-keep-playing = 继续打
play-unreadable = 这场对局保存的数据已损坏，无法继续。任一玩家都可用 `/play end` 结束它。
play-rematch-nowhere = 你或我已无法在那场对局的频道发消息。请用 `/play new` 另开一桌。
play-unknown-zone = 无法识别时区“{ $zone }”。请填 Asia/Shanghai 这类名称，或 UTC+8 这类时差。
play-bad-quiet-hours = “{ $text }”不是 { $hours } 小时以内的时段。请写成 23-7 或 23:30-07:00，或填 off。
play-needs-zone = Discord 不会提供你的时区，请一并填写 `timezone`，例如 Asia/Shanghai 或 UTC+8。
