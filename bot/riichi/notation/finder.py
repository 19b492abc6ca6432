"""Pick the hand out of a chat message."""

import re

from bot.riichi.notation.reader import read_hand
from bot.riichi.notation.spelling import SEPARATORS, first_foreign
from bot.riichi.notation.tokens import Mark, normalise, tokenise
from bot.riichi.notation.vocabulary import Key
from bot.riichi.scoring import HandError, NotationError

_FEWEST_TILES = 7
_CANDIDATES = 5
# Discord's limit. Normalising can make one character into eighteen.
_LONGEST_MESSAGE = 4000
_LOOKS_LIKE_TILES = re.compile(r"\d{2}[mpsz]")
_CUT = "\n"
# Mentions, emojis and links, whose digits are no tiles.
_MARKUP = re.compile(r"<[^<> ]+>|https?://\S+")
_EMPHASIS = re.compile(r"\*+|\|\|")
_LATIN_WORD = re.compile("[A-Za-z]+(?:['’][A-Za-z]+)*")


def find_hand(message: str) -> str:
    """The stretch of the message that has most tiles; text in backticks is taken as it stands."""
    text = normalise(message)[:_LONGEST_MESSAGE]
    quoted = [each.strip() for each in re.findall("`([^`]+)`", text)]
    plain = _EMPHASIS.sub(" ", _MARKUP.sub("/", text))
    stretches = sorted(_stretches(plain), key=len, reverse=True)
    for candidates in ([text, *quoted], stretches):
        best = max(candidates[:_CANDIDATES], key=_tile_count, default="")
        if _tile_count(best) >= _FEWEST_TILES:
            return best
        # Let the reader say what is wrong with whatever looks like a hand.
        for candidate in candidates:
            if candidate is not text and _LOOKS_LIKE_TILES.search(candidate):
                return candidate
    raise NotationError("notation-no-tiles")


def _tile_count(text: str) -> int:
    try:
        return len(read_hand(text).tiles)
    except HandError:
        return 0


def _stretches(text: str) -> list[str]:
    """What is left between the words and characters that are no part of the notation."""
    prose = set()
    is_value = False
    for token in tokenise(text):
        if token.meaning is Mark.TEXT:
            for place, character in enumerate(token.text, token.start):
                is_allowed = is_value and re.match("[:=A-Za-z]", character)
                if not is_allowed and first_foreign(character) is not None:
                    prose.add(place)
        if token.meaning is not Mark.SPACE:
            is_value = isinstance(token.meaning, Key) and not token.value
    for word in _LATIN_WORD.finditer(text):
        if not prose.isdisjoint(range(*word.span())):
            prose.update(range(*word.span()))
    masked = "".join(_CUT if place in prose else each for place, each in enumerate(text))
    return [stretch.strip(SEPARATORS) for stretch in masked.split(_CUT) if stretch]
