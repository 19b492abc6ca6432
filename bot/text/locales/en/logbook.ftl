logbook-open = All my games
logbook-post = Post here
logbook-players = { $players } players
logbook-empty = No games yet. Your games are counted here, alone or with people, but not daily deals or hands played again.
logbook-counts = Games: { $games } · Hands: { $hands }
logbook-best = Best hands
logbook-waiting = Games still to be reviewed: { $count }

ladder-title = The ladder
ladder-button = The ladder
ladder-play = Play for rank
ladder-kyu = { $number } kyu
ladder-dan = { $number } dan
ladder-unranked = Your first ladder game gives you a rank.
ladder-rules =
    - East games or longer count, under Tenhou rules, alone against strong computers or with strangers from `/play find`.
    - Places earn { $gains }. Last costs { $kyu_loss }, or { $dan_loss } at 1 dan and { $per_dan } more at each dan above. Longer games count 1.5 times.
    - From 10 kyu, every { $kyu } points take you up, and a kyu is never lost.
    - A dan starts at { $start } points: at { $dan } you go up, and below 0 down.
    - A hint or the calculator forfeits a gain but not a loss, and a game that you leave is played out.
ladder-game = It is a ladder game, and cannot be ended early.
ladder-begun = Your ladder game against strong computers has begun, with no clock. Your hand comes by DM, or play it here.
ladder-moved = Ladder { $change }
ladder-promoted = 🎉 Up from { $before } to { $after }!
ladder-demoted = Down from { $before } to { $after }.
ladder-floor = A kyu is never lost.
ladder-forfeited = { $points } points were forfeited, since you had help or a computer played over a third of your turns.
ladder-would-forfeit = { $games } is for the ladder. With help, you can lose points in it but gain none.
ladder-forfeit = Help me anyway
ladder-played-out = A ladder game cannot be ended early, but you can leave it. A computer then plays it out, and its place moves your rank. If it plays over a third of your turns, you gain nothing.
ladder-left = You have left { $game }. A computer plays your seat, and its place moves your rank. If it plays over a third of your turns, you gain nothing.
ladder-paused = { $game } is paused, and `/play pause` resumes it. It is a ladder game, so after 14 idle days computers play it out.
