import re

import pytest

from tests.support.club import HEADER, Table, press, rows_of
from tests.support.quiz import answer_id
from tests.support.server import DISCORD_LOCALES, controls_of, text_of


@pytest.fixture
def table(server):
    return Table(server)


def strangers(games):
    rows = (
        f"2024-01-01,a{n},60000,b{n},{20000 + n * 100},c{n},{15000 - n * 100},d{n},5000"
        for n in range(games)
    )
    return "club.csv", "\n".join([HEADER, *rows]).encode()


async def import_file(table, file):
    return await press(table.manager, await table.run("results import", file=file), "Import")


async def test_the_board_is_paged_and_always_shows_the_callers_row(table):
    await import_file(table, strangers(6))
    await table.record()
    alice, *_, dave = table.players
    first = await table.run("leaderboard", dave)
    assert len(rows_of(first)) == 11
    assert "`22` **Dave · -41.0 · 1 game** ◀ you" in text_of(first)
    assert "Page 2 of 3" in text_of(await press(dave, first, "Next"))
    theirs = await press(alice, await table.run("leaderboard", dave), "Next")
    assert theirs.ephemeral and "**Alice · +52.0" in text_of(theirs)
    assert "Page 3 of 3" in text_of(await table.run("leaderboard", page=99))


async def test_the_menu_switches_between_boards(table):
    await table.record()
    await table.record((9000, 42000, 31000, 18000))
    shown = await table.run("leaderboard")
    (menu,) = controls_of(shown, "leaderboard-of")
    switched = await table.manager.select(shown.response, ["place"], custom_id=menu.custom_id)
    assert [row[::2] for row in rows_of(switched)] == [
        (1, "1.50"),
        (2, "2.50"),
        (2, "2.50"),
        (4, "3.50"),
    ]
    assert (await table.board(board="rating"))[0][1] == "Bob"


async def test_servers_never_see_each_others_results(server, table):
    await table.record()
    guild = server.env.create_guild("Elsewhere")
    channel, boss = guild.create_text_channel("c"), server.member("Boss", manager=True, guild=guild)
    alice = guild.add_member(table.players[0].user)
    for command in ("leaderboard", "stats", "results list", "results export"):
        assert "52.0" not in text_of(await alice.slash(channel, command))
    assert "no result #1" in text_of(await boss.slash(channel, "results void", number=1))


async def test_a_closed_season_stays_readable(table):
    await table.record((9000, 42000, 31000, 18000))
    assert "Manage Server" in text_of(await table.run("season start", table.players[0], name="S"))
    await table.run("season start", name="Spring")
    assert "still open" in text_of(await table.run("season start", name="Summer"))
    assert await table.board() == []
    await table.record()
    await table.run("season close")
    await table.run("season start", name="Summer")
    assert (await table.board(season="Spring"))[0] == (1, "Alice", "+52.0")
    assert (await table.board(season="all time"))[0] == (1, "Bob", "+63.0")
    assert re.search("(?s)Summer.*Spring", text_of(await table.run("season list")))


async def test_a_game_from_before_the_season_says_where_it_went(table):
    await table.run("season start", name="Spring")
    assert "Spring" not in text_of(await table.record())
    late = await table.record((9000, 42000, 31000, 18000), date="2024-01-01")
    assert "before **Spring** began" in text_of(late)
    name, content = strangers(1)
    file = name, content.replace(b"\n", b",Venue\n")
    preview = text_of(await table.run("results import", file=file))
    assert "before **Spring** began" in preview and "**Not used:** Venue" in preview


async def test_statistics_give_places_head_to_head_and_a_chart(table):
    await table.record()
    await table.record((9000, 42000, 31000, 18000))
    reply = await table.run("stats", table.players[0])
    for expected in (
        "**+11.0** points · 2 games",
        "**2.50**",
        "4th ×1 (50%)",
        "Bob: ahead 1, behind 1",
    ):
        assert expected in text_of(reply)
    assert (await reply.response.attachments[0].read()).startswith(b"\x89PNG")


