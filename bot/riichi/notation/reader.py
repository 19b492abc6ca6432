"""From a typed line to a hand. Whether the hand could occur is for `check_possible` to say."""

from collections.abc import Hashable
from copy import copy
from enum import IntEnum
from functools import partial

from bot.riichi.hand import Hand
from bot.riichi.notation.canonical import read_canonical
from bot.riichi.notation.choices import Choices, Doubt, every_way
from bot.riichi.notation.draft import Draft, Parsed
from bot.riichi.notation.grammar import join_up
from bot.riichi.notation.lexicon import nearest_word
from bot.riichi.notation.scanner import Scanner
from bot.riichi.notation.sentence import Sentence
from bot.riichi.notation.spelling import read_text, styles_of
from bot.riichi.notation.tokens import Mark, Row, Token, quote, tidy
from bot.riichi.notation.vocabulary import Word
from bot.riichi.rules import Rules
from bot.riichi.scoring import (
    HandError,
    NotationError,
    NotCompleteError,
    Score,
    check_possible,
    try_score,
    wait_values,
)

_USUAL = Rules()
_MOST_UNKNOWN = 5
_MOST_WORDS = 50
_ALWAYS_ASKED = ("notation-suit-or-honor", "notation-dora-twice")
"""The doubts that are raised even about tiles that make no hand."""


class UnclearError(NotationError):
    """A line that is not certain. `readings` has the best guess first, which may be no whole hand.

    `words` are those that were not understood.
    """

    def __init__(
        self, reason: str, readings: list[Parsed], words: tuple[str, ...] = (), /, **details: object
    ) -> None:
        super().__init__(reason, **details)
        self.readings = readings
        self.words = words


class _Fit(IntEnum):
    """How much sense a reading makes."""

    IMPOSSIBLE = 0
    INCOMPLETE = 1
    SOUND = 2


def read_hand(text: str, rules: Rules = _USUAL) -> Hand:
    return parse(text, rules).hand


def parse(text: str, rules: Rules = _USUAL) -> Parsed:
    """Raises `NotationError`, or `ImpossibleError` where the line says two different things.

    The rules decide which tiles may be red, and whether two readings pay alike.

    >>> from bot.riichi.notation import write_hand
    >>> write_hand(parse("23455万567筒23条 碰红中 庄家放铳4条").hand)
    '23455m567p23s (777z) ron 4s seat:S round:E'
    """
    return read_canonical(text) or read_freely(text, rules)


def read_freely(text: str, rules: Rules) -> Parsed:
    line = tidy(text)
    scanner = Scanner(line)
    if scanner.unknown:
        raise _unknown(line, scanner, rules)
    return _read(scanner, rules)


def read_tiles(text: str) -> Row:
    """Loose tiles in the order typed. Raises `NotationError`."""
    line = tidy(text)
    scanner = Scanner(line)
    has_filler = any(token.filler for token in _tokens(scanner))
    if (
        scanner.unknown
        or has_filler
        or not all(t.means(Mark.TEXT, Mark.TILES) for t in scanner.tokens)
    ):
        raise NotationError("notation-not-tiles", part=quote(line))
    return _read(scanner, _USUAL).typed


def _tokens(scanner: Scanner) -> list[Token]:
    return [*map(copy, scanner.tokens), Token(Word.FILLER, "", scanner.trailing)]


