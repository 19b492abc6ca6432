"""A tournament's standings and games as CSV files."""

from collections.abc import Callable, Iterator

from bot.club.spreadsheet.cells import guard, spell_tenths
from bot.club.spreadsheet.exporting import NamedFile, csv_file, csv_text
from bot.club.spreadsheet.headings import SEAT_NAMES
from bot.tournaments.model import FreeTable, Occupant, Pairing, SeatedRound
from bot.tournaments.tournament import Tournament, in_force

_GAMES = ["round", "table", "number", "seat", "player"]
_FIGURES = ["score", "place", "points", "chombos", "forfeited"]


def export(tournament: Tournament, name_of: Callable[[Occupant], str]) -> list[NamedFile]:
    rounds = [
        _label(each) if each.is_final else f"round_{each.number}" for each in tournament.rounds
    ]
    header = ["rank", "player", "points", "games", "presence", *rounds, "adjustment"]
    header += ["free_tables"] * bool(tournament.free_tables)
    return [
        ("standings.csv", csv_file(header, [csv_text(_standings(tournament, name_of))])),
        ("games.csv", csv_file(_GAMES + _FIGURES, [csv_text(_games(tournament, name_of))])),
    ]


def _label(seated: SeatedRound) -> str:
    return "final" if seated.is_final else str(seated.number)


def _standings(tournament: Tournament, name_of: Callable[[int], str]) -> Iterator[list[object]]:
    for total in tournament.standings:
        games = (total.by_round.get(seated.number) for seated in tournament.rounds)
        yield [
            total.rank,
            guard(name_of(total.player_id)),
            spell_tenths(total.points),
            len(total.games),
            tournament.entrants[total.player_id].presence,
            *(game and spell_tenths(game.points) for game in games),
            spell_tenths(total.adjustment),
            *[spell_tenths(sum(game.points for game in total.free))] * bool(tournament.free_tables),
        ]


def _games(tournament: Tournament, name_of: Callable[[Occupant], str]) -> Iterator[list[object]]:
    """A row for each seat. A table without a result has only its names."""
    tables: list[tuple[str, int, Pairing | FreeTable]] = [
        *((_label(seated), pairing.number, pairing) for seated, pairing in tournament.pairings()),
        *(("free", number, table) for number, table in enumerate(tournament.free_tables, 1)),
    ]
    for label, number, table in tables:
        result = in_force(tournament.results, table.result)
        for index, who in enumerate(table.seats):
            figures: list[object] = [""] * len(_FIGURES)
            if result:
                seat = result.sheet.seats[index]
                points = spell_tenths(seat.points)
                figures = [seat.score, seat.place, points, seat.chombos, int(seat.forfeited)]
            where = label, number, result and result.number, SEAT_NAMES[index]
            yield [*where, guard(name_of(who)), *figures]
