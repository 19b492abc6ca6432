import json
from collections import Counter
from dataclasses import replace

import pytest

from bot.riichi.efficiency import shanten
from bot.riichi.hand import MeldType
from bot.riichi.notation import read_hand, write_hand
from bot.riichi.quiz.question import question_from_json, question_to_json
from bot.riichi.quiz.skills import BEYOND_BEGINNERS, SKILLS, Level, Topic
from bot.riichi.quiz.steps import steps_of
from bot.riichi.rules import PRESETS
from bot.riichi.scoring import FU_VALUES, score
from bot.riichi.tiles import KINDS, Tile, count_kinds, tiles
from tests.support.quiz import CLASSIC, agrees_with_mahjong, fu_question, is_possible, questions

UNUSUAL_RULES = {
    "min_han 2": {"min_han": 2},
    "min_han 4": {"min_han": 4, "kiriage": True, "open_tanyao": False},
    "every win a mangan": {"min_han": 4, "bazoro": 4},
    "aotenjou": {"aotenjou": True, "identical_pairs": True},
    "bazoro 0": {"bazoro": 0, "red_fives": (2, 2, 2)},
    "bazoro 4": {"bazoro": 4, "red_fives": (0, 0, 0)},
}
ALL_RULES = PRESETS | {name: replace(CLASSIC, **c) for name, c in UNUSUAL_RULES.items()}


@pytest.fixture(scope="module")
def usual_questions():
    return list(questions(1500, rules=PRESETS["tenhou"]))


def test_questions_are_possible_deals_and_agree_with_the_mahjong_package(usual_questions):
    for question in usual_questions:
        assert is_possible(question)
        assert agrees_with_mahjong(question), write_hand(question.hand)


def test_fu_is_asked_only_below_mangan(usual_questions):
    assert all(score(each.hand, each.rules).limit is None for each in usual_questions)


def test_no_answer_is_worth_guessing(usual_questions):
    counts = Counter(int(each.answers[0]) for each in usual_questions)
    assert set(counts) == set(FU_VALUES)
    assert max(counts.values()) <= 0.35 * len(usual_questions)
    assert sum(counts[fu] for fu in (80, 90, 100, 110)) <= 0.1 * len(usual_questions)


@pytest.mark.parametrize("guess", ["30", "40"])
def test_always_giving_one_answer_does_not_pay(guess):
    asked = list(questions(300, reply=lambda _: guess))
    assert sum(guess in each.answers for each in asked) <= 0.35 * len(asked)


def test_every_fu_skill_and_every_meld_comes_up(usual_questions):
    assert {skill for each in usual_questions for skill in each.skills} == set(SKILLS[Topic.FU])
    assert {meld.type for each in usual_questions for meld in each.hand.melds} == set(MeldType)
    assert all(each.focus in each.skills for each in usual_questions)


def test_the_text_of_a_question_scores_as_the_question_does(usual_questions):
    for question in usual_questions[:300]:
        typed = read_hand(write_hand(question.hand))
        assert str(score(typed, question.rules).fu) == question.answers[0]


def test_the_same_seed_gives_the_same_questions():
    assert list(questions(20, seed=5)) == list(questions(20, seed=5)) != list(questions(20, seed=6))


def test_beginners_meet_no_kan_or_other_advanced_skill():
    asked = questions(100, level=Level.BEGINNER)
    assert BEYOND_BEGINNERS.isdisjoint(skill for each in asked for skill in each.skills)


@pytest.mark.parametrize("name", ALL_RULES)
@pytest.mark.parametrize("topic", Topic)
def test_every_kind_and_level_works_under_any_rules(topic, name):
    for level in Level:
        for question in questions(2, topic=topic, level=level, rules=ALL_RULES[name]):
            assert is_possible(question)
            assert set(question.answers) < set(question.choices)
            assert len(set(question.choices)) == len(question.choices) <= 14
            assert all(step.answer in step.choices for step in steps_of(question))
            stored = json.dumps(question_to_json(question))
            assert question_from_json(json.loads(stored)) == question


def test_a_high_han_minimum_still_gets_fu_questions_below_mangan():
    rules = replace(CLASSIC, min_han=4)
    assert all(score(each.hand, rules).limit is None for each in questions(8, rules=rules))


@pytest.mark.parametrize("level", Level)
def test_the_waits_are_exactly_the_tiles_that_complete_the_hand(level):
    for question in questions(30, topic=Topic.WAITS, level=level):
        held = question.hand.concealed
        completing = [k for k in KINDS if shanten(count_kinds([*held, Tile(k)])) == -1]
        assert [each.kind for each in tiles(question.answers[0])] == completing


@pytest.mark.parametrize("topic", [Topic.WAITS, Topic.POINTS, Topic.DISCARD])
def test_the_right_button_has_no_usual_place(topic):
    places = Counter(each.choices.index(each.answers[0]) for each in questions(200, topic=topic))
    assert max(places.values()) < 60


def test_the_best_discard_is_found_by_trying_every_draw():
    for question in questions(8, topic=Topic.DISCARD):
        counts = count_kinds(question.hand.concealed)
        merits = {}
        for choice in question.choices:
            rest = list(question.hand.concealed)
            rest.remove(next(each for each in rest if each.kind == tiles(choice)[0].kind))
            left = shanten(count_kinds(rest))
            draws = [k for k in KINDS if counts[k] < 4]
            useful = [k for k in draws if shanten(count_kinds([*rest, Tile(k)])) < left]
            merits[choice] = -left, sum(4 - counts[kind] for kind in useful)
        assert set(question.answers) == {c for c in merits if merits[c] == max(merits.values())}


@pytest.mark.parametrize(
    ("text", "answers"),
    [
        ("567m77p11s [1111z] (888p) ron 1s seat:W", [0, 0, 4, 32, 2, 0, 0]),
        ("123m456p789s13s55z tsumo 2s", [0, 0, 0, 0, 2, 2, 2]),
        ("1199m2277p3355s1z ron 1z", [0, 0]),
    ],
)
def test_steps_go_through_the_groups_then_the_wait_and_the_win(text, answers):
    assert [step.answer for step in steps_of(fu_question(text))] == answers
