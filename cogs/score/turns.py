"""Reading and drawing, off the event loop and one at a time for each person.

One member's burst of commands then delays only that member.
"""

import asyncio
from collections.abc import Callable
from typing import TypeVar
from weakref import WeakValueDictionary

from bot.riichi.rules import Rules
from cogs.common import Interaction, Reply, edit, send

_Result = TypeVar("_Result")
_Turns = WeakValueDictionary[int, asyncio.Lock]

# Two queues: a line is read before the interaction is acknowledged, so must not wait for pictures.
_reading, _drawing = _Turns(), _Turns()


async def read(
    interaction: Interaction, reader: Callable[[str, Rules], _Result], text: str, rules: Rules
) -> _Result:
    async with _reading.setdefault(interaction.user.id, asyncio.Lock()):
        return await asyncio.to_thread(reader, text, rules)


async def send_drawn(interaction: Interaction, draw: Callable[[], Reply], *, private: bool) -> None:
    """`draw` must not refuse where the answer is public, since its refusal would be public too."""
    reply = await _drawn(interaction, draw, thinking=True, ephemeral=private)
    await send(interaction, reply, private=private)


async def edit_drawn(interaction: Interaction, draw: Callable[[], Reply]) -> None:
    await edit(interaction, await _drawn(interaction, draw))


async def _drawn(interaction: Interaction, draw: Callable[[], Reply], **deferral: bool) -> Reply:
    turn = _drawing.setdefault(interaction.user.id, asyncio.Lock())
    if turn.locked() and not interaction.response.is_done():
        await interaction.response.defer(**deferral)
    async with turn:
        return await asyncio.to_thread(draw)
