"""Lines and columns that restate the games, and must not count on top of them."""

import pytest

from tests.support.club import HEADER
from tests.support.sheets import NAMES, as_csv, league, read, totals_of, totals_read

PLAYERS = NAMES[:4]
GAMES = league(6, names=PLAYERS)
UMA = (20, 10, -10, -20)


def with_column(heading, value, games=GAMES):
    rows = [
        [game.number, game.day, name, score, value(name, place, result)]
        for game in games
        for name, score, place, result in game.seats()
    ]
    return as_csv([["Game", "Date", "Player", "Score", heading], *rows])


def by_player(game, figures):
    return [figures[game.names.index(name)] for name in PLAYERS]


@pytest.mark.parametrize("heading", ["Adj.", "Bonus", "調整"])
@pytest.mark.parametrize(
    "value", [lambda _, place, __: UMA[place - 1], lambda *seat: seat[2]], ids=["uma", "results"]
)
def test_uma_or_results_headed_as_adjustments_are_not_added(heading, value):
    contents = read(with_column(heading, value))
    assert totals_read(contents) == totals_of(GAMES)
    assert contents.unused_columns == [heading]


def test_so_with_a_row_for_each_game_or_three_players():
    games = league(6, players=3)
    header = [f"P{seat} {what}" for what in ("name", "adj", "raw") for seat in (1, 2, 3)]
    rows = [[*game.names, *game.results, *game.scores] for game in games]
    assert totals_read(read(as_csv([header, *rows]))) == totals_of(games)


def test_the_manager_may_say_that_they_are_adjustments():
    content = with_column("Bonus", lambda *seat: seat[2])
    contents = read(content, roles={"E:Bonus": "adjustment"})
    assert totals_read(contents) == {name: 2 * n for name, n in totals_of(GAMES).items()}


def test_an_exports_adjustments_are_always_added():
    header = f"{HEADER},east_adjustment,south_adjustment,west_adjustment,north_adjustment"
    row = "2024-03-25,Ann,42000,Bo,31000,Cy,18000,Di,9000,3,1,-1,-3"
    assert totals_read(read(f"{header}\n{row}")) == {"Ann": 55, "Bo": 12, "Cy": -23, "Di": -44}


def test_adjustments_that_ignore_the_placings_are_added():
    chips = dict(zip(PLAYERS, (3, 1, -1, -3), strict=True))
    contents = read(with_column("Bonus", lambda name, *_: chips[name]))
    assert totals_read(contents) == {
        name: round(total + 6 * chips[name], 1) for name, total in totals_of(GAMES).items()
    }


@pytest.mark.parametrize("label", ["Stand", ""])
def test_a_total_above_the_games_is_no_game(label):
    totals = totals_of(GAMES)
    rows = [[game.day, *by_player(game, game.results)] for game in GAMES]
    content = as_csv([["Date", *PLAYERS], [label, *map(totals.get, PLAYERS)], *rows])
    assert totals_read(read(content, scores="results")) == totals


@pytest.mark.parametrize("label", [0, ""])
def test_the_starting_stacks_above_final_scores_are_no_game(label):
    rows = [[game.number, *by_player(game, game.scores)] for game in GAMES]
    content = as_csv([["Game", *PLAYERS], [label, *[25000] * 4], *rows])
    assert totals_read(read(content, scores="scores")) == totals_of(GAMES)
