import pytest

from bot.riichi.scoring import YAKU
from bot.text import Locale, Words
from bot.text.score import yaku_name
from bot.text.yaku import find_yaku


@pytest.mark.parametrize("locale", Locale)
def test_every_yaku_is_found_by_its_id_and_by_the_name_shown(locale):
    for yaku in YAKU:
        assert find_yaku(yaku)[0] == yaku
        assert find_yaku(Words(locale)(f"yaku-{yaku}"))[0] == yaku
        assert find_yaku(yaku_name(Words(locale), yaku))[0] == yaku


@pytest.mark.parametrize(
    ("name", "yaku"),
    [
        ("Seven Pairs", "chiitoitsu"),
        ("chitoitsu", "chiitoitsu"),
        ("Sūankō", "suuankou"),
        ("ちーといつ", "chiitoitsu"),
        ("ﾀﾝﾔｵ", "tanyao"),
        ("国士", "kokushi"),
        ("tanyoa", "tanyao"),
    ],
)
def test_a_yaku_is_found_as_people_spell_it(name, yaku):
    assert find_yaku(name)[0] == yaku


def test_nonsense_finds_nothing():
    assert find_yaku("zzzz") == find_yaku("?") == []
