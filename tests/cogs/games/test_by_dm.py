"""Join codes, and all that a channel would do for a game that has none."""

import re

import pytest

from bot.games.codes import codes_in
from bot.games.match import Status
from tests.support.finding import dm_with, games_of, last_dm, matched, party_of, strangers, tap
from tests.support.games import seeded_walls
from tests.support.server import controls_of, id_of, text_of

DAY = 86400


async def open_table(server, host, **options):
    await host.user.slash("play new", **options)
    return re.search(r"code:(\w+)", text_of(last_dm(server, host)))[1]


async def answer(server, member, label):
    question = dm_with(server, member, "vote:")
    await member.user.click(question, custom_id=id_of(question, label))


@pytest.mark.parametrize(
    "typed",
    [
        "AB01CD23",
        " abOl-cd23.",
        "ａｂ０１ｃｄ２３",
        "/play join `code:AB01CD23`",
        "AB01CD23 join me",
        "come and play: ab01 cd23, see you there",
        "コードはAB01CD23です。DMで",
        "a b 0 1 c d 2 3",
    ],
)
def test_a_code_is_read_as_people_type_it(typed):
    assert "AB01CD23" in codes_in(typed)


async def test_a_whole_pasted_lobby_seats_a_friend_and_a_game_number_is_no_code(server):
    ann, bob = strangers(server, 2)
    await open_table(server, ann)
    assert "8 letters and digits" in text_of(await bob.user.slash("play join", code="1"))
    assert "code:" in text_of(last_dm(server, ann)).splitlines()[-1]
    pasted = text_of(last_dm(server, ann)).replace("\n", " ")
    assert "You have a seat" in text_of(await bob.user.slash("play join", code=pasted))


async def test_reminders_and_away_notices_come_by_dm_across_a_restart(server):
    party = await matched(server, strangers(server, 3), players=3)
    idle, _ = await party.next_move()
    others = [each for each in party.people if each != idle]

    await server.env.advance_time(DAY * 0.8)
    assert "still waiting for you" in text_of(last_dm(server, idle))
    assert not any("still waiting" in text_of(last_dm(server, each)) for each in others)
    await server.restart()
    await server.env.advance_time(DAY * 0.25)
    assert not any("still waiting" in text_of(dm) for dm in party.all_dms(idle))
    while (due := (await party.next_move())[0]) != idle:
        await party.take_fallback(due)
    await server.env.advance_time(DAY + 60)

    notice = last_dm(server, idle)
    assert "a computer covers for you" in text_of(notice)
    assert (await party.table()).seat_of(idle.id).is_away
    await idle.user.click(notice, custom_id=id_of(notice, "Show my hand"))
    assert not (await party.table()).seat_of(idle.id).is_away


async def test_two_with_a_code_finish_a_game_across_restarts_and_play_again(server):
    ann, bob, cat = strangers(server, 3)
    code = await open_table(server, ann, computers=2, length="hand", level="normal", ahead=0)
    lobby = last_dm(server, ann)
    await server.restart()
    with seeded_walls(1):
        await bob.slash(bob.home, "play join", code=code.lower())
    assert "has begun" in text_of(lobby) and "Bob" in text_of(lobby) and not controls_of(lobby)
    assert "No open table" in text_of(await cat.user.slash("play join", code=code))
    party = await party_of(server, [ann, bob])
    await party.step()
    await server.restart()

    table = await party.play_out()

    assert (table.status, table.terms.matched, table.pending) == (Status.FINISHED, False, False)
    assert {seat.name for seat in table.players} == {"Ann", "Bob"}
    await tap(server, ann, "rematch:")
    assert "invited to a rematch" in text_of(last_dm(server, bob))
    await tap(server, bob, "join:")
    assert (await (await party_of(server, [bob])).table()).is_playing
    assert not dm_with(server, bob, "join:")


async def test_each_copy_of_a_lobby_follows_it_and_only_the_host_has_its_menus(server):
    ann, bob, cat = strangers(server, 3)
    code = await open_table(server, ann)
    server.discord.close_dms(cat)
    assert "cannot DM you" in text_of(await cat.slash(cat.home, "play join", code=code))
    await bob.user.slash("play join", code=code)
    assert "already have a seat" in text_of(await bob.user.slash("play join", code=code))
    hers, his = last_dm(server, ann), last_dm(server, bob)
    await ann.user.select(hers, ["live"], custom_id=controls_of(hers, "lobby-pace:")[0].custom_id)
    assert "Live" in text_of(his) and "Cat" not in text_of(his) and len(controls_of(his)) == 1
    await tap(server, ann, "lobby-leave:")
    assert "You have left" in text_of(hers) and controls_of(his, "lobby-fill:")
    await server.env.advance_time(2 * DAY + 60)
    assert "idle" in text_of(last_dm(server, bob))
    await server.env.advance_time(DAY + 60)
    assert "closed before it began" in text_of(his)
    assert "No open table" in text_of(await ann.user.slash("play join", code=code))


async def test_votes_are_put_and_settled_by_dm_and_strangers_cannot_repeat_a_lost_one(server):
    people = ann, bob, cat = strangers(server, 3)
    party = await matched(server, people, players=3)
    assert "by DM" in text_of(await ann.user.slash("play end"))
    hers, his = last_dm(server, ann), last_dm(server, bob)
    assert "Bob" in text_of(hers) and not controls_of(hers)
    await answer(server, cat, "Decline")
    assert "goes on" in text_of(hers) == text_of(his)
    assert "declined once" in text_of(await ann.user.slash("play pause"))
    await bob.user.slash("play pause")
    await server.restart()
    await answer(server, ann, "Agree")
    await answer(server, cat, "Agree")
    assert (await party.table()).paused
    assert not any(dm_with(server, each, "vote:") for each in people)
    await cat.user.slash("play pause")
    assert await party.step()


async def test_someone_whose_dms_close_is_told_when_they_look_and_is_tried_again(server):
    party = await matched(server, strangers(server, 3), players=3)
    first, _ = await party.next_move()
    table = await party.table()
    after = table.seats[(table.seat_of(first.id).number + 1) % 3].user_id
    (shut,) = (each for each in party.people if each.id == after)
    server.discord.close_dms(shut)
    await first.user.slash("play pause")
    look = text_of(await shut.slash(shut.home, "play hand"))
    assert "cannot DM you" in look and "asked to pause" in look
    server.discord.open_dms(shut)
    while (await party.next_move())[0] != shut:
        await party.discard_draw()
    assert "next to play" in text_of(last_dm(server, shut))
    assert (await party.table()).seat_of(shut.id).clock.deadline
    assert "cannot DM you" not in text_of(await shut.slash(shut.home, "play hand"))


async def test_a_computer_takes_a_leavers_seat_and_the_others_see_it(server):
    people = ann, bob, _ = strangers(server, 3)
    await matched(server, people, players=3)
    await ann.user.slash("play leave")
    assert not await games_of(server, ann)
    assert "Ann (left)" in text_of(await bob.user.slash("play hand"))
