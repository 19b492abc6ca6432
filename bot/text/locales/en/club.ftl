## Score sheets

club-anonymous = Anonymous
club-computer = Computer
club-guest = guest
club-three = 3 players
club-place-1 = 1st
club-place-2 = 2nd
club-place-3 = 3rd
club-place-4 = 4th
club-seat = { $place } { $name } ({ $wind })
club-adjusted = adjusted by { $points }
club-chombos = chombo ×{ $count }
club-chombo-paid = Under these rules a chombo is paid at the table, so the scores should include it. Nothing more was taken off.
club-forfeited = no gain: a computer played too many turns
club-terms = start { $start }, return { $back }, uma { $uma }
club-sticks = riichi sticks left over: { $count }
club-games =
    { $count ->
        [one] 1 game
       *[other] { $count } games
    }
club-no-games = No results yet. Play a game with /play new, or enter one with /record.
club-recounting = Results have changed and are being counted again. Look again in a moment.
club-previous = Previous
club-next = Next
club-cancel = Cancel

## What is wrong with a game as it was entered

club-sum-over = The scores and leftover sticks add up to { $total }, which is { $by } more than { $expected }. Under these rules each player starts with { $start }.
club-sum-short = The scores add up to { $total }, which is { $by } short of { $expected }. Under these rules each player starts with { $start }.
club-sum-sticks = The scores add up to { $total }, which is { $by } short of { $expected }. Riichi sticks left on the table go in “sticks”.
club-sum-tiny = The scores add up to { $total }, which is { $by } short of { $expected }. Give each player's final points in full and before uma, such as 32400.
club-sum-three = Three scores make a three-player game, in which each starts with { $start }. These add up to { $total }, which is { $by } away from { $expected }. Is a fourth score missing?
club-table-size = Those rules are for { $players } players, and this game has { $scores } scores.
club-score-not-round = A score is a multiple of 100, and { $score } is not.
club-player-repeated = “{ $name }” is in more than one seat. Each seat needs a different player.
club-same-person = Is **{ $written }** the same person as **{ $likely }**?
club-member-or-guest = Give one person: either “member” or “guest”.
club-name-length = A name has 1 to { $limit } characters, so “{ $text }” will not do.
club-not-a-number = “{ $text }” is not a number that fits here. Write scores in full, such as 25300 or -1200.
club-not-a-count = “{ $text }” should be how many sticks or chombo there were, from 0 to 99.
club-date-unreadable = I cannot read “{ $text }” as a date. Write the year, month and day, such as 2025-03-14.
club-date-future = The date “{ $text }” is in the future.
club-date-ambiguous = The date “{ $text }” is ambiguous: it could be { $first } or { $second }. Write it year first or, for an import, set the “dates” option.

## /record

