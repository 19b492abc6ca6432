"""One league, written down as different clubs would, gives the same totals."""

import json
from contextlib import suppress
from datetime import date, datetime

import pytest

from bot.errors import RefusalError
from bot.riichi.options import RuleChoice
from tests.support.sheets import (
    NAMES,
    SAMPLES,
    as_csv,
    as_workbook,
    league,
    read,
    totals_of,
    totals_read,
)

GAMES = league()
THREES = league(players=3)


def flat(groups):
    return [cell for group in groups for cell in group]


def once(game, value):
    return value if game.turn == 1 else ""


def score(seat):
    return [seat[1]]


def wide(header, lead=lambda game: [game.day], seat=score, games=GAMES, order=list):
    rows = ([*lead(each), *flat([s[0], *seat(s)] for s in order(each.seats()))] for each in games)
    return [*([header.split(",")] if header else []), *rows]


def long(header, lead, seat=lambda s, wind: s[:2], games=GAMES):
    rows = ([*lead(each, n), *seat(s, n)] for each in games for n, s in enumerate(each.seats()))
    return [header.split(","), *rows]


def by_name(game, seat=score, absent=("",), names=NAMES):
    cells = {s[0]: seat(s) for s in game.seats()}
    return flat(cells.get(name, absent) for name in names)


def matrix(header, lead=lambda game: [game.day], games=GAMES, **cells):
    return [[*header, *NAMES], *([*lead(each), *by_name(each, **cells)] for each in games)]


def turned(rows):
    return [list(column) for column in zip(*rows, strict=True)]


def with_sums(rows, label, total):
    """A column of sums on the right, and a row of them below."""
    header, *body = rows
    body = [[*row, sum(cell or 0 for cell in row[-len(NAMES) :])] for row in body]
    sums = [sum(cell or 0 for cell in column) for column in turned(body)[-len(NAMES) - 1 :]]
    return [[*header, total], *body, [label, *[""] * (len(header) - len(NAMES) - 1), *sums]]


def by_place(seats):
    return sorted(seats, key=lambda seat: seat[2])


def result(seat):
    return [seat[3]]


def gain(seat):
    return [(seat[1] - 25000) / 1000]


def triangles(seat):
    return [f"{seat[3]:+}".replace("-", "▲")]


def republic(game):
    return [f"{game.day.year - 1911}/{game.day.month}/{game.day.day}"]


def nights(games=GAMES):
    return [games[start : start + 3] for start in range(0, len(games), 3)]


def night_block(night):
    names = sorted({name for game in night for name in game.names})
    games = [[f"{game.turn}回戦", *by_name(game, result, names=names)] for game in night]
    sums = [round(sum(cell or 0 for cell in column), 1) for column in turned(games)[1:]]
    return [[night[0].day, *names], *games, ["小計", *sums], []]


