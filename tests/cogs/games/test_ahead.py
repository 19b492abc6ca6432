"""Playing ahead, by tapping. Each seat's pile is every fourth tile of `draws`, from East's."""

import asyncio

import pytest

from tests.support.games import (
    NAMES,
    arranged_walls,
    button_for,
    force_click,
    labels,
    move_ids,
    plan,
    said,
    start_game,
)
from tests.support.server import DISCORD_LOCALES, controls_of

HANDS = ("369m147p147s1234z", "258m258p258s1234z", "19m369p369s12355z", "147m479p147s2346z")
DRAWS = "9p9s1p1s 6z6z7z7z 1m2m3m4m 9m8m7m6m 2p3p6p8p 2s3s6s8s".replace(" ", "")


async def table_with(server, hands=HANDS, draws=DRAWS, **options):
    with arranged_walls(hands, draws, indicators="8p"):
        return await start_game(server, **{"ahead": None, **options})


@pytest.fixture
async def party(server):
    return await table_with(server)


async def test_one_sitting_is_one_message_and_one_tap_a_turn(server):
    party = await table_with(server, ahead=5)
    ann = party.people[0]
    await party.tap(ann, "discard.9p..drawn")
    dms = len(party.all_dms(ann))

    dm = await plan(party, ann, 2)

    assert "Ahead, 3 of 5: you will draw 9m" in said(dm)
    assert "Planned: Green → 1m" in said(dm)
    for tile in ("9m", "2p", "2s"):
        await party.tap(ann, f"discard.{tile}..drawn")
    assert "That is all for now" in said(dm)
    assert not move_ids(dm) and not controls_of(dm, "ahead:")
    assert len(party.all_dms(ann)) == dms
    assert (await party.rivers())[0] == "9p"


async def test_the_table_catches_up_in_one_edit_and_alerts_only_who_is_needed(server, party):
    ann, bob, cat, dan = party.people
    for member, turns in ((bob, 2), (cat, 2), (dan, 1)):
        await plan(party, member, turns)
    await party.tap(ann, "discard.9p..drawn")
    before = [len(party.all_dms(member)) for member in party.people]
    calls = len(server.env.http_requests)

    await party.tap(ann, "discard.6z..drawn")

    assert await party.rivers() == ["9p 6z", "9s 6z", "1p 7z", "1s"]
    assert [
        len(party.all_dms(member)) - had for member, had in zip(party.people, before, strict=True)
    ] == [0, 0, 0, 1]
    edits = [c for c in server.env.http_requests[calls:] if str(party.channel.id) in c.path]
    assert [call.method for call in edits] == ["PATCH"]


async def test_it_is_explained_once_to_each_person(server, party):
    bob = party.people[1]
    assert "shows your next draw" in said(party.all_dms(bob)[-1])
    await plan(party, bob, 1)
    await start_game(server, party.people, ahead=None)
    assert not any("shows your next draw" in said(dm) for dm in party.all_dms(bob))


async def test_a_draw_that_is_showing_can_be_answered_after_its_turn_has_come(party):
    ann, bob, *_ = party.people
    dm = await plan(party, bob, 0)
    discard = button_for(dm, "discard.1z")
    await party.tap(ann, "discard.9p..drawn")
    assert move_ids(dm) == []
    await force_click(bob.user, dm, discard)
    assert (await party.rivers())[1] == "1z"
    assert "changed nothing" in said(await force_click(bob.user, dm, discard))


async def test_a_riichi_reopens_a_plan_at_once_with_the_same_draws(server):
    party = await table_with(server, ("123m456789p13s99s", *HANDS[1:]))
    ann, _, cat, _ = party.people
    old = await plan(party, cat, 2)
    stale = move_ids(old)[0]

    await party.tap(ann, "riichi.9p..drawn")

    told = party.all_dms(cat)[-1]
    assert told.id != old.id and not told.message.flags.suppress_notifications
    assert "Someone declared riichi, so choose again" in said(told)
    assert "Ahead, 1 of 8: you will draw 1p" in said(told)
    assert "changed nothing" in said(await force_click(cat.user, old, stale))
    await party.discard_draw()
    assert await party.waiting() == ["Cat"]


async def test_while_ahead_a_marked_call_is_asked(server):
    party = await table_with(server, ("369m147p147s1235z", *HANDS[1:]), "9p9s1p1s2p")
    ann, bob, cat, _ = party.people
    dm = await plan(party, cat, 1)
    assert "asked about White" in said(dm)
    await party.tap(ann, "discard.5z")
    assert await party.waiting() == ["Cat"]
    await party.tap(cat, "pon.5z.55z")
    assert "You made a call, so" in said(party.prompt(cat))
    assert not party.prompt(bob)


async def test_a_mark_can_be_taken_off_in_the_menu(server):
    party = await table_with(server, ("369m147p147s1235z", *HANDS[1:]))
    ann, _, cat, _ = party.people
    dm = await plan(party, cat, 1)
    await cat.user.select(dm, [], custom_id=controls_of(dm, "mark:")[0].custom_id)
    assert "asked about White" not in said(dm)
    await party.tap(ann, "discard.5z")
    assert await party.waiting() == ["Bob"]


