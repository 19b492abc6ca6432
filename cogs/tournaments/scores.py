"""The form for a real table's scores, and their confirmation."""

from collections.abc import Sequence
from typing import Any

import discord
from discord.ext import commands

from bot.club.model import Actor, Participant
from bot.errors import RefusalError
from bot.riichi.tiles import Wind
from bot.text import escape
from bot.text.game.rows import dotted
from bot.text.markup import shorten
from bot.tournaments.reports import Reported, require_idle, require_voice
from bot.tournaments.service import Tournaments
from bot.tournaments.store import Pairing
from bot.tournaments.typed import read_scores
from cogs.common import Interaction, Reply, button, control, custom_id, edit, selected, send
from cogs.common.fitting import content
from cogs.common.members import actor_of
from cogs.common.replies import ACCENT
from cogs.common.score_sheets import name_of
from cogs.tournaments.buttons import bulletin_for, read
from cogs.tournaments.messages import Bulletin

_LONGEST_LABEL = 45
_LONGEST_SCORE, _LONGEST_EXTRAS = 20, 100
_MOST_OPTIONS, _LONGEST_OPTION = 25, 100


class ScoreForms(commands.Cog):
    def __init__(self, tournaments: Tournaments) -> None:
        self._tournaments = tournaments

    @control("event-mine")
    async def own_form(self, interaction: Interaction, event_id: int, round_id: int) -> None:
        """A manager with no table of their own to report is asked which one."""
        bulletin, actor = (
            await read(self._tournaments, interaction, event_id),
            actor_of(interaction),
        )
        event = bulletin.event
        event.require_open(unless=actor.is_manager)
        if (seated := next((each for each in event.rounds if each.id == round_id), None)) is None:
            raise RefusalError("event-reseated")
        own = [each for each in seated.pairings if actor.user_id in event.members_at(each)]
        out = [each for each in event.still_out(seated) if not each.game_id]
        if own and (own[0] in out or not actor.is_manager):
            await _open_form(interaction, bulletin, own[0].id)
        elif not actor.is_manager:
            raise RefusalError("event-no-table", round=bulletin.round_name(seated))
        elif not out:
            raise RefusalError("event-nothing-to-enter")
        else:
            await send(interaction, _which_table(bulletin, out), private=True)

    @control("event-pick")
    async def picked_form(self, interaction: Interaction, event_id: int, menu: int) -> None:
        bulletin = await read(self._tournaments, interaction, event_id)
        await _open_form(interaction, bulletin, int(selected(interaction)[0]))

    @control("event-form")
    async def form(self, interaction: Interaction, event_id: int, pairing_id: int) -> None:
        bulletin = await read(self._tournaments, interaction, event_id)
        await _open_form(interaction, bulletin, pairing_id)

    @control("event-scores")
    async def submit(self, interaction: Interaction, event_id: int, pairing_id: int) -> None:
        bulletin, actor = (
            await read(self._tournaments, interaction, event_id),
            actor_of(interaction),
        )
        event = bulletin.event
        pairing = _reportable(bulletin, actor, pairing_id)
        *scores, extras = typed = _typed_in(interaction, event.size + 1)
        people = [
            Participant(event.players[who].user_id if who > 0 else None, bulletin.names[who])
            for who in pairing.seats
        ]
        try:
            read_out = read_scores(scores, extras, people, event.format.rules)
            reported = await self._tournaments.report(actor, event_id, pairing_id, read_out)
        except RefusalError as refusal:
            await send(interaction, _handed_back(bulletin, pairing, refusal, typed), private=True)
        else:
            await send(interaction, await _told(interaction, actor, reported))

    @control("event-answer")
    async def answer(
        self, interaction: Interaction, event_id: int, report_id: int, agrees: bool
    ) -> None:
        actor = actor_of(interaction)
        reported = await self._tournaments.answer(actor, event_id, report_id, agrees=agrees)
        await edit(interaction, await _told(interaction, actor, reported))


def _reportable(bulletin: Bulletin, actor: Actor, pairing_id: int) -> Pairing:
    event = bulletin.event
    event.require_open(unless=actor.is_manager)
    _, pairing = event.pairing(pairing_id)
    require_voice(event, pairing, actor)
    require_idle(event, pairing)
    return pairing


