settings-command = See or change this server's rules, language, time zone and scorekeepers
settings-command-preset = Start afresh from a preset
settings-command-option = One rule to change
settings-command-value = Its new value
settings-command-language = The language for members who have not chosen their own
settings-command-timezone = For its days, weeks and daily quiz, such as London, Asia/Tokyo or UTC-5
settings-title = Server settings
settings-saved = Saved. Games already begun keep their rules.
settings-hint = Run /settings with an option to change it. /rules shows every rule.
settings-rules = Rules: **{ $rules }**
settings-language = Language: **{ $language }**
settings-zone = Time zone: **{ $zone }** (now { $time })
settings-dropped = Replaced by the preset:
settings-sample = A sample game
settings-oka = oka { $oka }
settings-overridden = ⚠️ The open season **{ $season }** has rules of its own ({ $rules }), and its results follow those. /season settle moves it to the server's.
settings-past = Results so far keep their points. /season settle works them out again by these rules.
settings-needs-both = To change a rule, give both the option and its value.
needs-scorekeeper = Only a scorekeeper, or someone with Manage Server, can do that.
settings-scorekeepers = Scorekeepers: managers and { $role }
settings-no-role = Scorekeepers: **managers only**
settings-pick-role = Name a scorekeeper role
settings-role-saved = Saved. Scorekeepers run results, seasons, imports and events. Only managers change settings.
settings-not-everyone = Everyone has that role, so anyone could change any result. Choose another.

## Languages are named in their own words, so that anyone can find theirs

language-auto = Automatic
language-en = English
language-zh-TW = 繁體中文
language-zh-CN = 简体中文
language-ja = 日本語

## Preferences

preferences-command = Choose your language and how tiles are shown to you
preferences-command-language = The language that the bot speaks to you
preferences-command-tile_index = A small number or letter in each tile's corner
preferences-command-pictures = Pictures, or False for plain text
preferences-title = Your preferences
preferences-note = These follow you to every server.
preferences-tile_index = Corner index on tiles: **{ $value }**
preferences-pictures = Tiles are shown as: **pictures**
preferences-text = Tiles are shown as: **plain text**
preferences-show-index = Show the index
preferences-hide-index = Hide the index
preferences-use-pictures = Use pictures
preferences-use-text = Use plain text
