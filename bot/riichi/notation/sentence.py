"""A line's tokens while the grammar joins them up."""

from collections.abc import Callable, Collection, Iterator

from bot.riichi.notation.choices import Choices
from bot.riichi.notation.tokens import Gap, Mark, Token, quote
from bot.riichi.notation.vocabulary import Meaning, Word
from bot.riichi.scoring import NotationError

Fits = Callable[[Token, Token], bool]
"""Whether a word, the first token, can take the second as its value."""

_EDGE = Token(Word.FILLER, "", ".")


class Sentence:
    """A word that takes a value absorbs its token, and so comes to stand where both stood."""

    def __init__(self, tokens: list[Token], choices: Choices) -> None:
        self.tokens = tokens
        self.pick = choices.pick

    def each(self, *meanings: Meaning | Mark) -> Iterator[Token]:
        """Safe to use while tokens come and go."""
        for token in self.tokens.copy():
            if token.means(*meanings) and token in self.tokens:
                yield token

    def has(self, *meanings: Meaning | Mark) -> bool:
        return any(token.means(*meanings) for token in self.tokens)

    def left(self, token: Token) -> Token:
        place = 0 if token is _EDGE else self.tokens.index(token)
        return self.tokens[place - 1] if place else _EDGE

    def right(self, token: Token) -> Token:
        place = len(self.tokens) if token is _EDGE else self.tokens.index(token) + 1
        return self.tokens[place] if place < len(self.tokens) else _EDGE

    def gap(self, token: Token, neighbour: Token) -> Gap:
        return neighbour.gap if neighbour is self.right(token) else token.gap

    def drop(self, token: Token) -> None:
        """Its neighbours stay as far apart as they were."""
        if (after := self.right(token)) is not _EDGE:
            after.before = token.before + after.before
        self.tokens.remove(token)

    def replace(self, token: Token, others: Collection[Token]) -> None:
        place = self.tokens.index(token)
        self.tokens[place : place + 1] = others

    def absorb(self, word: Token, value: Token) -> None:
        if value is self.left(word):
            word.before = value.before
        word.groups += value.groups
        word.number = value.number if word.number is None else word.number
        self.tokens.remove(value)

    def bind(self, words: list[Token], fits: Fits) -> Iterator[tuple[Token, Token]]:
        """Each word with the neighbour that is its value, for the caller to absorb.

        A word with one candidate chooses first, which settles `2 dora 1 honba` as well as
        `dora 2 honba 1`. Otherwise the nearer neighbour wins, and then the one that follows.
        """
        waiting = words.copy()
        while waiting:
            candidates = {
                word: [each for each in (self.right(word), self.left(word)) if fits(word, each)]
                for word in waiting
            }
            word = min(waiting, key=lambda each: len(candidates[each]))
            waiting.remove(word)
            if candidates[word]:
                yield word, min(candidates[word], key=lambda each: self.gap(word, each))


def misplaced(token: Token) -> NotationError:
    return NotationError("notation-misplaced", word=quote(token.text))