WINDS = "Date,East,Score,South,Score,West,Score,North,Score"
STANDINGS = [
    ["Rank", "Player", "Points", "Games"],
    *([rank, name, total, 8] for rank, (name, total) in enumerate(totals_of(GAMES).items(), 1)),
]
DATED = {
    "by place": wide(
        "Date,1st Place,1st Score,2nd Place,2nd Score,3rd Place,3rd Score,4th Place,4th Score",
        order=by_place,
    ),
    "by place, in japanese": wide("対局日,1着,点数,2着,点数,3着,点数,4着,点数", order=by_place),
    "by place, in chinese": wide(
        "比赛日期,第一名,分数,第二名,分数,第三名,分数,第四名,分数", order=by_place
    ),
    "lettered players": wide("Date," + ",".join(f"Player {x},{x} points" for x in "ABCD")),
    "p1 to p4": wide("When," + ",".join(f"P{n},P{n} Final Score" for n in "1234")),
    "a form's answers": wide(
        "Timestamp,"
        + ",".join(f"{w} player's name,{w}'s score" for w in ("East", "South", "West", "North")),
        lambda game: [f"{game.day:%m/%d/%Y} 21:0{game.turn}:00"],
    ),
    "words that we do not know": wide("Spieltag" + ",Spieler,Punkte" * 4),
    "the winds twice over": [
        ["日付", *"東南西北" * 2],
        *([game.day, *game.names, *game.scores] for game in GAMES),
    ],
    "rows: words that we do not know": long(
        "Spieltag,Partie,Spieler,Punkte,Rang",
        lambda game, n: [game.day, game.number],
        lambda s, n: s[:3],
    ),
    "rows: an unknown word for the score": long("Date,Player,Stack", lambda game, n: [game.day]),
    "columns: a score and a place each": [
        ["Date", *flat([f"{name} score", f"{name} rank"] for name in NAMES)],
        *([game.day, *by_name(game, lambda s: s[1:3], [""] * 2)] for game in GAMES),
    ],
    "columns: the winner named": matrix(
        ["Date", "Winner"], lambda game: [game.day, by_place(game.seats())[0][0]]
    ),
    "no header": wide(""),
    "a heading merged over name and score": wide("Date,East,,South,,West,,North,"),
    "two rows of headings": [
        ["日付", *flat([wind, "", ""] for wind in ("東家", "南家", "西家", "北家"))],
        *wide(",名前,素点,順位" * 4, seat=lambda s: s[1:3]),
    ],
    "names and then scores": [
        ["Date", "Players", "", "", "", "Scores", "", "", ""],
        ["", *"ESWN" * 2],
        *([game.day, *game.names, *game.scores] for game in GAMES),
    ],
    "a score, then its result": wide(
        "Date" + ",Name,Points,Score" * 4, seat=lambda s: [s[1], s[3]]
    ),
    "a result, then its score": wide(
        "Date" + ",Name,Points,Score" * 4, seat=lambda s: [s[3], s[1]]
    ),
    "money beside the results": wide(
        "日付" + ",名前,収支,pt" * 4, seat=lambda s: [round(50 * s[3]), s[3]]
    ),
    "money beside scores and results": wide(
        "日付" + ",名前,素点,収支,pt" * 4, seat=lambda s: [s[1], round(50 * s[3]), s[3]]
    ),
    "results only": wide("日付" + ",名前,ポイント" * 4, seat=triangles),
    "results in full": wide(WINDS, seat=lambda s: [round(1000 * s[3])]),
    "gains in thousands": wide(WINDS, seat=gain),
    "gains in hundreds": wide(WINDS, seat=lambda s: [(s[1] - 25000) // 100]),
    "less the return points": wide(WINDS, seat=lambda s: [(s[1] - 30000) / 1000]),
    "taiwanese years": wide("日期,東,點數,南,點數,西,點數,北,點數", republic),
    "a date above each night": [
        WINDS.split(",")[1:],
        *flat([[night[0].day], *wide("", lambda game: [], games=night)] for night in nights()),
    ],
    "ditto marks": wide(WINDS, lambda game: [once(game, game.day) or "〃"]),
    "a year in the title only": [
        ["2026年 リーグ戦"],
        *wide(WINDS, lambda game: [f"{game.day.month}月{game.day.day}日"]),
    ],
    "standings beside the games": [
        [*row, "", *(STANDINGS[n][1:3] if n < len(STANDINGS) else [])]
        for n, row in enumerate(wide("Date" + ",Player,Score" * 4))
    ],
    "a check column and a total": [
        *([*row, "Check" if n == 0 else 100000] for n, row in enumerate(wide(WINDS))),
        ["合計", *flat(["", sum(game.scores[n] for game in GAMES)] for n in range(4))],
    ],
    "rows: taiwanese": long(
        "日期,場次,座位,玩家,點數,名次,積分",
        lambda game, n: [*republic(game), game.turn, "東南西北"[n]],
        lambda s, n: s,
    ),
    "rows: mainland": long(
        "序号,日期,桌号,昵称,终局点数", lambda game, n: [4 * game.number + n, game.day, game.turn]
    ),
    "rows: no game number": long("Date,Name,Score", lambda game, n: [game.day]),
    "rows: a round without its tables": long(
        "Date,Round,Name,Score", lambda game, n: [game.day, 1]
    ),
    "rows: merged cells": long(
        "日付,半荘,氏名,持ち点",
        lambda game, n: ["" if n else once(game, game.day), "" if n else f"第{game.turn}戦"],
    ),
    "rows: results": long(
        "Date,Game #,Player,+/-", lambda game, n: [game.day, game.number], lambda s, n: [s[0], s[3]]
    ),
    "rows: a total after each game": [
        ["Date", "Game", "Player", "Score"],
        *flat(
            [
                *([game.day, game.number, *s[:2]] for s in game.seats()),
                ["", "", "Total", 100000],
                [],
            ]
            for game in GAMES
        ),
    ],
    "columns: a title and sums": [
        ["Riichi club", "", "Spring"],
        [],
        *with_sums(matrix(["Date"]), "Total", "Check"),
    ],
    "columns: sums with no label": with_sums(matrix(["Date"]), "", "Sum"),
    "columns: results, with a footer": [
        *with_sums(
            matrix(["日付", "回"], lambda game: [once(game, game.day), game.turn], seat=result),
            "合計",
            "検算",
        ),
        ["順位", "", *range(1, 7)],
        ["対局数", "", *[8] * 6],
    ],
    "columns: dashes for the absent": matrix(["日期"], republic, absent=["-"]),
    "columns: noughts for the absent": matrix(["Date"], seat=gain, absent=[0]),
    "columns: an empty corner": matrix([""]),
    "columns: a venue and a note": [
        [*row, "Notes" if n == 0 else ""]
        for n, row in enumerate(matrix(["Date", "Venue"], lambda game: [game.day, "Pub"]))
    ],
    "columns: names merged over score and place": [
        ["", *flat([name, "", ""] for name in NAMES)],
        ["日付", *["点数", "着順", "pt"] * len(NAMES)],
        *([game.day, *by_name(game, lambda s: s[1:], [""] * 3)] for game in GAMES),
    ],
    "columns: a block for each night": flat(map(night_block, nights())),
    "columns: names above each game's scores": [
        ["Date", "East", "South", "West", "North"],
        *flat([[game.day, *game.names], ["", *game.scores]] for game in GAMES),
    ],
    "a row for each player, under dates": [
        ["Spring league"],
        *turned(with_sums(matrix(["Player"]), "Total", "Sum")),
    ],
    "a row for each player, under dates and numbers": turned(
        matrix(
            ["日付", "名前"], lambda game: [once(game, game.day), f"{game.turn}回戦"], seat=result
        )
    ),
}
UNDATED = {
    "rows": long("Player,Score", lambda game, n: []),
    "columns": matrix([], lambda game: []),
    "columns, numbered": matrix(["局數"], lambda game: [game.number], seat=lambda s: [s[1] // 100]),
    "a row for each player": turned(
        with_sums(matrix(["Name"], lambda game: [f"Game {game.number}"]), "Total", "Sum")
    ),
    "a row for each player, numbered": turned(
        matrix(["姓名"], lambda game: [game.number], seat=gain)
    ),
    "a row for each player, by round": turned(matrix(["Player"], lambda game: [f"R{game.number}"])),
}
GAINS = dict.fromkeys(
    [
        "gains in thousands",
        "gains in hundreds",
        "less the return points",
        "columns: noughts for the absent",
        "a row for each player, numbered",
    ],
    "gains",
)
OF_THREE = {
    "winds": wide("Date,East,Score,South,Score,West,Score", games=THREES),
    "an empty north": wide(WINDS, games=THREES),
    "rows": long("Date,Name,Score", lambda game, n: [game.day], games=THREES),
    "columns": matrix(["Date"], games=THREES),
    "results": matrix(["Date"], games=THREES, seat=result, absent=[0]),
}
SAVED = pytest.mark.parametrize(
    "save", [as_csv, lambda rows: as_workbook({"Sheet1": rows})], ids=["csv", "xlsx"]
)


@pytest.mark.parametrize(
    "file", sorted({*SAMPLES.iterdir()} - {SAMPLES / "totals.json"}), ids=lambda file: file.name
)
def test_each_sample_gives_its_totals(file):
    scores = "gains" if "gain" in file.name else None
    assert totals_read(read(file.read_bytes(), scores=scores)) == json.loads(
        (SAMPLES / "totals.json").read_text()
    )


@SAVED
@pytest.mark.parametrize("form", DATED)
def test_a_dated_sheet_gives_the_totals_and_the_days(form, save):
    contents = read(save(DATED[form]), scores=GAINS.get(form))
    assert totals_read(contents) == totals_of(GAMES)
    assert [game.when for game in contents.games] == [game.day for game in GAMES]
    assert not +contents.doubts


@SAVED
@pytest.mark.parametrize("form", UNDATED)
def test_an_undated_sheet_gives_the_totals(form, save):
    contents = read(save(UNDATED[form]), scores=GAINS.get(form))
    assert totals_read(contents) == totals_of(GAMES)
    assert {game.when for game in contents.games} == {None}


@pytest.mark.parametrize("form", OF_THREE)
def test_three_players_are_settled_by_the_rules_for_three(form):
    assert totals_read(read(as_csv(OF_THREE[form]))) == totals_of(THREES)


def test_games_of_three_and_of_four_may_share_a_sheet():
    games = GAMES[:5] + THREES[5:]
    for rows in (
        matrix(["Date"], games=games),
        long("No,Name,Score", lambda game, n: [game.number], games=games),
    ):
        assert totals_read(read(as_csv(rows))) == totals_of(games)


@pytest.mark.parametrize("names", [("Max", "Min", "Nick", "May", "Sun"), "ABCDE", "東南林陳王"])
def test_a_name_may_look_like_a_heading(names):
    games = league(names=names)
    columns = [["Date", *names], *([game.day, *by_name(game, names=names)] for game in games)]
    rows = long("Name,Score", lambda game, n: [], games=games)
    winners = [[winner, *row] for winner, row in zip(["Winner", *names * 3], columns, strict=False)]
    for form in (
        columns,
        winners,
        turned(columns),
        rows,
        wide("Name,Score," * 4, lambda game: [], games=games),
    ):
        assert totals_read(read(as_csv(form))) == totals_of(games)


def test_decimal_commas_do_not_pass_for_separators():
    rows = matrix(["Date"], seat=lambda s: [str(s[1] / 1000).replace(".", ",")])
    assert totals_read(read(as_csv(rows, ";"))) == totals_of(GAMES)


def test_formulas_give_their_saved_values_and_merged_dates_their_day():
    rows = wide(
        WINDS,
        lambda game: [once(game, datetime.fromisoformat(f"{game.day} 19:30"))],
        lambda s: [s[1] / 1000],
    )
    for number, row in enumerate(rows[1:], start=2):
        row[-1] = f"=100-C{number}-E{number}-G{number}→{100 - row[2] - row[4] - row[6]}"
    contents = read(as_workbook({"Games": rows}, merge=["A2:A4", "A5:A7"]))
    assert totals_read(contents) == totals_of(GAMES)
    assert [game.when for game in contents.games] == [game.day for game in GAMES]


def test_every_worksheet_of_games_is_read_once_and_the_others_are_named():
    head_to_head = [["", *NAMES], *([name, *range(6)] for name in NAMES)]
    book = {
        "Read me": [["Enter scores on the next tabs"]],
        "Table": STANDINGS,
        "Jan": wide(WINDS, games=GAMES[:9]),
        "Feb": matrix(["Date"], games=GAMES[9:]),
        "Copy of Jan": wide(WINDS, games=GAMES[:6]),
        "計算": matrix(["Date"], seat=result),
        "Versus": head_to_head,
        "Old": wide(WINDS, games=league(seed=2)),
    }
    contents = read(as_workbook(book, hidden=["Old"]))
    assert totals_read(contents) == totals_of(GAMES)
    assert contents.unused_worksheets == ["Read me", "Table", "計算", "Versus"]
    assert contents.doubts["import-doubt-copies"] == 6


def test_a_worksheet_for_each_night_is_dated_by_its_name():
    book = {str(night[0].day): matrix([], lambda game: [], night) for night in nights()}
    assert [game.when for game in read(as_workbook(book)).games] == [game.day for game in GAMES]


@pytest.mark.parametrize("form", [wide(WINDS, games=GAMES[:1]), matrix(["Date"], games=GAMES[:1])])
def test_a_worksheet_whose_games_are_all_wrong_is_not_passed_over(form):
    wrong = [form[0], [cell + 100 if isinstance(cell, int) else cell for cell in form[1]]]
    (problem,) = read(as_workbook({"Jan": wide(WINDS), "Feb": wrong})).problems
    assert (problem.origin[:2], problem.error.reason) == (("Feb", 2), "club-sum-over")


def test_standings_alone_are_no_games():
    four = [["Player", "Total points"], ["A", 52], ["B", 11], ["C", -22], ["D", -41]]
    for rows in STANDINGS, four:
        with pytest.raises(RefusalError, match="sheet-only-standings"):
            read(as_csv(rows))


@pytest.mark.parametrize("uma", ["5-15", "10-30", "30,5,-10,-25", "floating"])
def test_results_after_any_uma_give_back_the_scores(uma):
    choice = RuleChoice().with_option("uma", uma)
    games = read(as_csv(wide(WINDS, games=league(60))), choice).games
    rows = [
        flat(
            [who.name, seat.points / 10] for who, seat in zip(game.people, game.seats, strict=True)
        )
        for game in games
    ]
    again = read(as_csv([["Name", "Result"] * 4, *rows]), choice).games
    assert [game.seats for game in again] == [game.seats for game in games]


def test_results_rounded_to_whole_points_keep_their_totals():
    games, rows = league(300), []
    for game in games:
        rest = [(name, round(result)) for name, _, _, result in by_place(game.seats())]
        rows.append(flat([(rest[0][0], -sum(points for _, points in rest[1:])), *rest[1:]]))
    contents = read(as_csv([["名前", "pt"] * 4, *rows]))
    assert [[seat.points for seat in game.seats] for game in contents.games] == [
        [10 * points for points in row[1::2]] for row in rows
    ]


def test_results_after_another_uma_are_not_taken_for_gains():
    small = {1: 15, 2: 5, 3: -5, 4: -15}
    file = as_csv(wide(WINDS, seat=lambda s: [round(gain(s)[0] + small[s[2]], 1)]))
    assert read(file).question.choices[0].meaning == "results"
    assert (
        len(read(file, scores="gains").games) == len(read(file, RuleChoice("majsoul")).games) == 12
    )


def test_a_files_own_results_are_checked_against_the_rules():
    file = as_csv(DATED["a score, then its result"])
    assert read(file, RuleChoice("majsoul")).doubts["import-doubt-results"] == len(GAMES)


@pytest.mark.parametrize(
    ("heading", "cell"),
    [
        ("Penalty", 20),
        ("Penalty", -20),
        ("罰分", "20,000"),
        ("チョンボ", 1),
        ("Chombo", "x"),
        ("錯和", -20),
    ],
)
@pytest.mark.parametrize(
    "figures", [(42000, 31000, 18000, 9000), (52, 11, -22, -41), (52, -9, -22, -41)]
)
def test_a_penalty_is_taken_off_once_whether_or_not_the_figures_have_it(heading, cell, figures):
    rows = [
        [1, name, figure, cell if name == "B" else ""]
        for name, figure in zip("ABCD", figures, strict=True)
    ]
    file = as_csv([["Game", "Player", "Score", heading], *rows])
    assert totals_read(read(file, scores="results")) == {"A": 52, "B": -9, "C": -22, "D": -41}


def test_a_chombo_column_may_name_the_offender():
    file = "Date,Ann,Bo,Cy,Di,Chombo,Notes\n2026-01-13,42000,31000,18000,9000,bo,Late start"
    assert totals_read(read(file))["Bo"] == -9
    assert read(file).games[0].note == "Late start"


def test_a_tie_is_broken_by_the_files_seats_or_places_and_otherwise_pointed_out():
    def second(heading, cells):
        rows = zip("ABCD", (40000, 25000, 25000, 10000), cells, strict=True)
        contents = read(as_csv([["Game", "Name", "Score", heading], *([1, *row] for row in rows)]))
        totals = totals_read(contents)
        return max("BC", key=totals.get), contents.doubts["import-doubt-ties"]

    assert second("Seat", "NWSE") == second("Place", "1324") == ("C", 0)
    assert second("Result", (50, -15, 5, -40)) == ("C", 0)
    assert second("Mood", "    ") == ("B", 1)


def test_dates_without_a_year_cross_new_year_and_say_when_it_is_assumed():
    rows = "Date,A1,B1,C1,D1\n12/20,42000,31000,18000,9000\n1/17,42000,31000,18000,9000"
    titled, bare = read(f"League 2023\n{rows}"), read(rows)
    assert [game.when for game in titled.games] == [date(2023, 12, 20), date(2024, 1, 17)]
    assert [game.when for game in bare.games] == [date(2025, 12, 20), date(2026, 1, 17)]
    assert [each.doubts["import-doubt-year"] for each in (titled, bare)] == [0, 2]


@pytest.mark.parametrize(
    "form",
    [
        "columns: an empty corner",
        "rows: taiwanese",
        "a row for each player, under dates",
        "gains in thousands",
        "no header",
    ],
)
@pytest.mark.parametrize("dirt", ["", "#REF!", "n/a", "12x", 77])
def test_one_spoilt_score_is_reported_and_never_dropped(form, dirt):
    rows = [list(row) for row in DATED[form]]
    spoilt = GAMES[4].scores[1], gain(GAMES[4].seats()[1])[0]
    row = next(row for row in rows if {*spoilt} & {*row})
    row[next(at for at, cell in enumerate(row) if cell in spoilt)] = dirt
    contents = read(as_csv(rows), scores=GAINS.get(form))
    assert (len(contents.games), len(contents.problems)) == (len(GAMES) - 1, 1)


def test_a_spoilt_first_game_does_not_pass_for_a_header():
    first, *rest = wide("")
    assert len(read(as_csv([[*first[:-1], "lost"], *rest])).problems) == 1


@pytest.mark.parametrize("headings", ["{} Player,{} Pts", "Player {},{} points", "Spieler,Punkte"])
def test_a_missing_column_of_names_does_not_make_players_of_the_headings(headings):
    rows = wide("Date," + ",".join(headings.format(wind, wind) for wind in "ESWN"))
    with suppress(RefusalError):
        assert read(as_csv([row[:5] + row[6:] for row in rows])).games == []
