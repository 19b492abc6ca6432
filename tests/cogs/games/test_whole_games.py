import asyncio
import json
import re

import pytest
from click.testing import CliRunner

from bot.cli import main
from bot.games.match import Status
from bot.riichi.game.actions import Move
from tests.support.games import NAMES, id_for, move_ids, seeded_walls, start_game
from tests.support.referee import moves_that_riichienv_refuses
from tests.support.server import DISCORD_LOCALES, controls_of, text_of


@pytest.fixture(autouse=True)
def walls():
    with seeded_walls(3):
        yield


async def exported():
    result = await asyncio.to_thread(CliRunner().invoke, main, ["export"])
    return [json.loads(line) for line in result.stdout.splitlines()]


async def test_four_people_finish_a_default_game_by_dm_each_in_their_own_language(server):
    people = [
        server.member(name, locale=locale)
        for name, locale in zip(NAMES, DISCORD_LOCALES, strict=True)
    ]
    party = await start_game(server, people, rules="tenhou", ahead=None)

    table = await party.play_out()

    assert table.status is Status.FINISHED
    assert server.discord.refused == []
    events = await exported()
    assert list(moves_that_riichienv_refuses(events, "4p-red-half")) == []
    deals = [event for event in events if event["type"] == "start_kyoku"]
    assert {deal["kyoku"] for deal in deals} == {1, 2, 3, 4}

    *hands, standings = party.channel.history()
    pictures = [message.attachments[0].filename for message in hands if message.attachments]
    assert len(hands) == 2 * len(deals)
    assert pictures.count("board.png") == len(deals)
    assert standings.attachments[0].filename == "scores.png"
    assert all(f"{score:,}" in standings.content for score in events[-1]["scores"])
    assert all(controls_of(result, "replay:") for result in hands[1::2])
    assert not any(board.components for board in hands[::2])
    assert len(server.channel.history()) == 3
    assert not any(move_ids(dm) for member in people for dm in party.dms(member))


async def test_one_person_finishes_a_hanchan_against_computers_in_two_dms_a_hand(server):
    party = await start_game(server, 1, length="south", rules="tenhou")

    table = await party.play_out()

    assert table.status is Status.FINISHED
    assert list(moves_that_riichienv_refuses(await exported(), "4p-red-half")) == []
    *hands, end = party.dms(party.people[0])
    assert len(hands) == 2 * table.hands_finished
    assert all("Scores after" in text_of(result) for result in hands[1::2])
    assert "Final standings" in text_of(end)


async def test_three_people_finish_a_game_playing_ahead(server):
    party = await start_game(server, 3, players=3, ahead=None)
    planned = 0
    while due := await party.next_move():
        await party.step()
        planned += await party.plan_ahead(due[0])

    assert (await party.table()).status is Status.FINISHED
    assert planned > 30
    assert "kita" in {event["type"] for event in await exported()}
    assert "Ann" not in text_of(
        await party.people[0].slash(server.channel, "leaderboard", players=4)
    )
    assert "Ann" in text_of(await party.people[0].slash(server.channel, "leaderboard", players=3))


async def test_someone_with_closed_dms_finishes_a_game_from_the_channel(server):
    ann = server.member("Ann")
    server.discord.close_dms(ann)
    party = await start_game(server, [ann], rules="tenhou", level="normal")
    call = server.channel.last_message
    screen = (await ann.click(call, label="Show my hand")).response

    while due := await party.next_move():
        assert screen.ephemeral
        if not move_ids(screen):
            await ann.click(screen, label="Refresh")
        await ann.click(screen, custom_id=id_for(screen, due[1]))

    assert (await party.table()).status is Status.FINISHED
    assert list(moves_that_riichienv_refuses(await exported())) == []
    assert party.dms(ann) == []
    public = [message for message in server.channel.history() if not message.flags.ephemeral]
    assert sum("I cannot DM you" in message.content for message in public) == 1
    assert not any(move_ids(message) or "Your hand:" in message.content for message in public)


def typed(action):
    """The move as a person would type it."""
    if action.move in (Move.DISCARD, Move.RIICHI):
        return f"{'riichi ' * (action.move is Move.RIICHI)}{action.tile}"
    return " ".join([re.sub(r".*kan", "kan", action.move), *map(str, action.consumed)])


async def test_a_game_in_plain_text_is_typed_to_its_end_without_a_picture(server):
    ann = server.member("Ann")
    await ann.user.slash("preferences", pictures=False)
    party = await start_game(server, [ann], level="normal")
    answers = [party.prompt(ann)]

    while due := await party.next_move():
        answers.append((await ann.user.slash("play move", move=typed(due[1]))).response)
        assert answers[-1].ephemeral
        assert len(answers) < 300, text_of(answers[-1])

    assert (await party.table()).status is Status.FINISHED
    assert [text_of(each) for each in answers[1:-1] if "Your hand:" not in text_of(each)] == []
    assert not any(message.attachments for message in [*answers, *party.dms(ann)])
