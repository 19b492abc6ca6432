import re
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from bot.quiz.questions.learner import Learner
from bot.quiz.questions.question import Question
from bot.quiz.questions.skills import (
    BEYOND_BEGINNERS,
    SKILLS,
    TOPIC_OF,
    Difficulty,
    Skill,
    Topic,
    arises,
)
from bot.quiz.questions.steps import steps_of
from bot.quiz.store import codec
from bot.reading.hands import read_hand
from bot.riichi.efficiency import shanten
from bot.riichi.hand import MeldType
from bot.riichi.notation import write_hand
from bot.riichi.rules import PRESETS
from bot.riichi.scoring import FU_VALUES, check_possible, score
from bot.riichi.tiles import KINDS, Tile, count_kinds, tiles
from bot.text.quiz import hand_text
from tests.support.quiz import CLASSIC, agrees_with_mahjong, is_possible, question_from, questions

UNUSUAL_RULES = {
    "min_han 2": {"min_han": 2},
    "min_han 4": {"min_han": 4, "kiriage": True, "open_tanyao": False},
    "every win a mangan": {"min_han": 4, "bazoro": 4},
    "aotenjou": {"aotenjou": True, "identical_pairs": True},
    "bazoro 0": {"bazoro": 0, "red_fives": (2, 2, 2)},
    "other reds": {"other_reds": ("sevens", "winds")},
    "bazoro 4": {"bazoro": 4, "red_fives": (0, 0, 0)},
}
ALL_RULES = PRESETS | {name: replace(CLASSIC, **c) for name, c in UNUSUAL_RULES.items()}
ALL_RULES["north yakuhai"] = replace(PRESETS["tenhou3"], north="yakuhai", tsumo_loss=False)


@pytest.fixture(scope="module")
def usual_questions():
    return list(questions(700, rules=PRESETS["tenhou"]))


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
    asked = list(questions(80, reply=lambda _: guess))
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
    asked = questions(100, level=Difficulty.BEGINNER)
    assert BEYOND_BEGINNERS.isdisjoint(skill for each in asked for skill in each.skills)


@pytest.mark.parametrize("name", ALL_RULES)
@pytest.mark.parametrize("topic", Topic)
def test_every_kind_and_level_works_under_any_rules(topic, name):
    for level in Difficulty:
        for question in questions(2, topic=topic, level=level, rules=ALL_RULES[name]):
            assert is_possible(question)
            assert set(question.answers) < set(question.choices)
            assert len(set(question.choices)) == len(question.choices) <= 14
            assert all(step.answer in step.choices for step in steps_of(question))
            assert codec.read(Question, codec.write(question)) == question
            check_possible(read_hand(hand_text(question), question.rules), question.rules)


def test_a_high_han_minimum_still_gets_question_froms_below_mangan():
    rules = replace(CLASSIC, min_han=4)
    assert all(score(each.hand, rules).limit is None for each in questions(8, rules=rules))


@pytest.mark.parametrize("level", Difficulty)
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
    assert [step.answer for step in steps_of(question_from(text))] == answers


@pytest.mark.parametrize("level", [Difficulty.BEGINNER, Difficulty.EXPERT])
@pytest.mark.parametrize("preset", ["classic", "tenhou3"])
def test_any_skill_can_be_drilled_at_any_level(preset, level):
    rules = PRESETS[preset]
    for skill in (each for each in Skill if arises(each, rules)):
        question = Learner().next_question(Random(1), TOPIC_OF[skill], level, rules, skill)
        assert skill in question.skills


@pytest.mark.parametrize("level", Difficulty)
def test_about_a_third_of_advanced_points_questions_have_honba(level):
    asked = questions(150, topic=Topic.POINTS, level=level)
    share = sum(each.hand.honba > 0 for each in asked) / 150
    assert 0.24 < share < 0.43 if level.rank >= 2 else share == 0


@pytest.mark.parametrize(
    ("text", "loss", "paid"),
    [
        ("234567p2388s (777z) tsumo 4s seat:W honba:1 kita:2 indicator:3z", True, "2100/4100"),
        ("234567p2388s (777z) tsumo 4s seat:W", True, "300/500"),
        ("234567p2388s (777z) tsumo 4s seat:W", False, "500/700"),
        ("234567p2388s (777z) ron 4s seat:E honba:2", True, "1900"),
    ],
)
def test_three_players_are_asked_their_own_payments(text, loss, paid):
    rules = replace(PRESETS["tenhou3"], tsumo_loss=loss)
    question = question_from(text, Topic.POINTS, rules)
    assert question.answers == (paid,) and paid in question.choices


@pytest.mark.parametrize("topic", Topic)
def test_three_player_hands_are_those_of_the_three_player_game(topic):
    rules = PRESETS["majsoul3"]
    asked = list(questions(40, topic=topic, rules=rules))
    for question in asked:
        check_possible(read_hand(hand_text(question)), rules)
        assert is_possible(question)
        assert not any(re.search("[02-8]m|[2-8]9m", each) for each in question.choices)
    assert any(each.hand.kita for each in asked) == bool(asked[0].hand.winning)


@pytest.mark.parametrize(
    ("topic", "text", "answer"),
    [
        (Topic.FU, "234m1p [9999m] [5555z] [1111z] ron 1p seat:W", "130"),
        (Topic.HAN, "1233455567899s tsumo 9s riichi ippatsu dora:2", "11"),
        (Topic.POINTS, "1233455567899s tsumo 9s riichi ippatsu dora:2", "6000/12000"),
        (Topic.WAITS, "1z (555z) (666z) (123m) (456p)", "1z"),
        (Topic.DISCARD, "123m406p789s2311s7z", "7z"),
    ],
)
def test_a_teachers_unusual_hand_has_its_answer_among_the_choices(topic, text, answer):
    question = question_from(text, topic)
    assert question.answers == (answer,) and answer in question.choices
    assert len(question.choices) > 5
