-- What friends join a lobby by, if it has no channel.
ALTER TABLE games ADD COLUMN code TEXT;
CREATE UNIQUE INDEX games_by_code ON games (code) WHERE code IS NOT NULL;

-- bot/matchmaking/model.py says what each column means.
CREATE TABLE tickets (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    discord_locale TEXT NOT NULL,
    guild_id INTEGER,
    channel_id INTEGER,
    pace TEXT NOT NULL,
    length TEXT NOT NULL,
    players INTEGER NOT NULL,
    queue TEXT NOT NULL,
    state TEXT NOT NULL,
    lapses_at REAL NOT NULL,
    wake_at REAL,
    call TEXT,
    game_id INTEGER,
    dm_channel_id INTEGER NOT NULL,
    dm INTEGER NOT NULL,
    told_of TEXT,
    changes INTEGER NOT NULL -- how many its DM has yet to show
);
CREATE INDEX tickets_by_user ON tickets (user_id);
CREATE UNIQUE INDEX tickets_open ON tickets (user_id) WHERE wake_at IS NOT NULL;
CREATE INDEX tickets_waiting ON tickets (queue, id) WHERE state = 'waiting';
CREATE INDEX tickets_by_call ON tickets (call) WHERE call IS NOT NULL;
CREATE INDEX tickets_by_wake ON tickets (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX tickets_by_server ON tickets (guild_id) WHERE guild_id IS NOT NULL;
CREATE INDEX tickets_pending ON tickets (id) WHERE changes > 0;

CREATE TABLE avoided (
    user_id INTEGER NOT NULL,
    other_id INTEGER NOT NULL,
    game_id INTEGER NOT NULL, -- with the seat, how an export says whom without naming them
    seat INTEGER NOT NULL,
    PRIMARY KEY (user_id, other_id)
) WITHOUT ROWID;
CREATE INDEX avoided_by_other ON avoided (other_id, user_id);
