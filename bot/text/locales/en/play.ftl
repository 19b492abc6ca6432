## Commands

play-command = Play riichi mahjong in this channel
play-command-new = Open a table for friends, computers or both
play-command-length = How many rounds (default: East)
play-command-rules = A preset (default: the server's rules)
play-command-pace = How long each move may take (default: a day)
play-command-computers = Seats for computers; 3 starts at once
play-command-level = How well the computers play (default: strong)
play-command-invite = @mention the people to keep seats for
play-command-game = Which game, if you are in several
play-command-hand = See your hand privately, and play from it
play-command-move = Make your move by typing it
play-command-typed = For example 3m, riichi 3m, pon, chi 45m, ron or pass
play-command-orders = Standing orders, a discard queue and quiet hours
play-command-auto_win = Win without being asked
play-command-calls = Which calls to be asked about
play-command-auto_riichi = In riichi, discard automatically until a win or a kan
play-command-queue = Tiles to discard on your next turns, in order, or none
play-command-confirm = Tap twice to discard, in all your games
play-command-quiet_hours = When your long clocks stop, such as 23-7, or off
play-command-timezone = For quiet hours: Asia/Tokyo, London or UTC+8
play-command-list = Your games, those waiting for you first
play-command-pause = Ask to pause a game, or resume a paused one
play-command-end = Ask to end a game early, with no result
play-command-leave = Leave a game for good; a computer takes your seat
play-pace-live = Live: 60 s a turn, 15 s a call
play-pace-relaxed = Relaxed: 15 min a turn, 5 min a call
play-pace-hours = Hours: 4 h a turn, 1 h a call
play-pace-daily = Daily: 24 h a turn, 8 h a call
play-pace-none = No clock
play-level-easy = Easy
play-level-normal = Normal
play-level-strong = Strong

## The lobby

play-game = Game { $game }
lobby-pace = ⏱ { $pace }
lobby-duration = Expect it to take about { $time }.
lobby-endless = It takes as long as you do: minutes together, or weeks apart.
play-minutes = { $count } minutes
play-hours = { $count } hours
play-days = { $count } days
lobby-counts = It counts for the leaderboard if four people begin it.
lobby-does-not-count = It does not count for the leaderboard.
lobby-computer = Computer ({ $level })
lobby-invited = Kept for { $name }
lobby-free = Free
lobby-note = It starts when the seats are full. By joining, you agree to get your hand by DM.
lobby-begun = The game has begun: { $names }. Your hand comes by DM when it is your move.
lobby-closed = { $game } closed before it began.
lobby-join = Join
lobby-leave = Leave
lobby-fill = Fill with computers
lobby-rules = Change rules
lobby-rules-label = One on each line, like kiriage=true
lobby-bad-invite = I cannot tell who “{ $text }” is. Type @ and pick each person from the list.

## The board and prompts

play-has-left = { $name } (left)
play-due = ⏱ { $when }
play-wall-hash = Wall hash: { $hash }
play-show-hand = Show my hand
play-orders = Orders
play-board = Board
play-refresh = Refresh
play-back = Back
play-choose-riichi = Riichi…
play-confirm = Confirm: { $move }
play-your-turn = { $game }: it is your turn.
play-dms-closed = I cannot DM you, so play from the button below or `/play hand`. Since I cannot tell you of a call, you now win automatically and skip calls; `/play orders` changes that.
play-notice-reminder = { $game }: it is still your turn, and your time runs out { $when }.
play-notice-away = { $game }: you ran out of time twice, so a computer covers for you while others are playing. Open your hand to take your seat back.
play-timed-out = Time ran out, so this move was made for you.
play-moved-on = The game has moved on.
play-queue-empty = Your queue has run out.
play-queue-progress = Your queue stopped: this draw improves your hand.
play-queue-choice = Your queue stopped: you had more than a discard to decide.
play-queue-dora = Your queue stopped: its next tile is a dora.
play-queue-riichi = Your queue stopped: someone declared riichi.
play-chart-alt = A chart of each player's score after each hand
play-after = `/play history` has the log, and a review of your play.

## Listing, pausing and leaving

play-state-lobby = waiting for players
play-state-paused = paused
play-state-yours = your move
play-state-theirs = waiting for others
play-vote-pause = { $game }: pause it? Waiting for { $waiting }
play-vote-end = { $game }: end it now, with no result? Waiting for { $waiting }
play-vote-put = The other players must agree, and have been asked in the game's channel. Play goes on meanwhile.
play-agree = Agree
play-decline = Decline
play-declined = { $game } goes on: not everyone agreed.
play-now-paused = { $game } is paused. Any of its players can resume it with `/play pause`.
play-resumed = { $game } has resumed.
play-ended-early = { $game } ended early, with no result.
play-left = You have left { $game }.
play-left-to-computer = You have left { $game }. A computer plays your seat, and the result stays yours.

## Standing orders

orders-on = on
orders-off = off
orders-win = Automatic wins
orders-riichi = Automatic discards in riichi
orders-confirm = Confirm discards
orders-calls-all = Ask me about every call
orders-calls-value_pons = Ask only for pon of value tiles
orders-calls-none = Skip all calls
orders-queue = Queue: { $tiles }
orders-queue-add = Add a tile to the queue
orders-queue-clear = Clear the queue
orders-queue-note = From your next turn, queued tiles are discarded in order. You are asked again if a draw improves your hand, before a dora, and after any riichi. No order ever passes a win.
orders-quiet-hours = Quiet hours: { $start }–{ $end } in { $zone }
orders-no-quiet-hours = Quiet hours: none (set them with `/play orders`)

## Refusals

play-no-such-game = There is no such game. `/play list` shows yours.
play-no-games = You are not in a game. Start one with `/play new`.
play-which-game = That could mean any of games { $games }. Name one with the `game` option.
play-not-seated = You have no seat in this game.
play-not-yours = That button is another player's.
play-not-begun = This game has not begun yet.
play-already-begun = This game has already begun.
play-over = This game is over.
play-paused = This game is paused. `/play pause` resumes it.
play-stale = That choice has already been made, so this tap changed nothing.
play-not-shown = Nothing was played: the game has moved on since you last looked. This is where it stands.
play-host-only = Only the host can do that.
play-already-seated = You already have a seat.
play-seats-kept = The seats that are left are kept for invited players.
play-too-many-seats = That is too many for one table: you, { $invited } invited and { $computers } computers.
play-person-limit = You can be in at most { $limit } games at once. Finish or leave one first.
play-server-limit = A server can have at most { $limit } games open at once. Try again when one has finished.
play-vote-closed = That question has already been settled.
play-unknown-zone = I do not know the time zone “{ $zone }”. Try a name such as Europe/London, or an offset such as UTC+8.
play-bad-quiet-hours = “{ $text }” is not a span of at most { $hours } hours. Write it like 23-7 or 23:30-07:00, or write off.
play-needs-zone = Discord does not tell me your time zone. Give the `timezone` option too, such as Europe/London or UTC+8.
