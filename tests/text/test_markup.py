import unicodedata
from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.errors import RefusalError
from bot.text.markup import escape, plain_name

SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize(
    "name",
    [
        "Nguyễn Thị",
        "👨‍👩‍👧",
        "🏳️‍🌈",
        "👩🏽‍💻",
        "1️⃣",
        "🇯🇵",
        SCOTLAND,
        "葛\U000e0100城",
        "می\u200cخواهم",
        "น้ำ",
    ],
)
def test_real_names_and_emoji_are_kept(name):
    assert plain_name(name) == name


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Ann\u202e0001", "Ann0001"),
        ("\ufeff A\u200bn\u200dn\x00\u2066 ", "Ann"),
        ("Ann\n\u3000Lee", "Ann Lee"),
        ("Rene\u0301", "René"),
        ("x" + "\u0489" * 200, "x" + "\u0489" * 4),
        ("x" + "\u0489\u200b" * 100, "x" + "\u0489" * 4),
        ("Ann\U000e0041\U000e0042", "Ann"),
        ("\u3164\u200d\u2800", ""),
    ],
)
def test_what_is_invisible_or_piled_up_is_dropped(typed, name):
    assert plain_name(typed) == name


@pytest.mark.parametrize("length", [33, 64_000])
def test_a_long_name_is_refused(length):
    with pytest.raises(RefusalError, match="name-too-long"):
        plain_name("x" * length)


def test_a_huge_name_is_never_normalised():
    with patch.object(unicodedata, "normalize") as normalize, pytest.raises(RefusalError):
        plain_name("x" + "\u0301\u0323" * 32_000)
    normalize.assert_not_called()


@given(st.text(st.characters() | st.sampled_from("\u0958\u200d\u202e\u0301👩"), max_size=32))
def test_no_name_that_discord_allows_is_refused(name):
    assert "\u202e" not in plain_name(name)


def test_a_stored_name_cannot_reverse_its_line_or_hide_markdown():
    assert escape("Ann\u202e\u2067") == "Ann"
    assert escape("\u202e# Ann") == "\\# Ann"
