"""Which column of a club's spreadsheet holds what."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import cycle
from typing import TypeAlias

from bot.errors import RefusalError
from bot.riichi.tiles import SEATS

Field: TypeAlias = tuple[str, int | None]
"""What a column holds, and for which seat. The date, sticks and rules have no seat."""
Columns: TypeAlias = dict[Field, int]

SEAT_NAMES = ("east", "south", "west", "north")

_GAME_FIELDS = {
    "date": "(?:game)?date(?:played|time)?|played(?:at|on)?|日付|日時|対局日|日期(?:[時时][間间])?",
    "day": "day|when|timestamp",
    "sticks": "(?:leftover)?(?:riichi)?sticks|供[託托]|立直棒",
    "rules": "rules?|ruleset|ルール|規則|规则",
}
_SEAT_FIELDS = {
    "player": "|(?:player)?(?:name)?|名前|氏名|プレイヤー|玩家|姓名|名字|[選选]手",
    "score": "(?:final|raw)?score|点数|得点|素点|持ち点|點數|分[數数]|得分|スコア",
    "points": "points?|pts",
    "id": "(?:discord|user)?id",
    "chombo": "cho[mn]bos?|チョンボ|錯和|错和",
    "adjustment": "adjustment",
}
_SEAT_WORDS = (
    "east|[東东起]家?|1(?:st|位|着)?|first|一位|^e$",
    "south|南家?|2(?:nd|位|着)?|second|二位|^s$",
    "west|西家?|3(?:rd|位|着)?|third|三位|^w$",
    "north|北家?|4(?:th|位|着)?|fourth|四位|^n$",
)
_STAND_INS = {"day": "date", "points": "score"}
"""Used only for want of the real thing: "Day" may be a weekday, and "Points" may include uma."""
_REQUIRED: dict[Field, str] = {("date", None): "date"} | {
    (name, seat): wind + suffix
    for seat, wind in enumerate(SEAT_NAMES)
    for name, suffix in (("player", ""), ("score", "_score"))
}
_REMARK = re.compile(r"[(\[（][^()\[\]（）]*[)\]）]")
_LONGEST = 40


def seat_named(word: str) -> int | None:
    """The seat that a word such as `East`, `e` or `東` names."""
    bare = _bare(word)
    return next((seat for seat, words in enumerate(_SEAT_WORDS) if re.fullmatch(words, bare)), None)


def find_columns(row: Sequence[str]) -> Columns | None:
    """The columns, if this row is a header. One that lacks or repeats a column is refused."""
    headed: defaultdict[Field, list[int]] = defaultdict(list)
    for column, cell in enumerate(row):
        if field := _heading(cell) or _heading(_REMARK.sub("", cell)):
            headed[field].append(column)
    if sum(len(found) for (name, _), found in headed.items() if name in _SEAT_FIELDS) < SEATS:
        return None
    columns: Columns = {}
    for field, column in _seated(headed):
        if columns.setdefault(field, column) != column:
            raise RefusalError("import-column-twice", column=row[column])
    return _complete(columns)


def _seated(headed: Mapping[Field, list[int]]) -> Iterator[tuple[Field, int]]:
    """Four columns headed just "Score" go with the players, from the left. Fewer are nobody's."""
    seats = sorted(range(SEATS), key=lambda seat: headed.get(("player", seat), []))
    for (name, seat), found in headed.items():
        if seat is not None or name in _GAME_FIELDS:
            yield from (((name, seat), column) for column in found)
        elif len(found) >= SEATS:
            yield from zip(cycle((name, each) for each in seats), found)


def _complete(columns: Columns) -> Columns:
    for (name, seat), column in list(columns.items()):
        if name in _STAND_INS:
            del columns[name, seat]
            columns.setdefault((_STAND_INS[name], seat), column)
    missing = [label for field, label in _REQUIRED.items() if field not in columns]
    if missing:
        raise RefusalError("import-columns-missing", columns=", ".join(missing))
    return columns


def _heading(cell: str) -> Field | None:
    if len(cell) > _LONGEST or not (bare := _bare(cell)):
        return None
    for field, words in _GAME_FIELDS.items():
        if re.fullmatch(words, bare):
            return field, None
    seat = next((seat for seat, words in enumerate(_SEAT_WORDS) if re.search(words, bare)), None)
    if seat is not None:
        bare = re.sub(_SEAT_WORDS[seat], "", bare, count=1)
    for field, words in _SEAT_FIELDS.items():
        if re.fullmatch(f"(?:p|player|seat|place|玩家|の)?(?:{words})", bare):
            return field, seat
    return None


def _bare(text: str) -> str:
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", text).casefold())
