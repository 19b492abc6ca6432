## Mistakes in counting fu

quiz-or-else = 也可能是：{ $mistake }
quiz-undecided = 你目前的答案與這幾種情況都相符。
quiz-undecided-yet = 你目前的答案與這幾種情況都相符，接下來的題目會幫你分辨。
quiz-mistakes-together = 這幾項同時算錯，就會得到 { $given }：{ $skills }。
quiz-mistake-open_triplet_forgotten = 漏算 { $groups }，就會得到 { $given }；每組刻子都有符。
quiz-mistake-open_kan_forgotten = 漏算 { $groups }，就會得到 { $given }；每組槓子都有符。
quiz-mistake-closed_ron_forgotten = 漏算門清榮和的 10 符，就會得到 { $given }。
quiz-mistake-closed_bonus_on_open_hand = 多算了榮和的 10 符，就會得到 { $given }；這 10 符只有門前清才有。
quiz-mistake-closed_bonus_on_tsumo = 多算了門前清的 10 符，就會得到 { $given }；這 10 符只有榮和才有。
quiz-mistake-tsumo_forgotten = 漏算自摸的 2 符，就會得到 { $given }。
quiz-mistake-pinfu_tsumo_counted = 加上自摸的 2 符，就會得到 { $given }；但平和自摸不加符，固定 20 符。
quiz-mistake-open_pinfu_left_at_20 = 只算底符 20 符，就會得到 { $given }；但副露後沒有其他符時要算 30 符。
quiz-mistake-seven_pairs_rounded = 把七對子的符進位，就會得到 { $given }；七對子固定 25 符。
quiz-mistake-seven_pairs_added_to = 再加上和牌方式與聽牌的符，就會得到 { $given }；七對子不加符，固定 25 符。
quiz-mistake-two_sided_wait_counted = 替 { $groups } 的聽牌加 2 符，就會得到 { $given }；這是兩面聽，沒有符。
quiz-mistake-two_pairs_wait_counted = 替雙碰聽加 2 符，就會得到 { $given }；刻子有符，但雙碰聽本身沒有。
quiz-mistake-edge_wait_forgotten = 漏算 { $groups } 邊張聽的 2 符，就會得到 { $given }。
quiz-mistake-closed_wait_forgotten = 漏算 { $groups } 嵌張聽的 2 符，就會得到 { $given }。
quiz-mistake-pair_wait_forgotten = 漏算 { $groups } 單騎聽的 2 符，就會得到 { $given }。
quiz-mistake-open_triplet_as_concealed = 把 { $groups } 算成暗刻，就會得到 { $given }；碰來的刻子只有一半的符。
quiz-mistake-concealed_triplet_as_open = 把 { $groups } 算成明刻，就會得到 { $given }；暗刻的符是明刻的兩倍。
quiz-mistake-ron_triplet_as_concealed = 把 { $groups } 算成暗刻，就會得到 { $given }；它是榮和完成的，所以算明刻。
quiz-mistake-terminals_not_doubled = 把 { $groups } 當成中張牌，就會得到 { $given }；么九牌的符要加倍。
quiz-mistake-open_kan_as_triplet = 把 { $groups } 算成刻子，就會得到 { $given }；槓子的符是刻子的四倍。
quiz-mistake-open_kan_as_closed = 把 { $groups } 算成暗槓，就會得到 { $given }；明槓與加槓只有一半的符。
quiz-mistake-closed_kan_as_triplet = 把 { $groups } 算成暗刻，就會得到 { $given }；暗槓的符是暗刻的四倍。
quiz-mistake-closed_kan_as_open = 把 { $groups } 算成明槓，就會得到 { $given }；暗槓的符是明槓的兩倍。
quiz-mistake-value_pair_forgotten = 漏算雀頭 { $groups }，就會得到 { $given }；三元牌、自風與場風的雀頭都有符。
quiz-mistake-guest_wind_counted = 替雀頭 { $groups } 加 2 符，就會得到 { $given }；它既非自風也非場風，沒有符。
quiz-mistake-double_wind_miscounted = 把連風雀頭 { $groups } 算成 { $other } 符，就會得到 { $given }；本規則下是 { $fu } 符。
quiz-mistake-rounded_down = 把零頭捨去，就會得到 { $given }；符數一律無條件進位，32 符也算 40 符。
quiz-mistake-other_reading = 把手牌拆成 { $groups }（{ $wait }），就會得到 { $given }；但要採用價值較高的拆法。

