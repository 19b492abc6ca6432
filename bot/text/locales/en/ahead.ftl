ahead-button = Play ahead
ahead-explained = ⏩ **Play ahead** shows your next draw now, so that you can choose your next few turns in one sitting. They stay secret until the table gets there. A threat stops them, and so can you after anyone's call.
ahead-question = ⏩ **Ahead, { $turn } of { $turns }: you will draw { $tile }.**
ahead-done = Planned: { $move }.
ahead-all-set = **That is all for now.** I will tell you when you are needed.
ahead-planned = ⏩ Planned: { $turns }
ahead-mark = Tiles to be asked about calling
ahead-marked = Calls: asked only about { $tiles }. A ron is never passed.
ahead-none-marked = Calls: passed unless you mark their tile. A ron is never passed.
ahead-cannot-mark = Calls: all passed, as your DMs are closed. A ron is never passed.
ahead-asked = You are asked about any ron, and { $calls }.
ahead-asked-and-marked = You are asked about { $tiles }, any ron, and { $calls }.
ahead-calls-tenpai = calls that bring tenpai with a yaku
ahead-calls-progress = calls that bring tenpai nearer
ahead-may-call = I may call
ahead-no-further = You cannot play further ahead just now. I will tell you when you are needed.

## Choosing again

ahead-stop = Stop
ahead-keep = Keep my plan
ahead-kept = Your plan goes on.
ahead-stopped = ⏸️ You had planned: { $turns }
ahead-plays-safe = Until you do, only a tsumo or a safe tile is played.
ahead-reopened-riichi = ↩️ Someone declared riichi, so choose again.
ahead-reopened-kan = ↩️ Someone made a kan, so choose again.
ahead-reopened-melds = ↩️ Someone has called more than once, so choose again.
ahead-reopened-han = ↩️ Someone's melds show three han or more, so choose again.
ahead-reopened-own_stop = ↩️ You stopped your plan, so choose again.
ahead-reopened-own_call = ↩️ You made a call, so choose again.
ahead-reopened-passed_ron = ↩️ You passed a ron, so choose again.
ahead-reopened-choices_changed = ↩️ That turn no longer has the same choices, so choose again.
ahead-reopened-tile_taken = ↩️ A tile that you saw went to an empty pile, so choose again.

## Refusals

ahead-is-off = This game was opened without playing ahead.
ahead-has-no-queue = This game has no discard queue. Use Play ahead, which shows you each draw first.
ahead-not-a-choice = That is not one of your choices with that draw. `/play hand` shows them.
ahead-mark-what = Name the tiles that you would call, as in `mark 5z 3m`. `unmark` clears them.
ahead-cannot-stop = You can stop only if another player has called since you planned, and you have seen no new draw since.
ahead-nothing-to-stop = You have no planned turn to stop.
ahead-nothing-to-keep = You have no stopped plan that can go on just now. `/play hand` shows where things stand.
ahead-calls-ordered = Your standing order about calls comes first. Change it with `/play orders`.
