## /event

event-command = Run a tournament or a club night
event-command-open = Open an event in this channel, for people to join (scorekeepers)
event-command-edit = Change the event's name, rounds, seating, final or rules (scorekeepers)
event-command-add = Enter guests or a member (scorekeepers)
event-command-drop = Take someone out of the rounds to come (scorekeepers)
event-command-swap = Give someone's seat in this round to another player or a substitute (scorekeepers)
event-command-unseat = Take back the last seating, if no table has played (scorekeepers)
event-command-table = See a table, and enter its scores
event-command-show = See the standings, and which tables are still out
event-command-post = Post the event's board again, here (scorekeepers)
event-command-export = Download the standings and every game as CSV
event-command-close = End the event and announce its winners (scorekeepers)
event-command-name = What the event is called
event-command-rounds = How many rounds, not counting a final (default: a club night, with no set number)
event-command-where = Where games are played (default: at real tables)
event-command-seating = Who sits with whom (default: new opponents each round)
event-command-final = Whether the leaders play a final (default: no)
event-command-substitutes = Fill a short table with substitutes, instead of giving byes
event-command-counted = Whether its games also count toward the season (default: no)
event-command-length = The length of each game (default: hanchan)
event-command-pace = How long each move may take in the bot (default: live)
event-command-guests = Names of people who are not on Discord, with commas between
event-command-member = A member of this server
event-command-player = Their name, as on the board
event-command-other = Who changes places with them (default: a substitute)
event-command-number = The table's number (default: your own)
event-command-round = The round's number (default: the latest)
event-command-event = Which event (default: this channel's)
event-where-real = At real tables
event-where-bot = In the bot
event-where-either = Each table chooses
event-seating-mixed = New opponents each round
event-seating-standings = By standings
event-final-none = No final
event-final-fresh = A final that starts from zero
event-final-carried = A final with points carried over

## The board

event-rounds =
    { $count ->
        [one] 1 round
       *[other] { $count } rounds
    }
event-has-final-fresh = top { $players } play a final from zero
event-has-final-carried = top { $players } play a final, keeping their points
event-counted =
    { $counted ->
        [true] counts toward the season
       *[false] apart from the season
    }
event-dms-bot = Games are played in the bot. By joining, you agree to get your hands by DM.
event-dms-either = A table may choose to play in the bot. By joining, you agree to get your hands by DM if yours does.
event-signing-up = **Sign-up is open.** Tap Join to play.
event-is-over = **This event is over.**
event-round =
    { $final ->
        [true] Final
       *[false] Round { $number }
    }
event-round-of = Round { $number } of { $rounds }
event-table = Table { $number }
event-out =
    { $count ->
        [one] Table { $tables } is still out
       *[other] Tables { $tables } are still out
    }
event-all-in = Every table is in
event-unconfirmed =
    { $count ->
        [one] Waiting for confirmation: table { $tables }
       *[other] Waiting for confirmation: tables { $tables }
    }
event-missing = No result: { $tables }
event-byes = Sitting out: { $names }
event-entered =
    { $count ->
        [one] 1 player
       *[other] { $count } players
    }
event-nobody = Nobody yet.
event-standings = Standings
event-legend = Points, then the place in each game
event-finalist = finalist
event-before-final = { $points } before the final
event-adjusted = { $points } adjustment
event-forfeited = no gain in round { $rounds }: a computer played
event-dropped-out = dropped out
event-substitute = Substitute { $number }
event-a-substitute = Substitute
event-moved = The board of **{ $name }** is now here: { $link }
event-join = Join
event-leave = Drop out
event-my-table = My table
event-everyone = See everyone
event-seat-next =
    { $final ->
        [true] Seat the final
       *[false] Seat round { $number }
    }
event-close = Close and announce
event-export = Export

## Rounds and tables

event-seat = { $wind }: { $name }
event-seated-real = Keep score hand by hand, or enter the scores when your game ends.
event-seated-bot = Your hand comes by DM, and /play hand shows it too.
event-seated-either = Enter the scores when your game ends, or start it in the bot from My table.
event-not-in-bot = not in the bot: enter its scores from My table
event-without-dms = This table cannot play in the bot, which sends DMs only to those who tapped Join. Missing: { $names }
event-playing = This is game { $game } in the bot. Its players see their hands with /play hand.
event-booked = This is result #{ $number }. /results correct mends it.
event-report-waits = Its scores are waiting for confirmation. Entering them again replaces them.
event-no-table = { $round }: you have no table.
event-start = Play in the bot
event-finished = **{ $name } · { $round }**: every table is in.
event-over = { $name } is over
event-winners =
    { $count ->
        [one] Congratulations to the winner, **{ $names }**!
       *[other] Congratulations to the winners, **{ $names }**!
    }

## Scores

event-enter = Enter scores
event-which-table = Which table's scores?
event-score-hint = Final score, such as 32400
event-extras = Riichi sticks left over, and any chombo
event-extras-hint = Usually empty. Such as: 1, chombo west
event-mend = Edit scores
event-entered-by = **Waiting for confirmation.** Entered by { $name }.
event-accepted = **Recorded as result #{ $number }.** Entered by { $name }.
event-rejected = **Rejected** by { $name }. Enter the scores again.
event-scores-short = The scores are { $by } short. Check them, or give the riichi sticks left on the table in the last box.
event-scores-are-results = These add up to zero. Give each player's final score before uma, such as 32400.
event-bad-extras = I cannot read “{ $text }” in the last box. Give the number of sticks, then a comma and any chombo, such as: 1, chombo west
event-report-gone = Those scores have been answered or replaced already.
event-nothing-to-enter = No table of that round is waiting for scores.
event-not-your-table = Only that table's players, or a manager or scorekeeper, can do that.
event-in-play = Table { $table } is playing game { $game } in the bot. A manager who is not in it can stop it with /play end.
event-has-result = Table { $table } already has result #{ $number }. /results correct or /results void changes it.
event-cannot-start = That table cannot play in the bot, because not everyone at it has tapped Join.
event-reseated = That seating has changed. My table, on the board, shows where you sit now.

## Answers to players and managers

event-opened = **{ $name }** is open. People join on its board, and /event add enters guests. When everyone is in, tap Seat round 1.
event-joined =
    { $late ->
        [true] You are in **{ $name }**, from the next round.
       *[false] You are in **{ $name }**.
    }
event-joined-dms = When your table plays in the bot, your hand comes by DM.
event-left = You have dropped out of **{ $name }**. Join brings you back, with any points you have.
event-left-seated = You still have a seat at table { $table } in this round. Tell a manager if you cannot play it.
event-added = Entered: { $names }
event-added-without-dms = The bot sends DMs only to those who tap Join themselves. A table with anyone else plays elsewhere and enters its scores.
event-near-name = **{ $written }** is a new guest. If you meant **{ $likely }**, use /event drop and add them instead.
event-dropped = **{ $name }** will not be seated again, and keeps any points. /event add brings them back.
event-dropped-seated = They still have a seat at table { $table } in this round. /event swap gives it to someone else.
event-swapped = **The seating has changed.**
event-unseated = **{ $round }: the seating is withdrawn.** Wait for the new one.
event-edited = Changed. The board follows in a moment.
event-posted = The board will be in this channel from now on.
event-seat-early =
    { $count ->
        [one] Table { $tables } is still out. It can report later, but its points will not affect this seating.
       *[other] Tables { $tables } are still out. They can report later, but their points will not affect this seating.
    }
event-seat-anyway = Seat it anyway
event-now-seated =
    { $final ->
        [true] The final is seated.
       *[false] Round { $number } is seated.
    }
event-close-early = **Close { $name } now?** This cannot be undone.
event-close-unplayed = Not every round has been played.
event-close-out =
    { $count ->
        [one] One table has no result. After the close, only a manager can enter scores.
       *[other] { $count } tables have no result. After the close, only a manager can enter scores.
    }
event-close-anyway = Close it
event-now-closed = **{ $name }** is closed.

## Refusals

event-none = This server has had no event yet. A manager opens one with /event open.
event-gone = That event no longer exists.
event-unknown = This server has no event called “{ $name }”.
event-which = Several events are running. Use this command in the channel of the one you mean: { $channels }
event-closed-table = “{ $name }” is over, so only a manager or scorekeeper can still enter a table's result.
event-closed = “{ $name }” is over. /results correct still mends its results.
event-channel-taken = “{ $name }” is still running in this channel. Close it with /event close, or use another channel.
event-name-taken = An event called “{ $name }” is running already. Choose another name.
event-server-limit = A server can run { $limit } events at a time. Close one first.
event-full = An event takes at most { $limit } players. Nobody was added.
event-was-dropped = A manager took you out of this event, so ask one to add you again.
event-not-entered = You are not in this event. Tap Join on its board to play.
event-not-begun = No round has been seated yet.
event-not-next = That is not the next round. The board has the right button, and /event show does too.
event-no-more-rounds = Every round has been seated. /event edit adds more.
event-too-few = A round needs at least { $needed } players, and there are { $players }.
event-final-seated = The final has been seated, so it is too late for that.
event-rounds-seated = Rounds seated so far: { $rounds }. The event cannot have fewer.
event-rules-fixed = The rules cannot change once a round has been seated.
event-edit-nothing = Give at least one thing to change.
event-add-nobody = Give “guests”, a “member”, or both.
event-guest-is-member = “guests” is for people who are not on Discord. Choose a member in “member”, or let them tap Join.
event-no-such-player = Nobody in this event is called “{ $name }”.
event-no-such-round = The latest round is number { $rounds }.
event-no-such-table = That round's last table is number { $tables }.
event-swap-nothing = Name someone who has a seat in this round, and someone else to take it.
event-only-substitutes = That would leave a table with nobody but substitutes.

## Changing an event's results

event-adjust-where = **Where do these points belong?** Choose the event, or the season alone.
event-adjust-season = Season only
event-adjusted-in =
    { $counted ->
        [true] It counts in **{ $name }**, and toward the season.
       *[false] It counts in **{ $name }**, and not toward the season.
    }
record-reserved-event-players = This changes who sat at an event's table, so a manager or scorekeeper must confirm it.
record-reserved-event-over = That event is over, so a manager or scorekeeper must confirm this.
event-two-games = { $name } has a game at table { $table } in that round, and nobody plays two. If that one is wrong, void it or end it first.
event-result-replaced = Result #{ $number } was for an event's table that has since been entered, started or seated again, so it cannot count. Enter or correct that table's scores instead.
event-link-clash = That would give { $name } two seats in round { $round } of “{ $event }”. If they are one person, first give one seat to someone else, with /event swap or /results correct.

## A club night, timers and penalties

event-command-penalty = Take points off a player in the event (scorekeepers)
event-command-points = How many result points to take off, such as 10
event-command-reason = Why, for everyone to see
event-command-minutes = A timer for each round, in minutes (0: none)
event-night = club night
event-minutes = { $count } min a round
event-ends = ⏱ Time is called at { $time } ({ $left })
event-time-up = ⏱ **{ $name } · { $round }: time is up.**
event-start-table = Start a table
event-table-of-three = A table of three
event-free-table = Playing: { $names }
event-penalised = **Penalty for { $name }: { $points }**
event-penalty-number = This is result #{ $number }. /results void takes it back.
event-final-needs-rounds = A final needs a set number of “rounds” before it.
event-not-free = { $name } is at a table whose result is not in yet.
event-no-own-table = You have no table in that round. /event table opens any other.
event-player-dropped = A manager took { $name } out of this event, so ask one to add them again.
