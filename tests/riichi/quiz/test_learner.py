from collections import Counter
from random import Random

import pytest

from bot.riichi.quiz.learner import Learner, learner_from_json, learner_to_json
from bot.riichi.quiz.mistakes import MISTAKES, SKILL_OF, Mistake
from bot.riichi.quiz.skills import DEFAULT_LEVEL, SKILLS, Skill, Topic
from bot.riichi.quiz.wins import slips_of
from bot.riichi.rules import PRESETS
from tests.support.quiz import CLASSIC, fu_question, sit

FU_MISTAKES = [mistake for skill in SKILLS[Topic.FU] for mistake in MISTAKES[skill]]
RON_TRIPLET = "234m99p55s (777z) (222s) ron 9p"

# Each wrong answer was worked out from the rules, not by the code under test.
SLIPS = [
    ("closed_ron_forgotten", "234m456p78s11s999m ron 9s riichi", 40, 30),
    ("closed_bonus_on_open_hand", "234m456p78s11s (777z) ron 9s", 30, 40),
    ("closed_bonus_on_tsumo", "234m456p79s11s345s tsumo 8s", 30, 40),
    ("tsumo_forgotten", "234m78s11s999m (777z) tsumo 9s", 40, None),
    ("tsumo_forgotten", "234m456p78s55z999m tsumo 9s", 40, 30),
    ("pinfu_tsumo_counted", "234m456p78s11s345s tsumo 9s", 20, 30),
    ("open_pinfu_left_at_20", "234m456p67s22s (345s) ron 8s", 30, 20),
    ("seven_pairs_rounded", "1199m2277p3355s1z ron 1z", 25, 30),
    ("seven_pairs_added_to", "1199m2277p3355s1z ron 1z", 25, 40),
    ("two_sided_wait_counted", "234m456p78s11s345s ron 9s", 30, 40),
    ("two_pairs_wait_counted", "234m456p22s44s999m ron 4s riichi", 40, 50),
    ("edge_wait_forgotten", "234m456p89s11s345s ron 7s riichi", 40, 30),
    ("closed_wait_forgotten", "234m456p79s11s345s ron 8s riichi", 40, 30),
    ("pair_wait_forgotten", "234m456p789s1p345s ron 1p riichi", 40, 30),
    ("open_triplet_as_concealed", "234m78s11s (999m) (777z) ron 9s", 30, 40),
    ("concealed_triplet_as_open", "234m78s11s999m (777z) ron 9s", 40, 30),
    ("ron_triplet_as_concealed", RON_TRIPLET, 30, 40),
    ("terminals_not_doubled", "234m78s11s999m (777z) ron 9s", 40, 30),
    ("open_kan_as_triplet", "234m456p78s11s (7777z) ron 9s", 40, 30),
    ("open_kan_as_closed", "234m456p78s11s (7777z) ron 9s", 40, 60),
    ("closed_kan_as_triplet", "234m456p78s11s [7777z] ron 9s", 70, 40),
    ("closed_kan_as_open", "234m456p78s11s [7777z] ron 9s", 70, 50),
    ("value_pair_forgotten", "234m456p78s55z345s ron 9s riichi", 40, 30),
    ("guest_wind_counted", "234m456p78s44z345s ron 9s", 30, 40),
    ("double_wind_miscounted", "234m456p78s11z999m ron 9s riichi seat:E", 50, 40),
    ("rounded_down", "234m456p78s11s999m ron 9s riichi", 40, 30),
    ("other_reading", "234m456p34556s11p ron 4s riichi", 30, 40),
]


@pytest.mark.parametrize(("mistake", "text", "right", "wrong"), SLIPS)
def test_a_mistake_gives_the_number_that_a_person_making_it_would(mistake, text, right, wrong):
    question = fu_question(text)
    assert question.answers == (str(right),)
    given = [int(slip.answer) for slip in slips_of(question) if slip.mistake == mistake]
    assert given[:1] == ([wrong] if wrong else [])


def test_every_known_fu_mistake_has_a_worked_example():
    assert {row[0] for row in SLIPS} == set(FU_MISTAKES)


def test_the_double_wind_mistake_follows_the_rules():
    question = fu_question("234m456p78s11z999m ron 9s riichi seat:E", PRESETS["mleague"])
    assert question.answers == ("40",)
    assert Learner().diagnose(question, "50")[0].mistake is Mistake.DOUBLE_WIND_MISCOUNTED


def test_at_most_two_mistakes_are_named_and_each_gives_the_answer():
    question = fu_question(RON_TRIPLET)
    assert len({slip.mistake for slip in slips_of(question) if slip.answer == "40"}) > 2
    named = Learner().diagnose(question, "40")
    assert [slip.answer for slip in named] == ["40", "40"]
    assert named[0].mistake is Mistake.RON_TRIPLET_AS_CONCEALED
    assert Learner().diagnose(question, "110") == Learner().diagnose(question, "30") == ()


def test_a_habit_is_named_before_a_commoner_mistake():
    learner = Learner()
    learner.learn(fu_question("234m456p78s11s (777z) ron 9s"), "40")
    named = learner.diagnose(fu_question(RON_TRIPLET), "40")
    assert named[0].mistake is Mistake.CLOSED_BONUS_ON_OPEN_HAND


def test_a_wild_answer_is_put_down_to_the_nearest_mistake():
    verdict = Learner().learn(fu_question("234m456p78s11s [7777z] ron 9s"), "30")
    assert verdict.slips == ()
    assert verdict.missed == (Skill.CLOSED_KAN,)


def test_a_right_answer_proves_nothing_that_the_rounding_hid():
    verdict = Learner().learn(fu_question("234m456p79s11s999m ron 8s riichi"), "40")
    assert verdict.marks[Skill.CLOSED_RON]
    assert Skill.CLOSED_WAIT not in verdict.marks


def test_a_missed_skill_returns_at_once_in_another_hand():
    learner, missed = Learner(), fu_question("234m456p78s11s345s tsumo 9s")
    learner.learn(missed, "30")
    learner = learner_from_json(learner_to_json(learner))
    following = learner.next_question(Random(0), Topic.FU, DEFAULT_LEVEL, CLASSIC)
    assert Skill.PINFU_TSUMO in following.skills
    assert following.hand != missed.hand


@pytest.fixture(scope="module")
def skills_of_the_faultless():
    """How often each skill comes up in 30 questions."""
    total = sum((sit(None, seed).skills for seed in range(20)), Counter())
    return {skill: count / 20 for skill, count in total.items()}


@pytest.mark.parametrize("mistake", FU_MISTAKES)
def test_a_learner_with_one_mistake_has_it_named_and_drilled(mistake, skills_of_the_faultless):
    sittings = [sit(mistake, seed) for seed in range(3)]
    skill = SKILL_OF[mistake]
    assert sum(each.named for each in sittings) >= 0.9 * sum(each.wrong for each in sittings) > 0
    assert sum(each.skills[skill] for each in sittings) / 3 >= 2 * skills_of_the_faultless[skill]
