"""The SQL of scorecards."""

import json
from collections.abc import Iterable

from bot.riichi.game.codec import from_json, to_json
from bot.scorecards.drafts import Draft, Pad
from bot.scorecards.model import Posting, Scorecard
from bot.store import Tx

_MOST_PADS = 50


async def _ids(tx: Tx, where: str, *values: object) -> list[int]:
    return [each for (each,) in await tx.all(f"SELECT id FROM scorecards WHERE {where}", *values)]


async def add(tx: Tx, card: Scorecard, channel_id: int) -> int:
    card_id: int = await tx.value(
        "INSERT INTO scorecards (guild_id, channel_id, card) VALUES (?, ?, '{}') RETURNING id",
        card.guild_id,
        channel_id,
    )
    await save(tx, card_id, card)
    return card_id


async def get(tx: Tx, card_id: int) -> tuple[Scorecard, Posting] | None:
    row = await tx.one(
        "SELECT card, channel_id, message_id, version, shown FROM scorecards WHERE id = ?", card_id
    )
    return (from_json(Scorecard, json.loads(row[0])), Posting(*row[1:])) if row else None


async def save(tx: Tx, card_id: int, card: Scorecard) -> None:
    await tx.run(
        "UPDATE scorecards SET card = ?, idle_since = ?, version = version + 1 WHERE id = ?",
        json.dumps(to_json(card)),
        None if card.result else card.changed_at,
        card_id,
    )
    await tx.run("DELETE FROM scorecard_players WHERE card_id = ?", card_id)
    await tx.many(
        "INSERT INTO scorecard_players VALUES (?, ?)",
        [(card_id, who) for who in {*card.seats, card.author} if who],
    )


async def delete(tx: Tx, card_id: int) -> None:
    await tx.run("DELETE FROM scorecards WHERE id = ?", card_id)


async def save_posting(tx: Tx, card_id: int, posting: Posting) -> None:
    await tx.run(
        "UPDATE scorecards SET channel_id = ?, message_id = ?, shown = ? WHERE id = ?",
        posting.channel_id,
        posting.message_id,
        posting.shown,
        card_id,
    )


async def naming(tx: Tx, player_ids: Iterable[int], *, unfiled: bool = False) -> list[int]:
    return await _ids(
        tx,
        "id IN (SELECT card_id FROM scorecard_players"
        " WHERE player_id IN (SELECT value FROM json_each(?)))"
        " AND (NOT ? OR idle_since IS NOT NULL) ORDER BY id",
        json.dumps(list(player_ids)),
        unfiled,
    )


async def unfiled_with_erased(tx: Tx) -> list[int]:
    return await _ids(
        tx,
        "idle_since NOT NULL AND EXISTS (SELECT 1 FROM scorecard_players"
        " JOIN club_players p ON p.id = player_id"
        " WHERE card_id = scorecards.id AND p.user_id IS NULL AND p.name IS NULL)",
    )


async def unfiled_at(tx: Tx, guild_id: int, round_id: int, table_number: int) -> list[int]:
    return await _ids(
        tx,
        "guild_id = ? AND idle_since IS NOT NULL AND json_extract(card, '$.round_id') = ?"
        " AND json_extract(card, '$.table_number') = ?",
        guild_id,
        round_id,
        table_number,
    )


async def idle_before(tx: Tx, moment: float) -> list[int]:
    return await _ids(tx, "idle_since < ?", moment)


async def behind(tx: Tx) -> list[int]:
    return await _ids(tx, "shown != version")


async def servers(tx: Tx) -> set[int]:
    return {each for (each,) in await tx.all("SELECT DISTINCT guild_id FROM scorecards")}


async def delete_server(tx: Tx, guild_id: int) -> None:
    await tx.delete("scorecards", "guild_id = ?", guild_id)


def _dump(drafts: Iterable[Draft]) -> str:
    return json.dumps([to_json(draft) for draft in drafts])


async def add_pad(tx: Tx, card_id: int, draft: Draft) -> Pad:
    await tx.run(
        "DELETE FROM scorecard_pads WHERE id IN"
        " (SELECT id FROM scorecard_pads WHERE card_id = ? ORDER BY id DESC LIMIT -1 OFFSET ?)",
        card_id,
        _MOST_PADS,
    )
    pad_id = await tx.value(
        "INSERT INTO scorecard_pads VALUES (NULL, ?, 0, ?) RETURNING id", card_id, _dump([draft])
    )
    return Pad(pad_id, card_id, 0, (draft,))


async def pad(tx: Tx, pad_id: int) -> Pad | None:
    row = await tx.one("SELECT card_id, turn, drafts FROM scorecard_pads WHERE id = ?", pad_id)
    if row is None:
        return None
    return Pad(pad_id, row[0], row[1], tuple(from_json(Draft, each) for each in json.loads(row[2])))


async def save_pad(tx: Tx, pad: Pad) -> None:
    await tx.run(
        "UPDATE scorecard_pads SET turn = ?, drafts = ? WHERE id = ?",
        pad.turn,
        _dump(pad.drafts),
        pad.id,
    )


async def delete_pads(tx: Tx, card_id: int) -> None:
    await tx.run("DELETE FROM scorecard_pads WHERE card_id = ?", card_id)
