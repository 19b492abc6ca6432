"""Puzzles and a channel's votes: their buttons, and what those show."""

import discord
from discord.ext import commands

from bot.quiz.model import LONGEST_ROUND
from bot.quiz.puzzles.model import Posed, PuzzleKind, PuzzleRound, Tally
from bot.quiz.puzzles.service import Puzzles
from bot.quiz.questions.skills import Difficulty
from bot.riichi.game.actions import Action
from bot.riichi.puzzles.puzzle import Puzzle
from bot.riichi.rules import PRESETS
from bot.text import Words
from bot.text import puzzles as text
from bot.text.game.rows import dotted
from bot.text.rules import rules_name
from cogs.common import (
    Audience,
    Interaction,
    Reply,
    audience_for,
    button,
    control,
    edit,
    selected,
    send,
)
from cogs.common.alarm import Alarm, now
from cogs.common.button_rows import Button, unwrapped
from cogs.common.controls import known
from cogs.common.fitting import content, embedded
from cogs.common.limits import LONGEST_EMBED
from cogs.common.positions import move_controls, picture_of

_SWEEP_SECONDS = 6 * 3600
_MOST_REASONS = 4


class PuzzleCog(commands.Cog):
    def __init__(self, puzzles: Puzzles) -> None:
        self._puzzles = puzzles
        self._sweeper = Alarm(self._sweep)

    async def cog_load(self) -> None:
        self._sweeper.wake_at(now())

    async def cog_unload(self) -> None:
        await self._sweeper.stop()

    @control("puzzle-again")
    async def begin(
        self,
        interaction: Interaction,
        kind: PuzzleKind,
        level: Difficulty,
        length: int,
        preset: str,
    ) -> None:
        audience = await audience_for(interaction)
        choice = audience.choice_or(preset and known(preset, PRESETS))
        new = PuzzleRound(
            interaction.user.id, kind, level, choice, max(1, min(length, LONGEST_ROUND))
        )
        # Their games may be from other servers, or from none.
        private = kind is PuzzleKind.MISTAKES and interaction.guild_id is not None
        await interaction.response.defer(thinking=True, ephemeral=private)
        posed = await self._puzzles.start(new, now())
        await send(interaction, await _shown(posed, audience), private=private)

    @control("puzzle")
    async def answer(self, interaction: Interaction, puzzle_id: int, code: str) -> None:
        move = _move(interaction, code)
        posed = await self._puzzles.answer(puzzle_id, interaction.user.id, move, now())
        await edit(interaction, await _shown(posed, await audience_for(interaction)))

    @control("puzzle-next")
    async def next(self, interaction: Interaction, puzzle_id: int) -> None:
        last = await self._puzzles.answered(puzzle_id, interaction.user.id)
        await interaction.response.defer()
        posed = await self._puzzles.advance(last, now())
        await edit(interaction, await _shown(posed, await audience_for(interaction)))

    @control("puzzle-all")
    async def explain(self, interaction: Interaction, puzzle_id: int) -> None:
        posed = await self._puzzles.answered(puzzle_id, interaction.user.id)
        assert posed.given
        say, defence = (await audience_for(interaction)).say, posed.round.kind is PuzzleKind.DEFENCE
        reply = _every_choice(say, posed.puzzle, posed.given, defence=defence)
        await send(interaction, reply, private=True)

    @control("poll-vote")
    async def vote(self, interaction: Interaction, poll_id: int, code: str) -> None:
        voter = poll_id, interaction.guild_id, interaction.user.id
        await self._puzzles.vote(*voter, _move(interaction, code))
        await send(interaction, _votes(*await self._tally(interaction, poll_id)), private=True)

    @control("poll-refresh")
    async def refresh(self, interaction: Interaction, poll_id: int) -> None:
        await edit(interaction, _votes(*await self._tally(interaction, poll_id)))

    @control("poll-all")
    async def explain_poll(self, interaction: Interaction, poll_id: int) -> None:
        say, tally = await self._tally(interaction, poll_id)
        await send(interaction, _every_choice(say, tally.puzzle, tally.own), private=True)

    async def _tally(self, interaction: Interaction, poll_id: int) -> tuple[Words, Tally]:
        tally = await self._puzzles.tally(poll_id, interaction.guild_id, interaction.user.id)
        return (await audience_for(interaction)).say, tally

    async def _sweep(self) -> float:
        await self._puzzles.delete_old(now())
        return now() + _SWEEP_SECONDS


