from random import Random

import pytest

from bot.quiz.questions.learner import Learner
from bot.quiz.questions.mistakes import MISTAKES, Mistake
from bot.quiz.questions.skills import DEFAULT_LEVEL, SKILLS, Skill, Topic
from bot.quiz.questions.wins import counting_of
from bot.riichi.rules import PRESETS
from tests.support import learners
from tests.support.quiz import CLASSIC, question_from

FU_MISTAKES = [mistake for skill in SKILLS[Topic.FU] for mistake in MISTAKES[skill]]
TSUMO_OR_WAIT = "234m456p79s11s999m tsumo 8s"
RON_TRIPLET = "234m99p55s (777z) (222s) ron 9p"

# Each wrong answer was worked out from the rules, not by the code under test.
EXAMPLES = [
    ("open_triplet_forgotten", "234m78s11s999m (777z) ron 9s", 40, 30),
    ("concealed_triplet_forgotten", "234m456p78s11s999m ron 9s riichi", 40, 30),
    ("open_kan_forgotten", "234m78s11s999m (7777z) ron 9s", 50, 30),
    ("closed_kan_forgotten", "234m456p78s11s [7777z] ron 9s", 70, 30),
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
    ("rounded_down", "234m456p78s11s555s ron 9s riichi", 40, 30),
    ("other_reading", "234m456p34556s11p ron 4s riichi", 30, 40),
]


@pytest.mark.parametrize(("mistake", "text", "right", "wrong"), EXAMPLES)
def test_a_mistake_gives_the_number_that_a_person_making_it_would(mistake, text, right, wrong):
    counting = counting_of(question_from(text))
    assert counting.right == str(right)
    assert counting.outcomes[mistake] - {str(right)} == ({str(wrong)} if wrong else set())


def test_every_known_fu_mistake_has_a_worked_example():
    assert {row[0] for row in EXAMPLES} == set(FU_MISTAKES)


@pytest.mark.parametrize(
    ("mistake", "text", "right", "wrong"),
    [
        ("riichi_forgotten", "234m406p79s11s345s ron 8s riichi", "2600", "1300"),
        ("honba_forgotten", "234m456p79s11s345s ron 8s riichi honba:2", "1900", "1300"),
        ("honba_not_shared", "234m456p79s11s345s tsumo 8s honba:1", "400/600", "600/800"),
        ("kiriage_mistaken", "234m456p78s11s345s ron 9s riichi dora:2", "7700", "8000"),
        ("paid_as_non_dealer", "234m456p79s11s345s ron 8s riichi seat:E", "2000", "1300"),
        ("closed_wait_forgotten", "234m456p79s11s345s ron 8s riichi", "1300", "1000"),
    ],
)
def test_a_mistake_gives_a_payment_that_is_on_offer(mistake, text, right, wrong):
    question = question_from(text, Topic.POINTS)
    assert question.answers == (right,) and wrong in question.choices
    assert counting_of(question).outcomes[mistake] == {wrong}


def named(learner, question, given):
    return [{each.mistake for each in cause} for cause in learner.diagnose(question, given)]


def taught(*answers):
    """A learner who gave these answers to these hands, and the last one's verdict."""
    learner = Learner()
    verdicts = [
        learner.learn(question_from(text), str(given), number)
        for number, (text, given) in enumerate(answers)
    ]
    return learner, verdicts[-1]


def test_the_double_wind_mistake_follows_the_rules():
    question = question_from("234m456p78s11z999m ron 9s riichi seat:E", rules=PRESETS["mleague"])
    assert question.answers == ("40",)
    assert {Mistake.DOUBLE_WIND_MISCOUNTED} in named(Learner(), question, "50")


def test_an_answer_that_several_mistakes_give_charges_none_of_them():
    learner, verdict = taught((TSUMO_OR_WAIT, 30))
    assert verdict.missed == {}
    assert len(named(learner, question_from(TSUMO_OR_WAIT), "30")) == len(learner.doubts([0])) == 3


