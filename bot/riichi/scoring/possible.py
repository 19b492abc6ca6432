"""Whether a typed hand could occur at a table."""

from collections import Counter
from collections.abc import Sequence, Set
from itertools import combinations

from bot.riichi.hand import ANY_RIICHI, HAND_SIZE, Condition, Hand, Meld, MeldType, meld_type
from bot.riichi.rules import Rules
from bot.riichi.scoring.errors import ImpossibleError
from bot.riichi.tiles import (
    COPIES,
    MIDDLE_MAN,
    NORTH,
    ORPHANS,
    Tile,
    Wind,
    count_kinds,
    spell,
)

MAX_COUNT = 99
MAX_MELDS = 4
MAX_INDICATORS = 5

_WHEN_OPEN = dict.fromkeys((MeldType.ADDED_KAN, MeldType.CLOSED_KAN), MeldType.OPEN_KAN)
_FIRST_TURN = {Condition.TENHOU, Condition.CHIIHOU, Condition.RENHOU}
_SPECIAL_TILE = {Condition.RINSHAN, Condition.CHANKAN, Condition.HAITEI, Condition.HOUTEI}
_BY_TSUMO = {Condition.RINSHAN, Condition.HAITEI, Condition.TENHOU, Condition.CHIIHOU}
_BY_RON = {Condition.CHANKAN, Condition.HOUTEI, Condition.RENHOU}
_DEALER = {Condition.TENHOU, Condition.PAARENCHAN}
_NON_DEALER = {Condition.CHIIHOU, Condition.RENHOU}
_CLASHES = {
    *map(frozenset, combinations(_FIRST_TURN | _SPECIAL_TILE, 2)),
    *(frozenset({early, riichi}) for early in _FIRST_TURN for riichi in ANY_RIICHI),
    *(frozenset({dealer, other}) for dealer in _DEALER for other in _NON_DEALER),
    frozenset({Condition.IPPATSU, Condition.RINSHAN}),
}


def check_possible(hand: Hand, rules: Rules) -> None:
    """Raise `ImpossibleError` at the first fault. The hand need not be complete."""
    check_melds(hand.melds)
    _check_size(hand)
    check_facts(hand, rules)


def check_facts(hand: Hand, rules: Rules) -> None:
    """All but its melds and its size."""
    check_tiles(hand.in_sight, rules)
    check_table(hand)
    check_players(hand, rules)
    check_conditions(hand, rules)


def check_conditions(hand: Hand, rules: Rules) -> None:
    if not hand.conditions:
        return
    _check_circumstances(hand)
    _check_ippatsu(hand, rules)
    if hand.winning:
        _check_win(hand, hand.winning)


def check_melds(melds: Sequence[Meld]) -> None:
    for meld in melds:
        if len(meld.tiles) < 3:
            raise ImpossibleError("score-short-meld", tiles=spell(meld.tiles))
        if meld_type(meld.tiles) is not _WHEN_OPEN.get(meld.type, meld.type):
            raise ImpossibleError("score-bad-meld", tiles=spell(meld.tiles), type=meld.type)
    if len(melds) > MAX_MELDS:
        raise ImpossibleError("score-too-many-melds", count=len(melds))


def check_tiles(row: Sequence[Tile], rules: Rules) -> None:
    """Raise unless one set holds all of these. A plain tile may stand for a red one."""
    counts = count_kinds(row)
    for kind, count in enumerate(counts if max(counts) > COPIES or rules.players == 3 else ()):
        if count > COPIES:
            raise ImpossibleError("score-fifth-copy", tile=Tile(kind), count=count)
        if count and rules.players == 3 and kind in MIDDLE_MAN:
            raise ImpossibleError("sanma-no-such-tile", tile=Tile(kind))
    reds = [each for each in row if not each.plain]
    for red in sorted(reds):
        if (count := reds.count(red)) > (allowed := rules.tile_set.count(red)):
            raise ImpossibleError(
                "score-too-many-red",
                tile=str(red),
                plain=str(Tile(red.kind)),
                count=count,
                allowed=allowed,
            )


