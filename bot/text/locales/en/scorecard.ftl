## /table, and taking seats

table-command = Keep the score at a table with real tiles, hand by hand
table-command-length = The length of the game (default: the server's)
table-keep = Keep score
table-seating = Take your seats
table-seating-hint = Tap the wind that you start as. East deals first.
table-free-seat = (free)
table-begin = Start
table-begin-three = Start as three
table-guests = Name guests
table-guest-hint = A guest's name, or leave it empty
table-guests-seated = Everyone named is seated.
table-vacate = Free someone's seat
table-unranked = outside the standings

## The card

table-dealer = **{ $wind }** (dealer)
table-riichi-hint = Tap a name to mark their riichi.
table-ron = Ron
table-tsumo = Tsumo
table-draw = Draw
table-undo = Undo
table-more = More
table-over = Game over
table-file = File the result
table-file-hint = { $name } made the last entry. Another player or a scorekeeper checks the scores and files them.
table-again =
    { $players ->
        [3] Same three again
       *[other] Same four again
    }
table-discarded = **Dropped** by { $name }. Nothing was filed.

## A hand

table-han-fu = { $han } han { $fu }
table-all = { $points } all
table-was-ron = { $name } wins by ron from { $source }
table-was-tsumo = { $name } wins by tsumo
table-was-pao = pao: { $names }
table-was-draw = Draw. Tenpai: { $names }
table-was-noten = Draw. Nobody is tenpai
table-was-nagashi = Nagashi mangan: { $names }
table-was-chombo = Chombo: { $names }
table-pays = { $payer } pays { $payee } **{ $points }**
table-takes-sticks =
    { $count ->
        [one] { $name } takes 1 riichi stick
       *[other] { $name } takes { $count } riichi sticks
    }
table-nobody-pays = Nobody pays.

## The pad

table-several = Several winners
table-pao = Pao
table-nagashi = Nagashi
table-abort = Abortive draw
table-chombo = Chombo
table-hands = Correct a hand
table-stop = End on time
table-move = Post the card here
table-discard = Drop the game
table-redo = Enter it again
table-insert = Add a missed hand before it
table-remove = Remove it
table-next = Next
table-back = Back
table-confirm = Confirm
table-other = Other
table-tiles = Score the tiles
table-use-score = Use this score
table-riichi-tick =
    { $declared ->
        [true] ✓ { $name } riichi
       *[false] { $name } riichi?
    }
table-check-riichi = Mark every riichi that stood. One whose own tile was won on does not.
table-ask-more = **What happened?**
table-ask-hand = **Which hand is wrong?** Those after it are worked out again.
table-ask-ending = **How did the hand end?**
table-ask-winner = **Who won?**
table-ask-winners = **Who won?** These rules allow { $most } winners on one tile.
table-ask-source = **Who dealt in** to { $names }?
table-ask-value = **What is { $name }'s hand worth,** before honba?
table-ask-han = **How many han** has { $name }?
table-ask-pao = **Who is liable,** and for which yaku?
table-pao-for = Liable for { $name }'s win
table-pao-off = Choose it again to take it back
table-ask-nagashi = **Who has nagashi mangan?**
table-ask-tenpai = **Tap everyone who is tenpai,** and mark any riichi.
table-ask-chombo = **Who made the chombo?** Riichi sticks of this hand go back.
table-ask-undo = **Take this hand back?**
table-ask-remove = **Remove this hand?**
table-ask-stop = **End the game now?** If this hand was played, enter it first.
table-ask-resume = **Play on from this hand?**
table-ask-discard = **Drop this game and all its hands?** This cannot be undone.
table-hands-lost =
    { $count ->
        [one] **The game would end sooner, and its last hand would be dropped.**
       *[other] **The game would end sooner, and its last { $count } hands would be dropped.**
    }

## Refusals

table-stale = The card has just changed, so that tap did nothing. Check it before you try again.
table-exists = This table has a card already: { $link }
table-gone = That card was dropped, or left unfinished for { $days } days. /table opens a new one.
table-not-yours = Only this table's players, or a manager or scorekeeper, can do that.
table-seat-taken = { $name } has that seat. Choose a free one.
table-tiles-late = That hand has been given a value, or the card has changed. Check the card.
