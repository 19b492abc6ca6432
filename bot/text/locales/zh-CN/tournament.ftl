## /event

event-command = 举办比赛或社团例会
event-command-open = 在这个频道开设赛事并开放报名（记分员）
event-command-edit = 修改赛事的名称、轮数、排桌方式、决赛或规则（记分员）
event-command-add = 替访客或成员报名（记分员）
event-command-drop = 让某人退出之后的轮次（记分员）
event-command-swap = 把某人本轮的座位换给另一位玩家或替补（记分员）
event-command-unseat = 撤回最近一轮的排桌，限尚未有成绩时（记分员）
event-command-table = 查看一桌并登记点数
event-command-show = 查看排名，以及哪几桌还没打完
event-command-post = 在这里重新发布赛事看板（记分员）
event-command-export = 下载排名与所有对局的 CSV
event-command-close = 结束赛事并公布优胜者（记分员）
event-command-name = 赛事名称
event-command-rounds = 轮数，不含决赛（省略则为不限轮数的自由对局会）
event-command-where = 在哪里对局（默认：线下牌桌）
event-command-seating = 排桌方式（默认：每轮尽量换对手）
event-command-final = 领先者是否加打决赛（默认：否）
event-command-substitutes = 人数不足一桌时由替补凑满，不轮空
event-command-counted = 对局是否也计入赛季（默认：否）
event-command-length = 每场的长度（默认：半庄）
event-command-pace = 在机器人对局时每一步的时限（默认：实时）
event-command-guests = 不在 Discord 上的人的名字，以逗号分隔
event-command-member = 本服务器的成员
event-command-player = 看板上的名字
event-command-other = 和谁对调（默认：替补）
event-command-number = 桌号（默认：你的那一桌）
event-command-round = 第几轮（默认：最近一轮）
event-command-event = 哪一场赛事（默认：这个频道的）
event-where-real = 线下牌桌
event-where-bot = 在机器人对局
event-where-either = 各桌自行选择
event-seating-mixed = 每轮尽量换对手
event-seating-standings = 按排名
event-final-none = 不打决赛
event-final-fresh = 决赛，分数清零
event-final-carried = 决赛，分数累计

## The board

event-rounds = 共 { $count } 轮
event-has-final-fresh = 前 { $players } 名打决赛（分数清零）
event-has-final-carried = 前 { $players } 名打决赛（分数累计）
event-counted =
    { $counted ->
        [true] 计入赛季
       *[false] 不计入赛季
    }
event-dms-bot = 对局在机器人进行。报名即表示同意以私信接收手牌。
event-dms-either = 各桌可选择在机器人对局。报名即表示同意届时以私信接收手牌。
event-signing-up = **报名中**，点“报名”即可参加。
event-is-over = **赛事已结束**。
event-round =
    { $final ->
        [true] 决赛
       *[false] 第 { $number } 轮
    }
event-round-of = 第 { $number }／{ $rounds } 轮
event-table = 第 { $number } 桌
event-out = 第 { $tables } 桌还没有成绩
event-all-in = 各桌成绩已到齐
event-unconfirmed = 等待确认：第 { $tables } 桌
event-missing = 没有成绩：{ $tables }
event-byes = 轮空：{ $names }
event-entered = { $count } 人报名
event-nobody = 还没有人报名。
event-standings = 排名
event-legend = 总分，以及每场的名次
event-finalist = 晋级决赛
event-before-final = 决赛前 { $points }
event-adjusted = 调整 { $points }
event-forfeited = 第 { $rounds } 轮由电脑代打，不计正分
event-dropped-out = 已退赛
event-substitute = 替补 { $number }
event-a-substitute = 替补
event-moved = **{ $name }** 的看板已移到：{ $link }
event-join = 报名
event-leave = 退赛
event-my-table = 我的牌桌
event-everyone = 完整名单
event-seat-next =
    { $final ->
        [true] 排决赛
       *[false] 排第 { $number } 轮
    }
event-close = 结束并公布
event-export = 导出

## Rounds and tables

