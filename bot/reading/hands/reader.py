"""From a typed line to a hand. Whether the hand could occur is for `check_possible` to say."""

import re
from collections.abc import Hashable, Iterator
from enum import IntEnum
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from bot.reading.hands.draft import Assumption, Draft, Parsed
from bot.reading.hands.grammar import join_up
from bot.reading.hands.lexicon import nearest_word
from bot.reading.hands.scanner import Scanner
from bot.reading.hands.sentence import Sentence
from bot.reading.hands.spelling import numbered, read_text, styles_of
from bot.reading.hands.tokens import MAX_LENGTH, Mark, Row, Token, quote, tidy
from bot.reading.hands.vocabulary import Word
from bot.riichi.efficiency import shanten
from bot.riichi.hand import Hand
from bot.riichi.notation import read_canonical, read_row
from bot.riichi.rules import Rules
from bot.riichi.scoring import (
    HandError,
    NotationError,
    NotCompleteError,
    Score,
    check_possible,
    try_score,
)
from bot.riichi.tiles import count_kinds

_USUAL = Rules()
_RED_MARK = re.compile("r[0-9]")
_NO_WORDS = (Mark.TEXT, Mark.TILES, Word.JOINING)
_LEFT_OVER = ("notation-no-suit", "notation-one-winning-tile")
"""A reading that leaves over a tile or a number is no rival to one that places them all."""
_MOST_UNKNOWN = 8
_MOST_WORDS = 50
_MOST_READINGS = 16
_MOST_TOKENS = 300
"""In all the readings of a line together, which bounds the time that it takes."""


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


class _Reading(NamedTuple):
    sentence: Sentence
    parsed: Parsed
    fit: _Fit = _Fit.SOUND
    worth: Hashable = None
    """All that a person would notice in its answer."""


def read_hand(text: str, rules: Rules = _USUAL) -> Hand:
    return parse(text, rules).hand


def parse(text: str, rules: Rules = _USUAL) -> Parsed:
    """The hand of a certain line. Any other raises `UnclearError`, which has the best guess.

    Raises `NotationError` where no hand can be made of it, and `ImpossibleError` where it says two
    different things. The rules decide which tiles may be red, and whether two readings pay alike.

    >>> from bot.riichi.notation import write_hand
    >>> write_hand(parse("23455万567筒23条 碰红中 庄家放铳4条").hand)
    '23455m567p23s (777z) ron 4s seat:S round:E'
    """
    return read_quickly(text) or read_freely(text, rules)


def read_quickly(text: str) -> Parsed | None:
    """A canonical line needs no grammar, unless it has a red mark or gives its dora in two ways."""
    hand = read_canonical(text) if len(text) <= MAX_LENGTH else None
    if not hand or hand.surplus or _RED_MARK.search(text):
        return None
    if (hand.extra_dora and hand.indicators) or (hand.extra_ura and hand.ura_indicators):
        return None
    unsaid = _unsaid(" seat:" in text, " round:" in text)
    return Parsed(hand, unsaid, read_row(text.partition(" ")[0]))


@cache
def _unsaid(has_seat: bool, has_round: bool) -> frozenset[Assumption]:
    return frozenset([Assumption.SEAT] * (not has_seat) + [Assumption.ROUND] * (not has_round))


def read_freely(text: str, rules: Rules) -> Parsed:
    scanner = Scanner(line := tidy(text))
    readings = _likeliest(_every_way(scanner, rules), rules)
    doubts = [doubt for each in readings for doubt in each.sentence.doubts]
    # What follows `seat:` is better called no wind than an unknown word.
    if scanner.unknown and not any(each.reason == "notation-needs-wind" for each in doubts):
        doubts.insert(0, _not_known(_phrases(line, scanner.unknown)))
    if doubt := doubts[0] if doubts else _first_fork(readings):
        misplaced = [str(e.details["word"]) for e in doubts if e.reason == "notation-misplaced"]
        spans = [found.span() for word in misplaced if (found := re.search(re.escape(word), line))]
        guesses = [*{each.parsed.hand: each.parsed for each in readings}.values()]
        words = _phrases(line, scanner.unknown + spans)
        raise UnclearError(doubt.reason, guesses, words, **doubt.details)
    return min((each.parsed for each in readings), key=lambda each: len(each.hand.melds))


def read_tiles(text: str) -> Row:
    """Loose tiles in the order typed. Raises `NotationError`."""
    scanner = Scanner(line := tidy(text))
    if scanner.unknown or any(e.after_words or e.meaning not in _NO_WORDS for e in scanner.tokens):
        raise NotationError("notation-not-tiles", part=quote(line))
    return read_freely(text, _USUAL).typed


