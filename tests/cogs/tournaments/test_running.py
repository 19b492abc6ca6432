"""An event from its sign-up to its close, as its organiser and players meet it."""

import csv
import io
import json
from collections import Counter
from itertools import chain, combinations

from tests.support.club import SCORES, press, rows_of
from tests.support.games import force_click
from tests.support.server import controls_of, id_of, text_of
from tests.support.tournaments import Cup

POINTS = (52, 11, -22, -41)


def meetings(tables):
    return Counter(pair for table in tables for pair in combinations(sorted(table), 2))


async def files_of(shown):
    message = getattr(shown, "response", shown)
    return {
        each.filename: list(csv.DictReader(io.StringIO((await each.read()).decode("utf-8-sig"))))
        for each in message.attachments
    }


async def test_eighteen_play_four_rounds_and_a_final(server):
    cup = await Cup(server).open(17, 1, rounds=4, final="carried")
    board_id, expected, tables, rested = cup.board.id, Counter(), [], []

    for number in range(1, 5):
        seated = await cup.seat()
        tables += seated
        rested += {*cup.members, "G1"}.difference(*seated, ["P5"] * (number > 2))
        assert f"**Round {number} of 4** · Tables 1, 2, 3, 4 are still out" in text_of(cup.board)
        for table in seated:
            if (number, table) == (3, seated[1]):
                author, witness, *_ = (name for name in table if name != "G1")
                waiting = await cup.enter(author)
                await server.restart()
                assert "Tables 2, 3, 4 are still out" in text_of(cup.board)
                await press(cup.members[witness], waiting, "Confirm")
            else:
                await cup.play(table)
            expected.update(dict(zip(table, POINTS, strict=True)))
        if number == 2:
            await press(cup.members["P5"], cup.board, "Drop out")
            await cup.run("results correct", number=1, east_score=9000, north_score=42000)
            expected.update({tables[0][0]: -93, tables[0][3]: 93})
        assert {name: points for _, name, points in cup.standings} == dict(expected)

    assert max(meetings(tables).values()) == 1
    assert len(rested) == len(set(rested)) == 2 + 2 + 1 + 1
    assert not any("P5" in table for table in tables[8:])
    leaders = [name for _, name, _ in cup.standings if name != "P5"][:4]
    (final,) = await cup.seat()
    assert set(final) == set(leaders)
    await cup.play(final)
    expected.update(dict(zip(final, POINTS, strict=True)))
    await press(cup.manager, cup.posts[-1], "Close and announce")

    champion = max(final, key=expected.get)
    assert f"Congratulations to the winner, **{champion}**!" in text_of(cup.posts[-1])
    assert cup.board.id == board_id
    assert {name for _, name, _ in cup.standings[:4]} == set(final)
    files = await files_of(cup.posts[-1])
    assert {row["player"]: float(row["points"]) for row in files["standings.csv"]} == dict(expected)
    assert [row["player"] for row in files["games.csv"]] == [*chain(*tables, final)]
    assert rows_of(await cup.run("leaderboard")) == []


async def test_sixteen_meet_nobody_twice_in_five_rounds_seated_a_tap_at_a_time(server):
    cup = await Cup(server).open(guests=16, rounds=5)
    await cup.seat()
    for _ in range(4):
        await press(
            cup.manager, await cup.tap(cup.manager, cup.board, "event-seat:"), "Seat it anyway"
        )
    tables = cup.tables_in(cup.posts)
    assert Counter(meetings(tables).values()) == {1: 120}
    assert all(len({table[wind] for table in tables}) == 16 for wind in range(4))


async def test_a_counted_event_joins_the_season_but_not_a_table_with_a_substitute(server):
    cup = await Cup(server).open(guests=7, counted=True, substitutes=True)
    tables = await cup.seat()
    await cup.dictate(1)
    await cup.dictate(2)
    (full,) = (table for table in tables if "Substitute 1" not in table)
    assert [name for _, name, _ in rows_of(await cup.run("leaderboard"))] == full
    assert sorted(name for _, name, _ in cup.standings) == [f"G{n}" for n in range(1, 8)]


async def test_by_standings_with_three_players_and_a_final_from_zero(server):
    cup = await Cup(server).open(guests=6, players=3, seating="standings", final="fresh")
    assert [len(table) for table in await cup.seat()] == [3, 3]
    await cup.dictate(1, (90000, 10000, 5000))
    await cup.dictate(2, (45000, 40000, 20000))
    order = [name for _, name, _ in cup.standings]
    assert [set(table) for table in await cup.seat()] == [set(order[:3]), set(order[3:])]
    for number in (1, 2):
        await cup.dictate(number, (36000, 35000, 34000))
    leader = cup.standings[0][1]
    (final,) = await cup.seat()
    scores = iter((36000, 35000))
    await cup.dictate(1, [34000 if name == leader else next(scores) for name in final])
    assert [name for _, name, _ in cup.standings[:3]] == [
        *(n for n in final if n != leader),
        leader,
    ]


