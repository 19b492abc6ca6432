"""What four people's games cost in calls to Discord and in DMs: `python -m benchmarks.turns`."""

import asyncio
import tempfile
from collections import Counter
from pathlib import Path

import click

from bot.games.store import hands
from bot.riichi.efficiency import progress
from bot.riichi.game.actions import DISCARDS
from bot.riichi.game.events import Discarded
from bot.riichi.tiles import count_kinds
from tests.support.games import seeded_walls, start_game, stop_clocks
from tests.support.server import running_server

EXEMPT = ("/interactions/", "/webhooks/", "/applications/")
"""Responses are outside the global limit, and commands and emojis are uploaded once."""


def spare_tiles(concealed):
    """Those that can all go without raising the shanten, the least useful first."""
    kept, spare = list(concealed), []
    target = progress(count_kinds(kept)).shanten

    def without(tile):
        """The hand's standing with blanks, which help nothing, in place of the spare tiles."""
        rest = Counter(kept) - Counter([tile])
        counts = list(count_kinds(rest.elements()))
        blanks = [kind for kind in range(27, 34) if not counts[kind]][: len(spare) + 1]
        for kind in blanks:
            counts[kind] = 1
        return progress(counts) if len(blanks) > len(spare) else None

    while choices := {
        tile: len(standing.useful)
        for tile in sorted(kept, reverse=True)
        if (standing := without(tile)) and standing.shanten == target > 0
    }:
        spare.append(max(choices, key=choices.get))
        kept.remove(spare[-1])
    return spare


async def play(server, *, hurried=False, ahead=0, pace="daily"):
    """Everyone moves as the `normal` computer would. In a hurry, they also give orders."""
    await stop_clocks(server)
    party = await start_game(server, ahead=ahead, pace=pace)
    tally = Counter()
    if hurried:
        for member in party.people:
            await member.user.slash("play orders", calls="value_pons")
    while due := await party.next_move():
        member, action = due
        await party.step()
        tally["moves"] += 1 + (await party.plan_ahead(member) if ahead else 0)
        if hurried and action.move in DISCARDS and (table := await party.table()).is_playing:
            view = table.game.view(table.seat_of(member.id).number)
            if not view.me.riichi and (spare := spare_tiles(view.concealed)):
                await member.user.slash("play orders", queue=" ".join(map(str, spare)))
    async with server.db.reading() as tx:
        events = [event for hand in await hands(tx, party.id) for event in hand.read_events()]
    tally["discards"] = sum(isinstance(event, Discarded) for event in events)
    tally["DMs"] = sum(len(party.all_dms(member)) for member in party.people)
    tally["calls"] = sum(not call.path.startswith(EXEMPT) for call in server.env.http_requests)
    return tally


async def measure(games, **how):
    tally = Counter()
    for seed in range(games):
        with tempfile.TemporaryDirectory() as folder, seeded_walls(seed):
            async with running_server(Path(folder, "tenbou.sqlite3")) as server:
                tally += await play(server, **how)
    return tally


@click.command(help=__doc__)
@click.option("--games", default=5, help="East games of each kind.")
def main(games):
    kinds = {
        "five ahead": {"ahead": 5},
        "none ahead": {},
        "live": {"pace": "live"},
        "queue and value pons": {"hurried": True},
    }
    for name, how in kinds.items():
        tally = asyncio.run(measure(games, **how))
        print(
            f"{name}: {tally['calls'] / tally['moves']:.2f} rate-limited calls a human move,"
            f" {tally['DMs'] / tally['discards']:.2f} new DMs a discard; {dict(tally)}",
            flush=True,
        )


if __name__ == "__main__":
    main()
