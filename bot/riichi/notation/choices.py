"""Reading a line every way that it can be meant."""

from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeVar

from bot.riichi.notation.tokens import quote
from bot.riichi.scoring import HandError, NotationError

_T = TypeVar("_T")

_MOST_READINGS = 48
_MOST_DOUBTS = 8


class _TooLooseError(Exception):
    """Ends the whole search, where a `HandError` would end one path."""


class Doubt(NamedTuple):
    """`reason` is the id of the question to ask about `part`."""

    reason: str
    part: str


class Choices:
    """One path through a line's doubts. Past the end of `path`, it takes each first option."""

    def __init__(self, path: tuple[int, ...] = ()) -> None:
        self._path = path
        self.taken: list[tuple[Doubt, int]] = []
        self.untried: list[tuple[int, ...]] = []

    def pick(self, reason: str, part: str, *options: _T) -> _T:
        if len(options) == 1:
            return options[0]
        if len(self.taken) == _MOST_DOUBTS:
            raise _TooLooseError
        so_far = tuple(index for _, index in self.taken)
        if len(so_far) < len(self._path):
            index = self._path[len(so_far)]
        else:
            index = 0
            self.untried += ((*so_far, other) for other in range(len(options) - 1, 0, -1))
        self.taken.append((Doubt(reason, quote(part)), index))
        return options[index]


def every_way(read: Callable[[Choices], _T]) -> Iterator[tuple[Choices, _T | HandError]]:
    """What `read` gives for each path, that of all the first options first."""
    paths: list[tuple[int, ...]] = [()]
    for _ in range(_MOST_READINGS):
        choices = Choices(paths.pop())
        try:
            yield choices, read(choices)
        except HandError as error:
            yield choices, error
        except _TooLooseError:
            break
        paths += choices.untried
        if not paths:
            return
    raise NotationError("notation-too-loose")
