"""Matching a file against what is stored: who its people are, and which of its games are new."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from typing import TypeAlias

from bot.club.dates import day_of
from bot.club.entries import day_played, require_distinct
from bot.club.spreadsheet import Game, Problem, Reading
from bot.errors import RefusalError
from bot.store.roster import Person, Player, name_key
from bot.store.seasons import Season
from bot.store.sheets import Sheet

MOST_NEW_PLAYERS = 1000

Identity: TypeAlias = int | str
"""A member's user id, or the key of a guest's name."""
Outline: TypeAlias = tuple[str, tuple[int, ...]]
"""A game's day and its scores."""


@dataclass
class Plan:
    """What importing a file would do.

    `strangers` are new to the server, and `namesakes` the members that some are taken to be.
    `missed` is the current season, if some of the new games were played before it.
    """

    new: list[Game] = field(default_factory=list)
    known: int = 0
    problems: list[Problem] = field(default_factory=list)
    strangers: dict[Identity, Person] = field(default_factory=dict)
    namesakes: dict[Identity, Player] = field(default_factory=dict)
    unused_columns: Sequence[str] = ()
    missed: Season | None = None


def as_written(person: Person | Player) -> Identity:
    return person.user_id or name_key(person.name or "")


def outline(game: Game | Sheet) -> Outline:
    day = day_played(game) if isinstance(game, Sheet) else day_of(game.when).isoformat()
    return day, tuple(sorted(seat.score for seat in game.seats))


class Directory:
    """A server's players, as `roster.everyone` lists them."""

    def __init__(self, rows: Sequence[tuple[Player, int]]) -> None:
        players = {player.id: player for player, _ in rows}
        self.behind = {player.id: players[owner] for player, owner in rows}
        self.ids = {as_written(player): player.id for player, _ in rows if not player.erased}
        members = [(name_key(each.name), each) for each, _ in rows if each.user_id and each.name]
        bearers = Counter(key for key, _ in members)
        self.namesakes: dict[Identity, Player] = {
            key: member for key, member in members if bearers[key] == 1 and key not in self.ids
        }

    def identify(self, person: Person) -> Identity:
        written = as_written(person)
        if written in self.ids:
            return as_written(self.behind[self.ids[written]])
        return as_written(self.namesakes.get(written, person))


class _Stored:
    """Stored games, each of which can account for one row of the file."""

    def __init__(self, versions: Iterable[tuple[int, Sheet]], directory: Directory) -> None:
        self._numbers: defaultdict[object, set[int]] = defaultdict(set)
        for number, sheet in versions:
            players = (directory.behind[player] for player in sheet.players)
            scored = zip(players, sheet.seats, strict=True)
            known = frozenset(
                (as_written(who), seat.score) for who, seat in scored if not who.erased
            )
            self._numbers[outline(sheet), known].add(number)

    def claim(self, game: Game, identities: Sequence[Identity]) -> bool:
        """Whether the game is among them. An erased player's seat matches anyone."""
        scored = list(zip(identities, (seat.score for seat in game.seats), strict=True))
        shape = outline(game)
        for size in range(len(scored), -1, -1):
            for known in combinations(scored, size):
                if numbers := self._numbers.get((shape, frozenset(known))):
                    numbers.pop()
                    return True
        return False


def make_plan(
    reading: Reading, versions: Iterable[tuple[int, Sheet]], directory: Directory
) -> Plan:
    """`versions` are results by number, as they stand and as they stood before any change."""
    plan = Plan(problems=list(reading.problems), unused_columns=reading.unused)
    stored = _Stored(versions, directory)
    for game in reading.games:
        identities = [directory.identify(person) for person in game.people]
        try:
            require_distinct(identities, [person.name for person in game.people])
        except RefusalError as error:
            plan.problems.append(Problem(game.row, error))
            continue
        if stored.claim(game, identities):
            plan.known += 1
            continue
        plan.new.append(game)
        for person in game.people:
            if (written := as_written(person)) not in directory.ids:
                plan.strangers.setdefault(written, person)
    if len(plan.strangers) > MOST_NEW_PLAYERS:
        raise RefusalError("import-too-many-players", limit=MOST_NEW_PLAYERS)
    plan.namesakes = {key: who for key, who in directory.namesakes.items() if key in plan.strangers}
    plan.problems.sort(key=lambda problem: problem.row)
    return plan
