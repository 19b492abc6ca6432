-- What was put in /record's form, until it is entered. A button has no room for it.
CREATE TABLE record_forms (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    typed_at REAL NOT NULL,
    members TEXT NOT NULL, -- JSON: by seat, a user id and a name, or null
    scores TEXT NOT NULL,
    guests TEXT NOT NULL -- JSON: by seat, a name or ""
);
