## /leaderboard

leaderboard-command = This server's standings
leaderboard-command-board = What to rank by
leaderboard-command-season = A past season, or all time
leaderboard-command-page = The page to start on
leaderboard-points = Points
leaderboard-rating = Skill rating
leaderboard-place = Average place
leaderboard-hand = Biggest hand
leaderboard-race = Quiz races
leaderboard-daily = Daily quiz
leaderboard-empty-hand = Nobody has won a hand in a counted game in the bot yet.
leaderboard-empty-race = Nobody has raced yet. Start a race with /quiz.
leaderboard-empty-daily = Nobody has answered a daily quiz yet. See /quiz.
leaderboard-you = you
leaderboard-page = Page { $page } of { $pages }
leaderboard-right = { $right } of { $asked } right
leaderboard-pace = { $seconds } s each
leaderboard-streak = { $days }-day streak

## /season

season-command = This server's seasons
season-start = Start a season (Manage Server)
season-start-name = The season's name
season-start-rules = The rules that count, if not the server's
season-start-lengths = The game lengths that count
season-start-first_day = An earlier day to start from, such as 2025-01-01
season-start-last_day = Only for a season that is already over: its last day
season-lengths-usual = East and hanchan
season-lengths-east = East only
season-lengths-south = Hanchan only
season-lengths-any = Anything longer than one hand
season-close = Close the current season (Manage Server)
season-delete = Remove a season set up wrongly. Its results stay (Manage Server)
season-list = Show the seasons, and which games count
season-all-time = All time
season-title = Seasons
season-current = The leaderboard now shows: **{ $name }**
season-counts = A game in the bot counts if four people play it out. Rules: { $rules }. Lengths: { $lengths }.
season-hint = /leaderboard and /stats take a season's name.
season-missed = Games played before **{ $name }** began are not on its boards. To see them, give /leaderboard another season, or All time.
season-since = since { $first }
season-span = { $first } to { $last }
season-started = The season **{ $name }** has begun.
season-added = The past season **{ $name }** was added.
season-closed = The season **{ $name }** is closed. Give its name to /leaderboard for the final standings.
season-deleted = The season **{ $name }** ({ $span }) was removed. Its results stay, and /season start can bring it back.
season-unknown = This server has no season called “{ $name }”. /season list shows them.
season-name-taken = The name “{ $name }” is taken. Choose another.
season-still-open = The season “{ $name }” is still open. Close it first with /season close.
season-overlaps = Those days overlap the season “{ $name }”.
season-backwards = With “last_day”, also give a “first_day” that is no later.
season-none-open = No season is open. Start one with /season start.

## /stats

stats-command = A player's places, rates, best hand and quiz accuracy
stats-command-member = Whose statistics, if not yours
stats-command-versus = An opponent to show head-to-head
stats-command-season = A past season, or all time
stats-no-games = No counted games yet. Games that did not count are in /results list, under the member's name.
stats-in-servers = Results belong to a server: run /stats there to see them.
stats-points = **{ $points }** points
stats-average-place = Average place **{ $place }**
stats-rating = Rating **{ $rating }**
stats-place = { $place } ×{ $count } ({ $share })
stats-hands = Hands played in the bot: { $count }
stats-rate-win = Win **{ $rate }**
stats-rate-deal-in = Deal-in **{ $rate }**
stats-rate-riichi = Riichi **{ $rate }**
stats-rate-call = Call **{ $rate }**
stats-average-win = Average win: { $points }
stats-favourite-yaku = Favourite yaku: { $yaku }
stats-best-hand = Best hand: { $hand }
stats-head-to-head = Head-to-head
stats-rival = vs { $name }: ahead { $ahead }, behind { $behind } ({ $games } played)
stats-quiz = Quiz accuracy, weakest first
stats-chart = Chart of total points, game by game. Games: { $games }. It ends at { $points }.
