efficiency-command = What to discard: useful tiles, chances and expected points
efficiency-command-hand = 13 or 14 tiles with any melds, such as 34m2356p4678s (555z) 9m, or a shape such as 3445m
efficiency-command-turn = Which turn it is. Otherwise the sixth
efficiency-command-dora = The dora itself, not its indicator, such as 4m
efficiency-command-seen = Other tiles in sight, in discards and others' melds, such as 19m33p7z
efficiency-command-rules = { score-command-rules }
efficiency-command-private = { score-command-private }
efficiency-too-few = That is { $missing } short of a hand. Type 13 or 14 tiles, with any melds in brackets, as in (555z). A shape may leave out whole sets of three.
efficiency-shanten =
    { $shanten ->
        [0] Tenpai
       *[other] { $shanten }-shanten
    }
efficiency-confirm = Yes, that is the hand
efficiency-complete = Already complete: /score gives its value.
efficiency-useful =
    { $count ->
        [one] { $count } tile: { $tiles }
       *[other] { $count } tiles: { $tiles }
    }
efficiency-discard = Discard { $tile } → { $useful }
efficiency-draw = Useful draws → { $useful }
efficiency-wait-furiten = furiten
efficiency-step-back = Back to { $shanten }-shanten
efficiency-counted = Counts leave out the tiles in this hand, its melds and its indicators.
efficiency-bad-turn = The turn must be from 1 to { $last }.
efficiency-two-turns = That gives more than one turn: { $turns }.
efficiency-offer = Show useful tiles
efficiency-all = All discards
efficiency-move =
    { $riichi ->
        [true] Riichi, discarding { $tile }
       *[false] Discard { $tile }
    }
efficiency-close = About as good: { $tiles }
efficiency-waits = Waits → { $useful }
efficiency-good = Good wait { $chance }
efficiency-tenpai = Tenpai { $chance }
efficiency-win = Win { $chance }
efficiency-expected = { $points } points expected
efficiency-improving = Improves with { $tiles }
efficiency-turn =
    { $assumed ->
        [true] Turn { $turn } (assumed)
       *[false] Turn { $turn }
    }
efficiency-winds = { $round } round, { $seat } seat
efficiency-dora = Dora { $tiles }
efficiency-extra-dora = { $count } dora held
efficiency-no-dora = No dora
efficiency-seen = Other tiles seen: { $count }
efficiency-shape = A shape, { $missing } short of a hand, so no chances or points
efficiency-about-waits = A good wait has five or more tiles left. A draw improves a hand if it widens it or adds value, at the same shanten.
efficiency-about-chances = Chances are the computer's estimates, for a hand that never folds while others may win first.
efficiency-only-counts = Counts only, and only for you: this is like a hand that you hold in a game with other people.
