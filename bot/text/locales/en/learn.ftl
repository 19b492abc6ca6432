learn-command = Learn riichi mahjong from the first tile, in short lessons that you play
learn-command-lesson = Start this lesson instead of going on from where you were
learn-menu = Go to a lesson
learn-next = Next
learn-next-lesson = Next lesson: { $title }
learn-missed = ❌ Not “{ $answer }”. { $hint }
learn-course-done = 🎉 That is enough to play. A game is several hands; everyone starts with 25,000 points, and whoever ends with most wins. `/yaku` explains any word that you meet.
learn-play = Play against easy computers
learn-seat-you = You
learn-seat-left = Left
learn-seat-right = Right
learn-seat-across = Across

## The tiles

lesson-tiles = The tiles
learn-suits =
    Four people play, with four copies of each tile. Most tiles are numbered 1 to 9, in three **suits**: characters (m), circles (p) and bamboo (s).
    You hold 13 tiles. On your turn you draw one more, then **discard** one by tapping its button. Your hand is below the line.
learn-suits-task = Discard the 1 of bamboo.
learn-suits-hint = Bamboo is the third row. Its 1 is drawn as a bird, and written 1s.
learn-winds =
    The others take their turns, and you draw again.
    Tiles without a number are **honors**. Four of them are the **winds**: East, South, West and North.
learn-winds-task = You hold one wind. Discard it.
learn-winds-hint = Look for East, South, West or North.
learn-dragons = The other three honors are the **dragons**: White, which is blank, Green and Red.
learn-dragons-task = Discard either of your dragons.
learn-dragons-hint = Yours are at the end of your hand: White and Red.
learn-dragons-done = That is every tile: three suits of nine, four winds and three dragons. Every turn is the same: draw one, discard one.

## A complete hand

lesson-hand = A complete hand
learn-groups =
    A complete hand is **four groups and a pair**, 14 tiles in all. A group is a **run** of three numbers in one suit, such as 2m 3m 4m, or a **triplet**, such as 8m 8m 8m. Honors make no runs.
    You have three groups, a pair, and the start of a run.
learn-groups-task = Discard the tile that belongs to nothing.
learn-groups-hint = That one is part of a group, a pair or a run in the making. Which stands alone?
learn-tsumo = You drew 6s, and 4s 5s 6s is your fourth group. Winning on a tile that you draw is **tsumo**. The other three all pay you.
learn-tsumo-task = Tap Tsumo.
learn-tsumo-hint = Your hand is complete, so do not discard. Tsumo is below the tiles.
learn-tsumo-done = Four groups and a pair: you win. Later lessons explain the points.
learn-ron =
    This is the table, with a new hand for you at the bottom. Each player's discards lie in front of them.
    The player across has just discarded 5s, which would complete your 3s 4s. Winning on a discard is **ron**. Whoever discarded it pays alone.
learn-ron-task = Tap Ron.
learn-ron-hint = That would let your winning tile go by.
learn-ron-done = You can win in two ways: tsumo on your own draw, or ron on anyone's discard. The bot offers the button whenever you may.

## Waits

lesson-waits = Waits
learn-two_sided = A hand that needs just one more tile is **tenpai**. The tiles that would complete it are its **waits**.
learn-two_sided-task = Tap a tile that would complete this hand.
learn-two_sided-hint = Only 4s 5s is unfinished. What makes it three in a row?
learn-two_sided-done = Either 3s or 6s would do. This is a **two-sided wait**: two kinds, so up to eight tiles win.
learn-one_sided = Now the unfinished run has a gap in it.
learn-one_sided-task = Which tile completes this hand?
learn-one_sided-hint = A run has no gaps. What goes between 4s and 6s?
learn-one_sided-done = Only 5s: at most four tiles, so it wins less often. 1s 2s is as narrow. It waits only on 3s, since 9s 1s 2s is not a run.
learn-wider = You were waiting on 5s, and have drawn 7s. You can keep 4s 6s, or 6s 7s.
learn-wider-task = Discard so that you have a two-sided wait.
learn-wider-hint = Keep your groups and your pair, and the two bamboo tiles that are neighbours.
learn-wider_win = 6s 7s waits on 5s and 8s, and the player on your right discards 8s. Your old wait would have missed it.
learn-wider_win-task = Take the win.
learn-wider_win-hint = A win on a discard is ron.
learn-wider_win-done = Early in a hand, discard lone honors, 1s and 9s first, and keep neighbours such as 6s 7s. They grow into runs and good waits.

## Calls

lesson-calls = Calling pon and chi
learn-pon =
    You may **call** a tile as it is discarded, to finish a group. **Pon** makes a triplet, with anyone's discard.
    You hold two Red dragons, and the player on your right discards a third.
learn-pon-task = Call pon.
learn-pon-hint = You may always pass, but this triplet is worth having.
learn-after_pon = The triplet is laid face up beside you, and still counts as one of your four groups. The call took the place of your draw, so now you discard.
learn-after_pon-task = Discard East, which fits nothing.
learn-after_pon-hint = East is the lone wind near the end of your hand.
learn-chi =
    { "**" }Chi** makes a run, but only with a discard of the player on your **left**, who plays just before you.
    They discard 4m, and you hold 2m 3m.
