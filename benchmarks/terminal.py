"""Every terminal command on a small input and a large one, as a whole process.

A command that has no case here stops the run. Name some commands to time only those.
"""

import asyncio
import json
import random
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks.erasure import copy_the_games
from benchmarks.processes import TENBOU, run
from bot.cli import main
from bot.riichi.notation import write_hand
from bot.riichi.rules import PRESETS
from bot.store import Database
from tests.support.narration import begin, play_out, unwatched_tables
from tests.support.scoring import random_wins
from tests.support.spoken import STYLES, spoken

SMALL, LARGE = 2, 200
"""Finished East games in a database."""


class Case(NamedTuple):
    size: str
    arguments: list[str]
    text: str = ""
    games: int = SMALL
    status: int = 0


async def fill(path, games):
    db = await Database(path).open()
    try:
        tables = unwatched_tables(db)
        for _ in range(SMALL):
            await play_out(tables, await begin(tables, (7, "Ann"), length="east"))
        await copy_the_games(db, games - SMALL)
    finally:
        await db.close()


def cases(folder, log):
    """By command. `log` is one East game."""
    dice = random.Random()
    hands = [*random_wins(dice.random(), 2000, PRESETS["tenhou"])]
    plain = "".join(f"{write_hand(each)}\n" for each in hands)
    chat = "".join(f"{spoken(each, dice.choice([*STYLES]), dice)}\n" for each in hands)
    first, *events = log.splitlines(keepends=True)
    seated = json.dumps(json.loads(first) | {"id": 0}) + "\n" + "".join(events)
    hand = "234m567p2388s111z ron 4s riichi"

    def on_each_database(*arguments, status=0):
        return [
            Case(f"{games} games", [each.format(games) for each in arguments], "", games, status)
            for games in (SMALL, LARGE)
        ]

    def on_logs(most, *arguments, text=log):
        return [Case(f"{n} games", [*arguments], text * n) for n in (1, most)]

    return {
        "--help": [Case("", [])],
        "backup": on_each_database(f"{folder}/{{}}.copy"),
        "doctor": on_each_database(status=1),
        "export": [*on_each_database(), *on_each_database("--format", "tenhou")],
        "mjai": on_logs(5, text=seated),
        "play": [Case("", ["--length", each], "\n" * 2000) for each in ("hand", "south")],
        "quiz": [Case("", ["--json", "--count", each]) for each in ("1", "500")],
        "replay": [*on_logs(50, "-"), *on_logs(50, "-", "--json")],
        "restore": on_each_database(f"{folder}/{{}}.copy"),
        "review": on_logs(5, "-", "--seat", "0"),
        "run": [Case("until it misses its token", [], status=2)],
        "score": [
            Case("", [hand]),
            Case("", [hand, "--image", "hand.png"]),
            Case("2,000 canonical lines", ["-"], plain),
            Case("2,000 lines of chat", ["-"], chat),
        ],
    }


def time_commands(folder, names):
    def tenbou(name, case):
        settings = {"TENBOU_DATABASE": f"{folder}/{case.games}.sqlite3", "DISCORD_TOKEN": ""}
        return run([*TENBOU, name, *case.arguments], case.text, settings, case.status)

    for games in (SMALL, LARGE):
        asyncio.run(fill(folder / f"{games}.sqlite3", games))
    exported = tenbou("export", Case("", [])).output
    every = cases(folder, exported[: exported.index("\n", exported.index("end_game")) + 1])
    for name in names:
        tenbou(name, every[name][0])
        for case in every[name]:
            seconds, output = tenbou(name, case)
            line = " ".join([name, *case.arguments]).replace(f"{folder}/", "")
            print(f"{seconds:6.2f} s  {line}  {case.size}  ({len(output.splitlines()):,} lines)")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        time_commands(Path(scratch), sys.argv[1:] or ["--help", *main.list_commands(None)])
