## Puzzles

puzzle-seat = { $wind }
puzzle-ask-move = What is your best move?
puzzle-ask-discard = What would you discard?
puzzle-ask-defence = { $name } is in riichi. Which tile is safest?
puzzle-other-moves = Riichi, or another move
puzzle-safest = Nothing is clearly safer
puzzle-not-safest = Safer: { $tiles }
puzzle-no-shelter = { $tile } is not genbutsu, and no suji or wall rules out every two-sided wait on it.
puzzle-live-honor = No other { $tile } is in sight, so someone may hold one or two and be waiting on it.
puzzle-legend-risk = Move · chance of dealing in to anyone
puzzle-all = Every choice
puzzle-played = In the game: { $move }
puzzle-returns = This one will come back in your next round.
puzzle-no-mistakes = No mistake of yours is waiting. They come from your finished games, a little after each ends. Play one with `/play new`, or try Best move in `/quiz`.
puzzle-solo-only = Puzzles are solved alone. Leave out `mode` and `skill`.
puzzle-none-found = No position with a clear answer came up under these rules. Try again, or choose other `rules`.

## Ask the channel

poll-ask = Ask the channel
poll-heading = { $name } asks the channel
poll-how = Vote once to see the votes and the computer's opinion.
poll-seen = Also in sight: { $tiles }
poll-votes =
    { $count ->
        [one] 1 vote
       *[other] { $count } votes
    }
poll-opinion = The computer's opinion
poll-legend = Move · expected points
poll-refresh = Count again
poll-vote-first = Vote first, to see the votes.
poll-gone = That vote is no longer kept.
poll-read-only = You cannot post in this channel. Ask in one where you can.
poll-secret = That looks like a hand from a running game, an open quiz or today's deal. Ask when it is over.
