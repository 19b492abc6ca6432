## The wrong moment

illegal-hand-over = 这一局已经结束了。
illegal-not-your-turn = 还没轮到你。
illegal-nothing-to-claim = 现在没有这样的牌可以鸣牌、荣和或跳过。
illegal-already-answered = 你已经对这张牌做过选择了。
illegal-discard-first = 吃或碰之后必须先打出一张牌。
illegal-dead-hand = 你因犯规而不能和牌，本局只能摸牌和打牌。

## Discards

illegal-not-held = 你手里没有{ $tiles }。
illegal-not-drawn = { $tile }不是你刚摸到的牌。
illegal-only-drawn = 你唯一的{ $tile }是刚摸到的那张。
illegal-in-riichi = 你已立直，手牌不能再变动：只能摸切、和牌，或做不改变听牌的暗杠。
illegal-swap-call = 这样鸣牌后不能马上打出{ $tile }（禁止食替）。

## Riichi

illegal-riichi-open = 立直必须门前清，而你已经鸣过牌了。
illegal-riichi-not-tenpai = 不能立直：无论打哪张牌都没有听牌。
illegal-riichi-discard = 打{ $tile }不会听牌。要立直，可以打：{ $tiles }。
illegal-riichi-points = 立直需要 { $points } 点，你的点数不够。
illegal-riichi-tiles = 现在已不能立直：牌山至少要剩 { $count } 张。

## Calls

illegal-chi-seat = 只能吃上家打出的牌。
illegal-not-a-meld = { $tiles }不能这样组成面子。吃是同花色连续三张，碰是相同三张，杠是相同四张。
illegal-last-discard = 河底牌只能荣和，不能鸣牌。
illegal-only-ron = 这张牌只能荣和：它是杠牌或拔北，或本局即将途中流局。
illegal-no-discard-left = 这样鸣牌后，剩下的牌全都属于食替，会无牌可打。

## Kans

illegal-kan-last-draw = 摸到海底牌时不能杠。
illegal-fifth-kan = 本局已有四个杠，不能再杠。
illegal-no-pon = 你没有碰过{ $tile }，不能加杠。
illegal-riichi-kan-drawn = 立直后只能用刚摸到的牌暗杠。
illegal-riichi-kan-waits = 这个杠会改变听牌，立直后不可以。
illegal-riichi-kan-shape = 这些牌也能看成顺子的一部分，本规则不允许立直后做改变牌型的杠。

## Wins

illegal-not-complete = 这张牌不能让你和牌。
illegal-no-yaku = 牌型已完成，但是没有役，不能和牌。宝牌不算役。
illegal-min-han = 本规则需要 { $han } 番才能和牌（不计宝牌和一发等偶然役），你的手牌不够。
illegal-furiten-discard = 你振听了：你打过自己听的{ $tiles }，只能自摸。
illegal-furiten-temporary = 你同巡振听：你放过了{ $tiles }，下次打牌前不能荣和。
illegal-furiten-riichi = 你立直振听：立直后放过了{ $tiles }，本局只能自摸。
illegal-rob-closed-kan = 暗杠不能抢，只有规则允许时的国士无双例外。

## Nine terminals

illegal-abort-off = 本规则没有九种九牌流局。
illegal-nine-terminals-late = 九种九牌只能在第一次摸牌、且无人鸣牌或拔北时宣告。
illegal-nine-terminals-few = 需要九种不同的幺九牌，你只有 { $count } 种。

## Typed moves

typed-unknown = 看不懂“{ $text }”。输入一张牌即可打出（如 3m），或输入：立直 3m、吃 45m、碰、杠、荣和、自摸、跳过。
typed-which = 有不止一种选择，请输入其中之一：{ $choices }。
typed-one-tile = 这个动作需要指定一张牌，例如 3m。
typed-no-chi = 你手里没有能和{ $tile }组成顺子的两张牌。
typed-no-kan = 你没有四张相同的牌，也没有可以加杠的牌。
typed-no-draw = 你现在没有刚摸到的牌可以摸切。
typed-one-move = “{ $text }”包含不止一个动作，请一次输入一个。

## Three players

illegal-no-chi = 三人麻将不能吃。
illegal-kita-off = 这套规则没有拔北。拔北是 tenhou3 等三人麻将的规则。
illegal-kita-last-draw = 摸到海底牌时不能拔北。
illegal-riichi-kita = 立直后只能拔刚摸到的北。
typed-only-north = 只有北可以拔。
