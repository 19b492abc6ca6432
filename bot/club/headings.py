"""Which column of a club's spreadsheet holds what."""

import re
import unicodedata
from collections.abc import Sequence
from typing import TypeAlias

from bot.riichi.errors import RefusalError
from bot.riichi.tiles import SEATS

Columns: TypeAlias = dict[tuple[str, int | None], int]
"""Where each field is, by its name and its seat. The date, sticks and rules have no seat."""

SEAT_NAMES = ("east", "south", "west", "north")

_GAME_FIELDS = {
    "date": "(?:game)?date(?:played|time)?|day|played(?:at|on)?|when|timestamp"
    "|日付|日時|対局日|日期|日期[時时][間间]",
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
_LONGEST = 40


def seat_named(word: str) -> int | None:
    """The seat that a word such as `East`, `e` or `東` names."""
    bare = _bare(word)
    return next((seat for seat, words in enumerate(_SEAT_WORDS) if re.fullmatch(words, bare)), None)


def find_columns(row: Sequence[str]) -> Columns | None:
    """The columns, if this row is a header. One that lacks or repeats a column is refused."""
    headings = [(column, found) for column, cell in enumerate(row) if (found := _heading(cell))]
    if sum(field in _SEAT_FIELDS for _, (field, _) in headings) < SEATS:
        return None
    columns: Columns = {}
    for column, (field, seat) in headings:
        if seat is None and field in _SEAT_FIELDS:
            # A bare "Score" belongs to the player on its left.
            seated = [seat for name, seat in columns if name == "player"]
            if field != "player" and not seated:
                continue
            seat = len(seated) if field == "player" else seated[-1]
        if columns.setdefault((field, seat), column) != column:
            raise RefusalError("import-column-twice", column=row[column])
    return _complete(columns)


def _complete(columns: Columns) -> Columns:
    missing = [] if ("date", None) in columns else ["date"]
    for seat, name in enumerate(SEAT_NAMES):
        # "Points" may be the result after uma, so it is the score only where nothing else is.
        if ("points", seat) in columns:
            columns.setdefault(("score", seat), columns["points", seat])
        if ("player", seat) not in columns:
            missing.append(name)
        if ("score", seat) not in columns:
            missing.append(f"{name}_score")
    if missing:
        raise RefusalError("import-columns-missing", columns=", ".join(missing))
    return columns


def _heading(cell: str) -> tuple[str, int | None] | None:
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
