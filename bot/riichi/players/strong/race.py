"""The rest of a hand, turn by turn: advance, win, push or fold, until someone else ends it.

Worth is measured from that last case, in which another player wins and the seat does not deal in.
It is worked backwards from the end of the wall, for two tables at once: this one, and this one
after a new riichi.
"""

from collections.abc import Iterator, Sequence
from math import exp, log
from typing import NamedTuple, TypeAlias

from bot.riichi.players.situation import Situation
from bot.riichi.players.strong.models import Case, models_for
from bot.riichi.players.strong.opponents import Opponent
from bot.riichi.players.strong.stakes import Stakes
from bot.riichi.players.strong.supply import Supply
from bot.riichi.tiles import KINDS, Kind, Tile

# Draws are safe, doubtful or dangerous: how many are each, and their danger against the average.
_SAFE, _DOUBTFUL, _DANGEROUS = 0.35, 0.35, 0.3
_LITTLE, _MUCH = 0.75, 2.46
_SWAPS = 0.85
"""Short of tenpai, a hand can often keep a dangerous draw and let a spare tile go."""
_NEXT_SAFEST = 0.62
"""How often a hand that folds has to part with its next safest tile."""
_FOLDING_RISK = 0.3
"""The share of a growing danger that folding does not escape."""
_USUAL_RETREAT = 0.55
"""What folding to a new riichi costs a closed hand, in pushes of an average draw."""
_HAND_LASTS = 0.7
"""How much of a hand's present safety is left after each turn."""
_OTHERS_WIN = 0.6
"""How often a hand ends in another player's win."""


class Leg(NamedTuple):
    """One leg of the race: the chances in a turn of reaching the next, and of winning."""

    advance: float = 0
    win: float = 0
    gain: float = 0
    tenpai: bool = False
    riichi: float = 0
    """How likely it is to be played in riichi."""
    by_draw: float = 1
    """The share of those chances that comes from the seat's own draw."""


class Defence(NamedTuple):
    """What a hand's tiles cost to fold with, and its spare ones against the average draw."""

    retreat: float
    new_retreat: float
    spare: float
    new_spare: float


class Turn(NamedTuple):
    """`risk` and `cost` are those of discarding an average draw."""

    lost: float
    risk: float
    cost: float
    new_riichi: float


Worths: TypeAlias = list[tuple[float, float]]
"""For each turn from now, at this table and after a new riichi."""


