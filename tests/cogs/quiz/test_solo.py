import re

import pytest

from bot.quiz.model import Mode
from bot.quiz.questions.skills import Topic
from bot.quiz.store import records, rounds
from bot.riichi.options import RuleChoice
from bot.store import settings
from bot.text import Locale, Words
from bot.text.quiz import hand_text
from tests.support import learners
from tests.support.quiz import answer, asked_in, press, replace_question
from tests.support.server import DISCORD_LOCALES, controls_of, id_of, text_of


@pytest.mark.parametrize("locale", DISCORD_LOCALES)
@pytest.mark.parametrize("mode", Mode)
async def test_every_kind_is_asked_and_explained_in_every_mode(server, ann, mode, locale):
    server.locale, say = locale, Words(Locale.nearest(locale))
    for topic in [Topic.FU] if mode is Mode.DAILY else Topic:
        await ann.slash(server.channel, "quiz", kind=topic.value, mode=mode.value, count=1)
        message = server.channel.last_message
        title = "quiz-title-daily" if mode is Mode.DAILY else f"quiz-title-{topic}"
        assert say(title) in text_of(message)
        while buttons := controls_of(message, "answer:"):
            result = await ann.click(message, custom_id=buttons[-1].custom_id)
            if mode is Mode.RACE:
                await press(server, ann, say("quiz-reveal"))
                result = await press(server, ann, say("quiz-explain"))
            if mode.shared:
                assert result.ephemeral
                message = result.response.message
            else:
                message = server.channel.last_message
        assert re.search("[✅❌]", message.content)
        assert message.attachments


async def test_a_round_is_one_message_and_ends_with_what_to_practise(server, ann):
    await ann.slash(server.channel, "quiz", count=2)
    labels = [each.label for each in controls_of(server.channel.last_message, "answer:")]
    assert labels == ["20", "25", "30", "40", "50", "60", "70", "80", "90", "100", "110"]
    await answer(server, ann, right=True)
    assert "✅ Right" in text_of(server.channel.last_message)
    await press(server, ann, "Next")
    assert "Question 2 of 2" in text_of(server.channel.last_message)
    await answer(server, ann, right=False)
    (message,) = server.channel.history()
    assert "1 of 2 right" in text_of(message)
    assert "To practise: " in text_of(message)
    await press(server, ann, "Another round")
    assert "Question 1 of 2" in text_of(server.channel.last_message)


async def test_a_known_mistake_is_named_but_not_charged_while_others_fit(server, ann):
    await ann.slash(server.channel, "quiz")
    asked = await asked_in(server, server.channel.last_message)
    await replace_question(server, asked, "234m99p55s (777z) (222s) ron 9p")
    await press(server, ann, "40")
    sentence = "40 is what you get by counting 999p as concealed; ron completed it, so it is open."
    assert sentence in text_of(server.channel.last_message)
    assert "tell them apart" in text_of(server.channel.last_message)
    async with server.db.reading() as tx:
        assert await records.accuracy_by_skill(tx, ann.id) == []


async def test_stats_and_the_summary_charge_only_the_real_mistake(server, ann):
    await ann.slash(server.channel, "quiz", count=15)
    count, own = learners.FU["forgets the tsumo"]
    for number in range(15):
        if number:
            await press(server, ann, "Next")
        question = (await asked_in(server, server.channel.last_message)).question
        await press(server, ann, str(*learners.own_answer("fu", count, hand_text(question))))
    assert text_of(server.channel.last_message).endswith(f"To practise: {own}.")
    stats = text_of(await ann.slash(server.channel, "stats"))
    assert re.findall(r"(.+) · (?!100)\d+% ", stats) == [own]
    async with server.db.reading() as tx:
        assert await records.accuracy_by_skill(tx, ann.id, guild_id=1) == []


@pytest.mark.parametrize("locale", DISCORD_LOCALES)
async def test_a_chosen_skill_is_drilled_through_another_round(server, ann, locale):
    server.locale, say = locale, Words(Locale.nearest(locale))
    await server.pick(ann, "quiz", "skill", "HONBA", count=1, rules="tenhou3")
    for _ in range(2):
        question = (await asked_in(server, server.channel.last_message)).question
        assert question.hand.honba and question.rules.players == 3
        await answer(server, ann, right=True)
        await press(server, ann, say("quiz-again"))


@pytest.mark.parametrize(
    ("skill", "reason"),
    [("wait", "several skills"), ("@everyone", "No skill"), ("kita", "never comes up")],
)
async def test_a_skill_that_cannot_be_drilled_is_refused(server, ann, skill, reason):
    result = await ann.slash(server.channel, "quiz", skill=skill)
    assert result.ephemeral and reason in text_of(result)


async def test_the_releases_button_for_another_round_still_works(server):
    _, fields = server.bot.router.resolve("quiz-again:solo:han:expert:10")
    assert fields == ["solo", "han", "expert", 10]