async def test_a_ron_is_asked_and_passing_it_reopens_the_plan(server):
    party = await table_with(server, (*HANDS[:3], "12m678p678s66677z"), "9p9s1p1s5z")
    ann, *_, dan = party.people
    await plan(party, dan, 1)
    await party.tap(ann, "discard.3m")
    assert "Ron" in labels(party.prompt(dan))
    await party.tap(dan, "pass")
    assert "You passed a ron, so" in said(party.prompt(dan))


async def test_all_of_it_can_be_typed_in_plain_text(server):
    party = await table_with(server, (HANDS[0], "258m258p568s1234z", *HANDS[2:]))
    ann, bob, *_ = party.people
    await bob.user.slash("preferences", pictures=False)
    assert "you will draw 9s" in said(await bob.user.slash("play move", move="Ahead"))
    shown = await bob.user.slash("play move", move="1z")
    assert "Planned: Discard East" in said(shown) and "you will draw Green" in said(shown)
    assert not shown.response.attachments
    assert "asked about 7s" in said(await bob.user.slash("play move", move="mark 7s"))
    assert "not one of your choices" in said(await bob.user.slash("play move", move="7p"))
    await party.tap(ann, "discard.7s")
    assert "You declared: Chi" in said(await bob.user.slash("play move", move="chi 56s"))


async def test_a_plan_outlives_a_restart(server, party):
    await plan(party, party.people[1], 1)
    await server.restart()
    await party.tap(party.people[0], "discard.9p..drawn")
    assert (await party.rivers())[1] == "9s"


@pytest.mark.parametrize(
    ("options", "people", "turns"),
    [
        ({}, 4, 5),
        ({"pace": "none"}, 2, 5),
        ({"pace": "relaxed"}, 4, 0),
        ({}, 1, 0),
        ({"ahead": 8}, 1, 8),
    ],
)
async def test_the_default_follows_the_pace_and_the_people(server, options, people, turns):
    party = await start_game(server, people, **{"ahead": None, **options})
    table = await party.table()
    assert (table.ahead, table.game.wall.piles) == (turns, turns > 0)


async def test_the_queue_gives_way_to_playing_ahead(party):
    bob = party.people[1]
    assert "Queue" not in said(await bob.user.slash("play orders"))
    assert "no discard queue" in said(await bob.user.slash("play orders", queue="1z"))


@pytest.mark.parametrize("locale", DISCORD_LOCALES)
async def test_quiet_hours_are_offered_once_and_set_by_telling_the_time(server, locale):
    server.locale = locale
    people = [server.member(name) for name in NAMES]
    party = await start_game(server, people)
    await start_game(server, people)
    (offer,) = (dm for dm in party.all_dms(people[1]) if controls_of(dm, "quiet:"))
    await server.env.advance_time(3 * 3600 + 600)

    menu = await people[1].user.click(offer, custom_id="quiet:")
    (zone,) = (each.value for each in controls_of(menu)[0].options if each.label == "12:10")
    done = await people[1].user.select(menu.response, [zone], custom_id="quiet-zone:")

    assert "23:00" in said(done) and "UTC+09:00" in said(done)


async def test_an_edit_that_crosses_a_tap_does_not_take_the_prompt_with_it(server, monkeypatch):
    party = await table_with(server, pace="none")
    ann, bob, cat, dan = party.people
    for member in (cat, dan):
        await plan(party, member, 2)
    dm, rewrite = await plan(party, bob, 0), server.bot.outbox.rewrite

    async def late(channel_id, message_id, reply):
        await asyncio.sleep(20 * (message_id == dm.id))
        return await rewrite(channel_id, message_id, reply)

    monkeypatch.setattr(server.bot.outbox, "rewrite", late)
    await party.tap(ann, "discard.9p..drawn")
    await plan(party, ann, 1)
    await party.tap(bob, "discard.9s..drawn")
    await server.env.advance_time(60)
    assert "You drew Green" in said(party.prompt(bob))


async def test_a_tap_that_ends_a_hand_shows_no_draw_of_the_next(server):
    party = await table_with(server, (*HANDS[:2], "123m456789p123s1p", HANDS[3]))
    ann, bob, cat, _ = party.people
    await plan(party, bob, 1)
    dm = await plan(party, cat, 0)
    tsumo = button_for(dm, "tsumo")
    await party.tap(ann, "discard.9p..drawn")
    await force_click(cat.user, dm, tsumo)
    table = await party.table()
    assert (table.deal, [seat.plan.seen for seat in table.seats]) == (1, [0] * 4)


async def test_a_dm_is_drawn_once_for_each_look_ahead(server):
    party = await table_with(server, ahead=5)
    bob, cat = party.people[1:3]

    def edits_since(start, member):
        calls, dms = server.env.http_requests[start:], f"/channels/{member.user.dm_channel.id}/"
        return sum(call.method == "PATCH" and dms in call.path for call in calls)

    start = len(server.env.http_requests)
    await plan(party, bob, 0)
    await cat.user.slash("play move", move="ahead")

    assert edits_since(start, bob) == 0  # The tap's own response redraws it.
    assert edits_since(start, cat) == 1
