## Values

score-han = { $han } han
score-fu = { $fu } fu
score-han-fu = { $han } han { $fu } fu
score-points = { $points } points
score-limit-mangan = Mangan
score-limit-haneman = Haneman
score-limit-baiman = Baiman
score-limit-sanbaiman = Sanbaiman
score-limit-counted_yakuman = Counted yakuman
score-limit-yakuman =
    { $multiple ->
        [1] Yakuman
        [2] Double yakuman
        [3] Triple yakuman
       *[other] { $multiple }× yakuman
    }
score-item = { $name }: { $value }
score-dora = Dora
score-red = Red fives
score-ura = Ura dora
score-ron = Ron
score-tsumo = Tsumo

## Payments

score-pays-discarder = The discarder pays { $amount }
score-pays-dealer = The dealer pays { $amount }
score-pays-non_dealer = Each non-dealer pays { $amount }
score-with-honba = { $sum } ({ $points } + { $honba } for honba)
score-sticks = Riichi sticks add { $points }
score-total = The winner gets { $total } in all

## Fu

score-fu-base = Base for any win
score-fu-seven_pairs = Seven pairs, fixed
score-fu-thirteen_orphans = Thirteen orphans, fixed
score-fu-closed_ron = Closed hand won by ron
score-fu-tsumo = Tsumo
score-fu-open_pinfu = An open hand is at least 30
score-fu-open_triplet = { $group } open triplet of { $sort }
score-fu-concealed_triplet = { $group } concealed triplet of { $sort }
score-fu-ron_triplet = { $group } triplet of { $sort }, open because ron completed it
score-fu-open_kan = { $group } open kan of { $sort }
score-fu-closed_kan = { $group } closed kan of { $sort }
score-fu-dragon_pair = { $group } pair of dragons
score-fu-seat_wind_pair = { $group } pair of the seat wind
score-fu-round_wind_pair = { $group } pair of the round wind
score-fu-double_wind_pair = { $group } pair of the seat and round wind
score-fu-north_pair = { $group } pair of North, a value tile
score-fu-edge_wait = { $group } edge wait
score-fu-closed_wait = { $group } closed wait
score-fu-pair_wait = { $group } pair wait
score-simples = simples
score-terminals = terminals
score-honors = honors
score-fu-rounded = { $sum }, rounded up to { $fu } fu
score-fu-pinfu-tsumo = Pinfu takes no fu for tsumo, so it stays at 20
score-wait-two_sided = two-sided wait
score-wait-edge = edge wait
score-wait-closed = closed wait
score-wait-pair = pair wait
score-wait-two_pairs = two-pair wait

## The answer

score-title-yaku = Yaku
score-title-fu = Fu
score-title-fu-unneeded = Fu (they do not change the payment here)
score-title-waits = Tenpai, waiting on { $waits }
score-no-yaku = No yaku
score-wait-no_yaku = no yaku
score-wait-impossible = not possible
score-wait-too-low = below the minimum
score-wait-value = { $points } ({ $value })
score-wait-line = { $tiles }: ron { $ron }; tsumo { $tsumo }
score-wait-none-left = { $tiles }: none left, as all four are in sight
score-wait-extras = Honba and sticks add { $points }.
score-indicators = Indicator → dora: { $pairs }
score-ura-indicators = Ura indicator → ura dora: { $pairs }
score-other-reading = Another reading, { $groups } ({ $wait } in { $group }), would pay { $value }.
score-other-reading-no-win = Another reading, { $groups } ({ $wait } in { $group }), would lack the yaku to win.
score-other-rules = Under other rules: { $values }.
score-not-played = Not a yaku under these rules: { $names }.
score-set-aside = Left out, as it no longer fits: { $names }.
score-kept-private = Only you can see this, as it looks like your hand in a running game.
score-assumed = Assumed: { $items }.
score-seat =
    { $dealer ->
        [true] { $wind } seat (dealer)
       *[false] { $wind } seat (non-dealer)
    }
score-round = { $wind } round
score-rules = Rules: { $rules }
score-more = …and { $count } more
score-alt = Mahjong tiles: { $tiles }

## Commands and controls

