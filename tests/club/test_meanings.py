"""A sheet's figures prove their meaning or are asked about, and no wrong board is offered."""

import csv
import io
import json
import pickle
import random
from collections import Counter
from datetime import date
from itertools import groupby

import openpyxl
import pytest
from openpyxl.utils.datetime import CALENDAR_MAC_1904, CALENDAR_WINDOWS_1900, to_excel

from bot.club.spreadsheet.answers import MEANINGS, ROLES, Answers
from bot.club.spreadsheet.reading import read_games
from bot.errors import RefusalError
from bot.riichi.game.codec import from_json, to_json
from bot.riichi.options import RuleChoice
from bot.text import Locale, Words
from tests.support.sheets import (
    NAMES,
    SAMPLES,
    TODAY,
    as_csv,
    as_workbook,
    league,
    read,
    totals_of,
    totals_read,
)

REAL = SAMPLES.with_name("real-sheets")
ANSWERS = json.loads((REAL / "answers.json").read_text())
TAPS = {
    "running-results.csv": "running-results",
    "running-gains.csv": "running-gains",
    "running-row-per-player.csv": "running-results",
    "hand-by-hand.csv": "hands",
    "hand-by-hand-two-headers.csv": "hands",
    "results-in-full-one-night.csv": "results",
    "results-oka-only.csv": "results",
    "night-totals.csv": "several",
}
WINDS = "Date,East,Score,South,Score,West,Score,North,Score\n"


def offered(contents):
    return [each.meaning for each in contents.question.choices] if contents.question else []


@pytest.mark.parametrize("name", sorted(file.name for file in REAL.glob("*.csv")))
def test_a_real_clubs_habit_is_one_answer_from_its_totals(name):
    content, expected, choice = (REAL / name).read_bytes(), ANSWERS[name], RuleChoice()
    if "refusal" in expected:
        with pytest.raises(RefusalError, match="sheet-only-places"):
            read(content)
        return
    for option in expected.get("settings", []):
        choice = choice.with_option(*option)
    first = read(content, choice)
    if name in TAPS:
        assert TAPS[name] in offered(first)
        assert first.games == []
    mends = {"short_is_sticks": bool(first.short), "borrow_dates": bool(first.undated)}
    contents = read(content, choice, scores=TAPS.get(name), **mends)
    assert totals_read(contents) == expected["totals"]
    assert contents.fingerprint == first.fingerprint
    games = [game for game in contents.games if game.is_game]
    assert len(games) == expected.get("games", len(games))
    if scores := expected.get("first_game_scores"):
        assert [seat.score for seat in games[0].seats] == scores


def start_of(game):
    return 25000 if len(game.scores) == 4 else 35000


def per_game(figure):
    return lambda games: [
        (game.day, {seat[0]: figure(game, seat) for seat in game.seats()}) for game in games
    ]


def running(lines, *, everyone=True, nightly=False):
    def written(games):
        totals, rows = Counter(), []
        for day, line in lines(games):
            if nightly and rows and rows[-1][0] != day:
                totals = Counter()
            totals.update(line)
            rows.append(
                (day, {name: round(totals[name], 1) for name in (totals if everyone else line)})
            )
        return rows

    return written


def by_night(games):
    return [(day, totals_of(night)) for day, night in groupby(games, lambda game: game.day)]


def hands(*, moves):
    """Each game as rons that lead to its scores."""

    def written(games):
        rows = []
        for game in games:
            now = dict.fromkeys(game.names, start_of(game))
            for at, name in enumerate(game.names[1:] * 2):
                final = game.scores[game.names.index(name)]
                move = 8000 if at < len(game.names) - 1 else final - now[name]
                paid = dict.fromkeys(game.names, 0) | {name: move, game.names[0]: -move}
                now = {name: now[name] + paid[name] for name in now}
                rows.append((game.day, paid if moves else now))
        return rows

    return written


