## The wrong moment

illegal-hand-over = That hand is already over.
illegal-not-your-turn = It is not your turn.
illegal-nothing-to-claim = There is no such tile for you to claim or pass right now.
illegal-already-answered = You have already answered on that tile.
illegal-discard-first = After a chi or a pon you must discard before anything else.
illegal-dead-hand = Your hand is dead after a foul: until this hand ends you can only draw and discard.

## Discards

illegal-not-held = You do not hold { $tiles }.
illegal-not-drawn = { $tile } is not the tile that you drew.
illegal-only-drawn = Your only { $tile } is the one that you just drew.
illegal-in-riichi = You are in riichi, so your hand is locked: you can only discard the tile you draw, win, or make a closed kan that keeps your waits.
illegal-swap-call = You cannot discard { $tile } straight after that call: it would only swap one tile of the meld for another (kuikae).

## Riichi

illegal-riichi-open = Riichi needs a closed hand, and you have called a tile.
illegal-riichi-not-tenpai = You cannot declare riichi: no discard leaves you one tile from winning (tenpai).
illegal-riichi-discard = Discarding { $tile } would not leave you tenpai. For riichi, choose from: { $tiles }.
illegal-riichi-points = Riichi costs { $points } points, and you have fewer.
illegal-riichi-tiles = It is too late for riichi: the wall must have at least { $count } left to draw.

## Calls

illegal-chi-seat = You can chi only from the player on your left, who plays just before you.
illegal-not-a-meld = { $tiles } do not make that meld. A chi is three in a row of one suit, a pon three alike, and a kan four alike.
illegal-last-discard = The last discard of a hand can be won on, but not called.
illegal-only-ron = That tile can only be won on: it belongs to a kan or a kita, or the hand is about to be aborted.
illegal-no-discard-left = After that call, every tile left would be a banned swap (kuikae), so you would have nothing to discard.

## Kans

illegal-kan-last-draw = You cannot kan on the last draw of the wall.
illegal-fifth-kan = Four kans have been made, and there can be no fifth.
illegal-no-pon = You have no pon of { $tile } to add it to.
illegal-riichi-kan-drawn = In riichi, a kan must use the tile that you just drew.
illegal-riichi-kan-waits = That kan would change your waits, which riichi forbids.
illegal-riichi-kan-shape = Those tiles can also be read as part of a run, and these rules forbid a kan that changes your hand's shape in riichi.

## Wins

illegal-not-complete = That tile does not complete your hand.
illegal-no-yaku = Your hand would be complete, but it has no yaku, and a win needs one. Dora do not count.
illegal-min-han = These rules need { $han } han to win, not counting dora or yaku of luck such as ippatsu, and your hand has fewer.
illegal-furiten-discard = You are furiten: you discarded { $tiles }, which you are waiting on, so you can win only by tsumo.
illegal-furiten-temporary = You are furiten: you let { $tiles } pass, so you cannot ron until after your next discard.
illegal-furiten-riichi = You are furiten: you let { $tiles } pass after riichi, so for the rest of this hand you can win only by tsumo.
illegal-rob-closed-kan = A closed kan cannot be robbed, except by thirteen orphans where the rules allow it.

## Nine terminals

illegal-abort-off = These rules have no redeal for nine terminals and honors.
illegal-nine-terminals-late = Nine terminals can be declared only on your first draw, before any call, kan or kita.
illegal-nine-terminals-few = That needs nine different terminals and honors, and you hold { $count }.

## Typed moves

typed-unknown = I cannot read “{ $text }” as a move. Type a tile to discard it, such as 3m, or one of: riichi 3m, chi 45m, pon, kan, ron, tsumo, pass.
typed-which = There is more than one way to do that. Type one of: { $choices }.
typed-one-tile = Name one tile for that move, such as 3m.
typed-no-chi = You have no two tiles that make a run with { $tile }.
typed-no-kan = You have no four tiles alike, and no tile to add to a pon.
typed-no-draw = You have no drawn tile to discard.
typed-one-move = “{ $text }” names more than one move. Type one at a time.

## Three players

illegal-no-chi = There is no chi in three-player mahjong.
illegal-kita-off = These rules do not extract Norths. Kita belongs to three-player rules such as tenhou3.
illegal-kita-last-draw = You cannot extract a North on the last draw of the wall.
illegal-riichi-kita = In riichi, you can extract only a North that you just drew.
typed-only-north = Only a North can be extracted.
