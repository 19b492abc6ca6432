daily-command = 打今天的每日一局：人人同一副牌，只有一次机会
daily-date = { $month }月{ $day }日
daily-title = 每日一局 { $date }
daily-play = 每日一局
daily-begun = 今天人人都是这手牌。只有一次机会，没有提示。
daily-spent = 你今天的机会已经用过了。下一局在{ $when }。
daily-give-up-ask = 要放弃今天的每日一局吗？不会有成绩，不能重来，连续记录也会中断。
daily-give-up = 放弃
daily-just-changed = 日期刚刚变了，请再用一次 /daily。
daily-finish-first = 打完这一局的人才能使用。用 /daily 打今天的一局。
daily-no-help = 每日一局不能用提示或牌效计算。打完后可以复盘。
daily-sealed = 还有人可能要打这一局，请等到当天结束。
daily-kept-private = 这看起来是今天每日一局的手牌，所以只有你看得到。
daily-log-later = 每日一局的牌谱文件在当天结束后提供。
daily-cannot-share = 你不能在这个频道发言。请在能发言的频道用 /daily，再从那里分享。

# The result

daily-place =
    { $players ->
        [1] 目前只有一人打完
       *[other] { $players } 人中第 { $place } 名
    }
daily-late = 过了当天才打完，不计排名
daily-streak = 🔥 连续 { $days } 天
daily-levels = 电脑坐你的位置
daily-here = 本服务器
daily-parted = 第 { $turn } 巡起不同
daily-alike = 和你打法相同
daily-more = 还有 { $count } 人
daily-alone-here = 这里还没有别人打完。
daily-next = 下一局在{ $when }。
daily-watch = 看别人的回放
daily-share = 分享
daily-week = 周榜
daily-quiz = 每日一题（算符）
daily-any-quiz = 来一题算符
daily-yesterday = 昨天每日一局的最高分：{ $names }（{ $points }）。用 /daily 打今天的一局。

# The week

daily-week-title = 每日一局周榜（{ $date }起）
daily-days = { $days } 天
daily-weekday =
    { $weekday ->
        [0] 周一
        [1] 周二
        [2] 周三
        [3] 周四
        [4] 周五
        [5] 周六
       *[6] 周日
    } { $score }
daily-week-own = 你：{ $days }
daily-week-scoring = 每天最多 100 分：在当天所有玩家和三档电脑中，你胜过的比例。同分算一半。

# A finished hand, played again

again-button = 自己打这一局
again-begun = 同一副牌山，对手是电脑，不计成绩。
again-result = 这次收支 { $points }
again-original = 在对局 { $game } 中，这个位置是 { $points }。
again-once-more = 再打一次
