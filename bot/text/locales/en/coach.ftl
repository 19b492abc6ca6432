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
coach-call-closed = Careful: { $calls } would rule out riichi and leave no likely yaku to win with.
coach-call-open = Careful: { $calls } would leave no likely yaku to win with.
coach-advanced =
    { $shanten ->
        [1] Drawing { $tile } helped: one more useful tile and you are ready.
       *[other] Drawing { $tile } helped: { $shanten } more useful tiles and you are ready.
    }
coach-setback =
    { $shanten ->
        [0] Discarding { $tile } set you back. Discards that made you ready: { $keeping }.
       *[other] Discarding { $tile } set you back a step. Spare tiles were: { $keeping }.
    }
coach-safe-explained = Safe against { $names }: { $tiles }. They cannot ron a tile they discarded or let pass.
coach-safe = Safe against { $names }: { $tiles }.
coach-safer = Nothing is sure against { $names }. Safer: { $tiles }.
coach-none-safe = Nothing is safe against { $names }. Middle numbers are riskiest.
