"""From a typed line to a hand. Whether the hand could occur is for `check_possible` to say."""

import re

from bot.riichi.hand import Hand
from bot.riichi.notation.draft import Draft, Parsed, holds_tiles, names_honor
from bot.riichi.notation.parts import Bare, Part, split_parts
from bot.riichi.notation.spelling import Style, first_foreign, is_print_style
from bot.riichi.notation.tokens import quote, tidy, tokenise, unreadable
from bot.riichi.notation.vocabulary import HONOR_NAMES
from bot.riichi.scoring import NotationError
from bot.riichi.tiles import Tile


def read_hand(text: str) -> Hand:
    return parse(text).hand


def parse(text: str) -> Parsed:
    """Raises `NotationError`, or `ImpossibleError` where the line says two different things."""
    line = tidy(text)
    return _read(line, list(split_parts(line, tokenise(line))))


def read_tiles(text: str) -> tuple[Tile, ...]:
    """Loose tiles in the order typed, or one honor by name. Raises `NotationError`."""
    line = tidy(text)
    if line.lower() in HONOR_NAMES:
        return (Tile(HONOR_NAMES[line.lower()]),)
    if (place := first_foreign(line)) is not None:
        raise NotationError("notation-not-tiles", part=quote(line[line.rfind(" ", 0, place) + 1 :]))
    return _read(line, [Part(Bare.CONCEALED, value=line)]).typed


def _read(line: str, parts: list[Part]) -> Parsed:
    """Capital S and P are suits or honors, so a line is tried suit-last and suit-first."""
    rows = [part for part in parts if holds_tiles(part)]
    for part in rows:
        if (place := first_foreign(part.value)) is not None and not names_honor(part):
            raise unreadable(line, part.start + place)
    spelled = "/".join(part.value for part in rows if not names_honor(part))
    leading = re.search(r"([mpszhMPSZH])[ ,_rR赤-]*\d|\d", spelled)
    styles = [Style(print=is_print_style(spelled))]
    if leading and leading[1]:
        styles.insert(leading[1] in "SP", Style(suit_first=True))
    results, errors = [], []
    for style in styles:
        try:
            results.append(Draft(style).read(parts))
        except NotationError as error:
            errors.append(error)
    if not results:
        raise errors[0]
    if len(set(results)) > 1:
        raise NotationError("notation-suit-or-honor", part=quote(rows[0].value))
    return results[0]