learn-chi-task = Call chi.
learn-chi-hint = With 4m, your 2m 3m is a run.
learn-after_chi = Two groups are on the table. In your hand are a third, a pair, the start of a run, and one tile too many.
learn-after_chi-task = Discard so that you are tenpai.
learn-after_chi-hint = Keep 9m 9m, 4p 5p 6p and 7s 8s.
learn-open_win = You wait on 6s and 9s, and the player on your right discards 9s. Ron works on anyone's discard, whichever group it finishes.
learn-open_win-task = Take the win.
learn-open_win-hint = 9s completes your hand. Tap Ron.
learn-open_win-done =
    Calls are quick, but they make your hand **open**, and the next lesson shows what that costs.
    Four alike can be declared a **kan**. It counts as one group, and you draw an extra tile. You can do without it for now.

## Yaku

lesson-yaku = A win needs a yaku
learn-rash_pon =
    A complete hand is not enough. It must also have a **yaku**: one of the patterns that score. Your dragon triplet was one.
    Here is the mistake that every beginner makes once. The player on your right discards 9m, and you hold two.
learn-rash_pon-task = Call pon, and see what happens.
learn-rash_pon-hint = Passing is indeed better. Just this once, try the mistake.
learn-no_yaku = It looks good: three groups, the pair 2s 2s, and 7s 8s.
learn-no_yaku-task = Discard so that you are tenpai.
learn-no_yaku-hint = East is the only tile that you do not need.
learn-no_yaku-done = You are tenpai, yet when 6s or 9s comes there will be **no button to win**. This hand has no yaku, and being open, it cannot easily get one.
learn-pass = Back to the same moment. A hand with no calls is **closed**, and a closed hand can always get a yaku: by winning on its own draw, or by riichi, which is the next lesson.
learn-pass-task = What do you do with this 9m?
learn-pass-hint = That is the call that left you without a yaku.
learn-pass-done = **Call only when you know what your yaku will be.** A triplet is a yaku by itself if it is of dragons, of your own seat's wind, or of the round's wind. Here you sit South in the East round.
learn-tanyao =
    The other easy yaku is **tanyao**: only tiles from 2 to 8, with no 1, 9 or honor. It counts in an open hand too.
    You can keep 1m 2m 3m, or 2m 3m 4m.
learn-tanyao-task = Discard so that you have tanyao.
learn-tanyao-hint = One tile in your hand is not between 2 and 8.
learn-tanyao-done = Now either wait wins. There are some forty yaku, but tanyao, those triplets and riichi will carry your first games. `/yaku` lists them all.

## Riichi

lesson-riichi = Riichi
learn-riichi = Discard East and this hand is tenpai, but with no yaku for a ron. A **closed** hand that is tenpai can declare **riichi**, which is itself a yaku. You stake 1,000 points, and the hand's winner takes them.
learn-riichi-task = Declare riichi, discarding East.
learn-riichi-hint = That only discards. The riichi button is below the tiles.
learn-locked = Everyone can see your riichi: its discard lies sideways. The price is that your hand is **locked**. You wait on 1p and 4p, and must discard any other tile that you draw. A real game does that for you.
learn-locked-task = Discard the 6m that you drew.
learn-locked-hint = In riichi, only the drawn tile can go.
learn-riichi_win = The player across discards 4p. Without riichi you would have had to let it go.
learn-riichi_win-task = Take the win.
learn-riichi_win-hint = Never pass a win in riichi: you could not ron again in this hand.
learn-riichi_win-done =
    You get your stake back. A riichi winner also turns over a hidden bonus, the **ura dora**, and here it matched your 7p.
    While you are learning, declare riichi whenever you can.

## Furiten

lesson-furiten = Furiten
learn-early_discard = One more rule can stop a win, and it is best met here first. A few turns into a hand, you draw 4s beside your 5s.
learn-early_discard-task = Discard so that you are tenpai.
learn-early_discard-hint = Keep 4s 5s. East stands alone.
learn-blocked =
    You wait on 3s and 6s. The player across has discarded 6s, and yet you got no Ron button!
    You are **furiten**: if **any** of your waits is among your own discards, you cannot ron on **any** tile.
learn-blocked-task = Which of your own discards is to blame?
learn-blocked-hint = Which of them would complete 4s 5s?
learn-still_waiting = You discarded 3s on your first turn. All is not lost: furiten forbids only ron. You can change your wait, or hope to draw the tile yourself.
learn-still_waiting-task = Stay tenpai.
learn-still_waiting-hint = The 9p that you drew fits nothing.
learn-furiten_tsumo = You draw 6s.
learn-furiten_tsumo-task = Can you win?
learn-furiten_tsumo-hint = You can: furiten never stops a tsumo.
learn-furiten_tsumo-done = Letting a winning discard go by also makes you furiten: until your next discard or, in riichi, for the rest of the hand. In a game, the bot warns you.

