import pytest

from bot.reading.hands import read_hand
from bot.riichi import efficiency
from bot.riichi.outlook import outlooks
from bot.riichi.rules import Rules
from bot.riichi.tiles import count_kinds, tiles


@pytest.mark.parametrize(
    ("text", "shanten"),
    [
        ("123456789m1111p", 1),
        ("1112223334444z", 1),
        ("5566m233799p4444z", 1),
        ("19m19p19s12345z (123m)", 6),
        ("245568m245568p77s", 2),
    ],
)
def test_shanten_allows_for_fifth_copies_and_melds(text, shanten):
    assert outlooks(read_hand(text), Rules())[0].shanten == shanten


def test_useful_tiles_in_sight_are_not_counted():
    (outlook,) = outlooks(read_hand("23m456p789s11z (111m) indicator:4m"), Rules())
    assert (outlook.useful, outlook.live) == ((0, 3), 4)


def test_a_plain_five_is_discarded_before_a_red_one():
    discards = {str(each.discard) for each in outlooks(read_hand("05m123456789p123z"), Rules())}
    assert "5m" in discards
    assert "0m" not in discards


def test_four_of_a_kind_are_two_pairs_only_when_asked():
    counts = count_kinds(tiles("1111m2299p33s445z"))
    assert efficiency.waits(counts) == ()
    assert efficiency.waits(counts, identical_pairs=True) == (31,)