async def test_a_void_and_its_undoing_reach_the_board_and_the_winners(server):
    cup = await Cup(server).open(guests=4, rounds=1)
    (table,) = await cup.seat()
    await cup.dictate(1)
    await cup.run("results void", number=1)
    assert (cup.standings, "Table 1 is still out" in text_of(cup.board)) == ([], True)
    await cup.run("results restore", number=1)
    await cup.close()
    winners = cup.posts[-1]
    assert f"**{table[0]}**" in text_of(winners)

    await cup.run("results correct", number=1, east_score=31000, south_score=42000)
    assert f"**{table[1]}**" in text_of(winners)
    assert (await files_of(winners))["standings.csv"][0]["player"] == table[1]
    assert cup.standings[0] == (1, table[1], 52)


async def test_only_another_player_at_the_table_confirms(server):
    cup = await Cup(server).open(8)
    ours, theirs = await cup.seat()
    author, witness, outsider = (cup.members[name] for name in (*ours[:2], theirs[0]))
    first = await cup.enter(ours[0], SCORES[::-1])
    assert {user.id for user in first.response.message.mentions} == {
        cup.members[name].id for name in ours[1:]
    }
    assert "another of its players" in text_of(await press(author, first, "Confirm"))
    assert "Only that table's" in text_of(await press(outsider, first, "Confirm"))
    assert not controls_of(await cup.run("event table", outsider, number=1))

    second = await cup.enter(ours[0])
    assert "replaced" in text_of(await press(witness, first, "Confirm"))
    await press(witness, second, "Reject")
    assert "Rejected" in text_of(second)
    assert cup.standings == []

    third = await cup.enter(ours[1])
    confirm = id_of(third, "Confirm")
    async with server.simultaneously():
        for name in (ours[0], ours[2]):
            await force_click(cup.members[name], third.response, confirm)
    assert cup.standings == [(n + 1, ours[n], POINTS[n]) for n in range(4)]
    assert "#2" not in text_of(await cup.run("results list"))


async def test_refused_scores_come_back_in_the_form(server):
    cup = await Cup(server).open(4)
    await cup.seat()
    refused = await cup.enter("P1", ("42", "31", "18", "8"))
    assert refused.ephemeral
    assert "1,000 short" in text_of(refused)
    form = await press(cup.members["P1"], refused, "Edit scores")
    boxes = [label["component"] for label in form.modal["components"]]
    assert [box.get("value") for box in boxes] == ["42", "31", "18", "8", None]
    entered = await cup.fill(cup.members["P1"], form, ("42", "31", "18", "8"), "1")
    assert "8,000" in text_of(entered)


async def test_two_managers_seat_one_round_and_a_player_none(server):
    cup = await Cup(server).open(4)
    assert "Manage Server" in text_of(await press(cup.members["P1"], cup.board, "Seat round 1"))
    board, seat = cup.board, id_of(cup.board, "Seat round 1")
    other = server.member("Other", manager=True)
    async with server.simultaneously():
        for manager in (cup.manager, other):
            await force_click(manager, board, seat)
    assert len(cup.tables_in(cup.posts)) == 1


async def test_a_table_that_was_left_behind_reports_late(server):
    cup = await Cup(server).open(guests=4)
    (table,) = await cup.seat()
    asked = await cup.tap(cup.manager, cup.board, "event-seat:")
    assert "Table 1 is still out" in text_of(asked)
    await press(cup.manager, asked, "Seat it anyway")
    assert "No result: Round 1 · Table 1" in text_of(cup.board)
    await cup.dictate(1, round=1)
    assert "No result" not in text_of(cup.board)
    assert cup.standings[0] == (1, table[0], 52)


async def test_a_no_show_gives_way_and_old_scores_for_that_table_die(server):
    cup = await Cup(server).open(5)
    (table,) = await cup.seat()
    (resting,) = cup.members.keys() - table
    waiting = await cup.enter(table[1])
    dropped = await server.pick(cup.manager, "event drop", "player", table[0].lower())
    assert "still have a seat at table 1" in text_of(dropped)
    assert "ask one to add you" in text_of(await cup.join(table[0]))

    swapped = await cup.run("event swap", player=table[0], other=f"<@{cup.members[resting].id}>")
    assert cup.tables_in([swapped.response]) == [[resting, *table[1:]]]
    assert "Sitting out" not in text_of(cup.board)
    assert "replaced" in text_of(await press(cup.members[table[2]], waiting, "Confirm"))
    await cup.dictate(1)
    assert cup.standings[0] == (1, resting, 52)
    assert "already has result #1" in text_of(await cup.run("event swap", player=resting))
    assert "already has result #1" in text_of(await cup.run("event unseat"))


async def test_a_round_is_seated_again_for_latecomers(server):
    cup = await Cup(server).open(1, 5)
    await cup.seat()
    old = cup.posts[-1]
    assert "from the next round" in text_of(await cup.join("Late"))
    await cup.run("event add", member=server.member("Later"))
    await cup.run("event unseat")
    assert len(await cup.seat()) == 2
    assert "seating has changed" in text_of(await press(cup.members["P1"], old, "Enter scores"))


