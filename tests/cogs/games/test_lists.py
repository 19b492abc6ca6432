"""Lists, menus and rows of buttons that outgrow what Discord allows."""

import discord

from bot.games import service
from cogs.common.fitting import menu
from tests.support.games import arranged_walls, labels, start_game
from tests.support.server import controls_of, id_of, text_of


async def test_every_one_of_many_games_can_be_reached_from_the_list(server, monkeypatch):
    monkeypatch.setattr(service, "GAMES_PER_PERSON", 26)  # An event's game is over the limit.
    ann = server.member("Ann")
    await ann.slash(server.channel, "preferences", pictures=False)
    for _ in range(26):
        await ann.slash(server.channel, "play new", computers=3, level="easy")
    page = (await ann.slash(server.channel, "play list")).response
    first = [each.label for each in controls_of(page, "my-hand:")]
    await ann.click(page, custom_id=id_of(page, "Next"))
    rest = [each.label for each in controls_of(page, "my-hand:")]
    assert len({*first, *rest}) == len(first + rest) == 26
    assert all(f"[{label}]" in text_of(page) for label in rest)
    await ann.click(page, custom_id=id_of(page, "Back"))
    assert [each.label for each in controls_of(page, "my-hand:")] == first


async def test_more_moves_than_fit_in_a_row_all_get_buttons(server):
    hands = ("111122223333p4z", "19m456789p1235s1z", "19m456789p1235s2z")
    with arranged_walls(hands, "4z", indicators="7z"):
        party = await start_game(server, 3, players=3)
    prompt = party.prompt(party.people[0])
    others = [each for each in controls_of(prompt, "move:") if "discard" not in each.custom_id]
    assert len(others) == 6, labels(prompt)


def test_a_menu_shortens_aotenjou_s_numbers():
    option = discord.SelectOption(label="East 1", description=f"{2**300:+,}")
    (made,) = menu("menu", "", [option], 0)
    assert len(made.options[0].description) == 100
