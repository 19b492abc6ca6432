"""What each way of ending a hand is worth, given that the game is played for places.

Early on a point is a point. As hands run out, only those that change the order count. Worth is
the place that a seat can expect, scaled so that it still reads as points.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from math import exp, factorial, log, prod, sqrt, tanh

from bot.riichi.game.view import TableView
from bot.riichi.players.reasons import Reason, Why
from bot.riichi.players.strong.models import Case, models_for
from bot.riichi.rules import Rules
from bot.riichi.scoreboard.payments import for_tenpai
from bot.riichi.scoreboard.schedule import Header, Outcome, ends_game, scheduled_hands
from bot.riichi.scoreboard.standings import ranking
from bot.riichi.scoring import Payer, base_points, payments
from bot.riichi.scoring.points import STICK

_PLACES_PER_POINT = 3e-6
"""What points count for by themselves, so that a safe lead is still played with care."""
_LAST_SPREAD = 150
"""When the game ends, scores closer than this are still a toss-up, as fu are only estimated."""
_SPREAD = ((0.3, 0.45), (0.4, 0.9), (0.22, 1.5), (0.08, 2.2))
"""How often an unseen hand is worth each multiple of its average."""
_GRADES = 4
"""Answers are worked out at this many amounts for each factor of e, and reused."""
_MOST_HAN = 26


class Stakes:
    """One object serves a whole hand, and remembers its answers."""

    def __init__(
        self, rules: Rules, header: Header, scores: tuple[int, ...], sticks: int, seat: int
    ) -> None:
        self._rules, self._header, self._scores, self._seat = rules, header, scores, seat
        self._sticks = sticks * STICK
        self._others = [each for each in range(rules.players) if each != seat]
        self._models = models_for(rules.players)
        self._outlooks = {stays: self._outlook(stays) for stays in (False, True)}
        self._outcomes = {stays: Outcome(dealer_stays=stays) for stays in (False, True)}
        self.ending = lru_cache(maxsize=None)(self._ending)
        self.winning = lru_cache(maxsize=None)(self._winning)
        self.drawn = lru_cache(maxsize=64)(self._drawn)
        self._unseen_win = lru_cache(maxsize=None)(self._by_grade)

        def shifted(points: int) -> float:
            changed = [score + points * (each == seat) for each, score in enumerate(scores)]
            return self._places(changed, stays=True)

        self._unit = 12000 / (shifted(6000) - shifted(-6000))
        self.stick = (shifted(0) - shifted(-STICK)) * self._unit

    def _outlook(self, stays: bool) -> tuple[float, list[float]]:
        """The log odds of finishing ahead that a point of lead adds, and those at no lead."""
        rotation = self._header.rotation + (not stays)
        model = self._models.place
        level = [
            log(model.mean(place_case(self._rules, rotation, self._seat, other, 0)))
            for other in range(self._rules.players)
        ]
        ahead = log(model.mean(place_case(self._rules, rotation, self._seat, self._seat, 1000)))
        return ahead / 1000, level

    def _places(self, scores: Sequence[float], stays: bool, over: bool = False) -> float:
        """How many of the others the seat can expect to finish ahead of, but for a constant."""
        slope, level = self._outlooks[stays]
        mine = scores[self._seat]
        places = mine * _PLACES_PER_POINT
        for other in self._others:
            lead = mine - scores[other] + (50 if self._seat < other else -50)
            places += tanh(lead / _LAST_SPREAD if over else (lead * slope + level[other]) / 2) / 2
        return places

    def _worth(self, scores: list[int], stays: bool) -> float:
        over = ends_game(self._header, self._outcomes[stays], scores, self._rules)
        return self._places(scores, stays, over) * self._unit

    def _after_win(self, winner: int, source: int, base: int) -> list[int]:
        header, scores = self._header, list(self._scores)
        due = payments(
            base,
            dealer=winner == header.dealer,
            tsumo=winner == source,
            honba=header.honba,
            rules=self._rules,
        )
        paid = {each.payer: each.points + each.honba for each in due}
        for seat in range(len(scores)):
            if seat != winner and source in (seat, winner):
                payer = Payer.DEALER if seat == header.dealer else Payer.NON_DEALER
                amount = paid[payer if source == winner else Payer.DISCARDER]
                scores[seat] -= amount
                scores[winner] += amount
        scores[winner] += self._sticks
        return scores

    def _ending(self, winner: int, source: int, base: int) -> float:
        """The worth of a win with those base points. `source` dealt in, or is the winner."""
        return self._worth(self._after_win(winner, source, base), winner == self._header.dealer)

    def _winning(self, han: int, fu: int, tsumo: bool, luck: float) -> tuple[float, float]:
        """The worth and the points of the seat's own win, with `luck` more han on average."""
        if luck:
            chances = [exp(-luck) * luck**extra / factorial(extra) for extra in range(5)]
            wins = [self.winning(han + extra, fu, tsumo, 0) for extra in range(5)]
            worth, points = (
                sum(chance * each for chance, each in zip(chances, column, strict=True))
                for column in zip(*wins, strict=True)
            )
            return worth / sum(chances), points / sum(chances)
        base = base_points(min(han, _MOST_HAN), fu, self._rules)[0]
        sources = [self._seat] if tsumo else self._others
        worth = sum([self.ending(self._seat, source, base) for source in sources]) / len(sources)
        return worth, base * self._times(self._seat)

    def _times(self, winner: int) -> int:
        return 6 if winner == self._header.dealer else 4

    def _by_grade(self, winner: int, dealt_in: bool, grade: int) -> float:
        average = exp(grade / _GRADES) / self._times(winner)
        shares = {self._seat: 1.0}
        if not dealt_in:
            others = [each for each in self._others if each != winner]
            tsumo = self._models.average("share of wins by tsumo")
            # The seat's own share of the rons is left out, as it is priced where it is risked.
            rons = (1 - tsumo) * len(others) / len(self._others)
            shares = dict.fromkeys(others, rons / (rons + tsumo) / len(others))
            shares[winner] = tsumo / (rons + tsumo)
        return sum(
            [
                chance * share * self.ending(winner, source, round(average * multiple))
                for chance, multiple in _SPREAD
                for source, share in shares.items()
            ]
        )

    def unseen_win(self, winner: int, points: float, *, dealt_in: bool = False) -> float:
        """The worth of a win, the seat's own or another's, that only averages those points."""
        grade, part = divmod(_GRADES * log(max(points, 100)), 1)
        low = self._unseen_win(winner, dealt_in, int(grade))
        return low + part * (self._unseen_win(winner, dealt_in, int(grade) + 1) - low)

    def _drawn(self, tenpai: bool, opponents: tuple[tuple[int, float], ...]) -> float:
        """The worth of an exhaustive draw, given each opponent's chance of being tenpai."""
        chances, worth = dict(opponents), 0.0
        for theirs in product((False, True), repeat=len(chances)):
            ready = {seat for seat, is_ready in zip(chances, theirs, strict=True) if is_ready}
            chance = prod(each if seat in ready else 1 - each for seat, each in chances.items())
            ready |= {self._seat} if tenpai else set()
            paid = for_tenpai(ready, self._rules.players)
            scores = [score + change for score, change in zip(self._scores, paid, strict=True)]
            worth += chance * self._worth(scores, self._header.dealer in ready)
        return worth

    def redealt(self) -> float:
        """The worth of an abortive draw."""
        return self._places(self._scores, stays=True) * self._unit

    def clinches(self, han: int, fu: int, *, tsumo: bool) -> bool:
        """Whether that win would end the game with the seat in first place, whoever pays."""
        base = base_points(min(han, _MOST_HAN), fu, self._rules)[0]
        outcome = self._outcomes[self._seat == self._header.dealer]
        return self._rules.length != "hand" and all(
            ranking(scores := self._after_win(self._seat, source, base))[0] == self._seat
            and ends_game(self._header, outcome, scores, self._rules)
            for source in ([self._seat] if tsumo else self._others)
        )


