"""The panels with the most buttons, none of whose rows may wrap on a phone."""

import pytest

from cogs.common.button_rows import fits
from tests.support.games import arranged_walls, start_game
from tests.support.server import DISCORD_LOCALES, controls_of


def wrapped(shown):
    rows = [row.children for row in shown.response.message.components]
    buttons = [row for row in rows if hasattr(row[0], "label")]
    assert buttons
    return [[each.label for each in row] for row in buttons if not fits(row)]


@pytest.mark.parametrize("people", [1, 3])
async def test_the_orders_with_every_switch_on_and_a_queue(server, people):
    with arranged_walls(["19m147p147s12356z"]):
        party = await start_game(server, people, players=3)
    ann = party.people[0]
    for server.locale in DISCORD_LOCALES:
        panel = await ann.user.slash("play orders", auto_kita=True, confirm=True, queue="1z")
        assert len(controls_of(panel)) == 9
        assert not wrapped(panel)


@pytest.mark.parametrize("rules", ["tenhou", "tenhou3"])
async def test_both_pages_of_the_builder(server, rules):
    aki = server.member("Aki")
    for server.locale in DISCORD_LOCALES:
        first = await aki.slash(server.channel, "score", rules=rules)
        assert not wrapped(first)
        (turn,) = (each for each in controls_of(first) if "▸" in (each.label or ""))
        assert not wrapped(await aki.click(first.response, custom_id=turn.custom_id))
