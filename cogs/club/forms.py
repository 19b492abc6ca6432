"""The two forms of /record: members and scores, and then the guests' names."""

from typing import Any

import discord

from bot.club.forms import guest_seats
from bot.club.model import Participant, RecordForm
from bot.club.spreadsheet.headings import SEAT_NAMES
from bot.club.typed import LONGEST
from bot.errors import RefusalError
from bot.riichi.tiles import Wind
from bot.text import Words
from bot.text.markup import LONGEST_NAME, plain_name
from cogs.common import Interaction, custom_id, typed_boxes
from cogs.common.forms import Field, form, picked_values

SCORES = "record-scores"
GUESTS = "record-guests"


def scores_form(say: Words, kept: RecordForm) -> discord.ui.Modal:
    boxes: list[tuple[str, Field]] = []
    for wind, member in zip(Wind, kept.members, strict=True):
        picker: Field = discord.ui.UserSelect(
            custom_id=SEAT_NAMES[wind],
            placeholder=say("record-form-no-north" if wind is Wind.NORTH else "record-form-empty"),
            min_values=0,
            required=False,
            default_values=[discord.Object(member.user_id)] if member and member.user_id else [],
        )
        boxes.append((say.wind(wind), picker))
    scores: Field = discord.ui.TextInput(
        custom_id="scores",
        placeholder="42000 31000 18000 9000",
        default=kept.scores or None,
        max_length=LONGEST,
    )
    boxes.append((say("record-form-scores"), scores))
    return form(say("record-form"), custom_id(SCORES, kept.id), *boxes)


def guests_form(say: Words, kept: RecordForm) -> discord.ui.Modal:
    def box(seat: int) -> Field:
        return discord.ui.TextInput(
            custom_id=SEAT_NAMES[seat], default=kept.guests[seat] or None, max_length=LONGEST_NAME
        )

    boxes = [(say.wind(Wind(seat)), box(seat)) for seat in guest_seats(kept)]
    if not boxes:
        raise RefusalError("record-form-gone")
    return form(say("record-form-name-guests"), custom_id(GUESTS, kept.id), *boxes)


def with_scores(interaction: Interaction, kept: RecordForm) -> tuple[RecordForm, list[str]]:
    """Also gives the names of any bots that were picked, whose seats it leaves empty."""
    data: dict[str, Any] = dict(interaction.data or {})
    resolved, picked = data.get("resolved", {}), picked_values(interaction)
    members: list[Participant | None] = []
    bots = []
    for seat in SEAT_NAMES:
        members.append(None)
        for user_id in picked.get(seat, ()):
            user, member = resolved["users"][user_id], resolved.get("members", {}).get(user_id, {})
            shown = plain_name(member.get("nick") or user.get("global_name") or "")
            name = shown or plain_name(user["username"])
            if user.get("bot"):
                bots.append(name)
            else:
                members[-1] = Participant(int(user_id), name)
    return kept._replace(members=tuple(members), scores=typed_boxes(interaction)["scores"]), bots


def with_guests(interaction: Interaction, kept: RecordForm) -> RecordForm:
    typed = typed_boxes(interaction)
    return kept._replace(guests=tuple(typed.get(seat, "").strip() for seat in SEAT_NAMES))
