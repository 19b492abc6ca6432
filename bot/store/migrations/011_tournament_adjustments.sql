-- Points that a manager gave or took in a tournament, outside any game.
CREATE TABLE tournament_adjustments (
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    result INTEGER NOT NULL, -- its number among the server's results
    in_final INTEGER NOT NULL, -- made once the final was seated
    PRIMARY KEY (tournament_id, result)
) WITHOUT ROWID;
