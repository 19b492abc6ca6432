"""The hand that a win would be scored as, and who is liable for it."""

from collections.abc import Iterator

from bot.riichi.game.actions import Move, Offer
from bot.riichi.game.state import HandState, SeatState
from bot.riichi.game.wall import MAX_KANS, Wall
from bot.riichi.hand import Condition, Hand, Meld, MeldType
from bot.riichi.rules import Pao
from bot.riichi.scoreboard.endings import Liability, Win
from bot.riichi.scoreboard.payments import extras
from bot.riichi.scoring import Score, score
from bot.riichi.tiles import DRAGONS, WINDS, Tile

_PAARENCHAN_DEALS = 8
_HONOR_SETS: dict[Pao, frozenset[int]] = {"daisangen": DRAGONS, "daisuushii": WINDS}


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


def declare_win(
    state: HandState, wall: Wall, seat: int, offer: Offer | None, place: int
) -> tuple[Hand, Score, Win]:
    """Score a valid win. Of several on one tile, the nearest has `place` 0."""
    player, rules = state.players[seat], state.rules
    honba, sticks = extras(place, state.header.honba, state.sticks, rules)
    ura = wall.ura(len(state.indicators)) if player.riichi else ()
    hand = winning_hand(state, player, offer, ura=ura, honba=honba, sticks=sticks)
    value = score(hand, rules)
    liabilities = [
        Liability(
            meld.source.seat(seen_from=seat, players=rules.players), yaku, value.yaku.get(yaku, 1)
        )
        for yaku, meld in _fixing_melds(state, player, hand)
        if meld.called
    ]
    return hand, value, Win(seat, offer.seat if offer else seat, value.base, liabilities)


def _fixing_melds(state: HandState, player: SeatState, hand: Hand) -> Iterator[tuple[Pao, Meld]]:
    """The melds that made a yakuman certain, or gave the winning replacement tile."""
    for name, kinds in _HONOR_SETS.items():
        melds = [meld for meld in player.melds if meld.kind in kinds]
        if len(melds) == len(kinds):
            yield name, melds[-1]
    if player.last_kan and player.last_kan.type is MeldType.OPEN_KAN:
        if player.kans == MAX_KANS:
            yield "suukantsu", player.last_kan
        if Condition.RINSHAN in hand.conditions and not state.follows_kita:
            yield "rinshan", player.last_kan
