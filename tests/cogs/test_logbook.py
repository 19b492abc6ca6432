"""/stats of one's own, and the ladder."""

import math
from dataclasses import replace
from unittest.mock import patch

import pytest

from bot import worker
from bot.games.clocks import DAY
from bot.games.match import Match, Place, SameWalls, Status
from bot.games.ranked import is_for_the_ladder, solo_terms
from bot.games.seat import Role, Seat
from bot.logbook.ladder import Rank
from bot.logbook.model import Tally
from bot.riichi.players import Level
from bot.riichi.review import GameReview, review_hand
from cogs.common.alarm import now
from cogs.logbook import upkeep
from tests.store.test_saved import SAVED
from tests.support import finding
from tests.support.games import arranged_walls, move_ids, start_game
from tests.support.saved import same_club
from tests.support.server import controls_of, id_of, text_of

YAKUMAN = "111m222p333s4446z"
NOTHING = ("258m369p147s1235z", "369m147p258s1235z", "479m458p469s1237z")


def heavenly_hands():
    """The dealer can win at once, which leaves everyone else below zero, or a turn later."""
    return arranged_walls((YAKUMAN, *NOTHING), "6z7z7z5z6z")


async def ladder_game(server, ann):
    page = (await ann.user.slash("stats")).response
    await ann.user.click(page, custom_id=id_of(page, "Play for rank"))
    return await finding.party_of(server, [ann])


async def summary(server, member, players=4):
    return await server.bot.logbooks.summary(member.id, players, 0)


async def reviewed(server):
    while await server.bot.logbooks.work(now()) < math.inf:
        pass


async def test_a_ladder_game_moves_the_rank_and_fills_the_page(server):
    ann = server.member("Ann")
    assert "No games yet" in text_of(await ann.user.slash("stats"))
    with heavenly_hands():
        party = await ladder_game(server, ann)
        assert (await ladder_game(server, ann)).id == party.id
        assert "cannot be ended early" in text_of(await ann.user.slash("play end"))
        await party.play_out()

    assert "Ladder +40 · **10 kyu** · 40 / 60" in text_of(finding.last_dm(server, ann))
    page = (await ann.user.slash("stats")).response
    alt = page.message.attachments[0].description
    assert "Average place 1.00" in alt
    assert "Win 100.0% · Deal-in 0.0%" in alt
    assert "96,000" in text_of(page)
    assert "No games yet" in text_of(await ann.user.slash("stats", players=3))
    rules = await ann.user.click(page, custom_id=id_of(page, "The ladder"))
    assert text_of(rules).count("\n- ") == 5


async def test_a_server_sees_ones_other_games_only_when_they_are_posted(server):
    ann, bob = server.member("Ann"), server.member("Bob")
    with heavenly_hands():
        await (await ladder_game(server, ann)).play_out()

    theirs = await bob.slash(server.channel, "stats", member=ann)
    assert "No counted games" in text_of(theirs)
    assert not (controls_of(theirs) or theirs.response.message.attachments)
    own = (await ann.slash(server.channel, "stats")).response
    assert own.ephemeral
    posted = (await ann.click(own, custom_id=id_of(own, "Post here"))).response
    assert not posted.ephemeral
    assert "10 kyu" in posted.message.attachments[0].description


@pytest.mark.parametrize("aid", ["hint", "calculator"])
@pytest.mark.parametrize("goes_on", [False, True])
async def test_help_is_given_only_for_the_gain(server, aid, goes_on):
    ann = server.member("Ann")
    with heavenly_hands():
        party = await ladder_game(server, ann)
        if aid == "hint":
            asked = await finding.tap(server, ann, "hint:")
        else:
            asked = await ann.user.slash("efficiency", hand="111m222p333s44467z")
        assert "gain none" in text_of(asked)
        if goes_on:
            given = await ann.user.click(asked.response, custom_id=id_of(asked, "Help me anyway"))
            assert "gain none" not in text_of(given)
        await party.play_out()

    assert (await summary(server, ann)).rank == Rank(0, 0 if goes_on else 40)
    assert ("40 points were forfeited" in text_of(finding.last_dm(server, ann))) is goes_on


@pytest.mark.parametrize("how", ["leave", "end", "idle", "pause"])
async def test_an_abandoned_ladder_game_is_played_out_and_gains_nothing(server, how):
    ann = server.member("Ann")
    with heavenly_hands():
        party = await ladder_game(server, ann)
        if how != "idle":
            answer = await ann.user.slash(f"play {how}")
        if how == "end":
            left = await ann.user.click(answer.response, custom_id=id_of(answer, "Leave the game"))
            assert "You have left" in text_of(left)
        for days in () if how in ("leave", "end") else (11.1, 3.1):
            await server.env.advance_time(days * DAY)

    assert (await party.table()).status is Status.FINISHED
    own = await summary(server, ann)
    assert (own.places, own.rank, own.tally) == ([1, 0, 0, 0], Rank(0, 0), Tally())


