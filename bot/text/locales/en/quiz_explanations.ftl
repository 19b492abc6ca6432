## Mistakes in counting fu

quiz-or-else = Or: { $mistake }
quiz-undecided = Your answers so far fit each of these.
quiz-undecided-yet = Your answers so far fit each of these, so the next hands will tell them apart.
quiz-mistakes-together = { $given } is what you get by going wrong on all of these at once: { $skills }.
quiz-mistake-open_triplet_forgotten = { $given } is what you get by leaving out { $groups }; every triplet earns fu.
quiz-mistake-open_kan_forgotten = { $given } is what you get by leaving out { $groups }; every kan earns fu.
quiz-mistake-closed_ron_forgotten = { $given } is what you get by leaving out the 10 fu for a closed hand won by ron.
quiz-mistake-closed_bonus_on_open_hand = { $given } is what you get by adding 10 fu for the ron; only a closed hand earns those.
quiz-mistake-closed_bonus_on_tsumo = { $given } is what you get by adding 10 fu for a closed hand; those come only with a ron.
quiz-mistake-tsumo_forgotten = { $given } is what you get by leaving out the 2 fu for tsumo.
quiz-mistake-pinfu_tsumo_counted = { $given } is what you get by adding 2 fu for tsumo; pinfu gives them up, and stays at 20.
quiz-mistake-open_pinfu_left_at_20 = { $given } is what you get by stopping at the base 20 fu; an open hand with no other fu is raised to 30.
quiz-mistake-seven_pairs_rounded = { $given } is what you get by rounding seven pairs up; it is always exactly 25 fu.
quiz-mistake-seven_pairs_added_to = { $given } is what you get by adding fu for the win and the wait; seven pairs takes none, and stays at 25.
quiz-mistake-two_sided_wait_counted = { $given } is what you get by adding 2 fu for the wait in { $groups }; it was two-sided, which earns none.
quiz-mistake-two_pairs_wait_counted = { $given } is what you get by adding 2 fu for waiting on two pairs; the triplet earns fu, but the wait does not.
quiz-mistake-edge_wait_forgotten = { $given } is what you get by leaving out the 2 fu for the edge wait in { $groups }.
quiz-mistake-closed_wait_forgotten = { $given } is what you get by leaving out the 2 fu for the closed wait in { $groups }.
quiz-mistake-pair_wait_forgotten = { $given } is what you get by leaving out the 2 fu for the pair wait on { $groups }.
quiz-mistake-open_triplet_as_concealed = { $given } is what you get by counting { $groups } as concealed; a called triplet earns half as much.
quiz-mistake-concealed_triplet_as_open = { $given } is what you get by counting { $groups } as open; a concealed triplet earns twice as much.
quiz-mistake-ron_triplet_as_concealed = { $given } is what you get by counting { $groups } as concealed; ron completed it, so it is open.
quiz-mistake-terminals_not_doubled = { $given } is what you get by counting { $groups } as simples; terminals and honors earn double.
quiz-mistake-open_kan_as_triplet = { $given } is what you get by counting { $groups } as a triplet; a kan earns four times as much.
quiz-mistake-open_kan_as_closed = { $given } is what you get by counting { $groups } as a closed kan; a called or added kan earns half as much.
quiz-mistake-closed_kan_as_triplet = { $given } is what you get by counting { $groups } as a concealed triplet; a kan earns four times as much.
quiz-mistake-closed_kan_as_open = { $given } is what you get by counting { $groups } as an open kan; a closed kan earns twice as much.
quiz-mistake-value_pair_forgotten = { $given } is what you get by leaving out the pair { $groups }; dragons, the seat wind and the round wind earn fu.
quiz-mistake-guest_wind_counted = { $given } is what you get by adding 2 fu for the pair { $groups }; it is neither the seat wind nor the round wind.
quiz-mistake-double_wind_miscounted = { $given } is what you get by counting the double wind pair { $groups } as { $other } fu; under these rules it is { $fu }.
quiz-mistake-rounded_down = { $given } is what you get by rounding down; fu always round up, even from 32 to 40.
quiz-mistake-other_reading = { $given } is what you get by reading the hand as { $groups } ({ $wait }); another reading is worth more, and that one counts.

