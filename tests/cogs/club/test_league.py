"""A league's own rules and boards, as its organiser sets and mends them."""

import json

import pytest

from tests.support.club import SCORES, Table, erase, press
from tests.support.server import controls_of, id_of, text_of

OTHER = (9000, 42000, 31000, 18000)
THREE = (50000, 35000, 20000)


@pytest.fixture
def table(server):
    return Table(server)


async def figures(table, **options):
    return [f"{name} {figure}" for _, name, figure in await table.board(**options)]


async def test_a_setting_shows_a_sample_game_and_what_it_does_not_reach(table):
    await table.record()
    reply = text_of(await table.run("settings", option="uma", value="5-15"))
    assert "1st · 42,000 · **+47.0**" in reply and "4th · 9,000 · **-36.0**" in reply
    assert "Results so far keep their points" in reply
    await table.run("season start", name="Cup", rules="mleague")
    reply = text_of(await table.run("settings", option="start_points", value="35000"))
    assert "oka 0" in reply and "**Cup** has rules of its own (M.League)" in reply


async def test_a_season_is_settled_again_after_a_preview_and_goes_on_under_those_rules(
    server, table
):
    await table.run("season start", name="Spring", rules="mleague")
    await table.record()
    assert "Manage Server" in text_of(await table.run("season settle", table.players[0]))
    shown = await table.run("season settle", uma="5 - 15", oka="none")
    assert (
        shown.ephemeral
        and "Dave **+20.0**" in text_of(shown)
        and "Alice **-30.0**" in text_of(shown)
    )
    assert (await figures(table))[0] == "Alice +62.0"
    await server.restart()
    await press(table.manager, shown, "Settle again")
    assert "settled **Spring** again" in text_of(
        server.channel.history(viewer=table.players[0])[-1]
    )
    await table.record(OTHER)
    assert (await figures(table))[0] == "Bob +43.0"
    assert "Settled again by Manager" in text_of(await table.run("results list", number=1))
    assert "Nothing would change" in text_of(await table.run("season settle", uma="15/5/-5/-15"))


async def test_one_result_is_settled_again_by_the_servers_new_rules(table):
    await table.record()
    await table.record(OTHER)
    await table.run("settings", option="uma", value="floating")
    await press(table.manager, await table.run("results settle", number=1), "Settle again")
    assert "Alice -1.0" in await figures(table)
    assert "does not set how" in text_of(
        await table.run("results settle", number=1, options="kiriage=on")
    )


async def test_a_chombo_costs_result_points_only_where_the_rules_say_so(table):
    paid = text_of(await table.record(chombo="east"))
    assert "**+52.0** · chombo ×1" in paid and "paid at the table" in paid
    shown = await table.run("results settle", number=1, options="chombo=result")
    await press(table.manager, shown, "Settle again")
    await table.run("settings", option="chombo", value="result")
    await table.record(OTHER, chombo="Alice, east")
    assert f"Alice {52 - 20 - 41 - 40:+.1f}" in await figures(table)


async def test_a_closed_season_changes_only_by_a_manager(table):
    alice, bob, *_ = table.players
    await table.run("season start", name="Spring")
    await table.record()
    await table.run("season close")
    asked = await table.run("results void", alice, number=1)
    assert "closed" in text_of(await press(bob, asked, "Confirm"))
    assert len(await table.board(season="Spring")) == 4
    await press(table.manager, asked, "Confirm")
    assert await table.board(season="Spring") == []


async def test_other_rules_need_a_manager(table):
    alice, bob, *_ = table.players
    await table.record()
    for asked in (
        await table.record(OTHER, by=alice, rules="mleague"),
        await table.run("results correct", alice, number=1, rules="mleague"),
    ):
        assert not asked.response.message.mentions
        assert "other rules" in text_of(await press(bob, asked, "Confirm"))
    assert (await figures(table))[0] == "Alice +52.0"


async def test_a_void_can_be_undone(table):
    alice, bob, *_ = table.players
    await table.record()
    before = await table.board()
    assert "not void" in text_of(await table.run("results restore", number=1))
    await table.run("results void", number=1)
    await press(bob, await table.run("results restore", alice, number=1), "Confirm")
    assert await table.board() == before
    assert "Restored by Alice" in text_of(await table.run("results list", number=1))


