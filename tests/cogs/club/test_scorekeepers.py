import pytest

from tests.support.club import Table
from tests.support.server import controls_of, text_of

REFUSED = "Only a scorekeeper"


async def name_role(table, *roles):
    shown = await table.run("settings")
    (menu,) = controls_of(shown)
    return await table.manager.select(shown.response, roles, custom_id=menu.custom_id)


@pytest.fixture
async def club(server):
    table, role = Table(server), server.guild.create_role("scores")
    keeper = server.guild.add_member(server.env.create_user("Kim"), roles=[role])
    assert REFUSED in text_of(await table.run("season start", keeper, name="Spring"))
    assert f"<@&{role.id}>" in text_of(await name_role(table, role))
    return table, keeper


async def test_the_role_runs_results_seasons_and_events(club):
    table, keeper = club
    await table.run("settings", language="en")
    await table.server.restart()
    assert "Spring" in text_of(await table.run("season start", keeper, name="Spring"))
    assert "#1 counts" in text_of(await table.record(by=keeper))
    assert "was voided" in text_of(await table.run("results void", keeper, number=1))
    await table.run("event open", keeper, name="Cup", rounds=2)
    assert "Cup" in text_of(await table.run("event show", keeper))
    assert REFUSED in text_of(await table.run("season close", table.players[0]))


async def test_the_role_can_be_taken_back(club):
    table, keeper = club
    assert "managers only" in text_of(await name_role(table))
    assert REFUSED in text_of(await table.run("season start", keeper, name="Spring"))


async def test_everyone_is_no_scorekeeper_role(server):
    assert "Choose another" in text_of(await name_role(Table(server), server.guild.default_role))


async def test_discord_hides_only_settings_from_scorekeepers(server):
    hidden = {each.name for each in server.bot.tree.get_commands() if each.default_permissions}
    assert hidden == {"settings", "quiz-daily"}