async def test_the_format_changes_only_where_nothing_played_is_affected(server):
    cup = await Cup(server).open(guests=4, rounds=1)
    await cup.run("event edit", option="uma", value="10-30", name="Summer Cup")
    await cup.seat()
    assert "uma 30/10" in text_of(await cup.dictate(1))
    assert "cannot change" in text_of(await cup.run("event edit", option="uma", value="5-15"))
    await cup.run("event edit", rounds=2)
    assert len(await cup.seat()) == 1
    assert "cannot have fewer" in text_of(await cup.run("event edit", rounds=1))
    assert "Summer Cup" in text_of(cup.board)


async def test_events_in_two_channels_are_kept_apart_and_other_servers_out(server):
    cup = await Cup(server).open(guests=4)
    assert "still running" in text_of(await cup.run("event open", name="Other", rounds=1))
    second, lounge = (server.guild.create_text_channel(name) for name in ("second", "lounge"))
    await cup.manager.slash(second, "event open", name="Other", rounds=1)
    assert "Other" in text_of(await cup.manager.slash(second, "event show"))
    assert f"<#{second.id}>" in text_of(await cup.manager.slash(lounge, "event close"))
    assert "G1" in text_of(await cup.manager.slash(lounge, "event show", event="spring cup"))

    guild = server.env.create_guild()
    channel, stranger = (
        guild.create_text_channel("c"),
        server.member("S", manager=True, guild=guild),
    )
    await stranger.slash(channel, "event open", name="Theirs", rounds=1)
    theirs = (await stranger.slash(channel, "event show")).response
    assert "no longer exists" in text_of(
        await force_click(stranger, theirs, id_of(cup.board, "Join"))
    )


async def test_the_largest_event_with_the_longest_names_fits(server):
    cup = await Cup(server).open(name="*" * 32, rounds=1)
    names = [f"{number:03}{'_' * 29}" for number in range(200)]
    for some in (names[:100], names[100:]):
        await cup.run("event add", guests=",".join(some))
    assert "200" in text_of(await cup.join("One too many"))
    tables = await cup.seat()
    assert sorted(name.replace("\\", "") for table in tables for name in table) == names

    picker = await cup.tap(cup.manager, cup.posts[-1], "event-mine:")
    menu = controls_of(picker)[-1]
    form = await cup.manager.select(
        picker.response, [menu.options[-1].value], custom_id=menu.custom_id
    )
    assert "50" in text_of(await cup.fill(cup.manager, form))

    page = await cup.tap(cup.manager, cup.board, "event-standings:")
    listed = page.response.message.embeds[0].description.splitlines()
    while len(listed) < len(names):
        await cup.manager.click(page.response, custom_id=controls_of(page)[-1].custom_id)
        listed += page.response.message.embeds[0].description.splitlines()
    assert len(set(listed)) == len(names)


async def test_names_stay_text_in_messages_and_files(server):
    cup = await Cup(server).open(name="@everyone **Cup**")
    await cup.run("event add", guests="=1+1, @here, # Big, [a](https://b.c)")
    await cup.seat()
    await cup.dictate(1)
    said = "\n".join(map(text_of, cup.posts))
    assert not any(bad in said for bad in ("@everyone", "@here", "**Cup**", "](", " # Big"))
    files = await files_of(await cup.run("event export"))
    assert {"'=1+1", "'@here"} < {row["player"] for row in files["games.csv"]}


async def test_a_guest_who_turns_out_to_be_a_member_is_one_entrant(server):
    cup = await Cup(server).open(guests=4)
    (table,) = await cup.seat()
    await cup.dictate(1)
    await cup.join("Ann")
    await cup.run("results link", guest=table[0], member=cup.members["Ann"])
    assert cup.standings[0] == (1, "Ann", 52)
    assert set((await cup.seat())[0]) == {"Ann", *table[1:]}
    await cup.run("results link", guest=table[0])
    assert cup.standings[0][1] == table[0]


async def test_privacy_exports_an_entry_and_erases_it_from_the_board(server):
    cup = await Cup(server).open(1, 4, where="either")
    await cup.run("event drop", player="G4")
    (table,) = await cup.seat()
    await cup.dictate(1)
    player, points = cup.members["P1"], POINTS[table.index("P1")]
    exported = await server.bot.privacy.export(player.id)
    (entry,) = exported["events"]
    assert (entry["event"], entry["points"], entry["discord_locale"]) == (
        "Spring Cup",
        points,
        "en-US",
    )
    assert "G1" not in json.dumps(exported)

    warning = await press(player, await cup.run("privacy", player), "Erase my data")
    await press(player, warning, "Yes, erase everything")
    assert "P1" not in text_of(cup.board)
    assert ("Anonymous", points) in [row[1:] for row in cup.standings]
    assert (await server.bot.privacy.export(player.id))["events"] == []
    assert "there are 3" in text_of(await cup.tap(cup.manager, cup.board, "event-seat:"))

    await server.bot.privacy.note_removal(server.guild.id, 0)
    await server.bot.privacy.sweep(lambda guild_id: False, 10**10)
    async with server.db.reading() as tx:
        for name in ("s", "_entrants", "_rounds", "_tables"):
            assert await tx.value(f"SELECT count(*) FROM tournament{name}") == 0
