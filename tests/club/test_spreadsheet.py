import random
from contextlib import suppress
from datetime import UTC, date, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.club.spreadsheet import cells
from bot.club.spreadsheet.grids import MOST_GAMES
from bot.errors import RefusalError
from bot.reading.dates import read_date
from bot.reading.numbers import read_number
from bot.text import Locale, Words
from tests.support.club import HEADER, NOW
from tests.support.sheets import read

ROWS = [
    "2024-03-25,Ann,42000,Bo,31000,陳大文,28200,Zoë,-1200",
    "2024-04-02,Bo,25000,Ann,25000,Zoë,20000,陳大文,30000",
]
CLEAN = "\n".join([HEADER, *ROWS]) + "\n"


def games(text):
    reading = read(text)
    assert not reading.problems
    return [game[1:] for game in reading.games]


def problems(text):
    return [(problem.origin.line, problem.error.reason) for problem in read(text).problems]


def test_a_clean_file_is_settled_with_uma_oka_and_ties():
    first, second = read(CLEAN).games
    assert (first.origin.line, first.when) == (2, date(2024, 3, 25))
    assert [person.name for person in first.people] == ["Ann", "Bo", "陳大文", "Zoë"]
    assert [seat.points for seat in first.seats] == [520, 110, -118, -512]
    assert [seat.place for seat in second.seats] == [2, 3, 4, 1]


SAVED_AS = {
    "semicolons": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "a byte-order mark": "\ufeff" + CLEAN,
    "windows line ends": CLEAN.replace("\n", "\r\n"),
    "old mac line ends": CLEAN.replace("\n", "\r"),
    "a separator hint": "sep=;\n" + CLEAN.replace(",", ";"),
    "empty rows": "\n" + CLEAN.replace("\n", "\n,,,,,,,,\n\n"),
    "a title": "East End club, 2024,,,\n\n" + CLEAN,
    "a total and a note": CLEAN + "Total,,67000,,56000,,48200,,28800\nKept by Ann\n",
    "a total beside the names": CLEAN + "Total,Ann,67000,Bo,56000,陳大文,58200,Zoë,18800\n",
    "rows waiting to be filled": CLEAN + "2024-04-09,,0,,0,,0,,0\n-,-,-,-,-,-,-,-,-\n",
    "remarks in the header": CLEAN.replace("date", "Date (y-m-d)").replace(
        "_score", " score [pts]"
    ),
    "a weekday column": CLEAN.replace("date", "day,date").replace("2024", "Mon,2024"),
    "a repeated header": "\n".join([HEADER, ROWS[0], HEADER, ROWS[1]]),
    "header case": CLEAN.replace(HEADER, HEADER.replace("_", " ").title()),
    "padding": CLEAN.replace(",", " , "),
    "an empty first column": "".join(f",{line}\n" for line in CLEAN.splitlines()),
    "grouped thousands": CLEAN.replace("25000", '"25,000"').replace("-1200", '"-1,200"'),
    "dotted thousands": CLEAN.replace(",", ";").replace("25000", "25.000"),
    "decomposed accents": CLEAN.replace("ë", "e\u0308"),
    "day first": CLEAN.replace("2024-03-25", "25/03/2024").replace("2024-04-02", "02/04/2024"),
    "month first": CLEAN.replace("2024-03-25", "3/25/24").replace("2024-04-02", "4/2/24"),
    "numbered players": CLEAN.replace(
        HEADER, "Date," + ",".join(f"Player {n},Score {n}" for n in (1, 2, 3, 4))
    ),
    "bare names and scores": CLEAN.replace(HEADER, "Date" + ",Name,Score" * 4),
    "winds and bare scores": CLEAN.replace(HEADER, "Date,E,Pts,S,Pts,W,Pts,N,Pts"),
    "a japanese header": CLEAN.replace(HEADER, "日付,東家,点数,南家,点数,西家,点数,北家,点数"),
    "a chinese header": CLEAN.replace(HEADER, "日期,东,东分数,南,南分数,西,西分数,北,北分数"),
}