def test_right_answers_clear_the_innocent_and_an_earlier_answer_is_then_charged():
    learner, verdict = taught(
        (TSUMO_OR_WAIT, 30),
        ("234m456p78s55z999m tsumo 9s", 40),
        ("234m456p79s11s345s ron 8s riichi", 30),
    )
    assert verdict.missed == {0: (Skill.CLOSED_WAIT,), 2: (Skill.CLOSED_WAIT,)}
    assert named(learner, question_from(TSUMO_OR_WAIT), "30") == [{Mistake.CLOSED_WAIT_FORGOTTEN}]


def test_two_habits_that_show_only_together_are_both_named():
    learner, _ = taught(
        *[("234m456p79s11s345s ron 8s riichi", 30)] * 3,
        *[("234m456p78s55z345s ron 9s riichi", 30)] * 3,
        *[("234m456p78s11s555s ron 9s riichi", 40)] * 4,
    )
    both = question_from("234m456p79s55z345s ron 8s riichi")
    assert named(learner, both, "30") == [
        {Mistake.CLOSED_WAIT_FORGOTTEN, Mistake.VALUE_PAIR_FORGOTTEN}
    ]


@pytest.mark.parametrize("seed", range(5))
def test_the_next_hand_tells_the_suspects_apart(seed):
    learner, _ = taught((TSUMO_OR_WAIT, 30))
    following = learner.next_question(Random(seed), Topic.FU, DEFAULT_LEVEL, CLASSIC)
    counting = counting_of(following)
    suspects = [mistake for mistake, chance in learner.habits.items() if chance > 0.05]
    answers = {frozenset(counting.outcomes.get(each, {counting.right})) for each in suspects}
    assert len(answers) > 1


def test_a_wild_answer_is_blamed_on_nothing():
    learner, verdict = taught(("234m456p78s11s345s ron 9s", 110))
    assert verdict.missed == {} and learner.doubts([0]) == []


def test_a_right_answer_proves_nothing_that_the_rounding_hid():
    _, verdict = taught(("234m456p79s11s555s ron 8s riichi", 40))
    assert Skill.CLOSED_RON in verdict.proved
    assert Skill.CLOSED_WAIT not in verdict.proved


def test_a_long_habit_that_is_mended_is_cleared_and_falls_on_nothing_else():
    hand = "234m456p79s11s345s ron 8s riichi"
    others = ("234m456p78s11s555s ron 9s riichi", 40)
    learner, _ = taught(others, others, others, *[(hand, 30)] * 12, *[(hand, 40)] * 4)
    assert max(learner.habits.values()) < 0.1


def test_a_missed_skill_returns_at_once_in_another_hand():
    learner, _ = taught(("234m456p78s11s (345s) ron 9s dora:1 houtei", 20))
    following = learner.next_question(Random(0), Topic.FU, DEFAULT_LEVEL, CLASSIC)
    assert following.focus in learner.doubts([0])


@pytest.mark.parametrize("kind", learners.LEARNERS)
def test_learners_who_count_by_another_program_are_told_their_one_mistake(kind):
    """`benchmarks/learners.py` has the rates for each; this is one round of each learner."""
    told = [learners.is_told(kind, name, seed) for seed, name in enumerate(learners.LEARNERS[kind])]
    assert sum(told) >= 0.9 * len(told)


def test_they_are_mostly_told_it_with_one_answer_in_ten_at_random():
    names = list(learners.FU)[:3]
    told = [learners.is_told("fu", name, seed, stray=0.1) for name in names for seed in range(4)]
    assert sum(told) >= 0.75 * len(told)


def test_the_outside_learners_count_rightly_but_for_their_mistake():
    for kind in learners.LEARNERS:
        assert "15 of 15 right" in learners.sit(kind, lambda _: {}, seed=0)


@pytest.mark.parametrize(
    ("forgotten", "names"),
    [
        ("tsumo|closed.*pon", "Tsumo, Concealed triplets"),
        (".*valued_pair|closed.*pon", "Value pairs, Concealed triplets"),
    ],
)
def test_a_learner_with_two_mistakes_is_told_both(forgotten, names):
    last = learners.sit("fu", learners.scaled(0, forgotten), seed=0, questions=20).splitlines()[-1]
    assert set(last.removeprefix("To practise: ")[:-1].split(", ")) == set(names.split(", "))