async def test_an_adjustment_moves_points_alone_and_only_a_manager_undoes_it(table):
    alice = table.players[0]
    await table.record()
    ratings, late = await table.board(board="rating"), {"points": -50, "reason": "Late"}
    assert "Manage Server" in text_of(
        await table.run("results adjust", alice, member=alice, **late)
    )
    assert "> Late" in text_of(await table.run("results adjust", member=alice, **late))
    await table.run("results adjust", member=table.manager, points=1.5, reason="Hosting")
    assert (await figures(table))[:3] == ["Bob +11.0", "Alice +2.0", "Manager +1.5"]
    assert await table.board(board="rating") == ratings
    assert "0 games" in text_of(await table.run("stats"))
    assert "Manage Server" in text_of(await table.run("results void", alice, number=2))
    await table.run("results void", number=2)
    assert (await figures(table))[0] == "Alice +52.0"


async def test_notes_are_exported_to_their_author_and_erased_with_whoever_they_may_name(table):
    alice = table.players[0]
    assert "> Alice's yakuman" in text_of(await table.record(note="Alice's yakuman"))
    await table.run("results correct", number=1, note="Alice's second yakuman")
    await table.run("results adjust", member=table.players[1], points=-1, reason="Late")
    export = await press(table.manager, await table.run("privacy"), "Export my data")
    (club,) = json.loads(await export.response.attachments[0].read())["club"]
    assert club["notes"] == {"1": "Alice's second yakuman", "2": "Late"}

    async def stored():
        async with table.server.db.reading() as tx:
            rows = await tx.all("SELECT sheet FROM results UNION SELECT before FROM result_changes")
        return " ".join(row[0] for row in rows)

    await erase(table, alice)
    assert "yakuman" not in await stored() and "Late" in await stored()
    await erase(table, table.manager)
    assert "Late" not in await stored()


async def test_a_one_game_visitor_does_not_lead_the_averages(table):
    for step in range(3):
        await table.record((42000 + 100 * step, 31000, 18000, 9000 - 100 * step))
    await table.record((70000, 20000, 6000, 4000), players=[None, *table.players[1:]], guests="Eve")
    shown = text_of(await table.run("leaderboard", board="average"))
    assert "` 1` Alice · +52.1" in shown and "It takes 3 games" in shown and "Eve" not in shown
    assert (await table.board(board="place"))[0][1] == "Alice"
    assert (await figures(table, board="average", min_games=1))[0] == "Eve +80.0"
    assert "**+80.0** points" in text_of(await table.run("stats", guest="eve"))


async def test_a_season_may_go_by_best_games_and_its_close_names_the_winners(table):
    await table.run("season start", name="Spring", best=1, min_games=2)
    await table.record((45000, 28000, 18000, 9000))
    await table.record(OTHER)
    await table.record((70000, 20000, 6000, 4000), players=[None, *table.players[1:]], guests="Eve")
    assert (await figures(table))[:2] == ["Alice +55.0", "Bob +52.0"]
    assert (await figures(table, best=2))[0] == "Bob +60.0"
    posted = await table.run("season close")
    closed = text_of(posted)
    assert [each.filename for each in posted.response.attachments] == ["season.png"]
    assert "🥇 **Alice** · +55.0" in closed and "🥉 **Carol** · +11.0" in closed


async def test_a_board_can_show_this_week_or_month_alone(table):
    await table.record(OTHER, date="2024-01-01")
    await table.record()
    for period in ("week", "month"):
        assert (await figures(table, period=period))[0] == "Alice +52.0"
    month = await press(table.manager, await table.run("leaderboard"), "This month")
    assert "Alice · +52.0" in text_of(month)
    assert "Bob · +63.0" in text_of(await press(table.manager, month, "All time"))
    theirs = await press(table.players[0], await table.run("leaderboard"), "This week")
    assert theirs.ephemeral and "**Alice · +52.0" in text_of(theirs)