def _every_way(scanner: Scanner, rules: Rules) -> list[_Reading]:
    """The reading of all the first options comes first. Raises if there is none."""
    if sum(each.meaning not in _NO_WORDS for each in scanner.tokens) > _MOST_WORDS:
        raise NotationError("notation-too-loose")
    paths: list[tuple[int, ...]] = [()]
    readings: list[_Reading] = []
    errors: list[HandError] = []
    spent = 0
    while paths and len(readings) + len(errors) < _MOST_READINGS and spent < _MOST_TOKENS:
        sentence = Sentence(paths.pop(), has_unknown=bool(scanner.unknown))
        try:
            sentence.fill([*_spelt_out(sentence, scanner, rules)])
            spent += len(sentence.tokens) + sum(len(each.groups) for each in sentence.tokens) // 2
            join_up(sentence, rules.players)
            readings.append(_Reading(sentence, Draft(sentence, rules).read()))
        except HandError as error:
            errors.append(sentence.doubts[0] if sentence.doubts and not scanner.unknown else error)
        paths += sentence.untried
    if not readings:
        raise errors[0]
    for each in readings if paths else ():
        each.sentence.doubt("notation-too-loose")
    return readings


def _spelt_out(sentence: Sentence, scanner: Scanner, rules: Rules) -> Iterator[Token]:
    """Tokens of the sentence's own, their tile notation read."""
    texts = [a.text for a, b in pairwise(scanner.tokens) if a.means(Mark.TEXT) and b.text != "⟩"]
    styles = styles_of(texts, other_reds=bool(rules.other_reds))
    style = sentence.pick("notation-suit-or-honor", " ".join(texts[:1]), *styles)
    for token in scanner.tokens:
        groups = token.groups
        if style.print and token.means(Mark.NUMBER) and token.text.isnumeric():
            groups = (numbered(token.text, "s" if token.text.isdecimal() else "m"),)
        copy = Token(token.meaning, token.text, token.before, groups, token.number)
        try:
            yield from read_text(token, style) if token.means(Mark.TEXT) else [copy]
        except NotationError as error:
            # Among other words, a scrap that only looks like tiles should not cost the guess.
            if not scanner.unknown or len(token.text) > 4:
                raise
            sentence.doubts.append(error)


def _likeliest(readings: list[_Reading], rules: Rules) -> list[_Reading]:
    """Those that make most sense. Of these, a guess with a yaku comes before one without."""

    def rank(reading: _Reading) -> tuple[_Fit, bool]:
        return reading.fit, not any(each.reason in _LEFT_OVER for each in reading.sentence.doubts)

    if readings[1:]:
        readings = [_Reading(*each[:2], *_judge(each.parsed, rules)) for each in readings]
    best = max(map(rank, readings))
    return sorted((e for e in readings if rank(e) == best), key=lambda e: e.worth == "no_yaku")


def _judge(parsed: Parsed, rules: Rules) -> tuple[_Fit, Hashable]:
    hand = parsed.hand
    if parsed.nagashi:
        return _Fit.SOUND, (hand.is_dealer, hand.honba, hand.sticks)
    try:
        check_possible(hand, rules)
    except HandError:
        return _Fit.IMPOSSIBLE, hand
    if not hand.winning:
        return _Fit.INCOMPLETE if shanten(count_kinds(hand.concealed)) else _Fit.SOUND, hand
    if isinstance(win := try_score(hand, rules), Score):
        return _Fit.SOUND, (win.han, win.fu, win.payments, win.total)
    return (_Fit.INCOMPLETE, hand) if isinstance(win, NotCompleteError) else (_Fit.SOUND, win.code)


def _first_fork(readings: list[_Reading]) -> NotationError | None:
    """The question that tells the first reading from one that pays otherwise."""
    first = readings[0]
    for other in readings[1:]:
        forks = zip(first.sentence.forks, other.sentence.forks, strict=False)
        reason, part, _ = next(ours for ours, theirs in forks if ours != theirs)
        # Tiles that make no hand are drawn or refused as they stand.
        is_moot = first.fit is _Fit.IMPOSSIBLE and reason != "notation-suit-or-honor"
        is_moot |= first.fit is _Fit.INCOMPLETE and reason == "notation-set-apart"
        if other.worth != first.worth and not is_moot:
            return NotationError(reason, part=part)
    return None


def _phrases(line: str, spans: list[tuple[int, int]]) -> tuple[str, ...]:
    """In the order typed, and whole where no space parts them."""
    joined: list[tuple[int, int]] = []
    for start, end in sorted(spans):
        is_joined = joined and all(map(str.isalpha, line[joined[-1][1] : start]))
        first, last = joined.pop() if is_joined else (start, end)
        joined.append((first, max(last, end)))
    return tuple(dict.fromkeys(quote(line[start:end]) for start, end in joined))[:_MOST_UNKNOWN]


def _not_known(words: tuple[str, ...]) -> NotationError:
    if (term := nearest_word(words[0])) and term != words[0].lower():
        return NotationError("notation-misspelt", word=words[0], guess=term)
    return NotationError("notation-unknown-word", word=", ".join(words))
