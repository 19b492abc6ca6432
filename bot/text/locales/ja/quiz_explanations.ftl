## Mistakes in counting fu

quiz-or-else = または、{ $mistake }
quiz-undecided = ここまでの解答は、このどれにも当てはまります。
quiz-undecided-yet = ここまでの解答はこのどれにも当てはまるので、次からの問題で見分けます。
quiz-mistakes-together = 次の項目を同時に間違えると{ $given }になります：{ $skills }
quiz-mistake-open_triplet_forgotten = { $groups }を数え忘れると{ $given }になります。刻子には必ず符がつきます。
quiz-mistake-open_kan_forgotten = { $groups }を数え忘れると{ $given }になります。槓子には必ず符がつきます。
quiz-mistake-closed_ron_forgotten = 門前ロンの10符を忘れると{ $given }になります。
quiz-mistake-closed_bonus_on_open_hand = ロンの10符を足すと{ $given }になりますが、この10符は門前のときだけです。
quiz-mistake-closed_bonus_on_tsumo = 門前の10符を足すと{ $given }になりますが、この10符はロンのときだけです。
quiz-mistake-tsumo_forgotten = ツモの2符を忘れると{ $given }になります。
quiz-mistake-pinfu_tsumo_counted = ツモの2符を足すと{ $given }になりますが、平和ツモは20符のままです。
quiz-mistake-open_pinfu_left_at_20 = 副底の20符のままだと{ $given }になりますが、鳴いてほかに符がない手は30符とします。
quiz-mistake-seven_pairs_rounded = 七対子の符を切り上げると{ $given }になりますが、七対子は常に25符です。
quiz-mistake-seven_pairs_added_to = 和了り方や待ちの符を足すと{ $given }になりますが、七対子は何も足さず25符です。
quiz-mistake-two_sided_wait_counted = { $groups }の待ちに2符をつけると{ $given }になりますが、両面待ちは0符です。
quiz-mistake-two_pairs_wait_counted = シャンポン待ちに2符をつけると{ $given }になりますが、符がつくのは刻子だけで、待ちは0符です。
quiz-mistake-edge_wait_forgotten = { $groups }の辺張待ちの2符を忘れると{ $given }になります。
quiz-mistake-closed_wait_forgotten = { $groups }の嵌張待ちの2符を忘れると{ $given }になります。
quiz-mistake-pair_wait_forgotten = { $groups }の単騎待ちの2符を忘れると{ $given }になります。
quiz-mistake-open_triplet_as_concealed = { $groups }を暗刻として数えると{ $given }になりますが、ポンした刻子の符はその半分です。
quiz-mistake-concealed_triplet_as_open = { $groups }を明刻として数えると{ $given }になりますが、暗刻の符はその2倍です。
quiz-mistake-ron_triplet_as_concealed = { $groups }を暗刻として数えると{ $given }になりますが、ロンで完成した刻子は明刻です。
quiz-mistake-terminals_not_doubled = { $groups }を中張牌として数えると{ $given }になりますが、么九牌の符は2倍です。
quiz-mistake-open_kan_as_triplet = { $groups }を刻子として数えると{ $given }になりますが、槓子の符はその4倍です。
quiz-mistake-open_kan_as_closed = { $groups }を暗槓として数えると{ $given }になりますが、明槓・加槓の符はその半分です。
quiz-mistake-closed_kan_as_triplet = { $groups }を暗刻として数えると{ $given }になりますが、暗槓の符はその4倍です。
quiz-mistake-closed_kan_as_open = { $groups }を明槓として数えると{ $given }になりますが、暗槓の符はその2倍です。
quiz-mistake-value_pair_forgotten = 雀頭の{ $groups }を数え忘れると{ $given }になります。三元牌・自風・場風の雀頭には符がつきます。
quiz-mistake-guest_wind_counted = 雀頭の{ $groups }に2符をつけると{ $given }になりますが、自風でも場風でもないので0符です。
quiz-mistake-double_wind_miscounted = 連風牌の雀頭{ $groups }を{ $other }符と数えると{ $given }になりますが、このルールでは{ $fu }符です。
quiz-mistake-rounded_down = 端数を切り捨てると{ $given }になりますが、符は常に切り上げます（32符でも40符）。
quiz-mistake-other_reading = { $groups }（{ $wait }）と解釈すると{ $given }になりますが、高くなるほうの解釈を採ります。

