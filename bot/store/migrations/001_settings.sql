-- A NULL locale follows Discord's; a NULL tile_index follows the language.

CREATE TABLE server_settings (
    guild_id INTEGER PRIMARY KEY,
    preset TEXT NOT NULL,
    changes TEXT NOT NULL, -- JSON: option -> value as typed
    locale TEXT
);

CREATE TABLE preferences (
    user_id INTEGER PRIMARY KEY,
    locale TEXT,
    tile_index INTEGER,
    pictures INTEGER NOT NULL
);

-- What the bot remembers about itself between runs.
CREATE TABLE memos (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
) WITHOUT ROWID;
