"""The form for a real table's scores, and their confirmation."""

from collections.abc import Sequence
from typing import Any

import discord

from bot.club.model import Actor, Participant
from bot.club.review import ProposalStage, Receipt
from bot.errors import RefusalError
from bot.text import escape
from bot.text.game.rows import dotted
from bot.text.markup import shorten
from bot.tournaments.model import Pairing
from bot.tournaments.typed import read_scores
from cogs.common import Interaction, Reply, button, control, custom_id, edit, selected, send
from cogs.common.fitting import content
from cogs.common.forms import form, typed_boxes
from cogs.common.limits import LONGEST_OPTION, MOST_OPTIONS
from cogs.common.members import actor_of
from cogs.common.replies import ACCENT
from cogs.common.score_sheets import name_of
from cogs.tournaments.buttons import TournamentCog, bulletin_for
from cogs.tournaments.messages import Bulletin

_LONGEST_SCORE, _LONGEST_EXTRAS = 20, 100


class ScoreForms(TournamentCog):
    @control("event-mine")
    async def own_form(self, interaction: Interaction, tournament_id: int, round_id: int) -> None:
        """A manager with no table of their own to report is asked which one."""
        bulletin = await self.read(interaction, tournament_id)
        tournament, actor = bulletin.tournament, await actor_of(interaction)
        tournament.require_open(unless=actor.is_scorekeeper)
        seated = tournament.round(round_id)
        own = [each for each in seated.pairings if actor.user_id in tournament.members_at(each)]
        out = [each for each in tournament.still_out(seated) if not each.game_id]
        if own and (own[0] in out or not actor.is_scorekeeper):
            await _open_form(interaction, bulletin, own[0].id)
        elif not actor.is_scorekeeper:
            raise RefusalError("event-no-table", round=bulletin.round_name(seated))
        elif not out:
            raise RefusalError("event-nothing-to-enter")
        else:
            await send(interaction, _which_table(bulletin, out), private=True)

    @control("event-pick")
    async def picked_form(self, interaction: Interaction, tournament_id: int, menu: int) -> None:
        bulletin = await self.read(interaction, tournament_id)
        await _open_form(interaction, bulletin, int(selected(interaction)[0]))

    @control("event-form")
    async def open_form(
        self, interaction: Interaction, tournament_id: int, pairing_id: int
    ) -> None:
        bulletin = await self.read(interaction, tournament_id)
        await _open_form(interaction, bulletin, pairing_id)

    @control("event-scores")
    async def submit(self, interaction: Interaction, tournament_id: int, pairing_id: int) -> None:
        bulletin = await self.read(interaction, tournament_id)
        tournament, actor = bulletin.tournament, await actor_of(interaction)
        pairing = tournament.playable(pairing_id, actor)
        *scores, extras = typed = _typed_in(interaction, tournament.size + 1)
        people = [
            Participant(tournament.user_of(who), bulletin.names[who]) for who in pairing.seats
        ]
        try:
            read_out = read_scores(scores, extras, people, tournament.format.rules)
            receipt = await self._tournaments.report(actor, tournament_id, pairing_id, read_out)
        except RefusalError as refusal:
            await send(interaction, _handed_back(bulletin, pairing, refusal, typed), private=True)
        else:
            await send(interaction, _told(bulletin, pairing, actor, receipt))

    @control("event-answer")
    async def answer(
        self, interaction: Interaction, tournament_id: int, report_id: int, agrees: bool
    ) -> None:
        actor = await actor_of(interaction)
        tournament, pairing, receipt = await self._tournaments.answer(
            actor, tournament_id, report_id, agrees=agrees
        )
        bulletin = await bulletin_for(interaction, tournament)
        await edit(interaction, _told(bulletin, pairing, actor, receipt))


def _which_table(bulletin: Bulletin, pairings: Sequence[Pairing]) -> Reply:
    say = bulletin.say
    options = [
        discord.SelectOption(
            label=say("event-table", number=each.number),
            value=str(each.id),
            description=shorten(
                say.join(bulletin.names[who] for who in each.seats), LONGEST_OPTION
            ),
        )
        for each in pairings
    ]
    menus: list[discord.ui.Select[Any]] = [
        discord.ui.Select(
            custom_id=custom_id("event-pick", bulletin.tournament.id, start),
            placeholder=f"{options[start].label} …",
            options=options[start : start + MOST_OPTIONS],
        )
        for start in range(0, len(options), MOST_OPTIONS)
    ]
    return Reply(say("event-which-table"), controls=menus)


