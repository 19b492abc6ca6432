"""A line's tokens while the grammar joins them up, and what is in doubt about them."""

from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import TypeVar

from bot.reading.hands.tokens import Mark, Token, quote
from bot.reading.hands.vocabulary import Key, Meaning, Word
from bot.riichi.scoring import NotationError

_T = TypeVar("_T")


class Sentence:
    """One way to read a line. At each fork it follows `path`, and past its end the first option.

    A word that takes a value absorbs its token, and so comes to stand where both stood.
    """

    def __init__(self, path: tuple[int, ...], *, has_unknown: bool) -> None:
        self.tokens: list[Token] = []
        self.forks: list[tuple[str, str, int]] = []
        """The question to ask at each, the part that it is about, and the option taken."""
        self.untried: list[tuple[int, ...]] = []
        self.doubts: list[NotationError] = []
        self._path = path
        self._has_unknown = has_unknown

    @property
    def is_guess(self) -> bool:
        return self._has_unknown or bool(self.doubts)

    def pick(self, reason: str, part: str, *options: _T) -> _T:
        """A fork. Its question is asked only if the readings pay differently."""
        if not options[1:]:
            return options[0]
        so_far = tuple(index for *_, index in self.forks)
        is_new = len(so_far) >= len(self._path)
        index = 0 if is_new else self._path[len(so_far)]
        if is_new:
            self.untried += ((*so_far, other) for other in range(len(options) - 1, 0, -1))
        self.forks.append((reason, quote(part), index))
        return options[index]

    def doubt(self, reason: str, **details: str) -> None:
        """The reading goes on, but only as a guess."""
        self.doubts.append(NotationError(reason, **{k: quote(v) for k, v in details.items()}))

    def doubt_word(self, token: Token, reason: str = "notation-misplaced") -> None:
        key = token.meaning.value if isinstance(token.meaning, Key) else ""
        self.doubt(reason, word=token.text, digits=token.text, key=key)

    def each(self, *meanings: Meaning | Mark) -> Iterator[Token]:
        """Safe to use while tokens come and go."""
        found = [token for token in self.tokens if token.meaning in meanings]
        if not found:
            return iter(found)
        return (token for token in found if token.meaning in meanings and token in self.tokens)

    def has(self, *meanings: Meaning | Mark) -> bool:
        return any(token.meaning in meanings for token in self.tokens)

    def fill(self, tokens: list[Token]) -> None:
        self.tokens = tokens
        edge = Token(Word.JOINING, "", ".")
        _link(edge, *tokens, edge)

    def replace(self, token: Token, *others: Token) -> None:
        place = self.tokens.index(token)
        self.tokens[place : place + 1] = others
        _link(token.left, *others, token.right)

    def drop(self, token: Token) -> None:
        """Its neighbours stay as far apart as they were."""
        token.right.before = token.before + token.right.before
        self.replace(token)

    def absorb(self, word: Token, value: Token) -> None:
        if value is word.left:
            word.before = value.before
        word.groups += value.groups
        self.replace(value)

    def bind(
        self, words: list[Token], fits: Callable[[Token, Token], bool]
    ) -> Iterator[tuple[Token, Token]]:
        """Each word with the neighbour that fits as its value, for the caller to absorb.

        A word with one candidate chooses first, which settles `2 dora 1 honba` as well as
        `dora 2 honba 1`. Otherwise the nearer neighbour wins, and then the one that follows.
        """
        waiting = {word: [e for e in (word.right, word.left) if fits(word, e)] for word in words}
        while waiting:
            word = min(waiting, key=lambda each: len(waiting[each]))
            if candidates := waiting.pop(word):
                value = max(candidates, key=lambda e: (word.is_near(e), word.later(e).is_glued))
                waiting = {w: [c for c in cs if c is not value] for w, cs in waiting.items()}
                yield word, value


def _link(*tokens: Token) -> None:
    for left, right in pairwise(tokens):
        left.right, right.left = right, left
