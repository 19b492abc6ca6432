"""Who sits with whom, who sits out, and who starts in which wind. Nothing is left to chance."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import combinations, permutations
from typing import NamedTuple, TypeAlias

from bot.tournaments.model import Occupant, Seating, Substitute, players_in

_MOST_STEPS = 5000
_CHANCE_OF_WORSE = 0.03
_APART = 100
"""How many meetings two substitutes start with, so that they share a table only if they must."""

_Table: TypeAlias = list[Occupant]
_Group: TypeAlias = list[int]
_Round: TypeAlias = list[_Group]
"""Its tables, and last those who sit out, each person as an index."""


class Turnout(NamedTuple):
    """What is to be seated. Seated by standings, those late in `players` are the first to rest."""

    players: Sequence[int]
    size: int
    past: Sequence[Seating] = ()
    substitutes: bool = False


def mixed(turnout: Turnout, rounds: int) -> list[Seating]:
    """All the rounds to come, with few repeats.

    They are planned together, because a round that is perfect by itself can leave none to follow.
    """
    spare = _substitutes(turnout)
    everyone = [*turnout.players, *spare]
    index = {player: at for at, player in enumerate(everyone)}
    met = [[0] * len(everyone) for _ in everyone]
    for one, other in permutations(spare, 2):
        met[index[one]][index[other]] = _APART
    for table in (table for seating in turnout.past for table in seating.tables):
        for one, other in permutations(index.keys() & table, 2):
            met[index[one]][index[other]] += 1
    start = []
    for number, out in enumerate(_byes(turnout, rounds), len(turnout.past)):
        seated = [index[each] for each in everyone if each not in out]
        start.append([*_shifted(seated, turnout.size, number), [index[each] for each in out]])
    played = _games(turnout)
    search = _Search(start, met, [played[each] for each in everyone])
    plan = [[[everyone[at] for at in group] for group in each] for each in search.run()]
    return _with_winds(plan, turnout)


def by_standings(turnout: Turnout) -> Seating:
    """The leaders, who come first in `players`, share the first table, and so on down."""
    (out,) = _byes(turnout, 1)
    waiting = [each for each in turnout.players if each not in out]
    spare = _substitutes(turnout)
    count = (len(waiting) + len(spare)) // turnout.size
    tables = [spare[count - 1 - number :: count] for number in range(count)]
    for table in tables:
        while len(table) < turnout.size:
            table.append(waiting.pop(0))
    return _with_winds([[*tables, [*out]]], turnout)[0]


def _substitutes(turnout: Turnout) -> list[Occupant]:
    count = -len(turnout.players) % turnout.size if turnout.substitutes else 0
    return [Substitute(number) for number in range(1, count + 1)]


def _games(turnout: Turnout) -> Counter[Occupant]:
    return Counter(each for seating in turnout.past for table in seating.tables for each in table)


def _byes(turnout: Turnout, rounds: int) -> list[_Group]:
    """Whoever has played most sits out, which spares those who came late."""
    games, byes = _games(turnout), []
    count = 0 if turnout.substitutes else len(turnout.players) % turnout.size
    for _ in range(rounds):
        byes.append(sorted(turnout.players, key=games.__getitem__)[::-1][:count])
        games.subtract(byes[-1])
    return byes


def _shifted(players: Sequence[int], size: int, number: int) -> list[_Group]:
    """Each seat moves on by its own number of tables a round.

    With 4, 8 or 16 tables, or a prime number above 3, that repeats nobody for as many rounds.
    """
    count = len(players) // size
    rows = [players[seat * count : (seat + 1) * count] for seat in range(size)]
    if count == size and number == count:
        return [list(row) for row in rows]
    if count in (4, 8, 16):  # In the finite field of that size, modulo x**n + x + 1.
        once = number % count
        twice = 2 * once ^ (count + 3 if 2 * once >= count else 0)
        steps = 0, once, twice, once ^ twice
        return [[row[at ^ steps[seat]] for seat, row in enumerate(rows)] for at in range(count)]
    return [
        [row[(at + seat * number) % count] for seat, row in enumerate(rows)] for at in range(count)
    ]


class _Search:
    """A tabu search: take someone who meets a player again, and make their best swap in that round.

    A meeting costs as many as the pair has had before, so a third is worse than two seconds.
    """

    def __init__(self, plan: list[_Round], met: list[list[int]], games: list[int]) -> None:
        """`met` and `games` count the past. The plan is added to them."""
        self._plan, self._met, self._games = plan, met, games
        self._seats = [
            (number, table, seat)
            for number, each in enumerate(plan)
            for table in each[:-1]
            for seat in range(len(table))
        ]
        self._cost = sum(self._sit(table[at], table[:at], 1) for _, table, at in self._seats)

    def run(self) -> list[_Round]:
        plan, met = self._plan, self._met
        best, lowest = [[*map(list, each)] for each in plan], self._cost
        rng, steps = random.Random(0), 0
        barred_until: dict[tuple[int, int], int] = {}
        while lowest and len(met) > len(plan[0][0]) and steps < _MOST_STEPS:
            number, table, seat = rng.choice(self._seats)
            one, mates = table[seat], table[:seat] + table[seat + 1 :]
            if all(met[one][mate] == 1 for mate in mates):
                continue
            steps += 1
            swaps = [
                (change, group, place)
                for change, group, place in self._swaps(one, mates, plan[number])
                if barred_until.get((number, group[place]), 0) < steps
                or self._cost + change < lowest
            ]
            change = min((swap[0] for swap in swaps), default=_APART)
            if change > 0 and rng.random() >= _CHANCE_OF_WORSE**change:
                continue
            _, group, place = rng.choice([swap for swap in swaps if swap[0] == change])
            other, others = group[place], group[:place] + group[place + 1 :]
            for mover, times in ((one, -1), (other, 1)):
                self._sit(mover, mates, times)
                if group is not plan[number][-1]:
                    self._sit(mover, others, -times)
                barred_until[number, mover] = steps + rng.randint(2, 10)
            table[seat], group[place] = other, one
            self._cost += change
            if self._cost < lowest:
                best, lowest = [[*map(list, each)] for each in plan], self._cost
        return best

    def _sit(self, player: int, mates: Iterable[int], times: int) -> int:
        """Count a game with these mates, and say how many meetings they had had before."""
        met, before = self._met, 0
        self._games[player] += times
        for mate in mates:
            before += met[player][mate]
            met[player][mate] = met[mate][player] = met[player][mate] + times
        return before

    def _swaps(self, one: int, mates: _Group, groups: _Round) -> list[tuple[int, _Group, int]]:
        """What it would cost for `one` to take each other place, with its group and position."""
        met, (*tables, out) = self._met, groups
        own = met[one]
        with_mates = [*map(sum, zip(*(met[mate] for mate in mates), strict=True))]
        saved = with_mates[one] - len(mates)
        swaps = [
            (with_mates[other] - saved, out, place)
            for place, other in enumerate(out)
            if self._games[other] < self._games[one]
        ]
        for table in (each for each in tables if one not in each):
            joining = sum(map(own.__getitem__, table)) - saved
            for place, other in enumerate(table):
                leaving = sum(map(met[other].__getitem__, table)) - len(mates)
                swaps.append((joining - own[other] + with_mates[other] - leaving, table, place))
        return swaps


def _with_winds(plan: list[list[_Table]], turnout: Turnout) -> list[Seating]:
    """With no past, nobody starts in one wind twice more than in another."""
    tables = [table for each in plan for table in each[:-1]]
    past = [table for seating in turnout.past for table in seating.tables]
    starts = [Counter(table[wind] for table in (*past, *tables)) for wind in range(turnout.size)]
    changed = True
    while changed:
        changed = False
        for one, other in combinations(range(turnout.size), 2):
            changed |= _even_out(tables, starts, one, other)
    return [Seating(tuple(map(tuple, each)), tuple(players_in(out))) for *each, out in plan]


def _even_out(
    tables: list[_Table], starts: Sequence[Counter[Occupant]], one: int, other: int
) -> bool:
    """Exchange two winds along chains of tables, so that only each chain's ends are affected."""

    def excess(player: Occupant) -> int:
        return starts[one][player] - starts[other][player]

    sits_at: defaultdict[Occupant, list[_Table]] = defaultdict(list)
    for table in tables:
        sits_at[table[one]].append(table)
    changed = False
    for first in sorted(sits_at, key=excess, reverse=True):
        chains: dict[Occupant, list[_Table]] = {first: []}
        reached = [first]
        for last in reached:
            if excess(first) - excess(last) > 2:
                for table in chains[last]:
                    sits_at[table[one]].remove(table)
                    table[one], table[other] = table[other], table[one]
                    sits_at[table[one]].append(table)
                starts[one].update({first: -1, last: 1})
                starts[other].update({first: 1, last: -1})
                changed = True
                break
            for table in sits_at[last]:
                if table[other] not in chains:
                    chains[table[other]] = [*chains[last], table]
                    reached.append(table[other])
    return changed