## Mistakes in counting han and points

quiz-mistake-dora_forgotten = { $given } is what you get by leaving out the dora ({ $dora }).
quiz-mistake-indicator_as_dora = { $given } is what you get by taking the indicator for the dora; the dora is the tile after it ({ $dora }).
quiz-mistake-red_fives_forgotten = { $given } is what you get by leaving out red fives; each is a han.
quiz-mistake-ura_dora_forgotten = { $given } is what you get by leaving out the ura dora, which count after a riichi.
quiz-mistake-riichi_forgotten = { $given } is what you get by overlooking the riichi; it is a yaku, with han of its own.
quiz-mistake-kita_forgotten = { $given } is what you get by leaving out the extracted Norths; each is a han.
quiz-mistake-open_value_not_lowered = { $given } is what you get by giving { $yaku } its closed value; in an open hand it is a han less.
quiz-mistake-closed_tsumo_missed = { $given } is what you get by missing the han for a tsumo with a closed hand.
quiz-mistake-pinfu_missed = { $given } is what you get by missing the han for pinfu: closed, all runs, a two-sided wait and a pair without value.
quiz-mistake-value_triplet_missed = { $given } is what you get by missing the han for a value triplet: { $yaku }.
quiz-mistake-pattern_missed = { $given } is what you get by missing { $yaku }.
quiz-mistake-paid_as_dealer = { $given } is what the dealer would get; only the East seat is dealer.
quiz-mistake-paid_as_non_dealer = { $given } is what a non-dealer would get; the East seat is dealer, and gets half as much again.
quiz-mistake-kiriage_mistaken = { $given } is what { $kiriage ->
    [true] other rules pay; these round such a hand up to mangan.
   *[false] rules with rounded-up mangan pay; these do not round it up.
}
quiz-mistake-honba_forgotten = { $given } is what you get by leaving out the honba; each adds { $honba } in all.
quiz-mistake-honba_not_shared = { $given } is what you get by charging everyone { $honba } a honba; on a tsumo they share it.

## Waits and discards

quiz-waits-missed = You missed { $tiles }.
quiz-waits-false = { $tiles } would not complete the hand.
quiz-wait-line = With { $tile }: { $groups }
quiz-discard-backward = Discarding { $tile } takes the hand a step further from tenpai.
quiz-discard-narrower = Discarding { $tile } leaves { $live } useful tiles, against { $best }: it gives up { $lost }.

## What a list of fu leaves unsaid

quiz-note-readings = This hand can be read in more than one way. The reading that pays most counts.

## Steps

quiz-step-right = { $subject }: { $answer }
quiz-step-wrong = { $subject }: { $answer }, not { $given }
quiz-step-run = Run { $group }
quiz-step-pair = Pair without value { $group }
quiz-step-pinfu-tsumo = Tsumo with pinfu
quiz-step-open-ron = Ron with an open hand
quiz-step-seven-pairs-wait = The wait, in seven pairs
quiz-step-seven-pairs-win = The win, in seven pairs
quiz-step-yaku = Han from yaku
quiz-step-dora = Dora
quiz-step-han = Han
quiz-step-fu = Fu
quiz-step-wait_count = Different winning tiles
quiz-step-shanten = After the best discard
quiz-step-base = Every hand but seven pairs starts from 20 fu.
quiz-rule-group = A run is 0. A triplet is 2: ×2 if concealed, ×2 for 1s, 9s and honors, ×4 for a kan. A pair of dragons, or of the seat or round wind, is 2.
quiz-rule-wait = An edge wait (12 for 3), a closed wait (13 for 2) or a pair wait is 2, except in seven pairs.
quiz-rule-win = A closed hand won by ron is 10. Tsumo is 2, except with pinfu. Seven pairs takes neither.

## When no mistake fits

quiz-unexplained = No single common mistake gives that. Compare your count with this one.
