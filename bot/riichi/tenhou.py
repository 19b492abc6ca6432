"""Games as the JSON of Tenhou's log viewer, which review tools read."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from bot.riichi.game import events
from bot.riichi.game.codec import Json
from bot.riichi.game.events import DrawReason, Event, Penalty
from bot.riichi.hand import Meld, MeldType, Side
from bot.riichi.rules import Rules
from bot.riichi.scoreboard.payments import total
from bot.riichi.scoring import Limit
from bot.riichi.tiles import FIVES, Tile

_COLUMNS = 4
"""The format always has four seats. With three players the last is empty."""
_TSUMOGIRI = 60
_KITA = "f44"
_WINDS = "東南西北"
_DRAWS = {
    DrawReason.EXHAUSTIVE: "流局",
    DrawReason.NAGASHI: "流し満貫",
    DrawReason.NINE_TERMINALS: "九種九牌",
    DrawReason.FOUR_WINDS: "四風連打",
    DrawReason.FOUR_RIICHI: "四家立直",
    DrawReason.FOUR_KANS: "四槓散了",
    DrawReason.TRIPLE_RON: "三家和了",
}
_LIMITS = {
    Limit.MANGAN: "満貫",
    Limit.HANEMAN: "跳満",
    Limit.BAIMAN: "倍満",
    Limit.SANBAIMAN: "三倍満",
    Limit.COUNTED_YAKUMAN: "役満",
    Limit.YAKUMAN: "役満",
}
# These are words of the format, which programs match: they are not ours to translate or improve.
YAKU_NAMES = {
    "riichi": "立直", "double_riichi": "両立直", "ippatsu": "一発", "menzen_tsumo": "門前清自摸和",
    "rinshan": "嶺上開花", "chankan": "槍槓", "haitei": "海底摸月", "houtei": "河底撈魚",
    "pinfu": "平和", "tanyao": "断幺九", "iipeikou": "一盃口", "seat_wind": "自風 {seat}",
    "round_wind": "場風 {round}", "north": "役牌 北", "haku": "役牌 白", "hatsu": "役牌 發",
    "chun": "役牌 中", "chiitoitsu": "七対子", "chanta": "混全帯幺九", "sanshoku": "三色同順",
    "ittsu": "一気通貫", "toitoi": "対々和", "sanshoku_doukou": "三色同刻", "sanankou": "三暗刻",
    "sankantsu": "三槓子", "honroutou": "混老頭", "shousangen": "小三元", "sanrenkou": "三連刻",
    "ryanpeikou": "二盃口", "honitsu": "混一色", "junchan": "純全帯幺九", "renhou": "人和",
    "chinitsu": "清一色", "tenhou": "天和", "chiihou": "地和", "kokushi": "国士無双",
    "suuankou": "四暗刻", "daisangen": "大三元", "chinroutou": "清老頭", "ryuuiisou": "緑一色",
    "tsuuiisou": "字一色", "shousuushii": "小四喜", "suukantsu": "四槓子", "chuuren": "九蓮宝燈",
    "suurenkou": "四連刻", "paarenchan": "八連荘", "kokushi_13": "国士無双１３面",
    "suuankou_tanki": "四暗刻単騎", "junsei_chuuren": "純正九蓮宝燈", "daisuushii": "大四喜",
}  # fmt: skip


def write_tenhou(played: Iterable[Event], *, names: Sequence[str], rules: Rules) -> Json:
    """One game, from events with every tile visible. A hand that never ended is left out."""
    man, pin, sou = rules.red_fives
    log: list[list[Any]] = []
    game: Json = {
        "title": ["", ""],
        "name": _padded(names, ""),
        "rule": {"disp": _lobby(rules), "aka51": man, "aka52": pin, "aka53": sou},
        "log": log,
    }
    if man == pin == sou:
        game["rule"]["aka"] = man
    hand: list[Event] = []
    for event in played:
        hand.append(event)
        if isinstance(event, events.HandEnded):
            log.append(_hand(hand, rules.players))
            hand = []
        elif isinstance(event, events.GameEnded):
            pairs = _padded([(each.score, each.result / 10) for each in event.standings], (0, 0))
            game["sc"] = [number for pair in pairs for number in pair]
    return game


def _lobby(rules: Rules) -> str:
    """The rules as Tenhou abbreviates them, from which readers take the size and the length."""
    size = "三" if rules.players == 3 else ""
    length = "東" if rules.length in ("hand", "east") else "南"
    return f"{size}般{length}{'喰' * rules.open_tanyao}{'赤' * any(rules.red_fives)}"


def _hand(hand: Sequence[Event], players: int) -> list[Any]:
    start = hand[0]
    assert isinstance(start, events.HandStarted)
    indicators = [start.indicator]
    taken: list[list[int | str]] = [[] for _ in range(_COLUMNS)]
    given: list[list[int | str]] = [[] for _ in range(_COLUMNS)]
    for event in hand:
        match event:
            case events.Drew(seat, Tile() as tile):
                taken[seat].append(_code(tile))
            case events.Discarded(seat, tile, tsumogiri, riichi):
                code = _TSUMOGIRI if tsumogiri else _code(tile)
                given[seat].append(f"r{code}" if riichi else code)
            case events.Melded(seat, meld):
                is_own_kan = meld.type in (MeldType.CLOSED_KAN, MeldType.ADDED_KAN)
                (given if is_own_kan else taken)[seat].append(_meld(meld, seat, players))
                if meld.type is MeldType.OPEN_KAN:
                    given[seat].append(0)
            case events.Extracted(seat):
                given[seat].append(_KITA)
            case events.IndicatorTurned(tile):
                indicators.append(tile)
    header, wins = start.header, [event for event in hand if isinstance(event, events.Won)]
    ura = max((won.hand.ura_indicators for won in wins), key=len, default=())
    dealt = _padded([_codes(each) for each in start.hands], [])
    return [
        [header.round * _COLUMNS + header.dealer, header.honba, header.sticks],
        _padded(header.scores, 0),
        _codes(indicators),
        _codes(ura),
        *(column for columns in zip(dealt, taken, given, strict=True) for column in columns),
        ["和了", *(part for won in wins for part in _win(won))] if wins else _draw(hand),
    ]


def _meld(meld: Meld, seat: int, players: int) -> str:
    """A letter stands before the called tile, whose place in the row shows who gave it."""
    own = list(meld.tiles)
    if meld.called is None:
        return f"{_row(own[:0:-1])}a{_code(own[0])}"
    marked = [meld.added, meld.called] if meld.added else [meld.called]
    for tile in marked:
        own.remove(tile)
    letter = {MeldType.CHI: "c", MeldType.PON: "p", MeldType.OPEN_KAN: "m"}.get(meld.type, "k")
    source = meld.source.seat(seen_from=seat, players=players)
    side = Side.of(source, seen_from=seat, players=_COLUMNS)
    at = {Side.LEFT: 0, Side.ACROSS: 1, Side.RIGHT: len(own)}[side]
    return f"{_row(own[:at])}{letter}{_row(marked)}{_row(own[at:])}"


def _win(won: events.Won) -> Iterator[list[Any]]:
    score, hand = won.score, won.hand
    paid = "-".join(str(payment.points) for payment in score.payments)
    size = _LIMITS[score.limit] if score.limit else f"{score.fu}符{score.han}飜"
    winds = {"seat": _WINDS[hand.seat], "round": _WINDS[hand.round]}
    han = {YAKU_NAMES[name].format(**winds): han for name, han in score.yaku.items()}
    han |= {"ドラ": score.dora + score.kita, "赤ドラ": score.red, "裏ドラ": score.ura}
    yield _padded(won.deltas, 0)
    yield [
        won.seat,
        won.source,
        won.liable[0] if won.liable else won.seat,
        f"{size}{paid}点{'∀' * (hand.tsumo and hand.is_dealer)}",
        *(f"{name}({'役満' if score.yakuman else f'{n}飜'})" for name, n in han.items() if n),
    ]


def _draw(hand: Sequence[Event]) -> list[Any]:
    """The format has no chombo, so that is an ordinary draw with its payments."""
    drawn = next((event for event in hand if isinstance(event, events.HandDrawn)), None)
    paid = [
        event.deltas
        for event in hand
        if isinstance(event, events.Fouled) and event.penalty is Penalty.CHOMBO
    ]
    if paid or drawn is None:
        return [_DRAWS[DrawReason.EXHAUSTIVE], _padded(total(paid), 0)]
    if drawn.reason.is_abort:
        return [_DRAWS[drawn.reason]]
    return [_DRAWS[drawn.reason], _padded(drawn.deltas, 0)]


def _code(tile: Tile) -> int:
    """11 to 47 by suit and number, and 51 to 53 for the red fives. It knows no other red tile."""
    suit = tile.kind // 9 + 1
    return 50 + suit if tile.red and tile.kind in FIVES else 10 * suit + tile.number


def _codes(row: Iterable[Tile]) -> list[int]:
    return [_code(tile) for tile in row]


def _row(row: Iterable[Tile]) -> str:
    return "".join(map(str, _codes(row)))


def _padded(row: Sequence[Any], blank: object) -> list[Any]:
    return [*row, *[blank] * (_COLUMNS - len(row))]