## Dora and points

lesson-dora = Dora and points
learn-indicator =
    A hand's value is counted in **han**. Each yaku gives some, and each bonus tile, or **dora**, adds one.
    One tile, the **indicator**, lies face up at the top of the table. The dora is the **next** tile in its suit.
learn-indicator-task = The indicator is 3p. Which is the dora?
learn-indicator-hint = Stay in the same suit, and count one up.
learn-indicator-done = Every 4p in a winning hand is one more han. But **dora are not a yaku**: a hand with nothing else cannot win.
learn-wrapping = For dora, though never for runs, the count goes round in a circle.
learn-wrapping-task = The indicator is 9s. Which is the dora?
learn-wrapping-hint = After 9 comes 1, in the same suit.
learn-wrapping-done = Winds go East, South, West, North, and round again; dragons go White, Green, Red. You need not remember: the bot marks dora with a star.
learn-keep_dora =
    The dora is 4p. One five of each suit is also **red**: it plays as any five, and adds a han.
    Your four circles hold one run, so one end must go.
learn-keep_dora-task = Stay tenpai, and keep the most han.
learn-keep_dora-hint = Either 4p or 7p leaves a run, and 4p is the dora.
learn-points = The player across discards 2s. You have tanyao, **pinfu** (a closed hand of runs, with a plain pair and a two-sided wait), a dora and a red five: 4 han.
learn-points-task = Take the win.
learn-points-hint = 2s completes 3s 4s. Tap Ron.
learn-points-done = Each han about doubles the points: 1,000, 2,000, 3,900, 7,700. Five han is a **mangan**, 8,000, and from there they rise in steps. **Fu**, small points for the hand's shape, adjust these. The dealer, who sits East, wins half as much again. The bot does the sums.

## Defence

lesson-defence = Defence
learn-their_discard =
    The player on your right has declared riichi, and your hand is far from tenpai. If they ron your discard, you alone pay. So give up on winning, and discard safely.
    Furiten helps you here: nobody can ron a tile that they have discarded.
learn-their_discard-task = Discard a tile that they cannot win on.
learn-their_discard-hint = They might be waiting on that. Find a tile that is both in their discards and in your hand.
learn-passed_tile = You hold no more of their discards. But any tile that **anyone** has discarded **since the riichi** is just as safe: they let it go by, so they cannot ron it now.
learn-passed_tile-task = Discard another safe tile.
learn-passed_tile-hint = Look at the latest discard of the player across.
learn-last_honor = Now nothing is certain. Honors are next best, since they make no runs: the more copies of one that you can see, the fewer anyone can hold to wait with.
learn-last_honor-task = Discard your safest tile.
learn-last_honor-hint = You hold two honors. Count how many of each have been discarded.
learn-last_honor-done =
    Three Whites were already out, so nobody could be holding one to pair. They were waiting on 5m and 8m, and you held both.
    If nobody wins, those who are not tenpai pay 3,000 at most, which is cheaper than most rons.

## The legend of the table

legend-button = Legend
legend-title = Reading the table
legend-alt = Each mark of the table, beside its number in the list
legend-layout = You sit at the bottom, and play passes to the right. Each player's discards lie in front of them, oldest nearest the centre.
legend-indicator = **Top line:** the round, and the dora indicator. The dora is the tile after it.
legend-dora = **Frame and star:** a dora, worth one han more.
legend-red = **All red, with a dot:** a red tile, also one han more.
legend-yellow = **Yellow:** the latest discard, or the tile that you may claim. An arrow points to whose it is.
legend-grey = **Grey:** discarded as soon as it was drawn.
legend-dark = **Dark:** a discard that someone called. It still counts for furiten. Dark backs are a dead hand.
legend-riichi = **A sideways discard, and a stick by the score:** riichi.
legend-meld = **In a corner:** a called group. Its sideways tile is on the side that it came from. Two backs mean a closed kan.
legend-planned = **Blue, with a number:** a discard that you have planned, in order. It is not yet played, and only you see it.
legend-dealer = **A wind on red:** the dealer. **A gold score:** whose turn it is.
legend-counters = **Top right:** tiles left to draw, honba (each adds to the next win), and riichi sticks for the winner.
legend-markers = **White square:** who dealt first. **Skewer:** yakitori, a player yet to win, if the rules fine that.
legend-text =
    - **3m, 3p, 3s:** the 3 of characters, circles and bamboo. White, Green and Red are the dragons.
    - **★:** a dora, worth one han more. It is the tile after the indicator.
    - **r5m:** a red tile, also one han more.
    - **+ 6s:** the tile just drawn, or won on.
    - **(2m 3m 4m):** a called group. Square brackets hold a closed kan.
    - **(riichi):** the discard that declared riichi.
    - **(called):** a discard that someone called. It still counts for furiten.
    - **Planned:** discards that you have chosen ahead. Only you see them.
    - **Arrows:** where each player sits. You are ⬇️, and play passes to ➡️.
    - **East:** the player with this wind is the dealer.
    - **Honba:** each adds to the next win. Riichi sticks go to the winner.