## Mistakes in counting han and points

quiz-mistake-dora_forgotten = 漏算寶牌（{ $dora }），就會得到 { $given }。
quiz-mistake-indicator_as_dora = 把指示牌當成寶牌，就會得到 { $given }；寶牌是它的下一張（{ $dora }）。
quiz-mistake-red_fives_forgotten = 漏算赤寶牌，就會得到 { $given }；每張都是一番。
quiz-mistake-ura_dora_forgotten = 漏算裏寶牌，就會得到 { $given }；立直和牌時要算裏寶牌。
quiz-mistake-riichi_forgotten = 漏看立直，就會得到 { $given }；立直是役，本身就有番。
quiz-mistake-kita_forgotten = 漏算拔北，就會得到 { $given }；每張都是一番。
quiz-mistake-open_value_not_lowered = 把{ $yaku }照門前的番數算，就會得到 { $given }；副露後要減一番。
quiz-mistake-closed_tsumo_missed = 漏算門前清自摸和的一番，就會得到 { $given }。
quiz-mistake-pinfu_missed = 漏算平和的一番，就會得到 { $given }：門前清、全是順子、兩面聽，且雀頭不是役牌。
quiz-mistake-value_triplet_missed = 漏算{ $yaku }的一番，就會得到 { $given }。
quiz-mistake-pattern_missed = 漏算{ $yaku }，就會得到 { $given }。
quiz-mistake-paid_as_dealer = { $given } 是莊家的點數；只有東家才是莊家。
quiz-mistake-paid_as_non_dealer = { $given } 是閒家的點數；東家是莊家，點數為 1.5 倍。
quiz-mistake-kiriage_mistaken = { $given } 是{ $kiriage ->
    [true] 沒有切上滿貫時的點數；本規則會切上為滿貫。
   *[false] 切上滿貫的點數；本規則不切上。
}
quiz-mistake-honba_forgotten = 漏算本場，就會得到 { $given }；每一本場共加 { $honba } 點。
quiz-mistake-honba_not_shared = 每家都加上每本場 { $honba } 點，就會得到 { $given }；自摸時是大家分攤。

## Waits and discards

quiz-waits-missed = 你漏了 { $tiles }。
quiz-waits-false = { $tiles } 不能和牌。
quiz-wait-line = 和 { $tile }：{ $groups }
quiz-discard-backward = 切 { $tile } 會退向聽。
quiz-discard-narrower = 切 { $tile } 只有 { $live } 張進張，最多可有 { $best } 張；少了 { $lost }。

## What a list of fu leaves unsaid

quiz-note-readings = 這手牌有不只一種拆法，以點數最高的為準。

## Steps

quiz-step-right = { $subject }：{ $answer }
quiz-step-wrong = { $subject }：{ $answer }（你答 { $given }）
quiz-step-run = 順子 { $group }
quiz-step-pair = 非役牌的雀頭 { $group }
quiz-step-pinfu-tsumo = 平和自摸
quiz-step-open-ron = 副露榮和
quiz-step-seven-pairs-wait = 七對子的聽牌
quiz-step-seven-pairs-win = 七對子的和牌方式
quiz-step-yaku = 役的番數
quiz-step-dora = 寶牌
quiz-step-han = 番數
quiz-step-fu = 符數
quiz-step-wait_count = 聽牌種類
quiz-step-shanten = 切出最好的一張後
quiz-step-base = 除了七對子，每手牌都從底符 20 符算起。
quiz-rule-group = 順子 0 符。刻子 2 符：暗刻 ×2，么九牌 ×2，槓子 ×4。三元牌、自風或場風的雀頭 2 符。
quiz-rule-wait = 邊張（12 聽 3）、嵌張（13 聽 2）、單騎各 2 符，七對子除外。
quiz-rule-win = 門清榮和 10 符；自摸 2 符，平和除外。七對子兩者都不加。

## When no mistake fits

quiz-unexplained = 沒有哪一個常見錯誤會算出這個答案，請對照以下的算法。
