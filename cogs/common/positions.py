"""A position with a button for each move, and putting one to a channel as a vote."""

import asyncio
from collections.abc import Callable, Collection

import discord

from bot import render, worker
from bot.quiz.puzzles.service import Puzzles
from bot.riichi.game.actions import Move
from bot.riichi.puzzles.puzzle import Puzzle
from bot.riichi.tiles import Tile
from bot.settings import Audience
from bot.text import Words
from bot.text import game as words
from bot.text import puzzles as text
from bot.text.game.rows import hand_row
from cogs.common.alarm import now
from cogs.common.audience import audience_for
from cogs.common.button_rows import Control, Row, in_fives, in_rows
from cogs.common.client import Interaction
from cogs.common.controls import button, custom_id
from cogs.common.fitting import content, menu
from cogs.common.guards import require_server, require_writing
from cogs.common.limits import LAST_ROW
from cogs.common.replies import Picture, Reply, send


async def picture_of(
    puzzle: Puzzle, audience: Audience, marked: Collection[Tile] = ()
) -> Picture | None:
    return (
        await asyncio.to_thread(_picture, puzzle, audience, marked) if audience.pictures else None
    )


def _picture(puzzle: Puzzle, audience: Audience, marked: Collection[Tile]) -> Picture:
    say, index = audience.say, audience.tile_index
    if view := puzzle.view:
        png = render.turn_picture(view, index=index, highlighted=marked, planned=puzzle.planned)
        return Picture(png, words.turn_alt(say, view, puzzle.planned))
    assert puzzle.typed
    hand = puzzle.typed.hand
    return Picture(render.hand_picture(hand, index=index, locale=say.locale), hand_row(say, hand))


def move_controls(say: Words, puzzle: Puzzle, prefix: str, key: int) -> list[Control]:
    """Discards, then the other moves: in a menu if buttons for them would not fit."""
    table = puzzle.view.table if puzzle.view else None
    tiles: Row = []
    others: Row = []
    for action in puzzle.offered:
        made = button(words.action_label(say, action, table), prefix, key, action.code)
        if action.move is Move.DISCARD and action.tile and table:
            made.label = words.short_label(say, action.tile, table, has_picture=False)
        if action.move not in (Move.DISCARD, Move.PASS):
            made.style = discord.ButtonStyle.primary
        (tiles if action.move is Move.DISCARD else others).append(made)
    rows, menus = in_rows(tiles) + in_rows(others), []
    if len(rows) > LAST_ROW + 1:
        rows = in_fives(tiles)
        options = [
            discord.SelectOption(label=words.action_label(say, each, table), value=each.code)
            for each in puzzle.offered
            if each.move is not Move.DISCARD
        ]
        menus = menu(custom_id(prefix, key, ""), say("puzzle-other-moves"), options, LAST_ROW)
    for number, row in enumerate(rows):
        for each in row:
            each.row = number
    return [*(each for row in rows for each in row), *menus]


async def ask_channel(
    interaction: Interaction, puzzles: Puzzles, weighing: Callable[[], Puzzle]
) -> None:
    """The caller has made sure that the position is no secret. `weighing` runs in a worker."""
    guild_id = require_server(interaction)
    require_writing(interaction.channel, interaction.permissions, "poll-read-only")
    audience = await audience_for(interaction)
    await interaction.response.defer(thinking=True)
    say, puzzle = audience.say, await worker.ANSWERS.run(guild_id, weighing)
    poll_id = await puzzles.open_poll(guild_id, puzzle, now())
    picture = await picture_of(puzzle, audience)
    lines = [
        f"-# {say('poll-heading', name=interaction.user.mention)}",
        *text.position(say, puzzle, has_picture=picture is not None),
        f"**{text.question(say, puzzle)}**",
        f"-# {say('poll-how')}",
    ]
    controls = move_controls(say, puzzle, "poll-vote", poll_id)
    await send(interaction, Reply(content(lines), picture, controls))
