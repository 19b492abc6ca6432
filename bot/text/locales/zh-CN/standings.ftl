## /leaderboard

leaderboard-command = 本服务器的排行榜
leaderboard-command-board = 排名依据
leaderboard-command-season = 过去的赛季，或历史总计
leaderboard-command-page = 起始页码
leaderboard-points = 积分
leaderboard-rating = 实力评分
leaderboard-place = 平均顺位
leaderboard-hand = 最高打点
leaderboard-race = 测验竞速
leaderboard-daily = 每日一题
leaderboard-empty-hand = 还没有人在计入排名的机器人对局中和牌。
leaderboard-empty-race = 还没有人参加竞速。用 /quiz 开始吧。
leaderboard-empty-daily = 还没有人回答每日一题。请见 /quiz。
leaderboard-you = 你
leaderboard-page = 第 { $page } 页，共 { $pages } 页
leaderboard-right = 答对 { $right }/{ $asked }
leaderboard-pace = 平均 { $seconds } 秒
leaderboard-streak = 连续 { $days } 天

## /season

season-command = 本服务器的赛季
season-start = 开始新赛季（需管理服务器权限）
season-start-name = 赛季名称
season-start-rules = 计入排名的规则（默认为服务器规则）
season-start-lengths = 计入排名的对局长度
season-start-first_day = 从较早的日期起算，例如 2025-01-01
season-start-last_day = 仅用于已结束的赛季：最后一天
season-lengths-usual = 东风战与半庄
season-lengths-east = 仅东风战
season-lengths-south = 仅半庄
season-lengths-any = 单局以外均可
season-close = 结束当前赛季（需管理服务器权限）
season-delete = 删除设置错误的赛季，成绩会保留（需管理服务器权限）
season-list = 查看各赛季，以及哪些对局会计入
season-all-time = 历史总计
season-title = 赛季
season-current = 排行榜当前显示：**{ $name }**
season-counts = 四位真人打完的机器人对局才会计入。规则：{ $rules }。长度：{ $lengths }。
season-hint = /leaderboard 和 /stats 都可以指定赛季。
season-missed = **{ $name }** 开始前的对局不计入该赛季。请在 /leaderboard 选择其他赛季或“历史总计”查看。
season-since = { $first } 起
season-span = { $first } 至 { $last }
season-started = 赛季 **{ $name }** 开始了。
season-added = 已添加过去的赛季 **{ $name }**。
season-closed = 赛季 **{ $name }** 已结束。在 /leaderboard 指定它即可查看最终排名。
season-deleted = 已删除赛季 **{ $name }**（{ $span }）。成绩仍保留，可用 /season start 重建。
season-unknown = 本服务器没有名为“{ $name }”的赛季。可用 /season list 查看。
season-name-taken = 名称“{ $name }”已被使用，请换一个。
season-still-open = 赛季“{ $name }”仍在进行，请先用 /season close 结束。
season-overlaps = 这段时间与赛季“{ $name }”重叠。
season-backwards = 指定最后一天时，也要指定不晚于它的第一天。
season-none-open = 当前没有进行中的赛季。可用 /season start 开始。

## /stats

stats-command = 玩家的顺位、各项比率、最高打点与测验正确率
stats-command-member = 要查看的成员（默认为自己）
stats-command-versus = 要比较对战成绩的对手
stats-command-season = 过去的赛季，或历史总计
stats-no-games = 还没有计入的对局。未计入的对局可在 /results list 指定成员查看。
stats-in-servers = 对局成绩属于各服务器，请在服务器中使用 /stats 查看。
stats-points = 积分 **{ $points }**
stats-average-place = 平均顺位 **{ $place }**
stats-rating = 评分 **{ $rating }**
stats-place = { $place } { $count } 次（{ $share }）
stats-hands = 机器人对局：{ $count } 局
stats-rate-win = 和牌率 **{ $rate }**
stats-rate-deal-in = 放铳率 **{ $rate }**
stats-rate-riichi = 立直率 **{ $rate }**
stats-rate-call = 副露率 **{ $rate }**
stats-average-win = 平均打点：{ $points }
stats-favourite-yaku = 常用役种：{ $yaku }
stats-best-hand = 最高打点：{ $hand }
stats-head-to-head = 对战成绩
stats-rival = 对 { $name }：{ $games } 场 { $ahead } 胜 { $behind } 负
stats-quiz = 测验正确率（由弱到强）
stats-chart = 累计积分走势图，共 { $games } 场，目前为 { $points }。