def check_players(hand: Hand, rules: Rules) -> None:
    """Raise unless the seat, the melds and the extracted Norths suit the number of players."""
    if rules.players == 3:
        if hand.seat is Wind.NORTH:
            raise ImpossibleError("sanma-no-north-seat")
        if any(meld.type is MeldType.CHI for meld in hand.melds):
            raise ImpossibleError("illegal-no-chi")
    if not hand.kita:
        return
    if not rules.has_kita:
        raise ImpossibleError("illegal-kita-off")
    if (count := hand.kita + count_kinds(hand.in_sight)[NORTH]) > COPIES:
        raise ImpossibleError("sanma-too-many-norths", count=count)


def _check_size(hand: Hand) -> None:
    if not hand.surplus:
        return
    count = len(hand.tiles)
    needed = HAND_SIZE + 1 + sum(meld.is_kan for meld in hand.melds)
    if hand.surplus > 0:
        for kind, copies in Counter(each.kind for each in hand.held).items():
            if copies == COPIES:
                kan = spell(sorted(each for each in hand.held if each.kind == kind))
                raise ImpossibleError("score-unmarked-kan", count=count, tiles=kan)
    reason = "score-too-many-tiles" if hand.surplus > 0 else "score-too-few-tiles"
    raise ImpossibleError(reason, count=count, needed=needed, difference=abs(count - needed))


def check_table(hand: Hand) -> None:
    for place, count in enumerate((hand.honba, hand.sticks, hand.extra_dora, hand.extra_ura)):
        if count > MAX_COUNT:
            key = ("honba", "sticks", "dora", "ura")[place]
            raise ImpossibleError("score-count-too-high", key=key, most=MAX_COUNT)
    for row in (hand.indicators, hand.ura_indicators):
        if len(row) > MAX_INDICATORS:
            raise ImpossibleError("score-too-many-indicators", tiles=spell(row))
    if (hand.ura_indicators or hand.extra_ura) and not hand.in_riichi:
        raise ImpossibleError("score-ura-needs-riichi")


def _forbid(hand: Hand, conditions: Set[Condition], reason: str) -> None:
    if stated := hand.conditions & conditions:
        raise ImpossibleError(reason, condition=min(stated))


def _check_circumstances(hand: Hand) -> None:
    for first, second in combinations(sorted(hand.conditions), 2):
        if frozenset({first, second}) in _CLASHES:
            raise ImpossibleError("score-conditions-clash", first=first, second=second)
    if not hand.is_closed:
        _forbid(hand, ANY_RIICHI, "score-needs-closed")
    if not hand.in_riichi:
        _forbid(hand, {Condition.IPPATSU}, "score-needs-riichi")
    if hand.melds:
        _forbid(hand, _FIRST_TURN, "score-needs-no-melds")
    if hand.is_dealer:
        _forbid(hand, _NON_DEALER, "score-needs-non-dealer")
    else:
        _forbid(hand, _DEALER, "score-needs-dealer")
    if hand.kita:
        _forbid(hand, _FIRST_TURN, "sanma-kita-ends-first-turn")
    elif not any(meld.is_kan for meld in hand.melds):
        _forbid(hand, {Condition.RINSHAN}, "score-needs-kan")


def _check_ippatsu(hand: Hand, rules: Rules) -> None:
    if Condition.IPPATSU not in hand.conditions:
        return
    # With a draw left for every seat, the riichi player draws again before the last discard.
    if Condition.HOUTEI in hand.conditions and rules.riichi_min_tiles >= rules.players:
        raise ImpossibleError("score-ippatsu-houtei", tiles=rules.riichi_min_tiles)
    if Condition.DOUBLE_RIICHI not in hand.conditions:
        return
    if hand.kita:
        raise ImpossibleError("sanma-kita-double-riichi")
    # Nobody has called yet, so the only kan there could be to rob is a closed one.
    orphans = {each.kind for each in hand.concealed}
    robs_closed_kan = orphans <= ORPHANS and len(orphans) >= 12
    late = _SPECIAL_TILE - {Condition.CHANKAN} if robs_closed_kan else _SPECIAL_TILE
    if hand.melds or hand.conditions & late:
        raise ImpossibleError("score-first-go-round")


def _check_win(hand: Hand, winning: Tile) -> None:
    if hand.tsumo:
        _forbid(hand, _BY_RON, "score-needs-ron")
    else:
        _forbid(hand, _BY_TSUMO, "score-needs-tsumo")
    if Condition.CHANKAN in hand.conditions:
        seen = count_kinds(hand.in_sight)
        seen[NORTH] += hand.kita
        if seen[winning.kind] > 1:
            raise ImpossibleError("score-robbed-tile-seen", tile=Tile(winning.kind))
