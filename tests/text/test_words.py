import pytest

from bot.errors import RefusalError
from bot.riichi.tiles import tile
from bot.text import Locale, Markup, Words, escape


@pytest.mark.parametrize(
    ("code", "locale"),
    [
        ("en-GB", Locale.EN),
        ("ko", Locale.EN),
        ("C.UTF-8", Locale.EN),
        ("ja_JP.UTF-8", Locale.JA),
        ("zh-CN", Locale.ZH_CN),
        ("zh_HK.UTF-8", Locale.ZH_TW),
        ("zh-TW", Locale.ZH_TW),
    ],
)
def test_any_locale_code_finds_its_nearest_language(code, locale):
    assert Locale.nearest(code) is locale


def test_tiles_are_named_in_each_language():
    assert [Words(locale).tile(tile("0m")) for locale in Locale] == [
        "red 5m",
        "赤5萬",
        "赤5万",
        "赤5萬",
    ]


def test_huge_numbers_keep_every_digit():
    number = 2**200 + 1
    assert Words(Locale.EN)("tile-red", tile=number) == f"red {number:,}"


def test_a_blank_left_unfilled_is_a_fault():
    with pytest.raises(ValueError, match="tile-red"):
        Words(Locale.EN)("tile-red")


@pytest.mark.parametrize(
    ("text", "escaped"),
    [
        ("**x**", r"\*\*x\*\*"),
        ("a_b `c` ||d|| ~~e~~ \\", r"a\_b \`c\` \|\|d\|\| \~\~e\~\~ \\"),
        ("@everyone", "@\u200beveryone"),
        ("<@1> <#2> <t:3> <:e:4>", "<@\u200b1> <\u200b#2> <\u200bt:3> <\u200b:e:4>"),
        ("# big\n> quote", r"\# big > quote"),
        ("1. first", r"1\. first"),
        ("[a](https://example.org)", "[a]\\(https:\u200b//example.org)"),
        ("[1111m] (123p) 東", "[1111m] (123p) 東"),
    ],
)
def test_users_text_stays_text(text, escaped):
    assert escape(text) == escaped
    assert escape(escape(text)) == escaped


def test_a_refusal_escapes_what_it_quotes_only_for_discord():
    say = Words(Locale.EN)
    error = RefusalError("command-bad-value", value="*x*")
    assert "“*x*”" in say.refusal(error)
    assert r"“\*x\*”" in say.refusal(error, markdown=True)
    assert "“<@1>”" in say.refusal(RefusalError(error.reason, value=Markup("<@1>")), markdown=True)
