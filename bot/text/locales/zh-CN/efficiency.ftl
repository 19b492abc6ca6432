efficiency-command = 何切：有效牌、听牌率、和牌率与期望得点
efficiency-command-hand = 13 或 14 张牌（含副露），例如 34m2356p4678s (555z) 9m，或 3445m 这样的局部牌型
efficiency-command-turn = 第几巡，默认第 6 巡
efficiency-command-dora = 宝牌本身，不是指示牌，例如 4m
efficiency-command-seen = 牌河与他家副露中可见的牌，例如 19m33p7z
efficiency-command-rules = { score-command-rules }
efficiency-command-private = { score-command-private }
efficiency-too-few = 还少 { $missing } 张牌。请输入 13 或 14 张，副露写在括号内，例如 (555z)。局部牌型可以三张一组地省略。
efficiency-shanten =
    { $shanten ->
        [0] 听牌
       *[other] { $shanten } 向听
    }
efficiency-confirm = 没错，就是这手牌
efficiency-complete = 已经是和牌形，可用 /score 计算点数。
efficiency-useful = { $count } 张：{ $tiles }
efficiency-discard = 打{ $tile } → { $useful }
efficiency-draw = 有效牌 → { $useful }
efficiency-wait-furiten = 振听
efficiency-step-back = 退回 { $shanten } 向听
efficiency-counted = 张数已扣除手牌、副露与指示牌。
efficiency-bad-turn = 巡目须在 1 到 { $last } 之间。
efficiency-two-turns = 出现了不止一个巡目：{ $turns }。
efficiency-offer = 查看有效牌
efficiency-all = 所有打法
efficiency-move =
    { $riichi ->
        [true] 打{ $tile }立直
       *[false] 打{ $tile }
    }
efficiency-close = 差不多好：{ $tiles }
efficiency-waits = 听 → { $useful }
efficiency-good = 好型率 { $chance }
efficiency-tenpai = 听牌率 { $chance }
efficiency-win = 和牌率 { $chance }
efficiency-expected = 期望 { $points } 点
efficiency-improving = 改良：{ $tiles }
efficiency-turn =
    { $assumed ->
        [true] 第 { $turn } 巡（假设）
       *[false] 第 { $turn } 巡
    }
efficiency-winds = { $round }场 { $seat }家
efficiency-dora = 宝牌 { $tiles }
efficiency-extra-dora = 手中有 { $count } 张宝牌
efficiency-no-dora = 无宝牌
efficiency-seen = 另有 { $count } 张可见
efficiency-shape = 这是少 { $missing } 张的局部牌型，不计算概率与得点
efficiency-about-waits = 好型指还剩五张以上的听牌。改良指向听数不变，但进张或打点增加的摸牌。
efficiency-about-chances = 概率是电脑的估计：假设从不弃和，且他家可能先和牌。
efficiency-only-counts = 这与你在真人对局中的手牌相似，所以只显示张数，且只有你看得到。
