"""How tall turns are on a phone: `python -m benchmarks.screens TOOL`.

TOOL is a Python file with `SCREEN`, the height in view, and `async draw(messages, path)`, which
saves a picture of some messages and returns each one's height in pixels.
"""

import asyncio
import copy
import itertools
import runpy
import statistics
import tempfile
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

import click
import discord

from bot.riichi.players import Level, decide
from cogs.common.emojis import tile_emojis
from tests.support.games import id_for, latest_dms, move_ids, seeded_walls, start_game, stop_clocks
from tests.support.server import controls_of, running_server

AT_A_TIME = 40


@dataclass
class File:
    filename: str
    png: bytes

    async def read(self):
        return self.png


@dataclass
class Message:
    """A copy, since the real one is edited as the game goes on."""

    content: str = ""
    attachments: list = field(default_factory=list)
    embeds: list = field(default_factory=list)
    components: list = field(default_factory=list)

    @classmethod
    async def of(cls, dm):
        files = [File(each.filename, await each.read()) for each in dm.attachments]
        return cls(dm.content, files, list(dm.embeds), copy.deepcopy(dm.components))

    def from_the_question(self):
        """The question is the last bold line."""
        text = self.embeds[-1].description if self.embeds else self.content
        tail = text[text.rfind("\n", 0, text.rindex("**")) + 1 :]
        if self.embeds:
            return Message(embeds=[discord.Embed(description=tail)], components=self.components)
        return Message(tail, components=self.components)


async def play(server, *, players, pace, emojis, pictures):
    """An East game in which all move as `normal` would, and plan as far as they may."""
    people = [server.member(name) for name in ("Annabel", "Bob", "Catherine", "だいすけ")[:players]]
    for member in people:
        await member.user.slash("preferences", pictures=pictures)
    if not emojis:
        tile_emojis(server.bot)._emojis = {}
    await stop_clocks(server)
    party = await start_game(server, people, players=players, pace=pace, ahead=None)
    turns = []

    async def answer(member, dm):
        table = await party.table()
        view = table.view_ahead(table.seat_of(member.id))
        if not view.decision.offer:
            turns.append(await Message.of(dm))
        await member.user.click(dm, custom_id=id_for(dm, decide(view, Level.NORMAL).action))

    while due := await party.next_move():
        member, _ = due
        await answer(member, party.prompt(member))
        dm = next(latest_dms(server.env, member))
        for offer in controls_of(dm, "ahead:"):
            await member.user.click(dm, custom_id=offer.custom_id)
        while any(each.split(":")[2].startswith("-") for each in move_ids(dm)):
            await answer(member, dm)
    alerts = sum(not dm.message.flags.silent for each in people for dm in party.all_dms(each))
    return turns, alerts / players / (await party.table()).hands_finished


async def heights(draw, messages, folder):
    batches = (messages[at : at + AT_A_TIME] for at in range(0, len(messages), AT_A_TIME))
    return [height for batch in batches for height in await draw(batch, folder / "batch.png")]


async def wrapped_rows(draw, turns, folder):
    """Rows of buttons that are taller than their first button alone."""
    rows = (row for turn in turns for row in turn.components if len(row["components"]) > 1)
    looks = Counter(
        tuple((each.get("label"), bool(each.get("emoji"))) for each in row["components"])
        for row in rows
    )

    def drawn(look):
        emoji = {"id": 1}
        buttons = [{"style": 2, "label": text, "emoji": has and emoji} for text, has in look]
        return {"type": 1, "components": buttons}

    kinds = [*looks]
    groups = [kinds[at : at + 10] for at in range(0, len(kinds), 10)]
    whole = [Message(components=[*map(drawn, group)]) for group in groups]
    first = [Message(components=[drawn(look[:1]) for look in group]) for group in groups]
    pairs = zip(await heights(draw, whole, folder), await heights(draw, first, folder), strict=True)
    return sum(one > other for one, other in pairs)


async def measure(tool, locale, seed, every, keep, **how):
    with tempfile.TemporaryDirectory() as name, seeded_walls(seed):
        folder, draw = Path(name), tool["draw"]
        async with running_server(folder / "tenbou.sqlite3") as server:
            server.locale = locale
            turns, alerts = await play(server, **how)
        sample = turns[::every]
        tall = await heights(draw, sample, folder)
        asked = await heights(draw, [turn.from_the_question() for turn in sample], folder)
        wrapped = await wrapped_rows(draw, turns, folder)
        if keep:
            ranked = [
                turn for _, turn in sorted(zip(tall, sample, strict=True), key=lambda x: x[0])
            ]
            await draw([ranked[(len(ranked) - 1) * n // 4] for n in range(5)], keep)
    return (
        f"{len(sample)} turns, median {statistics.median(tall):.0f} px, tallest {max(tall)};"
        f" question at most {max(asked)} px from the bottom, of {tool['SCREEN']};"
        f" {wrapped} sets of rows wrap; {alerts:.1f} notifications a player a hand"
    )


@click.command(help=__doc__)
@click.argument("tool", type=click.Path(exists=True, dir_okay=False))
@click.option("--seed", default=0)
@click.option("--every", default=1, help="Draw only one turn in so many.")
@click.option("--only", default="", help="Just the cases whose names contain this.")
@click.option("--text", is_flag=True, help="Play without pictures.")
@click.option("--keep", type=Path, help="A folder for each case's turns, shortest to tallest.")
def main(tool, seed, every, only, text, keep):
    tool = runpy.run_path(tool)
    cases = itertools.product(("en-US", "ja"), (4, 3), ("live", "daily"), (True, False))
    for locale, players, pace, emojis in cases:
        name = f"{locale}-{players}-{pace}-{'emojis' if emojis else 'plain'}"
        if only in name:
            how = {"players": players, "pace": pace, "emojis": emojis, "pictures": not text}
            path = keep and keep / f"{name}.png"
            result = asyncio.run(measure(tool, locale, seed, every, path, **how))
            print(f"{name}: {result}", flush=True)


if __name__ == "__main__":
    main()
