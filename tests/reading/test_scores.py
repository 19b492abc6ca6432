"""Scores read alike wherever they come in."""

import pytest

from bot.riichi.rules import Rules
from bot.tournaments.typed import read_scores
from tests.support.club import HEADER, Table
from tests.support.server import text_of
from tests.support.sheets import read

FULL = (32400, 25000, 43800, -1200)
SEATS = ("east_score", "south_score", "west_score", "north_score")
WRITTEN = [
    "32400 25000 43800 -1200",
    "324 250 438 -12",
    "32.4 25 43.8 -1.2",
    "32.4k 25k 43.8K -1.2k",
    "32.4k 250 438 -12",
    "32.4k 25 43.8 -1.2",
    "3万2400 2万5千 4萬38 ▲1.2千",
]


def row(day, written):
    seats = (f"{name},{score}" for name, score in zip("PQRT", written.split(), strict=True))
    return ",".join([f"2024-03-{day}", *seats])


@pytest.mark.parametrize("written", WRITTEN)
def test_in_a_tournaments_form(written):
    assert read_scores(written.split(), "", (), Rules()).scores == FULL


@pytest.mark.parametrize("others", [[], ["42000 31000 18000 9000"] * 2, ["420 310 180 90"] * 2])
@pytest.mark.parametrize("written", WRITTEN)
def test_in_a_spreadsheet_whatever_its_other_rows_use(written, others):
    rows = [row(day, each) for day, each in enumerate([written, *others], 20)]
    reading = read("\n".join([HEADER, *rows]))
    assert not reading.problems
    assert tuple(seat.score for seat in reading.games[0].seats) == FULL


async def test_in_record_and_in_a_correction(server):
    table = Table(server)
    reply = await table.run(
        "record", guests="P, Q, R, T", **dict(zip(SEATS, (324, 250, 438, -12), strict=True))
    )
    assert all(f"{score:,}" in text_of(reply) for score in FULL)
    reply = await table.run("results correct", number=1, east_score=300, south_score=274)
    assert all(score in text_of(reply) for score in ("30,000", "27,400", "43,800"))