async def test_matched_strangers_all_move_even_if_one_leaves(server):
    people = finding.strangers(server)
    with heavenly_hands():
        party = await finding.matched(server, people, pace="none")
        leaver = next(each for each in people if not party.prompt(each))
        await leaver.user.slash("play leave")
        winner = next(each for each in people if party.prompt(each))
        assert "cannot be ended early" in text_of(await winner.user.slash("play end"))
        table = await party.play_out()
    points = {each.id: (await summary(server, each)).rank.points for each in people}
    assert [points[seat.user_id] for seat in table.seats] == [40, 20, 0, 0]


TERMS = solo_terms(4, "en-US")


@pytest.mark.parametrize(
    ("people", "changes", "counts"),
    [
        (1, {}, True),
        (1, {"place": Place(1, 2), "rules": replace(TERMS.rules, length="south")}, True),
        (1, {"rules": solo_terms(3, "ja").rules}, True),
        (2, {"matched": True}, True),
        (4, {}, False),
        (4, {"matched": True, "place": Place(1, 2)}, False),
        (1, {"level": Level.NORMAL}, False),
        (1, {"walls": SameWalls(1)}, False),
        (1, {"rules": replace(TERMS.rules, length="hand")}, False),
        (1, {"rules": replace(TERMS.rules, start_points=30000)}, False),
    ],
)
def test_which_games_are_for_the_ladder(people, changes, counts):
    terms = replace(TERMS, **changes)
    roles = [Role.PLAYER] * people + [Role.COMPUTER] * (terms.rules.players - people)
    match = Match(id=1, terms=terms, host_id=None, seats=[Seat(role=each) for each in roles])
    assert is_for_the_ladder(match) is counts


async def test_a_game_on_walls_that_others_have_played_enters_nothing(server):
    with heavenly_hands(), patch("bot.games.match.Terms.has_own_walls", False):
        party = await start_game(server, 1, rules="tenhou")
        await party.play_out()
    assert await server.bot.logbooks.sizes(party.people[0].id) == []


@pytest.mark.parametrize("release", ["0.1.0", "0.2.0"])
async def test_games_of_a_release_are_counted_and_reviewed(server, release):
    alice = same_club(server).players[0]
    await server.restart(restoring=SAVED / f"{release}.db")
    record = await server.bot.games.records.open(1, user_id=alice.id, guild_id=None)
    seat, hands = record.game.number_of(alice.id), record.finished_hands()

    before = await summary(server, alice)
    assert before.places.index(1) + 1 == record.game.standings[seat].place
    assert (before.games, before.tally.hands, before.rank) == (1, len(hands), None)
    assert "still to be reviewed: 1" in text_of(await alice.user.slash("stats"))

    await reviewed(server)
    review = GameReview({hand: review_hand(record.played(hand, seat)) for hand in hands})
    after, stored = await summary(server, alice), await server.bot.logbooks.mistakes(alice.id, 999)
    assert (after.trend, after.waiting) == ([review.accuracy], 0)
    assert {each[1:3] for each in stored} == {each[:2] for each in review.mistakes}


async def test_erasing_oneself_ends_a_ladder_game_played_alone(server):
    party = await start_game(server, 1, rules="tenhou", length="east")
    assert (await party.table()).ranked
    await server.bot.privacy.erase(party.people[0].id, now())
    assert (await party.table()).status is Status.ENDED


async def test_a_mistake_is_stored_exported_and_erased(server):
    ann = server.member("Ann")
    with heavenly_hands():
        party = await ladder_game(server, ann)
        await party.tap(
            ann, next(e for e in move_ids(party.prompt(ann)) if "drawn" in e).split(":")[4]
        )
        await party.play_out()
    await reviewed(server)

    exported = (await server.bot.privacy.export(ann.id))["logbook"]
    assert exported["ranks"] == [{"players": 4, "kyu": 10, "points": 40}]
    assert [each["place"] for each in exported["games"]] == [1]
    assert (exported["mistakes"][0]["hand"], exported["mistakes"][0]["step"]) == (0, 0)
    await server.bot.privacy.erase(ann.id, now())
    assert not any((await server.bot.privacy.export(ann.id))["logbook"].values())


async def test_a_game_is_reviewed_unasked_and_by_a_worker_that_nobody_waits_for(server):
    ann = server.member("Ann")
    with heavenly_hands(), patch.object(upkeep, "DELAY_SECONDS", 60):
        await (await ladder_game(server, ann)).play_out()
    assert (await summary(server, ann)).waiting == 1
    with patch.object(worker.SPARE, "run", wraps=worker.SPARE.run) as run:
        await server.env.advance_time(61)
    own = await summary(server, ann)
    assert (own.waiting, own.trend, run.call_count) == (0, [100], 1)


async def test_a_rank_goes_after_a_year_without_a_game(server):
    ann = server.member("Ann")
    with heavenly_hands():
        await (await ladder_game(server, ann)).play_out()
    for days, sizes in ((364, [4]), (366, [])):
        await server.bot.privacy.sweep(lambda _: True, now() + days * DAY)
        assert await server.bot.logbooks.sizes(ann.id) == sizes
