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
sqlite-too-old = This Python has SQLite { $version }, and Tenbou needs { $needed } or later. Upgrade the system's SQLite, or install a newer Python and run scripts/setup with it.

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
cli-restore = Replace the database with the backup FILE, and erase again whoever was erased since. Stop the bot first.
restore-done = Restored { $path } to { $database }. Anyone who was erased since stays erased.
restore-older = It is in an older format. Start the release that made it, or start this one, which upgrades it.
restore-missing = There is no backup at { $path }. Nothing was changed.
restore-foreign = { $path } is not a Tenbou backup. Nothing was changed.
restore-damaged = { $path } is damaged, so nothing was changed. Try another backup. ({ $cause })
restore-in-use = Another program has { $path } open, so nothing was changed. Close it and try again.

## The doctor

cli-doctor = Check the settings, the database and the bundled files.
doctor-pass = ok       { $finding }
doctor-fail = PROBLEM  { $finding }
doctor-token = DISCORD_TOKEN is set. --online tries it against Discord.
doctor-no-token = DISCORD_TOKEN is not set. Run tenbou for the steps.
doctor-database = The database { $path } is sound (format { $version } of { $known }).
doctor-new-database = The database will be made at { $path }.
doctor-unwritable = This user cannot write to { $path }. Change its folder's permissions, or TENBOU_DATABASE.
doctor-assets = The tiles and the four languages load.
doctor-broken-assets = A bundled file is missing or damaged; install Tenbou again. ({ $cause })

## The doctor, online

cli-doctor-online = Also ask Discord about the token, install settings, commands and emojis.
cli-doctor-channel = Send, edit and delete a test board in this channel.
cli-doctor-user = Send, edit and delete a test DM to this person, such as yourself.
doctor-needs-online = --channel and --user contact Discord, so they need --online.
doctor-call-failed = A call to Discord failed: { $cause }
doctor-logged-in = Discord accepts the token, as { $name }.
doctor-no-endpoint = Discord sends commands and taps to the bot.
doctor-endpoint-set = Commands go to a web address and never reach the bot. On the application's General Information page, clear Interactions Endpoint URL.
doctor-code-grant = Invites will not add the bot. On the application's Bot page, turn off Requires OAuth2 Code Grant.
doctor-no-guild-install = Servers cannot add the bot. On the application's Installation page, tick Guild Install.
doctor-install-lacks = Add App would install a bot that cannot run games. On the Installation page, under Default Install Settings for Guild Install, add: { $missing }
doctor-guild-install = Servers can add the bot: { $link }
doctor-no-user-install = People cannot install the app for themselves, which commands such as /score offer. On the Installation page, tick User Install.
doctor-user-install = People can install the app for themselves.
doctor-commands = Discord has all { $count } commands.
doctor-commands-differ = Discord's commands differ from this version's: { $commands }. Start or restart the bot, which uploads them.
doctor-emojis = Discord has all { $total } tile emojis.
doctor-emojis-missing = { $count } of the { $total } tile emojis are missing, so buttons have no pictures. The bot uploads them when it starts; its log says if that fails.
doctor-test-message = A test by the bot's operator. It deletes itself.
doctor-channel = A board was sent, edited and deleted in the channel.
doctor-channel-refuses = The channel refused a board ({ $cause }). Check its id, that the bot is in its server, and that it has these there: { $needed }
doctor-dm = A DM was sent, edited and deleted.
doctor-dm-refused = The DM was refused ({ $cause }). Check the id, that the person shares a server with the bot, and that they allow DMs from it.
permission-create_public_threads = Create Public Threads