score-command = Score a hand: its points, its yaku and every fu
score-command-hand = Like 23456m789p11s pon chun ron 1m dealer. Leave out to tap the tiles
score-command-rules = A preset to use instead of this server's rules
score-command-private = Show the answer only to you
score-menu = Score this hand
score-to-ron = Switch to ron
score-to-tsumo = Switch to tsumo
score-add-riichi = Add riichi
score-remove-riichi = Remove riichi
hand-command = Draw any tiles as a picture
hand-command-hand = For example: 123m406p 東東 (789s)
hand-command-rules = Also check that this preset's set has these tiles
hand-command-private = { score-command-private }
hand-too-many = That is { $count } tiles, and one picture holds { $most } at most. Split them up.
cli-score = Score the hand in TEXT. With - for TEXT, answer each line of standard input.
cli-score-json = Print each answer as one line of JSON.
cli-score-image = Also save a PNG picture of the hand.
cli-score-one-image = --image draws one hand, so it cannot be used with -.
cli-score-unwritable = Cannot write { $file }: { $cause }

## /points

points-command = Payments for han and fu, or the whole table
points-command-han = Han, dora included. Leave out for the whole table
points-command-fu = Fu, rounded or not
points-command-rules = { score-command-rules }
points-command-private = { score-command-private }
points-dealer = Dealer
points-non-dealer = Non-dealer
points-all = { $points } all
points-base = Base: { $working }
points-base-limit = { $limit } has a fixed base of { $base }
points-kiriage = Kiriage rounds this up to mangan
points-rounding = Each payment is rounded up to the next 100.
points-unread = Without tiles I read only han and fu, or a limit, with dealer, ron or tsumo, honba and sticks. Count dora and yaku into the han, as in: dealer 3 han 40 fu tsumo.
points-never-ron = No hand has this han and fu by ron.
points-never-tsumo = No hand has this han and fu by tsumo.
points-table = Points table: { $winner }
points-table-key =
    { $dealer ->
        [true] Ron, then what each player pays on a tsumo.
       *[false] Ron, then tsumo: at 500/1,000 each non-dealer pays 500 and the dealer 1,000.
    }

## /efficiency

points-made-up = { $working }, and half the absent player's share

## More about an answer

score-kita = Kita
score-edit = Edit
score-mend = Fix it by tapping
score-post = Post in the channel
score-kept-for-quiz = Only you can see this, as others have yet to answer this hand in a quiz.
score-no-yaku-complete = The hand is complete, but a win needs a yaku, and dora are not one.
score-nagashi = It is paid as a mangan tsumo, whatever the hand holds.
score-nagashi-draw = Under these rules it counts as a draw, so honba and sticks are not paid.
score-nagashi-off = These rules have no nagashi mangan: the hand ends as an ordinary draw.

## What was read

reading-win =
    { $tsumo ->
        [true] tsumo on { $tile }
       *[false] ron on { $tile }
    }
reading-how =
    { $tsumo ->
        [true] tsumo
       *[false] ron
    }
reading-tile = won on { $tile }
reading-waiting = no winning tile
reading-no-riichi = no riichi
reading-no-dora = no dora
reading-no-calls = no calls
reading-dora = dora { $tiles }
reading-ura = ura dora { $tiles }
reading-dora-count = { $count } dora
reading-ura-count = { $count } ura dora
reading-kita = { $count } kita
reading-honba = { $count } honba
reading-sticks =
    { $count ->
        [one] { $count } riichi stick
       *[other] { $count } riichi sticks
    }
reading-pao = pao
reading-without = without { $name }
reading-word = “{ $word }”
reading-not-understood = Not understood: { $words }
cli-score-readings =
    { $count ->
        [one] If this is what you meant, score it:
       *[other] Score the one of these that you meant:
    }

## The dealer, pao and honba

score-as-dealer = As dealer: { $value }
score-title-dealer = As dealer
score-in-all = total { $total }
score-pays-liable = The liable player pays { $amount }
score-pao-shared =
    { $tsumo ->
        [true] Pao covers only { $yaku }, so the liable player also pays their share of the rest.
       *[false] Pao for { $yaku }: if the liable player dealt in, they pay both.
    }
score-pao-unmet = No pao: these rules have it only for { $yaku }, with all its sets melded and the last one called.
score-pao-off = These rules have no pao.
points-command-honba = Honba on the table
points-command-sticks = Riichi sticks on the table
points-needs-han = Give the han too, or leave everything out for the whole table.
points-plus-honba = { $working }, plus { $honba } for honba
points-with-honba = The payments include honba.
points-out-of-range = The count for “{ $key }” must be from { $least } to { $most }.
