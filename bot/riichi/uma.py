"""Uma, as clubs write it and as it is paid. Amounts are in thousands of points."""

import re
from collections.abc import Sequence

from bot.errors import RefusalError
from bot.riichi.rules import Rules, Uma

HIGHEST = 200

# By how many finish at or above the return points. None or all is paid as two.
_FLOATING = {1: (12, -1, -3, -8), 2: (8, 4, -4, -8), 3: (8, 3, 1, -12)}
_WORDS = {
    word: meaning
    for meaning, words in {
        "0": "none no off なし ナシ 無し 無 无",
        "floating": "float 浮き 浮きウマ 沈み 沈みウマ 浮動 浮动 浮馬 浮马",
        "5-10": "ゴットー",
        "10-20": "ワンツー",
        "10-30": "ワンスリー",
        "20-30": "ツースリー",
    }.items()
    for word in words.split()
}
_MINUS = re.compile("[−‐‑‒–—―ー▲△]")
_THOUSANDS_COMMA = re.compile(r"(?<=\d),(?=[05]00(?!\d))")
_AMOUNT = re.compile(r"([+-]?) ?(\d{1,6}(?:\.\d{1,3})?)k?")
_DASHED = re.compile(r"[\d.k]+( ?- ?[\d.k]+)+")
_BETWEEN = re.compile(r"[\s,、;/|:・~〜±()\[\]]*")


def uma_by_place(rules: Rules, scores: Sequence[int] = ()) -> tuple[float, ...]:
    """What each place gets, from first to last. Only floating uma looks at the final `scores`.

    >>> uma_by_place(Rules(uma=(15, 5)))
    (15, 5, -5, -15)
    >>> uma_by_place(Rules(uma="floating"), [45000, 25000, 20000, 10000])
    (12, -1, -3, -8)
    """
    if rules.uma == "floating":
        return _FLOATING.get(sum(score >= rules.return_points for score in scores), _FLOATING[2])
    return _mirrored(rules.uma, rules.players) if len(rules.uma) == 2 else rules.uma


def read_uma(text: str, players: int) -> Uma:
    """From lower-case text, in any order. A symmetric uma is two numbers however it was written.

    >>> [read_uma(text, 4) for text in ("5-15", "+30 +10 -10 -30", "30,5,-10,-25")]
    [(15, 5), (30, 10), (30, 5, -10, -25)]
    """
    meant = _WORDS.get(text, text)
    if meant == "floating" and players == 4:
        return "floating"
    places = _places(meant, players)
    if places is None or any(abs(each) > HIGHEST or round(each, 1) != each for each in places):
        raise RefusalError("option-uma", value=text, players=players, high=HIGHEST)
    if total := round(sum(places), 1):
        raise RefusalError("option-uma-sum", value=text, total=total)
    amounts = tuple(int(each) if each == int(each) else each for each in sorted(places)[::-1])
    return amounts[:2] if amounts == _mirrored(amounts[:2], players) else amounts


def _places(text: str, players: int) -> Sequence[float] | None:
    """An amount for each place, in any order, if the text gives them."""
    text = _THOUSANDS_COMMA.sub("", _MINUS.sub("-", text))
    found = _AMOUNT.findall(text)
    if (
        not found
        or not _BETWEEN.fullmatch(_AMOUNT.sub("", text))
        or re.search(r"\d{7}|\.\d{4}", text)
    ):
        return None
    signs = [sign for sign, _ in found]
    sizes = [float(digits) for _, digits in found]
    if all(size >= 1000 or not size for size in sizes):
        sizes = [size / 1000 for size in sizes]
    # In 5-15 and 30-10-10-30 the dashes only separate.
    is_unsigned = not any(signs) or bool(_DASHED.fullmatch(text))
    if len(sizes) == players:
        if is_unsigned and sizes == sizes[::-1] and (players == 4 or not sizes[1]):
            return _mirrored(sizes[:2], players)
        return [-size if sign == "-" else size for sign, size in zip(signs, sizes, strict=True)]
    if len(sizes) == 1 and "-" not in signs and (players == 3 or not sizes[0]):
        return _mirrored([*sizes, 0], players)
    if players == 3 and len(sizes) == 2 and sizes[0] == sizes[1] and signs.count("-") == 1:
        return _mirrored(sizes, players)
    if len(sizes) == 2 and (is_unsigned or "-" not in signs) and (players == 4 or not min(sizes)):
        return _mirrored(sorted(sizes, reverse=True), players)
    return None


def _mirrored(top: Sequence[float], players: int) -> tuple[float, ...]:
    first, second = top
    return (first, second, -second, -first) if players == 4 else (first, 0, -first)
