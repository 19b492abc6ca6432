import json

import pytest

from bot.games import records
from tests.support.narration import begin_in, end_early, finished_in
from tests.support.server import DISCORD_LOCALES, controls_of, id_of, text_of


async def log_of(result):
    file, *_ = result.response.attachments
    return [json.loads(line) for line in (await file.read()).splitlines()]


async def test_history_privately_lists_my_games_and_opens_the_newest(server):
    ann = server.member("*ann*")
    first, second = [await finished_in(server, ann, seed=seed) for seed in (1, 2)]

    shown = await ann.slash(server.channel, "play history")

    assert shown.ephemeral
    text = text_of(shown)
    assert text.index(f"Game {second} ·") < text.index(f"Game {first} ·")
    assert r"· \*ann\* ·" in text
    log = await log_of(shown)
    assert "*ann*" in log[0]["names"]
    assert f"{log[-1]['scores'][0]:,}" in text

    (menu,) = controls_of(shown, "history-game:")
    other = await ann.select(shown.response, [str(first)], custom_id=menu.custom_id)
    assert [file.filename for file in other.response.attachments] == [
        f"game-{first}.jsonl",
        f"game-{first}.json",
    ]
    assert "*ann*" in json.loads(await other.response.attachments[1].read())["name"]
    assert await log_of(other) != log


async def test_a_running_game_s_record_is_closed_even_to_its_players(server):
    ann = server.member("ann")
    game = await begin_in(server, ann)

    assert "no finished games" in text_of(await ann.slash(server.channel, "play history"))
    asked = await ann.slash(server.channel, "play history", game=game)
    assert "once the game is over" in text_of(asked)
    assert not asked.response.attachments


async def test_a_record_is_open_to_its_server_and_to_its_players_anywhere(server):
    ann, bo = server.member("ann"), server.member("bo")
    game = await finished_in(server, ann)
    elsewhere = server.env.create_guild()
    stranger = server.member("cy", guild=elsewhere)

    seen = await bo.slash(server.channel, "play history")
    assert "won by" in text_of(seen)
    assert await log_of(seen) == await log_of(await ann.user.slash("play history"))
    assert not controls_of(seen, "review")
    for refused in (
        await stranger.slash(elsewhere.create_text_channel("c"), "play history", game=game),
        await bo.user.slash("play history", game=game),
    ):
        assert not refused.response.attachments


async def test_a_game_ended_early_still_gives_its_wall(server):
    ann = server.member("ann")
    await end_early(server.bot.games, await begin_in(server, ann))

    shown = await ann.slash(server.channel, "play history")

    assert "ended early" in text_of(shown)
    assert len((await log_of(shown))[1]["wall"]) == 2 * 136
    assert not controls_of(shown, "review")


async def test_older_games_are_a_page_away(server):
    ann = server.member("ann")
    games = [
        await end_early(server.bot.games, await begin_in(server, ann))
        for _ in range(records.PAGE_SIZE + 1)
    ]
    shown = await ann.slash(server.channel, "play history")
    assert f"Game {games[0]} ·" not in text_of(shown)

    older = await ann.click(shown.response, custom_id=id_of(shown, "Older"))

    assert f"Game {games[0]} ·" in text_of(older)
    assert [item.label for item in controls_of(older, "history:")] == ["Newer", "Server's games"]


@pytest.mark.parametrize("locale", DISCORD_LOCALES[1:])
async def test_history_and_review_are_in_the_reader_s_language(server, locale):
    ann = server.member("安", locale=locale)
    await finished_in(server, ann)
    shown = await ann.slash(server.channel, "play history")
    (menu,) = controls_of(shown, "review-hand:")

    page = await ann.select(shown.response, ["0"], custom_id=menu.custom_id)

    assert "1局" in text_of(page)
    assert "Computer" not in text_of(shown) + text_of(page)
