"""Score sheets of version 1, which 0.1 stored as lists, become version 2."""

import json
import re
import sqlite3
from typing import Any

from bot.riichi.options import RuleChoice
from bot.riichi.scoreboard.standings import final_results

_SEAT = ("player", "score", "place", "points", "adjustment", "forfeited")
_PLAY = ("hands", "wins", "deal_ins", "riichis", "calls", "won_points", "yaku")


def migrate(connection: sqlite3.Connection) -> None:
    for table, column in ("results", "sheet"), ("proposals", "sheet"), ("result_changes", "before"):
        old = connection.execute(f"SELECT id, {column} FROM {table} WHERE {column} LIKE '[%'")
        connection.executemany(
            f"UPDATE {table} SET {column} = ? WHERE id = ?",
            [(_sheet(*json.loads(text)[1:]), row_id) for row_id, text in old],
        )


def _sheet(played_at: float, day: str | None, terms: str, sticks: int, lines: list[Any]) -> str:
    """In 0.1 every chombo cost result points, and `uma=5,15` gave second place more than first."""
    seats = [_seat(*line) for line in lines]
    uma = re.search(r"uma=(\d+),(\d+)", terms)
    if uma and int(uma[1]) < int(uma[2]):
        terms = terms.replace(uma[0], f"uma={uma[2]},{uma[1]}")
        rules = RuleChoice(changes=dict(term.split("=") for term in terms.split())).rules
        standings = final_results([seat["score"] for seat in seats], rules, sticks=sticks)
        for seat, standing in zip(seats, standings, strict=True):
            points = standing.result + seat["adjustment"]
            seat["points"] = min(points, 0) if seat["forfeited"] else points
    sheet = {
        "version": 2,
        "played_at": played_at,
        "day": day,
        "terms": f"{terms} chombo=result",
        "sticks": sticks,
        "seats": seats,
    }
    return json.dumps(sheet, separators=(",", ":"))


def _seat(*fields: Any) -> dict[str, Any]:
    *figures, play = fields
    if play:
        *counts, best = play
        play = dict(zip(_PLAY, counts, strict=True))
        play["best"] = best and {"points": best[0], "yaku": best[1]}
    return dict(zip(_SEAT, figures, strict=True), play=play)
