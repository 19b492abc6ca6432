"""Solving puzzles as a player would, with their stored answers to hand."""

from bot.quiz.puzzles import store
from tests.support.server import controls_of


def moves_of(shown, prefix="puzzle:"):
    """The code of each move on offer, with its control."""
    return {
        code: control
        for control in controls_of(shown, prefix)
        for code in [each.value for each in getattr(control, "options", [])]
        or [control.custom_id.split(":")[2]]
    }


async def choose(member, shown, code, prefix="puzzle:"):
    control, message = moves_of(shown, prefix)[code], shown.response
    if control.custom_id.endswith(":"):
        return await member.select(message, [code], custom_id=control.custom_id)
    return await member.click(message, custom_id=control.custom_id)


async def posed_in(server, member, shown):
    puzzle_id = int(controls_of(shown, "puzzle")[0].custom_id.split(":")[1])
    async with server.db.reading() as tx:
        return await store.load(tx, puzzle_id, member.id)


async def solve(server, member, shown, *, right):
    """With the last move that is accepted, or else the worst."""
    puzzle = (await posed_in(server, member, shown)).puzzle
    move = puzzle.right[-1] if right else puzzle.valuation.choices[-1].action
    return await choose(member, shown, move.code)
