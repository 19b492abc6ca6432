ahead-button = Play ahead
ahead-explained = ⏩ **Play ahead** shows your next draw now, so that you can choose your next few turns in one sitting. They stay secret until the table gets there, and are yours to choose again if someone declares riichi or makes a kan or a third call.
ahead-question = ⏩ **Ahead, { $turn } of { $turns }: you will draw { $tile }.** What will you do then?
ahead-done = Planned: { $move }.
ahead-all-set = **That is all for now.** I will tell you when you are needed.
ahead-planned = ⏩ Planned, not yet on the table: { $turns }
ahead-mark = Tiles to be asked about calling
ahead-marked = While you are ahead, you are asked about calling only { $tiles }. A ron is never passed.
ahead-none-marked = While you are ahead, calls are passed unless you mark their tile. A ron is never passed.
ahead-no-further = You cannot play further ahead just now. I will tell you when you are needed.

## Choosing again

ahead-reopened-riichi = ↩️ Your planned turns are yours to choose again: someone declared riichi.
ahead-reopened-kan = ↩️ Your planned turns are yours to choose again: someone made a kan.
ahead-reopened-third_meld = ↩️ Your planned turns are yours to choose again: someone made a third call.
ahead-reopened-own_call = ↩️ Your planned turns are yours to choose again: you made a call.
ahead-reopened-passed_ron = ↩️ Your planned turns are yours to choose again: you passed a ron.
ahead-reopened-choices_changed = ↩️ Your planned turns are yours to choose again: that turn no longer has the same choices.
ahead-reopened-tile_taken = ↩️ Your planned turns are yours to choose again: a tile that you saw went to an empty pile.

## Refusals

ahead-is-off = This game was opened without playing ahead.
ahead-has-no-queue = This game has no discard queue. Use Play ahead, which shows you each draw first.
ahead-not-a-choice = That is not one of your choices with that draw. `/play hand` shows them.
ahead-mark-what = Name the tiles that you would call, as in `mark 5z 3m`. `unmark` clears them.
