from random import Random

import pytest

from bot.reading.hands import read_hand
from bot.riichi.hand import Hand
from bot.riichi.likeness import resembles
from bot.riichi.rules import Rules
from bot.riichi.tiles import EAST, Tile

TILES = Rules().tile_set


def disguised(row, random):
    suits, honors = random.sample(range(3), 3), random.sample(range(EAST, EAST + 7), 7)
    kinds = [
        kind for suit in suits for kind in range(9 * suit, 9 * suit + 9)[:: random.choice((1, -1))]
    ]
    return [Tile([*kinds, *honors][each.kind]) for each in row]


@pytest.mark.parametrize(("kept", "added"), [(14, 0), (13, 0), (10, 4), (10, 3), (10, 0), (8, 0)])
def test_most_of_a_hand_is_known_in_any_disguise(kept, added):
    random = Random(kept + added)
    for _ in range(50):
        row = random.sample(TILES, 14 + added)
        typed = disguised(row[:kept] + row[14:], random)
        assert resembles(Hand(tuple(typed)), Hand(tuple(row[:14])))


def test_other_hands_are_seldom_mistaken_for_it():
    random = Random(1)
    pairs = [[Hand(tuple(random.sample(TILES, size))) for size in (14, 13)] for _ in range(500)]
    assert sum(resembles(*pair) for pair in pairs) < 25


@pytest.mark.parametrize(
    ("typed", "is_known"),
    [
        ("3445p79s1z", True),
        ("3445m79p1z (111s) (999s)", True),
        ("3445m79p123s555z1z", True),
        ("3445m79p1z111999s", True),
        ("35678899m234789p", False),
        ("13m", False),
    ],
)
def test_an_open_hand_is_known_with_its_melds_or_without(typed, is_known):
    assert resembles(read_hand(typed), read_hand("3445m79p1z (123s) (555z)")) == is_known
