"""Writing a server's results as CSV files that can be imported again, and its standings."""

import csv
import io
from collections.abc import AsyncIterator, Iterable, Mapping, Sequence
from typing import TypeAlias

from bot.club.careers import Career, table_size
from bot.club.entries import settle
from bot.club.model import Player, Result, Season
from bot.club.rankings import BoardRules, rank
from bot.club.score_sheet import ScoreSheet
from bot.club.spreadsheet.cells import guard, spell_tenths
from bot.club.spreadsheet.grids import MOST_GAMES
from bot.club.spreadsheet.headings import SEAT_NAMES
from bot.club.store import results, roster
from bot.club.terms import spell_terms
from bot.reading.dates import utc
from bot.store import Database

NamedFile: TypeAlias = tuple[str, bytes]

_RESULTS = [
    "number",
    "date",
    *(f"{seat}{field}" for seat in SEAT_NAMES for field in ("", "_score")),
    "sticks",
    "rules",
    *(f"{seat}_{field}" for field in ("result", "adjustment", "id") for seat in SEAT_NAMES),
    "note",
]
_ADJUSTMENTS = ["number", "date", "players", "player", "points", "reason"]
_STANDINGS = [
    *("season", "players", "rank", "player", "points", "games", "average_points"),
    *("average_place", "first", "second", "third", "fourth", "rating"),
]


def csv_text(rows: Iterable[Sequence[object]]) -> str:
    file = io.StringIO()
    csv.writer(file).writerows(rows)
    return file.getvalue()


def csv_file(header: Sequence[str], texts: Iterable[str]) -> bytes:
    # Without a byte-order mark, Excel garbles every name that is not ASCII.
    return "".join([csv_text([header]), *texts]).encode("utf-8-sig")


async def result_files(db: Database, guild_id: int, anonymous: str) -> AsyncIterator[NamedFile]:
    """One file for every `MOST_GAMES` games, oldest first. `anonymous` names erased players."""
    games: list[str] = []
    adjustments: list[str] = []
    part = 1
    async for piece in results.history(db, guild_id):
        counted = [result for result in piece if result.status == "counted"]
        async with db.reading() as tx:
            players = await roster.resolve(
                tx, (who for each in counted for who in each.sheet.players)
            )
        for result in counted:
            if result.sheet.is_adjustment:
                adjustments.append(csv_text([_adjustment(result, players, anonymous)]))
                continue
            if len(games) == MOST_GAMES:
                yield _part(part, games)
                games, part = [], part + 1
            games.append(csv_text([_game(result, players, anonymous)]))
    if games:
        yield _part(part, games)
    if adjustments:
        yield "adjustments.csv", csv_file(_ADJUSTMENTS, adjustments)


def _part(part: int, games: Sequence[str]) -> NamedFile:
    return "results.csv" if part == 1 else f"results-{part}.csv", csv_file(_RESULTS, games)


async def standings_file(
    db: Database, seasons: Sequence[Season], names: Mapping[int, str], now: float
) -> NamedFile:
    """Each season's own board, for each size of table. All time has no name."""
    texts = []
    for season in seasons:
        for players in (4, 3):
            ranking = await rank(db, season, BoardRules(players=players), now)
            ranks = [*ranking.ranked, *ranking.unranked]
            for start in range(0, len(ranks), results.PIECE):
                some = ranks[start : start + results.PIECE]
                async with db.reading() as tx:
                    careers = await ranking.careers_of(tx, some)
                about = guard(season.name or ""), players
                texts.append(
                    csv_text(
                        [*about, place, guard(names.get(who, "")), *_career(careers[who])]
                        for place, who in some
                        if who in careers
                    )
                )
    return "standings.csv", csv_file(_STANDINGS, texts)


def _career(career: Career) -> list[object]:
    if not (games := career.games):
        return [spell_tenths(career.points), 0]
    averages = f"{career.points / games / 10:.2f}", f"{career.average_place:.2f}"
    return [spell_tenths(career.points), games, *averages, *_by_seat(career.places), career.rating]


def _by_seat(values: Iterable[object]) -> list[object]:
    """North's cell stays empty in a game of three."""
    return [*values, ""][: len(SEAT_NAMES)]


def _name(player: Player, anonymous: str) -> str:
    return guard(f"{anonymous} {player.id}" if player.erased else player.name or "")


def _date(sheet: ScoreSheet) -> str:
    return sheet.day or utc(sheet.played_at).isoformat(" ", "seconds")


def _adjustment(result: Result, players: Mapping[int, Player], anonymous: str) -> list[object]:
    sheet = result.sheet
    name, points = _name(players[sheet.players[0]], anonymous), spell_tenths(sheet.seats[0].points)
    return [result.number, _date(sheet), table_size(sheet), name, points, guard(sheet.note or "")]


def _game(result: Result, players: Mapping[int, Player], anonymous: str) -> list[object]:
    sheet = result.sheet
    people = [players[player] for player in sheet.players]
    names = _by_seat(_name(each, anonymous) for each in people)
    if any(sheet.scores):
        plain = settle(sheet.scores, sheet.terms, sheet.sticks)
        extras = [a.points - b.points for a, b in zip(sheet.seats, plain, strict=True)]
        scores = _by_seat(sheet.scores)
    else:
        extras, scores = [seat.adjustment for seat in sheet.seats], [""] * len(SEAT_NAMES)
    return [
        result.number,
        _date(sheet),
        *(cell for pair in zip(names, scores, strict=True) for cell in pair),
        sheet.sticks,
        spell_terms(sheet.terms),
        *_by_seat(spell_tenths(seat.points) for seat in sheet.seats),
        *_by_seat(map(spell_tenths, extras)),
        # As a mention, for a spreadsheet rounds a bare id to 15 digits.
        *_by_seat(f"<@{each.user_id}>" if each.user_id else "" for each in people),
        guard(sheet.note or ""),
    ]
