"""With the hidden tiles or the others' plans changed, the channel and Ann are sent the same."""

import random
import re
from itertools import count

import pytest
from simcord.results import ResponseMessage

from bot.riichi.game.wall import Wall
from bot.riichi.rules import PRESETS
from tests.support.games import NAMES, arranged_walls, move_ids, start_game
from tests.support.server import controls_of, running_server

ROUNDS = 3


def walls(rules, seed, exchange):
    """Ann's hand, the draws and the indicator follow `seed`, and all the rest `exchange`."""
    players = PRESETS[rules].players
    every_tile = sorted(Wall.arranged(PRESETS[rules]).tiles)
    pool = [*map(str, random.Random(seed).sample(every_tile, len(every_tile)))]
    known = 13 + (ROUNDS + 2) * players
    own, draws, (indicator, *hidden) = pool[:13], pool[13:known], pool[known:]
    random.Random(exchange).shuffle(hidden)
    hands = [own, *(hidden[at : at + 13] for at in range(0, 13 * (players - 1), 13))]
    return arranged_walls([*map("".join, hands)], "".join(draws), indicators=indicator)


async def contents(env, stored):
    message = ResponseMessage(env, stored)
    files = [(each.filename, each.description, await each.read()) for each in message.attachments]
    text = repr((stored.content, stored.embeds, message.components, stored.flags))
    # Ids count every message in Discord, and the wall's hash is meant to differ.
    return re.sub(r"[0-9a-f]{64}|(?<=[/#])\d{19}", "…", text), files


async def seen_by_ann(party):
    server, sent = party.server, []
    for channel in (server.channel, party.channel, party.people[0].user.dm_channel):
        stored = server.env.backend.messages.get(channel.id, {}).values()
        calls = [c.method for c in server.env.http_requests if f"/channels/{channel.id}/" in c.path]
        # The board's edit and a player's mention go out side by side, in either order.
        messages = [await contents(server.env, each) for each in stored]
        sent.append((sorted(calls), sorted(messages)))
    return sent


async def watch(request, database, rules, *, closed=(), ahead=0):
    """Everyone discards their draws and passes. Gives what was sent, and who could claim."""
    async with running_server(database) as server:
        request.node.funcargs["simcord"] = server.env
        size = PRESETS[rules].players
        ann, *_ = people = [server.member(name) for name in NAMES[:size]]
        for seat in closed:
            server.discord.close_dms(people[seat])
        party = await start_game(server, people, rules=rules, players=size, ahead=ahead)
        for seat in closed:
            await people[seat].user.slash("play orders", calls="all")
        sent, claims = [], []
        for turn in range(ROUNDS * size):
            await party.take_fallback(people[turn % size])
            seats = (await party.table()).seats
            claimants = [s for s in seats if s.clock.asked is not None and not s.clock.on_turn]
            claims.append([seat.name for seat in claimants])
            # Ann's own turn cannot begin until the claims are settled, at any table.
            if turn % size != size - 1:
                await ann.user.slash("play hand")
                await ann.user.slash("play list")
                sent.append(await seen_by_ann(party))
            for seat in reversed(claimants):
                await party.take_fallback(people[seat.number])
            sent.append(await seen_by_ann(party))
        return sent, claims


@pytest.mark.parametrize(
    ("rules", "seed", "how"),
    [
        ("tenhou", 1, {}),
        ("tenhou", 2, {"closed": (0, 2), "ahead": 5}),
        ("tenhou3", 3, {"closed": (1,), "ahead": 5}),
    ],
)
async def test_nothing_sent_depends_on_a_hidden_tile(request, tmp_path, rules, seed, how):
    with walls(rules, seed, exchange=1):
        sent, claims = await watch(request, tmp_path / "one", rules, **how)
    with walls(rules, seed, exchange=2):
        sent_instead, claims_instead = await watch(request, tmp_path / "other", rules, **how)

    assert claims != claims_instead
    for one, other in zip(sent, sent_instead, strict=True):
        assert one == other


