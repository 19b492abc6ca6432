"""What points are worth, given that the game is played for places.

Early on a point is a point. As hands run out, only those that change the order count. Amounts
are scaled so that they still read as points.
"""

from math import sqrt, tanh

from bot.riichi.game.results import ranking
from bot.riichi.game.schedule import scheduled_hands
from bot.riichi.game.view import TableView
from bot.riichi.players.reasons import Reason, Why
from bot.riichi.scoring.points import STICK

_SWING = 9000
"""How far the gap between two players tends to move while one of them deals."""
_PLACES_PER_POINT = 1e-5
"""What points count for by themselves, so that a safe lead is still played with care."""
_STANDING_ASIDE = 1100
"""What a hand costs, on average, a player who neither wins nor deals in."""
_DEALERSHIP = 600


class Stakes:
    def __init__(self, table: TableView, seat: int) -> None:
        mine = table.players[seat].score
        self._leads = {
            rival.seat: mine - rival.score + (50 if seat < rival.seat else -50)
            for rival in table.players
            if rival.seat != seat
        }
        hands_after = max(0, scheduled_hands(table.rules) - 1 - table.header.rotation)
        self._dealer = table.header.dealer
        self._repeats = table.rules.length != "hand" and (
            hands_after > 0 or table.rules.last_dealer != "never_repeats"
        )
        self._stops = not hands_after and table.rules.last_dealer == "stops_if_first"
        self._is_dealer = seat == self._dealer
        self._hands_after = hands_after
        self._honba = table.header.honba * table.rules.honba_value
        self._sticks = table.sticks * STICK
        self._otherwise = self._places(-_STANDING_ASIDE, hands_after + 0.8)
        rise = self._places(3000, hands_after + 0.8) - self._places(-3000, hands_after + 0.8)
        self._unit = 6000 / rise

    def gain(self, points: float) -> float:
        """The good of winning a hand of that value."""
        points += self._honba + self._sticks
        hands = self._hands_after
        ends_on_top = self._stops and points + min(self._leads.values()) > 0
        if self._is_dealer and self._repeats and not ends_on_top:
            points += _DEALERSHIP
            hands += 1
        return (self._places(points, hands) - self._otherwise) * self._unit

    def loss(self, seat: int, points: float) -> float:
        """The harm of dealing in."""
        points += self._honba
        hands = self._hands_after + (seat == self._dealer and self._repeats)
        # They might well have won anyway, so only part of their gain is put down to the discard.
        after = self._places(-points, hands, winner=seat)
        return max(0.2 * points, (self._otherwise - after) * self._unit)

    def _places(self, change: float, hands: float, winner: int | None = None) -> float:
        """How many places up a change of score leaves the seat, with so many hands to come."""
        spread = _SWING * sqrt(hands + 0.04)
        places = change * _PLACES_PER_POINT
        for seat, lead in self._leads.items():
            share = 1 / len(self._leads) if winner is None else 0.75 * (seat == winner)
            places += tanh((lead + change * (1 + share)) / spread) / 2
        return places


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
