CREATE TABLE puzzles (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    level TEXT NOT NULL,
    preset TEXT NOT NULL,
    changes TEXT NOT NULL,
    length INTEGER NOT NULL,
    number INTEGER NOT NULL,
    right_before INTEGER NOT NULL,
    origins TEXT NOT NULL, -- in a round of mistakes, [game, hand, step] for each so far
    follows INTEGER UNIQUE, -- the round's previous puzzle
    body TEXT NOT NULL,
    asked_at REAL NOT NULL,
    given TEXT
);
CREATE INDEX puzzles_by_user ON puzzles (user_id);
CREATE INDEX puzzles_by_age ON puzzles (asked_at);

CREATE TABLE retried_mistakes (
    user_id INTEGER NOT NULL,
    game_id INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    hand INTEGER NOT NULL,
    step INTEGER NOT NULL,
    is_settled INTEGER NOT NULL, -- answered right, or too close to ask
    tried_at REAL NOT NULL,
    PRIMARY KEY (user_id, game_id, hand, step)
) WITHOUT ROWID;
CREATE INDEX retried_mistakes_by_game ON retried_mistakes (game_id);

CREATE TABLE polls (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    body TEXT NOT NULL,
    asked_at REAL NOT NULL
);
CREATE INDEX polls_by_server ON polls (guild_id);
CREATE INDEX polls_by_age ON polls (asked_at);

CREATE TABLE poll_votes (
    poll_id INTEGER NOT NULL REFERENCES polls (id) ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    given TEXT NOT NULL,
    PRIMARY KEY (poll_id, user_id)
) WITHOUT ROWID;
CREATE INDEX poll_votes_by_user ON poll_votes (user_id);
