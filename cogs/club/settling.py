"""What /results settle and /season settle share: their options, and what they say."""

import discord

from bot.club.model import Resettlement
from bot.club.resettling import Effect, Resettler
from bot.text import Words, escape
from bot.text.game.endings import tenths
from bot.text.game.rows import dotted
from cogs.common import Interaction, Reply, audience_for, button, send
from cogs.common.fitting import content
from cogs.common.members import actor_of, described
from cogs.common.score_sheets import name_of, season_name, terms_line

SETTLE = "settle-yes"
LEAVE = "settle-no"
RULE_OPTIONS = described("settle-command", "rules", "uma", "oka", "options")

_TERMS_SHOWN = 3
_SHIFTS_SHOWN = 16


async def preview_settling(
    interaction: Interaction, resettler: Resettler, request: Resettlement
) -> None:
    await interaction.response.defer(ephemeral=True)
    effect, request_id = await resettler.preview(await actor_of(interaction), request)
    say = (await audience_for(interaction)).say
    if request_id is None:
        await send(
            interaction, Reply(content([say("settle-same"), *_terms(say, effect)])), private=True
        )
        return
    lines = [f"## {say('settle-preview', what=_subject(say, effect))}", *_lines(say, effect)]
    controls = [
        button(say("settle-accept"), SETTLE, request_id, style=discord.ButtonStyle.success),
        button(say("club-cancel"), LEAVE, request_id),
    ]
    await send(interaction, Reply(content(lines), controls=controls), private=True)


def settled_reply(say: Words, manager: str, effect: Effect) -> Reply:
    headline = say("settle-done", name=escape(manager), what=_subject(say, effect))
    return Reply(content([headline, *_lines(say, effect)]))


def _subject(say: Words, effect: Effect) -> str:
    if effect.number:
        return say("results-number", number=str(effect.number))
    return season_name(say, effect.season)


def _terms(say: Words, effect: Effect) -> list[str]:
    lines = sorted({terms_line(say, terms) for terms in effect.terms})
    return [f"-# {line}" for line in lines[:_TERMS_SHOWN]]


def _lines(say: Words, effect: Effect) -> list[str]:
    lines = [say("settle-count", count=effect.changed, seen=effect.seen)] if effect.season else []
    moved = sorted(
        filter(lambda each: each[1], effect.shifts.items()), key=lambda each: -abs(each[1])
    )
    shown = sorted(moved[:_SHIFTS_SHOWN], key=lambda each: -each[1])
    shifts = [f"{name_of(say, player)} **{tenths(shift)}**" for player, shift in shown]
    more = "…" if len(moved) > len(shown) else ""
    lines.append(
        say("settle-shifts", shifts=dotted(*shifts, more)) if moved else say("settle-no-shifts")
    )
    if effect.season and effect.season.name and effect.season.is_open:
        lines.append(say("settle-from-now"))
    return lines + _terms(say, effect)
