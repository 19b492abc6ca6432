-- The score at real tables. People are rows of club_players, so no table here holds a name or a user.
CREATE TABLE scorecards (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    message_id INTEGER,
    card TEXT NOT NULL, -- JSON: its rules, seats and hands
    idle_since REAL, -- empty once it is filed
    version INTEGER NOT NULL DEFAULT 0, -- rises with every change
    shown INTEGER NOT NULL DEFAULT 0 -- the version that its message shows
);
CREATE INDEX scorecards_by_server ON scorecards (guild_id, idle_since);
CREATE INDEX scorecards_unfiled ON scorecards (idle_since) WHERE idle_since NOT NULL;
CREATE INDEX scorecards_behind ON scorecards (id) WHERE shown != version;

CREATE TABLE scorecard_players (
    card_id INTEGER NOT NULL REFERENCES scorecards ON DELETE CASCADE,
    player_id INTEGER NOT NULL,
    PRIMARY KEY (card_id, player_id)
) WITHOUT ROWID;
CREATE INDEX scorecard_players_by_player ON scorecard_players (player_id);

-- A change that someone has begun to enter. It names seats, and no person.
CREATE TABLE scorecard_pads (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    card_id INTEGER NOT NULL REFERENCES scorecards ON DELETE CASCADE,
    turn INTEGER NOT NULL,
    drafts TEXT NOT NULL -- JSON
);
CREATE INDEX scorecard_pads_by_card ON scorecard_pads (card_id);

-- A club night's tables that belong to no round.
CREATE TABLE tournament_free_tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    seats TEXT NOT NULL, -- JSON: players from East
    result INTEGER -- its number among the server's results
);
CREATE INDEX tournament_free_tables_by_tournament ON tournament_free_tables (tournament_id);

ALTER TABLE tournament_rounds ADD COLUMN ends_at REAL;
ALTER TABLE tournament_rounds ADD COLUMN is_time_up INTEGER NOT NULL DEFAULT 0;
CREATE INDEX tournament_rounds_timed ON tournament_rounds (ends_at)
    WHERE ends_at IS NOT NULL AND NOT is_time_up;
