"""/efficiency: the calculator."""

from functools import partial

import discord
from discord import app_commands
from discord.ext import commands

from bot import render, worker
from bot.errors import RefusalError
from bot.quiz.puzzles.service import Puzzles
from bot.reading.hands import UnclearError, read_tiles
from bot.reading.problems import split_problem
from bot.riichi.outlook import outlooks
from bot.riichi.players import calculate
from bot.riichi.players.calculator import USUAL_TURN, last_turn
from bot.riichi.puzzles.puzzle import Typed, calculated
from bot.riichi.rules import PRESETS, Rules
from bot.riichi.scoring.possible import check_tiles
from bot.riichi.tiles import Tile
from bot.text.efficiency import LEADING, Study, counts_report, hand_code
from bot.text.reading import doubt_line
from cogs.common import (
    Audience,
    Interaction,
    Picture,
    Reply,
    anywhere,
    audience_for,
    button,
    command,
    control,
    preset_choices,
    send,
)
from cogs.common.fitting import embedded
from cogs.common.limits import LONGEST_CONTENT, LONGEST_EMBED
from cogs.common.positions import ask_channel
from cogs.common.ranks import forfeit_warning
from cogs.score import turns
from cogs.score.problem import ALL_PREFIX, ASK_PREFIX, FORFEIT_PREFIX, PREFIX, Problem
from cogs.score.showing import Discretion, known_preset, show
from cogs.score.tiles import best_guess, read_with_tiles

_LAST_TURN = max(map(last_turn, PRESETS.values()))


class EfficiencyCog(commands.Cog):
    def __init__(self, discretion: Discretion, puzzles: Puzzles) -> None:
        self._puzzles = puzzles
        self._discretion = discretion

    @anywhere
    @app_commands.choices(rules=preset_choices())
    @command("efficiency-command")
    async def efficiency(
        self,
        interaction: Interaction,
        hand: str,
        turn: app_commands.Range[int, 1, _LAST_TURN] | None = None,
        dora: str = "",
        seen: str = "",
        rules: str | None = None,
        private: bool = False,
    ) -> None:
        await self.read(interaction, hand, rules or "", private, turn, dora, seen)

    @control(PREFIX)
    async def confirm(
        self,
        interaction: Interaction,
        private: bool,
        preset: str,
        packed: str,
        turn: int = 0,
        seen: str = "",
    ) -> None:
        problem = Problem.unpack(packed, turn, seen)
        await self._answer(interaction, problem, known_preset(preset), private)

    @control(ALL_PREFIX)
    async def show_all(
        self, interaction: Interaction, preset: str, packed: str, turn: int, seen: str
    ) -> None:
        """Always a private message, so that others learn nothing from who gets what."""
        problem = Problem.unpack(packed, turn, seen)
        await self._answer(interaction, problem, known_preset(preset), True, in_full=True)

    @control(ASK_PREFIX)
    async def ask(
        self, interaction: Interaction, preset: str, packed: str, turn: int, seen: str
    ) -> None:
        """Guarded afresh, since a game or a quiz may have begun since the button was sent."""
        problem, audience = Problem.unpack(packed, turn, seen), await audience_for(interaction)
        rules, discretion = audience.choice_or(known_preset(preset)).rules, self._discretion
        problem.check(rules)
        hand = problem.query.hand(rules)
        if hand.surplus or hand.winning is None:
            raise RefusalError("control-unknown")
        is_secret = await discretion.notes(interaction, audience, hand)
        if is_secret or await discretion.games.is_in_play(interaction.user.id, hand):
            raise RefusalError("poll-secret")
        typed = Typed(hand, rules.players, problem.turn or USUAL_TURN, problem.seen)
        await ask_channel(interaction, self._puzzles, partial(calculated, typed, rules))

    @control(FORFEIT_PREFIX)
    async def forfeit(
        self, interaction: Interaction, preset: str, packed: str, turn: int, seen: str
    ) -> None:
        problem = Problem.unpack(packed, turn, seen)
        await self._answer(interaction, problem, known_preset(preset), True, forfeits=True)

    async def read(
        self,
        interaction: Interaction,
        text: str,
        preset: str,
        private: bool,
        turn: int | None = None,
        dora: str = "",
        seen: str = "",
    ) -> None:
        audience = await audience_for(interaction)
        rules, doubt = audience.choice_or(preset).rules, ""
        line, turn_in_line = split_problem(text)
        try:
            parsed = await read_with_tiles(interaction, line, rules)
        except UnclearError as error:
            parsed, doubt = best_guess(error), doubt_line(audience.say, error)
        named, in_sight = [await _tiles(interaction, each, rules) for each in (dora, seen)]
        check_tiles(named, rules)
        problem = Problem.of(parsed, turn or turn_in_line, in_sight).with_dora(named, rules.players)
        if doubt:
            await send(
                interaction, _question(audience, doubt, problem, preset, private), private=True
            )
        else:
            await self._answer(interaction, problem, preset, private)

    async def _answer(
        self,
        interaction: Interaction,
        problem: Problem,
        preset: str,
        private: bool,
        *,
        in_full: bool = False,
        forfeits: bool = False,
    ) -> None:
        """Every way to the calculator leads through here, and so past the guard."""
        audience = await audience_for(interaction)
        choice = audience.choice_or(preset)
        problem.check(choice.rules)
        parsed = problem.query.parsed(choice.rules)
        secret = await self._discretion.notes(interaction, audience, parsed.hand)
        if await self._discretion.games.forbids_advice(interaction.user.id, parsed.hand):
            await turns.send_drawn(
                interaction, partial(_counts, audience, problem, preset), private=True
            )
            return
        games, user_id = self._discretion.games, interaction.user.id
        if (at_stake := await games.at_stake(user_id, parsed.hand)) and not forfeits:
            go_on = FORFEIT_PREFIX, preset, *problem.fields()
            await send(interaction, forfeit_warning(audience.say, at_stake, *go_on), private=True)
            return
        for game_id in at_stake:
            await games.forfeit_gain(game_id, user_id)
        private = private or bool(secret or at_stake)
        await interaction.response.defer(thinking=True, ephemeral=private)
        turn = problem.turn or USUAL_TURN
        job = partial(calculate, parsed.hand, choice.rules, turn=turn, seen=problem.seen)
        found = await worker.ANSWERS.run(interaction.guild_id or interaction.user.id, job)
        study = Study(audience.say, parsed, choice, found, problem.turn, problem.seen, secret)
        may_ask = bool(interaction.guild_id and not secret and found[0].forecast and found[1:])
        best = partial(_best, audience, study, problem, preset, may_ask=may_ask)
        reply = partial(_all, study) if in_full else best
        await turns.send_drawn(interaction, reply, private=private)


