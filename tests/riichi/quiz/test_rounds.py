from bot.riichi.quiz.rounds import Answer, rank, streak, to_practise
from bot.riichi.quiz.skills import Skill


def answer(user, right, seconds, *missed):
    return Answer(user, str(user), "30", right, seconds, missed)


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
    answers = [answer(1, False, 1, Skill.TSUMO), *[answer(1, False, 1, Skill.ROUNDING)] * 2]
    assert to_practise(answers) == [Skill.ROUNDING, Skill.TSUMO]
