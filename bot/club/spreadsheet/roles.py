"""Columns as a manager sees them, each with a role, and as they are once a role is changed."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import cast

from bot.club.spreadsheet.answers import Role
from bot.club.spreadsheet.columns import LOOK_AHEAD, Columns, SeatColumns, alongside
from bot.club.spreadsheet.contents import Column
from bot.club.spreadsheet.grids import Line, column_letters
from bot.club.spreadsheet.headings import GAME_FIELDS
from bot.reading.numbers import is_blank, is_number

_FIGURES = ("score", "figure", "result")


def _label(columns: Columns, at: int) -> str:
    return str(at + 1) if columns.arrangement == "game-columns" else column_letters(at + 1)


def _key(columns: Columns, at: int) -> str:
    """With its heading, so that a role does not pass to another column that takes its place."""
    return f"{_label(columns, at)}:{columns.heading(at)[:40]}"


def _roles(columns: Columns) -> dict[int, str]:
    roles = {at: what for what, at in columns.game.items()}
    for seat in columns.seats:
        roles |= {at: what for what, at in seat.others.items()}
        roles |= dict.fromkeys(seat.figures, "figure")
    return roles


def describe(columns: Columns, lines: Sequence[Line], scored: int) -> list[Column]:
    """Every column that has a heading or a cell. `scored` says which figure is a seat's score."""
    texts: defaultdict[int, list[str]] = defaultdict(list)
    for line in lines[bool(columns.subheader) :][:LOOK_AHEAD]:
        for at, text in line.cells.items():
            texts[at] += [] if is_blank(text) or text == columns.heading(at) else [text]
    roles = _roles(columns)
    for seat in columns.seats:
        roles |= {at: "score" if n == scored else "result" for n, at in enumerate(seat.figures)}
    owners = {at: seat.name for seat in columns.seats for at in seat.columns if columns.subheader}
    return [
        Column(
            _key(columns, at),
            _label(columns, at),
            f"{owners.get(at, '')} {columns.heading(at)}".strip(),
            (*texts[at], "")[0],
            cast(Role, roles.get(at, "unused")),
            has_numbers=2 * sum(map(is_number, texts[at])) > len(texts[at]),
        )
        for at in sorted({*texts, *columns.header, *columns.subheader})
    ]


def with_roles(columns: Columns, told: Mapping[str, Role]) -> Columns:
    """A change to one seat's column is made to the same column of every seat."""
    if not told:
        return columns
    last = max([*columns.header, *columns.subheader, *columns.of_seats, LOOK_AHEAD])
    places = {_key(columns, at): at for at in range(last + 1)}
    changes = [(places[key], role) for key, role in told.items() if key in places]
    if not changes:
        return columns
    roles = _roles(columns)
    owners = {at: seat.columns[0] for seat in columns.seats for at in seat.columns}
    for column, role in changes:
        family = [] if role == "player" else _family(columns, column, role)
        if role == "score" and family:
            roles = {at: "figure" if what == "score" else what for at, what in roles.items()}
        if role in GAME_FIELDS:
            roles = {at: what for at, what in roles.items() if what != role}
        owners |= {at: seat.columns[0] for at, seat in zip(family, columns.seats, strict=False)}
        roles |= dict.fromkeys(family, "unused" if role in GAME_FIELDS else role) | {column: role}
    return _rebuilt(columns, {at: what for at, what in roles.items() if what != "unused"}, owners)


def _family(columns: Columns, column: int, role: Role) -> list[int]:
    """The column and its like, by seat, if every seat has one."""
    seats = columns.seats
    if not seats or (seats[0].name and len(seats[0].columns) == 1 and not columns.subheader):
        return []
    for seat in seats:
        if column in seat.columns:
            index = seat.columns.index(column)
            is_even = all(len(each.columns) == len(seat.columns) for each in seats)
            is_name = seat.others.get("player") == column
            return [each.columns[index] for each in seats] if is_even and not is_name else []
    if role in GAME_FIELDS or role == "unused":
        return []
    spare = {*columns.header, *columns.subheader} - _roles(columns).keys()
    ways = (found for at in sorted(spare) for found in alongside(seats, at))
    return next((found for found in ways if column in found and spare.issuperset(found)), [])


def _rebuilt(old: Columns, roles: Mapping[int, str], owners: Mapping[int, int]) -> Columns:
    """`owners` gives, for a seat's column, the first column of that seat."""
    players = [at for at in dict.fromkeys([*owners, *sorted(roles)]) if roles.get(at) == "player"]
    names = {seat.columns[0]: seat.name for seat in old.seats if seat.name}
    game: dict[str, int] = {}
    seats = {at: SeatColumns(others={"player": at}) for at in players}
    for what in dict.fromkeys([*_FIGURES, *roles.values()]):
        found = sorted(at for at in roles if roles[at] == what != "player")
        for rank, at in enumerate(found):
            owner = owners.get(at, at)
            if what in GAME_FIELDS or (what == "chombo" and at not in owners and len(players) != 1):
                game[what] = at
                continue
            if players and owner not in players:
                nearest = max((each for each in players if each < at), default=players[0])
                owner = sorted(players)[rank] if len(found) == len(players) else nearest
            if not players and what in _FIGURES:
                name = names.get(owner) or old.heading(at) or _label(old, at)
                seats.setdefault(owner, SeatColumns(name))
            if owner in seats and what in _FIGURES:
                seats[owner].figures.append(at)
            elif owner in seats:
                seats[owner].others[what] = at
    arrangement = old.arrangement if names else "player-columns"
    if players:
        arrangement = "player-rows" if len(players) == 1 else "game-rows"
    order = players or sorted(seats)
    kinds = [roles[at] for seat in order[:1] for at in seats[seat].figures]
    return replace(
        old,
        arrangement=arrangement,
        game=game,
        seats=[seats[at] for at in order],
        candidates=kinds.count("score") or kinds.count("figure") or None,
    )
