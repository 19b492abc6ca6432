"""The daily deal, and a finished hand played again."""

import json
import re
from dataclasses import replace
from unittest.mock import patch

import pytest

from bot import worker
from bot.games import store
from bot.riichi.players import decide
from cogs.common.alarm import now
from tests.support import narration
from tests.support.daily import DISCARD, HAND, Player, next_day, shown
from tests.support.games import force_click, labels, move_ids, said
from tests.support.server import controls_of, id_of

FINISH_FIRST, SEALED = "played this deal to its end", "has to wait until its day is over"
SPENT = "You have had today's try"


@pytest.fixture
async def players(server, nothing_drawn_ahead):
    await next_day(server)
    return [Player(server, server.member(n), server.channel) for n in ("Ann", "Bob", "Cat")]


async def press(player, message, label):
    return shown(await player.click(message, id_of(message, label)))


async def forged(player, custom_id):
    """The answer to a button from a message that they were not shown."""
    carrier = (await player.slash("help")).response
    return shown(await force_click(player.actor, carrier, custom_id))


async def test_a_day_from_the_front_door_to_the_board(server, players):
    ann, bob, cat = players
    ann.take(await ann.click((await ann.slash("help")).response, "daily:"))
    assert "One try" in said(ann.screen)
    assert "all last" not in said(ann.screen)
    await ann.tap(DISCARD, "tsumo")
    await Player(server, cat.member).win()

    card = await bob.win(riichi=True)

    assert "Tsumo" in said(bob.screen) or "tsumo" in said(bob.screen)
    for part in ("Place 1 of 3", "1-day streak", "Strong\xa0+12,000"):
        assert part in said(card)
    accuracy = re.search(r"Accuracy (\d+)%", said(await press(bob, card, "Review")))
    assert accuracy[0] in said(card)
    assert "Ann · parted at turn 1" in said(card)
    assert "Cat" not in said(card)
    assert "Cat · played as you did" in said((await cat.open(), await ann.open())[1])
    (menu,) = controls_of(card, "daily-replay")
    replay = await bob.actor.select(card, [menu.options[0].value], custom_id=menu.custom_id)
    assert re.search("Daily deal, .* Turn 1", said(shown(replay)))
    week = said(await press(bob, card, "The week"))
    assert "` 1` Bob · 90 · 1 day" in week
    assert "` 2` Cat · 50" in week
    assert not server.channel.history()
    assert not any(each.member.user.dm_channel.history() for each in players)

    shared = await press(bob, card, "Share")
    assert not shared.ephemeral
    assert said(shared).count("🟩") == int(accuracy[1]) // 10
    assert "+" not in said(shared)
    assert not shared.message.attachments
    assert "Daily quiz" in said(await press(bob, card, "Today's fu question"))

    await next_day(server)
    assert "2-day streak" in said(await ann.win())
    await server.member("Max", manager=True).slash(server.channel, "quiz-daily", post=True)
    assert "yesterday's deal: Bob, with +" in said(server.channel.last_message)


def capricious(view, level):
    """As after an upgrade, or in haste."""
    advice, last = decide(view, level), view.decision.fair[0]
    return replace(advice, action=last)


async def test_two_who_tap_alike_get_one_hand_across_a_restart_midnight_and_a_new_worker(
    server, players
):
    ann, bob, _ = players
    await ann.win()
    await bob.open()
    await server.restart()
    await next_day(server)
    server.bot.games._computers._decide = capricious
    run, failures = worker.MOVES.run, [worker.TooMuchWorkError()]

    async def failing_once(*job):
        if failures:
            raise failures.pop()
        return await run(*job)

    with patch.object(worker.MOVES, "run", failing_once):
        card = await bob.tap(DISCARD, "tsumo")

    assert not failures
    assert await bob.events() == await ann.events()
    assert "not ranked" in said(card)
    assert "streak" not in said(card)
    assert "Share" not in labels(card)
    assert "Bob" not in said(await press(bob, card, "The week"))
    assert move_ids(await press(bob, card, "Today's deal"))


async def test_a_try_gets_no_hint_coach_or_calculator(server, players):
    ann = players[0]
    await ann.slash("play orders", coach=True)
    screen = await ann.open()

    assert "🎓" not in said(screen)
    assert "Hint" not in labels(screen)
    assert "Coach" not in str(labels(await press(ann, screen, "Orders")))
    decision = move_ids(screen)[0].split(":")[2]
    assert "without hints" in said(await forged(ann, f"hint:{ann.game}:{decision}"))
    for typed in (f"{HAND}5z", "123p456s789m2245m2z"):
        assert "without hints" in said(shown(await ann.slash("efficiency", hand=typed)))
    assert shown(await ann.slash("score", hand=HAND)).ephemeral
    assert not move_ids(await forged(ann, f"ahead:{ann.game}"))


