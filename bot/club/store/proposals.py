"""What waits for a button: results and changes to confirm, and previews to accept."""

import json

from bot.club.model import ImportHints, Proposal, Resettlement, Upload
from bot.club.score_sheet import dump_sheet, load_sheet
from bot.riichi.game.codec import from_json, to_json
from bot.store.database import Tx

_COLUMNS = (
    "guild_id, kind, author, proposed_at, sheet, number, revision, repeat,"
    " doubted_seat, likely_player, report_id"
)


async def _where(tx: Tx, where: str, *values: object) -> list[Proposal]:
    rows = await tx.all(f"SELECT {_COLUMNS}, id FROM proposals WHERE {where}", *values)
    return [Proposal(*row)._replace(sheet=load_sheet(row["sheet"])) for row in rows]


async def add(tx: Tx, proposal: Proposal) -> Proposal:
    proposal_id = await tx.value(
        f"INSERT INTO proposals ({_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
        *proposal[:4],
        dump_sheet(proposal.sheet),
        *proposal[5:-1],
    )
    return proposal._replace(id=proposal_id)


async def get(tx: Tx, guild_id: int, proposal_id: int) -> Proposal | None:
    found = await _where(tx, "guild_id = ? AND id = ? AND report_id IS NULL", guild_id, proposal_id)
    return next(iter(found), None)


async def of_server(tx: Tx, guild_id: int) -> list[Proposal]:
    """Without tournaments' reports."""
    return await _where(tx, "guild_id = ? AND +report_id IS NULL", guild_id)


async def of_report(tx: Tx, report_id: int) -> Proposal:
    (found,) = await _where(tx, "report_id = ?", report_id)
    return found


async def delete(tx: Tx, proposal_id: int) -> None:
    await tx.run("DELETE FROM proposals WHERE id = ?", proposal_id)


async def add_upload(tx: Tx, upload: Upload) -> int:
    """Keep the file, in place of any that this person uploaded to the server before."""
    await tx.run(
        "DELETE FROM uploads WHERE guild_id = ? AND user_id = ?", upload.guild_id, upload.user_id
    )
    upload_id: int = await tx.value(
        "INSERT INTO uploads VALUES (NULL, ?, ?, ?, ?, ?) RETURNING id",
        *upload[:-1],
        json.dumps(to_json(upload.hints)),
    )
    return upload_id


async def upload(tx: Tx, guild_id: int, upload_id: int) -> Upload | None:
    row = await tx.one("SELECT * FROM uploads WHERE guild_id = ? AND id = ?", guild_id, upload_id)
    if row is None:
        return None
    return Upload._make([*row[1:-1], from_json(ImportHints, json.loads(row["hints"]))])


async def delete_upload(tx: Tx, upload_id: int) -> bool:
    return await tx.run("DELETE FROM uploads WHERE id = ?", upload_id) > 0


async def add_resettlement(tx: Tx, guild_id: int, request: Resettlement, now: float) -> int:
    request_id: int = await tx.value(
        "INSERT INTO resettlements VALUES (NULL, ?, ?, ?) RETURNING id",
        guild_id,
        now,
        json.dumps(to_json(request)),
    )
    return request_id


async def take_resettlement(
    tx: Tx, guild_id: int, request_id: int, asked_since: float
) -> Resettlement | None:
    stored = await tx.value(
        "DELETE FROM resettlements WHERE guild_id = ? AND id = ? AND asked_at >= ?"
        " RETURNING request",
        guild_id,
        request_id,
        asked_since,
    )
    return from_json(Resettlement, json.loads(stored)) if stored else None


async def expire(tx: Tx, proposed_before: float, previewed_before: float) -> None:
    await tx.run(
        "DELETE FROM proposals WHERE proposed_at < ? AND report_id IS NULL", proposed_before
    )
    await tx.run("DELETE FROM uploads WHERE uploaded_at < ?", previewed_before)
    await tx.run("DELETE FROM resettlements WHERE asked_at < ?", previewed_before)