def _move(interaction: Interaction, code: str) -> str:
    """A button has it in its id, and a menu in its value."""
    return code or "".join(selected(interaction))


async def _shown(posed: Posed, audience: Audience) -> Reply:
    say, puzzle, given = audience.say, posed.puzzle, posed.given
    defence = posed.round.kind is PuzzleKind.DEFENCE
    best = puzzle.right if defence else puzzle.right[:1]
    marked = [tile for each in best for tile in each.from_hand] if given else []
    picture = await picture_of(puzzle, audience, marked)
    lines = [_heading(say, posed), *text.position(say, puzzle, has_picture=picture is not None)]
    if given is None:
        lines.append(f"**{text.question(say, puzzle, defence=defence)}**")
        return Reply(content(lines), picture, move_controls(say, puzzle, "puzzle", posed.id))
    judged = (text.safety_verdict if defence else text.verdict)(say, puzzle, given)
    judged += text.retried(say, puzzle, given)
    if posed.is_last:
        result = say("quiz-summary", right=posed.right_so_far, length=posed.number)
        judged += ["", f"**{result}**"]
    embed = embedded(["\n".join(judged)])
    embed.set_footer(text=say("puzzle-legend-risk" if defence else "review-legend"))
    controls = [_onward(say, posed), button(say("puzzle-all"), "puzzle-all", posed.id)]
    return Reply(content(lines), picture, unwrapped(controls), [embed])


def _heading(say: Words, posed: Posed) -> str:
    its = posed.round
    kind = say(f"quiz-kind-{its.kind}")
    progress = say("quiz-progress", number=posed.number, length=its.length)
    if posed.origins:
        game = say("play-game", game=str(posed.origins[-1].game_id))
        return f"-# {dotted(kind, game, progress)}"
    level = say(f"quiz-level-{its.level}")
    return f"-# {dotted(kind, level, progress, rules_name(say, its.choice))}"


def _onward(say: Words, posed: Posed) -> Button:
    its, primary = posed.round, discord.ButtonStyle.primary
    if not posed.is_last:
        return button(say("quiz-next"), "puzzle-next", posed.id, style=primary)
    # Rules with changes are the server's, which the next round takes anyway.
    settings = its.kind, its.level, its.length, "" if its.choice.changes else its.choice.preset
    return button(say("quiz-again"), "puzzle-again", *settings, style=primary)


def _every_choice(say: Words, puzzle: Puzzle, given: Action, *, defence: bool = False) -> Reply:
    """With as many reasons each as there is room for."""
    for most in range(_MOST_REASONS, -1, -1):
        paragraphs = text.every_choice(say, puzzle, given, most, defence=defence)
        if len("\n\n".join(paragraphs)) <= LONGEST_EMBED:
            break
    footer = f"{text.legend(say, puzzle)}\n{say('advice-opinion')}"
    return Reply(embeds=[embedded(paragraphs).set_footer(text=footer)])


def _votes(say: Words, tally: Tally) -> Reply:
    embed = embedded(["\n".join(text.tally(say, tally.puzzle, tally.own, tally.votes))])
    controls = [
        button(say("poll-refresh"), "poll-refresh", tally.poll_id),
        button(say("puzzle-all"), "poll-all", tally.poll_id),
    ]
    return Reply(embeds=[embed.set_footer(text=text.legend(say, tally.puzzle))], controls=controls)