async def test_todays_deal_is_put_to_the_channel_only_tomorrow(server, players):
    ann, bob, _ = players
    by_hand = id_of(await bob.slash("efficiency", hand=f"{HAND}5z"), "Ask the channel")
    await ann.open()
    assert "running game" in said(await forged(ann, by_hand))
    await ann.win()
    by_review = f"review-ask:{ann.game}:0:0"
    assert "today's deal" in said(await forged(ann, by_hand))
    assert SEALED in said(await forged(ann, by_review))
    assert not controls_of(await forged(ann, f"review:{ann.game}:0:0:first"), "review-ask")
    await next_day(server)
    assert controls_of(await forged(ann, by_review), "poll-vote")


async def test_a_race_on_ones_own_hands_neither_solves_nor_shows_the_deal(server, players):
    ann = players[0]

    async def raced():
        form = await ann.slash("quiz", mode="hands", kind="discard")
        return shown(await ann.actor.submit_modal(form, {"hands": f"{HAND}5z"}))

    await ann.open()
    assert "today's deal" in said(await raced())
    await ann.win()
    assert "today's deal" in said(await raced())
    assert not server.channel.history()
    await next_day(server)
    assert not (await raced()).ephemeral


async def test_no_door_shows_the_wall_or_deals_it_again_before_its_day_is_over(server, players):
    ann, bob, cat = players
    await ann.win()
    await bob.open()
    game, day = ann.game, (await server.bot.games.get(ann.game)).terms.daily
    doors = [f"replay:{game}:0:0:open", f"fu:{game}:0:0", f"review-game:{game}"]
    doors += [f"play-hand:{game}:0", f"replay-post:{game}:0:0", f"daily-week:{day}"]

    for reader in (bob, cat):
        for door in [*doors, f"daily-share:{day}"]:
            assert FINISH_FIRST in said(await forged(reader, door)), door
        assert FINISH_FIRST in said(shown(await reader.slash("play history", game=game)))
    for door in (f"replay:{bob.game}:0:0:open", f"play-hand:{bob.game}:0"):
        for reader in (ann, bob):
            assert "no finished game" in said(await forged(reader, door))
    for door in (f"play-hand:{game}:0", f"replay-post:{game}:0:0"):
        assert SEALED in said(await forged(ann, door))
    assert "no seat" in said(await forged(ann, f"rematch:{game}"))
    assert not shown(await ann.slash("play history")).message.attachments
    for hand in (HAND, "147m258p147s1234z"):
        for command in ("hand", "efficiency"):
            assert shown(await ann.slash(command, hand=hand)).ephemeral
    assert not [record async for record in server.bot.games.records.played_out()]
    assert not server.channel.history()
    exported = json.dumps(await server.bot.privacy.export(bob.member.id))
    assert "6s" not in exported

    await next_day(server)

    for door in doors:
        assert FINISH_FIRST in said(await forged(bob, door)), door
    assert len(shown(await ann.slash("play history")).message.attachments) == 2
    assert move_ids(await forged(cat, f"play-hand:{game}:0"))
    assert not shown(await ann.slash("hand", hand=HAND)).ephemeral


async def test_a_typed_win_shows_how_the_hand_ended_and_a_later_look_only_the_result(players):
    ann = players[0]
    await ann.open()
    await ann.tap(DISCARD)

    won, again = await ann.slash("play move", move="tsumo"), await ann.slash("daily")

    assert "wins by tsumo" in said(won.response)
    assert won.response.ephemeral
    assert "+2,100" in said(shown(won))
    assert said(again.response) == said(shown(won))


async def test_ending_leaving_or_erasing_buys_no_second_try_and_no_look(server, players):
    ann, bob, cat = players
    dan = Player(server, server.member("Dan"), server.channel)
    await dan.win()
    for player in players:
        await player.open()
    for player, command in ((ann, "play end"), (bob, "play leave")):
        await press(player, shown(await player.slash(command)), "Give up")
    for player in (cat, dan):
        await server.bot.privacy.erase(player.member.id, now())
    await server.restart()
    eve = Player(server, server.member("Eve"), server.channel)
    assert "only one to finish" in said(await eve.win())

    for player in (*players, dan):
        assert SPENT in said(await player.open())
        assert SPENT in said(await Player(server, player.member).open())
        assert FINISH_FIRST in said(await forged(player, f"replay:{eve.game}:0:0:open"))
        assert not shown(await player.slash("play history")).message.attachments
    assert "before any hand" in said(await forged(ann, f"replay:{ann.game}:0:0:open"))
    assert SEALED in said(await forged(bob, f"play-hand:{bob.game}:0"))


