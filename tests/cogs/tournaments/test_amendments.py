"""Whatever changes an event, each game counts once, for those who played it."""

import re
from unittest.mock import patch

import pytest

from bot import worker
from bot.club.organiser import Organiser
from bot.club.spreadsheet.headings import SEAT_NAMES
from bot.club.store import results
from bot.tournaments import copies
from tests.cogs.tournaments.test_games import party_at
from tests.cogs.tournaments.test_running import files_of
from tests.support.club import SCORES, erase, press, rows_of
from tests.support.games import force_click, seeded_walls
from tests.support.server import controls_of, id_of, text_of
from tests.support.tournaments import Cup

POINTS = (52, 11, -22, -41)


def points(cup):
    return {name: total for _, name, total in cup.standings}


def scored(*tables):
    return {name: each for table in tables for name, each in zip(table, POINTS, strict=True)}


async def season(cup):
    await cup.server.bot.club.standings.settled()
    return {name: float(total) for _, name, total in rows_of(await cup.run("leaderboard"))}


async def record(cup, table, scores=SCORES, **options):
    people = dict(zip(SEAT_NAMES, (cup.members[name] for name in table), strict=True))
    options |= {f"{seat}_score": score for seat, score in zip(SEAT_NAMES, scores, strict=True)}
    return await cup.run("record", **people, **options)


async def test_nobody_is_written_into_a_second_game_of_a_round(server):
    cup = await Cup(server).open(8)
    one, two = await cup.seat()
    await cup.play(one)
    number = await cup.play(two)
    for author in (cup.members[two[0]], cup.manager):
        asked = await cup.run("results correct", author, number=number, north=cup.members[one[0]])
        assert f"{one[0]} has a game at table 1" in text_of(asked)
    assert points(cup) == scored(one, two)


async def test_only_a_manager_changes_a_tables_players_and_the_seats_follow(server):
    cup = await Cup(server).open(8)
    one, two = await cup.seat()
    number = await cup.play(one)
    author, witness = (cup.members[name] for name in one[:2])
    asked = await cup.run("results correct", author, number=number, north=cup.members[two[0]])
    assert "changes who sat" in text_of(await press(witness, asked, "Confirm"))
    assert points(cup) == scored(one)
    await press(cup.manager, asked, "Confirm")
    await cup.dictate(2)
    assert points(cup) == scored([*one[:3], two[0]], [one[3], *two[1:]])


async def test_two_who_sat_at_each_others_tables_are_put_right_after_the_close(server):
    cup = await Cup(server).open(8, rounds=1, where="either", counted=True)
    one, two = await cup.seat()
    await cup.play(one)
    await cup.play(two)
    await cup.close()
    await cup.run("results void", number=2)
    await cup.run("results correct", number=1, east=cup.members[two[0]])
    assert not controls_of(await cup.run("event table", cup.members[two[1]]))
    table = await cup.run("event table", number=2)
    assert [each.label for each in controls_of(table)] == ["Keep score", "Enter scores"]
    await cup.dictate(2)
    assert await season(cup) == points(cup) == scored([two[0], *one[1:]], [one[0], *two[1:]])


async def test_an_outsider_who_took_a_seat_is_ranked_and_not_seated_again(server):
    cup = await Cup(server).open(guests=4)
    (table,) = await cup.seat()
    await cup.dictate(1)
    await cup.run("results correct", number=1, east=server.member("Passer"))
    assert points(cup) == scored(["Passer", *table[1:]])
    assert set((await cup.seat())[0]) == set(table)


async def test_a_result_that_an_old_release_let_name_another_tables_player_takes_no_game(server):
    cup = await Cup(server).open(guests=8, rounds=1)
    one, two = await cup.seat()
    await cup.dictate(1)
    await cup.dictate(2)
    with patch.object(server.bot.club.ledger, "organiser", Organiser()):
        await cup.run("results correct", number=2, guests=f"north: {one[0]}")
    await cup.close()
    assert points(cup) == scored(one, two)


async def test_players_change_a_closed_event_only_with_a_manager(server):
    cup = await Cup(server).open(4, rounds=1)
    (table,) = await cup.seat()
    await cup.play(table)
    await cup.close()
    asked = await cup.run("results void", cup.members["P1"], number=1)
    assert "event is over" in text_of(await press(cup.members["P2"], asked, "Confirm"))
    assert points(cup) == scored(table)


@pytest.mark.parametrize("since", ["entered", "swapped", "unseated", "started"])
async def test_a_void_result_stays_void_once_its_table_has_moved_on(server, since):
    cup = await Cup(server).open(4, counted=True, where="either", pace="none")
    (table,) = await cup.seat()
    await cup.play(table)
    await cup.run("results void", number=1)
    waiting = await cup.run("results restore", cup.members["P1"], number=1)
    if since == "entered":
        await cup.dictate(1, SCORES[::-1])
    elif since == "swapped":
        await cup.run("event swap", player="P1", other="P2")
    elif since == "unseated":
        await cup.run("event unseat")
    else:
        await press(cup.manager, await cup.run("event table", number=1), "Play in the bot")
    assert "cannot count" in text_of(await press(cup.members["P2"], waiting, "Confirm"))
    assert "cannot count" in text_of(await cup.run("results restore", number=1))
    assert await season(cup) == points(cup)


