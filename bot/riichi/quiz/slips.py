"""The wrong answer that each known mistake gives for a hand."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.riichi.hand import Hand
from bot.riichi.quiz.mistakes import Mistake
from bot.riichi.rules import Rules
from bot.riichi.scoring import (
    YAKU,
    FuItem,
    FuReason,
    Group,
    Score,
    Shape,
    Wait,
    base_points,
    payments,
)
from bot.riichi.scoring.fu import round_fu
from bot.riichi.tiles import ORPHANS, WINDS


class Slip(NamedTuple):
    """A mistake made on one hand: the `answer` it leads to, and what it was made on."""

    mistake: Mistake
    answer: str
    groups: tuple[Group, ...] = ()
    yaku: str | None = None
    wait: Wait | None = None


# For each kind of fu item: a mistake, and the share of the item's fu that it leaves.
_MISCOUNTS: dict[FuReason, tuple[tuple[Mistake, float], ...]] = {
    FuReason.CLOSED_RON: ((Mistake.CLOSED_RON_FORGOTTEN, 0),),
    FuReason.TSUMO: ((Mistake.TSUMO_FORGOTTEN, 0),),
    FuReason.OPEN_TRIPLET: ((Mistake.OPEN_TRIPLET_AS_CONCEALED, 2),),
    FuReason.CONCEALED_TRIPLET: ((Mistake.CONCEALED_TRIPLET_AS_OPEN, 0.5),),
    FuReason.RON_TRIPLET: ((Mistake.RON_TRIPLET_AS_CONCEALED, 2),),
    FuReason.OPEN_KAN: ((Mistake.OPEN_KAN_AS_TRIPLET, 0.25), (Mistake.OPEN_KAN_AS_CLOSED, 2)),
    FuReason.CLOSED_KAN: ((Mistake.CLOSED_KAN_AS_TRIPLET, 0.25), (Mistake.CLOSED_KAN_AS_OPEN, 0.5)),
    FuReason.DRAGON_PAIR: ((Mistake.VALUE_PAIR_FORGOTTEN, 0),),
    FuReason.SEAT_WIND_PAIR: ((Mistake.VALUE_PAIR_FORGOTTEN, 0),),
    FuReason.ROUND_WIND_PAIR: ((Mistake.VALUE_PAIR_FORGOTTEN, 0),),
    FuReason.DOUBLE_WIND_PAIR: ((Mistake.VALUE_PAIR_FORGOTTEN, 0),),
    FuReason.EDGE_WAIT: ((Mistake.EDGE_WAIT_FORGOTTEN, 0),),
    FuReason.CLOSED_WAIT: ((Mistake.CLOSED_WAIT_FORGOTTEN, 0),),
    FuReason.PAIR_WAIT: ((Mistake.PAIR_WAIT_FORGOTTEN, 0),),
}
_FREE_WAITS = {
    Wait.TWO_SIDED: Mistake.TWO_SIDED_WAIT_COUNTED,
    Wait.TWO_PAIRS: Mistake.TWO_PAIRS_WAIT_COUNTED,
}
_SET_REASONS = frozenset(
    {
        FuReason.OPEN_TRIPLET,
        FuReason.CONCEALED_TRIPLET,
        FuReason.RON_TRIPLET,
        FuReason.OPEN_KAN,
        FuReason.CLOSED_KAN,
    }
)


def is_orphan_set(item: FuItem) -> bool:
    return item.reason in _SET_REASONS and item.group is not None and item.group.kind in ORPHANS


def guest_wind_pair(hand: Hand, score: Score) -> Group | None:
    guests = WINDS - {hand.seat.kind, hand.round.kind}
    pairs = (group for group in score.reading.groups if group.shape is Shape.PAIR)
    return next((pair for pair in pairs if pair.kind in guests), None)


def fu_slips(hand: Hand, scores: Sequence[Score]) -> list[Slip]:
    """Every wrong fu that one mistake gives. `scores` are the readings, best first.

    A mistake that several groups invite is listed for all of them together, then for each alone.
    """
    score = scores[0]
    slips = [_misread(other, str(other.fu)) for other in scores[1:]]
    if score.fu_items[0].reason is FuReason.SEVEN_PAIRS:
        slips.append(Slip(Mistake.SEVEN_PAIRS_ROUNDED, "30"))
        slips.append(Slip(Mistake.SEVEN_PAIRS_ADDED_TO, "30" if hand.tsumo else "40"))
        return [slip for slip in slips if slip.answer != str(score.fu)]

    counted = sum(item.fu for item in score.fu_items if item.reason is not FuReason.OPEN_PINFU)
    least = 20 if hand.is_closed else 30
    changes: dict[Mistake, list[tuple[int, Group | None]]] = {}
    for mistake, change, group in _fu_changes(hand, score):
        changes.setdefault(mistake, []).append((change, group))
    for mistake, places in changes.items():
        for made in [places, *([place] for place in places if len(places) > 1)]:
            miscounted = counted + sum(change for change, _ in made)
            fu = max(least, round_fu(miscounted))
            slips.append(Slip(mistake, str(fu), tuple(group for _, group in made if group)))
    if counted % 10:
        slips.append(Slip(Mistake.ROUNDED_DOWN, str(counted - counted % 10)))
    elif counted < least:
        slips.append(Slip(Mistake.OPEN_PINFU_LEFT_AT_20, str(counted)))
    return [slip for slip in slips if slip.answer != str(score.fu)]


def _misread(other: Score, answer: str) -> Slip:
    return Slip(Mistake.OTHER_READING, answer, other.reading.groups, wait=other.reading.wait)


def _fu_changes(hand: Hand, score: Score) -> Iterator[tuple[Mistake, int, Group | None]]:
    """Each mistake that the hand invites, the fu that it adds or loses, and where."""
    for item in score.fu_items:
        for mistake, share in _MISCOUNTS.get(item.reason, ()):
            yield mistake, int(item.fu * share) - item.fu, item.group
        if is_orphan_set(item):
            yield Mistake.TERMINALS_NOT_DOUBLED, -item.fu // 2, item.group
        if item.reason is FuReason.DOUBLE_WIND_PAIR:
            yield Mistake.DOUBLE_WIND_MISCOUNTED, -2 if item.fu == 4 else 2, item.group
    if mistake_on_wait := _FREE_WAITS.get(score.reading.wait):
        yield mistake_on_wait, 2, score.reading.groups[score.reading.completed]
    if pair := guest_wind_pair(hand, score):
        yield Mistake.GUEST_WIND_COUNTED, 2, pair
    if hand.tsumo and "pinfu" in score.yaku:
        yield Mistake.PINFU_TSUMO_COUNTED, 2, None
    if hand.tsumo and hand.is_closed:
        yield Mistake.CLOSED_BONUS_ON_TSUMO, 10, None
    if not hand.tsumo and not hand.is_closed:
        yield Mistake.CLOSED_BONUS_ON_OPEN_HAND, 10, None


_MISSED_YAKU = {
    "menzen_tsumo": Mistake.CLOSED_TSUMO_MISSED,
    "pinfu": Mistake.PINFU_MISSED,
    **dict.fromkeys(
        ("seat_wind", "round_wind", "haku", "hatsu", "chun"), Mistake.VALUE_TRIPLET_MISSED
    ),
}


def han_slips(hand: Hand, score: Score) -> list[Slip]:
    """Every wrong han that one mistake gives."""
    kinds = [each.kind for each in hand.tiles]
    indicated = sum(kinds.count(indicator.kind) for indicator in hand.indicators)
    changes: list[tuple[Mistake, int, str | None]] = [
        (Mistake.DORA_FORGOTTEN, -score.dora, None),
        (Mistake.INDICATOR_AS_DORA, indicated - score.dora, None),
        (Mistake.RED_FIVES_FORGOTTEN, -score.red, None),
        (Mistake.URA_DORA_FORGOTTEN, -score.ura, None),
    ]
    for name, han in score.yaku.items():
        if name != "riichi":
            changes.append((_MISSED_YAKU.get(name, Mistake.PATTERN_MISSED), -han, name))
            changes.append((Mistake.OPEN_VALUE_NOT_LOWERED, YAKU[name].closed - han, name))
    return [
        Slip(mistake, str(score.han + change), yaku=name)
        for mistake, change, name in changes
        if change and score.han + change > 0
    ]


def payment_answer(han: int, fu: int, rules: Rules, *, dealer: bool, tsumo: bool) -> str:
    """What each kind of payer hands over, as in `3900` or `1000/2000`."""
    base, _ = base_points(han, fu, rules)
    paid = payments(base, dealer=dealer, tsumo=tsumo, rules=rules)
    return "/".join(str(payment.points) for payment in paid)


def points_slips(hand: Hand, scores: Sequence[Score], rules: Rules) -> list[Slip]:
    """Every wrong payment that one mistake gives, in the fu, the han or the seat."""
    score = scores[0]

    def paid(han: int = score.han, fu: int = score.fu, dealer: bool = hand.is_dealer) -> str:
        return payment_answer(han, fu, rules, dealer=dealer, tsumo=hand.tsumo)

    slips = [slip._replace(answer=paid(han=int(slip.answer))) for slip in han_slips(hand, score)]
    slips += (
        slip._replace(answer=paid(fu=int(slip.answer)))
        for slip in fu_slips(hand, scores)
        if slip.mistake is not Mistake.OTHER_READING
    )
    slips += (_misread(other, paid(other.han, other.fu)) for other in scores[1:])
    if not hand.tsumo:
        seat = Mistake.PAID_AS_NON_DEALER if hand.is_dealer else Mistake.PAID_AS_DEALER
        slips.append(Slip(seat, paid(dealer=not hand.is_dealer)))
    right = paid()
    return [slip for slip in slips if slip.answer != right]
