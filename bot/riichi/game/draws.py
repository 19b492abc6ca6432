"""Hands that end without a win: exhaustive draws, nagashi mangan, aborts and chombo."""

from collections.abc import Collection, Sequence

from bot.riichi.game.events import DrawReason, Foul, Fouled, HandDrawn, Penalty
from bot.riichi.game.state import HandState, SeatState
from bot.riichi.game.wins import charges, deltas
from bot.riichi.scoring import MANGAN, payments
from bot.riichi.tiles import ORPHANS, Tile

_TENPAI_POT = {3: 2000, 4: 3000}
_FLAT_CHOMBO = 3000


def exhaustive_draw(state: HandState) -> HandDrawn:
    tenpai = tuple(player.seat for player in state.players if player.waits)
    shown = _hands(state, tenpai)
    if seats := _nagashi_seats(state):
        return HandDrawn(DrawReason.NAGASHI, _nagashi_deltas(state, seats), seats, tenpai, shown)
    paid, players = state.no_payments, state.rules.players
    if 0 < len(tenpai) < players:
        pot = _TENPAI_POT[players]
        gain, loss = pot // len(tenpai), pot // (players - len(tenpai))
        paid = tuple(gain if seat in tenpai else -loss for seat in state.seats)
    return HandDrawn(DrawReason.EXHAUSTIVE, paid, (), tenpai, shown)


def abort(state: HandState, reason: DrawReason, seats: Sequence[int] = ()) -> HandDrawn:
    """`seats` declared it, and show their hands to prove it, as all do after four riichi."""
    showing = state.seats if reason is DrawReason.FOUR_RIICHI else seats
    return HandDrawn(reason, state.no_payments, tuple(seats), (), _hands(state, showing))


def chombos_due(state: HandState, drawn: HandDrawn) -> list[Fouled]:
    """The fouls that come to be paid for if the hand ends in this draw, which they make void."""
    if drawn.reason is DrawReason.NAGASHI and state.rules.nagashi == "win":
        return []
    riichi_is_shown = not drawn.reason.is_abort or drawn.reason is DrawReason.FOUR_RIICHI
    due = []
    for player in state.players:
        if player.deferred_foul:
            due.append(chombo(state, player, player.deferred_foul))
        elif riichi_is_shown and player.riichi and not player.waits:
            due.append(chombo(state, player, Foul.NOTEN_RIICHI))
    return due


def voided(drawn: HandDrawn) -> HandDrawn:
    """The draw as it stands beside a chombo: nobody is paid for it."""
    if drawn.reason.is_abort:
        return drawn
    return HandDrawn(DrawReason.EXHAUSTIVE, (0,) * len(drawn.deltas), (), drawn.tenpai, drawn.shown)


def chombo(state: HandState, offender: SeatState, foul: Foul) -> Fouled:
    seat = offender.seat
    paid = state.no_payments
    if state.rules.chombo == "flat":
        paid = deltas([-_FLAT_CHOMBO * (other != seat) for other in state.seats], seat)
    elif state.rules.chombo != "result":
        paid = deltas([-debt for debt in _mangan_charges(state, seat)], seat)
    return Fouled(seat, foul, Penalty.CHOMBO, paid, tuple(offender.held))


def _nagashi_seats(state: HandState) -> tuple[int, ...]:
    """Who has earned a nagashi mangan, from the dealer on."""
    if state.rules.nagashi == "off":
        return ()
    return tuple(
        player.seat
        for player in sorted(state.players, key=lambda each: state.header.wind(each.seat))
        if player.river
        and not player.dead
        and all(each.tile.kind in ORPHANS and not each.called for each in player.river)
    )


def _nagashi_deltas(state: HandState, seats: Sequence[int]) -> tuple[int, ...]:
    is_win = state.rules.nagashi == "win"
    rows = []
    for seat in seats:
        is_first = is_win and seat == seats[0]
        takes_honba = is_first or (is_win and state.rules.honba_to_each)
        debts = _mangan_charges(state, seat, state.header.honba * takes_honba)
        rows.append(deltas(debts, seat, state.sticks * is_first))
    return tuple(map(sum, zip(*rows, strict=True)))


def _mangan_charges(state: HandState, seat: int, honba: int = 0) -> list[int]:
    dealer = state.header.dealer
    due = payments(MANGAN, dealer=seat == dealer, tsumo=True, honba=honba, rules=state.rules)
    return charges(state, due, seat, seat)


def _hands(state: HandState, seats: Collection[int]) -> tuple[tuple[Tile, ...], ...]:
    return tuple(tuple(each.held) if each.seat in seats else () for each in state.players)
