"""/record, and the buttons that confirm a result or a change to one."""

from typing import Any

import discord
from discord import app_commands

from bot.club.entries import Entry
from bot.club.model import Actor, Player, RecordForm
from bot.club.review import ProposalStage, Receipt
from bot.club.typed import fill_seats, read_chombos, read_note
from bot.errors import RefusalError
from bot.riichi.options import RuleChoice
from bot.text import Words, escape
from cogs.club.forms import scores_form
from cogs.club.options import ClubCog, Sticks, date_of
from cogs.common import (
    Interaction,
    Reply,
    audience_for,
    button,
    command,
    control,
    edit,
    in_servers,
    preset_choices,
    send,
)
from cogs.common.doubts import name_question
from cogs.common.fitting import content
from cogs.common.invite import invite_note
from cogs.common.members import Typed, actor_of, person_of
from cogs.common.score_sheets import missed_line, name_of, sheet_lines

_CONFIRM = "result-yes"
_DECLINE = "result-no"
_IDENTIFY = "result-who"
_FOR_TOURNAMENT = "result-event"
_QUESTIONS = (ProposalStage.NAME, ProposalStage.REPEAT, ProposalStage.TOURNAMENT)
_MOST_HOSTS = 20


class RecordCog(ClubCog):
    @in_servers
    @app_commands.choices(rules=preset_choices())
    @command("record-command")
    async def record(
        self,
        interaction: Interaction,
        east_score: int | None = None,
        south_score: int | None = None,
        west_score: int | None = None,
        north_score: int | None = None,
        east: discord.User | None = None,
        south: discord.User | None = None,
        west: discord.User | None = None,
        north: discord.User | None = None,
        guests: Typed | None = None,
        sticks: Sticks = 0,
        chombo: Typed | None = None,
        rules: str | None = None,
        date: Typed | None = None,
        note: Typed | None = None,
    ) -> None:
        actor = await actor_of(interaction)
        given = east_score, south_score, west_score, north_score
        members = tuple(person_of(each) for each in (east, south, west, north))
        if set(given) == {None} and not any((guests, sticks, chombo, rules, date, note)):
            say = (await audience_for(interaction)).say
            await interaction.response.send_modal(scores_form(say, RecordForm(members)))
            return
        if None in given[:3]:
            raise RefusalError("record-scores-missing")
        if north and north_score is None:
            raise RefusalError("record-north-score")
        scores = tuple(score for score in given if score is not None)
        people = fill_seats(members[: len(scores)], guests)
        fouls = read_chombos(chombo, people)
        chombos = tuple(fouls.get(seat, 0) for seat in range(len(scores)))
        entry = Entry(
            people,
            scores,
            sticks,
            chombos,
            await date_of(interaction, date),
            read_note(note) or None,
        )
        chosen = RuleChoice(rules).rules if rules else None
        await announce(interaction, actor, await self.club.ledger.record(actor, entry, chosen))

    @control(_CONFIRM)
    async def confirm(self, interaction: Interaction, proposal_id: int) -> None:
        actor = await actor_of(interaction)
        await _follow_up(interaction, actor, await self.club.ledger.confirm(actor, proposal_id))

    @control(_IDENTIFY)
    async def identify(self, interaction: Interaction, proposal_id: int, is_same: bool) -> None:
        actor = await actor_of(interaction)
        receipt = await self.club.ledger.identify(actor, proposal_id, is_same=is_same)
        await _follow_up(interaction, actor, receipt)

    @control(_FOR_TOURNAMENT)
    async def for_tournament(
        self, interaction: Interaction, proposal_id: int, host_id: int
    ) -> None:
        actor = await actor_of(interaction)
        receipt = await self.club.ledger.adjust_tournament(actor, proposal_id, host_id)
        await _follow_up(interaction, actor, receipt)

    @control(_DECLINE)
    async def decline(self, interaction: Interaction, proposal_id: int) -> None:
        actor = await actor_of(interaction)
        receipt = await self.club.ledger.decline(actor, proposal_id)
        await edit(interaction, await _reply(interaction, actor, receipt))


async def announce(interaction: Interaction, actor: Actor, receipt: Receipt) -> None:
    """Tell the channel where a proposal stands, or ask its author alone."""
    reply = await _reply(interaction, actor, receipt)
    await send(interaction, reply, private=receipt.stage in _QUESTIONS)


