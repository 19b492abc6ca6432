-- bot/store/games.py says what each column means.

CREATE TABLE games (
    -- Never reused, so that an old button cannot reach a new game.
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    host_id INTEGER,
    status TEXT NOT NULL,
    preset TEXT NOT NULL,
    rules TEXT NOT NULL,
    pace TEXT NOT NULL,
    level TEXT NOT NULL,
    locale TEXT NOT NULL,
    counted INTEGER NOT NULL,
    created_at REAL NOT NULL,
    active_at REAL NOT NULL,
    started_at REAL,
    ended_at REAL,
    standings TEXT,
    paused INTEGER NOT NULL,
    motion TEXT,
    motions INTEGER NOT NULL,
    deal INTEGER NOT NULL,
    moves INTEGER NOT NULL,
    moved_at REAL NOT NULL,
    wake_at REAL,
    unsent INTEGER NOT NULL,
    board_id INTEGER,
    board_deal INTEGER NOT NULL,
    board_shown TEXT NOT NULL,
    endings_shown INTEGER NOT NULL,
    motions_shown INTEGER NOT NULL,
    end_shown INTEGER NOT NULL
);
CREATE INDEX games_by_server ON games (guild_id, status);
CREATE INDEX games_by_host ON games (host_id);
CREATE INDEX games_by_wake ON games (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX games_unsent ON games (id) WHERE unsent;

CREATE TABLE seats (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    role TEXT NOT NULL,
    user_id INTEGER,
    name TEXT NOT NULL,
    discord_locale TEXT NOT NULL,
    turns INTEGER NOT NULL,
    computer_turns INTEGER NOT NULL,
    auto_win INTEGER NOT NULL,
    calls TEXT NOT NULL,
    auto_riichi INTEGER NOT NULL,
    queue TEXT NOT NULL,
    queue_stop TEXT,
    timeouts INTEGER NOT NULL,
    agrees INTEGER NOT NULL,
    asked INTEGER,
    on_turn INTEGER NOT NULL,
    seen INTEGER,
    deadline REAL,
    remind_at REAL,
    notice TEXT,
    prompted INTEGER,
    prompt_id INTEGER,
    dm_channel_id INTEGER,
    dms_closed INTEGER NOT NULL,
    told_closed INTEGER NOT NULL,
    acted_deal INTEGER NOT NULL,
    acted_event INTEGER NOT NULL,
    PRIMARY KEY (game_id, seat)
) WITHOUT ROWID;
CREATE INDEX seats_by_user ON seats (user_id, game_id) WHERE user_id IS NOT NULL;

-- The engine's state, while a game is in play. Apart, so that small updates do not rewrite it.
CREATE TABLE snapshots (
    game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    snapshot TEXT NOT NULL
);

CREATE TABLE hands (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    wall TEXT NOT NULL,
    salt TEXT NOT NULL,
    events TEXT NOT NULL, -- '[]' while the hand is in play: its events are in the snapshot
    finished INTEGER NOT NULL,
    PRIMARY KEY (game_id, number)
);

CREATE TABLE players (
    user_id INTEGER PRIMARY KEY,
    confirm INTEGER NOT NULL,
    quiet_from INTEGER,
    quiet_until INTEGER,
    zone TEXT
);
