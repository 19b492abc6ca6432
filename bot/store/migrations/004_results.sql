-- Someone who has a result in a server: a member, a guest, or (with neither) an erased person.
-- Results name these rows and never a Discord user, so erasing and linking rewrite no result.
CREATE TABLE club_players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    user_id INTEGER,
    name TEXT,
    guest_key TEXT, -- a guest's name, without case or spacing
    linked_to INTEGER, -- the member that a guest turned out to be
    UNIQUE (guild_id, user_id),
    UNIQUE (guild_id, guest_key)
);
CREATE INDEX club_players_by_user ON club_players (user_id) WHERE user_id IS NOT NULL;
CREATE INDEX club_players_by_link ON club_players (linked_to) WHERE linked_to IS NOT NULL;

CREATE TABLE results (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    number INTEGER NOT NULL, -- what people call it: from 1 in each server
    game_id INTEGER UNIQUE, -- set for a game played in the bot
    status TEXT NOT NULL CHECK (status IN ('counted', 'casual', 'void')),
    revision INTEGER NOT NULL DEFAULT 0,
    played_at REAL NOT NULL,
    sheet TEXT NOT NULL, -- JSON
    UNIQUE (guild_id, number)
);
CREATE INDEX results_by_time ON results (guild_id, played_at, number);

-- Finds a player's results without reading every sheet.
CREATE TABLE result_players (
    player_id INTEGER NOT NULL,
    played_at REAL NOT NULL,
    number INTEGER NOT NULL,
    PRIMARY KEY (player_id, played_at, number)
) WITHOUT ROWID;

CREATE TABLE result_changes (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    kind TEXT NOT NULL CHECK (kind IN ('correct', 'void')),
    changed_at REAL NOT NULL,
    author INTEGER NOT NULL,
    approver INTEGER NOT NULL,
    before TEXT NOT NULL -- JSON: the sheet as it was
);
CREATE INDEX result_changes_by_result ON result_changes (guild_id, number);

-- A new result, a correction or a void that waits for someone to press a button.
CREATE TABLE proposals (
    id INTEGER PRIMARY KEY AUTOINCREMENT, -- never reused: old buttons name it
    guild_id INTEGER NOT NULL,
    kind TEXT NOT NULL CHECK (kind IN ('record', 'correct', 'void')),
    author INTEGER NOT NULL,
    proposed_at REAL NOT NULL,
    sheet TEXT NOT NULL,
    number INTEGER, -- the result to change, and the revision that the author saw
    revision INTEGER,
    repeat TEXT CHECK (repeat IN ('suspected', 'intended'))
);
CREATE INDEX proposals_by_server ON proposals (guild_id);

-- An uploaded file whose preview has not been accepted yet.
CREATE TABLE uploads (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    uploaded_at REAL NOT NULL,
    terms TEXT NOT NULL,
    date_order TEXT,
    content BLOB NOT NULL
);

-- A stretch of time with standings of its own. Each server's one nameless season is all time.
CREATE TABLE seasons (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    name TEXT,
    starts_at REAL NOT NULL,
    ends_at REAL NOT NULL, -- infinite while open
    preset TEXT, -- NULL follows the server's rules
    lengths TEXT NOT NULL,
    stale INTEGER NOT NULL DEFAULT 0, -- changes that the standings do not show yet
    UNIQUE (guild_id, name)
);

-- Derived from results, and rebuilt whenever the past changes. The columns rank; `career` is exact.
CREATE TABLE standings (
    season_id INTEGER NOT NULL REFERENCES seasons ON DELETE CASCADE,
    player_id INTEGER NOT NULL,
    games INTEGER NOT NULL,
    points REAL NOT NULL,
    rating REAL NOT NULL,
    place REAL NOT NULL, -- the average, negated: every board puts its highest value first
    hand REAL,
    career TEXT NOT NULL, -- JSON
    rivals TEXT NOT NULL, -- JSON
    UNIQUE (season_id, player_id)
);
CREATE INDEX standings_by_points ON standings (season_id, points DESC, games DESC, player_id);
CREATE INDEX standings_by_rating ON standings (season_id, rating DESC, games DESC, player_id);
CREATE INDEX standings_by_place ON standings (season_id, place DESC, games DESC, player_id);
CREATE INDEX standings_by_hand ON standings (season_id, hand DESC, games DESC, player_id);

-- Where a count can start from. The careers are whole and true only while `checkpoints` has a row.
CREATE TABLE checkpoints (
    season_id INTEGER PRIMARY KEY REFERENCES seasons ON DELETE CASCADE,
    played_at REAL NOT NULL,
    number INTEGER NOT NULL
);

CREATE TABLE checkpoint_careers (
    season_id INTEGER NOT NULL REFERENCES seasons ON DELETE CASCADE,
    player_id INTEGER NOT NULL,
    career TEXT NOT NULL,
    rivals TEXT NOT NULL,
    UNIQUE (season_id, player_id)
);

-- Servers that removed the bot, until their data is deleted or the bot is added again.
CREATE TABLE departures (
    guild_id INTEGER PRIMARY KEY,
    left_at REAL NOT NULL
);
