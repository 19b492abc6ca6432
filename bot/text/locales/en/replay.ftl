cli-replay = Referee MJAI games, one event a line. FILE may be - for standard input.
replay-help-json = Print the referee's own events, as MJAI.
replay-seat = Seat { $seat }
replay-game = Game { $number }
replay-unfinished = The log stops before the end of this game.
replay-empty = The log holds no game.
replay-bad-gzip = The gzipped file is damaged or cut short.
replay-at-line = Line { $line }: { $reason }

# Lines that cannot be read

replay-not-json = This is not JSON. A log has one whole event on each line.
replay-not-an-event = This is not an event: each must be one JSON object.
replay-missing-key = The event has no “{ $key }”.
replay-bad-value = “{ $key }” cannot be { $value }.
replay-bad-tile = { $value } in “{ $key }” is not a tile. Tiles are written like 1m, 5pr, E and C.
replay-hidden-tile = “{ $key }” hides a tile that has to be known.
replay-hand-size = Each hand must be dealt { $count } tiles.

# Lines that do not fit the game

replay-too-many = There is one { $tile } too many: under these rules the set has { $count }.
replay-players = { $count } hands are dealt, but these rules are for { $players } players. Choose others with --rules, such as tenhou or tenhou3.
replay-not-in-set = Under these rules the set has no { $tile }.
replay-wall-not-a-set = “wall” is not one whole set of { $count } tiles.
replay-not-the-wall = The log has { $logged } where its own wall has { $wall }.
replay-disagrees = The log gives “{ $key }” as { $logged }, but the referee makes it { $refereed }.
replay-not-reached = The log gives “{ $key }” as { $logged }, but under these rules play does not end that way here.
replay-no-hand = No hand is being played.
replay-hand-unfinished = A new hand is dealt, but the last one has not ended.
replay-game-over = A new hand is dealt, but under these rules the game is over.
replay-not-drawn = The hand does not end in a draw here.
replay-no-draw-due = Seat { $seat } is not due to draw.
replay-missing-draw = Seat { $seat } has to draw first.
replay-riichi-discard = Seat { $seat } has declared riichi, and has to discard next.
replay-wrong-target = The tile on offer came from seat { $seat }.
replay-no-indicator-due = An indicator is turned without a kan.
replay-missing-indicator = A kan's indicator is showing by now, but no “dora” event names it.
replay-missing-ura = A win in riichi needs “ura_markers”, one for each indicator: { $count } here.
replay-fouls-prevented = A foul is recorded, but these rules prevent fouls.
