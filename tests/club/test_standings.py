import asyncio
import json
import random
import shutil
import sqlite3
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path

import pytest
from openskill.models import PlackettLuce

from bot.club.calendar import will_count
from bot.club.careers import add_result, points_over_time
from bot.club.entries import forfeit, seated, settle
from bot.club.ledger import Correction
from bot.club.model import Actor, Resettlement
from bot.club.score_sheet import ScoreSheet
from bot.club.store import results, seasons
from bot.club.terms import read_terms
from bot.errors import RefusalError
from bot.riichi.rules import PRESETS, Rules
from bot.store import Database
from tests.support.club import HEADER, NOW, SCORES, Club, member, random_scores


@pytest.fixture(autouse=True)
def small_steps(monkeypatch):
    """A few dozen games then take many pieces."""
    monkeypatch.setattr(results, "PIECE", 5)


@pytest.fixture
async def club(db):
    club = Club(db)
    yield club
    await club.keeper.stop()


def history(count, seed=1):
    """Games among seven members, one a day."""
    rng = random.Random(seed)
    return [
        {
            "numbers": rng.sample(range(7), 4),
            "scores": random_scores(rng),
            "when": date(2024, 1, 1) + timedelta(days),
        }
        for days in range(count)
    ]


def as_csv(games):
    rows = [
        [game["when"]]
        + [
            x
            for n, score in zip(game["numbers"], game["scores"], strict=True)
            for x in (f"G{n}", score)
        ]
        for game in games
    ]
    return "\n".join([HEADER, *(",".join(map(str, row)) for row in rows)])


async def entered_in_order(db, games):
    """The boards of another server, where nothing ever needed counting again."""
    other = Club(db, guild_id=2)
    for game in games:
        await other.record(**game)
    return await other.careers()


def sheet(scores=SCORES):
    return ScoreSheet(0, None, "", 0, seated(settle(scores, Rules()), (1, 2, 3, 4)))


OWNERS = {1: 1, 2: 2, 3: 3, 4: 4}


@pytest.mark.parametrize("preset", PRESETS)
def test_results_sum_to_zero_unless_sticks_go_to_nobody(preset):
    rules, rng = PRESETS[preset], random.Random(preset)
    for _ in range(200):
        sticks = rng.randrange(3)
        scores = [rng.choice([10000, 24900, 25000, 31300]) for _ in range(rules.players - 1)]
        scores.append(rules.players * rules.start_points - sum(scores) - 1000 * sticks)
        lost = 10 * sticks if rules.leftover_sticks == "nobody" else 0
        assert sum(seat.points for seat in settle(scores, rules, sticks)) == -lost


async def test_the_rating_is_openskills(club):
    await club.record()
    model = PlackettLuce()
    expected = model.rate([[model.rating()] for _ in range(4)])
    careers = await club.careers()
    for number, (rating,) in enumerate(expected, start=1):
        assert careers[f"Player {number}"].rating == round(1000 + 20 * rating.ordinal())


def test_a_forfeited_seat_keeps_a_loss_and_gains_nothing():
    careers, played = {}, sheet()
    add_result(careers, played._replace(seats=tuple(map(forfeit, played.seats))), OWNERS)
    assert [careers[4, n].points for n in OWNERS] == [0, 0, -220, -410]
    assert [careers[4, n].rating for n in (1, 2, 3)] == [1000] * 3
    assert careers[4, 4].rating < 1000
    assert [careers[4, n].average_place for n in OWNERS] == [3, 3, 3, 4]


def test_a_long_career_keeps_a_short_curve_that_ends_at_its_total():
    careers = {}
    for _ in range(1001):
        add_result(careers, sheet(), OWNERS)
    curve = points_over_time(careers[4, 1])
    assert len(curve) <= 129
    assert curve[:3] == [0, 52 * 8, 52 * 16]
    assert curve[-1] == 52 * 1001


async def test_voiding_a_game_gives_the_boards_of_never_entering_it(club):
    games = [*history(12), {"numbers": (8, 1, 2, 3), "when": date(2024, 2, 1)}]
    for game in games:
        await club.record(**game)
    await club.ledger.void(club.manager, 3)
    await club.ledger.void(club.manager, 13)
    assert await club.careers() == await entered_in_order(club.db, games[:2] + games[3:12])


async def test_a_correction_gives_the_boards_of_entering_it_rightly(club):
    games = history(8)
    for game in games:
        await club.record(**game)
    games[1] |= {"scores": SCORES, "numbers": [9, *games[1]["numbers"][1:]]}
    await club.ledger.correct(club.manager, 2, Correction({0: member(9)}, dict(enumerate(SCORES))))
    assert await club.careers() == await entered_in_order(club.db, games)


