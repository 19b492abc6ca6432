coach-shanten =
    { $shanten ->
        [1] One useful tile will make your hand ready (1-shanten).
       *[other] Your hand needs { $shanten } useful tiles to be ready ({ $shanten }-shanten).
    }
coach-tenpai = Your hand is ready (tenpai): one more tile completes it.
coach-tenpai-next = The right discard leaves your hand ready (tenpai), one tile from complete.
coach-can-win = Your hand is complete and has a yaku, so you can win now.
coach-no-yaku = With { $tile } your hand is complete, but it lacks the yaku (a scoring pattern) that a win needs.
coach-mend-closed = Riichi is a yaku, and so is drawing the winning tile yourself.
coach-mend-open = After a call, aim for a triplet of dragons or of your own wind, or for one suit.
coach-call-closed = Careful: { $calls } would rule out riichi and leave no likely yaku. Without a yaku you cannot win.
coach-call-open = Careful: { $calls } would leave no likely yaku. Without a yaku you cannot win.
