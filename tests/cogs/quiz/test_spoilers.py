from dataclasses import replace

from bot.quiz.model import RACE_SECONDS, Spoils
from bot.reading.hands import read_hand
from bot.riichi.hand import Hand
from bot.riichi.tiles import Tile, Wind, tile
from bot.text.quiz import hand_text
from cogs.common.alarm import now
from tests.support.quiz import answer, asked_in
from tests.support.server import text_of


async def test_an_open_hand_is_known_however_it_is_varied(server, ann, bob):
    await ann.slash(server.channel, "quiz", mode="daily")
    hand = (await asked_in(server, server.channel.last_message)).question.hand
    melded = [each for meld in hand.melds for each in meld.tiles[:3]]
    *rest, last = sorted(Tile(each.kind) for each in (*hand.held, *melded))
    for varied in (
        hand,
        replace(hand, tsumo=not hand.tsumo, seat=Wind.WEST, indicators=(), honba=3),
        replace(hand, winning=None),
        replace(hand, winning=tile("7z")),
        Hand(tuple(rest), winning=last),
    ):
        assert await server.bot.quizzes.spoils(varied, bob.id, now()) is Spoils.ASKER
    other = read_hand("19m19p19s1234567z ron 7z")
    assert await server.bot.quizzes.spoils(other, bob.id, now()) is Spoils.NOBODY


async def test_a_hand_is_private_after_ones_try_and_free_when_time_is_up(server, ann, bob):
    await ann.slash(server.channel, "quiz", mode="race")
    hand = (await asked_in(server, server.channel.last_message)).question.hand
    await answer(server, ann, right=False)
    assert await server.bot.quizzes.spoils(hand, ann.id, now()) is Spoils.OTHERS
    assert await server.bot.quizzes.spoils(hand, bob.id, now()) is Spoils.ASKER
    await server.env.advance_time(RACE_SECONDS + 1)
    assert await server.bot.quizzes.spoils(hand, bob.id, now()) is Spoils.NOBODY


async def test_score_refuses_the_daily_hand_in_a_dm_until_it_is_answered(server, ann):
    daily = await asked_in(server, await ann.slash(server.channel, "quiz", mode="daily"))
    typed = hand_text(daily.question)
    assert "still open" in text_of(await ann.user.slash("score", hand=typed))
    await answer(server, ann, right=False)
    scored = await ann.slash(server.channel, "score", hand=typed)
    assert scored.ephemeral and f"{daily.question.answers[0]} fu" in text_of(scored)