async def test_a_game_that_is_recorded_and_entered_at_its_table_counts_once(server):
    cup = await Cup(server).open(4, counted=True)
    (table,) = await cup.seat()
    await record(cup, table)
    assert await cup.play(table) == 1
    assert await season(cup) == points(cup) == scored(table)
    await server.env.advance_time(3 * 86400)
    assert "duplicate" in text_of(await record(cup, table))

    await cup.run("results void", number=1)
    await record(cup, table)
    assert "duplicate** of result #2" in text_of(await cup.run("results restore", number=1))
    assert await season(cup) == scored(table)


@pytest.mark.parametrize("wrong", [1, 2])
async def test_a_correction_that_makes_two_results_one_game_asks_first(server, wrong):
    cup = await Cup(server).open(4, counted=True)
    (table,) = await cup.seat()
    slip = (42000, 31000, 17000, 10000)
    await record(cup, table, slip if wrong == 1 else SCORES)
    await cup.dictate(1, slip if wrong == 2 else SCORES)
    asked = await cup.run("results correct", number=wrong, west_score=18000, north_score=9000)
    assert f"duplicate** of result #{3 - wrong}" in text_of(asked)
    await press(cup.manager, asked, "Record it anyway")
    assert (await season(cup))[table[3]] == -82
    assert not controls_of(await cup.run("results correct", number=wrong, note="Twice!"))


async def test_players_do_not_change_a_closed_season_through_their_table(server):
    cup = await Cup(server).open(4, counted=True)
    await cup.run("season start", name="Winter")
    (table,) = await cup.seat()
    await record(cup, table, rules="mleague")
    await server.env.advance_time(60)
    asked = await cup.run("season close")
    if controls_of(asked):
        await cup.tap(cup.manager, asked, "")
    entered = await cup.enter("P1")
    assert "season is closed" in text_of(await press(cup.members["P2"], entered, "Confirm"))
    assert (await season(cup))[table[0]] == 62
    await press(cup.manager, entered, "Confirm")
    assert await season(cup) == points(cup) == scored(table)


@pytest.mark.parametrize("counted", [True, False])
async def test_a_game_counts_once_its_last_substitute_is_named(server, counted):
    cup = await Cup(server).open(guests=2, substitutes=True, counted=counted)
    (table,) = await cup.seat()
    await cup.dictate(1)
    for number, name in enumerate(("Yui", "Zed"), 1):
        assert await season(cup) == {}
        table[seat := table.index(f"Substitute {number}")] = name
        await cup.run("results correct", number=1, guests=f"{SEAT_NAMES[seat]}: {name}")
    await cup.run("results void", number=1)
    await cup.run("results restore", number=1)
    assert points(cup) == scored(table)
    assert await season(cup) == (scored(table) if counted else {})


async def test_settling_an_events_result_goes_by_the_events_rules(server):
    cup = await Cup(server).open(guests=4, rules="mleague")
    await cup.seat()
    await cup.dictate(1)
    assert not controls_of(await cup.run("results settle", number=1))


@pytest.mark.parametrize("guests", [3, 7])
async def test_two_who_have_seats_in_one_round_are_not_linked(server, guests):
    cup = await Cup(server).open(1, guests, where="either")
    tables = await cup.seat()
    guest = next(name for name in max(tables, key=lambda t: "P1" not in t) if name != "P1")
    linking = {"guest": guest, "member": cup.members["P1"]}
    assert "two seats in round 1" in text_of(await cup.run("results link", **linking))
    await cup.run("event swap", player=guest)
    await cup.run("results link", **linking)
    assert not re.search(rf"{guest}\b", text_of(cup.board))


@pytest.mark.parametrize("dropped", ["P1", "G1"])
async def test_someone_who_entered_twice_plays_on_whichever_entry_was_dropped(server, dropped):
    cup = await Cup(server).open(1, 5)
    await cup.run("event drop", player=dropped)
    await cup.run("results link", guest="G1", member=cup.members["P1"])
    await cup.run("event drop", player="G2")
    (table,) = await cup.seat()
    assert set(table) == {"P1", "G3", "G4", "G5"}


async def test_a_table_that_an_old_link_gave_one_person_twice_does_not_start(server):
    cup = await Cup(server).open(3, 1, where="either")
    await cup.seat()
    with patch.object(server.bot.club.ledger, "organiser", Organiser()):
        await cup.run("results link", guest="G1", member=cup.members["P1"])
    await server.restart()
    table = await cup.run("event table", number=1)
    start = id_of(table, "Enter scores").replace("event-form", "event-start")
    assert [each.label for each in controls_of(table)] == ["Keep score", "Enter scores"]
    assert "P1" in text_of(await force_click(cup.manager, table.response, start))