@pytest.mark.parametrize("form", SAVED_AS)
def test_a_file_as_spreadsheets_save_it_reads_like_a_clean_one(form):
    assert games(SAVED_AS[form]) == games(CLEAN)


@pytest.mark.parametrize(
    "text",
    [
        "Date,Score,Name,Score,Name,Score,Name,Score,Name\n2024-03-25,42000,Sum,31000,B,18000,C,9000,D",
        "Date,N,W,S,E,Score,Score,Score,Score\n2024-03-25,D,C,B,Sum,9000,18000,31000,42000",
        "E,Pts,S,Pts,W,Pts,N,Pts,Date\nSum,42000,B,31000,C,18000,D,9000,2024-03-25",
    ],
)
def test_columns_may_come_in_any_order(text):
    (game,) = read(text).games
    assert [person.name for person in game.people] == ["Sum", "B", "C", "D"]
    assert [seat.points for seat in game.seats] == [520, 110, -220, -410]


def test_a_column_that_is_nobodys_is_reported_and_not_given_to_north():
    reading = read(f"{HEADER},Chombo,ID,,Venue\n{ROWS[0]},1,7,,late")
    assert reading.unused_columns == ["Chombo", "ID", "Venue"]
    assert reading.games == read(CLEAN).games[:1]


@pytest.mark.parametrize(
    "text",
    ["-1200", "−1,200", "(1,200)", "▲1200", "-1 200", "-1.200,00", "-1200.0", "－１２００点"],
)
def test_a_score_is_read_however_it_is_formatted(text):
    assert read_number(text) == -1200


@pytest.mark.parametrize("text", ["25kk", "1,2,3", "", "#REF!", "9" * 500, "1e999", "nan"])
def test_what_is_not_a_number_is_refused(text):
    with pytest.raises(RefusalError, match="club-not-a-number"):
        read_number(text)


@pytest.mark.parametrize(
    "text",
    [
        *("2024-03-05", "2024/3/5", "2024.03.05", "20240305", "45356", "2024年3月5日(火)"),
        *("5 March 2024", "Tuesday, March 5th, 2024", "5-Mar-24", "２０２４／３／５"),
        *("2024-03-05 00:00:00", "2024-03-05T19:30", "2024/3/5 下午 7:30", "Mar 5, 2024 7:30 PM"),
        *(
            "113/3/5",
            "民國113年3月5日",
            "1130305",
            "113.03.05",
            "R6.3.5",
            "令和6年3月5日",
            "24年3月5日",
        ),
    ],
)
def test_a_date_is_read_however_it_is_formatted(text):
    assert read_date(text, NOW) == date(2024, 3, 5)


@pytest.mark.parametrize("time", ["07:30+09:00", "7:30 AM GMT+9", "07:30:00 +0900"])
def test_a_time_with_a_zone_is_a_moment(time):
    assert read_date(f"2024-03-05 {time}", NOW) == datetime(2024, 3, 4, 22, 30, tzinfo=UTC)


@pytest.mark.parametrize("text", ["March 2024", "Jan", "2024", "2024-13-01", "2024-02-30", "7:30"])
def test_part_of_a_date_is_not_filled_in(text):
    with pytest.raises(RefusalError, match="club-date-unreadable"):
        read_date(text, NOW)


def test_a_date_that_has_come_in_japan_is_not_in_the_future():
    assert read_date("2025-06-16", NOW) == date(2025, 6, 16)
    with pytest.raises(RefusalError, match="club-date-future"):
        read_date("2025-06-17", NOW)


def test_an_ambiguous_date_is_not_guessed_but_can_be_settled():
    text = f"{HEADER}\n" + ROWS[0].replace("2024-03-25", "01/02/2024")
    assert problems(text) == [(2, "club-date-ambiguous")]
    assert read(text, date_order="dmy").games[0].when == date(2024, 2, 1)
    assert read(text, date_order="mdy").games[0].when == date(2024, 1, 2)


