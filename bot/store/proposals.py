"""What waits for a button: results and changes to confirm, and uploaded files to accept."""

from typing import Literal, NamedTuple, TypeAlias

from bot.store.database import Row, Tx
from bot.store.sheets import Sheet, dump_sheet, load_sheet

Kind: TypeAlias = Literal["record", "correct", "void"]

_COLUMNS = "guild_id, kind, author, proposed_at, number, revision, repeat, sheet"


class Proposal(NamedTuple):
    """`repeat` is set on a new result that looks like another; `id` is 0 until it is stored."""

    guild_id: int
    kind: Kind
    author: int
    proposed_at: float
    number: int | None
    revision: int | None
    repeat: Literal["suspected", "intended"] | None
    sheet: Sheet
    id: int = 0


class Upload(NamedTuple):
    guild_id: int
    user_id: int
    uploaded_at: float
    terms: str
    date_order: str | None
    content: bytes


def _proposal(row: Row) -> Proposal:
    return Proposal(*row)._replace(sheet=load_sheet(row["sheet"]))


async def add(tx: Tx, proposal: Proposal) -> Proposal:
    *plain, sheet, _ = proposal
    proposal_id = await tx.value(
        f"INSERT INTO proposals ({_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
        *plain,
        dump_sheet(sheet),
    )
    return proposal._replace(id=proposal_id)


async def get(tx: Tx, guild_id: int, proposal_id: int) -> Proposal | None:
    row = await tx.one(
        f"SELECT {_COLUMNS}, id FROM proposals WHERE guild_id = ? AND id = ?", guild_id, proposal_id
    )
    return _proposal(row) if row else None


async def of_server(tx: Tx, guild_id: int) -> list[Proposal]:
    rows = await tx.all(f"SELECT {_COLUMNS}, id FROM proposals WHERE guild_id = ?", guild_id)
    return [_proposal(row) for row in rows]


async def delete(tx: Tx, proposal_id: int) -> None:
    await tx.run("DELETE FROM proposals WHERE id = ?", proposal_id)


async def add_upload(tx: Tx, upload: Upload) -> int:
    """Keep the file, in place of any that this person uploaded to the server before."""
    await tx.run(
        "DELETE FROM uploads WHERE guild_id = ? AND user_id = ?", upload.guild_id, upload.user_id
    )
    upload_id: int = await tx.value(
        "INSERT INTO uploads VALUES (NULL, ?, ?, ?, ?, ?, ?) RETURNING id", *upload
    )
    return upload_id


async def upload(tx: Tx, guild_id: int, upload_id: int) -> Upload | None:
    row = await tx.one("SELECT * FROM uploads WHERE guild_id = ? AND id = ?", guild_id, upload_id)
    return Upload(*row[1:]) if row else None


async def delete_upload(tx: Tx, upload_id: int) -> bool:
    return await tx.run("DELETE FROM uploads WHERE id = ?", upload_id) > 0


async def delete_uploads_about(tx: Tx, user_id: int) -> None:
    """Those that the person sent, that give their id, or that may give their name."""
    await tx.run(
        "DELETE FROM uploads WHERE user_id = ?1 OR instr(content, CAST(?1 AS BLOB))"
        " OR guild_id IN (SELECT guild_id FROM club_players WHERE user_id = ?1)",
        user_id,
    )


async def expire(tx: Tx, *, proposed_before: float, uploaded_before: float) -> None:
    await tx.run("DELETE FROM proposals WHERE proposed_at < ?", proposed_before)
    await tx.run("DELETE FROM uploads WHERE uploaded_at < ?", uploaded_before)