async def _follow_up(interaction: Interaction, actor: Actor, receipt: Receipt) -> None:
    was_private = interaction.message is not None and interaction.message.flags.ephemeral
    if receipt.stage in _QUESTIONS or (receipt.proposal.kind == "record" and not was_private):
        await edit(interaction, await _reply(interaction, actor, receipt))
        return
    # An edit tells nobody, and the channel must hear of this.
    await edit(interaction, Reply((await audience_for(interaction)).say("record-answered")))
    await announce(interaction, actor, receipt)


async def _reply(interaction: Interaction, actor: Actor, receipt: Receipt) -> Reply:
    say = (await audience_for(interaction)).say
    proposal, players, stage = receipt.proposal, receipt.players, receipt.stage
    lines = [_headline(say, actor, receipt), *sheet_lines(say, proposal.sheet, players)]
    if proposal.kind == "correct" and receipt.before:
        before = sheet_lines(say, receipt.before, players)
        lines += [say("results-was"), *(f"> {line.removeprefix('> ')}" for line in before)]
    for host in receipt.hosts if stage is ProposalStage.DONE else ():
        name, counted = escape(host.name), host.counted
        lines.append(say("event-adjusted-in", name=name, counted=counted))
    if receipt.missed and proposal.kind != "void" and stage is not ProposalStage.DECLINED:
        lines.append(missed_line(say, receipt.missed))
    pings = receipt.witnesses if stage is ProposalStage.WAITING and not receipt.reserved else []
    if receipt.reserved:
        lines.append(say(f"record-reserved-{receipt.reserved}"))
    elif stage is ProposalStage.WAITING:
        witnesses = [f"<@{user_id}>" for user_id in pings]
        lines.append(say("record-witnesses", names=witnesses) if pings else say("record-managers"))
    elif stage is ProposalStage.DONE and players[proposal.author].user_id != actor.user_id:
        lines.append(f"-# {say('record-confirmed-by', name=escape(actor.name))}")
    lines += filter(None, [invite_note(interaction, say)])
    return Reply(content(lines), controls=_buttons(say, receipt), pings=pings)


def _buttons(say: Words, receipt: Receipt) -> list[discord.ui.Button[Any]]:
    proposal_id, green = receipt.proposal.id, discord.ButtonStyle.success
    cancel = button(say("club-cancel"), _DECLINE, proposal_id)
    match receipt.stage:
        case ProposalStage.NAME:
            _, yes, no = name_question(say, *_doubt(receipt))
            same = button(yes, _IDENTIFY, proposal_id, True, style=green)
            return [same, button(no, _IDENTIFY, proposal_id, False), cancel]
        case ProposalStage.REPEAT:
            return [button(say("record-anyway"), _CONFIRM, proposal_id, style=green), cancel]
        case ProposalStage.TOURNAMENT:
            hosts = [
                button(host.name, _FOR_TOURNAMENT, proposal_id, host.id, style=green)
                for host in receipt.hosts[:_MOST_HOSTS]
            ]
            return [*hosts, button(say("event-adjust-season"), _CONFIRM, proposal_id), cancel]
        case ProposalStage.WAITING:
            agree = button(say("record-confirm"), _CONFIRM, proposal_id, style=green)
            return [agree, button(say("record-decline"), _DECLINE, proposal_id)]
    return []


def _doubt(receipt: Receipt) -> tuple[Player, Player]:
    """The guest as written, and whom that may mean."""
    proposal, players = receipt.proposal, receipt.players
    assert proposal.doubted_seat is not None and proposal.likely_player
    return players[proposal.sheet.players[proposal.doubted_seat]], players[proposal.likely_player]


def _headline(say: Words, actor: Actor, receipt: Receipt) -> str:
    proposal, players, number = receipt.proposal, receipt.players, str(receipt.number)
    author = name_of(say, players[proposal.author])
    match receipt.stage:
        case ProposalStage.NAME:
            return name_question(say, *_doubt(receipt)).text
        case ProposalStage.REPEAT:
            return say(
                "record-repeat" if receipt.number else "record-repeat-waiting", number=number
            )
        case ProposalStage.TOURNAMENT:
            return say("event-adjust-where")
        case ProposalStage.WAITING:
            return say(f"record-waiting-{proposal.kind}", name=author, number=number)
        case ProposalStage.DONE:
            return say(f"record-done-{proposal.kind}", name=author, number=number)
        case ProposalStage.DECLINED:
            return say("record-declined", name=escape(actor.name))
