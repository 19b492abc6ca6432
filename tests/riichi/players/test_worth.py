"""The strong player's quick counts, beside the scorer and beside plain enumeration."""

from collections import Counter
from itertools import combinations_with_replacement
from math import comb, prod
from random import Random

import pytest

from bot.riichi.hand import Hand, Meld, MeldType
from bot.riichi.players.kindsets import SUITS, kind_set
from bot.riichi.players.strong.ways import PER_TILE, ways
from bot.riichi.players.strong.worth import Melds, Valued, counted, scored
from bot.riichi.rules import PRESETS
from bot.riichi.tiles import CHUN, EAST, HAKU, HATSU, SOUTH, Tile, count_kinds, tiles

VALUED = Valued(kind_set((EAST, SOUTH, HAKU, HATSU, CHUN)), 0, open_tanyao=True)
RUNS = [(low, low + 1, low + 2) for low in range(EAST) if low % 9 < 7]


def random_win(rng):
    """From a few sets at a time, so that patterns are common."""
    sets = rng.sample(RUNS, 5) + [(kind,) * 3 for kind in rng.sample(range(34), 2)]
    groups, pair = rng.choices(sets, k=4), (rng.randrange(34),) * 2
    if max(Counter(sum(groups, pair)).values()) > 4:
        return random_win(rng)
    calls = rng.choice((0, 0, 1, 2))
    melds = tuple(
        Meld(MeldType.CHI if group in RUNS else MeldType.PON, tuple(map(Tile, group)))
        for group in groups[:calls]
    )
    held = list(map(Tile, sum(groups[calls:], pair)))
    winning = held.pop(rng.randrange(len(held)))
    return Hand(tuple(sorted(held)), melds, winning)


def quickly(hand):
    waits = kind_set([hand.winning.kind])
    [(_, han, fu)] = counted(
        bytes(count_kinds(hand.concealed)), Melds.of(hand.melds), waits, VALUED
    )
    return han, fu


def test_the_quick_count_of_han_and_fu_nearly_always_agrees_with_the_scorer():
    rng = Random(1)
    hands = [random_win(rng) for _ in range(2000)]
    assert sum(quickly(hand) != scored(hand, PRESETS["tenhou"]) for hand in hands) <= 20


@pytest.mark.parametrize(
    "text",
    [
        "234m234p22234s567s",
        "123456789p234s55m",
        "123m789p11123s789s",
        "2244m3366p557788s",
        "223344m556677p88s",
        "11123456789p555z",
        "19m19p19s12345677z",
        "555666z77z123m789p",
    ],
)
def test_the_quick_count_knows_the_common_yaku(text):
    *held, winning = tiles(text)
    hand = Hand(tuple(sorted(held)), winning=winning)
    assert quickly(hand)[0] == scored(hand, PRESETS["tenhou"])[0] > 0


@pytest.mark.parametrize("text", ["1245779m", "3334456m", "1119m"])
def test_ways_are_the_sum_over_every_complete_hand(text):
    counts = count_kinds(tiles(text))
    sets = len(tiles(text)) // 3
    shapes = RUNS[:7] + [(kind,) * 3 for kind in range(9)]
    expected = 0
    for groups in combinations_with_replacement(shapes, sets):
        for pair in range(9):
            wanted = Counter(sum(groups, (pair, pair)))
            missing = {kind: max(0, count - counts[kind]) for kind, count in wanted.items()}
            expected += prod(
                comb(4 - counts[kind], short) * (PER_TILE / 4) ** short
                for kind, short in missing.items()
            )
    found = ways(bytes(counts), SUITS[0], bytes(34), 0, closed=False, sets=sets)
    assert found == pytest.approx(expected)
