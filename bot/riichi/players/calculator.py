"""A hand on its own: where each discard leads, as `strong` sees it at a quiet table."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import TypeAlias

from bot.riichi.efficiency import TENPAI, spare_bits, useful_bits
from bot.riichi.game.view import PlayerView, SeatView, TableView
from bot.riichi.game.wall import draws_in_a_hand
from bot.riichi.hand import HAND_SIZE, Hand
from bot.riichi.outlook import Outlook, outlooks
from bot.riichi.players.kindsets import kind_set, members, near
from bot.riichi.players.situation import Situation
from bot.riichi.players.strong.discards import Discards
from bot.riichi.players.strong.judge import Candidate, Judge
from bot.riichi.players.strong.prospects import Holding, Prospect
from bot.riichi.players.strong.search import DEEPEST
from bot.riichi.rules import Rules
from bot.riichi.scoreboard.schedule import Header
from bot.riichi.tiles import Counts, Kind, Tile, count_kinds

USUAL_TURN = 6
_GOOD_WAIT = 5
"""The fewest live tiles in a good wait: one more than a single kind or two pairs can have."""
_NOTABLE_GAIN = 1.1

_Chances: TypeAlias = tuple[float, float]
"""Of tenpai, and of a win."""


@dataclass(frozen=True, slots=True)
class Forecast:
    """For a hand that never folds, among players who may win first."""

    tenpai: float
    win: float
    value: int
    """The points of an average win."""
    expected: int
    """For the best discard, `win` times `value`. The others are in proportion to their worth."""
    riichi: bool
    """It is tenpai, and better with riichi than without."""


@dataclass(frozen=True, slots=True)
class Calculation:
    outlook: Outlook
    """The discard, its shanten and its useful tiles, less all that were seen."""
    improving: tuple[Kind, ...]
    """The draws that leave the shanten as it is, with more useful tiles or more worth."""
    good_waits: float | None
    """The share of the ways to tenpai that can end in five live tiles or more, if it is near."""
    forecast: Forecast | None
    """None for a shape that is short of a whole hand."""


def last_turn(rules: Rules) -> int:
    return -(-draws_in_a_hand(rules.players) // rules.players)


def calculate(
    hand: Hand, rules: Rules, *, turn: int = USUAL_TURN, seen: Iterable[Tile] = ()
) -> list[Calculation]:
    """One for each kind that could be discarded, best first, or one for a hand yet to draw.

    `seen` are the tiles in sight beside the hand's own and its indicators.
    """
    if not 1 <= turn <= last_turn(rules):
        raise ValueError(f"the turn must be from 1 to {last_turn(rules)}")
    view = _quiet_table(hand, rules, turn)
    situation = Situation(view, skipped=turn - 1, seen=seen, extra_dora=hand.extra_dora)
    found = [
        each._replace(live=situation.live(kind_set(each.useful))) for each in outlooks(hand, rules)
    ]
    if len(hand.held) + 3 * len(hand.melds) < HAND_SIZE:
        found.sort(key=lambda each: each.merit, reverse=True)
        return [_counted(situation, each) for each in found]
    return _weighed(Judge(situation), {each.discard: each for each in found})


def _quiet_table(hand: Hand, rules: Rules, turn: int) -> SeatView:
    seats = range(rules.players)
    header = Header(scores=(rules.start_points,) * rules.players, round=hand.round)
    players = [PlayerView(seat, header.wind(seat), header.scores[seat]) for seat in seats]
    seat = hand.seat % rules.players
    players[seat] = replace(players[seat], wind=hand.seat, melds=hand.melds, kita=hand.kita)
    left = max(0, draws_in_a_hand(rules.players) - rules.players * (turn - 1) - seat - 1)
    table = TableView(rules, header, tuple(players), hand.indicators, 0, left, seat)
    return SeatView(table, seat, tuple(sorted(hand.held)))


def _weighed(judge: Judge, standing: dict[Tile | None, Outlook]) -> list[Calculation]:
    candidates = _candidates(judge, [each for each in standing if each])
    best, situation = candidates[0], judge.situation
    holding = Holding(judge.appraiser, situation.view.held, situation.me.melds)
    floor = judge.weigh(holding, best.tile, [], situation.rules.players - 1).worth
    lead = judge.race.chances(best.prospect.legs)
    expected, nearest = lead[1] * best.prospect.points, standing[best.tile].shanten
    found = []
    for each in candidates:
        counted, prospect = _counted(situation, standing[each.tile]), each.prospect
        tenpai, win = judge.race.chances(prospect.legs)
        if counted.outlook.shanten > nearest:
            tenpai, win = _stepping_back(prospect, (tenpai, win), lead)
        share = 1 if each is best else (each.worth - floor) / max(1, best.worth - floor)
        forecast = Forecast(
            1 if counted.outlook.shanten == TENPAI else tenpai,
            win,
            round(prospect.points),
            round(expected * max(0, min(1, share))),
            prospect.riichi,
        )
        richer = _richer(each) - {*counted.outlook.useful}
        improving = tuple(sorted({*counted.improving, *richer}))
        found.append(replace(counted, improving=improving, forecast=forecast))
    return found


def _stepping_back(prospect: Prospect, chances: _Chances, lead: _Chances) -> _Chances:
    """The models flatter a step back, so its chances are marked down as its worth was.

    Only a search can show them to be better than the best discard's, which are `lead`.
    """
    scale = min(1, prospect.scale)
    if prospect.course is None:
        scale *= min([1, *(most / own for most, own in zip(lead, chances, strict=True) if own)])
    return scale * chances[0], scale * chances[1]


def _candidates(judge: Judge, choices: list[Tile]) -> list[Candidate]:
    """The better of riichi and staying quiet for each, best first."""
    view, may_riichi = judge.situation.view, judge.appraiser.may_riichi
    if not choices:
        before = view.table.rules.players - 1
        return [judge.standing_pat(view.held, view.me.melds, before, riichi=may_riichi)]
    discards = Discards(judge, view.held, view.me.melds, choices, choices if may_riichi else ())
    by_tile: dict[Tile | None, Candidate] = {}
    for each in discards.every(discards.likeliest(closely=True)):
        by_tile.setdefault(each.tile, each)
    return [*by_tile.values()]


def _richer(candidate: Candidate) -> set[Kind]:
    """The draws that the search found to be worth notably more."""
    course = candidate.prospect.course
    if course is None:
        return set()
    bar = _NOTABLE_GAIN * course.line.worth if candidate.prospect.shanten else 0
    return {kind for worth, _, _, kind, drawn in course.taken if drawn and worth > bar}


def _counted(situation: Situation, outlook: Outlook) -> Calculation:
    counts = count_kinds(outlook.left.concealed)
    unseen = situation.unseen.copy()
    held = kind_set([kind for kind, count in enumerate(counts) if count])
    shanten, useful = useful_bits(counts)
    improving = tuple(
        kind
        for kind in members(near(held) & ~useful)
        if unseen[kind] and max(_widths(counts, unseen, kind)) > _live(unseen, useful)
    )
    good_waits = _good_waits(counts, unseen) if shanten <= DEEPEST else None
    return Calculation(outlook, improving, good_waits, None)


def _after(counts: Counts, unseen: Counts, draw: Kind) -> Iterable[tuple[Counts, Counts]]:
    """Each hand that a draw can leave at its lowest shanten, and what is then unseen."""
    drawn, left = counts.copy(), unseen.copy()
    drawn[draw] += 1
    left[draw] -= 1
    for kind in members(spare_bits(drawn)):
        rest = drawn.copy()
        rest[kind] -= 1
        yield rest, left


def _widths(counts: Counts, unseen: Counts, draw: Kind) -> list[int]:
    return [_live(left, useful_bits(rest)[1]) for rest, left in _after(counts, unseen, draw)]


def _good_waits(counts: Counts, unseen: Counts) -> float:
    shanten, useful = useful_bits(counts)
    live = _live(unseen, useful)
    if shanten == TENPAI or not live:
        return float(live >= _GOOD_WAIT)
    return (
        sum(
            unseen[kind] * max(_good_waits(*each) for each in _after(counts, unseen, kind))
            for kind in members(useful)
            if unseen[kind]
        )
        / live
    )


def _live(unseen: Counts, kinds: int) -> int:
    return sum([unseen[kind] for kind in members(kinds)])
