import pytest

from cogs.common import button
from cogs.common.button_rows import in_rows


@pytest.mark.parametrize(
    ("labels", "emoji", "lengths"),
    [
        ("1m 2m 3m 4m 5m 6m", None, [5, 1]),
        ("1m 2m 3m 4m 5m 6m", "🀄", [4, 2]),
        ("1 2 3 4 5 6", "🀄", [5, 1]),
        ("South North White Green West", None, [4, 1]),
        ("1萬 2萬 3萬 4萬 5萬（ツモ切り）", None, [4, 1]),
    ],
)
def test_a_row_holds_no_more_than_a_phone_shows_on_one_line(labels, emoji, lengths):
    buttons = [button(label, "tile", label, emoji=emoji) for label in labels.split()]
    assert [len(row) for row in in_rows(buttons)] == lengths
