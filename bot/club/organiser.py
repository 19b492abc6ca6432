"""What the ledger asks of whoever runs tournaments, so that the club need not know of them."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from bot.club.model import Result
from bot.riichi.options import RuleChoice
from bot.riichi.rules import Rules
from bot.store import Tx


class Host(NamedTuple):
    """A tournament that results belong to. If it is `counted`, they also count toward a season."""

    id: int
    name: str
    choice: RuleChoice
    rules: Rules
    counted: bool
    is_open: bool


class Organiser:
    """The default is for a club without tournaments. Any call may refuse the change under way."""

    async def host_of(self, tx: Tx, guild_id: int, number: int, /) -> Host | None:
        return None

    async def hosts_of(self, tx: Tx, player_ids: Sequence[int], since: float, /) -> list[Host]:
        """Those of these players that are open, or have had a result since then."""
        return []

    async def comes_to_count(self, tx: Tx, guild_id: int, result: Result, /) -> bool:
        """Whether only substitutes kept this game out of the season, and it now names them all."""
        return False

    async def add_adjustment(self, tx: Tx, host_id: int, number: int, /) -> None:
        """This adjustment is that tournament's."""

    async def vet(self, tx: Tx, guild_id: int, result: Result, /) -> None:
        """Refuse a proposed change to a booked result, before anyone is asked to confirm it."""

    async def changing(self, tx: Tx, guild_id: int, result: Result, /) -> None:
        """A booked result is about to be stored as this."""

    async def linked(self, tx: Tx, guild_id: int, player_ids: Collection[int], /) -> None:
        """These players have just gained, lost or changed a guest's name."""