def _which_table(bulletin: Bulletin, pairings: Sequence[Pairing]) -> Reply:
    say = bulletin.say
    options = [
        discord.SelectOption(
            label=say("event-table", number=each.number),
            value=str(each.id),
            description=shorten(
                say.join(bulletin.names[who] for who in each.seats), _LONGEST_OPTION
            ),
        )
        for each in pairings
    ]
    menus: list[discord.ui.Select[Any]] = [
        discord.ui.Select(
            custom_id=custom_id("event-pick", bulletin.event.id, start),
            placeholder=f"{options[start].label} …",
            options=options[start : start + _MOST_OPTIONS],
        )
        for start in range(0, len(options), _MOST_OPTIONS)
    ]
    return Reply(say("event-which-table"), controls=menus)


def _labels(bulletin: Bulletin, pairing: Pairing) -> list[str]:
    seats = [
        bulletin.say("event-seat", wind=wind, name=bulletin.names[who])
        for wind, who in zip(Wind, pairing.seats, strict=False)
    ]
    return [*seats, bulletin.say("event-extras")]


async def _open_form(interaction: Interaction, bulletin: Bulletin, pairing_id: int) -> None:
    """It holds what was typed before, if the button pressed is under a refusal of that."""
    say, event = bulletin.say, bulletin.event
    pairing = _reportable(bulletin, actor_of(interaction), pairing_id)
    embeds = interaction.message.embeds if interaction.message else []
    kept = [(field.value or "").strip("`") for embed in embeds for field in embed.fields]
    modal = discord.ui.Modal(
        title=shorten(bulletin.table_name(*event.pairing(pairing_id)), _LONGEST_LABEL),
        custom_id=custom_id("event-scores", event.id, pairing_id),
    )
    for index, label in enumerate(_labels(bulletin, pairing)):
        is_score = index < event.size
        box: discord.ui.TextInput[Any] = discord.ui.TextInput(
            custom_id=str(index),
            placeholder=say("event-score-hint" if is_score else "event-extras-hint"),
            default=kept[index].strip() or None if index < len(kept) else None,
            required=is_score,
            max_length=_LONGEST_SCORE if is_score else _LONGEST_EXTRAS,
        )
        modal.add_item(discord.ui.Label(text=shorten(label, _LONGEST_LABEL), component=box))
    modal.stop()
    await interaction.response.send_modal(modal)


def _typed_in(interaction: Interaction, count: int) -> list[str]:
    data: dict[str, Any] = dict(interaction.data or {})
    boxes = [label["component"] for label in data.get("components", ())]
    typed = {box["custom_id"]: (box.get("value") or "")[:_LONGEST_EXTRAS] for box in boxes}
    return [typed.get(str(index), "").replace("`", "") for index in range(count)]


def _handed_back(
    bulletin: Bulletin, pairing: Pairing, refusal: RefusalError, typed: Sequence[str]
) -> Reply:
    """The refusal, with all that was typed and a button to mend it."""
    say, embed = bulletin.say, discord.Embed(colour=ACCENT)
    for label, text in zip(_labels(bulletin, pairing), typed, strict=True):
        embed.add_field(name=escape(label), value=f"`{text or ' '}`")
    blue = discord.ButtonStyle.primary
    again = button(say("event-mend"), "event-form", bulletin.event.id, pairing.id, style=blue)
    return Reply(say.refusal(refusal, markdown=True), controls=[again], embeds=[embed])


async def _told(interaction: Interaction, actor: Actor, reported: Reported) -> Reply:
    event, pairing = reported.event, reported.pairing
    bulletin = await bulletin_for(interaction, event)
    say = bulletin.say
    author = name_of(say, reported.author)
    lines = [f"**{dotted(bulletin.title, bulletin.table_name(reported.round, pairing))}**"]
    lines += bulletin.sheet_lines(pairing, reported.sheet)
    if reported.result:
        lines.append(say("event-accepted", number=str(reported.result), name=author))
        if reported.author.user_id != actor.user_id:
            lines.append(f"-# {say('record-confirmed-by', name=escape(actor.name))}")
        return Reply(content(lines))
    if reported.report_id is None:
        lines.append(say("event-rejected", name=escape(actor.name)))
        again = button(say("event-enter"), "event-form", event.id, pairing.id)
        return Reply(content(lines), controls=[again])
    pings = [user_id for user_id in event.members_at(pairing) if user_id != actor.user_id]
    lines.append(say("event-entered-by", name=author))
    witnesses = [f"<@{user_id}>" for user_id in pings]
    lines.append(say("record-witnesses", names=witnesses) if pings else say("record-managers"))
    answer, green = ("event-answer", event.id, reported.report_id), discord.ButtonStyle.success
    controls = [
        button(say("record-confirm"), *answer, True, style=green),
        button(say("record-decline"), *answer, False),
    ]
    return Reply(content(lines), controls=controls, pings=pings)
