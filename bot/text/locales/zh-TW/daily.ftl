daily-command = 打今天的每日一局：人人同一副牌，只有一次機會
daily-date = { $month }月{ $day }日
daily-title = 每日一局 { $date }
daily-play = 每日一局
daily-begun = 今天人人都是這手牌。只有一次機會，沒有提示。
daily-spent = 你今天的機會已經用過了。下一局在{ $when }。
daily-give-up-ask = 要放棄今天的每日一局嗎？不會有成績，不能重來，連續紀錄也會中斷。
daily-give-up = 放棄
daily-just-changed = 日期剛剛變了，請再用一次 /daily。
daily-finish-first = 打完這一局的人才能使用。用 /daily 打今天的一局。
daily-no-help = 每日一局不能用提示或牌效計算。打完後可以檢討。
daily-sealed = 還有人可能要打這一局，請等到當天結束。
daily-kept-private = 這看起來是今天每日一局的手牌，所以只有你看得到。
daily-log-later = 每日一局的牌譜檔案在當天結束後提供。
daily-cannot-share = 你不能在這個頻道發言。請在能發言的頻道用 /daily，再從那裡分享。

# The result

daily-place =
    { $players ->
        [1] 目前只有一人打完
       *[other] { $players } 人中第 { $place } 名
    }
daily-late = 過了當天才打完，不計排名
daily-streak = 🔥 連續 { $days } 天
daily-levels = 電腦坐你的位置
daily-here = 本伺服器
daily-parted = 第 { $turn } 巡起不同
daily-alike = 和你打法相同
daily-more = 還有 { $count } 人
daily-alone-here = 這裡還沒有別人打完。
daily-next = 下一局在{ $when }。
daily-watch = 看別人的回放
daily-share = 分享
daily-week = 週榜
daily-quiz = 每日一題（算符）
daily-any-quiz = 來一題算符
daily-yesterday = 昨天每日一局的最高分：{ $names }（{ $points }）。用 /daily 打今天的一局。

# The week

daily-week-title = 每日一局週榜（{ $date }起）
daily-days = { $days } 天
daily-weekday =
    { $weekday ->
        [0] 週一
        [1] 週二
        [2] 週三
        [3] 週四
        [4] 週五
        [5] 週六
       *[6] 週日
    } { $score }
daily-week-own = 你：{ $days }
daily-week-scoring = 每天最多 100 分：在當天所有玩家和三級電腦中，你勝過的比例。同分算一半。

# A finished hand, played again

again-button = 自己打這一局
again-begun = 同一副牌山，對手是電腦，不計成績。
again-result = 這次收支 { $points }
again-original = 在對局 { $game } 中，這個位置是 { $points }。
again-once-more = 再打一次