record-command = Enter the result of a game played elsewhere. With no options, it opens a form
record-command-east = The member who dealt first
record-command-south = The member who began as South
record-command-west = The member who began as West
record-command-north = The member who began as North
record-command-east_score = East's final score, such as 32400
record-command-south_score = South's final score
record-command-west_score = West's final score
record-command-north_score = North's final score. Leave it out for a game of three
record-command-guests = Names for the seats left without a member, in seat order, with commas
record-command-sticks = How many riichi sticks were left on the table
record-command-chombo = Who made a chombo, such as: west, north. It costs 20 points unless your rules pay it at the table
record-command-rules = The rules for uma, oka and ties, if not the season's. A manager must confirm them
record-command-date = The day it was played, such as 2025-03-14
record-command-note = A note to keep with the result
record-done-record = **Result #{ $number } counts.** Entered by { $name }.
record-done-correct = **Result #{ $number } was corrected** by { $name }.
record-done-void = **Result #{ $number } was voided** by { $name }, and no longer counts.
record-done-restore = **Result #{ $number } was restored** by { $name }, and stands again.
record-waiting-record = **Waiting for confirmation.** { $name } entered this result:
record-waiting-correct = **Waiting for confirmation.** { $name } asks to correct result #{ $number } to:
record-waiting-void = **Waiting for confirmation.** { $name } asks to void result #{ $number }:
record-waiting-restore = **Waiting for confirmation.** { $name } asks to restore result #{ $number }:
record-witnesses = { $names }: is this right? One of you, or a manager or scorekeeper, must confirm it.
record-managers = No other member played, so a manager or scorekeeper must confirm it.
record-reserved-closed = That season is closed, so a manager or scorekeeper must confirm this.
record-reserved-rules = This uses other rules for the points, so a manager or scorekeeper must confirm it.
record-repeat = **This looks like a duplicate** of result #{ $number }. Is it really another game?
record-repeat-waiting = **This looks like a duplicate** of a result that is waiting for confirmation. Is it really another game?
record-declined = **Dropped** by { $name }. Nothing was changed.
record-confirmed-by = Confirmed by { $name }
record-answered = Confirmed.
record-confirm = Confirm
record-decline = Reject
record-anyway = Record it anyway
record-same = Same person
record-new-guest = A new guest
record-scores-missing = Give east_score, south_score and west_score with these options. Or run /record alone, for a form.
record-namesake = You entered **{ $name }** as a guest, and the member { $member } has that name too. Who played?
record-the-member = The member
record-a-guest = A guest
record-form = Record a game
record-form-empty = Leave empty for a guest
record-form-no-north = Empty for a guest, or a game of three
record-form-scores = Final scores, East first
record-form-edit = Edit
record-form-name-guests = Name the guests
record-form-adds-up = The scores add up. Who sat in the seats without a member?
record-form-sent = Entered.
record-form-unreadable = Give three or four scores with spaces between, East first. Any leftover sticks or chombo follow: `42000 31000 18000 8000, 1 stick, chombo west`
record-form-whose = I cannot tell which seat “{ $name }” has. Give each score once, after its wind or after the name of the member whom you picked.
record-form-sticks = The scores add up to { $total }, which is { $by } short of { $expected }. If riichi sticks were left on the table, say how many after the scores: `1 stick`
record-form-north = North has a player, but there are only three scores.
record-form-mention = Give a guest's name as plain text. A member is not a guest.
record-form-gone = That form was entered already, or is over a day old. Run /record again.
record-north-score = North has a player but no score. Give “north_score”, or leave both out for a game of three.
record-own = You entered this, so another of its players must confirm it.
record-not-yours = Only the person who entered this can answer.
record-not-a-player = Only that game's players, or a manager or scorekeeper, can do that.
record-gone = That has been answered already, or has waited over { $days } days.
record-meanwhile = That game has since been recorded as #{ $number }. If this is another one, enter it again with /record.
record-bot = “{ $name }” is a bot, and cannot have a result.
record-guest-count = Each seat needs a member (east, south, west, north) or a name in “guests”, with commas between names. Seats without a member: { $seats }. Guests named: { $names }.
record-guest-is-member = “guests” is for people who are not on Discord. Choose members in east, south, west and north.
record-chombo-unknown = I cannot tell whose chombo “{ $text }” is. Give a seat for each one, such as: west, west, north

## /results

results-command = List, correct, import and export this server's results
results-command-number = The result's number, from /results list
results-list = Show past results
results-list-member = One member's history, with games that did not count
results-list-number = One result in full, with its changes
results-correct = Correct a result. Give only what changes
results-correct-guests = Guests by seat, such as: west: Bob, north: Eve
results-correct-chombo = The seat of every chombo, such as: west, north. Or: none
results-correct-rules = The rules for uma, oka and ties
results-void = Make a result count for nothing
results-restore = Undo a void
results-settle = Settle a result again under corrected rules, after a preview (scorekeepers)
results-adjust = Give or take points outside a game, with a reason (scorekeepers)
results-adjust-points = Result points, such as -10 or 2.5
results-adjust-reason = Why. Everyone can read it
results-adjust-member = The member whose points change
results-adjust-guest = Or the guest
results-adjust-players = Which boards: those for four players, or for three
results-adjust-date = The day that it belongs to, if not today
results-link = Give a guest's results to a member (scorekeepers)
results-link-guest = The guest's name
results-link-member = Who they are. Leave this out to undo a link
results-export = Download every counted result, and the standings, as CSV
results-title = Results
results-title-of = Results of { $name }
results-number = Result #{ $number }
results-hint = Give /results list a number to see scores and changes.
results-status-void = void
results-status-casual = not counted
results-was = Before:
results-log-correct = Corrected by { $name }
results-log-void = Voided by { $name }
results-log-restore = Restored by { $name }
results-log-settle = Settled again by { $name }
results-adjustment = adjustment
results-linked = The results of the guest { $guest } now belong to { $member }.
results-unlinked = The guest { $guest } is now linked to nobody. To link them, give a member too.
results-exported = Every counted result, oldest first, and each season's standings. /results import reads results.csv too.
results-unknown = This server has no result #{ $number }. /results list shows the numbers.
results-is-void = Result #{ $number } is void. /results restore brings it back.
results-not-void = Result #{ $number } is not void, so there is nothing to restore.
results-is-adjustment = #{ $number } is an adjustment, not a game. Void it, and make another with /results adjust.
results-bad-adjustment = An adjustment needs a reason, and points other than 0 with at most one decimal, such as -10 or 2.5.
results-no-scores = Result #{ $number } was imported without table scores, so it cannot be settled again. To correct it, give every score.
results-no-north = That game had three players, so it has no North.
results-is-casual = Result #{ $number } never counted, so there is nothing to change.
results-unchanged = That would change nothing. Give the scores, players or date to correct.
results-played-here = That game was played in the bot, so its players and date cannot be changed.
results-changed-meanwhile = Result #{ $number } has changed since this was asked. Look at it, then ask again.
results-guest-seat = “{ $text }” needs a seat and a name, such as: west: Bob
results-link-unknown = This server has no guest called “{ $name }”.
results-link-clash = They both played in result #{ $number }, so they cannot be one person.

