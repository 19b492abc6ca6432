cli-mjai = Play as a computer in an MJAI arena. Reads a JSON array of events a line, and answers one action a line.
mjai-level = How well the computer plays.
mjai-name = The name to join with, when a server says hello.
mjai-room = The room to join, when a server says hello.
mjai-bad-line = Line { $line }: { $reason }
mjai-no-seat = I can't tell which tiles are mine. Give my seat as "id" in start_game, and show that seat's tiles in start_kyoku.
mjai-no-move = My rules leave me no legal move here. Check that --rules and --set match the arena's.