SCORES = per_game(lambda game, seat: seat[1])
GAINS = per_game(lambda game, seat: seat[1] - start_of(game))
RESULTS = per_game(lambda game, seat: seat[3])
FORMS = {
    "scores": (SCORES, "scores"),
    "gains": (GAINS, "gains"),
    "gains in thousands": (per_game(lambda game, seat: (seat[1] - start_of(game)) / 1000), "gains"),
    "results": (RESULTS, "results"),
    "results in full": (per_game(lambda game, seat: round(1000 * seat[3])), "results"),
    "running gains": (running(GAINS), "running-gains"),
    "running results": (running(RESULTS), "running-results"),
    "running results of those who played": (running(RESULTS, everyone=False), "running-results"),
    "running sums of scores": (running(SCORES), "running-gains"),
    "running results that restart": (running(RESULTS, nightly=True), "nightly-results"),
    "nights": (by_night, "several"),
    "scores after each hand": (hands(moves=False), "hands"),
    "what each hand moved": (hands(moves=True), "hands"),
}


def in_columns(lines):
    names = list(dict.fromkeys(name for _, line in lines for name in line))
    return [
        ["Date", *names],
        *([day, *(line.get(name, "") for name in names)] for day, line in lines),
    ]


def in_rows(lines):
    rows = ([day, n, *seat] for n, (day, line) in enumerate(lines, 1) for seat in line.items())
    return [["Date", "Game", "Player", "Points"], *rows]


LAYOUTS = {
    "columns": in_columns,
    "turned": lambda lines: list(zip(*in_columns(lines), strict=True)),
    "rows": in_rows,
}


@pytest.mark.parametrize("players", [4, 3])
@pytest.mark.parametrize("form", FORMS)
def test_no_form_of_a_league_gives_a_wrong_board_without_a_question(form, players):
    write, meaning = FORMS[form]
    rng = random.Random(f"{form} {players}")
    for _ in range(12):
        names = rng.sample(NAMES, rng.choice([players, players, 5, 6]))
        games = league(rng.choice([2, 3, 6, 9, 15]), players, rng.random(), names)
        if meaning == "hands":
            games = list({game.day: game for game in games}.values())
        layout = rng.choice([*LAYOUTS])
        file = as_csv(LAYOUTS[layout](write(games)))
        contents = read(file)
        if contents.question:
            assert form != "scores" or len(games) < 6, file.decode()
            is_one_night = meaning == "nightly-results" and len(games) <= 3
            told = "running-results" if is_one_night else meaning
            assert told in offered(contents), file.decode()
            contents = read(file, meanings={"": told})
        assert not contents.problems, file.decode()
        assert totals_read(contents) == totals_of(games), file.decode()
        true = [dict(zip(game.names, game.scores, strict=True)) for game in games]
        for game in contents.games:
            seats = zip(game.people, game.seats, strict=True)
            assert not game.has_scores or {who.name: seat.score for who, seat in seats} in true


@pytest.mark.parametrize("uma", [(30, 10, -10, -30), (10, 5, -5, -10), (0, 0, 0, 0)])
def test_results_after_another_uma_get_no_table_scores(uma):
    def figure(game, seat):
        return round((seat[1] - 30000) / 1000 + uma[seat[2] - 1] + 20 * (seat[2] == 1), 1)

    lines = per_game(figure)(league())
    games = read(as_csv(in_columns(lines)), scores="results").games
    assert not any(game.has_scores for game in games)
    for game, (_, line) in zip(games, lines, strict=True):
        ranked = sorted(game.seats, key=lambda seat: seat.place)
        assert [seat.points / 10 for seat in ranked] == sorted(line.values(), reverse=True)


def test_running_totals_may_have_the_newest_on_top_or_an_opening_balance():
    games = league(names="ABCD")
    header, *rows = in_columns(running(RESULTS)(games))
    newest_first = read(as_csv([header, *rows[::-1]]), scores="running-results")
    carried = read(as_csv([header, ["繰越", *rows[2][1:]], *rows[3:]]), scores="running-results")
    assert totals_read(newest_first) == totals_read(carried) == totals_of(games)
    assert [game.is_game for game in carried.games] == [False] + [True] * 9


