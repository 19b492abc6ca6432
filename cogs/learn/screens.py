"""A lesson as one message, which each tap replaces."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import discord

from bot import render
from bot.learn import deals
from bot.learn.course import LESSONS, Stage, stages_of
from bot.render.teaching import lesson_picture
from bot.riichi.game.actions import DISCARDS, Action, Move
from bot.riichi.game.perspective import dora_kinds, wins
from bot.riichi.game.view import SeatView
from bot.riichi.tiles import Tile, tile, tiles
from bot.text import game as words
from bot.text.game.choices import short_label
from bot.text.game.rows import hand_row, row
from bot.text.score import payment_lines, value_line, yaku_lines
from cogs.common import Audience, Picture, Reply, button, custom_id
from cogs.common.button_rows import Button, in_rows, unwrapped
from cogs.common.emojis import TileEmojis
from cogs.common.fitting import menu
from cogs.common.limits import LAST_ROW, ROW_WIDTH

_OTHER_ROW = LAST_ROW - 1
_SEATS = ("left", "you", "right", "across")

_Figure = tuple[Picture | None, str]
"""Tiles as a picture, or else as text."""


def answers_to(stage: Stage) -> list[str]:
    """Tiles in the order of the hand, then any other moves."""
    if options := stage.exercise.options:
        return [*map(str, tiles(options))]
    moves = deals.offered_moves(deals.view_before(stage.deal, stage.exercise), stage.exercise)
    discards = [each for each in moves if each.move is Move.DISCARD]
    discards.sort(key=lambda each: (each.tsumogiri, each.tile))
    return [each.code for each in (*discards, *(each for each in moves if each not in discards))]


@dataclass(frozen=True)
class LessonScreen:
    audience: Audience
    emojis: TileEmojis
    finished: frozenset[str]

    def asking(self, stage: Stage, *, praise: str = "", hint: str = "") -> Reply:
        say, exercise = self.audience.say, stage.exercise
        view = deals.view_before(stage.deal, exercise)
        is_table = not (exercise.groups or exercise.samples)
        picture, as_text = self._table(view) if is_table else self._laid_out(stage, view)
        task = f"👉 **{say(f'learn-{exercise.id}-task')}**"
        controls = self._answers(stage, view)
        if is_table:
            controls.append(button(say("legend-button"), "legend", row=_OTHER_ROW))
        blocks = [praise, say(f"learn-{exercise.id}"), as_text, f"{task}\n{hint}"]
        return self._reply(stage, blocks, picture, controls)

    def missed(self, stage: Stage, answer: str) -> Reply:
        say = self.audience.say
        hint = say(f"learn-{stage.exercise.id}-hint")
        return self.asking(
            stage, hint=say("learn-missed", answer=self._name(stage, answer), hint=hint)
        )

    def solved(self, stage: Stage, answer: str) -> Reply:
        """Within a deal, play goes straight on. At its end there is a pause to see the outcome."""
        say, following = self.audience.say, stage.following
        praise = f"✅ {self._name(stage, answer)}"
        if following and not stage.ends_deal:
            return self.asking(following, praise=praise)
        picture, as_text = self._outcome(stage, answer)
        blocks = [praise, say(f"learn-{stage.exercise.id}-done"), as_text]
        if following is None:
            blocks.append(say("learn-course-done"))
            onward = button(say("learn-play"), "play-easy")
        elif stage.ends_lesson:
            label = say("learn-next-lesson", title=say(f"lesson-{following.lesson}"))
            onward = button(label, "learn-open", following.exercise.id)
        else:
            onward = button(say("learn-next"), "learn-open", following.exercise.id)
        onward.style = discord.ButtonStyle.success
        return self._reply(stage, blocks, picture, [onward])

    def _reply(
        self,
        stage: Stage,
        blocks: list[str],
        picture: Picture | None,
        controls: Sequence[discord.ui.Item[Any]],
    ) -> Reply:
        say, stages = self.audience.say, stages_of(stage.lesson)
        titles = {
            lesson: f"{number}. {say(f'lesson-{lesson}')}"
            for number, lesson in enumerate(LESSONS, 1)
        }
        heading = f"### {titles[stage.lesson]} · {stages.index(stage) + 1}/{len(stages)}"
        options = [
            discord.SelectOption(
                label=title, value=lesson, emoji="✅" if lesson in self.finished else None
            )
            for lesson, title in titles.items()
        ]
        select = menu(custom_id("learn-lesson"), say("learn-menu"), options, LAST_ROW)
        text = "\n\n".join(block.strip() for block in blocks if block)
        return Reply(f"{heading}\n{text}", picture, unwrapped([*controls, *select]))

    def _answers(self, stage: Stage, view: SeatView) -> list[Button]:
        """A whole hand fits its rows only with the short labels that a game has."""
        for short in (False, True):
            made = [self._answer(stage, view, code, short) for code in answers_to(stage)]
            faces = [each for each in made if each.row is None]
            if len(rows := in_rows(faces)) <= _OTHER_ROW:
                break
        else:
            rows = [faces[at : at + ROW_WIDTH] for at in range(0, len(faces), ROW_WIDTH)]
        for number, line in enumerate(rows):
            for each in line:
                each.row = number
        return made

    def _answer(self, stage: Stage, view: SeatView, code: str, short: bool) -> Button:
        say, exercise = self.audience.say, stage.exercise
        action = Action(Move.DISCARD, tile(code)) if exercise.options else Action.from_code(code)
        label = words.action_label(say, action, None if exercise.options else view.table)
        is_tile = action.move is Move.DISCARD
        made = button(label, "learn-answer", exercise.id, code)
        made.row = None if is_tile else _OTHER_ROW
        if not is_tile and action.move is not Move.PASS:
            made.style = discord.ButtonStyle.primary
        if action.tile and self.audience.pictures:
            made.emoji = self.emojis.get(action.tile, index=self.audience.tile_index)
        if short and is_tile and action.tile:
            label = short_label(say, action.tile, view.table, has_picture=bool(made.emoji))
            made.label = say("game-label-drawn", label=label) if action.tsumogiri else label
        return made

    def _name(self, stage: Stage, answer: str) -> str:
        say = self.audience.say
        if stage.exercise.options:
            return say.tile(tile(answer))
        return words.action_in_full(say, Action.from_code(answer))

    def _outcome(self, stage: Stage, answer: str) -> _Figure:
        say, exercise = self.audience.say, stage.exercise
        view = deals.view_after(stage.deal, exercise, answer)
        if exercise.options:
            return self._laid_out(stage, view, [*map(tile, exercise.right.split())])
        if view.table.turn is None:
            return self._win(stage, view)
        if stage.deal.riichi_hand or Action.from_code(answer).move not in DISCARDS:
            return self._table(view)
        waits = words.wait_lines(say, view) if stage.deal.tells_yaku else []
        if not self.audience.pictures:
            return None, _quoted([words.hand_line(say, view), *waits])
        png = render.held_picture(view, index=self.audience.tile_index)
        return Picture(png, words.hand_line(say, view)), _quoted(waits)

    def _win(self, stage: Stage, view: SeatView) -> _Figure:
        say, picture = self.audience.say, None
        if self.audience.pictures:
            png = render.ending_picture(view, index=self.audience.tile_index, locale=say.locale)
            picture = Picture(png, words.ending_alt(say, view))
        (won,) = wins(view)
        yaku = yaku_lines(say, won.score) if stage.deal.tells_yaku else []
        lines = [*yaku, value_line(say, won.score), *payment_lines(say, won.score)]
        return picture, _quoted(lines if picture else [hand_row(say, won.hand), *lines])

    def _table(self, view: SeatView) -> _Figure:
        say = self.audience.say
        if self.audience.pictures:
            png = render.turn_picture(view, index=self.audience.tile_index)
            return Picture(png, words.turn_alt(say, view)), ""
        seats = words.table_lines(say, view, [say(f"learn-seat-{each}") for each in _SEATS])
        return None, _quoted([words.dora_line(say, view.table), *seats, words.hand_line(say, view)])

    def _laid_out(self, stage: Stage, view: SeatView, answers: Sequence[Tile] = ()) -> _Figure:
        say, exercise = self.audience.say, stage.exercise
        samples = [*map(tiles, exercise.samples.split())]
        groups = [*map(tiles, exercise.groups.split())]
        dora = dora_kinds(view.table)
        lines = [row(say, each) for each in samples]
        if groups:
            lines.append(
                say("game-hand", tiles=" ｜ ".join(row(say, each, dora) for each in groups))
            )
        if not self.audience.pictures:
            return None, _quoted(lines)
        png = lesson_picture(
            samples, groups, index=self.audience.tile_index, dora=dora, answers=answers
        )
        return Picture(png, "\n".join(lines)), ""


def _quoted(lines: Sequence[str]) -> str:
    return "\n".join(f"> {line}" for line in lines)
