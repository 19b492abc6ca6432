"""The questions and the learner in `saved` were written by release 0.1.0."""

import json
import shutil
from pathlib import Path
from random import Random

import pytest

from bot.quiz.model import Spoils, Tap
from bot.quiz.questions.learner import Learner
from bot.quiz.questions.skills import DEFAULT_LEVEL, Skill, Topic
from bot.quiz.service import Quizzes
from bot.quiz.store import codec, records, rounds
from bot.reading.hands import read_hand
from bot.store import Database, files
from bot.text.quiz import hand_text
from tests.support.quiz import CLASSIC

STORED = json.loads((Path(__file__).with_name("saved") / "quiz_v1.json").read_text())
RELEASES = Path(__file__).parents[1] / "store" / "saved"
ANN, RACE, FIRST_ID, DEADLINE = 7, 50, 100, 60


@pytest.fixture(params=["0.1.0", "0.2.0"])
async def upgraded(request, tmp_path):
    """With each question open in a race. 0.2.0 left what 0.1.0 had written as it was."""
    path = Path(shutil.copy(RELEASES / f"{request.param}.db", tmp_path))
    with files.connected(path) as old:
        old.execute(
            "INSERT INTO quiz_rounds (id, mode, topic, level, length, guild_id, preset, changes)"
            " VALUES (?, 'race', 'fu', 'advanced', 6, 1, 'classic', '{}')",
            (RACE,),
        )
        for number, body in enumerate(STORED["questions"].values(), FIRST_ID):
            old.execute(
                "INSERT INTO quiz_questions (id, round_id, number, body, asked_at, closes_at)"
                " VALUES (?, ?, ?, ?, 0, ?)",
                (number, RACE, number, json.dumps(body), DEADLINE),
            )
        old.execute("INSERT INTO quiz_learners VALUES (?, ?)", (ANN, json.dumps(STORED["learner"])))
        old.commit()
    db = await Database(path).open()
    yield db
    await db.close()


async def test_old_questions_open_whole_and_stay_secret_until_answered(upgraded):
    quizzes = Quizzes(upgraded)
    for question_id, (text, body) in enumerate(STORED["questions"].items(), FIRST_ID):
        hand = read_hand(text, CLASSIC)
        assert await quizzes.spoils(hand, ANN, now=1) is Spoils.ASKER
        place = body["choices"].index(body["answers"][0])
        question = (await quizzes.answer(Tap(question_id, 0, place, ANN, "Ann"), now=1)).question
        assert hand_text(question) == text and question.rules == CLASSIC
        assert [meld.source for meld in question.hand.melds] == [meld[3] for meld in body["melds"]]
        await quizzes.reveal(question_id, ANN, now=DEADLINE)
        assert (await quizzes.feedback(question_id, ANN)).answer.right
        assert await quizzes.spoils(hand, ANN, now=1) is Spoils.NOBODY


async def test_an_old_learner_is_asked_what_they_were_owed(upgraded):
    async with upgraded.reading() as tx:
        learner = await records.learner(tx, ANN)
    assert learner.weakness == STORED["learner"]["weakness"]
    question = learner.next_question(Random(0), Topic.FU, DEFAULT_LEVEL, CLASSIC)
    assert question.focus is Skill(STORED["learner"]["missed"][0])
    learner.learn(question, "30", 1)
    assert codec.read(Learner, codec.write(learner)) == learner


async def test_a_round_that_a_release_left_half_done_goes_on(upgraded):
    quizzes = Quizzes(upgraded)
    async with upgraded.reading() as tx:
        second = await rounds.latest_question(tx, 1)
    owner = second.round.owner_id
    assert len((await quizzes.feedback(second.id, owner)).own_answers) == 2
    third = await quizzes.advance(second, now=1)
    await quizzes.answer(Tap(third.id, 0, 0, owner, "Alice"), now=2)
    assert len((await quizzes.feedback(third.id, owner)).own_answers) == 3


def test_a_later_version_is_not_misread():
    with pytest.raises(ValueError, match="version 3"):
        codec.read(Learner, json.dumps(STORED["learner"] | {"version": 3}))
