from bot.quiz.questions.advice import advice, missed_by_group
from bot.quiz.questions.learner import Learner
from bot.quiz.questions.skills import Skill
from bot.quiz.standings import Answer, rank, streak
from tests.support.quiz import question_from


def answer(user, right, seconds):
    return Answer(user, str(user), "30", right, seconds)


def test_a_race_ranks_by_accuracy_and_then_by_time():
    answers = [
        *(answer(1, True, 1), answer(1, False, 1)),
        *(answer(2, True, 20), answer(2, True, 30)),
        *(answer(3, True, 10), answer(3, True, 12)),
        answer(4, False, 0.5),
    ]
    assert [each.user_id for each in rank(answers)] == [3, 2, 1, 4]


def test_a_gap_ends_a_streak():
    assert streak([1, 2, 3, 5, 6], last_day=6) == (2, 3)
    assert streak([1, 2, 3, 5, 6], last_day=7) == (0, 3)
    assert streak([], last_day=7) == (0, 0)


def test_the_skill_missed_most_is_the_first_to_practise():
    missed = {1: [Skill.TSUMO], 2: [Skill.ROUNDING], 3: [], 4: [Skill.ROUNDING]}
    assert advice(Learner(), missed) == ([Skill.ROUNDING, Skill.TSUMO], [])


def test_a_group_is_charged_with_each_persons_own_mistake():
    hands = ("1199m2277p3355s1z ron 1z", "234m456p79s11s345s ron 8s riichi")
    pairs, wait = map(question_from, hands)
    rounder, forgetter = [(pairs, "30"), (wait, "40")], [(pairs, "25"), (wait, "30")]
    perfect = [(pairs, "25"), (wait, "40")]
    assert missed_by_group([rounder, forgetter, rounder, perfect]) == [
        ((Skill.SEVEN_PAIRS,), 2),
        ((Skill.CLOSED_RON, Skill.CLOSED_WAIT, Skill.ROUNDING), 1),
    ]
