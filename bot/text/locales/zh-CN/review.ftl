## One decision

review-best = 最佳选择
review-close = 与最佳相差无几
review-cost = { $slip }（约损失 { $points } 点）
review-yours = { $move } ← 你
review-call-then = { $move }，打 { $tile }
review-legend = 选择 · 估计期望值 · 放铳率
review-played = 你的选择：{ $move }
review-not-chosen = 系统代为操作，不计入评价：{ $move }
review-planned = 提前出牌，按当时的牌桌评价。
review-next-mistake = 下个失误
review-summary = 总结

## Kinds of mistake

review-slip-missed_win = 放过和牌
review-slip-missed_riichi = 该立直而未立直
review-slip-missed_call = 该鸣牌而未鸣
review-slip-missed_kan = 该杠而未杠
review-slip-missed_kita = 该拔北而未拔
review-slip-missed_redeal = 该九种九牌流局
review-slip-rash_riichi = 不该立直
review-slip-rash_call = 不该鸣牌
review-slip-rash_kan = 不该开杠
review-slip-wrong_call = 鸣牌方式不佳
review-slip-risky = 过于冒险
review-slip-timid = 过早弃和
review-slip-step_back = 向听倒退
review-slip-narrow = 进张变少
review-slip-weak = 打点或牌形变差
review-why-risky = { $yours } 的放铳率约 { $high }%，{ $best } 是 { $low }%。
review-why-back =
    { $shanten ->
        [0] 打 { $best } 就听牌，打 { $yours } 是 { $further } 向听。
       *[other] 打 { $best } 是 { $shanten } 向听，打 { $yours } 是 { $further } 向听。
    }
review-why-narrow =
    { $shanten ->
        [0] 打 { $best } 听 { $many } 张，打 { $yours } 只听 { $few } 张。
       *[other] 打 { $best } 有 { $many } 张进张，打 { $yours } 只有 { $few } 张。
    }
review-why-weak = 打 { $best } 并不更快，但综合打点、牌形与安全更好。
review-why-cheap = 打 { $best } 预计打点约 { $high }，打 { $yours } 只有 { $low }。
review-why-best = “{ $move }”的理由：

## A whole game

review-accuracy = 准确率 { $percent }%
review-grades = 最佳 { $best } · 接近 { $close }
review-mistakes = 失误 { $count }
review-nothing = 没有可以评价的选择。
review-change = { $moment }：{ $played } → { $best }
review-chart = 各局失误损失的点数
review-hand-lost = { $hand }：{ $points }
review-luck = 运气
review-deals =
    { $fortune ->
        [good] 配牌不错
        [bad] 配牌不佳
       *[usual] 配牌一般
    }：平均 { $got } 向听（通常 { $usual }）
review-draws =
    { $fortune ->
        [good] 摸牌不错
        [bad] 摸牌不佳
       *[usual] 摸牌一般
    }：进张 { $got } 次（预期 { $usual }）

## In the terminal

cli-review = 复盘 MJAI 牌谱中某个座位的打法。LOG 为 - 时读取标准输入。
review-help-seat = 要复盘的座位，与牌谱一样从 0 算起。
review-help-json = 每个选择输出一行 JSON。
review-no-such-seat = 这场对局没有座位 { $seat }，座位是 0 到 { $last }。
review-seat-hidden = 牌谱没有显示座位 { $seat } 的手牌。请用 --seat 指定看得到手牌的座位。
