-- A file that was imported, until that is undone.
CREATE TABLE imports (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    author INTEGER NOT NULL, -- a row of club_players
    imported_at REAL NOT NULL,
    fingerprint TEXT NOT NULL, -- tells its sheet from others
    games INTEGER NOT NULL,
    adjustments INTEGER NOT NULL,
    corrections INTEGER NOT NULL
);
CREATE INDEX imports_by_server ON imports (guild_id);

-- The import that made each row. A row that outlives the undoing of its import keeps the id.
ALTER TABLE results ADD COLUMN import_id INTEGER;
ALTER TABLE result_changes ADD COLUMN import_id INTEGER;
ALTER TABLE club_players ADD COLUMN import_id INTEGER;
CREATE INDEX results_by_import ON results (import_id) WHERE import_id IS NOT NULL;
CREATE INDEX result_changes_by_import ON result_changes (import_id) WHERE import_id IS NOT NULL;

-- How a manager said that a sheet is to be read. Its worksheets and columns may bear names.
CREATE TABLE sheet_answers (
    guild_id INTEGER NOT NULL,
    fingerprint TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    answers TEXT NOT NULL, -- JSON
    UNIQUE (guild_id, fingerprint)
);
CREATE INDEX sheet_answers_by_user ON sheet_answers (user_id);
