## Why the computer would make a move

advice-win = 能和就和。
advice-nine_terminals = 这手牌希望不大，流局重来没有损失。
advice-forced = 没有别的选择。
advice-efficiency = { $shanten }向听，有效牌 { $count } 张。
advice-tenpai = 听牌，还有 { $count } 张可以和。
advice-value = 这手牌大约值 { $points } 点。
advice-toward_yaku = 朝{ $yaku }前进。
advice-riichi = 立直后大约值 { $points } 点，还有 { $count } 张可以和。
advice-damaten = 已经有役，大约 { $points } 点，默听即可。
advice-no_riichi = 只剩 { $count } 张可以和，这个听牌不值得立直。
advice-push = 放铳给 { $name } 的概率约 { $percent }%，这手牌值得一搏。
advice-fold = { $name } 有威胁，这手牌不值得冒险，弃和防守。
advice-genbutsu = { $tile }是 { $name } 的现物，不会放铳给对方。
advice-suji = { $tile }是 { $name } 的筋牌，不会放铳给两面听。
advice-wall = 有壁，{ $name } 很难用两面听{ $tile }。
advice-seen_honor =
    { $count ->
        [4] { $tile }已经看到 4 张，只可能放铳给国士无双。
        [3] { $tile }已经看到 3 张，只可能放铳给单骑或国士无双。
       *[other] { $tile }已经看到 { $count } 张，不太容易放铳。
    }
advice-risk = 打{ $tile }的放铳率约 { $percent }%。
advice-call =
    { $shanten ->
        [0] 鸣牌后就听牌了。
       *[other] 鸣牌后是{ $shanten }向听。
    }
advice-call_for_tenpai = 快流局了，形式听牌也能拿到罚符。
advice-kan = 杠了不影响牌型，还能多摸一张。
advice-no_kan = 杠了会拆掉役，打点反而变低。
advice-kita = 拔北可以多一番，还能多摸一张牌。
advice-pass_no_yaku = 鸣牌后很难有役。
advice-pass_no_gain = 鸣牌对和牌帮助不大。
advice-pass_stay_closed = 保持门前清更有价值。
advice-pass_danger = { $name } 有威胁，鸣牌会减少安全牌。
advice-protect_place = 这可能是最后一局，要守住第{ $count }名。
advice-chase_place = 这可能是最后一局，你落后前一名 { $points } 点。

## Hints

advice-opinion = 这是电脑根据你看得到的牌、用经验法则得出的意见，不一定正确。
hint-button = 提示
hint-title = 提示：{ $move }
hint-not-solo = 只有对手全是电脑时才能使用提示。
hint-too-late = 这一步已经走过了，请在最新的回合使用提示。
