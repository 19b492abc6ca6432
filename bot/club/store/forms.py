"""What waits in /record's form."""

import json

from bot.club.model import Actor, Participant, RecordForm
from bot.store.database import Tx


async def save(tx: Tx, actor: Actor, form: RecordForm) -> RecordForm:
    form_id: int = await tx.value(
        "INSERT OR REPLACE INTO record_forms VALUES (?, ?, ?, ?, ?, ?, ?) RETURNING id",
        form.id or None,
        actor.guild_id,
        actor.user_id,
        actor.now,
        json.dumps(form.members, ensure_ascii=False),
        form.scores,
        json.dumps(form.guests, ensure_ascii=False),
    )
    return form._replace(id=form_id)


async def get(tx: Tx, actor: Actor, form_id: int) -> RecordForm | None:
    row = await tx.one(
        "SELECT * FROM record_forms WHERE id = ? AND guild_id = ? AND user_id = ?",
        form_id,
        actor.guild_id,
        actor.user_id,
    )
    if row is None:
        return None
    members = tuple(each and Participant(*each) for each in json.loads(row["members"]))
    return RecordForm(members, row["scores"], tuple(json.loads(row["guests"])), form_id)


async def scores_typed_by(tx: Tx, guild_id: int, user_id: int) -> list[str]:
    sql = "SELECT scores FROM record_forms WHERE guild_id = ? AND user_id = ?"
    return [scores for (scores,) in await tx.all(sql, guild_id, user_id)]


async def delete(tx: Tx, form_id: int) -> None:
    await tx.run("DELETE FROM record_forms WHERE id = ?", form_id)


async def delete_about(tx: Tx, user_id: int) -> None:
    await tx.run("DELETE FROM record_forms WHERE user_id = ?1 OR instr(members, ?1)", user_id)


async def delete_with_guests(tx: Tx, guild_id: int) -> None:
    await tx.run(
        "DELETE FROM record_forms WHERE guild_id = ?"
        " AND EXISTS (SELECT 1 FROM json_each(guests) WHERE value != '')",
        guild_id,
    )


async def expire(tx: Tx, before: float) -> None:
    await tx.run("DELETE FROM record_forms WHERE typed_at < ?", before)
