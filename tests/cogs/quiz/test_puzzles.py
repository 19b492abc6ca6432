import asyncio
import json
import re
from random import Random
from unittest.mock import patch

import pytest

from bot import worker
from bot.quiz.model import DAY
from bot.quiz.puzzles import service
from tests.support.club import press
from tests.support.games import arranged_walls, force_click, start_game
from tests.support.narration import begin_in, finished_in
from tests.support.puzzles import choose, moves_of, posed_in, solve
from tests.support.server import controls_of, id_of, name_of, text_of

HAND = "349m2356p46778s55z"
ASK, VOTE = "Ask the channel", "poll-vote:"
TABLES = ("puzzles", "polls", "poll_votes")


@pytest.fixture(autouse=True)
def seeded_puzzles(monkeypatch):
    rng = Random(0)
    monkeypatch.setattr(service, "Random", lambda: Random(rng.random()))


async def rows(server):
    async with server.db.reading() as tx:
        return [await tx.value(f"SELECT count(*) FROM {table}") for table in TABLES]


async def asked(server, member):
    return await press(member, await member.slash(server.channel, "efficiency", hand=HAND), ASK)


@pytest.mark.parametrize(("kind", "rules"), [("best_move", "tenhou3"), ("defence", "tenhou")])
async def test_a_round_is_marked_explained_and_outlasts_a_restart(server, ann, bob, kind, rules):
    first = await ann.slash(server.channel, "quiz", kind=kind, rules=rules, count=2)
    offered = moves_of(first)
    assert first.response.attachments and not re.search("%|✅", text_of(first))
    assert (await choose(bob, first, next(iter(offered)))).ephemeral
    await server.restart()

    wrong = await solve(server, ann, first, right=False)
    assert re.search("❌(?s:.*)← you", text_of(wrong))
    every = await press(ann, wrong, "Every choice")
    figures = re.findall(r"· [+\N{MINUS SIGN}][\d,]+ · [\d.]+%", text_of(every))
    assert every.ephemeral and len(figures) == len(offered) <= text_of(every).count("• ")

    last = await solve(server, ann, await press(ann, wrong, "Next"), right=True)
    assert "❌" not in text_of(last) and "1 of 2" in text_of(last)


async def test_stale_taps_change_no_answer_and_deal_no_second_puzzle(server, ann):
    first = await ann.slash(server.channel, "quiz", kind="best_move")
    posed = await posed_in(server, ann, first)
    early = await force_click(ann, first.response, f"puzzle-all:{posed.id}")
    assert "%" not in text_of(early)
    await solve(server, ann, first, right=False)
    again = await force_click(
        ann, first.response, f"puzzle:{posed.id}:{posed.puzzle.right[0].code}"
    )
    assert "❌" in text_of(again)
    for _ in range(2):
        await force_click(ann, first.response, f"puzzle-next:{posed.id}")
    assert await rows(server) == [2, 0, 0]


async def test_a_puzzle_is_dealt_while_the_other_workers_never_answer(server, ann):
    async def never(*_):
        await asyncio.Event().wait()

    with (
        patch.object(worker.MOVES, "run", never),
        patch.object(worker.ANSWERS, "run", never),
        patch.object(worker.CHORES, "run", never),
    ):
        assert moves_of(await ann.slash(server.channel, "quiz", kind="defence"))


async def test_a_puzzle_is_no_race(server, ann):
    refused = await ann.slash(server.channel, "quiz", kind="defence", mode="race")
    assert refused.ephemeral and "solved alone" in text_of(refused)


async def test_only_voters_see_the_votes_and_the_first_vote_stands(server, ann, bob):
    poll = await asked(server, ann)
    before = text_of(poll)
    assert not poll.ephemeral and "%" not in before and len(moves_of(poll, VOTE)) == 12
    await choose(ann, poll, "discard.9m", VOTE)
    for prefix in ("poll-refresh", "poll-all"):
        assert "Vote first" in text_of(await force_click(bob, poll.response, f"{prefix}:1"))
    await choose(bob, poll, "discard.5z", VOTE)

    votes = await choose(bob, poll, "discard.9m", VOTE)

    assert votes.ephemeral and "2 votes" in text_of(votes)
    assert text_of(votes).count("1 (50%)") == 2
    assert re.search(r"opinion\*\*\nDiscard 9m", text_of(votes))
    assert text_of(poll) == before


async def test_a_running_hand_is_not_put_to_the_channel(server, ann):
    earlier = await ann.slash(server.channel, "efficiency", hand=HAND)
    with arranged_walls(hands=["34m2356p46778s55z"], draws="9m"):
        holder, _ = (await start_game(server, 2)).people
    refused = await press(holder, earlier, ASK)
    assert refused.ephemeral and "running game" in text_of(refused)
    game = await begin_in(server, ann)
    assert (await force_click(ann, earlier.response, f"review-ask:{game}:0:0")).ephemeral
    assert await rows(server) == [0, 0, 0]


async def test_nothing_is_offered_without_a_channel_or_a_discard(server, ann):
    for shown in (
        await ann.user.slash("efficiency", hand=HAND),
        await ann.slash(server.channel, "efficiency", hand="34m2356p46778s55z"),
        await ann.slash(server.channel, "efficiency", hand="34457m"),
    ):
        assert ASK not in map(name_of, controls_of(shown))


async def test_a_reviewed_position_is_put_by_its_player_alone(server, ann, bob):
    await finished_in(server, ann)
    summary = await press(ann, await ann.slash(server.channel, "play history"), "Review")
    page = await press(ann, summary, controls_of(summary, "review:")[0].label)
    poll = await press(ann, page, ASK)
    assert not poll.ephemeral and poll.response.attachments and "%" not in text_of(poll)
    votes = await choose(bob, poll, next(iter(moves_of(poll, VOTE))), VOTE)
    best = re.search(r"opinion\*\*\n(.*%)", text_of(votes))[1]
    assert best in text_of(page)
    assert (await force_click(bob, poll.response, id_of(page, ASK))).ephemeral
    assert await rows(server) == [0, 1, 1]


async def test_puzzles_and_votes_are_exported_erased_and_expire(server, ann, bob):
    poll = await asked(server, ann)
    for each in (ann, bob):
        await each.slash(server.channel, "quiz", kind="best_move")
        await choose(each, poll, "discard.9m", VOTE)
    export = await press(ann, await ann.slash(server.channel, "privacy"), "Export my data")
    data = json.loads(await export.response.attachments[0].read())["puzzles"]
    assert [each["given"] for each in data["asked"] + data["votes"]] == [None, "discard.9m"]

    warning = await press(ann, await ann.slash(server.channel, "privacy"), "Erase my data")
    await press(ann, warning, "Yes, erase everything")
    assert await rows(server) == [1, 1, 1]
    await server.restart(down_for=29 * DAY)
    assert await rows(server) == [1, 1, 1]
    await server.restart(down_for=2 * DAY)
    assert await rows(server) == [0, 0, 0]
    assert "no longer kept" in text_of(await choose(bob, poll, "discard.9m", VOTE))
