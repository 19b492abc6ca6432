-- Each person's DM with the bot, so that it is opened only once.
CREATE TABLE dm_channels (
    user_id INTEGER PRIMARY KEY,
    channel_id INTEGER NOT NULL,
    is_written_to INTEGER NOT NULL
);

INSERT OR REPLACE INTO dm_channels
SELECT json_extract(seat.value, '$.user_id'), json_extract(seat.value, '$.inbox.channel_id'), 1
FROM games, json_each(games.body, '$.seats') seat
WHERE json_extract(seat.value, '$.user_id') AND json_extract(seat.value, '$.inbox.channel_id')
ORDER BY games.id;
