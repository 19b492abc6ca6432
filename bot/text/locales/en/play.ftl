## Commands

play-command = Play riichi mahjong in this channel
play-command-new = Open a table for friends, computers or both
play-command-new-length = How many rounds (default: East)
play-command-new-rules = A preset (default: the server's rules)
play-command-new-pace = How long each move may take (default: a day)
play-command-new-computers = Seats for computers; 3 starts at once
play-command-new-level = How well the computers play (default: strong)
play-command-new-invite = @mention the people to keep seats for
play-command-new-ahead = How many turns one may play ahead (default: 5 to 8 in slow games, else 0)
play-command-new-players = 3 for three-player mahjong (default: as the rules say)
play-command-new-option = { settings-command-option }
play-command-new-value = { settings-command-value }
play-command-game = Which game, if you are in several
play-command-hand = See your hand privately, and play from it
play-command-hand-game = { play-command-game }
play-command-move = Make your move by typing it
play-command-move-game = { play-command-game }
play-command-move-move = For example 3m, riichi 3m, pon, chi 45m, ron, pass, ahead, stop or mark 5z
play-command-orders = Standing orders, a discard queue and quiet hours
play-command-orders-game = { play-command-game }
play-command-orders-auto_win = Win without being asked
play-command-orders-calls = Which calls to be asked about
play-command-orders-auto_riichi = In riichi, discard automatically until a win or a kan
play-command-orders-auto_kita = With three players, extract each North without being asked
play-command-orders-queue = Tiles to discard on your next turns, in order, or none
play-command-orders-confirm = Tap twice to discard, in all your games
play-command-orders-coach = Advice for beginners, in your games against computers
play-command-orders-quiet_hours = When your long clocks stop, such as 23-7, or off
play-command-orders-timezone = For quiet hours: Asia/Tokyo, London or UTC+8
play-command-list = Your games, those waiting for you first
play-command-pause = Ask to pause a game, or resume a paused one
play-command-pause-game = { play-command-game }
play-command-end = Ask to end a game early, with no result
play-command-end-game = { play-command-game }
play-command-leave = Leave a game for good; a computer takes your seat
play-command-leave-game = { play-command-game }
play-pace-live = Live: 60 s a turn, 15 s a call, and a 30 s bank each hand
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
lobby-ahead = ⏩ Everyone may see their next draws and play up to { $turns } ahead. After another player's riichi or call they may choose again, knowing those draws.
lobby-ahead-opening = -# Early in a hand, a plan may reach the eighth turn.
lobby-ahead-choice = { $turns ->
        [0] No playing ahead
        [one] Play 1 turn ahead
       *[other] Play up to { $turns } turns ahead
    }
lobby-duration = { $days ->
        [true] Expect it to take about { $time }, if everyone looks in every two hours or so.
       *[false] Expect it to take about { $time }.
    }
play-minutes = { $count } minutes
play-hours = { $count } hours
play-days = { $count } days
lobby-counts = It counts for the leaderboard if people take all the seats.
lobby-does-not-count = It does not count for the leaderboard.
lobby-computer = Computer ({ $level })
lobby-invited = Kept for { $name }
lobby-free = Free
lobby-note = It starts when the seats are full, and the host can change the terms. By joining, you agree to get your hand by DM.
lobby-begun = The game has begun: { $names }. Your hand comes by DM.
lobby-thread = Follow it in { $thread }.
lobby-closed = { $game } closed before it began.
lobby-join = Join
lobby-leave = Leave
lobby-fill = Fill with computers
lobby-rules = Change rules
lobby-rules-label = One on each line, like kiriage=true
lobby-bad-invite = I cannot tell who “{ $text }” is. Type @ and pick each person from the list.

## The board and prompts

play-has-left = { $name } (left)
play-begun = The game has begun. You are { $wind }.
play-new-hand = A new hand. You are { $wind }.
play-due = ⏱ { $when }
play-bank = (with your bank of { $seconds } s)
play-wall-hash = Wall hash: { $hash }
play-show-hand = Show my hand
play-orders = Orders
play-board = Board
play-refresh = Refresh
play-back = Back
play-choose-riichi = Riichi…
play-your-turn = { $game }: you are next to play.
play-dealt = { $game }: the tiles are dealt.
play-not-drawn = { $game } has moved on, but I could not show it here. Open your hand to see where it stands.
play-tile-on-offer = { $game }: someone has moved. Look whether you can claim a tile.
play-dms-closed = I cannot DM you, so play from the button below or `/play hand`. Until I can, you win automatically and skip calls, unless you choose otherwise with `/play orders`.
play-dms-throttled = Discord is holding back my DMs for now, so play from the button below.
play-notice-reminder = { $game } is still waiting for you, and your time runs out { $when }.
play-notice-away = { $game }: you ran out of time twice, so a computer covers for you while others are playing. Open your hand to take your seat back.
play-notice-expiring = { $out ->
        [true] { $game } has been idle. Computers will play it out { $when }, and the result will count, unless one of its players moves or keeps it open.
       *[false] { $game } has been idle, and closes { $when } unless one of its players moves or keeps it open.
    }
play-notice-quiet_hours = { $game } will take days. Tell me what time it is for you, and your clocks will stand still overnight.
play-keep = Keep it open
play-kept = { $game } stays open.
play-moved-on = The game has moved on.
play-queue-empty = Your queue has run out.
play-queue-progress = Your queue stopped: this draw improves your hand.
play-queue-choice = Your queue stopped: you had more than a discard to decide.
play-queue-dora = Your queue stopped: its next tile is a dora.
play-queue-riichi = Your queue stopped: someone declared riichi.
play-chart-alt = A chart of each player's score after each hand
play-rematch = Rematch
play-rematch-waits = You have a seat in { $game }. It begins when the others have tapped Rematch or Join.
play-rematch-begun = { $game } has begun. Your hand comes by DM.
play-easy-begun = Your game against easy computers has begun, with no clock. Your hand comes by DM, or play it here.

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
play-now-paused = { $game } is paused, for as long as you like. Any of its players can resume it with `/play pause`.
play-resumed = { $game } has resumed.
play-ended-early = { $game } ended early, with no result.
play-left = You have left { $game }.
play-left-to-computer = { $counts ->
        [true] You have left { $game }. A computer plays your seat, and the result stays yours. But if it plays over a third of your turns, you gain no points and count as third at best.
       *[false] You have left { $game }. A computer plays your seat.
    }

## Standing orders

orders-on = on
orders-off = off
orders-win = Automatic wins
orders-riichi-win = Automatic wins in riichi
orders-riichi = Automatic discards in riichi
orders-kita = Automatic kita
orders-confirm = Confirm discards
orders-coach = Coach
orders-win-switch = Auto win
orders-riichi-switch = Riichi discards
orders-riichi-win-switch = Riichi wins
orders-kita-switch = Kita
orders-confirm-switch = Confirm
orders-coach-switch = Coach
orders-calls-all = Ask me about every call
orders-calls-value_pons = Ask only for pon of value tiles
orders-calls-none = Skip all calls
orders-queue = Queue: { $tiles }
orders-queue-add = Add a tile to the queue
orders-queue-clear = Clear the queue
orders-queue-note = From your next turn, queued tiles are discarded in order. You are asked again if a draw improves your hand, before a dora, and after any riichi. No order ever passes a win.
orders-quiet-hours = Quiet hours: { $start }–{ $end } in { $zone }
orders-no-quiet-hours = Quiet hours: none
quiet-button = Set quiet hours
quiet-question = What time is it for you?
quiet-set = From your next move, long clocks stand still then. `/play orders` changes the hours, and takes a city for summer time.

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
play-must-be-played-out = This game cannot be ended early: a player who has left, or an event, is due its result. If you leave, a computer plays it out for you.
play-quit = Leave the game
play-keep-playing = Keep playing
play-unreadable = This game's stored hand is damaged, so it cannot go on. Any of its players can close it with `/play end`.
play-rematch-nowhere = You or I can no longer post where that game was played. Open a new table with `/play new`.
play-unknown-zone = I do not know the time zone “{ $zone }”. Try a name such as Europe/London, or an offset such as UTC+8.
play-bad-quiet-hours = “{ $text }” is not a span of at most { $hours } hours. Write it like 23-7 or 23:30-07:00, or write off.
play-needs-zone = Discord does not tell me your time zone. Give the `timezone` option too, such as Europe/London or UTC+8.
