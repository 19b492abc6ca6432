"""With the hidden tiles exchanged, the channel and Ann are sent exactly the same."""

import random
import re

import pytest
from simcord.results import ResponseMessage

from bot.riichi.game.wall import Wall
from bot.riichi.rules import PRESETS
from bot.riichi.tiles import tiles
from tests.support.games import NAMES, arranged_walls, close_dms, start_game
from tests.support.server import running_server

DISCARDS = 16
EVERY_TILE = sorted(tiles(Wall.arranged(PRESETS["tenhou"]).text))


def walls(seed, exchange):
    """Ann's hand, the draws and the indicator follow `seed`, and all the rest `exchange`."""
    pool = [*map(str, random.Random(seed).sample(EVERY_TILE, len(EVERY_TILE)))]
    own, draws, (indicator, *hidden) = pool[:13], pool[13 : 14 + DISCARDS], pool[14 + DISCARDS :]
    random.Random(exchange).shuffle(hidden)
    hands = [own, hidden[:13], hidden[13:26], hidden[26:39]]
    return arranged_walls([*map("".join, hands)], "".join(draws), indicators=indicator)


async def contents(env, stored):
    message = ResponseMessage(env, stored)
    files = [(each.filename, each.description, await each.read()) for each in message.attachments]
    text = repr((stored.content, stored.embeds, message.components))
    # Message ids count every message in Discord, and the wall's hash is meant to differ.
    return re.sub(r"[0-9a-f]{64}|(?<=/)\d{19}(?=['>])", "…", text), files


async def all_in(server, channel):
    stored = server.env.backend.messages.get(channel.id, {}).values()
    calls = [call.method for call in server.env.http_requests if f"/{channel.id}/" in call.path]
    # The board's edit and a player's mention go out side by side, in either order.
    return sorted(calls), [await contents(server.env, each) for each in stored]


async def watch(request, database, *, closed):
    """Everyone discards their draws and passes. Gives what was sent, and who could claim."""
    async with running_server(database) as server:
        request.node.funcargs["simcord"] = server.env
        ann, *_ = people = [server.member(name) for name in NAMES]
        party = await start_game(server, people, rules="tenhou")
        if closed:
            close_dms(server.env, ann)
            await ann.user.slash("preferences", pictures=False)
        sent, claims = [], []
        for turn in range(DISCARDS):
            await party.take_fallback(people[turn % 4])
            seats = (await party.table()).seats
            claimants = [
                seat for seat in seats if seat.clock.asked is not None and not seat.clock.on_turn
            ]
            claims.append([seat.name for seat in claimants])
            # Ann's own turn cannot begin until the claims are settled, at any table.
            if turn % 4 != 3:
                await ann.slash(server.channel, "play hand")
                await ann.slash(server.channel, "play list")
                sent += [
                    await all_in(server, each) for each in (server.channel, ann.user.dm_channel)
                ]
            for seat in reversed(claimants):
                await party.take_fallback(people[seat.number])
            sent += [await all_in(server, each) for each in (server.channel, ann.user.dm_channel)]
        return sent, claims


@pytest.mark.parametrize(("seed", "closed"), [(1, False), (2, True)])
async def test_nothing_sent_depends_on_a_hidden_tile(request, tmp_path, seed, closed):
    with walls(seed, exchange=1):
        sent, claims = await watch(request, tmp_path / "one", closed=closed)
    with walls(seed, exchange=2):
        sent_instead, claims_instead = await watch(request, tmp_path / "other", closed=closed)

    assert claims != claims_instead
    for one, other in zip(sent, sent_instead, strict=True):
        assert one == other
