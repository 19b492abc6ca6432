"""Lines that give a value in place of tiles, such as `3 han 40 fu` or `親 満貫 ツモ`."""

import re
import unicodedata
from typing import Any

from bot.reading.hands import MAX_LENGTH, Parsed, fold, parse
from bot.riichi.rules import Rules
from bot.riichi.scoring import Limit, NotationError
from bot.riichi.scoring.possible import MAX_COUNT
from bot.riichi.scoring.values import LEAST_FU, MOST_FU, MOST_HAN, Value

_DIGITS = {digit: place for place, digit in enumerate("零一二三四五六七八九")} | {"兩": 2}
_SPELT = "zero one two three four five six seven eight nine ten eleven twelve thirteen".split()  # noqa: SIM905
_NUMBER = f"[0-9]+|[{''.join(_DIGITS)}十百]+|{'|'.join(reversed(_SPELT))}"
_COUNTS = {
    "honba": "honba|counters?|repeats?|本場|本棒",
    "sticks": "(?:riichi ?)?sticks?|供託|立直棒|リーチ棒|リー棒",
    "han": "han|fan|h|翻|飜|番|ハン|はん",
    "fu": "fu|minipoints|f|符|フ|ふ",
}
_RANGES = {
    "han": (1, MOST_HAN),
    "fu": (LEAST_FU, MOST_FU),
    "honba": (0, MAX_COUNT),
    "sticks": (0, MAX_COUNT),
}
_OFF_DEALER = "ron (?:on|off|from) (?:the )?dealer|dealer dealt in|親からロン|莊家(?:[點放]炮|放銃)"
_WORDS: dict[str, dict[str, Any]] = {
    _OFF_DEALER: {"dealer": False, "tsumo": False},
    "non[ -]?dealer|not (?:the )?dealer|ko|子家?|閒家?": {"dealer": False},
    "dealer|oya|親家?|莊家?": {"dealer": True},
    "tsumo|self[ -]?drawn?|ツモ|つも|自摸": {"tsumo": True},
    "ron|ロン|ろん|榮和|榮胡": {"tsumo": False},
    "mangan|滿貫|マンガン": {"limit": Limit.MANGAN},
    "haneman|跳ね?滿|ハネ滿|ハネマン": {"limit": Limit.HANEMAN},
    "sanbaiman|[三3]倍滿": {"limit": Limit.SANBAIMAN},
    "baiman|倍滿": {"limit": Limit.BAIMAN},
    "triple yakuman|(?:トリプル|[三3]倍)役滿": {"yakuman": 3},
    "double yakuman|(?:ダブル|[雙兩二2]倍)役滿": {"yakuman": 2},
    "yakuman|役滿": {"yakuman": 1},
    "what'?s?|how (?:much|many)|is|are|and|an?|as|by|for|the|with|worth|points?|score|please|hand"
    "|it|in|of|win|value|payments?|payout|thanks"
    "|何點|いくら|點數|ですか|って|[はのでと]|請問|是?多少[點分]?|是?幾[點分]|的": {},
}
_UNIT = "|".join(f"(?P<{name}>{words})" for name, words in _COUNTS.items())
_END = "(?:(?<![a-z])|(?![a-z]))"
_GAP = re.compile(r"[\s,.:;?!/、。・·`()-]*")
_COUNTED = f"(?P<number>{_NUMBER})[ 本根-]??(?:{_UNIT}){_END}"
_PHRASES: list[tuple[str, dict[str, Any] | None]] = [
    (_COUNTED, None),
    (f"(?:{_UNIT})[ :=]*(?P<number>{_NUMBER})(?:本(?!場)|根)?{_END}", None),
    *((f"(?:{words}){_END}", facts) for words, facts in _WORDS.items()),
]
"""Each with what it says, unless that is a count. Most lines need none, so none is compiled yet."""


def read_line(text: str, rules: Rules) -> Value | Parsed:
    try:
        return parse(text, rules)
    except NotationError as error:
        if value := read_value(text):
            return value
        counts = re.finditer(_COUNTED, _plain(text)) if error.reason == "notation-no-tiles" else ()
        if any(each["han"] or each["fu"] for each in counts):
            raise NotationError("points-unread") from None
        raise


def read_value(text: str) -> Value | None:
    """None unless every word is understood. Raises `NotationError` for a count out of range.

    >>> read_value("親 三翻30符")[:2], read_value("3 han 123m")
    ((3, 30), None)
    """
    if len(text) > MAX_LENGTH:
        return None
    line = _plain(text)
    facts: dict[str, Any] = {}
    while line := _GAP.sub("", line, count=1):
        matches = ((match, said) for phrase, said in _PHRASES if (match := re.match(phrase, line)))
        if not (found := next(matches, None)):
            return None
        match, said = found
        if said is None:
            said = {next(name for name in _COUNTS if match[name]): spelt_number(match["number"])}
        if any(facts.setdefault(key, new) != new for key, new in said.items()):
            return None
        line = line[match.end() :]
    if len(facts.keys() & {"han", "limit", "yakuman"}) != 1:
        return None
    for key, (least, most) in _RANGES.items():
        if not least <= facts.get(key, least) <= most:
            raise NotationError("points-out-of-range", key=key, least=least, most=most)
    return Value(**facts)


def _plain(text: str) -> str:
    return fold(" ".join(unicodedata.normalize("NFKC", text).split()))


def spelt_number(text: str) -> int:
    if text.isdecimal():
        return int(text)
    if text.isascii():
        return _SPELT.index(text)
    total = digits = 0
    for character in text:
        if character in _DIGITS:
            digits = digits * 10 + _DIGITS[character]
        else:
            total, digits = total + (digits or 1) * (10 if character == "十" else 100), 0
    return total + digits
