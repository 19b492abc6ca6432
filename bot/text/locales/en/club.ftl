## Score sheets

club-anonymous = Anonymous
club-computer = Computer
club-place-1 = 1st
club-place-2 = 2nd
club-place-3 = 3rd
club-place-4 = 4th
club-seat = { $place } { $name } ({ $wind })
club-adjusted = adjusted by { $points }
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
club-score-not-round = A score is a multiple of 100, and { $score } is not.
club-player-repeated = “{ $name }” is in more than one seat. A game needs four different players.
club-name-length = A name has 1 to { $limit } characters, so “{ $text }” will not do.
club-not-a-number = “{ $text }” is not a number that fits here. Write scores in full, such as 25300 or -1200.
club-not-a-count = “{ $text }” should be how many sticks or chombo there were, from 0 to 99.
club-date-unreadable = I cannot read “{ $text }” as a date. Write the year, month and day, such as 2025-03-14.
club-date-future = The date “{ $text }” is in the future.
club-date-ambiguous = The date “{ $text }” is ambiguous: it could be { $first } or { $second }. Write it year first or, for an import, set the “dates” option.

## /record

record-command = Enter the result of a game played elsewhere
record-command-east = The member who dealt first
record-command-south = The member who began as South
record-command-west = The member who began as West
record-command-north = The member who began as North
record-command-east_score = East's final score, such as 32400
record-command-south_score = South's final score
record-command-west_score = West's final score
record-command-north_score = North's final score
record-command-guests = Names for the seats left without a member, in seat order, with commas
record-command-sticks = How many riichi sticks were left on the table
record-command-chombo = Who loses 20 result points for a chombo not paid at the table, such as: west, north
record-command-rules = The rules for uma, oka and ties, if not the season's
record-command-date = The day it was played, such as 2025-03-14
record-done-record = **Result #{ $number } counts.** Entered by { $name }.
record-done-correct = **Result #{ $number } was corrected** by { $name }.
record-done-void = **Result #{ $number } was voided** by { $name }, and no longer counts.
record-waiting-record = **Waiting for confirmation.** { $name } entered this result:
record-waiting-correct = **Waiting for confirmation.** { $name } asks to correct result #{ $number } to:
record-waiting-void = **Waiting for confirmation.** { $name } asks to void result #{ $number }:
record-witnesses = { $names }: is this right? One of you, or someone with Manage Server, must confirm it.
record-managers = No other member played, so someone with Manage Server must confirm it.
record-repeat = **This looks like a duplicate** of result #{ $number }. Is it really another game?
record-repeat-waiting = **This looks like a duplicate** of a result that is waiting for confirmation. Is it really another game?
record-declined = **Dropped** by { $name }. Nothing was changed.
record-confirmed-by = Confirmed by { $name }
record-answered = Confirmed.
record-confirm = Confirm
record-decline = Reject
record-anyway = Record it anyway
record-own = You entered this, so another of its players must confirm it.
record-not-yours = Only the person who entered this can answer.
record-not-a-player = Only that game's players, or someone with Manage Server, can do that.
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
results-link = Give a guest's results to a member (Manage Server)
results-link-guest = The guest's name
results-link-member = Who they are. Leave this out to undo a link
results-export = Download every counted result as CSV
results-title = Results
results-title-of = Results of { $name }
results-number = Result #{ $number }
results-hint = Give /results list a number to see scores and changes.
results-status-void = void
results-status-casual = not counted
results-was = Before:
results-log-correct = Corrected by { $name }
results-log-void = Voided by { $name }
results-linked = The results of the guest { $guest } now belong to { $member }.
results-unlinked = The guest { $guest } is now linked to nobody. To link them, give a member too.
results-exported = Every counted result, oldest first. /results import reads this layout too.
results-unknown = This server has no result #{ $number }. /results list shows the numbers.
results-is-void = Result #{ $number } is void already. To count that game, enter it again with /record.
results-is-casual = Result #{ $number } never counted, so there is nothing to change.
results-unchanged = That would change nothing. Give the scores, players or date to correct.
results-played-here = That game was played in the bot, so its players and date cannot be changed.
results-changed-meanwhile = Result #{ $number } has changed since this was asked. Look at it, then ask again.
results-guest-seat = “{ $text }” needs a seat and a name, such as: west: Bob
results-link-unknown = This server has no guest called “{ $name }”.
results-link-clash = They both played in result #{ $number }, so they cannot be one person.

## /results import

import-command = Add past results from a CSV file, after a preview (Manage Server)
import-command-file = UTF-8 CSV, up to 4 MB and 5,000 games: date, east, east_score, south, south_score…
import-command-rules = The rules for rows that name none, if not the season's
import-command-dates = How to read a date such as 01/02/2024
import-order-dmy = Day, month, year
import-order-mdy = Month, day, year
import-order-ymd = Year, month, day
import-preview = Preview: no result is stored yet
import-new = New games: **{ $count }**, from { $first } to { $last }.
import-known = Already stored, and skipped: { $count }.
import-members = Taken to be the members of the same name ({ $count }): { $names }
import-guests = New guests ({ $count }), whom /results link can tie to members: { $names }
import-unused = Columns not used ({ $count }): { $names }
import-row = Row { $row }
import-accept = Import
import-done =
    { $count ->
        [one] { $name } imported 1 game.
       *[other] { $name } imported { $count } games.
    }
import-discarded = Cancelled. Nothing was imported.
import-nothing-new = Nothing new: every game in the file ({ $count }) is stored already.
import-empty = The file has a header but no games.
import-problems = **Nothing was imported.** Rows to mend: { $count }.
import-problem = Row { $row }: { $cause }
import-problems-attached = The attached file lists them all.
import-gone = That preview was answered, replaced or has expired. Run /results import again.
import-too-big = A file may hold up to { $megabytes } MB and { $games } games. Split it, and import each part.
import-too-many-players = A file may bring up to { $limit } new players. Split it, and import each part.
import-not-utf8 = That file is not UTF-8 text. In Excel, use Save As and choose “CSV UTF-8”; in Google Sheets, File, Download, CSV.
import-no-header = I found no header row. Save the sheet as “CSV UTF-8”, one game a row, under these columns: `date, east, east_score, south, south_score, west, west_score, north, north_score`
import-columns-missing = The header row lacks these columns: { $columns }
import-column-twice = The column “{ $column }” repeats another. Rename or remove one of them.
import-open-quote = Row { $row } has a quotation mark that is never closed, or a cell that is far too long.
import-player-missing = A player's name is missing.
import-score-missing = A score is missing.
import-bad-id = “{ $text }” is not a Discord id; a spreadsheet may have rounded it. Empty that cell, or format the column as text and enter it again.
import-date-missing = The date is missing. Each row needs its own.
