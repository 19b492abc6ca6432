"""The table as it stands: beside a picture, in place of one, or as its alt text."""

from collections.abc import Sequence

from bot.riichi.game.events import Header
from bot.riichi.game.view import PlayerView, RiverTile, SeatView, TableView
from bot.riichi.tiles import Tile, dora_of
from bot.text.game.rows import Names, dotted, face, hand_row, meld_row
from bot.text.markup import shorten
from bot.text.words import Words

LONGEST_ALT_TEXT = 1024
_INDENT = "\N{IDEOGRAPHIC SPACE}"  # Discord drops ordinary spaces from the start of a line.


def computer_name(say: Words, seat: int) -> str:
    return say("game-computer", number=seat + 1)


def former_name(say: Words) -> str:
    """What to call someone whose data has been erased."""
    return say("game-former-player")


def round_name(say: Words, header: Header) -> str:
    return dotted(
        say("game-round", wind=header.round, number=header.number),
        say("game-honba", count=header.honba) if header.honba else "",
    )


def header_line(say: Words, table: TableView) -> str:
    return dotted(
        round_name(say, table.header),
        say("game-all-last") if table.all_last else "",
        say("game-sticks", count=table.sticks) if table.sticks else "",
        say("game-tiles-left", count=table.tiles_left),
    )


def dora_line(say: Words, table: TableView) -> str:
    return indicated(say, "game-dora", table.indicators)


def indicated(say: Words, message: str, indicators: Sequence[Tile]) -> str:
    return say(
        message, dora=[Tile(dora_of(tile.kind)) for tile in indicators], indicators=indicators
    )


def turn_line(say: Words, table: TableView, names: Names) -> str:
    return "" if table.turn is None else say("game-to-play", name=names[table.turn])


def seat_lines(say: Words, table: TableView, names: Names) -> list[str]:
    """Who has each wind, which is all that a picture calls them by."""
    return [_seat(say, table, player, names[player.seat]) for player in _from_east(table)]


def table_lines(say: Words, table: TableView, names: Names) -> list[str]:
    """The seats with their melds and rivers, for those who play without pictures."""
    lines = []
    for player in _from_east(table):
        lines.append(_seat(say, table, player, names[player.seat]))
        lines += (_INDENT + line for line in _laid_out(say, player))
    return lines


def hand_line(say: Words, view: SeatView) -> str:
    return say("game-hand", tiles=hand_row(say, view.concealed, view.me.melds, view.drawn))


def table_alt(say: Words, table: TableView) -> str:
    return _alt(say, table, [])


def turn_alt(say: Words, view: SeatView) -> str:
    return _alt(say, view.table, [hand_line(say, view)])


def _alt(say: Words, table: TableView, first: list[str]) -> str:
    """Where it will not all fit, every river loses its oldest tiles."""
    for skipped in range(max(len(player.river) for player in table.players) + 1):
        lines = [*first, header_line(say, table), dora_line(say, table)]
        for player in _from_east(table):
            lines.append(dotted(_seat(say, table, player), *_laid_out(say, player, skipped)))
        text = "\n".join(lines)
        if len(text) <= LONGEST_ALT_TEXT:
            break
    return shorten(text, LONGEST_ALT_TEXT)


def _from_east(table: TableView) -> list[PlayerView]:
    return sorted(table.players, key=lambda player: player.wind)


def _seat(say: Words, table: TableView, player: PlayerView, name: str = "") -> str:
    return dotted(
        say.wind(player.wind),
        name,
        f"{player.score:,}",
        say("game-in-riichi") if player.riichi else "",
        say("game-is-dead") if player.dead else "",
        say("game-is-yakitori") if player.yakitori and table.rules.yakitori else "",
    )


def _laid_out(say: Words, player: PlayerView, skipped: int = 0) -> list[str]:
    lines = []
    if player.melds:
        lines.append(say("game-melds", melds=meld_row(say, player.melds)))
    if player.river:
        tiles = " ".join(_river_tile(say, each) for each in player.river[skipped:])
        lines.append(say("game-river", tiles=f"… {tiles}" if skipped else tiles))
    return lines


def _river_tile(say: Words, discard: RiverTile) -> str:
    text = face(say, discard.tile)
    if discard.riichi:
        text = say("game-river-riichi", tile=text)
    return say("game-river-called", tile=text) if discard.called else text
