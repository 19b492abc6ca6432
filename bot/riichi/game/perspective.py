"""What follows from a view, where a picture and the words beside it must agree."""

from dataclasses import replace
from typing import TypeAlias

from bot.riichi.game.events import Won
from bot.riichi.game.view import PlayerView, SeatView, TableView
from bot.riichi.hand import Condition, Hand, Side
from bot.riichi.tiles import Kind, Tile, dora_of

View: TypeAlias = TableView | SeatView


def table_of(view: View) -> TableView:
    return view.table if isinstance(view, SeatView) else view


def seat_of(view: View) -> int | None:
    return view.seat if isinstance(view, SeatView) else None


def side_of(seat: int, nearest: int, players: int) -> int:
    """The quarter turns anticlockwise from the nearest seat. Of three, nobody sits across."""
    return 0 if seat == nearest else Side.of(seat, seen_from=nearest, players=players).value


def from_east(table: TableView) -> list[PlayerView]:
    return sorted(table.players, key=lambda player: player.wind)


def dora_kinds(table: TableView, ura_indicators: tuple[Tile, ...] = ()) -> frozenset[Kind]:
    indicators = table.indicators + ura_indicators
    return frozenset(dora_of(tile.kind, table.rules.players) for tile in indicators)


def wins(view: View) -> list[Won]:
    return [event for event in view.events if isinstance(event, Won)]


def shown_hands(view: View) -> dict[int, Hand]:
    """By seat, the winning hands, or else whichever were laid face up."""
    table = table_of(view)
    blank = Hand((), round=table.header.round, indicators=table.indicators)
    return {won.seat: won.hand for won in wins(view)} or {
        player.seat: replace(
            blank,
            concealed=tuple(sorted(player.shown)),
            melds=player.melds,
            seat=player.wind,
            kita=player.kita,
            conditions=frozenset({Condition.RIICHI} if player.riichi else ()),
        )
        for player in from_east(table)
        if player.shown
    }
