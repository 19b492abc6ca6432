## A yaku that was named, but is not there

missing = Not { $yaku }: { $why }.
missing-on = Not { $yaku } by ron on { $tiles }: { $why }.
missing-yakuhai = yakuhai
missing-shape = the tiles do not meet its condition ({ $about })
missing-replaced = { $other } counts in its place
missing-yakuman = a yakuman takes no ordinary yaku
missing-other-reading = it needs another grouping of the tiles, and the one that pays most counts
missing-open = it needs a closed hand, and { $row } was called
missing-not-played = these rules do not play it
missing-open-tanyao = under these rules it needs a closed hand
missing-by-ron = the hand was won by ron
missing-not-simples =
    { $count ->
        [one] { $tiles } is a terminal or an honor
       *[other] { $tiles } are terminals or honors
    }
missing-foreign = { $row } cannot be part of it
missing-seven-pairs = the hand is seven pairs
missing-triplets = every set must be a run, unlike { $groups }
missing-runs = every set must be a triplet, unlike { $groups }
missing-wait =
    { $other ->
        [edge] { $tiles } is an edge wait
        [closed] { $tiles } is a closed wait
       *[pair] { $tiles } is a pair wait
    }
missing-value-pair = the pair, { $groups }, is a value tile and earns fu
missing-inside-chanta = there is no 1, 9 or honor in { $groups }
missing-inside-junchan = there is no 1 or 9 in { $groups }
missing-ron-triplet = ron completed { $groups }, so it counts as open
missing-called = calling { $groups } left too few concealed
missing-concealed-triplets =
    { $count ->
        [0] the hand has no concealed triplet
        [one] the hand has one concealed triplet
       *[other] the hand has only { $count } concealed triplets
    }
missing-kans =
    { $count ->
        [0] the hand has no kan
        [one] the hand has one kan
       *[other] the hand has only { $count } kans
    }
missing-lacks = it would need the set { $groups }
missing-other-wind = the triplet is of { $tiles }, but the seat is { $seat } and the round { $round }
missing-only-a-pair = { $groups } is a pair, and it takes a triplet
missing-no-value-triplet = there is no triplet of a dragon or of the seat or round wind that gives it

## What would have given a hand a yaku

missing-with = It would have won
missing-with-riichi = after declaring riichi
missing-with-tsumo = by drawing { $tile } yourself: { $yaku }
missing-with-tile = on { $tile } instead: { $yaku }
missing-with-seat = in the { $seat } seat: { $yaku }
missing-with-round = in the { $round } round: { $yaku }
missing-with-no-calls = without calling: { $yaku }
missing-with-last-tile = on the very last tile: { $yaku }

## A yaku that was named, and is there

holds = Yes, { $yaku }: { $groups }. { $about }
holds-pinfu = Yes, pinfu: { $groups } are all runs, the pair { $pair } earns no fu, and { $tile } completed { $run } on a two-sided wait.
holds-menzen_tsumo = Yes, { $yaku }: the hand is closed, and { $tile } was drawn.
