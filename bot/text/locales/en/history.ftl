history-command = List finished games, download their logs and review your play
history-command-game = The number of a finished game
history-own = Your finished games
history-server = This server's finished games
history-none = There are no finished games here yet. Start one with /play new.
history-unknown = There is no finished game { $game } of yours or of this server's. A game's record opens once the game is over.
history-game = Game { $game }
history-winner = won by { $name }
history-ended-early = ended early
history-log = The attached file is the game's log, in MJAI.
history-choose = Choose a game
history-newer = Newer
history-older = Older
history-show-own = My games
history-show-server = Server's games

## Stepping through a hand

review-choose = Review a hand
review-earlier = Earlier hands…
review-later = Later hands…
review-not-yours = Only those who played in a game can review it.
review-step = Move { $step } of { $steps }
review-move = Move { $step }
review-lapses = Worth a second look
review-lapse = { $move }: { $played } → { $better }
review-no-lapses = The computer found no costly decision of yours in this hand.
review-first = First
review-back = Back
review-next = Next
review-last = End
review-drew = You drew { $tile }.
