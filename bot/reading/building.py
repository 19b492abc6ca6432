"""What can be added next to a hand that is put together a tile at a time."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations, groupby

from bot.riichi.hand import Condition, Hand, Meld, MeldType, meld_type
from bot.riichi.rules import Rules
from bot.riichi.scoring import ImpossibleError
from bot.riichi.scoring.catalogue import YAKU
from bot.riichi.scoring.possible import check_facts, check_melds
from bot.riichi.tiles import FACES, Tile


def check_so_far(hand: Hand, rules: Rules) -> None:
    """`check_possible`, for a hand that may still be short of tiles."""
    check_melds(hand.melds)
    if hand.surplus > 0 or (hand.winning and hand.surplus):
        raise ImpossibleError("builder-full")
    check_facts(hand, rules)


def could_be(hand: Hand, rules: Rules) -> bool:
    try:
        check_so_far(hand, rules)
    except ImpossibleError:
        return False
    return True


def faces(rules: Rules) -> list[Tile]:
    """The usual faces in the set, each suit's red five after its nine."""
    in_set = (each for each in FACES if each in rules.tile_set)
    return sorted(in_set, key=lambda each: (each.kind // 9, each.red, each.kind))


def melds_of(call: MeldType, rules: Rules) -> list[Meld]:
    """Every such meld, suit by suit, those with a red five after the plain ones.

    A kan holds every copy, and so any red ones.
    """
    if call in (MeldType.OPEN_KAN, MeldType.CLOSED_KAN):
        copies = groupby(sorted(rules.tile_set), lambda each: each.kind)
        return [Meld(call, tuple(row)) for _, row in copies]
    step = call is MeldType.CHI
    rows = [tuple(Tile(kind + step * place) for place in range(3)) for kind in rules.kinds]
    plain = [row for row in rows if meld_type(row) is call]
    red = [
        (*row[:place], five, *row[place + 1 :])
        for five in faces(rules)
        for row in plain
        if five.red and Tile(five.kind) in row
        for place in [row.index(Tile(five.kind))]
    ]
    return sorted((Meld(call, row) for row in plain + red), key=lambda each: each.kind // 9)


def sets_within(hand: Hand) -> Iterator[Meld]:
    """Each chi, pon or kan that the concealed tiles could have been."""
    for row in dict.fromkeys(combinations(hand.concealed, 3)):
        if call := meld_type(row):
            yield Meld(call, row)
            if call is MeldType.PON:
                kan = (*row, Tile(row[0].kind))
                yield from (Meld(each, kan) for each in (MeldType.OPEN_KAN, MeldType.CLOSED_KAN))


def conditions_for(hand: Hand, rules: Rules) -> list[Condition]:
    """Those that the hand has, and those that it could have besides."""
    return [
        each
        for each in Condition
        if (each in rules.local_yaku or not YAKU[each].local)
        and could_be(replace(hand, conditions=hand.conditions | {each}), rules)
    ]
