"""Whom a name means, and which names may be slips of the pen for another."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import TypeAlias

from bot.club.model import Listing, Participant, Player, name_key
from bot.errors import RefusalError
from bot.reading.numbers import SHOWN
from bot.text.markup import LONGEST_NAME, plain_name

Identity: TypeAlias = int | str
"""A member's user id, or the key of a guest's name."""


_SHORTEST_MISSPELT = 4


def read_name(text: str) -> str:
    with suppress(RefusalError):  # Among thousands of rows, the refusal must say which name.
        if name := plain_name(text):
            return name
    raise RefusalError("club-name-length", text=text[:SHOWN], limit=LONGEST_NAME)


def as_written(person: Participant | Player) -> Identity:
    return person.user_id or name_key(person.name or "")


class Directory:
    """A server's players. `resolved` gives whom each id stands for.

    `owners` stand for themselves. `namesakes` are the members whose name nobody else has.
    """

    def __init__(self, rows: Sequence[Listing]) -> None:
        players = {row.player.id: row.player for row in rows}
        self.resolved = {row.player.id: players[row.owner] for row in rows}
        self.owners = [row.player for row in rows if row.known and row.owner == row.player.id]
        self.known = [row.player for row in rows if row.known and not row.player.erased]
        self.ids = {as_written(player): player.id for player in self.known}
        members = [(name_key(each.name), each) for each in self.known if each.user_id and each.name]
        bearers = Counter(key for key, _ in members)
        self.namesakes: dict[Identity, Player] = {
            key: member for key, member in members if bearers[key] == 1 and key not in self.ids
        }

    @property
    def guests(self) -> list[Player]:
        return [player for player in self.owners if player.is_guest]

    def player(self, person: Participant) -> Player | None:
        written = as_written(person)
        return (
            self.resolved[self.ids[written]] if written in self.ids else self.namesakes.get(written)
        )

    def member(self, user_id: int) -> Player | None:
        return self.player(Participant(user_id, None))

    def identify(self, person: Participant) -> Identity:
        return as_written(self.player(person) or person)


class NearNames:
    """Finds people whose names differ only in case, accents, punctuation or one mistyped letter.

    >>> names = NearNames()
    >>> names.add("Grandma", Participant(None, "Grandma"))
    >>> [[each.name for each in names.like(typed)] for typed in ("granma", "Grandpa 2")]
    [['Grandma'], []]
    """

    def __init__(self) -> None:
        self._by_form: defaultdict[str, list[tuple[str, Participant]]] = defaultdict(list)

    @classmethod
    def of(cls, directory: Directory) -> "NearNames":
        names = cls()
        for player in directory.known:
            owner = directory.resolved[player.id]
            names.add(player.name or "", Participant(owner.user_id, owner.name))
        return names

    def add(self, name: str, person: Participant) -> None:
        letters = _letters(name)
        for form in _forms(letters):
            self._by_form[form].append((letters, person))

    def like(self, name: str) -> Iterator[Participant]:
        """The closest come first."""
        letters = _letters(name)
        found = [each for form in _forms(letters) for each in self._by_form.get(form, ())]
        yield from (person for other, person in found if other == letters)
        yield from (person for other, person in found if _is_misspelling(letters, other))


def _letters(name: str) -> str:
    key = name_key(name)
    return "".join(filter(str.isalnum, unicodedata.normalize("NFD", key))) or key


def _forms(letters: str) -> list[str]:
    """Two names that are one slip apart have one of these in common."""
    gaps = (at for at, letter in enumerate(letters) if not letter.isdigit())
    return [letters, *(letters[:at] + letters[at + 1 :] for at in gaps)] if letters else []


def _is_misspelling(one: str, other: str) -> bool:
    """Given that they share a form: a letter is missing or wrong, or two have changed places."""
    if one == other or max(len(one), len(other)) < _SHORTEST_MISSPELT:
        return False
    if len(one) != len(other):
        return True
    wrong = [at for at, letter in enumerate(one) if letter != other[at]]
    return len(wrong) == 1 or (wrong[-1] - wrong[0] == 1 and sorted(one) == sorted(other))