def _labels(bulletin: Bulletin, pairing: Pairing) -> list[str]:
    return [*bulletin.seats(pairing, bulletin.names.__getitem__), bulletin.say("event-extras")]


async def _open_form(interaction: Interaction, bulletin: Bulletin, pairing_id: int) -> None:
    """It holds what was typed before, if the button pressed is under a refusal of that."""
    say, tournament = bulletin.say, bulletin.tournament
    pairing = tournament.playable(pairing_id, await actor_of(interaction))
    embeds = interaction.message.embeds if interaction.message else []
    kept = [(field.value or "").strip("`") for embed in embeds for field in embed.fields]
    boxes = []
    for index, label in enumerate(_labels(bulletin, pairing)):
        is_score = index < tournament.size
        box: discord.ui.TextInput[Any] = discord.ui.TextInput(
            custom_id=str(index),
            placeholder=say("event-score-hint" if is_score else "event-extras-hint"),
            default=kept[index].strip() or None if index < len(kept) else None,
            required=is_score,
            max_length=_LONGEST_SCORE if is_score else _LONGEST_EXTRAS,
        )
        boxes.append((label, box))
    title = bulletin.table_name(*tournament.pairing(pairing_id))
    name = custom_id("event-scores", tournament.id, pairing_id)
    await interaction.response.send_modal(form(title, name, *boxes))


def _typed_in(interaction: Interaction, count: int) -> list[str]:
    typed = typed_boxes(interaction)
    return [typed.get(str(index), "")[:_LONGEST_EXTRAS].replace("`", "") for index in range(count)]


def _handed_back(
    bulletin: Bulletin, pairing: Pairing, refusal: RefusalError, typed: Sequence[str]
) -> Reply:
    """The refusal, with all that was typed and a button to mend it."""
    say, embed = bulletin.say, discord.Embed(colour=ACCENT)
    for label, text in zip(_labels(bulletin, pairing), typed, strict=True):
        embed.add_field(name=escape(label), value=f"`{text or ' '}`")
    blue = discord.ButtonStyle.primary
    again = button(say("event-mend"), "event-form", bulletin.tournament.id, pairing.id, style=blue)
    return Reply(say.refusal(refusal, markdown=True), controls=[again], embeds=[embed])


def _told(bulletin: Bulletin, pairing: Pairing, actor: Actor, receipt: Receipt) -> Reply:
    say, tournament, proposal = bulletin.say, bulletin.tournament, receipt.proposal
    author, pings = receipt.players[proposal.author], receipt.witnesses
    lines = [f"**{dotted(bulletin.title, bulletin.table_name(*tournament.pairing(pairing.id)))}**"]
    lines += bulletin.sheet_lines(pairing, proposal.sheet)
    if receipt.stage is ProposalStage.DONE:
        lines.append(say("event-accepted", number=str(receipt.number), name=name_of(say, author)))
        if author.user_id != actor.user_id:
            lines.append(f"-# {say('record-confirmed-by', name=escape(actor.name))}")
        return Reply(content(lines), controls=bulletin.same_again(pairing))
    if receipt.stage is ProposalStage.DECLINED:
        lines.append(say("event-rejected", name=escape(actor.name)))
        again = button(say("event-enter"), "event-form", tournament.id, pairing.id)
        return Reply(content(lines), controls=[again])
    assert proposal.report_id
    lines.append(say("event-entered-by", name=name_of(say, author)))
    witnesses = [f"<@{user_id}>" for user_id in pings]
    lines.append(say("record-witnesses", names=witnesses) if pings else say("record-managers"))
    answer, green = ("event-answer", tournament.id, proposal.report_id), discord.ButtonStyle.success
    controls = [
        button(say("record-confirm"), *answer, True, style=green),
        button(say("record-decline"), *answer, False),
    ]
    return Reply(content(lines), controls=controls, pings=pings)