async def test_games_entered_out_of_order_are_rated_in_the_order_played(club):
    games = history(10)
    for game in random.Random(2).sample(games, len(games)):
        await club.record(**game)
    assert await club.careers() == await entered_in_order(club.db, games)


async def test_linking_a_guest_merges_their_results_and_can_be_undone(club):
    await club.record(("Guest", 2, 3, 4), when=date(2024, 1, 1))
    await club.record((2, 1, 3, 4), when=date(2024, 2, 1))
    apart = await club.careers()
    await club.ledger.link(1, " GUEST", member(1))
    assert await club.points() == {"Player 1": 63, "Player 2": 63, "Player 3": -44, "Player 4": -82}
    with pytest.raises(RefusalError, match="club-player-repeated"):
        await club.record(("guest", 1, 3, 4))
    await club.ledger.link(1, "Guest", None)
    assert await club.careers() == apart


async def test_a_guest_cannot_be_linked_to_someone_they_played_against(club):
    await club.record(("Guest", 2, 3, 4))
    with pytest.raises(RefusalError, match="results-link-clash"):
        await club.ledger.link(1, "Guest", member(2))


async def test_changes_made_during_a_count_are_all_in_its_outcome(club):
    games = history(60)
    for game in games[:40]:
        await club.record(**game)
    for number, game in enumerate(games[40:], start=1):
        if number % 4 == 0:
            await club.ledger.void(club.manager, number)
        await club.record(**game)
    kept = [game for number, game in enumerate(games, start=1) if number > 20 or number % 4]
    assert await club.careers() == await entered_in_order(club.db, kept)


async def test_other_writes_go_through_while_a_long_count_runs(club):
    await club.load(as_csv(history(150)))
    await Club(club.db, guild_id=2).record()
    async with club.db.reading() as tx:
        assert await seasons.stale(tx)
    assert sum(career.games for career in (await club.careers()).values()) == 4 * 150


@pytest.mark.parametrize("turns", [0, 5, 40, 200])
async def test_a_count_that_is_cut_short_is_finished_after_a_restart(database_path, turns):
    games = history(50)
    club = Club(await Database(database_path).open())
    await club.load(as_csv(games))
    await club.keeper.settled()
    await club.ledger.void(club.manager, 1)
    for _ in range(turns):
        await asyncio.sleep(0)
    await club.keeper.stop()
    await club.db.close()

    club = Club(await Database(database_path).open())
    await club.keeper.resume_all()
    other = Club(club.db, guild_id=2)
    await other.load(as_csv(games[1:]))
    ours, theirs = await club.careers(), await other.careers()
    await club.db.close()
    assert ours == theirs


async def test_a_season_holds_just_the_games_between_its_start_and_its_close(club):
    await club.record((1, 2, 3, 4))
    await club.service.start_season(1, "Spring", NOW)
    await club.record((2, 3, 4, 5))
    assert await club.points() == {"Player 2": 52, "Player 3": 11, "Player 4": -22, "Player 5": -41}
    await club.service.close_season(1, NOW)
    await club.record((3, 4, 5, 6))
    assert (await club.points("spring"))["Player 3"] == 11
    assert (await club.points())["Player 3"] == -22 + 11 + 52


async def test_a_past_season_can_be_added_and_deleted(club):
    for day in (1, 2, 3, 4):
        await club.record(
            scores=(42000 + day * 100, 31000 - day * 100, 18000, 9000), when=date(2024, 1, day)
        )
    days = {"first_day": date(2024, 1, 2), "last_day": date(2024, 1, 3)}
    await club.service.start_season(1, "Winter", NOW, **days)
    assert (await club.points("Winter"))["Player 1"] == 104.5
    with pytest.raises(RefusalError, match="season-overlaps"):
        await club.service.start_season(1, "Again", NOW, first_day=date(2024, 1, 3))
    await club.service.delete_season(1, "Winter")
    assert (await club.careers())["Player 1"].games == 4


async def test_a_game_dated_the_day_a_season_began_is_in_that_season(club):
    await club.service.start_season(1, "Summer", NOW - 86400)
    await club.record(when=date(2025, 6, 14))
    assert len(await club.points("Summer")) == 4


async def test_a_game_counts_under_the_seasons_rules_and_lengths(club):
    async def counts(rules):
        async with club.db.reading() as tx:
            return await will_count(tx, 1, rules)

    assert await counts(Rules()) and await counts(Rules(length="east"))
    assert not await counts(Rules(length="hand")) and not await counts(Rules(kiriage=True))
    await club.service.start_season(1, "League", NOW, preset="mleague", lengths=["south"])
    assert await counts(PRESETS["mleague"]) and not await counts(Rules())