async def test_an_import_is_previewed_and_accepted_after_a_restart(server, table):
    preview = await table.run("results import", file=strangers(2))
    assert preview.ephemeral and "New games: **2**" in text_of(preview)
    assert await table.board() == []
    await server.restart()
    await press(table.manager, preview, "Import")
    assert "imported 2 games" in text_of(server.channel.history(viewer=table.players[0])[-1])
    export = await table.run("results export", table.players[0])
    file = "results.csv", await export.response.attachments[0].read()
    assert "Nothing new" in text_of(await table.run("results import", file=file))
    assert "Manage Server" in text_of(
        await table.run("results import", table.players[0], file=file)
    )


async def test_a_file_with_many_faults_gets_a_list_of_them_all(table):
    name, content = strangers(20)
    reply = await table.run("results import", file=(name, content.replace(b"60000", b"61000")))
    assert "Row 2: " in text_of(reply) and "Rows left out: **20**" in text_of(reply)
    assert not any(getattr(c, "label", "").startswith("Import") for c in controls_of(reply))
    assert (await reply.response.attachments[0].read()).count(b"61000") == 20


async def everything_said(table, guest):
    """The replies to a tour of every command."""
    alice, bob, *_ = table.players
    file = f"{HEADER}\n2024-01-01,{guest},42000,b,31000,c,18000,{alice.user.name},9000".encode()
    replies = [
        await table.run("season start", name=guest),
        await table.run("results import", file=("a.csv", file)),
        await table.run("results import", file=("a.csv", file.replace(b"42000", guest.encode()))),
        await table.record(players=[*table.players[:3], None], guests=guest, chombo="east"),
        await table.record(players=[*table.players[:3], None], guests=guest),
        await table.record((24000, 25000, 25000, 25000), by=alice, sticks=1),
        await table.run("results correct", number=1, chombo="none"),
        await table.run("results void", bob, number=1),
        await table.run("results list"),
        await table.run("results list", member=alice),
        await table.run("results list", number=1),
        await table.run("stats", alice),
        await table.run("season list"),
    ]
    for board in ("points", "rating", "place", "hand", "race", "daily"):
        replies.append(await table.run("leaderboard", alice, board=board))
    replies += [
        await table.run("results link", guest=guest, member=table.players[3]),
        await table.run("results void", number=1),
        await table.run("season close"),
        await table.run("season delete", name=guest),
    ]
    return [text_of(reply) for reply in replies]


@pytest.mark.parametrize("locale", DISCORD_LOCALES)
async def test_names_stay_text_in_every_reply_and_language(server, locale):
    server.locale = locale
    table = Table(server, names=("@everyone", "**x**", "=1+1", "[a](https://b.example)"))
    said = "\n".join(await everything_said(table, guest="||<@&1>||"))
    assert "@\u200beveryone" in said and r"\*\*x\*\*" in said
    for raw in ("@everyone", "**x**", "](https://", "||", "<@&1>"):
        assert raw not in said


async def test_the_quizzes_have_boards_and_a_place_in_the_statistics(server, table):
    alice = table.players[0]
    for options in ({"mode": "daily"}, {"mode": "race", "count": 1}):
        asked = await table.run("quiz", alice, **options)
        await alice.click(asked.response, custom_id=await answer_id(server, asked, right=True))
    await server.env.advance_time(300)
    assert await table.board(board="daily") == [(1, "Alice", "1-day")]
    assert "Alice · 1 of 1 right" in text_of(await table.run("leaderboard", board="race"))
    # The two questions may be about one skill or two.
    rights = re.findall(r"100% \((\d)/\1\)", text_of(await table.run("stats", alice)))
    assert sum(map(int, rights)) >= 2
    assert "Quiz accuracy" in text_of(await alice.user.slash("stats"))
