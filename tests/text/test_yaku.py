import pytest

from bot.learn.course import LESSONS
from bot.riichi.options import RuleChoice
from bot.riichi.rules import PRESETS
from bot.riichi.scoring import YAKU
from bot.text import Locale, Words, yaku
from bot.text.glossary import TERMS, entry_name, look_up
from bot.text.yaku import ENTRIES, PAGES, describe, list_page


def test_every_yaku_and_term_is_on_one_page_and_every_lesson_is_pointed_to():
    assert sorted(ENTRIES) == sorted([*YAKU, *TERMS])
    assert yaku._LESSONS.keys() == LESSONS.keys()


@pytest.mark.parametrize("locale", Locale)
def test_every_label_finds_its_own_entry(locale):
    say = Words(locale)
    for entry in ENTRIES:
        assert look_up(entry_name(say, entry))[0] == entry
        assert describe(say, entry, [], RuleChoice()).startswith(f"## {entry_name(say, entry)}")
    for each in YAKU:
        assert look_up(each)[0] == look_up(say(f"yaku-{each}"))[0] == each


@pytest.mark.parametrize("locale", Locale)
def test_every_page_fits_a_message_under_any_rules(locale):
    choices = [*map(RuleChoice, PRESETS), RuleChoice().with_option("local_yaku", "all")]
    choices.append(choices[-1].with_option("aotenjou", "on"))
    for choice in choices:
        for page in PAGES:
            assert len(list_page(Words(locale), page, choice)) <= 2000, page


def test_a_list_holds_only_what_the_rules_play():
    def listed(choice):
        return "".join(list_page(Words(Locale.EN), page, choice) for page in list(PAGES)[:5])

    assert "Sanrenkou" in listed(RuleChoice()) and "North" not in listed(RuleChoice())
    three = listed(RuleChoice("tenhou3").with_option("north", "yakuhai"))
    assert "North" in three and "Sanrenkou" not in three and "three-suit runs" not in three


@pytest.mark.parametrize(
    ("name", "entry"),
    [
        ("Seven Pairs", "chiitoitsu"),
        ("chitoitsu", "chiitoitsu"),
        ("Sūankō", "suuankou"),
        ("ちーといつ", "chiitoitsu"),
        ("ﾀﾝﾔｵ", "tanyao"),
        ("国士", "kokushi"),
        ("tanyoa", "tanyao"),
        ("tsumo", "menzen_tsumo"),
        ("furiten", "furiten"),
        ("ふりてん", "furiten"),
        ("振听", "furiten"),
        ("Dora", "dora"),
        ("tenpai", "tenpai"),
        ("nagashi mangan", "nagashi"),
        ("chi", "chi"),
        ("haneman", "mangan"),
    ],
)
def test_an_entry_is_found_as_people_spell_it(name, entry):
    assert look_up(name)[0] == entry


def test_nonsense_finds_nothing():
    assert look_up("zzzz") == look_up("?") == []