## /results import

import-command = Add past results from your own spreadsheet, after a preview (scorekeepers)
import-command-file = A workbook (.xlsx, .xls or .ods) or UTF-8 CSV, up to 4 MB and 5,000 games
import-command-rules = The rules for rows that name none, if not the season's
import-command-dates = How to read a date such as 01/02/2024
import-order-dmy = Day, month, year
import-order-mdy = Month, day, year
import-order-ymd = Year, month, day
import-command-scores = What the figures are. Without this, the bot asks if it cannot tell
import-preview = Preview: no result is stored yet
import-form = Read as { $layout }, with { $figures }.
import-layout-game-rows = a row for each game
import-layout-player-rows = a row for each player in each game
import-layout-player-columns = a column for each player
import-layout-game-columns = a row for each player and a column for each game
import-figures-scores = final scores { $scale }
import-figures-gains = gains and losses { $scale }, before uma
import-figures-over-return = scores less the return points, { $scale }
import-figures-results = results after uma, { $scale }
import-scale-1 = in full
import-scale-100 = in hundreds
import-scale-1000 = in thousands
import-new = New games: **{ $count }**, from { $first } to { $last }.
import-new-undated = New games: **{ $count }**. They have no dates, and will count as played today.
import-edits = Edited since they were stored: **{ $count }**. Importing corrects those results.
import-totals = Totals in this file
import-doubt-results = ⚠️ Games in which the file's own results differ from these: { $count }. If your uma or oka is different, set it in /settings first.
import-doubt-ties = ⚠️ Games with tied scores but no seats or places: { $count }. The player listed first gets the better place.
import-doubt-year = ⚠️ Games whose date has no year: { $count }. They are put in the last twelve months; a year in the title would settle it.
import-doubt-unplayed = Games with names but no scores, and skipped: { $count }.
import-doubt-copies = Games that are on two worksheets, and counted once: { $count }.
import-known = Already stored, and skipped: { $count }.
import-members = Names taken to mean someone else here ({ $count }): { $names }
import-guests = New guests ({ $count }), whom members can claim afterwards: { $names }
import-unused-worksheets = Worksheets not used ({ $count }): { $names }
import-names = Before the preview: some names look alike
import-names-more = Still to ask: { $count }.
import-names-pick = Pick each pair that is one person
import-names-differ = All are different people
import-row = Row { $row }
import-column = Column { $column }
import-accept = Import
import-as-new = Add edited rows as new games
import-corrected = { $name } corrected these results from a file: { $numbers }
import-done =
    { $count ->
        [one] { $name } imported 1 game.
       *[other] { $name } imported { $count } games.
    }