async def test_a_wrong_step_is_corrected_and_remembered(server, ann):
    await ann.slash(server.channel, "quiz", mode="steps", count=1)
    asked = await asked_in(server, server.channel.last_message)
    await replace_question(server, asked, "234m456p78s11s999m ron 9s riichi")
    for label in ("0", "4", "0", "0", "0", "0", "10"):
        await press(server, ann, label)
    assert "❌ 999m concealed triplet of terminals: 8, not 4" in text_of(
        server.channel.last_message
    )
    await press(server, ann, "40")
    assert "To practise: Terminals and honors." in text_of(server.channel.last_message)


async def test_nobody_answers_or_advances_anothers_quiz(server, ann, bob):
    await ann.slash(server.channel, "quiz")
    refused = await answer(server, bob, right=True)
    assert refused.ephemeral and "someone else's" in text_of(refused)
    await answer(server, ann, right=True)
    assert "someone else's" in text_of(await press(server, bob, "Next"))


async def test_two_taps_at_once_count_once(server, ann):
    await ann.slash(server.channel, "quiz")
    message = server.channel.last_message
    asked = await asked_in(server, message)
    first, second, *_ = controls_of(message, "answer:")
    async with server.simultaneously():
        taps = [await ann.click(message, custom_id=each.custom_id) for each in (first, second)]
    assert sum(bool(tap.ephemeral) for tap in taps) == 1
    async with server.db.reading() as tx:
        assert len(await rounds.answers_to(tx, asked.id)) == 1


async def test_a_quiz_whose_edit_was_lost_can_be_shown_again(server, ann):
    await ann.slash(server.channel, "quiz")
    server.env.inject_error("POST", "/interactions/*", status=404, code=10062, times=1)
    await answer(server, ann, right=True)
    refused = await answer(server, ann, right=False)
    assert "already answered" in text_of(refused)
    shown = await ann.click(refused.response, custom_id=id_of(refused, "Show my quiz again"))
    assert "✅ Right" in text_of(shown)


async def test_an_open_question_survives_a_restart(server, ann):
    await ann.slash(server.channel, "quiz")
    await server.restart(down_for=3600)
    await answer(server, ann, right=True)
    assert "✅ Right" in text_of(server.channel.last_message)


async def test_a_round_left_for_a_month_is_forgotten(server, ann):
    await ann.slash(server.channel, "quiz")
    await server.restart(down_for=31 * 86400)
    assert "no longer kept" in text_of(await press(server, ann, "30"))


async def test_nothing_in_a_question_depends_on_its_answer(server, ann):
    await ann.slash(server.channel, "quiz")
    message = server.channel.last_message
    asked = await asked_in(server, message)
    buttons = controls_of(message)
    assert [each.custom_id for each in buttons] == [f"answer:{asked.id}:0:{n}" for n in range(11)]
    assert len({each.style for each in buttons}) == 1
    (picture,) = message.attachments
    assert picture.filename == "tiles.png"
    assert picture.description == f"The hand in question: {hand_text(asked.question)}"
    assert not re.search(r"\d+ fu", message.content)


async def test_the_scoring_menu_refuses_a_question_until_it_is_answered(server, ann, bob):
    async def scored():
        question = server.channel.history()[0]
        return text_of(await bob.context_menu(server.channel, "Score this hand", question))

    async with server.db.transaction() as tx:
        await settings.save_preferences(tx, ann.id, settings.Preferences(pictures=False))
    await ann.slash(server.channel, "quiz")
    message = server.channel.last_message
    fu = (await asked_in(server, message)).question.answers[0]
    assert "still open" in await scored()
    await answer(server, ann, right=True)
    assert f"{fu} fu" in await scored()
    await ann.click(message, label="Next")
    assert "still open" in await scored()


@pytest.mark.parametrize("kind", ["fu", "discard"])
async def test_plain_text_readers_get_the_hand_written_out(server, ann, kind):
    async with server.db.transaction() as tx:
        await settings.save_preferences(tx, ann.id, settings.Preferences(pictures=False))
    await ann.slash(server.channel, "quiz", kind=kind)
    question = (await asked_in(server, server.channel.last_message)).question
    before = server.channel.last_message
    await answer(server, ann, right=False)
    for message in (before, server.channel.last_message):
        assert hand_text(question) in message.content
        assert not message.attachments


async def test_questions_follow_the_servers_rules(server, ann):
    choice = RuleChoice("wrc")
    async with server.db.transaction() as tx:
        await settings.save_server_settings(tx, server.guild.id, settings.ServerSettings(choice))
    result = await ann.slash(server.channel, "quiz")
    assert "WRC" in text_of(result)
    assert (await asked_in(server, result)).question.rules == choice.rules


async def test_a_solo_quiz_works_in_a_dm_but_a_race_does_not(server, ann):
    result = await ann.user.slash("quiz")
    assert len(controls_of(result, "answer:")) == 11
    assert "only in a server" in text_of(await ann.user.slash("quiz", mode="race"))
