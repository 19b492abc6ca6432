"""The people whom a server's results name."""

import json
from collections.abc import Iterable

from bot.club.model import Actor, Listing, Participant, Player, name_key
from bot.errors import RefusalError
from bot.store.database import Tx

_COLUMNS = "p.id, p.guild_id, p.user_id, p.name"


async def enrol(tx: Tx, guild_id: int, person: Participant) -> int:
    """The id of this person's row, added if new. A member's name is brought up to date."""
    if person.user_id is None and person.name is not None:
        clash, key = "guest_key) DO UPDATE SET name = name", name_key(person.name)
    else:
        clash, key = "user_id) DO UPDATE SET name = coalesce(excluded.name, name)", None
    player_id: int = await tx.value(
        "INSERT INTO club_players (guild_id, user_id, name, guest_key) VALUES (?, ?, ?, ?)"
        f" ON CONFLICT (guild_id, {clash} RETURNING id",
        guild_id,
        *person,
        key,
    )
    return player_id


async def resolve(tx: Tx, ids: Iterable[int]) -> dict[int, Player]:
    """Who each id stands for: a linked guest's id gives the member."""
    rows = await tx.all(
        f"SELECT seen.id, {_COLUMNS} FROM club_players seen"
        " JOIN club_players p ON p.id = coalesce(seen.linked_to, seen.id)"
        " WHERE seen.id IN (SELECT value FROM json_each(?))",
        json.dumps(list(set(ids))),
    )
    return {row[0]: Player(*row[1:]) for row in rows}


async def owner(tx: Tx, player_id: int) -> Player:
    return (await resolve(tx, [player_id]))[player_id]


async def guest_named(tx: Tx, guild_id: int, name: str) -> Player | None:
    """The guest's own row, linked or not."""
    row = await tx.one(
        f"SELECT {_COLUMNS} FROM club_players p WHERE guild_id = ? AND guest_key = ?",
        guild_id,
        name_key(name),
    )
    return Player(*row) if row else None


async def require_guest(tx: Tx, guild_id: int, name: str) -> Player:
    if (guest := await guest_named(tx, guild_id, name)) is None:
        raise RefusalError("results-link-unknown", name=name)
    return guest


async def rename(tx: Tx, guest: Player, name: str) -> None:
    """The old name becomes a spelling of the new, so that the same sheet imports as before."""
    assert guest.name
    spelling = await guest_named(tx, guest.guild_id, name)
    set_name = "UPDATE club_players SET name = ?, guest_key = ? WHERE id = ?"
    if spelling:
        await tx.run(set_name, None, None, spelling.id)
    await tx.run(set_name, name, name_key(name), guest.id)
    if spelling is None:
        await link(tx, await enrol(tx, guest.guild_id, Participant(None, guest.name)), guest)
    elif spelling != guest:
        await tx.run(set_name, guest.name, name_key(guest.name), spelling.id)


async def result_counts(tx: Tx, guild_id: int, player_ids: Iterable[int]) -> dict[int, int]:
    """How many results name each of these players, under any of their names."""
    rows = await tx.all(
        "SELECT coalesce(linked_to, id) AS owner, count(*) FROM club_players"
        " JOIN result_players ON player_id = id"
        " WHERE guild_id = ? AND owner IN (SELECT value FROM json_each(?)) GROUP BY owner",
        guild_id,
        json.dumps(list(player_ids)),
    )
    return {row[0]: row[1] for row in rows}


async def guest_names(tx: Tx, guild_id: int, containing: str, limit: int) -> list[str]:
    """Those not yet linked come first."""
    rows = await tx.all(
        "SELECT name FROM club_players WHERE guild_id = ? AND instr(guest_key, ?)"
        " ORDER BY linked_to IS NOT NULL, guest_key LIMIT ?",
        guild_id,
        name_key(containing),
        limit,
    )
    return [row[0] for row in rows]


async def everyone(tx: Tx, guild_id: int) -> list[Listing]:
    rows = await tx.all(
        "SELECT coalesce(linked_to, id), guest_key IS NULL OR linked_to IS NOT NULL"
        f" OR EXISTS (SELECT 1 FROM result_players WHERE player_id = p.id), {_COLUMNS}"
        " FROM club_players p WHERE guild_id = ? ORDER BY id",
        guild_id,
    )
    return [Listing(Player(*row[2:]), row[0], bool(row[1])) for row in rows]


async def aliases(tx: Tx, player_id: int) -> list[Player]:
    """The player, and every guest linked to them."""
    rows = await tx.all(
        f"SELECT {_COLUMNS} FROM club_players p WHERE id = ?1 OR linked_to = ?1", player_id
    )
    return [Player(*row) for row in rows]


async def alias_ids(tx: Tx, player_ids: Iterable[int]) -> list[int]:
    return [alias.id for who in player_ids for alias in await aliases(tx, who)]


async def spellings(tx: Tx, guest_id: int) -> list[int]:
    """The guest's id, and those of the names that misspell theirs."""
    rows = await tx.all("SELECT id FROM club_players WHERE ?1 IN (id, spelling_of)", guest_id)
    return [each for (each,) in rows]


async def link(tx: Tx, guest_id: int, owner: Player | None) -> None:
    """Make a guest stand for a member, for another guest whom they misspell, or for themselves."""
    owner_id = owner and owner.id
    misspelt = None if owner and owner.user_id else owner_id
    await tx.run(
        "UPDATE club_players SET linked_to = coalesce(?2, ?1), spelling_of = coalesce(?3, ?1)"
        " WHERE spelling_of = ?1",
        guest_id,
        owner_id,
        misspelt,
    )
    await tx.run(
        "UPDATE club_players SET linked_to = ?2, spelling_of = ?3 WHERE id = ?1",
        guest_id,
        owner_id,
        misspelt,
    )


async def memberships(tx: Tx, user_id: int) -> list[Player]:
    rows = await tx.all(f"SELECT {_COLUMNS} FROM club_players p WHERE user_id = ?", user_id)
    return [Player(*row) for row in rows]


async def anonymise(tx: Tx, player_id: int) -> None:
    await tx.run(
        "UPDATE club_players SET user_id = NULL, name = NULL, guest_key = NULL"
        " WHERE id = ?1 OR linked_to = ?1",
        player_id,
    )


async def enrol_actor(tx: Tx, actor: Actor) -> int:
    return await enrol(tx, actor.guild_id, Participant(actor.user_id, actor.name))
