CREATE TABLE table_alerts (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    discord_locale TEXT NOT NULL,
    remaining INTEGER NOT NULL, -- DMs until the request lapses
    told_at REAL NOT NULL, -- of a table in any server
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;
CREATE INDEX table_alerts_by_user ON table_alerts (user_id);

CREATE TABLE table_roles (
    guild_id INTEGER PRIMARY KEY,
    role_id INTEGER, -- the row outlasts the role, so that naming another allows no early ping
    pinged_at REAL NOT NULL
);
