import pytest

from bot.quiz.questions.learner import Learner
from bot.quiz.questions.mistakes import Mistake
from bot.quiz.questions.skills import Difficulty, Skill, Topic
from bot.quiz.questions.steps import steps_of
from bot.quiz.questions.wrong_answers import Miscount
from bot.text import Locale, Words
from bot.text import quiz as text
from bot.text import quiz_explanations as explanations
from tests.support.quiz import question_from, questions

# What is left of Discord's 2,000 characters after a heading, the hand and a summary.
ROOM = 1500


@pytest.fixture(scope="module")
def asked():
    return [each for topic in Topic for each in questions(22, topic=topic, level=Difficulty.EXPERT)]


@pytest.mark.parametrize("locale", Locale)
def test_every_skill_and_mistake_has_words(locale):
    say = Words(locale)
    assert len({text.skill_name(say, skill) for skill in Skill}) == len(Skill)
    assert all(text.read_skill(say, text.skill_label(say, skill)) is skill for skill in Skill)
    question = question_from("234m456p79s11s345s ron 8s riichi")
    for mistake in Mistake:
        if "misremembered" not in mistake:
            assert "30" in explanations.diagnosis(say, question, "30", [[Miscount(mistake)]])[0]


@pytest.mark.parametrize("locale", Locale)
def test_every_choice_is_explained_within_discords_limits(locale, asked):
    say = Words(locale)
    for question in asked:
        working = [line for each in explanations.working(say, question) for line in each.markdown()]
        labels = text.labels(say, question, None)
        assert len(set(labels)) == len(labels) and max(map(len, labels)) <= 80
        for given in question.choices:
            why = explanations.diagnosis(say, question, given, Learner().diagnose(question, given))
            assert bool(why) == (given not in question.answers)
            assert len("\n".join([text.verdict(say, question, given), *why, *working])) < ROOM
        for step in steps_of(question):
            assert text.prompt(say, question, step)
            assert explanations.step_result(say, question, step, step.answer).startswith("✅")