async def test_unlinking_gives_a_guest_back_the_game_that_they_were_seated_for(server):
    cup = await Cup(server).open(guests=4)
    (table,) = await cup.seat()
    await cup.run("results link", guest=table[0], member=server.member("Ann"))
    await cup.dictate(1)
    assert points(cup) == scored(["Ann", *table[1:]])
    await cup.run("results link", guest=table[0])
    assert points(cup) == scored(table)


async def test_an_erased_players_games_stay_on_one_line(server):
    cup = await Cup(server).open(4, counted=True)
    await cup.play((await cup.seat())[0])
    await cup.seat()
    await erase(cup, cup.members["P1"])
    await cup.dictate(1)
    assert (len(points(cup)), sum(points(cup).values())) == (4, 0)
    assert await season(cup) == points(cup)
    assert "P1" not in text_of(await cup.run("event table", number=1))


async def test_a_seat_left_to_a_computer_is_one_line_explained_and_no_first_place(server):
    cup = await Cup(server).open(4, where="bot", length="hand", counted=True, pace="none", rounds=1)
    with seeded_walls(1):
        await cup.seat()
        party = party_at(cup, await cup.run("event table", number=1))
        await erase(cup, cup.members["P1"])
        for name in ("P2", "P3", "P4"):
            left = await cup.run("play leave", cup.members[name])
            assert name == "P4" or "you gain no points" in text_of(left)
    assert not (await party.table()).is_playing
    assert await season(cup) == points(cup)
    places = re.findall(r"\*\* · (\d) · no gain in round 1: a computer", text_of(cup.board))
    assert sorted(places) == ["3", "3", "3", "4"]
    games = (await files_of(await cup.run("event export")))["games.csv"]
    assert [row["forfeited"] for row in games] == ["1"] * 4
    async with server.db.reading() as tx:
        assert await tx.value("SELECT count(*) FROM club_players") == 4


@pytest.mark.parametrize("counted", [True, False])
async def test_an_adjustment_goes_where_its_manager_says(server, counted):
    cup = await Cup(server).open(guests=4, rounds=1, counted=counted)
    (table,) = await cup.seat()
    await cup.dictate(1)
    await cup.close()
    penalty = {"points": -50, "reason": "Late", "guest": table[0]}
    await press(cup.manager, await cup.run("results adjust", **penalty), "Spring Cup")
    assert cup.standings[:2] == [(1, table[1], 11), (2, table[0], 2)]
    assert "-50.0 adjustment" in text_of(cup.board)
    assert await season(cup) == (points(cup) if counted else {})
    files = await files_of(await cup.run("event export"))
    assert [row["adjustment"] for row in files["standings.csv"]][1] == "-50.0"

    await cup.run("results void", number=2)
    await press(cup.manager, await cup.run("results adjust", **penalty), "Season only")
    assert points(cup) == scored(table)
    assert (await season(cup))[table[0]] == 52 * counted - 50
    await cup.run("results restore", number=2)
    assert points(cup)[table[0]] == 2


async def test_only_an_adjustment_made_in_a_final_from_zero_decides_it(server):
    cup = await Cup(server).open(guests=4, rounds=1, final="fresh")
    await cup.seat()
    await cup.dictate(1)
    penalty = {"points": -10, "reason": "Late", "guest": "G1"}
    await press(cup.manager, await cup.run("results adjust", **penalty), "Spring Cup")
    (final,) = await cup.seat()
    await press(cup.manager, await cup.run("results adjust", **penalty), "Spring Cup")
    await cup.dictate(1)
    assert points(cup)["G1"] == scored(final)["G1"] - 10


async def test_a_roomful_of_taps_reads_the_event_once_and_a_new_result_only_itself(server):
    cup = await Cup(server).open(8)
    await cup.seat()
    await cup.dictate(1)
    await server.restart()
    board, mine = cup.board, id_of(cup.board, "My table")
    with patch.object(copies, "_load", wraps=copies._load) as load:
        async with server.simultaneously():
            for member in cup.members.values():
                await force_click(member, board, mine)
    assert load.call_count == 1
    with patch.object(results, "numbered", wraps=results.numbered) as numbered:
        await cup.dictate(2)
    assert [number for call in numbered.call_args_list for number in call.args[2]] == [2]


async def test_seating_is_a_chore_that_waits_until_the_tap_is_acknowledged(server):
    cup = await Cup(server).open(guests=4)
    run, calls, seen = worker.CHORES.run, [], len(server.env.http_requests)

    async def noting(*job):
        calls.extend(each.path for each in server.env.http_requests[seen:])
        return await run(*job)

    with patch.object(worker.CHORES, "run", noting):
        await cup.seat()
    assert [path.rpartition("/")[2] for path in calls] == ["callback"]


@pytest.mark.parametrize(("where", "opened"), [("bot", 1), ("either", 1), ("real", 0)])
async def test_joining_opens_the_dm_that_a_game_will_need(server, where, opened):
    await Cup(server).open(1, where=where)
    await server.env.advance_time(60)
    calls = [each for each in server.env.http_requests if each.path.endswith("@me/channels")]
    assert len(calls) == opened
