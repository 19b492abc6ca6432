"""A finished hand of a running game shows each reader only what was theirs to see."""

import pytest
from simcord.results import ResponseMessage

from tests.cogs.games.test_ahead import plan
from tests.cogs.games.test_secrecy import contents
from tests.support.games import arranged_walls, force_click, said, start_game
from tests.support.server import controls_of, id_of, running_server

BOBS = ("2458m258p258s123z", "1199m1199p1199s1z")


async def bob_deals_in(server, bobs=BOBS[0], bobs_draw="9p"):
    """Ann and Bob each discard once, and Dan wins on Bob's 3m."""
    hands = ("369m147p147s1234z", f"3m{bobs[1:]}", "258m369p369s2344z", "12m678p678s66677z")
    with arranged_walls(hands, f"5z{bobs_draw}", indicators="8m"):
        party = await start_game(server)
        ann, bob, cat, dan = party.people
        for member in (bob, cat):
            await member.user.slash("play orders", calls="none")
        await party.tap(ann, "discard.4z")
        await party.tap(bob, "discard.3m")
        await party.tap(dan, "ron")
    return party


def public_result(party):
    return next(each for each in party.channel.history() if controls_of(each, "replay:"))


async def everything_behind(party, actor, result):
    """A result, its fu, and every page of its replay."""
    env = party.server.env

    async def read(shown):
        return await contents(env, env.backend.get_message(shown.channel_id, shown.id))

    seen = [await read((await actor.click(result, label="Show fu")).response)]
    page = await actor.click(result, label="Replay")
    while True:
        assert page.response.ephemeral
        seen.append(await read(page.response))
        if not any(getattr(each, "label", "") == "Next" for each in controls_of(page)):
            return seen
        page = await actor.click(page.response, label="Next")


@pytest.mark.parametrize("pictures", [True, False])
async def test_no_page_of_a_replay_depends_on_another_s_tiles(request, tmp_path, pictures):
    anns, bobs = [], []
    for hand, draw in zip(BOBS, ("9p", "4s"), strict=True):
        async with running_server(tmp_path / hand) as server:
            request.node.funcargs["simcord"] = server.env
            party = await bob_deals_in(server, hand, draw)
            ann, bob, *_ = party.people
            for member in (ann, bob):
                await member.user.slash("preferences", pictures=pictures)
            anns.append(await everything_behind(party, ann.user, party.all_dms(ann)[-2]))
            bobs.append(await everything_behind(party, bob, public_result(party)))
    assert len(anns[0]) == 5
    assert anns[0] == anns[1]
    assert bobs[0] != bobs[1]


async def test_a_button_shows_the_seat_of_whoever_presses_it_and_only_to_them(server):
    party = await bob_deals_in(server)
    _, bob, cat, _ = party.people
    result, eve = public_result(party), server.member("Eve")
    await cat.user.slash("preferences", pictures=False)
    bobs_next = id_of(await bob.click(result, label="Replay"), "Next")
    stored = server.env.backend.get_message(party.channel.id, result.id)
    message, before = ResponseMessage(server.env, stored), said(result)

    page = await force_click(cat, message, bobs_next)
    assert page.ephemeral and "Cat: 2m 5m 8m" in said(page) and "Bob: " not in said(page)
    assert said(public_result(party)) == before

    for control in (id_of(result, "Replay"), bobs_next):
        refused = await force_click(eve, message, control)
        assert "only its players" in said(refused) and not refused.response.attachments
    assert "50 fu" in said(await eve.click(result, label="Show fu"))

    await server.bot.games.leave(party.id, bob.id)
    assert "only its players" in said(await bob.click(result, label="Replay"))


async def test_nothing_can_be_posted_and_no_other_hand_reached(server):
    party = await bob_deals_in(server)
    ann, stranger = party.people[0], server.member("Sam", guild=server.env.create_guild())
    own, theirs = party.all_dms(ann)[-2], (await stranger.user.slash("play history")).response
    posted = len(server.channel.history()), len(party.channel.history())
    tries = [
        (ann, own, "replay-post:1:0:1", "once the game is over"),
        (ann, own, "replay:1:1:0:open", "once the game is over"),
        (ann, own, "replay:1:-1:0:open", "once the game is over"),
        (ann, own, "fu:1:0:1", "no longer"),
        (stranger, theirs, "replay:1:0:0:open", "no finished game"),
        (stranger, theirs, "fu:1:0:3", "no finished game"),
    ]
    for member, message, control, cause in tries:
        refused = await force_click(member.user, message, control)
        assert cause in said(refused) and not refused.response.attachments
    assert posted == (len(server.channel.history()), len(party.channel.history()))


async def test_what_became_of_a_plan_is_told_to_its_player_alone(request, tmp_path):
    """Bob's 3m deals in, planned in one game and tapped in the other."""
    hands = ("369m147p147s1234z", BOBS[0], "258m369p369s2344z", "12m678p678s66677z")
    told, seen = [], []
    for is_planned in (True, False):
        async with running_server(tmp_path / str(is_planned)) as server:
            request.node.funcargs["simcord"] = server.env
            with arranged_walls(hands, "5z3m9p9s1p1s", indicators="8m"):
                party = await start_game(server, ahead=5)
                ann, bob, _, dan = party.people
                for member in party.people[:3]:
                    await member.user.slash("play orders", calls="none")
                if is_planned:
                    await plan(party, bob, 2)
                await party.tap(ann, "discard.5z..drawn")
                if not is_planned:
                    await party.tap(bob, "discard.3m..drawn")
                await party.tap(dan, "ron")
            results = [party.all_dms(member)[-2] for member in party.people]
            told.append([said(each) for each in (*results, public_result(party))])
            stored = server.env.backend.get_message(results[0].channel_id, results[0].id)
            behind = await everything_behind(party, ann.user, results[0])
            seen.append((await contents(server.env, stored), behind))
    planned, tapped = told
    assert "Your planned 3m dealt in" in planned[1] and "never played: 1s" in planned[1]
    assert "planned" not in tapped.pop(1).lower()
    assert planned[:1] + planned[2:] == tapped
    assert seen[0] == seen[1]
