"""Lines that are not games by themselves: running totals, and the hands of a game."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import pairwise
from statistics import mean, median

from bot.club.model import Participant
from bot.club.spreadsheet.columns import FEWEST_SEATS, MOST_SEATS
from bot.club.spreadsheet.contents import RulesAt
from bot.club.spreadsheet.drafts import Draft, Seat
from bot.club.spreadsheet.headings import round_named
from bot.club.spreadsheet.units import MOST_STICKS
from bot.errors import RefusalError
from bot.reading.dates import day_of
from bot.reading.numbers import number_in
from bot.riichi.scoring.points import STICK

SURE_DRIFT = 0.6

_FEWEST_HANDS = 4
_NOTEN = 3000
_LEAST_STACKS = 50_000


def at_the_table(drafts: Sequence[Draft], *, lists_everyone: bool = False) -> list[Draft]:
    """Some sheets give a nought to everyone who sat out."""
    sound = [each for each in drafts if not each.error]
    size = min(max((sum(map(bool, each.values)) for each in sound), default=0), MOST_SEATS)
    are_of_three = len(sound) > 1 and size < MOST_SEATS
    seated = []
    for draft in drafts:
        playing = [seat for seat in draft.seats if seat.value]
        is_listed = lists_everyone or bool(draft.written.columns.seats[0].name)
        has_extra = len(draft.seats) > (FEWEST_SEATS if are_of_three and is_listed else MOST_SEATS)
        # With fewer than usual, one of the noughts is a real score, and nothing says which.
        is_plain = has_extra and len(playing) >= size and not draft.error
        seated.append(draft._replace(seats=playing) if is_plain else draft)
    return seated


def _day(draft: Draft) -> object:
    return draft.when and day_of(draft.when)


def _in_order(drafts: Sequence[Draft]) -> Sequence[Draft]:
    """Some sheets put the newest line on top."""
    order = [day_of(each.when).toordinal() for each in drafts if each.when]
    if len(set(order)) < 2:
        numbers = (number_in(each.written.fields.get("game", "")) for each in drafts)
        order = [int(number) for number in numbers if number]
    is_falling = len(set(order)) > 1 and order == sorted(order, reverse=True)
    return drafts[::-1] if is_falling else drafts


def differences(
    drafts: Sequence[Draft],
    opening: Mapping[Participant, Fraction],
    start: Fraction = Fraction(),
    *,
    nightly: bool = False,
) -> list[Draft]:
    """What each line adds to running totals. `nightly` ones begin again each day."""
    totals: dict[Participant, Fraction | None] = dict(opening)
    steps, day = [], None
    unknown: Fraction | None = start
    for draft in _in_order(drafts):
        if nightly and _day(draft) != day:
            totals, day, unknown = {}, _day(draft), start
        if draft.error:
            steps.append(draft)
            totals |= dict.fromkeys(draft.by_person or totals)
            unknown = unknown if draft.seats else None
            continue
        before = [totals.get(seat.person, unknown) for seat in draft.seats]
        totals |= draft.by_person
        moves = [a - b for a, b in zip(draft.values, before, strict=True) if b is not None]
        if len(moves) < len(before):
            steps.append(draft._replace(error=RefusalError("sheet-after-bad-total")))
        elif any(moves):
            steps.append(draft.with_values(moves))
    return at_the_table(steps, lists_everyone=True)


def drift(drafts: Sequence[Draft], start: Fraction = Fraction()) -> float:
    """How far figures move from line to line, against their size.

    It is about 2 for games, which owe nothing to the one before, and under 1 for running totals.
    """
    last: dict[Participant, float] = {}
    moved = size = 0.0
    for draft in _in_order(drafts):
        now = {} if draft.error else {who: float(n - start) for who, n in draft.by_person.items()}
        if any(last.get(who) != value for who, value in now.items()):
            for who in now.keys() & last.keys():
                moved += (now[who] - last[who]) ** 2
                size += now[who] ** 2
        last |= now
    return moved / size if size else 2


def restarts_nightly(drafts: Sequence[Draft]) -> bool:
    """Whether lines build on the one before during a day, but not from one day to the next."""
    within: list[bool] = []
    across: list[bool] = []
    for before, after in pairwise(_in_order(drafts)):
        (within if _day(before) == _day(after) else across).append(drift([before, after]) < 1)
    return bool(within and across) and mean(within) >= 1 / 2 and mean(across) < 1


def _is_payment(moves: Sequence[Fraction]) -> bool:
    """Whether one hand could move these points: a draw, a ron or a tsumo, with riichi sticks."""
    if not moves or max(moves) < STICK // 2 or sum(moves) % STICK:
        return False
    if all(abs(move) <= _NOTEN + STICK and move % 500 == 0 for move in moves):
        return True
    paid = sorted(-move for move in moves if move < 0)
    is_ron = sum(each != STICK for each in paid) <= 1
    if is_ron and (len(paid) != 1 or 0 in moves or len(moves) < FEWEST_SEATS):
        return True
    if len(paid) != len(moves) - 1 or len(paid) < 2:
        return False
    least = paid[0]
    return all(
        each - least in (0, STICK) or abs(each - 2 * least) <= 300 or abs(each - 2 * least) == STICK
        for each in paid
    )


def _rounds(drafts: Sequence[Draft]) -> list[int | None]:
    """Each line's round, if they are labelled East 1, East 2 and so on."""
    rounds = [round_named(" ".join(each.written.labels)) for each in drafts]
    named = [each for each in rounds if each is not None]
    is_labelled = 2 * len(named) > len(rounds) and len(set(named)) > 1 and 0 in named
    return rounds if is_labelled else [None] * len(rounds)