def test_a_spoilt_running_total_takes_the_next_game_with_it():
    rows = in_columns(running(RESULTS)(league(names="ABCD")))
    rows[4][2] = "#REF!"
    problems = read(as_csv(rows), scores="running-results").problems
    assert [(at.line, error.reason) for at, error in problems] == [
        (5, "club-not-a-number"),
        (6, "sheet-after-bad-total"),
    ]


@pytest.mark.parametrize("write", [running(RESULTS), by_night])
def test_a_worksheet_that_sums_up_another_is_not_counted_too(write):
    games = league()
    book = as_workbook({"A": in_columns(RESULTS(games)), "B": in_columns(write(games))})
    assert totals_read(read(book)) == totals_of(games)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Date,A,B,C,D\n2026-01-13,1,2,3,4\n2026-01-13,2,1,4,3\n2026-01-13,3,1,4,2", "places"),
        ("Date,Ann,Bo,Cy\n2026-01-13,1,2,3\n2026-01-13,2,1,3", "places"),
        ("Date,A,B,C,D\n2026-01-13,7,4,2,0\n2026-01-13,4,7,0,2\n2026-01-13,0,2,4,7", "places"),
        ("Date,Ann,Bo,Cy,Di\n2026-01-13,1st,2nd,3rd,4th\n2026-01-13,2nd,1st,4th,3rd", "places"),
        ("日付,佐藤,鈴木,田中\n2026-01-13,1位,2位,3位\n2026-01-13,2位,1位,3位", "places"),
        ("Player,Games,Total\nAnn,9,61.2\nBo,9,-14.5\nCy,9,20.3\nDi,9,-67", "standings"),
        ("Date,1st,2nd,3rd,4th\n2026-01-13,A,B,C,D\n2026-01-13,B,A,D,C", "places"),
        ("Game,Player,Place\n1,A,1\n1,B,2\n1,C,3\n1,D,4\n2,A,2\n2,B,1\n2,C,4\n2,D,3", "places"),
        ("Date,A,B,C,D\n2026-01-13,1530,1510,1490,1470\n2026-01-14,1560,1500,1460,1480", "ratings"),
        ("Date,Player,Rating\n2026-01-13,A,1530\n2026-01-13,B,1490\n2026-01-13,C,1480", "ratings"),
        (
            "Round,Winner,Dealt in,Han,Fu,Points\nEast 1,A,B,3,30,3900\nEast 2,C,D,1,30,1000",
            "hands",
        ),
    ],
)
def test_a_refusal_names_what_the_sheet_holds(text, cause):
    with pytest.raises(RefusalError, match=f"sheet-only-{cause}"):
        read(text)


def test_the_rows_left_out_come_back_as_a_file_that_can_be_mended():
    contents = read(
        WINDS + "2026-01-13,A,42000,B,31000,C,18000,D,9000\n"
        ",A,52000,=B1,31000,C,18000,D,-2000\n"
        "Unknown,A,42000,B,31000,C,18000,D,9000\n"
        "2026-01-14,A,42000,a,31000,C,18000,D,9000\n"
    )
    assert (len(contents.games), len(contents.problems)) == (1, 3)
    assert (contents.short, contents.undated) == (1, 1)
    header, short, *_ = csv.reader(io.StringIO(contents.left_out.decode("utf-8-sig")))
    assert short == ["2026-01-13", "A", "52000", "'=B1", "31000", "C", "18000", "D", "-2000"]
    (game,) = read(as_csv([header, short]), short_is_sticks=True).games
    assert (game.sticks, game.seats[0].points, game.people[1].name) == (1, 630, "=B1")
    assert pickle.loads(pickle.dumps(contents)).problems[0].error.details["by"] == 1000


