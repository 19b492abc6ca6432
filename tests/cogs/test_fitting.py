import discord
import pytest

from cogs.common.fitting import content, fitted, menu
from cogs.common.forms import form
from cogs.common.paging import nearest_page, split_pages


@pytest.mark.parametrize(
    ("page", "rows", "expected"),
    [(0, 0, (0, 1)), (-1, 11, (0, 2)), (1, 10, (0, 1)), (9, 11, (1, 2))],
)
def test_a_page_that_does_not_exist_gives_the_nearest(page, rows, expected):
    assert nearest_page(page, rows, 10) == expected


def test_pages_break_between_lines_and_count_the_line_breaks():
    assert split_pages(["ab", "cd", "ef"], 5) == [["ab", "cd"], ["ef"]]
    assert split_pages(["ab", "cd"], 4) == [["ab"], ["cd"]]


def test_paragraphs_that_do_not_fit_go_below_in_order():
    reply = fitted(["a" * 1999, "", "b", "c"])
    assert (reply.content, reply.embeds[0].description) == ("a" * 1999, "b\n\nc")
    assert not fitted(["a" * 2000]).embeds


def test_long_text_is_cut_to_discords_limits():
    long = "a" * 5000
    assert len(content([long])) == 2000
    assert len(fitted([long]).embeds[0].description) == 4096
    (select,) = menu("id", "", [discord.SelectOption(label=long, value="1", description=long)])
    assert len(select.options[0].label) == len(select.options[0].description) == 100


async def test_a_form_fits_and_is_not_kept_in_memory():
    modal = form("a" * 99, "id", ("b" * 99, discord.ui.TextInput(custom_id="box")))
    assert len(modal.title) == len(modal.children[0].text) == 45
    assert modal.is_finished()
