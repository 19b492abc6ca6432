"""The end of a hand and of a game reaches everyone."""

import pytest

from bot.games.match import Status
from tests.support.games import Party, arranged_walls, labels, move_ids, said, start_game
from tests.support.narration import end_early
from tests.support.server import controls_of


async def dan_wins(party):
    await party.tap(party.people[0], "discard.3m")
    await party.tap(party.people[3], "ron")


def rematch_in(message):
    return controls_of(message, "rematch:")[0].custom_id


async def test_everyone_hears_that_the_game_has_begun(party):
    for member in party.people:
        (dm,) = party.all_dms(member)[1:]
        assert dm.attachments and not dm.message.flags.suppress_notifications


async def test_each_result_stays_in_everyones_dms_with_the_next_hand_below(party):
    await dan_wins(party)
    results = [party.all_dms(member)[-2] for member in party.people]
    for member, result in zip(party.people, results, strict=True):
        for part in ("Dan wins by ron", "1 han 50 fu", "Dan: 26,600", "Ann: 23,400"):
            assert part in said(result)
        assert "East 2" in party.all_dms(member)[-1].attachments[0].description
        alerts = [not dm.message.flags.suppress_notifications for dm in party.all_dms(member)[-2:]]
        assert sum(alerts) == 1
    before = [*map(said, results)]
    for _ in range(4):
        await party.discard_draw()
    assert [*map(said, results)] == before


async def test_a_result_shows_one_s_own_hand_and_keeps_the_fu_behind_a_button(party):
    await dan_wins(party)
    bob = party.people[1]
    result = party.all_dms(bob)[-2]
    assert "Your hand: 2m 4m" in result.attachments[0].description
    assert "Base for any win" not in said(result)

    await party.server.restart()
    fu = await bob.user.click(result, label="Show fu")
    assert fu.ephemeral and fu.response.attachments
    assert "1 han 50 fu" in said(fu) and "Base for any win: 20" in said(fu)


async def test_without_pictures_a_result_has_the_table_and_both_hands_in_words(party):
    bob = party.people[1]
    await bob.user.slash("preferences", pictures=False)
    await dan_wins(party)
    result = party.all_dms(bob)[-2]
    for part in ("1m 2m 6p 7p 8p", "Your hand: 2m 4m", "Dora: 9m", "Ann · East · 23,400", "+1,600"):
        assert part in said(result)
    fu = await bob.user.click(result, label="Show fu")
    assert "1m 2m 6p 7p 8p" in said(fu)
    assert not result.attachments and not fu.response.attachments


async def test_a_result_s_replay_is_from_one_s_own_seat_until_the_game_is_over(party):
    await dan_wins(party)
    bob = party.people[1]
    await bob.user.slash("preferences", pictures=False)
    result = party.all_dms(bob)[-2]

    page = await bob.user.click(result, label="Replay")
    assert "Bob: 2m 4m" in said(page) and "Cat: " not in said(page)
    assert not controls_of(page, "replay-post") and not controls_of(page, "replay:1:1:")
    assert "Dan wins" in said(await bob.user.click(page.response, label="End"))

    await end_early(party.server.bot.games, party.id)
    page = await bob.user.click(result, label="Replay")
    assert "Cat: 3m 3m 8m" in said(page) and controls_of(page, "replay-post")


async def test_after_a_riichi_alone_the_result_shows_the_draws_that_followed(server):
    with arranged_walls(["234m111p234s89s77z"], "5z1m1m1m6z9m9m9m7s", indicators="3z"):
        ann = server.member("Ann")
        party = await start_game(server, [ann], level="easy")
        await ann.user.slash("play orders", auto_win=True)
        await party.tap(ann, "riichi.5z..drawn")
    spent, result, _ = party.all_dms(ann)
    assert "You declared riichi" in said(spent) and not move_ids(spent)
    assert "Ann wins" in said(result) and "Ura dora" in result.attachments[0].description
    assert "After your riichi you drew: Green" in said(result)