class Hands:
    """Lines read as hands: the scores after each, the gains so far, or what each moved."""

    def __init__(self, drafts: Sequence[Draft], rules_at: RulesAt) -> None:
        self._rules_at = rules_at
        sound = [each.values for each in drafts if each.seats and not each.error] or [[Fraction()]]
        total = median(sum(each, Fraction()) for each in sound)
        self._are_scores = total > median(max(map(abs, each)) for each in sound)
        if self._are_scores:
            scale = next((each for each in (1, 100) if total * each > _LEAST_STACKS), 1000)
        elif max(abs(value) for each in sound for value in each) >= STICK:
            scale = 1
        else:
            scale = 100 if all(value % 1 == 0 for each in sound for value in each) else 1000
        self._drafts = [each.with_values([scale * n for n in each.values]) for each in drafts]
        self._rounds = _rounds(drafts)
        alone = sum(_is_payment(self._gains(each)) for each in self._drafts)
        steps = sum(_is_step(*pair) for pair in pairwise(self._drafts))
        steps += any(_is_payment(self._gains(each)) for each in self._drafts[:1])
        self._are_moves = not self._are_scores and alone >= steps
        payments = alone if self._are_moves else steps
        is_labelled = any(self._rounds)
        are_payments = payments > 1 and 5 * payments >= 3 * len(drafts)
        self.are_likely = is_labelled or are_payments or self._creep_from_the_start()

    def _creep_from_the_start(self) -> bool:
        """Whether one table's scores begin level, or each stay near the one before."""
        lines = [each for each in self._drafts if not each.error]
        if not self._are_scores or len(lines) < 2:
            return False
        if (
            not any(self._gains(lines[0]))
            and lines[0].by_person.keys() == lines[1].by_person.keys()
        ):
            return True
        sittings = {(_day(each), frozenset(each.by_person)) for each in lines}
        gains = [each.with_values(self._gains(each)) for each in lines]
        return len(sittings) == 1 and len(lines) >= _FEWEST_HANDS and drift(gains) < SURE_DRIFT

    def _gains(self, draft: Draft) -> list[Fraction]:
        if not self._are_scores or not FEWEST_SEATS <= len(draft.seats) <= MOST_SEATS:
            return draft.values
        start = self._rules_at(draft.when, len(draft.seats)).start_points
        return [value - start for value in draft.values]

    def games(self) -> list[Draft]:
        """Each with its final scores, in full."""
        return [self._game(hands) for hands in self._by_game()]

    def _by_game(self) -> Iterator[list[Draft]]:
        labels = [each.written.fields.get("game", "") for each in self._drafts]
        name_games = not any(self._rounds) and 2 * sum(
            bool(after) and after != before for before, after in pairwise(labels)
        ) < len(labels)
        hands: list[Draft] = []
        reached, label = 0, ""
        for draft, round_, own in zip(self._drafts, self._rounds, labels, strict=True):
            if round_ is not None:
                is_new = round_ < reached
            elif name_games and own:
                is_new = own != label
            else:
                is_new = (number_in(own) or 0) == 1 < (number_in(label) or 0)
                is_new |= bool(hands) and self._starts_afresh(hands[-1], draft)
            if hands and (is_new or _is_other_table(hands[-1], draft, self._are_moves)):
                yield hands
                hands, reached = [], 0
            reached, label = reached if round_ is None else round_, own or label
            if draft.error or any(self._gains(draft)) or round_ is not None:
                hands.append(draft)
        if hands:
            yield hands

    def _starts_afresh(self, before: Draft, draft: Draft) -> bool:
        if self._are_moves or before.error or draft.error or before.values == draft.values:
            return False
        gains = self._gains(draft)
        return not _is_step(before, draft) and (not any(gains) or _is_payment(gains))

    def _game(self, hands: Sequence[Draft]) -> Draft:
        counted = hands if self._are_moves else hands[-1:]
        if spoilt := next((each for each in counted if each.error), None):
            return spoilt
        seats: dict[Participant, Seat] = {}
        for hand in counted:
            for seat, gain in zip(hand.seats, self._gains(hand), strict=True):
                earlier = seats[seat.person].value if seat.person in seats else 0
                seats[seat.person] = seat._replace(value=earlier + gain)
        listed = [each.name for each in hands[-1].written.columns.seats]
        order = sorted(
            seats.values(), key=lambda seat: [*listed, seat.written.name].index(seat.written.name)
        )
        game = hands[-1]._replace(seats=order, sticks=0)
        if not FEWEST_SEATS <= len(seats) <= MOST_SEATS:
            return game
        start = self._rules_at(game.when, len(seats)).start_points
        missing = int(-sum(game.values)) // STICK
        left = missing if 0 < missing <= MOST_STICKS else 0
        return game.with_values([start + gain for gain in game.values])._replace(sticks=left)


def _is_step(before: Draft, after: Draft) -> bool:
    old, new = before.by_person, after.by_person
    return old.keys() == new.keys() and _is_payment([new[who] - old[who] for who in new])


def _is_other_table(before: Draft, after: Draft, are_moves: bool) -> bool:
    if before.when and after.when and _day(before) != _day(after):
        return True
    if before.error or after.error:
        return False
    people = before.by_person.keys() | after.by_person.keys()
    return len(people) > (MOST_SEATS if are_moves else max(len(before.seats), len(after.seats)))