def told(content, *changes):
    """What a file holds once the columns with these letters were given these roles."""
    answers, rules = Answers(), RuleChoice().rules
    for label, role in (*changes, (None, None)):
        contents = read_games(content.encode(), lambda *_: rules, TODAY, answers)
        assert from_json(Answers, json.loads(json.dumps(to_json(answers)))) == answers
        for column in contents.columns:
            answers = answers.with_role(column.key, role) if column.label == label else answers
    return contents


def test_a_spare_column_of_numbers_is_named_and_can_be_given_a_role():
    file = "Date,E,S,W,N,Foul E,Foul S,Foul W,Foul N,Stk-E,Stk-S,Stk-W,Stk-N\n"
    file += "2026-01-13,A,B,C,D,0,5,0,0,42000,31000,18000,9000"
    spare = [
        each.label for each in told(file).columns if each.role == "unused" and each.has_numbers
    ]
    assert spare == ["F", "G", "H", "I"]
    assert totals_read(told(file, ("F", "penalty"))) == {"A": 52, "B": 6, "C": -22, "D": -41}


def test_a_column_that_passed_for_a_player_can_be_set_aside():
    file = "Date,Ann,Bo,Cy,Di,Pizza\n2026-01-13,42000,31000,18000,9000,12"
    assert told(file).games == []
    assert totals_read(told(file, ("F", "unused"))) == {"Ann": 52, "Bo": 11, "Cy": -22, "Di": -41}


def test_roles_can_explain_a_sheet_in_which_nothing_was_found():
    file = "Partie,Wer,Stand\n7,A,42000\n7,B,31000\n7,C,18000\n7,D,9000"
    assert told(file).refusal.reason == "import-no-header"
    assert told(file, ("A", "game")).refusal.reason == "sheet-roles-incomplete"
    assert totals_read(told(file, ("A", "game"), ("B", "player"), ("C", "score")))["A"] == 52


def test_the_other_figures_can_be_made_the_score():
    file = (REAL / "scr-pts-headings.csv").read_text()
    contents = told(file, ("N", "score"))
    assert [each.role for each in contents.columns[5:]] == [
        role for role in ("result", "unused", "score") for _ in range(4)
    ]
    assert "results" in offered(contents)


def test_any_roles_give_something_that_can_be_said():
    rng = random.Random(3)
    for file in sorted(REAL.glob("*.csv")) * 6:
        changes = [(rng.choice("ABCDEFG2345"), rng.choice(ROLES)) for _ in range(3)]
        contents = told(file.read_text(), *changes)
        assert contents.games or contents.problems or contents.question or contents.refusal


def test_every_meaning_and_role_has_its_words():
    say = Words(Locale.EN)
    assert all(
        say.has(f"sheet-{part}-{each}") for each in MEANINGS for part in ("meaning", "about")
    )
    assert all(say.has(f"sheet-role-{each}") for each in ROLES)


@pytest.mark.parametrize("again", ["{}", "{} total", "{}累計", "Cumulative {}"])
def test_running_totals_beside_the_games_are_not_more_players(again):
    games = league(names=NAMES[:4])
    header, *rows = in_columns(RESULTS(games))
    _, *totals = in_columns(running(RESULTS)(games))
    rows = [row + total[1:] for row, total in zip(rows, totals, strict=True)]
    contents = read(as_csv([[*header, *map(again.format, header[1:])], *rows]))
    assert totals_read(contents) == totals_of(games)


def test_headings_over_scores_are_not_players_when_the_rows_name_them():
    games = league()
    header = ["Datum", "Ost", "Süd", "West", "Nord", "Pkt O", "Pkt S", "Pkt W", "Pkt N"]
    file = as_csv([header, *([game.day, *game.names, *game.scores] for game in games)])
    assert totals_read(read(file)) == totals_of(games)


@pytest.mark.parametrize("label", ["Season 1", "2025", "Old sheet", "2025年度"])
def test_a_period_ahead_of_the_dates_is_an_opening_balance(label):
    header, *rows = in_columns(RESULTS(league(names=NAMES[:4])))
    contents = read(as_csv([header, [label, 61.2, -14.5, 20.3, -67], *rows]))
    assert [game.is_game for game in contents.games] == [False] + [True] * 12


