"""What a tenpai hand is worth at this table, for a search that meets hundreds of them."""

from collections.abc import Iterable
from math import log
from typing import NamedTuple, TypeAlias

from bot.riichi.hand import HAND_SIZE
from bot.riichi.players.kindsets import kind_set
from bot.riichi.players.situation import Situation
from bot.riichi.players.strong.models import Case, models_for
from bot.riichi.players.strong.race import Leg, Race
from bot.riichi.players.strong.stakes import Stakes
from bot.riichi.players.strong.supply import Supply
from bot.riichi.players.strong.worth import Valued
from bot.riichi.tiles import Kind

_HASTE = 1.4
"""A turn spent short of tenpai also shortens the wait that is to come."""
_USUAL_WAIT = 0.14
_USUAL_TILES = 6


class Continuation(NamedTuple):
    """Where best play leads from a hand. All are averages over draws, with 0 where it fails."""

    worth: float = 0
    tenpai: float = 0
    riichi: float = 0
    win: float = 0
    gain: float = 0
    points: float = 0

    @property
    def value(self) -> float:
        """The points of an average win."""
        return self.points / self.win if self.win else 0


Line: TypeAlias = tuple[float, float, float, float, float, float]
"""A `Continuation` that is quicker to make."""
Waiting: TypeAlias = tuple[float, float, float, float, int]
"""A tenpai hand: its wins in a turn, the share drawn, their gain and points, and its live tiles."""
Wait: TypeAlias = tuple[Kind, int, int]
"""A kind that would win, with its yaku and fu."""
_Wins: TypeAlias = tuple[float, float, float, float]
"""The gain and the points of a ron, and of a tsumo. The points are 0 without a yaku."""


