"""Stopping a plan, keeping it, and what a player who is ahead is still asked."""

import pytest

from tests.support.games import arranged_walls, force_click, labels, plan, said, start_game
from tests.support.server import controls_of

# Bob holds two pairs of dragons, and waits on 4p once he has called both and let 1z and 2z go.
ANN, BOB = "369m179p147s3567z", "123m35p99s125566z"
CAT, DAN = "258m248p258s1234z", "147m169p369s2347z"
DRAWS = "9m 7z 4p 8m  9m 9p 1s 8m  2s 2s 3s 3s  7m 7m 6m 6m".replace(" ", "")


async def table_with(server, hands=(ANN, BOB, CAT, DAN), draws=DRAWS, dora="8s", **options):
    with arranged_walls(hands, draws, indicators=dora):
        return await start_game(server, **{"ahead": None, **options})


def newest(party, member):
    return party.all_dms(member)[-1]


async def press(member, message, prefix):
    return await member.user.click(message, custom_id=controls_of(message, prefix)[0].custom_id)


async def hand_of(member):
    return (await member.user.slash("play hand")).response


async def typed(member, move):
    return said(await member.user.slash("play move", move=move))


async def after_a_pon(server, **how):
    """Dan plans to let 8m go twice. Bob then calls Ann's White, and has yet to discard."""
    party = await table_with(server, **how)
    ann, bob, _, dan = party.people
    await plan(party, dan, 2)
    await party.tap(ann, "discard.5z")
    await party.tap(bob, "pon.5z.55z")
    return party


async def test_a_stop_needs_a_call_and_gives_the_same_draws(server):
    party = await table_with(server)
    ann, bob, cat, dan = party.people
    dm = await plan(party, dan, 2)
    assert not controls_of(await hand_of(dan), "stop:")
    assert "only if another player has called" in await typed(dan, "stop")
    assert "only if another" in said(await force_click(dan.user, dm, f"stop:{party.id}"))
    await party.tap(ann, "discard.5z")
    await party.tap(bob, "pon.5z.55z")

    await press(dan, screen := await hand_of(dan), "stop:")

    assert "You stopped your plan" in said(screen) and "you will draw 8m" in said(screen)
    await party.tap(bob, "discard.1z")
    await party.take_fallback(cat)
    assert await party.waiting() == ["Dan"]


async def test_the_offer_lapses_with_the_next_draw_seen(server):
    dan = (await after_a_pon(server)).people[3]
    await hand_of(dan)
    await typed(dan, "3s")
    assert not controls_of(await hand_of(dan), "stop:")
    assert "only if another player has called" in await typed(dan, "Stop!")


@pytest.mark.parametrize(("stop", "keep"), [("stop", "Keep my plan"), ("止める", "照舊")])
async def test_a_stop_can_be_typed_and_taken_back(server, stop, keep):
    party = await after_a_pon(server)
    dan = party.people[3]
    assert "You had planned: 8m → 8m" in await typed(dan, stop)
    assert "Your plan goes on" in await typed(dan, keep)
    assert len((await party.table()).seats[3].plan.turns) == 2
    assert "only if another player has called" in await typed(dan, stop)
    assert "no stopped plan" in await typed(dan, keep)


async def test_a_pon_of_the_dora_stops_a_plan_before_its_dangerous_tile(server):
    party = await table_with(server, dora="7z")
    ann, bob, cat, _ = party.people
    await plan(party, cat, 2)
    await party.tap(ann, "discard.5z")
    await party.tap(bob, "pon.5z.55z")

    told = newest(party, cat)
    assert "three han" in said(told) and not told.message.flags.suppress_notifications
    await party.tap(bob, "discard.1z")
    assert (await party.waiting(), (await party.rivers())[2]) == (["Cat"], "")
    await press(cat, party.prompt(cat), "keep-plan:")
    assert (await party.rivers())[2] == "4p"
    assert len((await party.table()).seats[2].plan.turns) == 1


async def test_a_second_meld_stops_a_kept_plan_and_its_old_button(server):
    party = await table_with(server, (ANN, BOB, "258m248p258s1236z", DAN), dora="7z")
    ann, bob, cat, dan = party.people
    await plan(party, dan, 2)
    await party.tap(ann, "discard.5z")
    await party.tap(bob, "pon.5z.55z")
    first = newest(party, dan)
    old = controls_of(first, "keep-plan:")[0].custom_id
    await press(dan, first, "keep-plan:")
    await party.tap(bob, "discard.1z")
    await party.tap(cat, "discard.6z")
    await party.tap(bob, "pon.6z.66z")

    assert "called more than once" in said(newest(party, dan))
    await force_click(dan.user, first, old)
    assert not (await party.table()).seats[3].plan.turns


async def test_after_a_threat_safe_tiles_go_until_the_first_that_is_not(server):
    party = await table_with(server, (ANN, BOB, CAT, DAN), "9m7z1z8m9m9p4p8m", dora="7z")
    ann, bob, cat, dan = party.people
    await plan(party, cat, 2)
    await party.tap(ann, "discard.5z")
    await party.tap(bob, "pon.5z.55z")
    await party.tap(bob, "discard.1z")
    assert (await party.rivers())[2] == "1z"
    for member in (dan, ann, bob):
        await party.take_fallback(member)
    assert (await party.waiting(), (await party.rivers())[2]) == (["Cat"], "1z")


