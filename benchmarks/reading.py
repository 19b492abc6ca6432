"""`tenbou score - --json` beside `peer_reader`, as whole processes, start-up included.

Every run deals new hands.
"""

import json
import random
import re
import statistics
import sys
from operator import eq
from pathlib import Path

from benchmarks.measure import report
from benchmarks.processes import TENBOU, run
from bot.riichi.notation import write_hand
from bot.riichi.rules import PRESETS
from bot.riichi.scoring import Score, try_score
from bot.riichi.tiles import FIVES, Tile
from tests.support.scoring import random_wins
from tests.support.spoken import STYLES, spoken

RULES = PRESETS["tenhou"]
OURS = [*TENBOU, "score", "-", "--json", "--rules", "tenhou"]
THEIRS = [sys.executable, Path(__file__).resolve().with_name("peer_reader.py")]


def totals(output):
    return [json.loads(line).get("total") for line in output.splitlines()]


def compare(name, hands, write, rounds=5):
    """The peer can read only canonical lines, so it is always given those."""
    sides = [
        (command, "".join(f"{each(hand)}\n" for hand in hands))
        for command, each in ((OURS, write), (THEIRS, write_hand))
    ]
    (ours, theirs), *runs = [[run(*side) for side in sides] for _ in range(1 + rounds)]
    same = sum(map(eq, totals(ours.output), totals(theirs.output)))
    us, them = (statistics.median(each[side].seconds for each in runs) for side in (0, 1))
    report(f"{len(hands):,} {name}, against mahjong ({same:,} totals agree)", us, them, "s", 1)


def in_short(hand, dice):
    """Tile notation, but with spaces in it, and the words in any order."""
    held, how, winning, rest = re.split(" (ron|tsumo) (..) ", write_hand(hand))
    words = [f"{how} {winning}", *rest.split()]
    dice.shuffle(words)
    return " ".join([re.sub(r"(?<=[mps])(?=\d)", " ", held), *words])


if __name__ == "__main__":
    dice = random.Random()
    hands = random_wins(dice.random(), 26_000, RULES)
    wins = [each for each in hands if isinstance(try_score(each, RULES), Score)]
    # To `mahjong`, one of any four fives is red.
    wins = [hand for hand in wins if all(hand.in_sight.count(Tile(five)) < 4 for five in FIVES)]
    compare("canonical lines", wins[:20_000], write_hand)
    compare("short typed lines", wins[:2000], lambda hand: in_short(hand, dice), 3)
    compare("lines of chat", wins[:2000], lambda h: spoken(h, dice.choice([*STYLES]), dice), 3)