class Appraiser:
    """What the hands of one decision share: the price of a win, and the pace of the table."""

    def __init__(self, situation: Situation, supply: Supply, stakes: Stakes, race: Race) -> None:
        self.situation, self.supply, self.stakes = situation, supply, stakes
        self.baseline = race.baseline
        self._models = models = models_for(situation.rules.players)
        self.tsumo_share = models.average("share of wins by tsumo")
        self.luck = round(models.luck.mean(luck_case(situation)), 2)
        self.valued = Valued(
            kind_set(situation.yakuhai),
            kind_set(kind for kind, han in situation.yakuhai.items() if han > 1),
            situation.rules.open_tanyao,
        )
        arrival = min(
            round(models.average("turns from near to tenpai")), int(situation.turns_left / 2)
        )
        self.building = _HASTE / race.horizon(0, False)[0]
        """How often the hand is lost in a turn spent short of tenpai."""
        self.horizons = [race.horizon(arrival, riichi) for riichi in (False, True)]
        self.may_riichi = situation.me.score >= 1000 or not situation.rules.bust
        self.may_riichi &= situation.turns_left >= 2
        self.usual_points = self.price(3)
        self._usual_wins = [
            models.step.mean(
                self.waiting_case(_USUAL_WAIT, _USUAL_TILES, closed, riichi, not closed)
            )
            for closed, riichi in ((False, False), (True, False), (True, True))
        ]
        self._powers = 1 + models.step["waiting, log rate"], models.step["waiting, log tiles"]
        self.work = 0
        """How many hands have been looked at."""
        self._wins: dict[tuple[int, int, float, bool, bool], _Wins] = {}

    def price(self, han: float) -> float:
        """The points of a ron with that many han on average."""
        whole, part = divmod(max(1, han), 1)
        low, high = (self.stakes.winning(int(whole) + more, 30, False, 0)[1] for more in (0, 1))
        # A fraction of a han is a gamble, so it still counts between two hands of the same limit.
        return (low + part * (high - low)) * (1 + 0.04 * max(0, min(han, 8) - 4))

    def new_dora(self, riichi: float) -> float:
        """What a new indicator multiplies a hand by. `riichi` is the chance of its ura too."""
        han = (1 + riichi) * (HAND_SIZE + 1) / len(self.situation.rules.kinds)
        return self._models.swap.mean(Case(1, (), {"dora": han}))

    def wins(self, yaku: int, fu: int, dora: float, closed: bool, riichi: bool) -> _Wins:
        key = (yaku, fu, dora, closed, riichi)
        if (known := self._wins.get(key)) is None:
            tsumo_fu = fu if fu == 25 or not closed else 20 if fu == 30 else fu - 10
            known = self._wins[key] = (
                *self._win(yaku + riichi, fu, dora, False, riichi),
                *self._win(yaku + riichi + closed, tsumo_fu, dora, True, riichi),
            )
        return known

    def _win(
        self, yaku: int, fu: int, dora: float, tsumo: bool, riichi: bool
    ) -> tuple[float, float]:
        if yaku < self.situation.rules.min_han:
            return 0, 0
        whole, part = divmod(max(0, dora), 1)
        han, luck = yaku + int(whole), self.luck * riichi
        worth, points = self.stakes.winning(han, fu, tsumo, luck)
        if part:
            more_worth, more_points = self.stakes.winning(han + 1, fu, tsumo, luck)
            worth += part * (more_worth - worth)
            points += part * (more_points - points)
        return worth - self.baseline, points

    def waiting(
        self,
        waits: Iterable[Wait],
        unseen: list[int],
        dora: float,
        thrown: list[float] | None,
        closed: bool,
        riichi: bool,
    ) -> Waiting:
        """No `thrown` means furiten."""
        drawn, bonus = self.supply.drawn, self.situation.drawn_bonus
        by_draw = by_ron = gain = points = 0.0
        tiles = 0
        for kind, yaku, fu in waits:
            tiles += (live := unseen[kind])
            ron_gain, ron_points, tsumo_gain, tsumo_points = self.wins(
                yaku, fu, dora + bonus[kind], closed, riichi
            )
            if tsumo_points:
                rate = live * drawn[kind]
                by_draw += rate
                gain += rate * tsumo_gain
                points += rate * tsumo_points
            if ron_points and thrown:
                rate = live * thrown[kind]
                by_ron += rate
                gain += rate * ron_gain
                points += rate * ron_points
        if rate := by_draw + by_ron:
            return rate, by_draw / rate, gain / rate, points / rate, tiles
        return 0, 1, 0, 0, 0

    def waiting_case(self, rate: float, live: int, closed: bool, riichi: bool, melds: int) -> Case:
        """How far a tenpai hand's wins fall short of the supply of its tiles."""
        stance = "riichi" if riichi else "closed" if closed else "open"
        amounts = {
            "waiting, log rate": log(rate / _USUAL_WAIT) if rate else 0,
            "waiting, log tiles": log(live / _USUAL_TILES) if live else 0,
            "waiting, turn": self.situation.turn / 9 - 1,
            "waiting, melds": melds,
        }
        return Case(rate, (f"waiting, {stance}",), amounts)

    def line(self, waiting: Waiting, closed: bool, riichi: bool) -> Line:
        """Of a tenpai that is yet to come. Its rate is corrected as in `waiting_case`."""
        rate, _, gain, points, live = waiting
        turns, in_vain = self.horizons[riichi]
        if rate:
            rate = self._usual_wins[closed + riichi] * (rate / _USUAL_WAIT) ** self._powers[0]
            rate *= (live / _USUAL_TILES) ** self._powers[1]
        win = rate / (rate + 1 / turns)
        return win * gain + (1 - win) * in_vain, 1, riichi, win, win * gain, win * points

    def last_leg(self, line: Continuation) -> Leg:
        """The average tenpai that a line leads to."""
        riichi, win = line.riichi / line.tenpai, line.win / line.tenpai
        turns = riichi * self.horizons[True][0] + (1 - riichi) * self.horizons[False][0]
        gain = line.gain / line.win if win else 0
        return Leg(0, win / (1 - win) / turns, gain, True, riichi, self.tsumo_share)


def luck_case(situation: Situation) -> Case:
    return Case(0.2 + 0.4 * len(situation.dora), ("riichi",))