event-seat = { $wind }：{ $name }
event-seated-real = 可以逐局记分，或打完后再登记点数。
event-seated-bot = 手牌会以私信送达，也可以用 /play hand 查看。
event-seated-either = 打完后请登记点数，或从“我的牌桌”改在机器人对局。
event-not-in-bot = 不在机器人对局，请从“我的牌桌”登记点数
event-without-dms = 机器人只会私信自己点过“报名”的人，所以这桌不能在机器人对局。还差：{ $names }
event-playing = 这桌正在机器人进行对局 { $game }，玩家可用 /play hand 查看手牌。
event-booked = 这是成绩 #{ $number }，可用 /results correct 更正。
event-report-waits = 点数正等待确认。重新登记会取代原来的点数。
event-no-table = { $round }：你没有排到牌桌。
event-start = 在机器人对局
event-finished = **{ $name } · { $round }**：各桌成绩已到齐。
event-over = { $name } 圆满结束
event-winners = 恭喜 **{ $names }** 夺冠！

## Scores

event-enter = 登记点数
event-which-table = 要登记哪一桌的点数？
event-score-hint = 最终点数，例如 32400
event-extras = 剩余立直棒与错和
event-extras-hint = 通常留空。例如：1, 错和 西
event-mend = 修改点数
event-entered-by = **等待确认**，由 { $name } 登记。
event-accepted = **已登记为成绩 #{ $number }**，由 { $name } 登记。
event-rejected = { $name } **已驳回**，请重新登记点数。
event-scores-short = 点数少了 { $by }。请再核对，或在最后一栏填上留在场上的立直棒数。
event-scores-are-results = 这些数字合计为零。请填写每人未加马点的最终点数，例如 32400。
event-bad-extras = 看不懂最后一栏的“{ $text }”。请先填立直棒数，再以逗号隔开错和，例如：1, 错和 西
event-report-gone = 这份点数已处理过，或已被取代。
event-nothing-to-enter = 这一轮没有等待登记的牌桌。
event-not-your-table = 只有该桌的玩家或管理员或记分员可以这么做。
event-in-play = 第 { $table } 桌正在机器人进行对局 { $game }。没有参与该局的管理员可用 /play end 中止。
event-has-result = 第 { $table } 桌已有成绩 #{ $number }，可用 /results correct 更正或 /results void 作废。
event-cannot-start = 这桌有人没有自己点“报名”，所以不能在机器人对局。
event-reseated = 排桌已有变动，请点看板上的“我的牌桌”查看。

## Answers to players and managers

event-opened = **{ $name }** 已开放报名。成员可在看板上报名，访客请用 /event add 加入。人到齐后点“排第 1 轮”。
event-joined =
    { $late ->
        [true] 你已报名 **{ $name }**，从下一轮开始上桌。
       *[false] 你已报名 **{ $name }**。
    }
event-joined-dms = 在机器人对局时，手牌会以私信送达。
event-left = 你已退出 **{ $name }**。再点“报名”即可回来，分数会保留。
event-left-seated = 你本轮在第 { $table } 桌仍有座位。若无法打完，请告诉管理员。
event-added = 已报名：{ $names }
event-added-without-dms = 机器人只会私信自己点“报名”的人。有其他人在的牌桌须另行对局，再登记点数。
event-near-name = **{ $written }** 是新访客。如果你指的是 **{ $likely }**，请用 /event drop 移除后重新加入。
event-dropped = **{ $name }** 不会再排入牌桌，分数保留。可用 /event add 加回来。
event-dropped-seated = 本轮第 { $table } 桌仍有他的座位，可用 /event swap 换人。
event-swapped = **座位有变动**。
event-unseated = **{ $round }的排桌已撤回**，请等候重新排桌。
event-edited = 已修改，看板稍后更新。
event-posted = 看板之后会在这个频道更新。
event-seat-early = 第 { $tables } 桌还没有成绩。之后仍可补登，但不会影响这次排桌。
event-seat-anyway = 仍要排桌
event-now-seated =
    { $final ->
        [true] 决赛已排好。
       *[false] 第 { $number } 轮已排好。
    }
event-close-early = **现在就结束 { $name }**？结束后无法恢复。
event-close-unplayed = 还有轮次没有打。
event-close-out = 有 { $count } 桌没有成绩。结束后只有管理员能登记点数。
event-close-anyway = 确定结束
event-now-closed = **{ $name }** 已结束。

