"""Hands that end without a win: exhaustive draws, nagashi mangan, aborts and chombo."""

from collections.abc import Collection, Sequence

from bot.riichi.game.events import NO_PAYMENTS, DrawReason, Foul, Fouled, HandDrawn, Penalty
from bot.riichi.game.state import HandState, SeatState
from bot.riichi.game.wins import charges, deltas
from bot.riichi.scoring import MANGAN, payments
from bot.riichi.tiles import ORPHANS, SEATS, Tile

_TENPAI_POT = 3000
_FLAT_CHOMBO = 3000


def exhaustive_draw(table: HandState) -> HandDrawn:
    tenpai = tuple(player.seat for player in table.players if player.waits)
    shown = _hands(table, tenpai)
    if seats := _nagashi_seats(table):
        return HandDrawn(DrawReason.NAGASHI, _nagashi_deltas(table, seats), seats, tenpai, shown)
    paid = NO_PAYMENTS
    if 0 < len(tenpai) < SEATS:
        gain, loss = _TENPAI_POT // len(tenpai), _TENPAI_POT // (SEATS - len(tenpai))
        paid = tuple(gain if seat in tenpai else -loss for seat in range(SEATS))
    return HandDrawn(DrawReason.EXHAUSTIVE, paid, (), tenpai, shown)


def abort(table: HandState, reason: DrawReason, seats: Sequence[int] = ()) -> HandDrawn:
    """`seats` declared it, and show their hands to prove it, as all do after four riichi."""
    showing = range(SEATS) if reason is DrawReason.FOUR_RIICHI else seats
    return HandDrawn(reason, seats=tuple(seats), shown=_hands(table, showing))


def chombos_due(table: HandState, drawn: HandDrawn) -> list[Fouled]:
    """The fouls that come to be paid for if the hand ends in this draw, which they make void."""
    if drawn.reason is DrawReason.NAGASHI and table.rules.nagashi == "win":
        return []
    riichi_is_shown = not drawn.reason.is_abort or drawn.reason is DrawReason.FOUR_RIICHI
    due = []
    for player in table.players:
        if player.deferred_foul:
            due.append(chombo(table, player, player.deferred_foul))
        elif riichi_is_shown and player.riichi and not player.waits:
            due.append(chombo(table, player, Foul.NOTEN_RIICHI))
    return due


def voided(drawn: HandDrawn) -> HandDrawn:
    """The draw as it stands beside a chombo: nobody is paid for it."""
    if drawn.reason.is_abort:
        return drawn
    return HandDrawn(DrawReason.EXHAUSTIVE, tenpai=drawn.tenpai, shown=drawn.shown)


def chombo(table: HandState, offender: SeatState, foul: Foul) -> Fouled:
    seat = offender.seat
    paid = NO_PAYMENTS
    if table.rules.chombo == "flat":
        paid = deltas([-_FLAT_CHOMBO * (other != seat) for other in range(SEATS)], seat)
    elif table.rules.chombo != "result":
        paid = deltas([-debt for debt in _mangan_charges(table, seat)], seat)
    return Fouled(seat, foul, Penalty.CHOMBO, paid, tuple(offender.held))


def _nagashi_seats(table: HandState) -> tuple[int, ...]:
    """Who has earned a nagashi mangan, from the dealer on."""
    if table.rules.nagashi == "off":
        return ()
    return tuple(
        player.seat
        for player in sorted(table.players, key=lambda each: table.header.wind(each.seat))
        if player.river
        and not player.dead
        and all(each.tile.kind in ORPHANS and not each.called for each in player.river)
    )


def _nagashi_deltas(table: HandState, seats: Sequence[int]) -> tuple[int, ...]:
    is_win = table.rules.nagashi == "win"
    rows = []
    for seat in seats:
        is_first = is_win and seat == seats[0]
        takes_honba = is_first or (is_win and table.rules.honba_to_each)
        debts = _mangan_charges(table, seat, table.header.honba * takes_honba)
        rows.append(deltas(debts, seat, table.sticks * is_first))
    return tuple(map(sum, zip(*rows, strict=True)))


def _mangan_charges(table: HandState, seat: int, honba: int = 0) -> list[int]:
    dealer = table.header.dealer
    due = payments(MANGAN, dealer=seat == dealer, tsumo=True, honba=honba, rules=table.rules)
    return charges(due, seat, seat, dealer)


def _hands(table: HandState, seats: Collection[int]) -> tuple[tuple[Tile, ...], ...]:
    return tuple(tuple(each.held) if each.seat in seats else () for each in table.players)
