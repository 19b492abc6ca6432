-- Where each person is in /learn.
CREATE TABLE lesson_places (
    user_id INTEGER PRIMARY KEY,
    exercise TEXT NOT NULL,
    finished TEXT NOT NULL -- JSON: lessons
);

-- When a server last used the commands without having the bot as a member.
ALTER TABLE departures ADD COLUMN used_at REAL;

-- Such servers were taken to have removed the bot, within six hours of their first data.
UPDATE departures SET used_at = left_at WHERE left_at - 6 * 3600 <= max(
    (SELECT ifnull(max(played_at), 0) FROM results WHERE guild_id = departures.guild_id),
    (SELECT ifnull(max(created_at), 0) FROM games WHERE guild_id = departures.guild_id),
    (SELECT ifnull(max(asked_at), 0) FROM quiz_questions JOIN quiz_rounds r ON r.id = round_id
        WHERE r.guild_id = departures.guild_id AND day IS NULL)
);
