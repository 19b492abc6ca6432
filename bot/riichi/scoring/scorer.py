"""Value each reading of a win, and choose among them."""

from collections.abc import Mapping
from typing import TypeAlias

from bot.riichi import efficiency
from bot.riichi.hand import Hand
from bot.riichi.rules import Rules
from bot.riichi.scoring.catalogue import YAKU, YAKUMAN_HAN
from bot.riichi.scoring.errors import NotCompleteError, NoYakuError
from bot.riichi.scoring.fu import count_fu, total_fu
from bot.riichi.scoring.points import MANGAN, STICK, base_points, payments, yakuman_base
from bot.riichi.scoring.readings import find_readings
from bot.riichi.scoring.result import Limit, Reading, Score
from bot.riichi.scoring.yaku import hand_yaku, reading_yaku, value_yaku
from bot.riichi.tiles import NORTH, Kind, Tile, count_kinds, dora_of

_LUCK = frozenset({"ippatsu", "rinshan", "chankan", "haitei", "houtei"})
_NEED_NO_SHAPE = frozenset({"renhou", "paarenchan"})
_YAKUMAN = frozenset(name for name, yaku in YAKU.items() if yaku.yakuman)
_Bonuses: TypeAlias = tuple[int, int, int, int]
"""Dora, red tiles, ura and kita."""
_NO_DORA = (0, 0, 0, 0)


def score(hand: Hand, rules: Rules) -> Score:
    """The reading that counts. Raises `NotCompleteError` or `NoYakuError`.

    The hand is trusted to be possible: see `check_possible`.

    >>> from bot.riichi.tiles import tile, tiles
    >>> win = score(Hand(tiles("23467m234p55678s"), winning=tile("8m")), Rules())
    >>> win.yaku, win.fu, win.points
    ({'pinfu': 1, 'tanyao': 1}, 30, 2000)
    """
    return score_readings(hand, rules)[0]


def score_readings(hand: Hand, rules: Rules) -> list[Score]:
    """Every reading that is a valid win, the one that counts first."""
    readings = find_readings(hand, hand.winning.kind, rules) if hand.winning else []
    if not readings:
        raise not_complete(hand, rules)
    row = hand.tiles
    kinds = [each.kind for each in row]
    closed = hand.is_closed
    common = hand_yaku(hand, kinds)
    dora = _count_dora(hand, row, kinds, rules.players)
    scores, refused = [], []
    for reading in readings:
        names = common + reading_yaku(hand, reading, rules)
        yaku = value_yaku(names, closed, rules)
        if "renhou" in yaku:
            alone = {"renhou": yaku.pop("renhou")}
            scores.append(_value(hand, reading, closed, alone, _NO_DORA, rules))
        if _qualifies(yaku, rules):
            scores.append(_value(hand, reading, closed, yaku, dora, rules))
        else:
            refused.append(names)
    if not scores:
        raise _no_yaku(refused, closed, rules)
    if len(scores) > 1:
        scores.sort(key=lambda each: (each.points, each.yakuman, each.han, each.fu), reverse=True)
    return scores


def _count_dora(hand: Hand, row: tuple[Tile, ...], kinds: list[Kind], players: int) -> _Bonuses:
    if hand.kita:
        kinds = kinds + [NORTH] * hand.kita
    dora, ura = hand.extra_dora, 0
    for indicator in hand.indicators:
        dora += kinds.count(dora_of(indicator.kind, players))
    if (hand.ura_indicators or hand.extra_ura) and hand.in_riichi:
        ura = hand.extra_ura
        for indicator in hand.ura_indicators:
            ura += kinds.count(dora_of(indicator.kind, players))
    return dora, [each.plain for each in row].count(False), ura, hand.kita


def _qualifies(yaku: Mapping[str, int], rules: Rules) -> bool:
    if rules.min_han == 1:
        return not _NEED_NO_SHAPE.issuperset(yaku)
    return _han_toward_minimum(yaku) >= rules.min_han


def _han_toward_minimum(yaku: Mapping[str, int]) -> int:
    return sum(han for name, han in yaku.items() if name not in _LUCK | _NEED_NO_SHAPE)


def _value(
    hand: Hand,
    reading: Reading,
    closed: bool,
    yaku: dict[str, int],
    bonuses: _Bonuses,
    rules: Rules,
) -> Score:
    fu_items = count_fu(hand, reading, closed, rules)
    fu = total_fu(fu_items)
    limit: Limit | None
    if rules.aotenjou or _YAKUMAN.isdisjoint(yaku):
        yakuman = 0
        han = sum(yaku.values()) + sum(bonuses)
        base, limit = (MANGAN, Limit.MANGAN) if "renhou" in yaku else base_points(han, fu, rules)
    else:
        yaku = {name: han // YAKUMAN_HAN for name, han in yaku.items() if name in _YAKUMAN}
        yakuman = sum(yaku.values())
        han, bonuses = yakuman * YAKUMAN_HAN, _NO_DORA
        base, limit = yakuman_base(yakuman, rules), Limit.YAKUMAN
    paid = payments(base, dealer=hand.is_dealer, tsumo=hand.tsumo, honba=hand.honba, rules=rules)
    points = 0
    for payment in paid:
        points += payment.count * payment.points
    total = points + hand.honba * rules.honba_value + hand.sticks * STICK
    dora, red, ura, kita = bonuses
    return Score(
        reading,
        yaku,
        dora,
        red,
        ura,
        han,
        fu,
        fu_items,
        yakuman,
        limit,
        base,
        paid,
        points,
        total,
        kita,
    )


def wait_kinds(hand: Hand, rules: Rules) -> tuple[Kind, ...]:
    return efficiency.waits(count_kinds(hand.concealed), identical_pairs=rules.identical_pairs)


def not_complete(hand: Hand, rules: Rules) -> NotCompleteError:
    """Says what the hand waits on, or else how far it is from waiting."""
    if waits := wait_kinds(hand, rules):
        return NotCompleteError(
            "score-not-complete-waits", tile=hand.winning, waits=[*map(Tile, waits)]
        )
    shanten = efficiency.shanten(
        count_kinds(hand.held), identical_pairs=rules.identical_pairs, players=rules.players
    )
    return NotCompleteError("score-not-complete", shanten=shanten, away=shanten + 1)


def _no_yaku(found: list[list[str]], closed: bool, rules: Rules) -> NoYakuError:
    """Names the nearest thing that would make the hand a win, given each reading's yaku."""
    if rules.min_han > 1:
        han = max(_han_toward_minimum(value_yaku(names, closed, rules)) for names in found)
        return NoYakuError("score-below-minimum", han=han, minimum=rules.min_han)
    if closed:
        return NoYakuError("score-no-yaku-closed")
    for optional in ("tanyao", "sanrenkou"):
        if any(optional in names for names in found):
            return NoYakuError("score-no-yaku-switched-off", yaku=optional)
    return NoYakuError("score-no-yaku-open")
