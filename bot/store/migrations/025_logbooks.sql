-- A person's part in a game. bot/logbook/model.py says what the figures mean.
CREATE TABLE logbook (
    user_id INTEGER NOT NULL,
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    players INTEGER NOT NULL,
    ended_at REAL NOT NULL,
    place INTEGER, -- none in a game that was ended early
    hands INTEGER, -- this and the six after it are empty until it is tallied
    wins INTEGER,
    deal_ins INTEGER,
    riichis INTEGER,
    calls INTEGER,
    best_points REAL,
    best TEXT,
    marks REAL,
    choices INTEGER,
    climb TEXT, -- only in a ladder game
    due_at REAL DEFAULT 0, -- empty once it is reviewed
    PRIMARY KEY (user_id, game_id)
) WITHOUT ROWID;
CREATE INDEX logbook_by_game ON logbook (game_id);
CREATE INDEX logbook_due ON logbook (hands NOT NULL, ended_at DESC, due_at) WHERE due_at NOT NULL;

CREATE TABLE mistakes (
    user_id INTEGER NOT NULL,
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    hand INTEGER NOT NULL,
    step INTEGER NOT NULL,
    loss INTEGER NOT NULL,
    PRIMARY KEY (user_id, game_id, hand, step)
) WITHOUT ROWID;
CREATE INDEX mistakes_by_game ON mistakes (game_id);

CREATE TABLE ranks (
    user_id INTEGER NOT NULL,
    players INTEGER NOT NULL,
    rung INTEGER NOT NULL,
    points INTEGER NOT NULL,
    moved_at REAL NOT NULL,
    PRIMARY KEY (user_id, players)
) WITHOUT ROWID;

-- Games that are already over are entered, and left to be tallied and reviewed.
INSERT OR IGNORE INTO logbook (user_id, game_id, players, ended_at, place)
    SELECT
        json_extract(seat.value, '$.user_id'), games.id, json_array_length(body, '$.seats'),
        ended_at, json_extract(body, '$.standings[' || seat.key || '].place')
    FROM games, json_each(iif(json_valid(body), body, '{}'), '$.seats') AS seat
    WHERE status IN ('finished', 'ended')
        AND json_extract(seat.value, '$.user_id') NOT NULL
        AND EXISTS (SELECT 1 FROM hands WHERE game_id = games.id AND finished)
        AND iif(
            json_valid(body),
            coalesce(json_extract(body, '$.terms.walls'), json_extract(body, '$.terms.daily')),
            1
        ) IS NULL;