def test_a_mistyped_year_is_not_mended_by_swapping_day_and_month():
    with pytest.raises(RefusalError, match="club-date-ambiguous"):
        read_date("03/09/2025", NOW)


def test_every_bad_row_is_named_with_its_cause():
    faults = {
        ("2024-03-25", ""): "import-date-missing",
        ("42000", "41000"): "club-sum-sticks",
        ("42000", "4200"): "club-sum-short",
        ("42000", "lots"): "club-not-a-number",
        ("42000", ""): "import-score-missing",
        ("Ann", ""): "import-player-missing",
        ("Ann", "A" * 33): "club-name-length",
        ("03-25", "02-30"): "club-date-unreadable",
    }
    text = "\n".join(["Title", "", HEADER, *(ROWS[0].replace(*fault) for fault in faults)])
    assert problems(text) == list(enumerate(faults.values(), start=4))


def test_sticks_chombo_and_rules_have_optional_columns():
    row = "2024-03-25,A,40000,B,40000,C,10000,D,9000,1,1,M.League"
    (game,) = read(f"{HEADER},sticks,west chombo,rules\n{row}").games
    assert [seat.points for seat in game.seats] == [405, 405, -500, -510]


def test_an_id_that_a_spreadsheet_rounded_is_refused():
    assert problems(f"{HEADER},east_id\n{ROWS[0]},1.23457E+17") == [(2, "import-bad-id")]


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"", "import-no-header"),
        (CLEAN.encode("utf-16"), "import-not-utf8"),
        (CLEAN.replace("ë", "e").encode("big5"), "import-not-utf8"),
        (b"date,east,south,west,north,notes\n2024-03-25,A,B,C,D,", "import-columns-missing"),
        (CLEAN.replace("north,", "west,").encode(), "import-column-twice"),
        (CLEAN.replace("-1200", '-1200,"note').encode(), "import-open-quote"),
        (b"x" * (4 * 2**20 + 1), "import-too-big"),
        ("\n".join([HEADER, *ROWS[:1] * (MOST_GAMES + 1)]).encode(), "import-too-big"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_is_refused_by_name(content, reason):
    with pytest.raises(RefusalError, match=reason):
        read(content)


@given(st.text("=+-@'; \"a1＝", max_size=8))
def test_a_guarded_name_is_no_formula_and_comes_back_the_same(name):
    guarded = cells.guard(name)
    assert not any(part.lstrip(' "')[:1] in set("=+-@＝") for part in guarded.split(";"))
    assert cells.unguard(guarded) == cells.tidy(name)


def test_a_mangled_file_gives_games_or_errors_that_can_be_said():
    rng, say = random.Random(6), Words(Locale.EN)
    pieces = [
        *'",;\t\n\r\x00-+.:/=()<@>0195eE²٣年 ',
        "9" * 30,
        "T25:61+99",
        "uma=",
        "<@1>",
        "\ufeff",
    ]
    tail = ",sticks,rules,east_id,east_adjustment\n"
    seeds = [*SAVED_AS.values(), HEADER + tail + ROWS[0] + ",0,ema uma=1,<@12>,-2.5"]
    outcomes = set()
    for _ in range(1500):
        text = rng.choice([rng.choice(seeds), seeds[-1]])
        for _ in range(rng.randint(1, 4)):
            at = rng.randrange(len(text))
            text = text[:at] + rng.choice(pieces) + text[at + rng.randrange(3) :]
        try:
            errors = [problem.error for problem in read(text).problems]
        except RefusalError as error:
            errors = [error]
        outcomes |= {error.reason for error in errors if say.refusal(error)}
    assert len(outcomes) > 10


@given(st.text("0123456789/-.: tzapm+年月日²", max_size=24))
def test_any_text_is_a_date_or_refused(text):
    with suppress(RefusalError):
        assert isinstance(read_date(text, NOW), date)
