"""A hand keeps its planned moves, and a plan notes when each turn was chosen."""

import json
import sqlite3


def migrate(connection: sqlite3.Connection) -> None:
    connection.execute("ALTER TABLE hands ADD COLUMN plans TEXT NOT NULL DEFAULT '[]'")
    for (game_id,) in connection.execute("SELECT id FROM games").fetchall():
        (body,) = connection.execute("SELECT body FROM games WHERE id = ?", [game_id]).fetchone()
        game = json.loads(body)
        for seat in game["seats"]:
            if seat.get("reopened") == "third_meld":
                seat["reopened"] = "melds"
            if plan := seat.get("plan"):
                plan["chosen_at"] = [game["moves"]] * len(plan["turns"])
        connection.execute("UPDATE games SET body = ? WHERE id = ?", [json.dumps(game), game_id])