async def test_a_planned_tsumo_goes_after_a_threat_and_is_kept_with_the_hand(server):
    party = await table_with(server, (ANN, BOB, "234m35p22678s444z", DAN), dora="7z")
    ann, bob, cat, _ = party.people
    await plan(party, cat, 0)
    await party.tap(cat, "tsumo")
    await party.tap(ann, "discard.5z")
    await party.tap(bob, "pon.5z.55z")
    await party.tap(bob, "discard.1z")

    assert (await party.table()).deal == 1
    async with server.db.reading() as tx:
        exports = [await server.bot.games.data.export_user(tx, each.id) for each in (cat, bob)]
    (move,), others = (each["seats"][0]["past_plans"] for each in exports)
    assert (move["action"]["move"], move["seen"], move["at"], others) == ("tsumo", 1, 6, [])


@pytest.mark.parametrize(
    ("bobs", "typing", "is_asked"),
    [
        ("45m234p23678s88p1z", [], True),  # Tenpai, with all simples.
        ("45m123p23678s88p1z", [], False),  # Tenpai, with no yaku.
        ("45m123p23678s88p1z", ["I may call"], True),
        ("456m23p23678s88p1z", ["I may call"], False),  # No nearer.
        ("45m234p34678s88p1z", ["unmark 6m"], False),
        ("45m234p34678s88p1z", ["mark 1s"], True),
    ],
)
async def test_the_calls_that_matter_are_asked_about(server, bobs, typing, is_asked):
    party = await table_with(server, (ANN, bobs, CAT, DAN))
    ann, bob, *_ = party.people
    await plan(party, bob, 1)
    for each in typing:
        await typed(bob, each)
    await party.tap(ann, "discard.6m")
    assert await party.waiting() == ["Bob" if is_asked else "Cat"]


@pytest.mark.parametrize("how", ["value_pons", "none", "closed"])
async def test_they_yield_to_an_order_and_to_closed_dms(server, how):
    people = [server.member(name) for name in ("Ann", "Bob", "Cat", "Dan")]
    ann, bob, *_ = people
    if how == "closed":
        server.discord.close_dms(bob)
    party = await table_with(server, (ANN, "45m234p34678s88p1z", CAT, DAN), people=people)
    if how != "closed":
        await bob.user.slash("play orders", calls=how)
    await typed(bob, "ahead")
    await typed(bob, "7z")
    assert not controls_of(await hand_of(bob), "may-call:")
    assert ("unless you mark" in said(await hand_of(bob))) is (how != "closed")
    assert "standing order" in await typed(bob, "may call")
    await party.tap(ann, "discard.6m")
    assert await party.waiting() == ["Cat"]


async def test_marking_one_tile_in_the_menu_unmarks_no_other(server):
    party = await table_with(server, (ANN, "45m123p23678s88p1z", CAT, DAN))
    ann, bob, *_ = party.people
    dm = await plan(party, bob, 1)
    await press(bob, dm, "may-call:")
    await bob.user.select(dm, ["8p"], custom_id=controls_of(dm, "mark:")[0].custom_id)
    await party.tap(ann, "discard.6m")
    assert await party.waiting() == ["Bob"]


async def test_an_open_hand_is_asked_about_whatever_brings_it_nearer(server):
    party = await table_with(server, (ANN, "45m19p1569s12355z", CAT, DAN))
    ann, bob, cat, dan = party.people
    await party.tap(ann, "discard.5z")
    await party.tap(bob, "pon.5z.55z")
    await party.tap(bob, "discard.1z")
    await plan(party, bob, 1)
    for member in (cat, dan):
        await party.take_fallback(member)
    await party.tap(ann, "discard.6m")
    assert any("Chi" in each for each in labels(party.prompt(bob)))


@pytest.mark.parametrize(
    ("options", "orders", "is_asked"),
    [
        ({}, {}, False),
        ({}, {"auto_win": False}, True),
        ({"pace": "relaxed"}, {}, True),
        ({"length": "hand"}, {}, True),
    ],
)
async def test_a_slow_game_takes_a_win_in_riichi_at_once(server, options, orders, is_asked):
    party = await table_with(server, ("123m456789p13s99s", CAT, DAN), "9m2s", "1z", **options)
    ann = party.people[0]
    await ann.user.slash("play orders", **orders)
    await party.tap(ann, "riichi.9m..drawn")
    await party.discard_draw()
    assert ((await party.table()).deal == 0) is is_asked


async def test_a_private_reply_recounts_one_s_own_plan_and_hand_without_the_fu(server):
    party = await table_with(server, (ANN, "123m35p99s123s666z", CAT, DAN))
    ann, bob, cat, dan = party.people
    await plan(party, cat, 2)
    for member in (ann, bob):
        await party.take_fallback(member)
    await party.tap(bob, "ron")

    told = said(await hand_of(cat))
    assert "Your planned 4p dealt in" in told and "Your hand: 2m 5m 8m" in told
    assert "Base for any win" not in told
    assert "planned" not in said(await hand_of(dan))
    assert "Your hand" not in said(await hand_of(bob))  # It was laid down.


async def test_a_timeout_s_discard_is_told_once(server):
    party = await table_with(server)
    await server.env.advance_time(25 * 3600)
    told = said(newest(party, party.people[0]))
    assert "Time ran out" in told and told.count("9m") == 1