@pytest.mark.parametrize("command", ["play end", "play leave"])
async def test_a_try_is_not_given_up_unasked(players, command):
    ann = players[0]
    await ann.open()
    asked = shown(await ann.slash(command))
    assert "no second try" in said(asked)
    ann.take(await ann.click(asked, id_of(asked, "Keep playing")))
    assert "+2,100" in said(await ann.tap(DISCARD, "tsumo"))


async def test_a_server_is_not_told_that_a_private_game_is_paused(players):
    await players[0].open()
    assert (await players[0].slash("play pause")).response.ephemeral


async def test_yesterdays_try_is_a_tap_away_beside_todays(server, players):
    ann = players[0]
    await ann.open()
    await next_day(server)
    await ann.open()
    offered = shown(await ann.slash("play hand"))
    ann.take(await ann.click(offered, controls_of(offered, "my-hand")[0].custom_id))
    assert "not ranked" in said(await ann.tap(DISCARD, "tsumo"))


async def test_history_gives_a_try_its_points_and_no_oka(players):
    await players[0].win()
    listed = said(shown(await players[0].slash("play history")))
    assert listed.count("+2,100") == 2
    assert not re.search("oka|1st", listed)


async def test_asking_twice_at_once_begins_one_try(server, players):
    ann = players[0]
    async with server.simultaneously():
        await ann.slash("daily")
        await Player(server, ann.member).slash("daily")
    assert len(await server.bot.games.games_of(ann.member.id)) == 1


async def test_tries_are_exported_erased_and_let_go(server, players):
    ann, bob, _ = players
    await ann.win()
    await bob.win()
    privacy = server.bot.privacy

    async def rows():
        async with server.db.reading() as tx:
            tables = ("tries", "entries", "spent_tries", "deals WHERE day")
            counts = [await tx.value(f"SELECT count(*) FROM daily_{each}") for each in tables]
            return [*counts, bool(await tx.one("SELECT 1 FROM daily_moves"))]

    (exported,) = (await privacy.export(ann.member.id))["daily"]
    assert (exported["ranked"], exported["names_by_server"]) == (True, {server.guild.id: "Ann"})
    await privacy.erase(ann.member.id, now())
    assert await rows() == [1, 1, 2, 1, True]
    await next_day(server)
    await privacy.sweep(lambda _: False, now())
    assert await rows() == [1, 1, 0, 1, False]
    await privacy.sweep(lambda _: False, now() + 31 * 86400)
    assert await rows() == [1, 0, 0, 1, False]
    await privacy.sweep(lambda _: False, now() + 366 * 86400)
    assert await rows() == [0, 0, 0, 0, False]


async def test_a_replayed_hand_is_dealt_as_it_stood(server):
    ann = Player(server, server.member("Ann"), server.channel)
    watchers = [*server.bot.games._writer.watchers]
    first = await narration.finished_in(server, ann.member, length="east", seed=2)
    server.bot.games._writer.watchers.extend(watchers)
    replay = await forged(ann, f"replay:{first}:2:5:open")

    ann.take(await ann.click(replay, id_of(replay, "Play this hand yourself")))
    assert "Hint" in labels(ann.screen)
    assert move_ids(await press(ann, replay, "Play this hand yourself")) == move_ids(ann.screen)
    card = None
    while not card:
        decision = (await server.bot.games.sight(ann.game, ann.member.id)).hand.now.decision
        card = await ann.tap(decision.fallback.code)

    async with server.db.reading() as tx:
        then, (again,) = (await store.hands(tx, first))[2], await store.hands(tx, ann.game)
    assert again.wall == then.wall
    start = then.read_events()[0]
    assert start.header.dealer
    assert again.read_events()[0] == replace(start, header=replace(start.header, deal=0))
    assert f"In game {first}, this seat made" in said(card)
    assert not (await server.bot.games.get(ann.game)).terms.has_own_walls
    assert len(shown(await ann.slash("play history")).message.attachments) == 2