async def test_three_players_have_boards_ratings_and_statistics_of_their_own(table):
    alice, *_ = three = table.players[:3]
    await table.record(THREE, players=three)
    assert await figures(table) == ["Alice +45.0", "Bob -5.0", "Carol -40.0"]
    ratings = await table.board(board="rating")
    await table.record(OTHER)
    assert await table.board(board="rating", players=3) == ratings
    assert "Alice -41.0" in await figures(table)
    switched = await press(table.manager, await table.run("leaderboard"), "3 players")
    assert "Alice · +45.0" in text_of(switched)
    assert "**-41.0** points · 1 game" in text_of(await table.run("stats", alice))
    own = text_of(await table.run("stats", alice, players=3))
    assert "**+45.0** points" in own and "4th" not in own
    assert "no North" in text_of(await table.run("results correct", number=1, north_score=100))
    assert "fourth score missing" in text_of(await table.record(SCORES[:3], players=three))


@pytest.mark.parametrize(
    ("answer", "shown"), [("The member", "Bob +63.0"), ("A guest", "bob (guest) +52.0")]
)
async def test_a_guest_named_like_a_member_is_asked_about_and_told_apart(
    server, table, answer, shown
):
    await table.record()
    seats = [None, table.players[0], *table.players[2:]]
    asked = await table.record(players=seats, guests="bob")
    assert asked.ephemeral and "You entered **bob** as a guest" in text_of(asked)
    await press(table.manager, asked, answer)
    assert "Result #2 counts" in text_of(server.channel.history(viewer=table.players[0])[-1])
    assert shown in await figures(table)


async def test_no_two_rows_of_a_board_look_the_same(server):
    table = Table(server, names=("Sam", "sam", "Carol", "Dave"))
    await table.record()
    for player in table.players[2:]:
        await erase(table, player)
    assert [row[1] for row in await table.board()] == [
        "Sam",
        "sam (2)",
        "Anonymous",
        "Anonymous (2)",
    ]


async def test_a_name_loses_its_direction_overrides(server):
    table = Table(server, names=("\u202eAlice", "Bob", "Carol", "Dave"))
    await table.record(players=[*table.players[:3], None], guests="\u2067Eve")
    export = await (await table.run("results export")).response.attachments[0].read()
    assert ",Alice,42000," in export.decode() and ",Eve,9000," in export.decode()
    async with server.db.reading() as tx:
        assert all(name.isascii() for (name,) in await tx.all("SELECT name FROM club_players"))


async def test_the_suggestion_for_all_time_can_be_submitted_as_it_is_shown(server, table):
    server.locale = "zh-TW"
    await table.record()
    assert "+52.0" in text_of(await server.pick(table.manager, "leaderboard", "season", ""))


async def test_a_server_without_the_bot_records_and_is_offered_the_invite(server, table):
    server.discord.remove_bot(server.guild)
    reply = text_of(await table.record())
    assert "Result #1 counts" in reply and "discord.com/oauth2/authorize" in reply


async def waiting_buttons(table, scores):
    """A result to confirm, a file to import and a result to settle again."""
    file = "a.csv", f"Ann,Bo,Cy,Di\n{','.join(map(str, scores))}".encode()
    return [
        (await table.record(scores, by=table.players[0]), "Confirm"),
        (await table.run("results import", file=file), "Import"),
        (await table.run("results settle", number=1, uma=f"{scores[0] // 1000},0"), "Settle again"),
    ]


async def test_a_button_from_before_a_restore_reaches_nothing_made_after_it(
    server, table, tmp_path
):
    await table.record((25000,) * 4)
    await server.bot.close()
    (backup := tmp_path / "backup.db").write_bytes(server.config.database.read_bytes())
    await server.restart()
    old = await waiting_buttons(table, SCORES)
    await server.restart(down_for=60, restoring=backup)
    new = await waiting_buttons(table, OTHER)
    before = await table.board()
    for (shown, label), (other, _) in zip(old, new, strict=True):
        assert id_of(shown, label) != id_of(other, label)
        await press(table.manager, shown, label)
    assert await table.board() == before
    assert all(controls_of(shown) for shown, _ in new)
