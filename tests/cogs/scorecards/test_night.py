"""A club night of 13, with a latecomer, a guest, a chombo and a corrected hand."""

import csv
import re

from tests.support.club import press
from tests.support.scorecards import Sheet
from tests.support.server import controls_of, name_of, text_of
from tests.support.tournaments import Cup


async def open_night(server, members, **options):
    cup = Cup(server)
    await cup.run("event open", name="Friday", **options)
    for number in range(1, members + 1):
        await cup.join(f"P{number}")
    return cup


def members_at(cup, table):
    return [cup.members[name] for name in table if name in cup.members]


async def keep_score(cup, table):
    by = members_at(cup, table)[0]
    return Sheet(cup.server, await press(by, cup.with_control("table-keep:")[-1], "Keep score"), by)


async def south_wins_and_file(cup, sheet, table):
    await sheet.tap("Ron", table[1], table[2], "Mangan · 8,000", "Confirm")
    await file(cup, sheet, table)


async def file(cup, sheet, table):
    await sheet.tap("More", "End on time", "Confirm")
    witness = next(each for each in members_at(cup, table) if each is not sheet.by)
    await sheet.tap("File the result", by=witness)
    assert "This is result #" in sheet.text


def points(cup):
    return {name: total for _, name, total in cup.standings}


async def test_a_night_of_thirteen(server):
    cup = await open_night(server, 11, minutes=75, counted=True)
    await cup.run("event add", guests="Grandma")
    one, two, three = await cup.seat()
    assert "Time is called" in cup.posts[-1].content
    first, second, third = [await keep_score(cup, table) for table in (one, two, three)]
    again = await press(members_at(cup, one)[1], cup.with_control("table-keep:")[-1], "Keep score")
    assert "has a card already" in text_of(again)
    await cup.join("Late")

    await south_wins_and_file(cup, first, one)
    assert [points(cup)[name] for name in one] == [5, 43, -33, -15]

    await second.tap("More", "Chombo", two[3], "Confirm")
    assert f"{two[3]} pays {two[0]} **4,000**" in second.text
    await second.tap("Ron", two[1], two[0], "2 han 30 · 2,000", "Confirm")
    wrong = await second.choose(await second.tap("More", "Correct a hand"), "1")
    await second.tap("Enter it again", "Ron", two[1], two[2], "Mangan · 8,000", "Confirm", on=wrong)
    await file(cup, second, two)
    assert [points(cup)[name] for name in two] == [9, 45, -21, -33]

    # Three of table 1 take the latecomer, and table 2 plays on.
    late = cup.members["Late"]
    free = Sheet(server, await press(late, cup.board, "Start a table"), late)
    busy = await free.tap("South", by=members_at(cup, three)[0])
    assert "result is not in yet" in text_of(busy)
    joining = [name for name in one if name in cup.members][:3]
    for name, wind in zip(joining, ("South", "West", "North"), strict=True):
        await free.tap(wind, by=cup.members[name])
    await free.tap("Start")
    rematch = Sheet(server, await second.tap("Same four again"), second.by)
    await rematch.tap("Start")
    assert f"Playing: Late, {joining[0]}" in text_of(cup.board)

    await server.restart()
    await server.env.advance_time(75 * 60)
    (called,) = (post for post in cup.posts if "time is up" in post.content)
    assert "Table 3 is still out" in called.content
    await south_wins_and_file(cup, third, three)
    await south_wins_and_file(cup, rematch, two)
    await south_wins_and_file(cup, free, ["Late", *joining])
    assert [points(cup)[name] for name in two] == [14, 88, -54, -48]

    await cup.run("event penalty", player=two[1], points=20, reason="Phone at the table")
    assert (points(cup)[two[1]], points(cup)["Late"], len(points(cup))) == (68, 5, 13)
    assert sum(points(cup).values()) == -20
    assert len(await cup.seat()) == 3
    assert any("Late" in table for table in cup.tables_in(cup.posts[-1:]))

    files = (await cup.run("event export")).response.message.attachments
    standings, games = [
        [*csv.DictReader((await each.read()).decode("utf-8-sig").splitlines())] for each in files
    ]
    (row,) = (row for row in standings if row["player"] == two[1])
    assert [float(row[key]) for key in ("points", "round_1", "adjustment", "free_tables")] == [
        68,
        45,
        -20,
        43,
    ]
    assert sum(row["round"] == "free" for row in games) == 8
    assert [row["player"] for row in games if row["chombos"] == "1"] == [two[3]]
    assert re.search(r"Grandma", text_of(await cup.run("leaderboard")))


async def test_three_left_over_play_outside_the_standings(server):
    cup = await open_night(server, 7)
    (seated,) = await cup.seat()
    left = [name for name in cup.members if name not in seated]
    by = cup.members[left[0]]
    sheet = Sheet(server, await press(by, cup.posts[-1], "A table of three"), by)
    await sheet.tap("Start as three")
    assert "outside the standings" in sheet.text
    await south_wins_and_file(cup, sheet, [*map(name_of, controls_of(sheet.card, "table-riichi"))])
    assert cup.standings == []


async def test_a_penalty_moves_a_player_down_the_seating(server):
    cup = await Cup(server).open(8, seating="standings")
    tables = await cup.seat()
    for table in tables:
        await cup.play(table)
    await cup.run("event penalty", player=tables[0][0], points=-100, reason="Late")
    assert tables[0][0] in (await cup.seat())[1]


async def test_a_card_given_up_for_the_form_does_not_hold_its_players(server):
    cup = await open_night(server, 4)
    (seated,) = await cup.seat()
    by = (await keep_score(cup, seated)).by
    await cup.play(seated)
    again = await press(by, cup.with_control("table-same:")[-1], "Same four again")
    assert "Take your seats" in text_of(again)


async def test_a_card_that_outlasts_the_night_says_who_can_file_it(server):
    cup = await open_night(server, 4)
    (seated,) = await cup.seat()
    sheet = await keep_score(cup, seated)
    await sheet.tap("Draw", "Confirm")
    await cup.close()
    await sheet.tap("More", "End on time", "Confirm")
    refused = await sheet.tap("File the result", by=cup.members[seated[1]])
    assert "only a manager or scorekeeper" in text_of(refused)
    await sheet.tap("File the result", by=cup.manager)
    assert len(cup.standings) == 4