@pytest.mark.parametrize(("winner", "code", "cause"), [(2, "pon.3m.33m", "pon"), (3, "ron", "ron")])
async def test_a_call_that_lost_says_so(party, winner, code, cause):
    ann, bob, *_, dan = party.people
    await party.tap(ann, "discard.3m")
    dm = party.prompt(bob)
    await party.tap(bob, "chi.3m.24m")
    assert cause not in said(dm).lower()
    if winner == 2:
        await party.tap(dan, "pass")
    await party.tap(party.people[winner], code)
    assert cause in said(dm).lower() and party.people[winner].user.name in said(dm)


async def test_after_a_move_the_dm_keeps_its_ways_back_in(party):
    dm = party.prompt(party.people[0])
    await party.tap(party.people[0], "discard.1z")
    assert labels(dm) == ["Orders", "Refresh", "Board"]


async def test_a_rematch_keeps_the_people_and_the_terms(server, contested):
    party = await start_game(server, length="hand", pace="hours", rules="tenhou")
    await dan_wins(party)
    ann, bob, cat, dan = party.people
    for end in (server.channel.last_message, *(party.all_dms(each)[-1] for each in party.people)):
        assert "Final standings" in said(end)
        assert [each.label for each in controls_of(end)] == ["Rematch", "Review", "Replay"]
    public = server.channel.last_message
    assert "no seat" in said(await server.member("Eve").click(public, label="Rematch"))

    await bob.user.click(end := party.all_dms(bob)[-1], custom_id=rematch_in(end))
    lobby = server.channel.last_message
    assert {each.id for each in lobby.mentions} == {ann.id, cat.id, dan.id}
    await bob.click(public, label="Rematch")
    await ann.click(public, label="Rematch")
    await cat.click(lobby, label="Join")
    assert "has begun" in said(await dan.click(public, label="Rematch"))

    again = await Party(server, party.people, party.id + 1).table()
    assert again.terms == (await party.table()).terms
    assert {seat.user_id for seat in again.players} == {each.id for each in party.people}


async def test_a_game_alone_in_a_dm_touches_no_server_and_is_nobody_elses_to_see(server):
    ann, eve = server.member("Ann"), server.member("Eve")
    await ann.user.slash("play new", computers=3, length="hand", level="easy")
    party = Party(server, [ann], 1)

    assert (await party.play_out()).status is Status.FINISHED

    assert server.channel.history() == []
    async with server.db.reading() as tx:
        assert await server.bot.games.data.servers_with_data(tx) == set()
        assert await tx.value("SELECT count(*) FROM results") == 0
    assert not (await eve.user.slash("play history", game=1)).response.attachments
    await ann.user.click(end := party.all_dms(ann)[-1], custom_id=rematch_in(end))
    assert Party(server, [ann], 2).prompt(ann)


async def test_a_game_among_people_keeps_to_its_thread(server, party):
    await dan_wins(party)
    lobby, _name = server.channel.history()
    assert f"<#{party.channel.id}>" in lobby.content
    assert "East 2" in party.channel.last_message.content
    assert "You drew" in said(await party.people[1].slash(party.channel, "play hand"))


async def test_an_archived_thread_is_reopened_by_a_new_board(server, party):
    server.discord.archive(party.channel)
    await party.tap(party.people[0], "discard.1z")
    assert not server.discord.is_archived(party.channel)
    assert "Bob to play" in said(party.channel.last_message)


@pytest.mark.parametrize("loss", ["permission", "thread"])
async def test_without_a_thread_the_channel_has_the_board(server, contested, loss):
    if loss == "permission":
        server.discord.deny(server.channel, "create_public_threads")
    party = await start_game(server)
    if loss == "thread":
        server.env.backend.delete_channel(party.channel.id)
    await party.tap(party.people[0], "discard.1z")
    assert "Bob to play" in said(server.channel.last_message)


async def test_someone_who_has_left_the_server_cannot_open_a_rematch_in_it(server, contested):
    party = await start_game(server, length="hand")
    await dan_wins(party)
    bob, posted = party.people[1], len(server.channel.history())
    server.guild.remove_member(bob)
    refusal = await bob.user.click(end := party.all_dms(bob)[-1], custom_id=rematch_in(end))
    assert "no longer post" in said(refusal)
    assert len(server.channel.history()) == posted
