"""Telling the channel where a new result, a correction or a void stands."""

import discord

from bot.club.ledger import Actor, Outcome, Stage
from bot.text import Words, escape
from cogs.club.layout import content, missed_line, name_of, sheet_lines
from cogs.common import Interaction, Reply, button, reader_for, send

CONFIRM = "result-yes"
DECLINE = "result-no"


def outcome_reply(say: Words, actor: Actor, outcome: Outcome) -> Reply:
    proposal, players = outcome.proposal, outcome.players
    lines = [_headline(say, actor, outcome), *sheet_lines(say, proposal.sheet, players)]
    if proposal.kind == "correct" and outcome.before:
        lines += [
            say("results-was"),
            *(f"> {x}" for x in sheet_lines(say, outcome.before, players)),
        ]
    if outcome.missed and proposal.kind != "void" and outcome.stage is not Stage.DECLINED:
        lines.append(missed_line(say, outcome.missed))
    if outcome.stage is Stage.WAITING:
        witnesses = [f"<@{user_id}>" for user_id in outcome.witnesses]
        lines.append(
            say("record-witnesses", names=witnesses) if witnesses else say("record-managers")
        )
        labels = say("record-confirm"), say("record-decline")
    elif outcome.stage is Stage.REPEAT:
        labels = say("record-anyway"), say("club-cancel")
    else:
        author = players[proposal.author]
        if outcome.stage is Stage.DONE and author.user_id != actor.user_id:
            lines.append(f"-# {say('record-confirmed-by', name=escape(actor.name))}")
        return Reply(content(lines))
    controls = [
        button(labels[0], CONFIRM, proposal.id, style=discord.ButtonStyle.success),
        button(labels[1], DECLINE, proposal.id),
    ]
    pings = outcome.witnesses if outcome.stage is Stage.WAITING else ()
    return Reply(content(lines), controls=controls, pings=pings)


def _headline(say: Words, actor: Actor, outcome: Outcome) -> str:
    kind, number = outcome.proposal.kind, str(outcome.number)
    author = name_of(say, outcome.players[outcome.proposal.author])
    match outcome.stage:
        case Stage.REPEAT:
            return say(
                "record-repeat" if outcome.number else "record-repeat-waiting", number=number
            )
        case Stage.WAITING:
            return say(f"record-waiting-{kind}", name=author, number=number)
        case Stage.DONE:
            return say(f"record-done-{kind}", name=author, number=number)
        case Stage.DECLINED:
            return say("record-declined", name=escape(actor.name))


async def announce(interaction: Interaction, actor: Actor, outcome: Outcome) -> None:
    say = (await reader_for(interaction)).say
    await send(
        interaction, outcome_reply(say, actor, outcome), private=outcome.stage is Stage.REPEAT
    )
