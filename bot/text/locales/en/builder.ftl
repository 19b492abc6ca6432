## What each screen asks

builder-start = **Tap the 13 tiles that you held before winning.** For a set that you called, tap Chi, Pon or Kan first.
builder-tiles = **{ $count } of 13 tiles.** The winning tile comes last.
builder-waits =
    { $tsumo ->
        [true] **Which tile did you draw to win (tsumo)?**
       *[false] **Which discard did you win on (ron)?**
    }
builder-not-tenpai = **No tile would complete these 13.** A win is four sets and a pair. Take back any tile that is wrong.
builder-none-left = **Every tile that would complete these 13 is already in sight.** Take back any tile that is wrong.
builder-ask-chi = **Which run did you call?**
builder-ask-pon = **Which tile did you pon?**
builder-ask-open_kan = **Which tile is the open kan?** If you drew all four, tap Closed kan.
builder-ask-closed_kan = **Which tile is the closed kan?**
builder-ask-dora = **Tap the dora indicator:** the tile that was face up in the wall. Or just count the dora.
builder-ask-ura = **Tap the ura dora indicator:** the tile under the dora indicator. Or just count the ura dora.
builder-details = **Change anything, then tap Score.**
builder-full = This hand has no room for more tiles.

## Controls

builder-page =
    { $second ->
        [true] More ▸
       *[false] ◂ More
    }
builder-chi = Chi
builder-pon = Pon
builder-kan = Kan
builder-open_kan = Open kan
builder-closed_kan = Closed kan
builder-kita = Kita: { $count }
builder-undo = Undo
builder-back = Back
builder-values = Value every wait
builder-take-back = Take back a tile or a meld
builder-mark-call = Mark a set as called, or as a kan
builder-one-more = Count: { $count }
builder-clear = None
builder-edit-tiles = Tiles
builder-done = Score
builder-conditions = Riichi, ippatsu, last tile…
builder-add = Add: { $name }
builder-remove = Remove: { $name }
builder-reds = Red tiles
builder-honba = Honba: { $count }
builder-sticks = Riichi sticks: { $count }

## The card for a line that is not certain

builder-card = **Is this right? Then tap Score.**
builder-more = Honba, ura…
builder-winds = Seat or round wind
builder-calls = Calls and kans
builder-not-called = { $tiles } was not called
builder-score-as = Score as: { $reading }
builder-other-readings = Score another reading
builder-pao = Pao (a player is liable)
