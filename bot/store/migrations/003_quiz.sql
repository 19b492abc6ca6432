-- Ids appear in buttons, so AUTOINCREMENT keeps a deleted one from being used again.

CREATE TABLE quiz_rounds (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    mode TEXT NOT NULL,
    topic TEXT NOT NULL,
    level TEXT NOT NULL,
    length INTEGER NOT NULL,
    owner_id INTEGER, -- NULL for a daily quiz, and once the owner's data is erased
    guild_id INTEGER,
    preset TEXT NOT NULL,
    changes TEXT NOT NULL -- JSON: option -> value as typed
);
CREATE INDEX quiz_rounds_by_guild ON quiz_rounds (guild_id, mode);
CREATE INDEX quiz_rounds_by_owner ON quiz_rounds (owner_id);

CREATE TABLE quiz_questions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    round_id INTEGER NOT NULL REFERENCES quiz_rounds ON DELETE CASCADE,
    number INTEGER NOT NULL, -- from 1
    body TEXT NOT NULL, -- versioned JSON: the hand, the rules, the choices and the answer
    asked_at REAL NOT NULL,
    closes_at REAL, -- races and daily quizzes only
    day INTEGER, -- daily quizzes only: days since 1970 in UTC
    steps TEXT NOT NULL DEFAULT '[]', -- JSON: the answers given to its steps so far
    closed INTEGER NOT NULL DEFAULT 0,
    UNIQUE (round_id, number)
);
CREATE INDEX quiz_questions_by_deadline ON quiz_questions (closes_at)
    WHERE NOT closed AND closes_at IS NOT NULL;

CREATE TABLE quiz_answers (
    question_id INTEGER NOT NULL REFERENCES quiz_questions ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    given TEXT NOT NULL,
    correct INTEGER NOT NULL,
    seconds REAL NOT NULL,
    missed TEXT NOT NULL, -- JSON: skills
    PRIMARY KEY (question_id, user_id)
) WITHOUT ROWID;
CREATE INDEX quiz_answers_by_user ON quiz_answers (user_id);

-- Stands in for an erased answer until its question closes, so that erasing buys no second try.
CREATE TABLE quiz_spent_tries (
    question_id INTEGER NOT NULL REFERENCES quiz_questions ON DELETE CASCADE,
    digest BLOB NOT NULL,
    PRIMARY KEY (question_id, digest)
) WITHOUT ROWID;

-- Messages that show a question, and how they are written.
CREATE TABLE quiz_posts (
    message_id INTEGER PRIMARY KEY,
    channel_id INTEGER NOT NULL,
    question_id INTEGER NOT NULL REFERENCES quiz_questions ON DELETE CASCADE,
    locale TEXT NOT NULL,
    tile_index INTEGER NOT NULL,
    pictures INTEGER NOT NULL,
    awaits_reveal INTEGER NOT NULL -- a race or daily message that does not yet show the answer
);
CREATE INDEX quiz_posts_awaiting ON quiz_posts (message_id) WHERE awaits_reveal;
CREATE INDEX quiz_posts_by_question ON quiz_posts (question_id);

CREATE TABLE quiz_daily_channels (
    guild_id INTEGER PRIMARY KEY,
    channel_id INTEGER NOT NULL,
    locale TEXT NOT NULL,
    due_at REAL NOT NULL
);

CREATE TABLE quiz_learners (
    user_id INTEGER PRIMARY KEY,
    body TEXT NOT NULL -- versioned JSON: weak skills and habitual mistakes
);

CREATE TABLE quiz_accuracy (
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL, -- 0 outside servers
    skill TEXT NOT NULL,
    correct INTEGER NOT NULL,
    asked INTEGER NOT NULL,
    PRIMARY KEY (user_id, guild_id, skill)
) WITHOUT ROWID;
