list-separator = { ", " }

## Tiles

tile-m = { $number }m
tile-p = { $number }p
tile-s = { $number }s
tile-red = red { $tile }
tile-1z = East
tile-2z = South
tile-3z = West
tile-4z = North
tile-5z = White
tile-6z = Green
tile-7z = Red

## Refusals that any command may meet

fault = Sorry, something went wrong on our side. If it happens again, give the bot's operator this reference: { $reference }
discord-failed = The connection to Discord failed partway. Check whether that went through before you try again.
control-unknown = That button is no longer in use. Run the command again for a new one.
command-unknown = That command has changed. Wait a moment, then type it again.
command-bad-value = I cannot use “{ $value }” there. Pick a value from the list.
command-rate = That is more than { $limit } commands in { $minutes } minutes. Try again in { $seconds } s; buttons still work.
needs-server = This works only in a server that has added the bot.
needs-manager = Only someone with the Manage Server permission can do that.
invite-needed = This server has Tenbou's commands, but the bot itself is not a member, so it cannot post or send DMs. Someone with Manage Server can add it: { $link }
name-too-long = That name is too long. A name has at most { $limit } characters.
store-busy = The bot's database is busy, so nothing was changed. Please try again in a moment.
store-full = The bot cannot write to its disk, so nothing was changed. Please tell its operator, then try again.
work-too-much = That took more time or memory than the bot allows, so nothing was changed. If it was a file, try a smaller one; otherwise try again.
work-waiting = This server already has { $limit } long jobs waiting, such as imports and reviews. Try again in a minute.

## Typed rule options

preset-unknown = There is no preset “{ $preset }”. The presets are { $choices }.
option-unknown = There is no rule option “{ $option }”. The options are { $choices }.
option-needs-value = “{ $option }” needs a value, as in kiriage=true.
option-one-of = { $option } cannot be “{ $value }”. Choose one of { $choices }.
option-some-of = { $option } cannot be “{ $value }”. List any of { $choices } with commas, or write none or all.
option-number = { $option } cannot be “{ $value }”. Give a number from { $low } to { $high }, in steps of { $step }.
option-numbers = { $option } cannot be “{ $value }”. Give { $count } numbers from 0 to { $high }, such as { $example }.

## Presets

preset-classic = Classic
preset-tenhou = Tenhou
preset-majsoul = Mahjong Soul
preset-mleague = M.League
preset-wrc = WRC
preset-ema = EMA
preset-tenhou3 = Tenhou 3-player
preset-majsoul3 = Mahjong Soul 3-player