def ratings(scores):
    careers, seats = {}, settle(scores, PRESETS["mleague"])
    add_result(careers, ScoreSheet(0, None, "", 0, seated(seats, (1, 2, 3, 4))), OWNERS)
    return [careers[4, player].mu - 25 for player in OWNERS]


def test_those_who_split_a_tie_are_rated_as_the_mean_of_their_places():
    first, second, third, fourth = ratings(SCORES)
    top, middle = (first + second) / 2, (second + third) / 2
    assert ratings((40000, 40000, 15000, 5000)) == pytest.approx([top, top, third, fourth])
    assert ratings((40000, 25000, 25000, 10000)) == pytest.approx([first, middle, middle, fourth])
    assert ratings((25000,) * 4) == pytest.approx([0] * 4)


@pytest.mark.parametrize(("preset", "options"), [("wrc", ()), (None, ("uma=floating", "oka=0"))])
async def test_settling_again_gives_the_boards_of_a_club_that_had_those_rules(
    club, preset, options
):
    games = history(12)
    for game in games:
        await club.record(**game)
    await club.ledger.void(club.manager, 2)
    resettler = club.service.resettler
    effect, request_id = await resettler.preview(
        club.manager, Resettlement(None, 1, preset, options)
    )
    assert (effect.changed, effect.seen) == (11, 11)
    with pytest.raises(RefusalError, match="settle-gone"):
        await resettler.accept(club.manager._replace(guild_id=2), request_id)
    await resettler.accept(club.manager, request_id)
    await club.ledger.restore(club.manager, 2)
    rules = read_terms(" ".join([preset or "", *options]))
    for game in games:
        scores = [score + rules.start_points - 25000 for score in game["scores"]]
        game |= {"rules": rules, "scores": scores}
    assert await club.careers() == await entered_in_order(club.db, games)


async def test_the_upgrade_counts_a_releases_results_again(database_path):
    """With a split tie, and an uma that was typed the wrong way round."""
    shutil.copyfile(Path(__file__).parents[1] / "store/saved/0.1.0.db", database_path)
    terms = "start_points=25000 return_points=30000 uma=5,15 ties=split leftover_sticks=first"
    lines = [(1, 40000, 1, 300), (2, 40000, 1, 300), (3, 15000, 3, -300), (4, 5000, 4, -300)]
    with closing(sqlite3.connect(database_path)) as old, old:
        old.execute("DELETE FROM results WHERE number > 1")
        guild_id, played_at = old.execute("SELECT guild_id, played_at FROM results").fetchone()
        seats = [[*line, 0, False, None] for line in lines]
        old.execute(
            "UPDATE results SET sheet = ?", [json.dumps([1, played_at, None, terms, 0, seats])]
        )
    club = Club(await Database(database_path).open(), guild_id)
    await club.keeper.resume_all()
    careers = await club.careers("Winter")
    await club.db.close()
    assert [career.points for career in careers.values()] == [300, 300, -200, -400]
    assert careers["Alice"].rating == careers["Bob"].rating > careers["Carol"].rating


async def test_what_waited_for_a_button_before_the_upgrade_can_still_be_accepted(database_path):
    shutil.copyfile(Path(__file__).parents[1] / "store/saved/0.1.0.db", database_path)
    file = f"{HEADER}\n01/02/2024,A,42000,B,31000,C,18000,D,9000".encode()
    with closing(sqlite3.connect(database_path)) as old, old:
        guild_id, at, sheet = old.execute(
            "SELECT guild_id, played_at, sheet FROM results"
        ).fetchone()
        (bob,) = old.execute("SELECT user_id FROM club_players WHERE name = 'Bob'").fetchone()
        waiting = guild_id, at, sheet
        old.execute(
            "INSERT INTO proposals VALUES (7, ?, 'record', 1, ?, ?, NULL, NULL, 'intended')",
            waiting,
        )
        old.execute(
            "INSERT INTO uploads VALUES (8, ?, 9, ?, 'uma=30,10', 'dmy', ?)", (guild_id, at, file)
        )
    club = Club(await Database(database_path).open(), guild_id)
    await club.keeper.resume_all()
    before = (await club.careers("all"))["Alice"].games
    await club.ledger.confirm(Actor(guild_id, bob, "Bob", False, at), 7)
    await club.importer.accept(club.manager._replace(now=at), 8)
    points, games = await club.points("all"), (await club.careers("all"))["Alice"].games
    await club.keeper.stop()
    await club.db.close()
    assert (points["A"], games) == (62, before + 1)
