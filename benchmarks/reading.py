"""`tenbou score - --json` beside `peer_reader`, as whole processes, start-up included."""

import json
import os
import random
import resource
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.measure import cpu_seconds, report
from bot.reading.hands import parse
from bot.riichi.notation import write_hand
from bot.riichi.rules import PRESETS
from bot.riichi.scoring import Score, try_score
from bot.riichi.tiles import FIVES, Tile
from tests.support.scoring import random_wins
from tests.support.spoken import STYLES, spoken

RULES = PRESETS["tenhou"]
OURS = [Path(sys.executable).with_name("tenbou"), "score", "-", "--json", "--rules", "tenhou"]
THEIRS = [sys.executable, Path(__file__).with_name("peer_reader.py")]
# An installed program starts from compiled bytecode, so a first run of each is left to write it.
ENVIRONMENT = os.environ | {
    "PYTHONDONTWRITEBYTECODE": "",
    "PYTHONPYCACHEPREFIX": tempfile.mkdtemp(),
}


def run(command, text):
    """The CPU seconds that it took, and each line's total."""
    start = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    done = subprocess.run(
        command, input=text, capture_output=True, text=True, check=True, env=ENVIRONMENT
    )
    seconds = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - start
    return seconds, [json.loads(line).get("total") for line in done.stdout.splitlines()]


def from_text_to_json(hands, rounds=3):
    text = "".join(f"{write_hand(hand)}\n" for hand in hands)
    for command in (OURS, THEIRS):
        run(command, "")
    runs = [[run(command, text) for command in (OURS, THEIRS)] for _ in range(rounds)]
    (_, ours), (_, theirs) = runs[0]
    same = sum(one == other for one, other in zip(ours, theirs, strict=True))
    us, them = (statistics.median(each[side][0] for each in runs) for side in (0, 1))
    report(f"{len(hands):,} lines, against mahjong ({same:,} totals agree)", us, them, "s", 1)


def chat(hands):
    dice = random.Random(1)
    lines = [spoken(hand, dice.choice([*STYLES]), dice) for hand in hands]
    canonical = [*map(write_hand, hands)]
    us, them = cpu_seconds(lambda: [*map(parse, lines)], lambda: [*map(parse, canonical)], rounds=3)
    report("Reading a chat line, against its canonical form", us / len(hands), them / len(hands))


if __name__ == "__main__":
    wins = [
        each for each in random_wins(1, 26_000, RULES) if isinstance(try_score(each, RULES), Score)
    ]
    # To `mahjong`, one of any four fives is red.
    wins = [hand for hand in wins if all(hand.in_sight.count(Tile(five)) < 4 for five in FIVES)]
    from_text_to_json(wins[:20_000])
    chat(wins[:200])
