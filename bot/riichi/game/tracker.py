"""Views from events alone, for following a game that someone else referees or has refereed."""

from bot.riichi.game import viewing
from bot.riichi.game.choices import decision_for
from bot.riichi.game.events import Event, HandStarted
from bot.riichi.game.state import HandState
from bot.riichi.game.view import SeatView, TableView
from bot.riichi.rules import Rules


class Tracker:
    """Trusts every event. Other seats' tiles may be hidden, and any deal may come first."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self._state: HandState | None = None

    @property
    def state(self) -> HandState:
        if self._state is None:
            raise LookupError("no hand has been dealt")
        return self._state

    def apply(self, event: Event) -> None:
        if isinstance(event, HandStarted):
            self._state = HandState(self.rules, event)
        else:
            self.state.apply(event)

    def view(self, seat: int) -> SeatView:
        """The view of a seat whose tiles are known, with whatever it could do next."""
        return viewing.seat_view(self.state, seat, decision_for(self.state, seat))

    def table_view(self) -> TableView:
        return viewing.table_view(self.state)
