"""Claiming, renaming, merging and erasing guests. Buttons name them by their ids."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.club.ledger import Ledger
from bot.club.model import Actor, Player, name_key
from bot.club.names import Directory, NearNames
from bot.club.privacy import erase_player
from bot.club.store import imports, results, roster
from bot.club.typed import read_guest
from bot.errors import RefusalError
from bot.store import Tx, erasures, memos


class Guest(NamedTuple):
    id: int
    name: str
    results: int


class Guests:
    def __init__(self, ledger: Ledger) -> None:
        self._db = ledger.db
        self._ledger = ledger

    async def listed(self, guild_id: int, like: str) -> list[Guest]:
        """Those whose names are like this one come first, and the rest are in order."""
        async with self._db.reading() as tx:
            directory = Directory(await roster.everyone(tx, guild_id))
            guests = await _described(tx, guild_id, directory.guests)
        near, key = {each.name for each in NearNames.of(directory).like(like)}, name_key(like)

        def order(guest: Guest) -> tuple[bool, bool, str]:
            own = name_key(guest.name)
            return guest.name not in near, not (own in key or key in own), own

        return sorted(guests, key=order)

    async def get(self, guild_id: int, guest_id: int) -> Guest:
        async with self._db.reading() as tx:
            (guest,) = await _described(tx, guild_id, [await _guest(tx, guild_id, guest_id)])
        return guest

    async def claim(self, actor: Actor, guest_id: int) -> int:
        """The claimant's id, for whoever approves. It refuses what could not be approved."""
        async with self._db.transaction() as tx:
            guest = await _guest(tx, actor.guild_id, guest_id)
            claimant = await roster.enrol_actor(tx, actor)
            theirs, own = [await roster.alias_ids(tx, [each]) for each in (guest.id, claimant)]
            if shared := await results.shared_by(tx, actor.guild_id, theirs, own):
                raise RefusalError("guests-met", number=str(shared))
        return claimant

    async def claimant(self, guild_id: int, claimant_id: int) -> Player | None:
        """None once they have erased their data."""
        async with self._db.reading() as tx:
            return await _member(tx, guild_id, claimant_id)

    async def approve(
        self, guild_id: int, guest_id: int, claimant_id: int
    ) -> tuple[Player, Player]:
        """Gives the guest and the member."""
        async with self._db.transaction() as tx:
            guest = await _guest(tx, guild_id, guest_id)
            if (member := await _member(tx, guild_id, claimant_id)) is None:
                raise RefusalError("guests-claimant-gone")
            await self._ledger.give(tx, guest, member)
        return guest, member

    async def rename(self, guild_id: int, guest_id: int, typed: str) -> Player:
        """Gives whoever has the name afterwards. If that is another guest, nothing has changed."""
        name = read_guest(typed).name
        assert name
        async with self._db.transaction() as tx:
            guest = await _guest(tx, guild_id, guest_id)
            bearer = await roster.owner(
                tx, (await roster.guest_named(tx, guild_id, name) or guest).id
            )
            if bearer.user_id:
                raise RefusalError("guests-name-linked", name=name, member=bearer.name or "?")
            if bearer != guest:
                return bearer
            await roster.rename(tx, guest, name)
            await self._ledger.organiser.linked(tx, guild_id, {guest.id})
        return guest._replace(name=name)

    async def merge(self, guild_id: int, guest_id: int, into_id: int) -> tuple[Player, Player]:
        async with self._db.transaction() as tx:
            guest, into = [await _guest(tx, guild_id, each) for each in (guest_id, into_id)]
            if guest == into:
                raise RefusalError("control-unknown")
            await self._ledger.give(tx, guest, into)
        return guest, into

    async def erase(self, actor: Actor, guest_id: int) -> None:
        """`Privacy.resume` then records it, and reaches the copies."""
        guild_id, organiser = actor.guild_id, self._ledger.organiser
        async with self._db.in_turns() as tx:
            guest = await _guest(tx, guild_id, guest_id)
            ids = await roster.alias_ids(tx, [guest.id])
            for host in await organiser.hosts_of(tx, ids, actor.now):
                if host.is_open:
                    raise RefusalError("guests-in-event", name=host.name)
            for each in ids:
                await memos.remember(tx, f"{erasures.UNFINISHED_GUEST}{each}", "")
            await self.erase_row(tx, guest.id)

    async def erase_row(self, tx: Tx, guest_id: int) -> int | None:
        """Gives its server. In a restored database the row may be linked, or gone."""
        for guest in await roster.aliases(tx, guest_id):
            if guest.id == guest_id:
                await imports.delete_answers_in(tx, guest.guild_id)
                await erase_player(tx, guest)
                await self._ledger.organiser.linked(tx, guest.guild_id, {guest_id})
                return guest.guild_id
        return None


async def _guest(tx: Tx, guild_id: int, guest_id: int) -> Player:
    """One who is still a guest here, and nobody else's other name."""
    found = (await roster.resolve(tx, [guest_id])).get(guest_id)
    if not (found and found.is_guest and (found.id, found.guild_id) == (guest_id, guild_id)):
        raise RefusalError("guests-gone")
    return found


async def _member(tx: Tx, guild_id: int, player_id: int) -> Player | None:
    found = (await roster.resolve(tx, [player_id])).get(player_id)
    return found if found and found.user_id and found.guild_id == guild_id else None


async def _described(tx: Tx, guild_id: int, guests: Sequence[Player]) -> list[Guest]:
    counts = await roster.result_counts(tx, guild_id, (each.id for each in guests))
    return [Guest(each.id, each.name or "", counts.get(each.id, 0)) for each in guests]
