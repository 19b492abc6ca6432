"""What the club holds, as `bot.privacy` exports, erases and expires it."""

from collections.abc import Container
from itertools import count

from bot.club.model import Player
from bot.club.score_sheet import ScoreSheet
from bot.club.store import clubs, forms, imports, proposals, results, roster
from bot.reading.dates import utc
from bot.store import Tx


async def export_user(tx: Tx, user_id: int) -> list[dict[str, object]]:
    """One entry for each server, ready for JSON. It tells nothing of anyone else."""
    return [
        await _export_player(tx, each, user_id) for each in await roster.memberships(tx, user_id)
    ]


async def erase_user(tx: Tx, user_id: int, now: float) -> None:
    await clubs.delete_uploads_about(tx, user_id)
    await imports.delete_answers_about(tx, user_id)
    await forms.delete_about(tx, user_id)
    for player in await roster.memberships(tx, user_id):
        await erase_player(tx, player)


async def erase_player(tx: Tx, player: Player) -> None:
    """Their seats stay in the results, without a name, so nobody else's standing changes.

    The name is erased last: an erasure that was cut short finds the rest by it.
    """
    await clubs.delete_uploads_in(tx, player.guild_id)
    await forms.delete_with_guests(tx, player.guild_id)
    await clubs.erase_notes(tx, player.guild_id, await roster.alias_ids(tx, [player.id]))
    await roster.anonymise(tx, player.id)


async def servers_with_data(tx: Tx) -> set[int]:
    return await clubs.servers(tx)


async def expire_server(tx: Tx, guild_id: int) -> None:
    await clubs.delete(tx, guild_id)


async def _export_player(tx: Tx, player: Player, user_id: int) -> dict[str, object]:
    aliases = await roster.aliases(tx, player.id)
    ids = [alias.id for alias in aliases]
    played: list[dict[str, object]] = []
    for offset in count(step=results.PIECE):
        piece = await results.latest_of(tx, player.guild_id, ids, offset)
        if not piece:
            break
        played += [
            {"number": result.number, "status": result.status, **_own_seat(result.sheet, ids)}
            for result in piece
        ]
    return {
        "server": str(player.guild_id),
        "name": player.name,
        "guest_names": [alias.name for alias in aliases if alias != player],
        "results": played,
        "changes": [
            {"number": number, "kind": kind, "at": utc(moment).isoformat()}
            for number, kind, moment in await results.changes_by(tx, player.guild_id, player.id)
        ],
        "imports": [
            {"at": utc(each.imported_at).isoformat(), "games": each.games}
            | {"adjustments": each.adjustments, "corrections": each.corrections}
            for each in await imports.made_by(tx, player.guild_id, player.id)
        ],
        "sheets_answered": await imports.count_answers_by(tx, player.guild_id, user_id),
        "unfinished_forms": await forms.scores_typed_by(tx, player.guild_id, user_id),
        "notes": await results.notes_by(tx, player.guild_id, player.id),
        "awaiting_confirmation": [
            {"kind": proposal.kind, **_own_seat(proposal.sheet, ids)}
            for proposal in await proposals.of_server(tx, player.guild_id)
            if set(ids) & {proposal.author, *proposal.sheet.players}
        ],
    }


def _own_seat(sheet: ScoreSheet, ids: Container[int | None]) -> dict[str, object]:
    own: dict[str, object] = {"date": sheet.day or utc(sheet.played_at).isoformat()}
    for index, seat in enumerate(sheet.seats):
        if seat.player in ids:
            own |= {"seat": index, "score": seat.score, "place": seat.place}
            own |= {"points": seat.points / 10, "play": seat.play and seat.play._asdict()}
            own |= {"adjustment": seat.adjustment / 10, "chombos": seat.chombos}
            if sheet.is_adjustment:
                own["reason"] = sheet.note
    return own
