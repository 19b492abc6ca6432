"""A table's unconfirmed scores become a proposal. The report keeps its id, which buttons name."""

import json
import sqlite3
import time
from typing import Any

from bot.riichi.options import RuleChoice, rules_from_json, write_value
from bot.riichi.rules import Rules
from bot.riichi.scoreboard.standings import final_results

_TERMS = ("start_points", "return_points", "uma", "ties", "leftover_sticks", "chombo")
_CHOMBO_TENTHS = -200


def migrate(connection: sqlite3.Connection) -> None:
    connection.execute(
        "ALTER TABLE proposals ADD COLUMN report_id INTEGER"
        " REFERENCES tournament_reports ON DELETE CASCADE"
    )
    connection.execute("CREATE UNIQUE INDEX proposals_by_report ON proposals (report_id)")
    reports = connection.execute(
        "SELECT report.id, guild_id, author, format, seats, scores FROM tournament_reports report"
        " JOIN tournament_tables t ON t.id = table_id JOIN tournament_rounds r ON r.id = round_id"
        " JOIN tournaments ON tournaments.id = tournament_id"
    ).fetchall()
    now = time.time()
    for report_id, guild_id, author, format, seats, scores in reports:
        rules = rules_from_json(json.loads(format)["rules"])
        sheet = _sheet(now, rules, json.loads(seats), **json.loads(scores))
        connection.execute(
            "INSERT INTO proposals (guild_id, kind, author, proposed_at, sheet, report_id)"
            " VALUES (?, 'record', ?, ?, ?, ?)",
            [guild_id, author, now, json.dumps(sheet), report_id],
        )
    for column in "author", "scores":
        connection.execute(f"ALTER TABLE tournament_reports DROP COLUMN {column}")


def _sheet(
    now: float, rules: Rules, seated: list[int], scores: list[int], sticks: int, chombos: list[int]
) -> dict[str, Any]:
    preset = [] if rules.players == 4 else [RuleChoice().for_players(3).preset]
    terms = " ".join(preset + [f"{name}={write_value(getattr(rules, name))}" for name in _TERMS])
    seats = []
    for who, standing in zip(seated, final_results(scores, rules, sticks=sticks), strict=True):
        fouls = chombos[standing.seat] if chombos else 0
        penalty = fouls * _CHOMBO_TENTHS if rules.chombo == "result" else 0
        seats.append(
            {
                "player": who if who > 0 else None,
                "score": scores[standing.seat],
                "place": standing.place,
                "points": standing.result + penalty,
                "adjustment": penalty,
                "chombos": fouls,
            }
        )
    return {
        "played_at": now,
        "day": None,
        "terms": terms,
        "sticks": sticks,
        "seats": seats,
        "version": 2,
    }
