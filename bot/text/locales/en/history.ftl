history-command = List finished games, download their logs and review your play
history-command-game = The number of a finished game
history-own = Your finished games
history-server = This server's finished games
history-none = There are no finished games here yet. Start one with /play new.
history-unknown = There is no finished game { $game } of yours or of this server's. A game's record opens once the game is over.
history-game = Game { $game }
history-winner = won by { $name }
history-ended-early = ended early
history-log = The files are the game's log: .jsonl is MJAI, and .json is for Tenhou's log viewer.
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
review-first = First
review-back = Back
review-next = Next
review-last = End
review-open = Review

## Replay

playback-open = Replay
playback-no-hands = That game ended before any hand was finished.
playback-deal = The deal
playback-result = How the hand ended
playback-turn = Turn { $turn }
playback-draws = { $name } draws { $tile }
playback-waits = { $name } waits on { $waits }
playback-turn-back = « Turn
playback-turn-next = Turn »
playback-hand-back = « Hand
playback-hand-next = Hand »
playback-choose-moment = Go to a riichi, call or win
playback-choose-turn = Go to a turn
playback-choose-hand = Go to a hand
playback-post = Post to channel
playback-shared = Shared by { $name }
playback-posted = Posted in { $channel }.
playback-not-yours = Only those who played in a game can post from it.
playback-cannot-post = That cannot be posted there. Open /play history in a channel where you can write, and post it from there.
playback-own-seat = Only your own tiles show until the game is over.
playback-players-only = Until the game is over, only its players can replay a hand.

ending-fu = Show fu
ending-tenpai = { $name } is tenpai, waiting on { $waits }
ending-plan-dealt-in = Your planned { $tile } dealt in.
ending-plan-won = Your planned tsumo won.
ending-plan-left = Planned, and never played: { $turns }
ending-plan-played =
    { $count ->
        [1] Your planned turn was played.
       *[other] Your { $count } planned turns were played.
    }
