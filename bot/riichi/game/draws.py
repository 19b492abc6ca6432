"""What the tiles show when a hand ends without a win. The scoreboard says what is paid."""

from collections.abc import Collection, Sequence

from bot.riichi.game.events import DrawReason, Foul, HandDrawn
from bot.riichi.game.state import HandState
from bot.riichi.tiles import ORPHANS, Tile


def exhaustive_draw(state: HandState) -> HandDrawn:
    tenpai = tuple(player.seat for player in state.players if player.waits)
    seats = _nagashi_seats(state)
    reason = DrawReason.NAGASHI if seats else DrawReason.EXHAUSTIVE
    return HandDrawn(reason, state.no_payments, seats, tenpai, _hands(state, tenpai))


def abort(state: HandState, reason: DrawReason, seats: Sequence[int] = ()) -> HandDrawn:
    """`seats` declared it, and show their hands to prove it, as all do after four riichi."""
    showing = state.seats if reason is DrawReason.FOUR_RIICHI else seats
    return HandDrawn(reason, state.no_payments, tuple(seats), (), _hands(state, showing))


def chombos_due(state: HandState, drawn: HandDrawn) -> dict[int, Foul]:
    """By seat, the fouls that are paid for if the hand ends in this draw, which they make void."""
    if drawn.reason is DrawReason.NAGASHI and state.rules.nagashi == "win":
        return {}
    riichi_is_shown = not drawn.reason.is_abort or drawn.reason is DrawReason.FOUR_RIICHI
    return {
        player.seat: player.deferred_foul or Foul.NOTEN_RIICHI
        for player in state.players
        if player.deferred_foul or (riichi_is_shown and player.riichi and not player.waits)
    }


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


def _hands(state: HandState, seats: Collection[int]) -> tuple[tuple[Tile, ...], ...]:
    return tuple(tuple(each.held) if each.seat in seats else () for each in state.players)