_remembered = lru_cache(maxsize=32)(Stakes)
forget_stakes = _remembered.cache_clear
"""For when the models change."""


def stakes_at(table: TableView, seat: int) -> Stakes:
    scores = tuple(player.score for player in table.players)
    return _remembered(table.rules, table.header, scores, table.sticks, seat)


def place_case(rules: Rules, rotation: int, seat: int, other: int, lead: int) -> Case:
    """One seat's finishing ahead of another, seen from the start of that dealer's turn."""
    turns = range(rotation, max(rotation + 1, scheduled_hands(rules)))
    dealers = [each % rules.players for each in turns]
    scale = sqrt(len(dealers))
    amounts = {
        "lead in thousands": lead / 1000 / scale,
        "lead in thousands, last hands": lead / 1000 / scale**3,
        "deals to come": (dealers.count(seat) - dealers.count(other)) / scale,
    }
    return Case(1, (), amounts)


def place_reason(table: TableView, seat: int) -> Reason | None:
    """What the seat is playing for, in a hand that may end a longer game."""
    if not table.all_last or table.rules.length == "hand":
        return None
    scores = [player.score for player in table.players]
    order = ranking(scores)
    place = order.index(seat)
    behind = scores[order[place - 1]] - scores[seat]
    if place == len(scores) - 1 or (place and behind < scores[seat] - scores[order[place + 1]]):
        return Reason(Why.CHASE_PLACE, points=behind)
    return Reason(Why.PROTECT_PLACE, count=place + 1)
