## Mistakes in counting fu

quiz-or-else = 也可能是：{ $mistake }
quiz-undecided = 你目前的答案与这几种情况都相符。
quiz-undecided-yet = 你目前的答案与这几种情况都相符，接下来的题目会帮你分辨。
quiz-mistakes-together = 这几项同时算错，就会得到 { $given }：{ $skills }。
quiz-mistake-open_triplet_forgotten = 漏算 { $groups }，就会得到 { $given }；每组刻子都有符。
quiz-mistake-open_kan_forgotten = 漏算 { $groups }，就会得到 { $given }；每组杠子都有符。
quiz-mistake-closed_ron_forgotten = 漏算门清荣和的 10 符，就会得到 { $given }。
quiz-mistake-closed_bonus_on_open_hand = 多算了荣和的 10 符，就会得到 { $given }；这 10 符只有门前清才有。
quiz-mistake-closed_bonus_on_tsumo = 多算了门前清的 10 符，就会得到 { $given }；这 10 符只有荣和才有。
quiz-mistake-tsumo_forgotten = 漏算自摸的 2 符，就会得到 { $given }。
quiz-mistake-pinfu_tsumo_counted = 加上自摸的 2 符，就会得到 { $given }；但平和自摸不加符，固定 20 符。
quiz-mistake-open_pinfu_left_at_20 = 只算底符 20 符，就会得到 { $given }；但副露后没有其他符时要算 30 符。
quiz-mistake-seven_pairs_rounded = 把七对子的符进位，就会得到 { $given }；七对子固定 25 符。
quiz-mistake-seven_pairs_added_to = 再加上和牌方式与听牌的符，就会得到 { $given }；七对子不加符，固定 25 符。
quiz-mistake-two_sided_wait_counted = 给 { $groups } 的听牌加 2 符，就会得到 { $given }；这是两面听，没有符。
quiz-mistake-two_pairs_wait_counted = 给双碰听加 2 符，就会得到 { $given }；刻子有符，但双碰听本身没有。
quiz-mistake-edge_wait_forgotten = 漏算 { $groups } 边张听的 2 符，就会得到 { $given }。
quiz-mistake-closed_wait_forgotten = 漏算 { $groups } 坎张听的 2 符，就会得到 { $given }。
quiz-mistake-pair_wait_forgotten = 漏算 { $groups } 单骑听的 2 符，就会得到 { $given }。
quiz-mistake-open_triplet_as_concealed = 把 { $groups } 算成暗刻，就会得到 { $given }；碰来的刻子只有一半的符。
quiz-mistake-concealed_triplet_as_open = 把 { $groups } 算成明刻，就会得到 { $given }；暗刻的符是明刻的两倍。
quiz-mistake-ron_triplet_as_concealed = 把 { $groups } 算成暗刻，就会得到 { $given }；它是荣和完成的，所以算明刻。
quiz-mistake-terminals_not_doubled = 把 { $groups } 当成中张牌，就会得到 { $given }；幺九牌的符要加倍。
quiz-mistake-open_kan_as_triplet = 把 { $groups } 算成刻子，就会得到 { $given }；杠子的符是刻子的四倍。
quiz-mistake-open_kan_as_closed = 把 { $groups } 算成暗杠，就会得到 { $given }；明杠与加杠只有一半的符。
quiz-mistake-closed_kan_as_triplet = 把 { $groups } 算成暗刻，就会得到 { $given }；暗杠的符是暗刻的四倍。
quiz-mistake-closed_kan_as_open = 把 { $groups } 算成明杠，就会得到 { $given }；暗杠的符是明杠的两倍。
quiz-mistake-value_pair_forgotten = 漏算雀头 { $groups }，就会得到 { $given }；三元牌、自风与场风的雀头都有符。
quiz-mistake-guest_wind_counted = 给雀头 { $groups } 加 2 符，就会得到 { $given }；它既非自风也非场风，没有符。
quiz-mistake-double_wind_miscounted = 把连风雀头 { $groups } 算成 { $other } 符，就会得到 { $given }；本规则下是 { $fu } 符。
quiz-mistake-rounded_down = 把零头舍去，就会得到 { $given }；符数一律向上进位，32 符也算 40 符。
quiz-mistake-other_reading = 把手牌拆成 { $groups }（{ $wait }），就会得到 { $given }；但要采用价值较高的拆法。

