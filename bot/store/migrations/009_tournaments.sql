-- What /event runs. People are rows of club_players, so no table here holds a name or a user.
CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    is_open INTEGER NOT NULL DEFAULT 1,
    format TEXT NOT NULL, -- JSON: its name, rules and rounds
    plan TEXT NOT NULL DEFAULT '[]', -- JSON: the rounds to come, if nobody joins or leaves
    version INTEGER NOT NULL DEFAULT 1, -- rises with every change
    announced TEXT NOT NULL -- JSON: what its channel has been shown
);
CREATE INDEX tournaments_by_server ON tournaments (guild_id);

CREATE TABLE tournament_entrants (
    id INTEGER PRIMARY KEY,
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    player_id INTEGER NOT NULL,
    presence TEXT NOT NULL,
    discord_locale TEXT, -- set once they have agreed to games by DM
    UNIQUE (tournament_id, player_id)
);
CREATE INDEX tournament_entrants_by_player ON tournament_entrants (player_id);

CREATE TABLE tournament_rounds (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    is_final INTEGER NOT NULL,
    byes TEXT NOT NULL -- JSON
);
CREATE INDEX tournament_rounds_by_tournament ON tournament_rounds (tournament_id);

CREATE TABLE tournament_tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    round_id INTEGER NOT NULL REFERENCES tournament_rounds ON DELETE CASCADE,
    number INTEGER NOT NULL,
    seats TEXT NOT NULL, -- JSON: players from East. A substitute is negative
    game_id INTEGER UNIQUE, -- while it is being played in the bot
    result INTEGER, -- its number among the server's results
    UNIQUE (round_id, number)
);

-- Scores from a real table that nobody has confirmed yet.
CREATE TABLE tournament_reports (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    table_id INTEGER NOT NULL UNIQUE REFERENCES tournament_tables ON DELETE CASCADE,
    author INTEGER NOT NULL,
    scores TEXT NOT NULL -- JSON
);
