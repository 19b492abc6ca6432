"""The answer that someone gives for a hand when they make known mistakes."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import combinations, product
from typing import NamedTuple

from bot.quiz.questions.mistakes import FAMILIES, Mistake
from bot.quiz.questions.skills import Skill, Topic
from bot.riichi.hand import Hand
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
from bot.riichi.scoring.points import uncapped_base
from bot.riichi.tiles import ORPHANS, WINDS

_JUST_UNDER_MANGAN = 1920
_NO_WIN = "0"
_ANY_WRONG = ""
"""The answer of someone who misremembers a payment: wrong, but we cannot say how."""


class Miscount(NamedTuple):
    """One way to make a mistake on a hand: the `fu` and `han` that it adds, and where.

    A mistake that only some people would make on this hand also has a way that adds nothing.
    """

    mistake: Mistake
    fu: int = 0
    han: int = 0
    groups: tuple[Group, ...] = ()
    yaku: str | None = None
    wait: Wait | None = None
    total_fu: int | None = None
    """Stands in place of the sum and its rounding."""


class Counting:
    """A question about a win, and the ways to get it wrong. `scores` are best first."""

    def __init__(self, topic: Topic, hand: Hand, scores: Sequence[Score], rules: Rules) -> None:
        self.topic, self.hand, self.scores, self.rules = topic, hand, scores, rules
        self.score = scores[0]
        self._fu = sum(i.fu for i in self.score.fu_items if i.reason is not FuReason.OPEN_PINFU)
        (self.right,) = self.answers(())

    @cached_property
    def miscounts(self) -> dict[Mistake, list[Miscount]]:
        """The ways to make each mistake that the hand invites."""
        found: list[Miscount] = []
        if self.topic is not Topic.HAN:
            found += _fu_miscounts(self.hand, self.scores, self._fu)
        if self.topic is not Topic.FU:
            found += _han_miscounts(self.hand, self.score)
        if self.topic is Topic.POINTS:
            found += map(Miscount, _payment_mistakes(self.hand, self.score, self.rules))
        ways: dict[Mistake, list[Miscount]] = {}
        for each in found:
            ways.setdefault(each.mistake, []).append(each)
        return ways

    @cached_property
    def outcomes(self) -> dict[Mistake, set[str]]:
        """What someone may answer who makes just one mistake."""
        return {
            mistake: {answer for way in ways for answer in self.answers((way,))}
            for mistake, ways in self.miscounts.items()
        }

    def exposes(self, mistake: Mistake, choices: Collection[str] | None = None) -> bool:
        """Whether whoever makes this mistake is sure to pick a wrong one of the `choices`."""
        answers = {each for way in self.miscounts[mistake] for each in self.answers((way,))}
        is_offered = choices is None or answers <= {*choices, _ANY_WRONG}
        return is_offered and answers.isdisjoint((self.right, _NO_WIN))

    def answers(self, made: Sequence[Miscount]) -> set[str]:
        han = self.score.han + sum(each.han for each in made)
        if self.topic is Topic.HAN:
            return {str(han)}
        if self.topic is Topic.FU:
            return set(map(str, self._fu_totals(made)))
        mistakes = {each.mistake for each in made}
        return {self._payment(han, fu, mistakes) for fu in self._fu_totals(made)}

    def explanations(self, given: str) -> list[frozenset[Mistake]]:
        """Each mistake that gives this answer alone, and each two, or family, that do together."""
        alone = {mistake for mistake, answers in self.outcomes.items() if given in answers}
        harmless = {mistake for mistake, answers in self.outcomes.items() if self.right in answers}
        together = [*map(frozenset, combinations(self.miscounts, 2))]
        together += (part for each in FAMILIES if len(part := each & set(self.miscounts)) > 2)
        return [frozenset({mistake}) for mistake in self.miscounts if mistake in alone] + [
            mistakes
            for mistakes in together
            if mistakes.isdisjoint(alone) or mistakes.isdisjoint(harmless)
            if self.ways_to(given, mistakes)
        ]

    def ways_to(self, given: str, mistakes: frozenset[Mistake]) -> tuple[Miscount, ...]:
        """How these mistakes together give this answer. Empty if they do not."""
        every = product(*(self.miscounts[mistake] for mistake in sorted(mistakes)))
        return next((ways for ways in every if given in self.answers(ways)), ())

    def one_group_miscounts(self, given: str) -> list[Miscount]:
        """Mistakes that give this answer if made on just one of the groups that invite them."""
        if self.topic is Topic.HAN:
            return []
        return [each for each in _item_miscounts(self.score) if given in self.answers((each,))]

    def _fu_totals(self, made: Sequence[Miscount]) -> tuple[int, ...]:
        fu, rounds_down = self._fu, False
        for each in made:
            if each.total_fu:
                return (each.total_fu,)
            fu += each.fu
            rounds_down |= each.mistake is Mistake.ROUNDED_DOWN and each.fu == 0
        if fu == self._fu and not rounds_down:
            return (self.score.fu,)
        total = max(20, fu - fu % 10 if rounds_down else round_fu(fu))
        # Whoever counts an open hand as 20 may or may not know to raise it.
        return (20, 30) if total == 20 and not self.hand.is_closed else (total,)

    def _payment(self, han: int, fu: int, mistakes: set[Mistake]) -> str:
        if han < 1:
            return _NO_WIN
        if not _MISREMEMBERED.isdisjoint(mistakes):
            return _ANY_WRONG
        hand, rules = self.hand, self.rules
        if Mistake.KIRIAGE_MISTAKEN in mistakes:
            rules = replace(rules, kiriage=not rules.kiriage)
        honba = 0 if Mistake.HONBA_FORGOTTEN in mistakes else hand.honba
        if Mistake.HONBA_NOT_SHARED in mistakes:
            honba *= sum(payment.count for payment in self.score.payments)
        dealer = hand.is_dealer == _WRONG_SEAT.isdisjoint(mistakes)
        return payment_answer(han, fu, rules, dealer=dealer, tsumo=hand.tsumo, honba=honba)


def payment_answer(
    han: int, fu: int, rules: Rules, *, dealer: bool, tsumo: bool, honba: int
) -> str:
    """What each kind of payer hands over, as in `3900` or `1000/2000`."""
    base, _ = base_points(han, fu, rules)
    paid = payments(base, dealer=dealer, tsumo=tsumo, honba=honba, rules=rules)
    return "/".join([str(payment.points + payment.honba) for payment in paid])


# For each kind of set: a mistake, and the share of the set's fu that it leaves.
_SETS: dict[FuReason, dict[Mistake, float]] = {
    FuReason.OPEN_TRIPLET: {
        Mistake.OPEN_TRIPLET_AS_CONCEALED: 2,
        Mistake.OPEN_TRIPLET_FORGOTTEN: 0,
    },
    FuReason.CONCEALED_TRIPLET: {
        Mistake.CONCEALED_TRIPLET_AS_OPEN: 0.5,
        Mistake.CONCEALED_TRIPLET_FORGOTTEN: 0,
    },
    FuReason.RON_TRIPLET: {Mistake.RON_TRIPLET_AS_CONCEALED: 2},
    FuReason.OPEN_KAN: {
        Mistake.OPEN_KAN_AS_TRIPLET: 0.25,
        Mistake.OPEN_KAN_AS_CLOSED: 2,
        Mistake.OPEN_KAN_FORGOTTEN: 0,
    },
    FuReason.CLOSED_KAN: {
        Mistake.CLOSED_KAN_AS_TRIPLET: 0.25,
        Mistake.CLOSED_KAN_AS_OPEN: 0.5,
        Mistake.CLOSED_KAN_FORGOTTEN: 0,
    },
}
_FORGOTTEN = {
    FuReason.CLOSED_RON: Mistake.CLOSED_RON_FORGOTTEN,
    FuReason.TSUMO: Mistake.TSUMO_FORGOTTEN,
    FuReason.DRAGON_PAIR: Mistake.VALUE_PAIR_FORGOTTEN,
    FuReason.SEAT_WIND_PAIR: Mistake.VALUE_PAIR_FORGOTTEN,
    FuReason.ROUND_WIND_PAIR: Mistake.VALUE_PAIR_FORGOTTEN,
    FuReason.NORTH_PAIR: Mistake.VALUE_PAIR_FORGOTTEN,
    FuReason.EDGE_WAIT: Mistake.EDGE_WAIT_FORGOTTEN,
    FuReason.CLOSED_WAIT: Mistake.CLOSED_WAIT_FORGOTTEN,
    FuReason.PAIR_WAIT: Mistake.PAIR_WAIT_FORGOTTEN,
}
SKILL_OF_ITEM = {
    **{reason: mistake.skill for reason, mistake in _FORGOTTEN.items()},
    **{reason: mistake.skill for reason, mistakes in _SETS.items() for mistake in mistakes},
    FuReason.DOUBLE_WIND_PAIR: Skill.DOUBLE_WIND,
    FuReason.OPEN_PINFU: Skill.OPEN_PINFU,
}
_FREE_WAITS = {
    Wait.TWO_SIDED: Mistake.TWO_SIDED_WAIT_COUNTED,
    Wait.TWO_PAIRS: Mistake.TWO_PAIRS_WAIT_COUNTED,
}


def is_orphan_set(item: FuItem) -> bool:
    return item.reason in _SETS and item.group is not None and item.group.kind in ORPHANS


def guest_wind_pair(score: Score) -> Group | None:
    """A wind pair that earns no fu."""
    earning = {item.group for item in score.fu_items if item.reason is not FuReason.PAIR_WAIT}
    pairs = (group for group in score.reading.groups if group.shape is Shape.PAIR)
    return next((pair for pair in pairs if pair.kind in WINDS and pair not in earning), None)


def _fu_miscounts(hand: Hand, scores: Sequence[Score], counted: int) -> Iterator[Miscount]:
    score = scores[0]
    for other in scores[1:]:
        groups, wait, han = other.reading.groups, other.reading.wait, other.han - score.han
        yield Miscount(Mistake.OTHER_READING, 0, han, groups, wait=wait, total_fu=other.fu)
    if score.fu_items[0].reason is FuReason.SEVEN_PAIRS:
        yield Miscount(Mistake.SEVEN_PAIRS_ROUNDED, total_fu=30)
        yield Miscount(Mistake.SEVEN_PAIRS_ADDED_TO, total_fu=30 if hand.tsumo else 40)
        yield Miscount(Mistake.ROUNDED_DOWN)
        yield Miscount(Mistake.ROUNDED_DOWN, total_fu=score.fu)
        return

    yield from _miscounted_items(score)
    is_pinfu = "pinfu" in score.yaku
    for each in _added_fu(hand, score):
        yield each
        # Someone who knows pinfu's fu by heart never adds them up.
        if is_pinfu:
            yield Miscount(each.mistake)
    if is_pinfu and hand.tsumo:
        yield Miscount(Mistake.PINFU_TSUMO_COUNTED, 2)
    if counted == 20 and not hand.is_closed:
        yield Miscount(Mistake.OPEN_PINFU_LEFT_AT_20, total_fu=20)
        # Some books reach its 30 by adding 2 fu and rounding.
        yield from (Miscount(Mistake.ROUNDED_DOWN, total_fu=fu) for fu in (20, 30))
    if counted % 10:
        yield Miscount(Mistake.ROUNDED_DOWN)
    if counted % 10 > 5:
        # Some who round down are rounding to the nearest ten.
        yield Miscount(Mistake.ROUNDED_DOWN, total_fu=score.fu)


def _miscounted_items(score: Score) -> Iterator[Miscount]:
    """A habit shows on every group that invites it."""
    everywhere: dict[Mistake, Miscount] = {}
    for each in _item_miscounts(score):
        if earlier := everywhere.get(each.mistake):
            each = each._replace(fu=earlier.fu + each.fu, groups=earlier.groups + each.groups)
        everywhere[each.mistake] = each
    yield from everywhere.values()
    for each in _arguable_miscounts(score):
        without = everywhere.get(each.mistake, Miscount(each.mistake))
        yield each._replace(fu=without.fu + each.fu, groups=without.groups + each.groups)
        if each.mistake not in everywhere:
            yield without


def _item_miscounts(score: Score) -> Iterator[Miscount]:
    for item in score.fu_items:
        where = (item.group,) if item.group else ()
        if item.reason in _FORGOTTEN:
            yield Miscount(_FORGOTTEN[item.reason], -item.fu, 0, where)
        elif item.reason in _SETS:
            for mistake, share in _SETS[item.reason].items():
                yield Miscount(mistake, int(item.fu * share) - item.fu, 0, where)
            if is_orphan_set(item):
                yield Miscount(Mistake.TERMINALS_NOT_DOUBLED, -item.fu // 2, 0, where)
        elif item.reason is FuReason.DOUBLE_WIND_PAIR:
            yield Miscount(Mistake.DOUBLE_WIND_MISCOUNTED, -2 if item.fu == 4 else 2, 0, where)


def _arguable_miscounts(score: Score) -> Iterator[Miscount]:
    """Where a mistake about one kind of group may or may not carry over to its neighbour."""
    for item in score.fu_items:
        where = (item.group,) if item.group else ()
        if item.reason is FuReason.DOUBLE_WIND_PAIR:
            yield Miscount(Mistake.VALUE_PAIR_FORGOTTEN, -item.fu, 0, where)
        elif item.reason is FuReason.RON_TRIPLET:
            yield Miscount(Mistake.OPEN_TRIPLET_FORGOTTEN, -item.fu, 0, where)
            yield Miscount(Mistake.OPEN_TRIPLET_AS_CONCEALED, item.fu, 0, where)


def _added_fu(hand: Hand, score: Score) -> Iterator[Miscount]:
    reading = score.reading
    if mistake := _FREE_WAITS.get(reading.wait):
        yield Miscount(mistake, 2, 0, (reading.groups[reading.completed],))
    if pair := guest_wind_pair(score):
        yield Miscount(Mistake.GUEST_WIND_COUNTED, 2, 0, (pair,))
    if hand.tsumo and hand.is_closed:
        yield Miscount(Mistake.CLOSED_BONUS_ON_TSUMO, 10)
    if not hand.tsumo and not hand.is_closed:
        yield Miscount(Mistake.CLOSED_BONUS_ON_OPEN_HAND, 10)


_MISSED_YAKU = {
    **dict.fromkeys(("riichi", "double_riichi"), Mistake.RIICHI_FORGOTTEN),
    "menzen_tsumo": Mistake.CLOSED_TSUMO_MISSED,
    "pinfu": Mistake.PINFU_MISSED,
    **dict.fromkeys(("haku", "hatsu", "chun", "north"), Mistake.VALUE_TRIPLET_MISSED),
    "seat_wind": Mistake.SEAT_WIND_MISSED,
    "round_wind": Mistake.ROUND_WIND_MISSED,
    "tanyao": Mistake.TANYAO_MISSED,
    "iipeikou": Mistake.IIPEIKOU_MISSED,
    "sanshoku": Mistake.SANSHOKU_MISSED,
    "ittsu": Mistake.ITTSU_MISSED,
    **dict.fromkeys(("chanta", "junchan"), Mistake.OUTSIDE_HAND_MISSED),
    **dict.fromkeys(("honitsu", "chinitsu"), Mistake.FLUSH_MISSED),
    "chiitoitsu": Mistake.SEVEN_PAIRS_MISSED,
}


def _han_miscounts(hand: Hand, score: Score) -> Iterator[Miscount]:
    kinds = [each.kind for each in hand.tiles]
    indicated = sum(kinds.count(indicator.kind) for indicator in hand.indicators)
    bonuses = {
        Mistake.DORA_FORGOTTEN: -score.dora,
        Mistake.INDICATOR_AS_DORA: indicated + hand.extra_dora - score.dora,
        Mistake.RED_FIVES_FORGOTTEN: -score.red,
        Mistake.URA_DORA_FORGOTTEN: -score.ura,
        Mistake.KITA_FORGOTTEN: -score.kita,
    }
    yield from (Miscount(mistake, han=han) for mistake, han in bonuses.items() if han)
    missed: dict[Mistake, list[Miscount]] = {}
    for name, han in score.yaku.items():
        mistake = _MISSED_YAKU.get(name, Mistake.PATTERN_MISSED)
        missed.setdefault(mistake, []).append(Miscount(mistake, han=-han, yaku=name))
        if lowered := YAKU[name].closed - han:
            mistake = Mistake.OPEN_VALUE_NOT_LOWERED
            missed.setdefault(mistake, []).append(Miscount(mistake, han=lowered, yaku=name))
    for ways in missed.values():
        yield from ways
        if len(ways) > 1:
            yield ways[0]._replace(han=sum(each.han for each in ways))
    if score.ura and (riichi := missed.get(Mistake.RIICHI_FORGOTTEN)):
        # Someone who overlooks the riichi may skip the ura dora with it.
        yield riichi[0]._replace(han=riichi[0].han - score.ura)


_WRONG_SEAT = frozenset({Mistake.PAID_AS_DEALER, Mistake.PAID_AS_NON_DEALER})
_MISREMEMBERED = frozenset(
    {
        Mistake.NON_DEALER_TSUMO_MISREMEMBERED,
        Mistake.DEALER_TSUMO_MISREMEMBERED,
        Mistake.LIMIT_MISREMEMBERED,
    }
)


def _payment_mistakes(hand: Hand, score: Score, rules: Rules) -> list[Mistake]:
    invited = {
        Mistake.PAID_AS_NON_DEALER: hand.is_dealer,
        Mistake.PAID_AS_DEALER: not hand.is_dealer,
        Mistake.DEALER_TSUMO_MISREMEMBERED: hand.tsumo and hand.is_dealer,
        Mistake.NON_DEALER_TSUMO_MISREMEMBERED: hand.tsumo and not hand.is_dealer,
        Mistake.LIMIT_MISREMEMBERED: score.limit,
        Mistake.KIRIAGE_MISTAKEN: uncapped_base(score.han, score.fu, rules) == _JUST_UNDER_MANGAN,
        Mistake.HONBA_FORGOTTEN: hand.honba,
        Mistake.HONBA_NOT_SHARED: hand.honba and hand.tsumo,
    }
    return [mistake for mistake, present in invited.items() if present]
