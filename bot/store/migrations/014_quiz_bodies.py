"""Bring the questions and learners of 0.1.0 to version 2, and list the hands of open questions."""

import json
import sqlite3
from itertools import combinations
from typing import Any

from bot.riichi.tiles import Tile, spell, tiles

_HAND_FIELDS = (
    *("concealed", "melds", "winning", "tsumo", "conditions"),
    *("seat", "round", "indicators", "ura_indicators"),
)
_MELD_FIELDS = ("type", "tiles", "called", "source", "added")
_IS_OLD = "json_extract(body, '$.version') = 1"


def migrate(connection: sqlite3.Connection) -> None:
    connection.create_function("with_hand", 1, _with_hand)
    connection.execute(f"UPDATE quiz_questions SET body = with_hand(body) WHERE {_IS_OLD}")
    connection.execute(
        f"UPDATE quiz_learners SET body = json_set(body, '$.version', 2) WHERE {_IS_OLD}"
    )
    still_open = "SELECT id, body FROM quiz_questions WHERE NOT closed AND closes_at IS NOT NULL"
    for question_id, body in connection.execute(still_open).fetchall():
        connection.executemany(
            "INSERT OR IGNORE INTO quiz_open_hands VALUES (?, ?)",
            [(thirteen, question_id) for thirteen in _thirteens(json.loads(body)["hand"])],
        )


def _with_hand(body: str) -> str:
    """Version 1 kept the hand's fields among the question's, and each meld as a list."""
    question = json.loads(body)
    hand = {name: question.pop(name) for name in _HAND_FIELDS}
    hand["melds"] = [dict(zip(_MELD_FIELDS, meld, strict=True)) for meld in hand["melds"]]
    return json.dumps(question | {"version": 2, "hand": hand})


def _thirteens(hand: dict[str, Any]) -> set[str]:
    held = tiles(hand["concealed"] + (hand["winning"] or ""))
    melded = (each for meld in hand["melds"] for each in tiles(meld["tiles"])[:3])
    row = sorted(Tile(each.kind) for each in (*held, *melded))
    return set(map(spell, combinations(row, 13)))
