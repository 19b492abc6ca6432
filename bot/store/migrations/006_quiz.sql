ALTER TABLE quiz_rounds ADD COLUMN skill TEXT; -- the one skill that it drills
ALTER TABLE quiz_rounds ADD COLUMN hands TEXT; -- JSON: its owner's own hands, in notation

-- Each thirteen tiles of a race or daily hand, until its question closes.
CREATE TABLE quiz_open_hands (
    tiles TEXT NOT NULL,
    question_id INTEGER NOT NULL REFERENCES quiz_questions ON DELETE CASCADE,
    PRIMARY KEY (tiles, question_id)
) WITHOUT ROWID;
CREATE INDEX quiz_open_hands_by_question ON quiz_open_hands (question_id);

CREATE TABLE quiz_daily_settings (
    guild_id INTEGER PRIMARY KEY,
    level TEXT NOT NULL,
    hour INTEGER NOT NULL, -- when a day begins, in the zone
    zone TEXT NOT NULL
);