## Mistakes in counting han and points

quiz-mistake-dora_forgotten = 漏算宝牌（{ $dora }），就会得到 { $given }。
quiz-mistake-indicator_as_dora = 把指示牌当成宝牌，就会得到 { $given }；宝牌是它的下一张（{ $dora }）。
quiz-mistake-red_fives_forgotten = 漏算赤宝牌，就会得到 { $given }；每张都是一番。
quiz-mistake-ura_dora_forgotten = 漏算里宝牌，就会得到 { $given }；立直和牌时要算里宝牌。
quiz-mistake-riichi_forgotten = 漏看立直，就会得到 { $given }；立直是役，本身就有番。
quiz-mistake-kita_forgotten = 漏算拔北，就会得到 { $given }；每张都是一番。
quiz-mistake-open_value_not_lowered = 把{ $yaku }按门前的番数算，就会得到 { $given }；副露后要减一番。
quiz-mistake-closed_tsumo_missed = 漏算门前清自摸和的一番，就会得到 { $given }。
quiz-mistake-pinfu_missed = 漏算平和的一番，就会得到 { $given }：门前清、全是顺子、两面听，且雀头不是役牌。
quiz-mistake-value_triplet_missed = 漏算{ $yaku }的一番，就会得到 { $given }。
quiz-mistake-pattern_missed = 漏算{ $yaku }，就会得到 { $given }。
quiz-mistake-paid_as_dealer = { $given } 是庄家的点数；只有东家才是庄家。
quiz-mistake-paid_as_non_dealer = { $given } 是闲家的点数；东家是庄家，点数为 1.5 倍。
quiz-mistake-kiriage_mistaken = { $given } 是{ $kiriage ->
    [true] 没有切上满贯时的点数；本规则会切上为满贯。
   *[false] 切上满贯的点数；本规则不切上。
}
quiz-mistake-honba_forgotten = 漏算本场，就会得到 { $given }；每一本场共加 { $honba } 点。
quiz-mistake-honba_not_shared = 每家都加上每本场 { $honba } 点，就会得到 { $given }；自摸时是大家分摊。

## Waits and discards

quiz-waits-missed = 你漏了 { $tiles }。
quiz-waits-false = { $tiles } 不能和牌。
quiz-wait-line = 和 { $tile }：{ $groups }
quiz-discard-backward = 切 { $tile } 会退向听。
quiz-discard-narrower = 切 { $tile } 只有 { $live } 张进张，最多可有 { $best } 张；少了 { $lost }。

## What a list of fu leaves unsaid

quiz-note-readings = 这手牌有不止一种拆法，以点数最高的为准。

## Steps

quiz-step-right = { $subject }：{ $answer }
quiz-step-wrong = { $subject }：{ $answer }（你答 { $given }）
quiz-step-run = 顺子 { $group }
quiz-step-pair = 非役牌的雀头 { $group }
quiz-step-pinfu-tsumo = 平和自摸
quiz-step-open-ron = 副露荣和
quiz-step-seven-pairs-wait = 七对子的听牌
quiz-step-seven-pairs-win = 七对子的和牌方式
quiz-step-yaku = 役的番数
quiz-step-dora = 宝牌
quiz-step-han = 番数
quiz-step-fu = 符数
quiz-step-wait_count = 听牌种类
quiz-step-shanten = 切出最好的一张后
quiz-step-base = 除了七对子，每手牌都从底符 20 符算起。
quiz-rule-group = 顺子 0 符。刻子 2 符：暗刻 ×2，幺九牌 ×2，杠子 ×4。三元牌、自风或场风的雀头 2 符。
quiz-rule-wait = 边张（12 听 3）、坎张（13 听 2）、单骑各 2 符，七对子除外。
quiz-rule-win = 门清荣和 10 符；自摸 2 符，平和除外。七对子两者都不加。

## When no mistake fits

quiz-unexplained = 没有哪一个常见错误会算出这个答案，请对照以下的算法。
