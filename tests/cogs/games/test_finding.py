"""/play find, and games among strangers."""

import json
import logging
import re

from bot.games.match import Pace, Status
from bot.riichi.rules import PRESETS
from tests.cogs.test_privacy import tables_holding
from tests.support.finding import (
    dm_with,
    games_of,
    last_dm,
    matched,
    party_of,
    queue,
    strangers,
    tap,
)
from tests.support.games import NAMES, seeded_walls
from tests.support.server import controls_of, id_of, text_of

MINUTE, DAY = 60, 86400


async def end(party):
    for member in party.people:
        await member.user.slash("play end", game=party.id)


async def avoid(server, member, *names):
    menu = (await tap(server, member, "avoid:")).response
    (select,) = controls_of(menu)
    seats = [option.value for option in select.options if option.label in names]
    await member.user.select(menu, seats, custom_id=select.custom_id)


async def test_four_in_four_servers_finish_a_game_across_restarts_and_stay_strangers(
    server, caplog
):
    caplog.set_level(logging.DEBUG, "bot")
    caplog.set_level(logging.DEBUG, "cogs")
    people = ann, bob, cat, dan = strangers(server)
    with seeded_walls(1):
        await queue(ann, length="hand")
        assert "2 waiting" in text_of(await queue(bob, length="hand"))
        assert "2 waiting" in text_of(last_dm(server, ann))
        await server.restart(down_for=DAY)
        await matched(server, [cat, dan], length="hand")
    party = await party_of(server, people)
    await bob.slash(bob.home, "play pause")
    shown = [text_of(last_dm(server, ann)), text_of(await tap(server, ann, "board:"))]
    await party.step()
    await server.restart()

    table = await party.play_out()

    assert (table.status, table.terms.matched, table.counted) == (Status.FINISHED, True, False)
    assert (table.terms.pace, table.terms.preset) == (Pace.DAILY, "tenhou")
    assert all(name in text_of(last_dm(server, ann)) for name in NAMES)
    assert all(member.home.last_message is None for member in people)
    assert not await tables_holding(server.db, "nickname", *(each.guild.id for each in people))
    history = (await ann.slash(ann.home, "play history")).response
    logs = [(await each.read()).decode() for each in history.attachments]
    await tap(server, bob, "rematch:")
    replies = [
        history,
        *[await tap(server, ann, each) for each in ("replay:", "review-game:", "avoid:")],
    ]
    shown += [*logs, *map(text_of, replies), caplog.text]
    shown += [repr(server.discord.messages[ann.user.dm_channel.id])]
    seen = "\n".join(shown)
    assert logs and "Wall hash" in seen and "Kept for Cat" in seen
    assert re.findall(".{,40}(?:secret(?!_ann)|<@).{,40}", seen, re.IGNORECASE) == []
    export = json.dumps(await server.bot.privacy.export(ann.id))
    for other in (bob, cat, dan):
        for private in (other.id, other.guild.id, other.home.id, other.user.dm_channel.id):
            assert str(private) not in seen + export
    assert not any(name in export for name in NAMES[1:])


async def test_nobody_queues_among_strangers_before_being_told_what_they_see(server):
    (ann,) = strangers(server, 1)
    for reply in (
        await ann.slash(ann.home, "play find", anywhere=True),
        await ann.user.slash("play find"),
    ):
        assert "global display name, **Ann**" in text_of(reply)
    assert await server.bot.matchmaking.status_of(ann.id) is None


async def test_a_servers_members_get_a_game_in_its_channel_under_its_rules(server):
    boss, (other,) = server.member("Boss", manager=True), strangers(server, 1)
    await boss.slash(server.channel, "settings", preset="ema")
    await other.slash(other.home, "play find")
    people = [server.member(name) for name in NAMES]
    for member in [people[0], *people]:
        assert (await member.slash(server.channel, "play find")).ephemeral
    party = await party_of(server, people)
    table = await party.table()
    assert (table.terms.preset, table.rules.length, table.counted) == ("ema", "east", True)
    assert "East 1" in text_of(await party.board())
    assert "1 waiting" in text_of(last_dm(server, other))


async def test_starting_now_seats_those_who_wait_with_computers(server):
    ann, bob, cat = strangers(server, 3)
    await queue(ann, players=3)
    reply = await queue(cat, players=3)
    await cat.click(reply, custom_id=id_of(reply, "Leave"))
    assert "left the queue" in text_of(reply) == text_of(last_dm(server, cat))
    await queue(bob, players=3)
    await tap(server, ann, "find-start:")
    table = await (await party_of(server, [bob])).table()
    assert table.by_user_id.keys() == {ann.id, bob.id} and len(table.seats) == 3
    assert table.rules.start_points == PRESETS["tenhou3"].start_points
    assert not any(dm_with(server, each, "find-") for each in (ann, bob, cat))


