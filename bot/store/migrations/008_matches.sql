-- A game becomes one JSON value, which bot/tables/match.py describes, beside the columns that it
-- is looked up by. Names leave the old table here, and must not linger in its pages.
PRAGMA secure_delete = ON;

-- Claimants of one discard were noted as sharing one DM, which only one of them got.
UPDATE seats SET prompted = NULL, seen = NULL, deadline = NULL
    WHERE prompt_id IN (SELECT prompt_id FROM seats GROUP BY prompt_id HAVING count(*) > 1);

ALTER TABLE games ADD COLUMN body TEXT;
UPDATE games SET body = json_object(
    'id', id, 'host_id', host_id, 'status', status, 'counted', counted,
    'terms', json_object(
        'guild_id', guild_id, 'channel_id', channel_id, 'preset', preset, 'rules', json(rules),
        'pace', pace, 'level', level, 'locale', locale,
        'ahead', iif(status = 'lobby', NULL, 0)
    ),
    'active_at', active_at, 'ended_at', ended_at, 'standings', json(coalesce(standings, '[]')),
    'paused', paused, 'vote', motion, 'votes', motions,
    'deal', deal, 'moves', moves, 'moved_at', moved_at,
    'board', json_object(
        'message_id', board_id, 'deal', board_deal, 'version', board_shown,
        'results', endings_shown, 'votes', motions_shown, 'ended', end_shown
    ),
    'seats', json((
        SELECT json_group_array(json_object(
            'number', seat, 'role', role, 'user_id', user_id,
            'discord_locale', discord_locale, 'turns', turns, 'computer_turns', computer_turns,
            'agrees', agrees,
            'orders', json_object(
                'auto_win', json(iif(auto_win, 'true', iif(told_closed, 'false', 'null'))),
                'calls', iif(calls = 'all' AND NOT told_closed, NULL, calls),
                'auto_riichi', auto_riichi, 'queue', queue, 'queue_stop', queue_stop
            ),
            'clock', json_object(
                'asked', asked, 'on_turn', on_turn, 'deadline', deadline, 'remind_at', remind_at,
                'timeouts', timeouts
            ),
            'inbox', json_object(
                'seen', seen, 'alerted', prompted,
                'prompts', json(iif(
                    prompt_id IS NULL, '{}', json_object(coalesce(prompt_id, '') || '', prompted)
                )),
                'notices', json(iif(notice IS NULL, '[]', json_array(notice))),
                'deal', games.deal, 'results', max(games.deal + (games.status = 'finished'), 0),
                'ended', games.status NOT IN ('lobby', 'playing'), 'channel_id', dm_channel_id,
                'dms', iif(dms_closed, 'closed', 'open'), 'told_closed', told_closed,
                'acted_deal', acted_deal, 'acted_event', acted_event
            )
        ))
        FROM (SELECT * FROM seats WHERE game_id = games.id ORDER BY seat)
    ))
);

ALTER TABLE seats RENAME TO old_seats;
CREATE TABLE seats (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    playing INTEGER NOT NULL, -- neither merely invited, nor gone
    name TEXT NOT NULL, -- kept out of the JSON, so that erasing one rewrites only this small table
    PRIMARY KEY (game_id, user_id)
) WITHOUT ROWID;
INSERT OR IGNORE INTO seats
    SELECT game_id, user_id, role = 'player', name FROM old_seats WHERE user_id IS NOT NULL;
DROP TABLE old_seats;
CREATE INDEX seats_by_user ON seats (user_id, game_id);

DROP INDEX games_by_host;
DROP INDEX games_unsent;
ALTER TABLE games RENAME COLUMN unsent TO pending; -- a message is due, or a computer is to move
CREATE INDEX games_pending ON games (id) WHERE pending;
ALTER TABLE games DROP COLUMN host_id;
ALTER TABLE games DROP COLUMN preset;
ALTER TABLE games DROP COLUMN rules;
ALTER TABLE games DROP COLUMN pace;
ALTER TABLE games DROP COLUMN level;
ALTER TABLE games DROP COLUMN locale;
ALTER TABLE games DROP COLUMN counted;
ALTER TABLE games DROP COLUMN created_at;
ALTER TABLE games DROP COLUMN active_at;
ALTER TABLE games DROP COLUMN started_at;
ALTER TABLE games DROP COLUMN standings;
ALTER TABLE games DROP COLUMN paused;
ALTER TABLE games DROP COLUMN motion;
ALTER TABLE games DROP COLUMN motions;
ALTER TABLE games DROP COLUMN deal;
ALTER TABLE games DROP COLUMN moves;
ALTER TABLE games DROP COLUMN moved_at;
ALTER TABLE games DROP COLUMN board_id;
ALTER TABLE games DROP COLUMN board_deal;
ALTER TABLE games DROP COLUMN board_shown;
ALTER TABLE games DROP COLUMN endings_shown;
ALTER TABLE games DROP COLUMN motions_shown;
ALTER TABLE games DROP COLUMN end_shown;

-- Each game in play is looked at once, to note whose turn it is and to let its computers move.
UPDATE games SET wake_at = 0 WHERE status = 'playing';

ALTER TABLE players ADD COLUMN coach INTEGER;
ALTER TABLE players ADD COLUMN told_of_ahead INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN told_of_quiet_hours INTEGER NOT NULL DEFAULT 0;
