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

## Running

cli-run = Run the bot.
config-unreadable = The .env file cannot be read. It must be UTF-8 text that this user may open. ({ $cause })
config-shards = TENBOU_SHARDS must be a whole number from 1, not “{ $value }”.
run-no-token =
    Tenbou needs a Discord bot token.

      1. Open https://discord.com/developers/applications and choose New Application.
      2. On its Bot page, choose Reset Token and copy the token.
      3. In this folder, make a file named .env with the line DISCORD_TOKEN=your-token
      4. Run this again, and open the invite link that it prints.

    These need no token:

      tenbou score "234m567p2388s111z ron 4s riichi"
      tenbou play
      tenbou quiz
      tenbou --help
run-bad-token = DISCORD_TOKEN is not a token that Discord accepts. On your application's Bot page choose Reset Token, and paste the new one with nothing around it.
run-needs-shards = The bot is in too many servers for its shards. Set TENBOU_SHARDS to one for every 1,000 servers.
run-unreachable = Could not connect to Discord: { $cause }

## Backups

cli-backup = Copy the database to FILE. Safe while the bot runs.
backup-done = Backed up to { $path }
backup-failed = Could not write { $path }: { $cause }
backup-onto-itself = { $path } belongs to the database itself. Name another file.

## The doctor

cli-doctor = Check the settings, the database and the bundled files.
doctor-pass = ok       { $finding }
doctor-fail = PROBLEM  { $finding }
doctor-token = DISCORD_TOKEN is set (not tried against Discord).
doctor-no-token = DISCORD_TOKEN is not set. Run tenbou for the steps.
doctor-database = The database { $path } is sound (format { $version } of { $known }).
doctor-new-database = The database will be made at { $path }.
doctor-unwritable = This user cannot write to { $path }. Change its folder's permissions, or TENBOU_DATABASE.
doctor-assets = The tiles and the four languages load.
doctor-broken-assets = A bundled file is missing or damaged; install Tenbou again. ({ $cause })