@pytest.mark.parametrize(
    "lines",
    [
        ["25000,25000,25000,25000", "33000,17000,25000,25000"],
        ["250,240,250,250", "330,240,180,250", "310,200,260,230", "325,185,275,215"],
        ["372,210,209,209", "352,180,300,168", "400,150,320,130", "381,122,390,107"],
    ],
)
@pytest.mark.parametrize("heading", ["Hand", "Spiel"])
def test_scores_that_creep_may_be_hands(heading, lines):
    file = "\n".join([f"{heading},Ann,Bo,Cy,Di", *(f"{n},{s}" for n, s in enumerate(lines, 1))])
    assert offered(read(file))[0] == "hands"
    assert len(read(file, scores="hands").games) == 1


def test_points_for_places_alone_prove_nothing():
    lines = per_game(lambda game, seat: (45, 5, -15, -35)[seat[2] - 1])(league())
    assert "results" in offered(read(as_csv(in_columns(lines))))


@pytest.mark.parametrize("epoch", [CALENDAR_WINDOWS_1900, CALENDAR_MAC_1904])
def test_a_date_without_its_format_counts_from_the_workbooks_own_epoch(epoch):
    book, file, day = openpyxl.Workbook(), io.BytesIO(), date(2026, 1, 13)
    book.epoch = epoch
    book.active.append(["Date", *NAMES[:4]])
    book.active.append([to_excel(day, epoch), 42000, 31000, 18000, 9000])
    book.save(file)
    assert [game.when for game in read(file.getvalue()).games] == [day]


def test_a_running_total_under_each_game_needs_no_label():
    games = league()
    pairs = zip(RESULTS(games), running(RESULTS)(games), strict=True)
    file = as_csv(in_columns([line for pair in pairs for line in pair]))
    assert totals_read(read(file)) == totals_of(games)


def test_scores_from_other_stacks_are_not_offered_as_running_totals():
    contents = read(as_csv(in_columns(per_game(lambda game, seat: seat[1] + 5000)(league()))))
    assert (contents.question, contents.games) == (None, [])
    assert [error.details["by"] for _, error in contents.problems] == [20000] * 12


def test_running_totals_may_start_from_a_stake():
    games = league(names=NAMES[:4])
    lines = [
        (day, {name: round(total + 100, 1) for name, total in line.items()})
        for day, line in running(RESULTS)(games)
    ]
    file = as_csv(in_columns(lines))
    assert "running-results" in offered(read(file))
    assert totals_read(read(file, scores="running-results")) == totals_of(games)


@pytest.mark.parametrize(
    "more",
    [
        "Total,20,0,,,-5400,174500,,-4200,213000,,3900,240700,,5700,271800",
        "西,1,0,Ada,聴牌,0,19600,聴牌,0,20800,聴牌,0,28900,聴牌,0,30700",
    ],
)
def test_words_under_a_players_name_are_not_players(more):
    name = "hand-by-hand-two-headers.csv"
    contents = read((REAL / name).read_text().rstrip() + "\n" + more, scores="hands")
    assert totals_read(contents) == ANSWERS[name]["totals"]


def test_a_blank_among_the_hands_makes_no_game_of_three():
    header, *rows = csv.reader((REAL / "hand-by-hand.csv").read_text().splitlines())
    rows[0][1] = ""
    contents = read(as_csv([header, *rows]), scores="hands")
    assert totals_read(contents) == ANSWERS["hand-by-hand.csv"]["totals"]
    rows[-1][1] = ""
    contents = read(as_csv([header, *rows]), scores="hands")
    assert (contents.games, len(contents.problems)) == ([], 1)


def test_results_prove_themselves_with_their_dates_out_of_order():
    games = sorted(league(), key=lambda game: game.turn)
    assert totals_read(read(as_csv(in_columns(RESULTS(games))))) == totals_of(games)