async def _tiles(interaction: Interaction, text: str, rules: Rules) -> tuple[Tile, ...]:
    if not text.strip():
        return ()
    return await turns.read(interaction, lambda row, _: read_tiles(row), text, rules)


def _question(audience: Audience, doubt: str, guess: Problem, preset: str, private: bool) -> Reply:
    """The best guess at a hand, with the button that confirms it."""
    say, rules = audience.say, audience.choice_or(preset).rules
    try:
        guess.check(rules)
    except RefusalError as fault:
        return Reply(f"{doubt}\n{say.refusal(fault, markdown=True)}")
    label, style = say("efficiency-confirm"), discord.ButtonStyle.success
    go = button(label, PREFIX, private, preset, *guess.fields(), style=style)
    return Reply(f"{doubt}\n`{hand_code(guess.query.hand(rules))}`", controls=[go])


def _counts(audience: Audience, problem: Problem, preset: str) -> Reply:
    choice = audience.choice_or(preset)
    parsed = problem.query.parsed(choice.rules)
    found = outlooks(parsed.hand, choice.rules)
    report = counts_report(audience.say, parsed, found, choice)
    return show(audience, report, partial(render.efficiency_picture, parsed.hand, found))


def _best(
    audience: Audience, study: Study, problem: Problem, preset: str, *, may_ask: bool
) -> Reply:
    """The picture compares the best three, so beside it the text keeps to the first."""
    say, shown, picture = audience.say, LEADING, None
    if audience.pictures:
        png = render.calculator_picture(
            study.hand,
            study.found[:LEADING],
            study.choice.rules.players,
            index=audience.tile_index,
            locale=say.locale,
        )
        shown, picture = 1, Picture(png, study.alt())
    more = button(say("efficiency-all"), ALL_PREFIX, preset, *problem.fields())
    ask = button(say("poll-ask"), ASK_PREFIX, preset, *problem.fields())
    text = study.leading(shown).markdown(say, LONGEST_CONTENT)
    return Reply(text, picture, [more] * bool(study.found[shown:]) + [ask] * may_ask)


def _all(study: Study) -> Reply:
    return Reply(embeds=[embedded([study.in_full().markdown(study.say, LONGEST_EMBED)])])
