"""The table as it stands: beside a picture, in place of one, or as its alt text."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from bot.riichi.game.perspective import View, dora_kinds, from_east, seat_of, table_of
from bot.riichi.game.view import PlayerView, RiverTile, SeatView, TableView
from bot.riichi.rules import Rules
from bot.riichi.scoreboard.comeback import Comeback, comebacks, place_of
from bot.riichi.scoreboard.schedule import Header
from bot.riichi.scoring import Payment
from bot.riichi.tiles import Kind, Tile, dora_of
from bot.text.game.rows import Names, dotted, face, hand_row, meld_row
from bot.text.markup import LONGEST_ALT_TEXT, shorten
from bot.text.words import Words

_INDENT = "\N{IDEOGRAPHIC SPACE}"  # Discord drops ordinary spaces from the start of a line.


def computer_name(say: Words, number: int) -> str:
    """`number` counts a table's computers from 1."""
    return say("game-computer", number=number)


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
        say("game-all-last") if _ends_a_game(table) else "",
        say("game-sticks", count=table.sticks) if table.sticks else "",
        say("game-tiles-left", count=table.tiles_left),
    )


def _ends_a_game(table: TableView) -> bool:
    """A hand that is played by itself is not called all last."""
    return table.all_last and table.rules.length != "hand"


def dora_line(say: Words, table: TableView) -> str:
    return indicated(say, "game-dora", table.indicators, table.rules.players)


def indicated(say: Words, message: str, indicators: Sequence[Tile], players: int) -> str:
    dora = [Tile(dora_of(tile.kind, players)) for tile in indicators]
    return say(message, dora=dora, indicators=indicators)


def turn_line(say: Words, table: TableView, names: Names) -> str:
    return "" if table.turn is None else say("game-to-play", name=names[table.turn])


def seat_lines(say: Words, view: View, names: Names) -> list[str]:
    """Who has each wind, with their place and how far they are from the reader or the leader."""
    return [_seat(say, view, player, names[player.seat]) for player in from_east(table_of(view))]


def seats_line(say: Words, view: View, names: Names) -> str:
    """What a picture of the table cannot say: who is who, and in which place."""
    table, reader = table_of(view), seat_of(view)
    seats = []
    for player in from_east(table):
        name = say("screen-you") if player.seat == reader else names[player.seat]
        parts = name, _place(say, view, player), say("game-is-dead") if player.dead else ""
        seats.append("\N{NO-BREAK SPACE}".join(filter(None, parts)))
    return dotted(say("game-all-last") if _ends_a_game(table) else "", *seats)


def table_lines(say: Words, view: View, names: Names, planned: int = 0) -> list[str]:
    """The seats with their melds and rivers, for those who play without pictures.

    The last `planned` discards of the reader's river have yet to be played.
    """
    lines = []
    for player in from_east(table_of(view)):
        lines.append(_seat(say, view, player, names[player.seat]))
        lines += (_INDENT + line for line in _laid_out(say, view, player, planned))
    return lines


def comeback_lines(say: Words, view: SeatView, names: Names) -> list[str]:
    """In the last hand, what the reader needs for the next place up, and for first."""
    table = view.table
    if not _ends_a_game(table) or table.turn is None:
        return []
    scores = tuple(player.score for player in table.players)
    now = replace(table.header, scores=scores, sticks=table.sticks)
    return needs_lines(say, now, view.seat, table.rules, names)


def needs_lines(say: Words, now: Header, seat: int, rules: Rules, names: Names) -> list[str]:
    found = comebacks(now, seat, rules)
    return [_comeback(say, each, names) for each in found if each.place in (found[0].place, 1)]


def hand_line(say: Words, view: SeatView) -> str:
    hand = replace(view.hand, winning=view.drawn)
    return say("game-hand", tiles=hand_row(say, hand, dora_kinds(view.table)))


def table_alt(say: Words, table: TableView, first: Sequence[str] = ()) -> str:
    return _alt(say, table, first)


def turn_alt(say: Words, view: SeatView, planned: int = 0) -> str:
    return _alt(say, view, [hand_line(say, view)], planned)


def _alt(say: Words, view: View, first: Sequence[str], planned: int = 0) -> str:
    """Where it will not all fit, every river loses its oldest tiles."""
    table = table_of(view)
    for skipped in range(max(len(player.river) for player in table.players) + 1):
        lines = [*first, header_line(say, table), dora_line(say, table)]
        for player in from_east(table):
            seat = dotted(say.wind(player.wind), f"{player.score:,}", *_marks(say, table, player))
            lines.append(dotted(seat, *_laid_out(say, view, player, planned, skipped)))
        text = "\n".join(lines)
        if len(text) <= LONGEST_ALT_TEXT:
            break
    return shorten(text, LONGEST_ALT_TEXT)


def _seat(say: Words, view: View, player: PlayerView, name: str) -> str:
    marks = _marks(say, table_of(view), player)
    return dotted(
        name, say.wind(player.wind), f"{player.score:,}", _place(say, view, player), *marks
    )


def _place(say: Words, view: View, player: PlayerView) -> str:
    """Empty while everyone is level."""
    table, reader = table_of(view), seat_of(view)
    scores = [each.score for each in table.players]
    if min(scores) == max(scores):
        return ""
    place = say("game-place", place=place_of(player.seat, scores, table.rules))
    gap = player.score - (max(scores) if reader is None else scores[reader])
    return say("game-place-gap", place=place, gap=f"{gap:+,}") if gap else place


def _marks(say: Words, table: TableView, player: PlayerView) -> list[str]:
    return [
        say("game-in-riichi") if player.riichi else "",
        say("game-is-dead") if player.dead else "",
        say("game-is-yakitori") if player.yakitori and table.rules.yakitori else "",
    ]


def _comeback(say: Words, comeback: Comeback, names: Names) -> str:
    def points(due: Sequence[Payment]) -> str:
        return "/".join(f"{payment.points:,}" for payment in due)

    place = say("game-place", place=comeback.place)
    if comeback.any_win:
        return say("game-comeback-any", place=place)
    ways = []
    if comeback.ron:
        ways.append(say("game-by-ron", points=points(comeback.ron)))
    if comeback.direct != comeback.ron:
        name = names[comeback.rival]
        ways.append(say("game-by-direct", points=points(comeback.direct), name=name))
    if comeback.tsumo:
        message = "game-by-tsumo" if len(comeback.tsumo) > 1 else "game-by-tsumo-all"
        ways.append(say(message, points=points(comeback.tsumo)))
    if not ways:
        return say("game-comeback-none", place=place)
    return say("game-comeback", place=place, ways=dotted(*ways))


def _laid_out(
    say: Words, view: View, player: PlayerView, planned: int, skipped: int = 0
) -> list[str]:
    dora = dora_kinds(table_of(view))
    river = [_river_tile(say, each, dora) for each in player.river]
    played = len(river) - planned * (player.seat == seat_of(view))
    lines = []
    if player.melds:
        lines.append(say("game-melds", melds=meld_row(say, player.melds, dora)))
    if player.kita:
        lines.append(say("game-kita", count=player.kita))
    if played:
        tiles = " ".join(river[skipped:played])
        lines.append(say("game-river", tiles=f"… {tiles}" if skipped else tiles))
    if river[played:]:
        lines.append(say("game-river-planned", tiles=" ".join(river[played:])))
    return lines


def _river_tile(say: Words, discard: RiverTile, dora: Collection[Kind]) -> str:
    text = face(say, discard.tile, dora)
    if discard.riichi:
        text = say("game-river-riichi", tile=text)
    return say("game-river-called", tile=text) if discard.called else text
