import discord
import pytest

from cogs.common import button
from cogs.common.button_rows import fits, unwrapped
from tests.support.server import DISCORD_LOCALES

LABELS = ("Switch to tsumo", "Remove riichi", "Dora", "Edit", "Post in the channel")


@pytest.mark.parametrize(
    ("menus", "rows"), [(2, [0, 0, 1, 1, 1, 2, 3]), (4, [0] * 5 + [1, 2, 3, 4])]
)
def test_a_wide_row_is_parted_only_while_there_is_a_row_to_spare(menus, rows):
    controls = [button(label, "any", label) for label in LABELS]
    controls += [discord.ui.Select() for _ in range(menus)]
    assert [each.row for each in unwrapped(controls)] == rows


@pytest.mark.parametrize("locale", DISCORD_LOCALES)
async def test_no_row_of_a_score_a_lesson_or_a_quiz_wraps(server, locale):
    ann = server.member("ann", locale=locale)
    commands = {
        "score": {"hand": "123m456789p13s99s ron 2s riichi", "private": True},
        "learn": {},
        "quiz": {"kind": "points"},
    }
    for name, options in commands.items():
        rows = (await ann.slash(server.channel, name, **options)).response.message.components
        assert rows
        for row in rows:
            assert fits([each for each in row.children if isinstance(each, discord.Button)])