async def test_a_place_lapses_with_a_notice_and_one_tap_queues_again(server):
    (ann,) = strangers(server, 1)
    await queue(ann)
    card = last_dm(server, ann).id
    await server.restart(down_for=8 * DAY)
    assert "lapsed" in text_of(last_dm(server, ann)) and last_dm(server, ann).id != card
    assert not await tables_holding(server.db, "'Ann'")
    await tap(server, ann, "find-anywhere:")
    assert "1 waiting" in text_of(last_dm(server, ann))


async def test_a_live_game_waits_for_everyone_and_drops_only_the_silent(server):
    people = ann, bob, cat, dan = strangers(server)
    for member in (ann, bob, cat):
        await queue(member, pace="live", players=3)
    await server.restart(down_for=5 * MINUTE)
    await tap(server, ann, "find-ready:")
    await tap(server, bob, "find-ready:")
    await server.env.advance_time(3 * MINUTE)
    assert "did not confirm" in text_of(last_dm(server, cat))
    assert "2 waiting" in text_of(last_dm(server, ann))
    await queue(dan, pace="live", players=3)
    for member in (ann, bob, dan):
        assert not await games_of(server, ann)
        await tap(server, member, "find-ready:")
    assert [len(await games_of(server, each)) for each in people] == [1, 1, 0, 1]


async def test_nobody_is_queued_or_seated_whom_a_dm_does_not_reach(server):
    people = ann, bob, cat, dan = strangers(server)
    server.discord.close_dms(dan)
    refusal = await dan.slash(dan.home, "play find")
    assert "cannot DM you" in text_of(refusal)
    server.discord.open_dms(dan)
    await queue(ann, players=3)
    server.discord.close_dms(ann)
    await matched(server, [bob, cat, dan], players=3)
    assert [len(await games_of(server, each)) for each in people] == [0, 1, 1, 1]
    assert await server.bot.matchmaking.status_of(ann.id) is None


async def test_an_avoided_player_is_not_met_again_nor_can_invite_to_a_rematch(server):
    people = ann, bob, cat = strangers(server, 3)
    await end(await matched(server, people, players=3))
    await avoid(server, ann, "Bob")
    await tap(server, bob, "rematch:")
    assert dm_with(server, cat, "join:") and not dm_with(server, ann, "join:")
    for member in people:
        await queue(member, players=3)
    assert not await games_of(server, ann)
    assert len((await server.bot.privacy.export(ann.id))["avoided"]) == 1
    assert (await server.bot.privacy.export(bob.id))["avoided"] == []
    await avoid(server, ann)
    assert await games_of(server, ann)


async def test_ones_own_rematch_does_not_invite_whom_one_avoids(server):
    people = ann, bob, cat = strangers(server, 3)
    await end(await matched(server, people, players=3))
    await avoid(server, ann, "Bob")
    await tap(server, ann, "rematch:")
    assert dm_with(server, cat, "join:") and not dm_with(server, bob, "join:")


async def test_erasure_takes_a_place_and_avoidances_in_both_directions(server):
    people = ann, _, cat = strangers(server, 3)
    await end(await matched(server, people, players=3))
    await avoid(server, ann, "Bob")
    await avoid(server, cat, "Ann")
    await queue(ann, pace="live")
    assert (await server.bot.privacy.export(ann.id))["queue"][0]["pace"] == "live"
    assert await tables_holding(server.db, ann.id) >= {"tickets", "avoided"}
    with server.env._bot_scope():
        assert await server.bot.privacy.erase(ann.id, 0)
    await server.env.settle()
    assert await tables_holding(server.db, ann.id, "'Ann'") == set()


async def test_those_who_keep_deserting_wait_apart_for_a_month(server):
    people = ann, bob, cat = strangers(server, 3)
    for _ in range(3):
        party = await matched(server, people, players=3, length="hand")
        await ann.user.slash("play leave")
        party.people = [bob, cat]
        await end(party)
    for member in people:
        await queue(member, players=3)
    assert "deserted" in text_of(last_dm(server, ann))
    assert "2 waiting" in text_of(last_dm(server, bob))
    await server.restart(down_for=31 * DAY)
    await matched(server, people, players=3)
    assert await games_of(server, ann) == await games_of(server, bob) != []
