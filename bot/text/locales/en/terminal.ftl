## tenbou play

cli-play = Play a whole game against computers.
terminal-length = How long the game is. East unless given.
terminal-level = How well the computers play.
terminal-seed = The same number gives the same seats and walls.
terminal-player = Player
terminal-help =
    Type a tile to discard it (3m, r5p, east), or a move: riichi 3m, chi 45m, pon, kan, kita, ron, tsumo, pass.
    Enter alone takes the move in brackets. You can also type hint, help or quit.
terminal-words-hint = hint
terminal-words-help = help ?
terminal-words-quit = quit exit q
terminal-choices = You may: { $choices }
terminal-next-hand = Press any key for the next hand.
terminal-left = You left the game.

## tenbou export

cli-export = Print every finished game.
terminal-export-format = mjai is one event a line. tenhou is the JSON of Tenhou's log viewer, one game a line.
