"""The longest messages. simcord refuses any that is past Discord's limits."""

import pytest

from tests.support.games import arranged_walls, move_ids, seeded_walls, start_game
from tests.support.narration import changing, move, unwatch
from tests.support.server import DISCORD_LOCALES, controls_of, text_of

pytestmark = pytest.mark.parametrize("locale", DISCORD_LOCALES)


async def long_named(server, locale, *, pictures):
    """Names as long as Discord allows, which escaping makes twice as long."""
    server.locale = locale
    people = [server.member(letter + "*" * 31) for letter in "ABCD"]
    for member in people:
        await member.user.slash("preferences", pictures=pictures)
    return people


@pytest.mark.parametrize("pictures", [True, False])
async def test_three_wins_on_one_discard_are_shown_whole(server, locale, pictures):
    people = await long_named(server, locale, pictures=pictures)
    hands = ("", "223344m223344p5s", "223344s667788s5s", "667788m667788p5s")
    with arranged_walls(hands, "9m1z2z3z0s", indicators="1m", ura="1p"):
        party = await start_game(server, people, option="multiple_ron", value="all", pace="live")
        await party.discard_draw()
        for member, tile in zip(people[1:], ("1z", "2z", "3z"), strict=True):
            await member.user.slash("play move", move=f"riichi {tile}")
        await party.discard_draw()
        for member in people[1:]:
            await party.tap(member, "ron")

    ending = next(each for each in party.channel.history() if controls_of(each, "replay:"))
    for shown in (ending, party.dms(people[3])[-2]):
        assert all(f"{letter}\\*" in text_of(shown) for letter in "BCD")
        assert not text_of(shown).endswith("…")


async def test_a_turn_in_plain_text_with_full_rivers_is_shown_whole(server, locale):
    people = await long_named(server, locale, pictures=False)
    with seeded_walls(0):
        party = await start_game(server, people, length="hand")
    unwatch(server.bot.games)
    async with changing(server.bot.games, party.id) as (_, table):
        while table.game.table_view().tiles_left > 3:
            move(table, min(table.game.decisions))

    member, _ = await party.next_move()
    screen = (await member.user.slash("play hand")).response
    assert move_ids(screen)
    assert len(text_of(screen)) > 900
    assert not text_of(screen).endswith("…")
