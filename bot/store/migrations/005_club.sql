-- Set on a result that an event booked: the status that it has unless it is void.
ALTER TABLE results ADD COLUMN booked_as TEXT CHECK (booked_as IN ('counted', 'casual'));

-- The guest whose name this one misspells. It follows that guest's link to a member.
ALTER TABLE club_players ADD COLUMN spelling_of INTEGER;

ALTER TABLE seasons ADD COLUMN changes TEXT NOT NULL DEFAULT '{}'; -- JSON: options set on the preset
ALTER TABLE seasons ADD COLUMN min_games INTEGER; -- to be ranked on any board
ALTER TABLE seasons ADD COLUMN best_games INTEGER; -- how many of a player's best games decide it

ALTER TABLE uploads ADD COLUMN hints TEXT NOT NULL DEFAULT '{}'; -- JSON: how to read the file
UPDATE uploads SET hints = json_object('rules', terms, 'date_order', date_order);
ALTER TABLE uploads DROP COLUMN terms;
ALTER TABLE uploads DROP COLUMN date_order;

-- Rules to settle a result or a season by, whose preview has not been accepted yet.
CREATE TABLE resettlements (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    asked_at REAL NOT NULL,
    request TEXT NOT NULL -- JSON
);

-- There are more kinds of change, and SQLite cannot alter a CHECK.
CREATE TABLE new_result_changes (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    kind TEXT NOT NULL,
    changed_at REAL NOT NULL,
    author INTEGER NOT NULL,
    approver INTEGER NOT NULL,
    before TEXT NOT NULL -- JSON: the sheet as it was
);
INSERT INTO new_result_changes SELECT * FROM result_changes;
DROP TABLE result_changes;
ALTER TABLE new_result_changes RENAME TO result_changes;
CREATE INDEX result_changes_by_result ON result_changes (guild_id, number);

CREATE TABLE new_proposals (
    id INTEGER PRIMARY KEY AUTOINCREMENT, -- never reused: old buttons name it
    guild_id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    author INTEGER NOT NULL,
    proposed_at REAL NOT NULL,
    sheet TEXT NOT NULL,
    number INTEGER, -- the result to change, and the revision that the author saw
    revision INTEGER,
    repeat TEXT CHECK (repeat IN ('suspected', 'intended')),
    doubted_seat INTEGER, -- a new guest whom the author is being asked about
    likely_player INTEGER -- and who that may be
);
INSERT INTO sqlite_sequence SELECT 'new_proposals', seq FROM sqlite_sequence WHERE name = 'proposals';
INSERT INTO new_proposals SELECT *, NULL, NULL FROM proposals;
DROP TABLE proposals;
ALTER TABLE new_proposals RENAME TO proposals;
CREATE INDEX proposals_by_server ON proposals (guild_id);

-- Tables of three and of four are ranked apart, and split ties are rated differently.
-- So every season is counted again from its results.
DROP TABLE standings;
CREATE TABLE standings (
    season_id INTEGER NOT NULL REFERENCES seasons ON DELETE CASCADE,
    players INTEGER NOT NULL, -- at the table: 3 or 4
    player_id INTEGER NOT NULL,
    games INTEGER NOT NULL,
    points REAL NOT NULL,
    average REAL,
    rating REAL,
    place REAL, -- the average, negated: every board puts its highest value first
    hand REAL,
    career TEXT NOT NULL, -- JSON. The columns rank; this is exact.
    rivals TEXT NOT NULL, -- JSON
    UNIQUE (season_id, players, player_id)
);

DELETE FROM checkpoints;
DROP TABLE checkpoint_careers;
CREATE TABLE checkpoint_careers (
    season_id INTEGER NOT NULL REFERENCES seasons ON DELETE CASCADE,
    players INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    career TEXT NOT NULL,
    rivals TEXT NOT NULL,
    UNIQUE (season_id, players, player_id)
);

UPDATE seasons SET stale = stale + 1;
