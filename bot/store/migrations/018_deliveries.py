"""What a game's channel and players have been shown moves to a table of its own.

A game's place becomes optional, and a planned draw an object where it was a negative number.
"""

import json
import sqlite3
from typing import Any

_TABLE = """
CREATE TABLE deliveries (
    game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    wake_at REAL,
    pending INTEGER NOT NULL, -- a message is due, or a computer is to move
    shown TEXT NOT NULL -- JSON: the board, and each seat's inbox and clock
)"""
_AFTERWARDS = """
CREATE INDEX deliveries_by_wake ON deliveries (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX deliveries_pending ON deliveries (game_id) WHERE pending;
DROP INDEX games_by_wake;
DROP INDEX games_pending;
DROP INDEX games_by_server;
ALTER TABLE games DROP COLUMN wake_at;
ALTER TABLE games DROP COLUMN pending;
ALTER TABLE games DROP COLUMN guild_id;
ALTER TABLE games DROP COLUMN channel_id;
ALTER TABLE games ADD COLUMN guild_id INTEGER;
ALTER TABLE games ADD COLUMN channel_id INTEGER;
UPDATE games SET guild_id = json_extract(body, '$.terms.place.guild_id'),
    channel_id = json_extract(body, '$.terms.place.channel_id');
CREATE INDEX games_by_server ON games (guild_id, status)
"""


def migrate(connection: sqlite3.Connection) -> None:
    connection.execute(_TABLE)
    for (game_id,) in connection.execute("SELECT id FROM games").fetchall():
        (body,) = connection.execute("SELECT body FROM games WHERE id = ?", [game_id]).fetchone()
        game = json.loads(body)
        place = {key: game["terms"].pop(key) for key in ("guild_id", "channel_id")}
        game["terms"]["place"] = place if place["guild_id"] else None
        shown = {"board": game.pop("board"), "seats": [*map(_take_shown, game["seats"])]}
        connection.execute(
            "INSERT INTO deliveries SELECT id, wake_at, pending, ? FROM games WHERE id = ?",
            [json.dumps(shown), game_id],
        )
        connection.execute("UPDATE games SET body = ? WHERE id = ?", [json.dumps(game), game_id])
    for statement in _AFTERWARDS.split(";"):
        connection.execute(statement)


def _take_shown(seat: dict[str, Any]) -> dict[str, Any]:
    """A seat that was erased from a kept copy has neither an inbox nor a clock."""
    inbox = seat.pop("inbox", {})
    inbox |= {key: _question(inbox.get(key)) for key in ("seen", "alerted")}
    inbox["prompts"] = {dm: _question(each) for dm, each in inbox.get("prompts", {}).items()}
    return {"inbox": inbox, "clock": seat.pop("clock", {})}


def _question(stored: int | None) -> object:
    return {"number": -stored} if stored and stored < 0 else stored