def _read(scanner: Scanner, rules: Rules) -> Parsed:
    """The one reading that makes most sense, or that pays the same as the others that do."""
    if sum(not each.means(Mark.TEXT, Mark.TILES) for each in scanner.tokens) > _MOST_WORDS:
        raise NotationError("notation-too-loose")
    ways = list(every_way(partial(_read_one_way, scanner, rules)))
    read = [(choices, parsed) for choices, parsed in ways if isinstance(parsed, Parsed)]
    if not read:
        raise next(error for _, error in ways if isinstance(error, HandError))
    if len(read) == 1:
        return read[0][1]
    judged = [(*_judge(parsed, rules), choices, parsed) for choices, parsed in read]
    best = max(fit for fit, *_ in judged)
    rivals: dict[Hashable, tuple[Choices, Parsed]] = {}
    for fit, worth, choices, parsed in judged:
        if fit is best:
            rivals.setdefault(worth, (choices, parsed))
    (first, parsed), *others = rivals.values()
    if others:
        reason, part = _first_doubt(first, others[0][0])
        if best is _Fit.SOUND or reason in _ALWAYS_ASKED:
            sound = {each.hand: each for fit, *_, each in judged if fit is _Fit.SOUND}
            raise UnclearError(reason, [*sound.values()], part=part)
    return parsed


def _read_one_way(scanner: Scanner, rules: Rules, choices: Choices) -> Parsed:
    texts = [token.text for token in scanner.tokens if token.means(Mark.TEXT)]
    styles = styles_of(texts, other_reds=bool(rules.other_reds))
    style = choices.pick("notation-suit-or-honor", " ".join(texts[:1]), *styles)
    tokens: list[Token] = []
    for token in _tokens(scanner):
        tokens += read_text(token, style) if token.means(Mark.TEXT) else [token]
    sentence = Sentence(tokens, choices)
    join_up(sentence, style, rules.players)
    return Draft(sentence, rules).read()


def _judge(parsed: Parsed, rules: Rules) -> tuple[_Fit, Hashable]:
    """How much sense it makes, and all that a person would notice in its answer."""
    hand = parsed.hand
    if parsed.nagashi:
        return _Fit.SOUND, (hand.is_dealer, hand.honba, hand.sticks)
    try:
        check_possible(hand, rules)
        if not hand.winning:
            waits = wait_values(hand, rules)
            return _Fit.SOUND, tuple((w.tile, _worth(w.ron), _worth(w.tsumo)) for w in waits)
    except NotCompleteError:
        return _Fit.INCOMPLETE, hand
    except HandError:
        return _Fit.IMPOSSIBLE, hand
    win = try_score(hand, rules)
    if isinstance(win, NotCompleteError):
        return _Fit.INCOMPLETE, hand
    return _Fit.SOUND, _worth(win)


def _worth(win: Score | HandError) -> Hashable:
    return (win.han, win.fu, win.payments, win.total) if isinstance(win, Score) else win.code


def _first_doubt(one: Choices, other: Choices) -> Doubt:
    pairs = zip(one.taken, other.taken, strict=False)
    return next(ours[0] for ours, theirs in pairs if ours != theirs)


def _unknown(line: str, scanner: Scanner, rules: Rules) -> NotationError:
    """Names every such word, and offers the hand without them if that is a sound one."""
    if not any(token.means(Mark.TEXT) or token.groups for token in scanner.tokens):
        return NotationError("notation-no-tiles")
    words = list(dict.fromkeys(line[start:end] for start, end in scanner.unknown))
    guess = nearest_word(words[0]) if words[0].isascii() else None
    if guess:
        return NotationError("notation-misspelt", word=quote(words[0]), guess=guess)
    if len(words[0]) == 1 and (words[0].isascii() or not words[0].isalpha()):
        part = line[line.rfind(" ", 0, scanner.unknown[0][0]) + 1 :].split(" ")[0]
        return NotationError("notation-unknown", character=quote(words[0]), part=quote(part))
    try:
        rest = _read(scanner, rules)
        readings = [rest] if _judge(rest, rules)[0] is _Fit.SOUND else []
    except HandError:
        readings = []
    if len(words) > _MOST_UNKNOWN:
        words[_MOST_UNKNOWN:], readings = ["…"], []
    return UnclearError(
        "notation-unknown-word",
        readings,
        tuple(map(quote, words)),
        word=", ".join(map(quote, words)),
    )