class Race:
    def __init__(
        self, situation: Situation, opponents: list[Opponent], supply: Supply, stakes: Stakes
    ) -> None:
        self._situation = situation
        self._opponents = opponents
        self._stakes = stakes
        self._models = models = models_for(situation.rules.players)
        self._may_declare = [each for each in opponents if each.stance == "closed"]
        self._draws = [a * b for a, b in zip(supply.drawn, situation.unseen, strict=True)]

        declared = {
            each.seat: 1000 * models.deal_in.mean(each.deal_in_case(declared=True))
            for each in self._may_declare
        }
        self._winners = [(each.tenpai + 0.15, each.seat, each.points) for each in opponents]
        self._winners += [(0.25, seat, points) for seat, points in declared.items()]
        self.baseline = self._others_win(1)
        self._shape_tile = models.average("danger of the tile that an advance gives up")
        by_the_end = models.average("tenpai at an exhaustive draw")
        ready = tuple(sorted((each.seat, max(each.tenpai, by_the_end)) for each in opponents))
        self._noten = stakes.drawn(False, ready) - self.baseline
        self._tenpai = stakes.drawn(True, ready) - self.baseline

        self._losses = [self._loss(each.seat, each.points) for each in opponents]
        self._risks, self._costs = [0.0] * len(KINDS), [0.0] * len(KINDS)
        for each, loss in zip(opponents, self._losses, strict=True):
            for kind, wait in enumerate(each.waits):
                self._risks[kind] += each.tenpai * wait
                self._costs[kind] += each.tenpai * wait * loss
        self._new_costs = [0.0] * len(KINDS)
        new_risk = new_lost = 0.0
        for each in self._may_declare:
            share = 1 / len(self._may_declare)
            loss = share * self._loss(each.seat, declared[each.seat])
            self._new_costs = [
                a + b * loss for a, b in zip(self._new_costs, each.waits, strict=True)
            ]
            new_risk += share * self._of_a_draw(each.waits)
            new_lost += share * models.other_win.mean(each.win_case(declared=True))
        self._new = Turn(new_lost, new_risk, self._of_a_draw(self._new_costs), 0)
        self._cost_now = self._of_a_draw(self._costs)
        self._turns = {riichi: self._forecast(riichi) for riichi in (False, True)}

    def _others_win(self, scale: float) -> float:
        """The worth of another player's win, were their hands worth so many times as much."""
        worths = [
            share * self._stakes.unseen_win(seat, scale * points)
            for share, seat, points in self._winners
        ]
        return sum(worths) / max(0.1, sum([share for share, _, _ in self._winners]))

    def new_dora_cost(self, scale: float) -> float:
        """What a kan costs, if it multiplies the others' hands by so much."""
        pushing = self.horizon(0, False)[0] * self._cost_now
        return _OTHERS_WIN * (self.baseline - self._others_win(scale)) + (scale - 1) * pushing

    def _loss(self, seat: int, points: float) -> float:
        dealt_in = self._stakes.unseen_win(seat, points, dealt_in=True)
        return max(0.02 * points, self.baseline - dealt_in)

    def _of_a_draw(self, by_kind: list[float]) -> float:
        return sum([a * b for a, b in zip(by_kind, self._draws, strict=True)])

    def riichi_case(self, turns: int, against_riichi: bool) -> Case:
        """A first new riichi in the turn that begins after so many more."""
        situation = self._situation
        turn = situation.turn + turns + 1
        amounts = {
            "log turn": log(turn / 9),
            "turn": turn / 9 - 1,
            "against riichi": against_riichi,
        }
        possible = situation.turns_left - turns > 1
        return Case(0.03 * len(self._may_declare) * possible, ("any",), amounts)

    def _forecast(self, riichi: bool) -> list[Turn]:
        """Each turn to come, if the seat declares riichi or does not."""
        against_riichi = riichi or any(each.player.riichi for each in self._opponents)
        threats = []
        for each, loss in zip(self._opponents, self._losses, strict=True):
            odds = growth = 0.0
            if not each.player.riichi:
                # The model is linear in the logarithm of time, so one case gives all turns.
                case = each.later_case(1, against_riichi)
                odds = case.guess
                growth = log(self._models.tenpai_later.mean(case) / odds) / log(2)
            threats.append((odds, growth, each.win_rate, self._of_a_draw(each.waits), loss))
        turns = []
        for turn in range(int(self._situation.turns_left) + 2):
            lost = risk = cost = 0.0
            for odds, growth, win_rate, danger, loss in threats:
                tenpai = 1 - 1 / (1 + odds * (2 + turn) ** growth) if odds else 1
                lost += tenpai * win_rate
                risk += tenpai * danger
                cost += tenpai * danger * loss
            new_riichi = self._models.riichi.mean(self.riichi_case(turn, against_riichi))
            turns.append(Turn(1 - exp(-lost), risk, cost, new_riichi))
        return turns

    def danger(self, tile: Tile) -> tuple[float, float]:
        """The chance that a tile deals in now, and what that costs on average."""
        bonus, cost = self._situation.bonus(tile), 0.0
        for each, loss in zip(self._opponents, self._losses, strict=True):
            points = each.points
            if bonus or each.has_ippatsu:
                case = each.deal_in_case(dora=bonus, ippatsu=each.has_ippatsu)
                points = 1000 * self._models.deal_in.mean(case)
            due = loss if points == each.points else self._loss(each.seat, points)
            cost += each.tenpai * each.waits[tile.kind] * due
        return min(1, self._risks[tile.kind]), cost

    def defence(self, held: Sequence[Kind], spare: Sequence[Kind], passed: Kind | None) -> Defence:
        """`passed` has just been discarded, and so is safe for a while."""
        costs = self._costs.copy()
        if passed is not None:
            costs[passed] = 0
        most = max(1, int(self._situation.turns_left))
        return Defence(
            _retreat(held, costs, most),
            _retreat(held, self._new_costs, most),
            self._spare_danger(spare, costs, self._cost_now),
            self._spare_danger(spare, self._new_costs, self._new.cost),
        )

    def _spare_danger(self, spare: Sequence[Kind], costs: list[float], usual: float) -> float:
        if not spare or not usual:
            return self._shape_tile
        dangers = [costs[kind] / usual for kind in spare]
        return (min(dangers) + sum(dangers) / len(dangers)) / 2

    def against_a_draw(self, tile: Tile) -> tuple[float, float]:
        """The chance that a tile deals in now, and that the average draw would."""
        return self._risks[tile.kind], self._of_a_draw(self._risks)

    def _endings(self, riichi: bool, start: int, stop: int) -> Iterator[tuple[float, float]]:
        """For each of those turns of pushing: how often it ends the hand, and what it costs."""
        declared = 0.0
        for turn in self._turns[riichi][start:stop]:
            declared += (1 - declared) * turn.new_riichi
            ends = turn.lost + turn.risk + declared * (self._new.lost + self._new.risk)
            yield ends, turn.cost + declared * self._new.cost

    def chances(self, legs: Sequence[Leg]) -> tuple[float, float]:
        """Of tenpai and of a win, for a hand that has just discarded and never folds."""
        at = [1.0] + [0.0] * (len(legs) - 1)
        tenpai, win = float(legs[0].tenpai), 0.0
        for ends, _ in self._endings(legs[0].riichi > 0.5, 0, int(self._situation.turns_left)):
            for place, leg in reversed([*enumerate(legs)]):
                win += at[place] * leg.win * max(0, 1 - ends / 2)
                at[place] *= (1 - leg.win) * max(0, 1 - ends)
                if moved := at[place] * leg.advance:
                    at[place] -= moved
                    at[place + 1] += moved
                    tenpai += moved * (legs[place + 1].tenpai and not leg.tenpai)
        return tenpai, win

    def horizon(self, start: int, riichi: bool) -> tuple[float, float]:
        """For a hand that waits in vain from that turn: how many turns it lasts, and its worth.

        The worth is against that of a hand that has folded.
        """
        stop = max(start + 1, int(self._situation.turns_left))
        lasts, length, cost = 1.0, 0.0, 0.0
        for ends, costs in self._endings(riichi, start, stop):
            length += lasts * (1 - ends / 2)
            cost += lasts * costs
            lasts *= max(0, 1 - ends)
        payment = lasts * (self._tenpai - self._noten)
        if riichi:
            return max(0.3, length), payment - 0.7 * cost - self._stakes.stick
        return max(0.3, length), max(0.2 * payment, payment - 0.4 * cost)

    def worth(self, legs: Sequence[Leg], defence: Defence, calls: int, before: int) -> float:
        """A hand at the first of `legs`, with `before` players to move before it draws."""
        players = self._situation.rules.players
        draws, after_last = divmod(self._situation.table.tiles_left - before - 1, players)
        course = _Course(draws + 1, before / (players - 1), after_last / (players - 1))
        folds = self._folds(course, defence, calls)
        following: Worths = []
        for place in reversed(range(len(legs))):
            leg = legs[place]
            if leg.riichi > 0.9:
                following = self._in_riichi(leg, course)
                continue
            spare = (
                (self._shape_tile, self._shape_tile)
                if place
                else (defence.spare, defence.new_spare)
            )
            following = self._pushing(leg, course, folds, following, spare, place)
            if (share := leg.riichi) > 0.1:
                following = [
                    (a + share * (c - a), b + share * (d - b))
                    for (a, b), (c, d) in zip(following, self._in_riichi(leg, course), strict=True)
                ]
        return following[0][0]

    def _folds(self, course: "_Course", defence: Defence, calls: int) -> Worths:
        """The worth of starting to fold at each draw."""
        usual = _USUAL_RETREAT * (1 + 0.35 * calls) * self._new.cost
        calm = stormy = self._noten
        folds: Worths = [(0, 0)] * course.draws
        for at in reversed(range(course.draws)):
            lost, _, cost, new_riichi = self._turns[False][at]
            new_retreat = usual + (defence.new_retreat - usual) * _HAND_LASTS**at
            running = _FOLDING_RISK * max(0, cost - self._cost_now)
            calm, stormy = calm - running, stormy - running
            folds[at] = (calm - defence.retreat, stormy - defence.retreat - new_retreat)
            calm = (1 - lost) * (calm + new_riichi * (stormy - new_retreat - calm))
            stormy *= (1 - lost) * (1 - self._new.lost)
        return folds

    def _pushing(
        self,
        leg: Leg,
        course: "_Course",
        folds: Worths,
        following: Worths,
        spare: tuple[float, float],
        earliest: int,
    ) -> Worths:
        """A leg at which the hand may fold after any draw."""
        advance, win, gain, tenpai, _, by_draw = leg
        new_lost, new_risk, new_cost, _ = self._new
        turns = self._turns[False]
        little, much = (_LITTLE, _MUCH) if tenpai else (_SWAPS * _LITTLE, _SWAPS * _MUCH)
        calm = self._tenpai if tenpai else self._noten
        calm = stormy = calm + win * (1 - by_draw) * course.last * (gain - calm)
        worths = [(calm, stormy)] * (course.draws + 1)
        for at in range(course.draws - 1, earliest - 1, -1):
            lost, risk, cost, new_riichi = turns[at]
            fold, new_fold = folds[at]
            if not at:
                lost, new_riichi = lost * course.first, new_riichi * course.first
                sooner = by_draw + (1 - by_draw) * course.first
                advance, win = advance * sooner, win * sooner
            calm = _after_draw(calm, fold, cost + risk * calm, little, much)
            push = cost + new_cost + (risk + new_risk) * stormy
            stormy = _after_draw(stormy, new_fold, push, little, much)
            if advance:
                ahead, new_ahead = following[at + 1]
                new_ahead -= spare[0] * (cost + risk * new_ahead)
                new_ahead -= spare[1] * (new_cost + new_risk * new_ahead)
                ahead -= spare[0] * (cost + risk * ahead)
                calm += advance * (max(ahead, fold) - calm)
                stormy += advance * (max(new_ahead, new_fold) - stormy)
            calm += new_riichi * (stormy - calm)
            calm = win * (1 - lost / 2) * gain + (1 - win) * (1 - lost) * calm
            lost += new_lost * (1 - lost)
            stormy = win * (1 - lost / 2) * gain + (1 - win) * (1 - lost) * stormy
            worths[at] = calm, stormy
        return worths

    def _in_riichi(self, leg: Leg, course: "_Course") -> Worths:
        stick = 0 if self._situation.me.riichi else self._stakes.stick
        win, gain = leg.win, leg.gain + stick
        new_lost, new_risk, new_cost, _ = self._new
        calm = stormy = self._tenpai + win * (1 - leg.by_draw) * course.last * (gain - self._tenpai)
        worths = [(calm - stick, stormy - stick)] * (course.draws + 1)
        for at in reversed(range(course.draws)):
            lost, risk, cost, new_riichi = self._turns[True][at]
            calm -= cost + risk * calm
            stormy -= cost + new_cost + (risk + new_risk) * stormy
            calm += new_riichi * (stormy - calm)
            calm = win * (1 - lost / 2) * gain + (1 - win) * (1 - lost) * calm
            lost += new_lost * (1 - lost)
            stormy = win * (1 - lost / 2) * gain + (1 - win) * (1 - lost) * stormy
            worths[at] = calm - stick, stormy - stick
        return worths


class _Course(NamedTuple):
    """The seat's draws, and the share of the others who move before and after them all."""

    draws: int
    first: float
    last: float


def _after_draw(worth: float, fold: float, push: float, little: float, much: float) -> float:
    """The worth of a hand that has drawn a useless tile, and lets it go or folds."""
    if fold >= worth:
        return fold
    doubtful, dangerous = worth - little * push, worth - much * push
    return (
        _SAFE * worth
        + _DOUBTFUL * (doubtful if doubtful > fold else fold)
        + _DANGEROUS * (dangerous if dangerous > fold else fold)
    )


def _retreat(held: Sequence[Kind], costs: list[float], most: int) -> float:
    """What folding costs, safest tiles first. Once a tile has passed, its copies are free."""
    total, needed, last = 0.0, 1.0, None
    for cost, kind in sorted([(costs[kind], kind) for kind in held])[: min(most, 6)]:
        if kind != last:
            total += needed * cost
        needed, last = needed * _NEXT_SAFEST, kind
    return total
