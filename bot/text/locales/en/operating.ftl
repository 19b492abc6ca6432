## The terminal

cli-tenbou = Riichi mahjong for Discord and the terminal. With no command, runs the bot.
cli-rules = The preset: classic, tenhou, majsoul, mleague, wrc or ema.
cli-set = Change one rule option. May be repeated.

## The database file

database-in-use = Another Tenbou is already running on { $path }. Stop it first, or set TENBOU_DATABASE to another file.
database-missing = There is no database at { $path }. The bot makes one when it first runs; TENBOU_DATABASE says where.
database-unusable = The database { $path } cannot be used: { $cause }
database-foreign = { $path } is another program's database, and was left untouched. Set TENBOU_DATABASE to another file.
database-newer = { $path } comes from a newer Tenbou (format { $version }; this one reads up to { $known }), and was left untouched. Upgrade Tenbou, or restore a backup.
database-older = { $path } comes from an older Tenbou. Start the bot once, and it will back the file up and upgrade it.
