## Why the computer would make a move

advice-win = Take the win.
advice-nine_terminals = This hand has little hope, and a redeal costs nothing.
advice-forced = There is no other move.
advice-efficiency =
    { $shanten ->
        [one] It leaves you 1 tile from tenpai. Unseen tiles that bring you closer: { $count }.
       *[other] It leaves you { $shanten } tiles from tenpai. Unseen tiles that bring you closer: { $count }.
    }
advice-tenpai = It leaves you tenpai. Unseen winning tiles: { $count }.
advice-value = The hand should be worth about { $points }.
advice-toward_yaku = It heads for a yaku: { $yaku }.
advice-riichi = With riichi the hand is worth about { $points }. Unseen winning tiles: { $count }.
advice-damaten = You already have a yaku, worth about { $points }: riichi would add too little.
advice-no_riichi = This wait is not worth locking your hand with riichi. Unseen winning tiles: { $count }.
advice-push = Your hand is worth a risk of about { $percent }% of dealing in to { $name }.
advice-fold = { $name } is a threat, and your hand is not worth the risk: play safe.
advice-genbutsu = { $name } cannot ron on { $tile }, having discarded or passed it (genbutsu).
advice-suji = Furiten rules out a two-sided wait on { $tile } for { $name } (suji).
advice-wall = The tiles that { $name } would need for a two-sided wait on { $tile } are in sight (a wall).
advice-seen_honor =
    { $count ->
        [4] With all four { $tile } tiles in sight, only thirteen orphans can wait on it.
        [3] With three { $tile } tiles in sight, only a pair wait (tanki) or thirteen orphans can win on it.
       *[other] With { $count } of the { $tile } tiles in sight, few hands could be waiting on it.
    }
advice-risk = { $tile } has about a { $percent }% chance of dealing in.
advice-call =
    { $shanten ->
        [0] The call makes you tenpai.
        [one] The call brings you to 1 tile from tenpai.
       *[other] The call brings you to { $shanten } tiles from tenpai.
    }
advice-call_for_tenpai = The wall is nearly gone, and being tenpai at the draw pays even without a yaku.
advice-kan = The kan costs your hand nothing, and brings an extra draw.
advice-no_kan = A kan would break up a yaku, and your hand would pay less.
advice-kita = An extracted North is one more han, and brings an extra draw.
advice-pass_no_yaku = Calling would leave you with no yaku in reach.
advice-pass_no_gain = Calling would not bring you much closer to a win.
advice-pass_stay_closed = Your hand is worth more closed.
advice-pass_danger = { $name } is a threat, and a call would leave you fewer safe tiles.
advice-protect_place = This may be the last hand, and you have place { $count } to keep.
advice-chase_place = This may be the last hand, and you are { $points } behind the next place.

## Hints

advice-opinion = This is a heuristic's opinion, from what you could see. It can be wrong.
hint-button = Hint
hint-title = Hint: { $move }
hint-not-solo = Hints are only for games in which all the others are computers.
hint-too-late = That move has already been made. Ask for a hint on your latest turn.
