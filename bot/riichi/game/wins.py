"""The hand that a win would be scored as, and who pays for it."""

from collections.abc import Iterable, Sequence

from bot.riichi.game.actions import Move, Offer
from bot.riichi.game.events import Won
from bot.riichi.game.state import HandState, SeatState
from bot.riichi.game.wall import MAX_KANS, Wall
from bot.riichi.hand import Condition, Hand, Meld, MeldType
from bot.riichi.scoring import Payer, Payment, Score, payments, score, yakuman_base
from bot.riichi.scoring.pao import covers_hand, liable_pays_honba, split
from bot.riichi.scoring.points import STICK
from bot.riichi.tiles import DRAGONS, WINDS, Tile

_PAARENCHAN_DEALS = 8


def winning_hand(
    state: HandState,
    player: SeatState,
    offer: Offer | None,
    *,
    ura: tuple[Tile, ...] = (),
    honba: int = 0,
    sticks: int = 0,
) -> Hand:
    """The player's hand won on the offered tile, or else on their draw."""
    return Hand(
        tuple(player.concealed),
        tuple(player.melds),
        winning=offer.tile if offer else player.drawn,
        tsumo=offer is None,
        conditions=_conditions(state, player, offer),
        seat=state.header.wind(player.seat),
        round=state.header.round,
        indicators=tuple(state.indicators),
        ura_indicators=ura,
        honba=honba,
        sticks=sticks,
        kita=player.kita,
    )


def _conditions(state: HandState, player: SeatState, offer: Offer | None) -> frozenset[Condition]:
    is_dealer = player.seat == state.header.dealer
    is_first_turn = state.is_first_turn(player)
    local_yaku = state.rules.local_yaku
    holds = {
        Condition.RIICHI: player.riichi is Condition.RIICHI,
        Condition.DOUBLE_RIICHI: player.riichi is Condition.DOUBLE_RIICHI,
        Condition.IPPATSU: player.ippatsu,
        Condition.PAARENCHAN: "paarenchan" in local_yaku
        and is_dealer
        and state.header.streak >= _PAARENCHAN_DEALS,
    }
    if offer:
        holds[Condition.CHANKAN] = offer.move in (Move.ADDED_KAN, Move.CLOSED_KAN)
        holds[Condition.HOUTEI] = offer.last
        holds[Condition.RENHOU] = "renhou" in local_yaku and is_first_turn and not is_dealer
    else:
        is_replacement = state.draw is not None and state.draw.replacement
        holds[Condition.RINSHAN] = is_replacement
        holds[Condition.HAITEI] = not (state.tiles_left or is_replacement)
        holds[Condition.TENHOU if is_dealer else Condition.CHIIHOU] = is_first_turn
    return frozenset(condition for condition, true in holds.items() if true)


def declare_win(state: HandState, wall: Wall, seat: int, offer: Offer | None) -> Won:
    """Score a valid win. Of several on one tile, the nearest must be on the table first."""
    player, rules = state.players[seat], state.rules
    hand = winning_hand(
        state,
        player,
        offer,
        ura=wall.ura(len(state.indicators)) if player.riichi else (),
        honba=state.header.honba if rules.honba_to_each or not state.winners else 0,
        sticks=state.sticks,
    )
    value = score(hand, rules)
    source = offer.seat if offer else seat
    debts = charges(state, value.payments, seat, source)
    liabilities = _liabilities(state, player, hand, value)
    if liabilities:
        debts = _charges_under_pao(state, hand, value, liabilities, seat, source)
    liable = tuple(dict.fromkeys(payer for payer, _ in liabilities))
    return Won(seat, source, hand, value, deltas(debts, seat, state.sticks), liable)


def charges(state: HandState, due: Iterable[Payment], winner: int, source: int) -> list[int]:
    """What each seat owes, honba included."""
    amounts = {payment.payer: payment.points + payment.honba for payment in due}
    owed = list(state.no_payments)
    if source != winner:
        owed[source] = amounts[Payer.DISCARDER]
        return owed
    dealer = state.header.dealer
    for seat in state.seats:
        if seat != winner:
            owed[seat] = amounts[Payer.DEALER if seat == dealer else Payer.NON_DEALER]
    return owed


def deltas(debts: Sequence[int], winner: int, sticks: int = 0) -> tuple[int, ...]:
    prize = sum(debts) + sticks * STICK
    return tuple(prize if seat == winner else -debt for seat, debt in enumerate(debts))


def _liabilities(
    state: HandState, player: SeatState, hand: Hand, value: Score
) -> list[tuple[int, int]]:
    """Who is liable under pao, each with the part of the hand's base that they answer for."""
    found: list[tuple[int, int]] = []
    rules, covered = state.rules, 0
    for name, meld in _fixing_melds(state, player, hand):
        if name not in rules.pao or meld.called is None:
            continue
        feeder = meld.source.seat(seen_from=player.seat, players=rules.players)
        if covers_hand(name, rules):
            return [*found, (feeder, value.base - covered)] if covered < value.base else found
        part = min(yakuman_base(value.yaku[name], rules), value.base - covered)
        if part:
            found.append((feeder, part))
            covered += part
    return found


def _fixing_melds(state: HandState, player: SeatState, hand: Hand) -> Iterable[tuple[str, Meld]]:
    """The melds that made a yakuman certain, or gave the winning replacement tile."""
    for name, kinds in (("daisangen", DRAGONS), ("daisuushii", WINDS)):
        melds = [meld for meld in player.melds if meld.kind in kinds]
        if len(melds) == len(kinds):
            yield name, melds[-1]
    if player.last_kan and player.last_kan.type is MeldType.OPEN_KAN:
        if player.kans == MAX_KANS:
            yield "suukantsu", player.last_kan
        if Condition.RINSHAN in hand.conditions and not state.follows_kita:
            yield "rinshan", player.last_kan


def _charges_under_pao(
    state: HandState,
    hand: Hand,
    value: Score,
    liabilities: list[tuple[int, int]],
    winner: int,
    source: int,
) -> list[int]:
    rules = state.rules
    rest = value.base - sum(base for _, base in liabilities)
    due = payments(rest, dealer=hand.is_dealer, tsumo=hand.tsumo, rules=rules)
    owed = charges(state, due, winner, source)
    for liable, base in liabilities:
        by_liable, by_discarder = split(base, hand, rules)
        owed[liable] += by_liable
        owed[source] += by_discarder
    honba_payer = liabilities[0][0] if liable_pays_honba(hand, rules) else source
    owed[honba_payer] += hand.honba * rules.honba_value
    return owed
