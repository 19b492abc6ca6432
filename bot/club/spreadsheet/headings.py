"""The words that clubs put over their columns, in English, Japanese and Chinese."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from bot.reading.seats import WIND_WORDS, seat_named

SEAT_NAMES = ("east", "south", "west", "north")

_UNIT_OF_PLAY = (
    "game|match|hanchan|round|session|半[荘莊庄]|[対對对]局|[試试]合|ゲーム|[場场局回輪轮戦戰战]"
)
GAME_FIELDS = {
    "date": "(?:game|match)?date(?:played|time|andtime)?|played(?:at|on)?|datum|fecha|年?月日"
    "|日[付時程]|日にち|(?:対局|開催|試合)日時?|(?:[對对]局|比[賽赛])?日期(?:[時时][間间])?",
    "day": "day|when|night|timestamp|タイムスタンプ|日"
    "|(?:[對对]局|比[賽赛]|提交)?[時时][間间](?:戳[記记]?)?",
    "game": f"(?:{_UNIT_OF_PLAY})(?:no|nr|number|id|番号|[編编][號号]|[號号次戦目])?"
    "|no|nr|num|number|week|hand(?:no|number)?|kyoku|番号|通番|[序編编][號号]|[回局][数數]|第?[節节]|[週周]次",
    "table": "table(?:no|number)?|卓(?:番号?|no)?|桌[次號号]?",
    "sticks": "(?:leftover)?(?:riichi)?(?:sticks|deposits?)|leftover|kyou?taku|残?り?供[託托]"
    "|(?:剩[餘余])?立直棒|リーチ?棒|[場场]供",
    "rules": "rules?|ruleset|ルール|規則|规则",
    "note": "notes?|comments?|remarks?|memo|備考|メモ|備註|备注",
}
SEAT_FIELDS = {
    "player": "|(?:player|member)?s?(?:names?|nickname|handle)?|who"
    "|お?名前|氏名|名|プレ[イー]ヤー名?|対局者名?"
    "|参加者|メンバー|雀士|選手名|成[員员]|[參参][賽赛]者"
    "|(?:玩家|[選选]手)?(?:姓名|名字|名[稱称]|[暱昵][稱称])?",
    "figure": "(?:final|raw|end|ending|game|net|total|最[終终]|[終终]局|原始)?"
    "(?:scores?|points?|pts?|results?|gain(?:loss)?|plusminus|net|final|raw"
    "|点数|得[点點分]|素[点點]"
    "|持ち?[点點]|[點点][數数棒]?|分[數数]?|スコア|ポイント|収支"
    "|成[績绩]|結果|结果|[積积]分|精算|[輸输][贏赢]|得失[点點分]?)"
    "(?:(?:after|with|incl|before)uma)?",
    "id": "(?:discord|user)?id",
    "chombo": "cho[mn]bos?|チョンボ(?:回?数)?|[錯错詐诈][和胡](?:次?[數数])?",
    "penalty": "penalty|penalties|ペナルティー?|ペナ|罰[符点分則]|罚[分点]|減点|扣分",
    "adjustment": "adjustments?|adj|bonus|調整|调整",
    "place": "place(?:ment)?|rank(?:ing)?|position|pos|[順顺]位|着順?|名次|排名",
    "seat": "seat(?:wind)?|(?:starting)?wind|席順?|座[席位次]|方位|[自起]?[風风]位?|家",
}
_SEAT_WORDS = tuple(
    re.compile(
        rf"{wind}|\b{letters}\b|(?<!\d){number}(?!\d)(?:st|nd|rd|th|[位着名])?|第?{han}[位名着]"
    )
    for wind, letters, number, han in (
        ("east|first|[東东起]家?|トップ", "[ea]", 1, "一"),
        ("south|second|南家?", "[sb]", 2, "二"),
        ("west|third|西家?", "[wc]", 3, "三"),
        ("north|fourth|北家?|ラス", "[nd]", 4, "四"),
    )
)
_ROUND = re.compile(r"(?:\b(east|south|west|[esw])|([東东南西])[場场風风]?) ?([1-4一二三四])(?!\d)")
_BALANCE = re.compile(
    r"(?:balance|points|totals?)?(?:carr(?:y|ied)|brought)(?:forward|fwd|over).*|[bc]f(?:wd)?"
    r"|(?:opening|starting|initial|previous|prior|prev|old)(?:balance|totals?|points|seasons?|years?)?"
    r"|(?:from)?last(?:season|year).*|.{0,6}(?:繰り?越し?|持ち?越し?|引き?継ぎ?|[結结][轉转餘余]|期初).{0,4}"
    r"|(?:前[回期月年季]|昨[年季]|上[期季月年]|上[賽赛]季|承[前上]|初[期始]).{0,6}"
)
_PERIOD = re.compile(
    r".*(?:season|year|sheet|before|sofar|シーズン|年度|まで|[賽赛]季).*|20\d\d年?"
)
_SUMMARY = re.compile(
    "(?:grand|sub|running|season|daily|day|night|check)?(?:totals?|sum)(?:points?|scores?|pts|games)?"
    "|cum(?:ul(?:ative)?)?|running|check|balance|diff(?:erence)?|averages?.*|avg.*|games(?:played)?"
    "|.{0,4}(?:[合総總总小累][計计]|平均).{0,4}|[計计]|[總总](?:[積积]?分|和|[點点][數数]?)|トータル|通算"
    "|[検驗验]算|チェック|[檢检]查|校[驗验]|核[對对]|[誤误]差|差[分額额]|(?:[対對对]局|半[荘莊庄]|試合|[場场])[数數]"
)
_STATISTICS = ("max", "min", "mean", "best", "worst", "count", "wins", "最高", "最低")
_STANDINGS = re.compile(
    "standings?|summary|leaderboard|rankings?|stat(?:istic)?s|totals?|集計|順位|ランキング|排名|排行|[統统][計计]|[匯汇彙][總总]"
)
_GAME_LABEL = re.compile(
    rf"第?(?:{_UNIT_OF_PLAY}|table|week|no)?[\d一二三四五六七八九十]+"
    rf"(?:st|nd|rd|th)?(?:{_UNIT_OF_PLAY}|[目節节卓桌])*\d*"
)
_REMARK = re.compile(r"[(\[（][^()\[\]（）]*[)\]）]")
_SYMBOLS = {"#": "no", "±": "gain", "+/-": "gain", "+-": "gain"}
_LONGEST = 40


class Heading(NamedTuple):
    field: str
    seat: int | None = None


@lru_cache(maxsize=4096)
def read_heading(cell: str) -> Heading | None:
    if len(cell) > _LONGEST:
        return None
    return _heading(cell) or _heading(_REMARK.sub("", cell))


def _heading(cell: str) -> Heading | None:
    if not (words := _words(cell)):
        return None
    for field, pattern in GAME_FIELDS.items():
        if re.fullmatch(pattern, words.replace(" ", "")):
            return Heading(field)
    seat = next((seat for seat, named in enumerate(_SEAT_WORDS) if named.search(words)), None)
    rest = (words if seat is None else _SEAT_WORDS[seat].sub("", words, count=1)).replace(" ", "")
    # "1st place" heads a name, but "East place" a place.
    is_wind = seat is not None and re.match(f"(?:{WIND_WORDS[seat]})\\b", words)
    prefix = "" if seat is None else f"(?:p|player|seat|玩家|の{'' if is_wind else '|place'})?"
    for field, pattern in SEAT_FIELDS.items():
        if re.fullmatch(f"{prefix}(?:{pattern})", rest):
            return Heading(field, seat)
    return Heading("figure", seat) if seat is not None and rest == "total" else None


@lru_cache(maxsize=4096)
def is_summary(cell: str) -> bool:
    """Whether it labels a total, an average or the like."""
    return _SUMMARY.fullmatch(_bare(_REMARK.sub("", cell))) is not None


def is_statistic(cell: str) -> bool:
    """As `is_summary`, for a cell that can be no name. Max is one."""
    return is_summary(cell) or _bare(cell) in _STATISTICS


def is_game_label(cell: str) -> bool:
    """Such as `3`, `Game 3` or `第3戦`."""
    return _GAME_LABEL.fullmatch(_bare(cell)) is not None


def is_short_label(cell: str) -> bool:
    """Such as `G3` or `R3`, which could as well be someone's name."""
    return re.fullmatch(r"[grhm]\d+", _bare(cell)) is not None


def names_standings(title: str) -> bool:
    return _STANDINGS.search(_bare(title)) is not None


def names_balance(cell: str) -> bool:
    """Such as `Carried forward` or `繰越`."""
    return _BALANCE.fullmatch(_bare(cell)) is not None


def names_period(cell: str) -> bool:
    """Such as `Season 1` or `2024`."""
    return _PERIOD.fullmatch(_bare(cell)) is not None


def round_named(text: str) -> int | None:
    """The round that text such as `East 2` or `南1局` names, from 0."""
    if not (match := _ROUND.search(_words(text))):
        return None
    wind = seat_named(match[1] or match[2]) or 0
    return len(SEAT_NAMES) * wind + int(unicodedata.numeric(match[3])) - 1


def _words(text: str) -> str:
    plain = unicodedata.normalize("NFKC", text[: 2 * _LONGEST]).casefold().strip()
    for symbol, word in _SYMBOLS.items():
        if plain.endswith(symbol):
            plain = f"{plain.removesuffix(symbol)} {word}"
    return " ".join(re.sub(r"'s\b|[\W_]", " ", plain).split())


def _bare(text: str) -> str:
    return _words(text).replace(" ", "")