@pytest.mark.parametrize("rules", ["tenhou", "tenhou3"])
async def test_nothing_sent_depends_on_a_plan_that_is_yet_to_be_played(request, tmp_path, rules):
    """The last seat plans, marks and looks, or does nothing, while those before it move."""
    size, seen, names = PRESETS[rules].players, [], count()
    for turns in (None, 0, 3):
        async with running_server(tmp_path / str(next(names))) as server:
            request.node.funcargs["simcord"] = server.env
            with walls(rules, seed=1, exchange=1):
                party = await start_game(server, size, rules=rules, players=size, ahead=5)
            ann, *_, last = party.people
            for member in party.people:
                await member.user.slash("play orders", calls="none")
            if turns is not None:
                dm = party.all_dms(last)[-1]
                await last.user.click(dm, custom_id=controls_of(dm, "ahead:")[0].custom_id)
                for _ in range(turns):
                    await last.user.click(dm, custom_id=move_ids(dm)[turns])
            for _ in range(size - 2):
                await party.discard_draw()
            await ann.user.slash("play move", move="ahead")
            seen.append(await seen_by_ann(party))
    assert seen[0] == seen[1] == seen[2]


async def test_a_result_shows_no_hand_that_was_not_laid_down(request, tmp_path):
    seen = []
    for bobs in ("2458m258p258s123z", "1199m1199p1199s1z"):
        async with running_server(tmp_path / bobs) as server:
            request.node.funcargs["simcord"] = server.env
            hands = ("369m147p147s1234z", bobs, "258m369p369s2344z", "12m678p678s66677z")
            with arranged_walls(hands, "5z", indicators="8m"):
                party = await start_game(server, length="hand")
            await party.people[1].user.slash("play orders", calls="none")
            await party.tap(party.people[0], "discard.3m")
            await party.tap(party.people[3], "ron")
            seen.append(await seen_by_ann(party))
    assert seen[0] == seen[1]


@pytest.mark.parametrize("change", ["closed", "closed, asking for calls", "no longer throttled"])
async def test_what_a_claim_s_prompt_shows_of_someone_s_dms_stays_secret(request, tmp_path, change):
    """Only with 33m is Cat asked about Ann's discard. Dan may pon Bob's in both games."""
    seen = []
    for cats in ("338m477p347s2467z", "788m477p347s2467z"):
        async with running_server(tmp_path / cats) as server:
            request.node.funcargs["simcord"] = server.env
            ann, bob, cat, dan = people = [server.member(name) for name in NAMES]
            if is_throttled := "throttled" in change:
                server.discord.close_dms(cat, code=40004)
            hands = ("369m147p147s1234z", "9m1258p1258s1235z", cats, "7m22369p2369s456z")
            with arranged_walls(hands, "9p9s1p1s5z5z9p9s", indicators="8m"):
                party = await start_game(server, people)
            if "asking" in change:
                await cat.user.slash("play orders", calls="all")
            (server.discord.open_dms if is_throttled else server.discord.close_dms)(cat)
            await party.tap(ann, "discard.3m")
            if "Cat" in await party.waiting():
                await party.take_fallback(cat)
            await party.tap(bob, "discard.2p")
            before = await seen_by_ann(party)
            await party.tap(dan, "pass")
            seen.append((before, await seen_by_ann(party)))
    assert seen[0] == seen[1]


@pytest.mark.parametrize("dora", ["8s", "7z"])
async def test_nothing_sent_tells_of_a_plan_that_is_stopped_or_kept(request, tmp_path, dora):
    """Bob's pon allows a stop or, with White as dora, makes one. Dan's DMs may just have closed."""
    hands = ("369m179p147s3567z", "123m35p99s125566z", "258m248p258s1234z", "147m169p369s2347z")
    planning = ["ahead", "8m", "may call"]
    seen, names = [], count()
    for typing, later, is_closed in [
        ([], [], False),
        (planning, [], True),
        (planning, ["stop", "keep", "stop"], False),
    ]:
        async with running_server(tmp_path / str(next(names))) as server:
            request.node.funcargs["simcord"] = server.env
            with arranged_walls(hands, "9m7z4p8m9m9p1s8m", indicators=dora):
                party = await start_game(server, ahead=None)
            ann, bob, _, dan = party.people
            await dan.user.slash("play orders", calls="all")
            for each in typing:
                await dan.user.slash("play move", move=each)
            if is_closed:
                server.discord.close_dms(dan)
            await party.tap(ann, "discard.5z")
            await party.tap(bob, "pon.5z.55z")
            await party.tap(bob, "discard.1z")
            for each in later:
                await dan.user.slash("play move", move=each)
            own = (await party.table()).seats[3].plan
            assert bool(own.turns or own.stopped) is bool(typing)
            seen.append(await seen_by_ann(party))
    assert seen[0] == seen[1] == seen[2]
