"""The questions and learners below were written by release 0.1.0."""

import json
from pathlib import Path
from random import Random

import pytest

from bot.quiz.questions.learner import Learner
from bot.quiz.questions.question import Question
from bot.quiz.questions.skills import DEFAULT_LEVEL, Skill, Topic
from bot.quiz.store import codec
from bot.text.quiz import hand_text
from tests.support.quiz import CLASSIC

STORED = json.loads((Path(__file__).with_name("saved") / "quiz_v1.json").read_text())


@pytest.mark.parametrize(("text", "body"), STORED["questions"].items())
def test_an_old_question_opens_whole_and_can_be_answered(text, body):
    question = codec.read(Question, json.dumps(body))
    assert hand_text(question) == text and question.rules == CLASSIC
    assert [meld.source for meld in question.hand.melds] == [meld[3] for meld in body["melds"]]
    assert Learner().learn(question, body["answers"][0], 1).right


def test_an_old_learner_is_asked_what_they_were_owed():
    learner = codec.read(Learner, json.dumps(STORED["learner"]))
    assert learner.weakness == STORED["learner"]["weakness"]
    question = learner.next_question(Random(0), Topic.FU, DEFAULT_LEVEL, CLASSIC)
    assert question.focus is Skill(STORED["learner"]["missed"][0])
    learner.learn(question, "30", 1)
    assert codec.read(Learner, codec.write(learner)) == learner


def test_a_later_version_is_not_misread():
    with pytest.raises(ValueError, match="version 3"):
        codec.read(Learner, json.dumps(STORED["learner"] | {"version": 3}))
