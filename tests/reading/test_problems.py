import pytest

from bot.reading.problems import asks_discard, split_problem

QUESTIONS = (
    "What should I discard?|which tile do I cut here|what to discard|WWYD|what's the best discard?"
    "|nanikiru|何切る|何切る？|何切|なにきる|何を切る？|何を切ればいいですか|どれを切るべき？|何切る問題"
    "|打哪张|该打哪张牌？|請問應該打哪一張|切什么|打什麼好呢|怎么打"
)


@pytest.mark.parametrize("question", QUESTIONS.split("|"))
def test_a_question_is_taken_off_either_end(question):
    for line in (f"3445m {question}", f"{question} 3445m"):
        assert asks_discard(line)
        assert split_problem(line) == ("3445m", None)


@pytest.mark.parametrize(
    "words", ["ron on his discard", "last discard", "切り上げ 何点", "打4索 点炮"]
)
def test_a_win_is_no_question(words):
    assert not asks_discard(f"23467m234p55789s {words}")


@pytest.mark.parametrize(
    "turn", ["turn 12", "turn:12", "on the 12th turn", "12巡目", "１２巡目", "第十二巡", "巡目:12"]
)
def test_a_turn_is_read(turn):
    assert split_problem(f"3445m {turn}") == split_problem(f"{turn} 3445m") == ("3445m", 12)


def test_tiles_are_no_turn():
    assert split_problem("my turn 34m")[1] is None
