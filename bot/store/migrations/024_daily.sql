CREATE TABLE daily_deals (
    day INTEGER UNIQUE, -- UTC's, counted from 1970; NULL for the spare deal
    body TEXT NOT NULL
);

CREATE TABLE daily_tries (
    game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    day INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    points INTEGER, -- NULL unless it was played out
    ranked INTEGER NOT NULL DEFAULT 0,
    accuracy INTEGER,
    UNIQUE (user_id, day)
);
CREATE INDEX daily_tries_by_day ON daily_tries (day, ranked, points);

-- The servers in which a try was opened or shared.
CREATE TABLE daily_entries (
    game_id INTEGER NOT NULL REFERENCES daily_tries ON DELETE CASCADE,
    guild_id INTEGER NOT NULL,
    day INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (game_id, guild_id)
) WITHOUT ROWID;
CREATE INDEX daily_entries_by_server ON daily_entries (guild_id, day);

CREATE TABLE daily_spent_tries (
    day INTEGER NOT NULL,
    digest BLOB NOT NULL,
    PRIMARY KEY (day, digest)
) WITHOUT ROWID;

-- What a computer did, by a digest of the position.
CREATE TABLE daily_moves (
    day INTEGER NOT NULL,
    position BLOB NOT NULL,
    move TEXT NOT NULL,
    PRIMARY KEY (day, position)
) WITHOUT ROWID;
