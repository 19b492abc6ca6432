"""Whatever waits for a worker or for Discord is acknowledged first, and stays private."""

import asyncio

import pytest

from bot.worker import Worker
from tests.support import strict
from tests.support.games import move_ids, seeded_walls, start_game
from tests.support.server import id_of, text_of

THINKING, UPDATING = 5, 6


def first_responses(server):
    return [call.json["type"] for call in server.env.http_requests if "/callback" in call.path]


@pytest.fixture
def acknowledged(monkeypatch):
    """For each job that an interaction's own task asked for, whether it had responded."""
    noted, run = [], Worker.run

    async def noting(self, *job):
        if interaction := strict.handling.get(asyncio.current_task()):
            noted.append(interaction.response.is_done())
        return await run(self, *job)

    monkeypatch.setattr(Worker, "run", noting)
    return noted


async def test_hint_history_review_replay_and_rematch(server, acknowledged):
    with seeded_walls(1):
        party = await start_game(server, 1, length="hand", level="easy")
    (ann,) = party.people

    async def tap(message, label):
        return await ann.user.click(message, custom_id=id_of(message, label))

    answers = [await tap(party.prompt(ann), "Hint")]
    await party.play_out()
    end = party.dms(ann)[-1]
    answers += [await ann.slash(server.channel, "play history"), await tap(end, "Review")]
    answers.append(await tap(end, "Replay"))
    assert len(acknowledged) >= len(answers) and all(acknowledged)
    answers.append(await tap(end, "Rematch"))
    assert first_responses(server)[-4:] == [THINKING] * 4
    assert all(each.ephemeral and "Sorry" not in text_of(each) for each in answers)


async def test_a_move_is_acknowledged_before_computers_are_waited_for(server):
    with seeded_walls(1):
        party = await start_game(server, 1, level="easy")
    (ann,), prompt = party.people, party.prompt(party.people[0])
    before = move_ids(prompt)
    await ann.user.click(prompt, custom_id=before[-1])
    assert first_responses(server)[-1] == UPDATING
    assert move_ids(prompt) not in (before, [])

    await ann.slash(server.channel, "play hand")
    typed = move_ids(prompt)[-1].split(":")[4].split(".")
    answer = await ann.slash(server.channel, "play move", move=typed[min(1, len(typed) - 1)])
    assert first_responses(server)[-1] == THINKING and answer.ephemeral