import-discarded = Cancelled. Nothing was imported.
import-nothing-new = Nothing new: every game in the file ({ $count }) is stored already.
import-empty = The file has a header but no scores. If they are formulas, open the workbook and save it again.
import-problems = ⚠️ Rows left out: **{ $count }**.
import-problem = { $where }: { $cause }
import-all-attached = The attached file lists them all.
import-gone = That preview was answered, replaced or has expired. Run /results import again.
import-too-heavy = That file takes too much to open. Usually a stray cell lies far below or to the right of the games: copy the games into a new workbook.
import-refused = Nothing can be imported yet.
import-accept-good = Import the good rows
import-new-adjustments = Points outside any one game, stored as adjustments: **{ $count }**.
import-remembered = Your answers from this sheet's last import were used again.
import-next-game = Next game: { $points }
import-afresh = Clear my answers
import-columns = **{ $role }:** { $names }
import-change-column = Change what a column holds
import-more-columns = Other columns…
import-role = What does “{ $column }” hold?
import-back = Back
import-changed-meanwhile = Results or players changed at that very moment, so nothing was imported. Tap again.
import-adjusted = { $name } imported points as adjustments: { $count }.
import-adjustments =
    { $count ->
        [one] 1 adjustment
       *[other] { $count } adjustments
    }
import-corrections =
    { $count ->
        [one] 1 correction
       *[other] { $count } corrections
    }
import-latest = Last import: { $date }, by { $name }
import-source = From the import of { $date }, by { $name }
import-undo = Undo this import
import-undo-ask = Undo the import of { $date }?
import-undo-changed = ⚠️ These results have been changed since: { $numbers }. Undoing all of it loses those changes too.
import-undo-all = Undo all of it
import-undo-rest = Keep those, undo the rest
import-undo-kept = These stay as they are: { $numbers }
import-undone = { $name } undid the import of { $date }. The file can be imported afresh.
import-undone-already = That import has been undone already.
import-kept = Cancelled. The import stays.
import-not-editable = This looks like result #{ $number }, from an event or a game in the bot, but differs. If the row is right, use /results correct.
import-too-big = A file may hold up to { $megabytes } MB and { $games } games. Split it, and import each part.
import-too-big-unpacked = A workbook may hold up to { $megabytes } MB once it is unpacked. Copy the games into a new one.
import-too-many-worksheets = A workbook may have up to { $limit } worksheets. Split it, and import each part.
import-bad-workbook = I cannot open that as a workbook. Save it again as .xlsx, .xls or .ods, without a password.
import-too-many-players = A file may bring up to { $limit } new players. Split it, and import each part.
import-not-utf8 = That file is not UTF-8 text. Send the workbook itself, saved as .xlsx, .xls or .ods without a password.
import-no-header = I found no games in that file. It needs a header with the players' names over their scores, or with columns such as `Date, Player, Score`, or `date, east, east_score, south, south_score…`
import-columns-missing = The header row lacks these columns: { $columns }
import-column-twice = The column “{ $column }” repeats another. Rename or remove one of them.
import-open-quote = Row { $row } has a quotation mark that is never closed, or a cell that is far too long.
import-player-missing = A player's name is missing.
import-score-missing = A score is missing.
import-bad-id = “{ $text }” is not a Discord id; a spreadsheet may have rounded it. Empty that cell, or format the column as text and enter it again.
import-date-missing = The date is missing, and no row above gives one.
import-seat-count = A game has three or four players, and this has { $count }.
import-sum = The figures add up to { $total }, and should add up to { $expected }. Penalties and leftover sticks need columns of their own.

## Settling again

settle-command-rules = A preset to settle by. Give nothing at all to use the current rules
settle-command-uma = The right uma, such as 10-20, 30,5,-10,-25 or floating
settle-command-oka = The right oka, such as 20 or none
settle-command-options = Other corrections, such as: ties=split chombo=result
settle-preview = Preview: settling { $what } again
settle-count = Results that change: **{ $count }** of { $seen }.
settle-shifts = Points change by: { $shifts }
settle-no-shifts = Nobody's points change.
settle-from-now = The rest of the season is played under the corrected rules too.
settle-accept = Settle again
settle-done = { $name } settled **{ $what }** again.
settle-same = Nothing would change: no result differs under those rules.
settle-discarded = Cancelled. Nothing was changed.
settle-gone = That preview was answered or has expired. Run the command again.
settle-not-a-term = “{ $text }” does not set how results are worked out. Write option=value, with one of: { $choices }