## Refusals

event-none = 本服务器还没有赛事。管理员可用 /event open 开设。
event-gone = 这场赛事已不存在。
event-unknown = 本服务器没有名为“{ $name }”的赛事。
event-which = 有多场赛事正在进行，请到该赛事的频道使用这个指令：{ $channels }
event-closed-table = “{ $name }”已结束，只有管理员或记分员还能录入该桌的成绩。
event-closed = “{ $name }”已结束。成绩仍可用 /results correct 更正。
event-channel-taken = “{ $name }”仍在这个频道进行。请先用 /event close 结束，或改用其他频道。
event-name-taken = 已有名为“{ $name }”的赛事正在进行，请换个名称。
event-server-limit = 一个服务器最多同时进行 { $limit } 场赛事，请先结束一场。
event-full = 一场赛事最多 { $limit } 人，这次没有加入任何人。
event-was-dropped = 管理员已将你移出这场赛事，请找管理员把你加回来。
event-not-entered = 你没有参加这场赛事。想参加请点看板上的“报名”。
event-not-begun = 还没有排任何一轮。
event-not-next = 那不是下一轮。请用看板或 /event show 上的按钮。
event-no-more-rounds = 所有轮次都已排完，可用 /event edit 增加轮数。
event-too-few = 一轮至少需要 { $needed } 人，目前只有 { $players } 人。
event-final-seated = 决赛已排好，来不及这么做了。
event-rounds-seated = 已经排了 { $rounds } 轮，轮数不能更少。
event-rules-fixed = 排桌之后就不能再改规则。
event-edit-nothing = 请至少指定一项要修改的内容。
event-add-nobody = 请填写“guests”或“member”。
event-guest-is-member = “guests”是给不在 Discord 上的人用的。成员请填在“member”，或请他自己点“报名”。
event-no-such-player = 这场赛事没有叫“{ $name }”的人。
event-no-such-round = 目前只排到第 { $rounds } 轮。
event-no-such-table = 那一轮只到第 { $tables } 桌。
event-swap-nothing = 请指定本轮有座位的人，以及另一位接替的人。
event-only-substitutes = 这样会有一桌全是替补。

## Changing an event's results

event-adjust-where = **这些分数算在哪里？**请选择赛事，或只算入赛季。
event-adjust-season = 只算入赛季
event-adjusted-in =
    { $counted ->
        [true] 计入 **{ $name }**，也计入赛季。
       *[false] 计入 **{ $name }**，不计入赛季。
    }
record-reserved-event-players = 这会更改赛事中该桌的选手，需要管理员或记分员确认。
record-reserved-event-over = 该赛事已结束，需要管理员或记分员确认。
event-two-games = { $name } 该轮在第 { $table } 桌已有对局，一轮不能打两场。若那一场有误，请先作废或中止。
event-result-replaced = 成绩 #{ $number } 所属的那一桌后来已重新登记、开局或排座，因此它不能再计入。请登记或更正该桌的点数。
event-link-clash = 这样 { $name } 在“{ $event }”第 { $round } 轮会有两个座位。若确是同一个人，请先用 /event swap 或 /results correct 把其中一个座位换给别人。

## A club night, timers and penalties

event-command-penalty = 在赛事中对选手罚分（记分员）
event-command-points = 要扣的成绩分，例如 10
event-command-reason = 原因（所有人都看得到）
event-command-minutes = 每轮限时几分钟（0 为不限）
event-night = 自由对局会
event-minutes = 每轮 { $count } 分钟
event-ends = ⏱ { $time } 截止（{ $left }）
event-time-up = ⏱ **{ $name } · { $round }：时间到。**
event-start-table = 自行开桌
event-table-of-three = 开三人桌
event-free-table = 对局中：{ $names }
event-penalised = **{ $name } 罚分：{ $points }**
event-penalty-number = 这是成绩 #{ $number }，可用 /results void 撤销。
event-final-needs-rounds = 要有决赛，请用“rounds”指定轮数。
event-not-free = { $name } 那一桌还没有录入成绩。
event-no-own-table = 你在那一轮没有牌桌。其他牌桌可用 /event table 打开。
event-player-dropped = { $name } 已被管理员移出赛事，请管理员重新加入。
