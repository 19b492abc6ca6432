-- The daily quiz's zone becomes the whole server's.
ALTER TABLE server_settings ADD COLUMN zone TEXT;
INSERT INTO server_settings (guild_id, preset, changes, zone)
SELECT guild_id, 'classic', '{}', zone FROM quiz_daily_settings WHERE zone != 'UTC'
ON CONFLICT (guild_id) DO UPDATE SET zone = excluded.zone;
CREATE TABLE daily_settings (
    guild_id INTEGER PRIMARY KEY,
    level TEXT NOT NULL,
    hour INTEGER NOT NULL -- when a day begins in the server's zone
);
INSERT INTO daily_settings SELECT guild_id, level, hour FROM quiz_daily_settings;
DROP TABLE quiz_daily_settings;
ALTER TABLE daily_settings RENAME TO quiz_daily_settings;

-- The days that were typed for a season, which no change of zone moves. So far all were in UTC.
ALTER TABLE seasons ADD COLUMN first_day TEXT;
ALTER TABLE seasons ADD COLUMN last_day TEXT;
UPDATE seasons SET first_day = date(starts_at, 'unixepoch')
WHERE starts_at = CAST(starts_at / 86400 AS INTEGER) * 86400.0;
UPDATE seasons SET last_day = date(ends_at, 'unixepoch', '-1 day')
WHERE ends_at = CAST(ends_at / 86400 AS INTEGER) * 86400.0;