## Mistakes in counting han and points

quiz-mistake-dora_forgotten = ドラ（{ $dora }）を数え忘れると{ $given }になります。
quiz-mistake-indicator_as_dora = 表示牌をドラと取り違えると{ $given }になりますが、ドラはその次の牌（{ $dora }）です。
quiz-mistake-red_fives_forgotten = 赤ドラを数え忘れると{ $given }になります。1枚につき1翻です。
quiz-mistake-ura_dora_forgotten = 裏ドラを数え忘れると{ $given }になります。リーチして和了ると裏ドラも数えます。
quiz-mistake-riichi_forgotten = リーチを見落とすと{ $given }になります。リーチも役なので翻がつきます。
quiz-mistake-kita_forgotten = 抜きドラを数え忘れると{ $given }になります。1枚につき1翻です。
quiz-mistake-open_value_not_lowered = { $yaku }を門前の翻数で数えると{ $given }になりますが、鳴くと1翻下がります。
quiz-mistake-closed_tsumo_missed = 門前清自摸和の1翻を見落とすと{ $given }になります。
quiz-mistake-pinfu_missed = 平和（門前・すべて順子・両面待ち・役牌でない雀頭）の1翻を見落とすと{ $given }になります。
quiz-mistake-value_triplet_missed = 役牌（{ $yaku }）の1翻を見落とすと{ $given }になります。
quiz-mistake-pattern_missed = { $yaku }を見落とすと{ $given }になります。
quiz-mistake-paid_as_dealer = { $given }は親の点数です。親は東家だけです。
quiz-mistake-paid_as_non_dealer = { $given }は子の点数です。東家は親なので1.5倍になります。
quiz-mistake-kiriage_mistaken = { $given }は{ $kiriage ->
    [true] 切り上げ満貫なしの点数です。このルールでは満貫に切り上げます。
   *[false] 切り上げ満貫の点数です。このルールでは切り上げません。
}
quiz-mistake-honba_forgotten = 本場を忘れると{ $given }になります。1本場につき合計 { $honba } 点が加わります。
quiz-mistake-honba_not_shared = 全員に1本場 { $honba } 点ずつ足すと{ $given }になりますが、ツモでは全員で分担します。

## Waits and discards

quiz-waits-missed = { $tiles }を見落としています。
quiz-waits-false = { $tiles }では和了れません。
quiz-wait-line = { $tile }：{ $groups }
quiz-discard-backward = { $tile }を切ると向聴数が戻ります。
quiz-discard-narrower = { $tile }を切ると受け入れは{ $live }枚（最善は{ $best }枚）で、{ $lost }を失います。

## What a list of fu leaves unsaid

quiz-note-readings = この手には複数の解釈があり、点数が最も高くなるものを採ります。

## Steps

quiz-step-right = { $subject }：{ $answer }
quiz-step-wrong = { $subject }：{ $answer }（あなたの解答は{ $given }）
quiz-step-run = 順子 { $group }
quiz-step-pair = 役牌でない雀頭 { $group }
quiz-step-pinfu-tsumo = 平和のツモ
quiz-step-open-ron = 鳴いてのロン
quiz-step-seven-pairs-wait = 七対子の待ち
quiz-step-seven-pairs-win = 七対子の和了り方
quiz-step-yaku = 役の翻数
quiz-step-dora = ドラ
quiz-step-han = 翻数
quiz-step-fu = 符
quiz-step-wait_count = 待ちの種類
quiz-step-shanten = 最善の打牌のあと
quiz-step-base = 七対子以外は、副底の20符から数え始めます。
quiz-rule-group = 順子は0符。刻子は2符で、暗刻なら2倍、么九牌なら2倍、槓子なら4倍。三元牌・自風・場風の雀頭は2符。
quiz-rule-wait = 辺張（12で3待ち）・嵌張（13で2待ち）・単騎は2符（七対子を除く）。
quiz-rule-win = 門前ロンは10符、ツモは2符（平和を除く）。七対子にはどちらも付きません。

## When no mistake fits

quiz-unexplained = よくある間違い一つでは説明できない解答です。以下の計算と見比べてください。
