"""What scorecards hold about a person or a server, and how it is let go."""

from dataclasses import dataclass

from bot.club.store import roster
from bot.reading.dates import utc
from bot.scorecards import store
from bot.scorecards.cards import Cards
from bot.scorecards.lines import Line
from bot.scorecards.model import CardView
from bot.store import Tx


@dataclass(frozen=True)
class ScorecardData:
    """The club must erase a person's name first, so that no card is redrawn with it."""

    cards: Cards

    async def export_user(self, tx: Tx, user_id: int) -> object:
        ids = await store.naming(tx, await _aliases(tx, user_id))
        return [_exported(await self.cards.load(tx, card_id), user_id) for card_id in ids]

    async def erase_user(self, tx: Tx, user_id: int, now: float) -> None:
        """They give up a seat where play has not begun. Any other stays, without a name."""
        for card_id in await store.unfiled_with_erased(tx):
            view = await self.cards.load(tx, card_id)
            seated = zip(view.card.seats, view.players, strict=True)
            erased = {who for who, player in seated if player and player.erased}
            await self.cards.save(
                tx, card_id, view.card.without(() if view.card.has_begun else erased)
            )

    async def servers_with_data(self, tx: Tx) -> set[int]:
        return await store.servers(tx)

    async def expire_server(self, tx: Tx, guild_id: int) -> None:
        await store.delete_server(tx, guild_id)


async def _aliases(tx: Tx, user_id: int) -> list[int]:
    return await roster.alias_ids(tx, [each.id for each in await roster.memberships(tx, user_id)])


def _exported(view: CardView, user_id: int) -> dict[str, object]:
    card, seat = view.card, view.seat_of(user_id)
    hands = (
        []
        if seat is None
        else [
            _own_part(line, seat) | {"score": board.header.scores[seat]}
            for line, board in zip(card.lines, card.boards[1:], strict=True)
        ]
    )
    return {
        "server": str(card.guild_id),
        "changed_at": utc(card.changed_at).isoformat(),
        "changed_by_you": view.author.user_id == user_id,
        "result": card.result,
        "seat": seat,
        "hands": hands,
    }


def _own_part(line: Line, seat: int) -> dict[str, object]:
    won = next((each.value for each in line.winners if each.seat == seat), None)
    return {
        "ending": line.kind,
        "won": won and won._asdict(),
        "dealt_in": seat == line.source and not won,
        "liable": any(each.seat == seat for winner in line.winners for each in winner.liabilities),
        "riichi": seat in line.riichi,
        "tenpai": seat in line.tenpai,
        "nagashi": seat in line.nagashi,
        "chombo": seat in line.offenders,
    }
