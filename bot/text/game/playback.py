"""A position of a replay in words."""

from collections.abc import Sequence
from dataclasses import replace

from bot.riichi.game.events import Discarded, HandEnded, HandStarted
from bot.riichi.game.perspective import dora_kinds
from bot.riichi.game.playback import HandPosition
from bot.riichi.game.view import SeatView
from bot.riichi.tiles import Tile
from bot.text.game.moves import move_line
from bot.text.game.rows import Names, dotted, hand_row
from bot.text.game.table import table_alt
from bot.text.words import Words


def position_name(say: Words, position: HandPosition, names: Names) -> str:
    match position.outcome or position.event:
        case HandStarted():
            return say("playback-deal")
        case HandEnded():
            return say("playback-result")
        case move:
            return move_line(say, move, names)


def position_lines(
    say: Words, position: HandPosition, views: Sequence[SeatView], names: Names
) -> list[str]:
    """The move with the draw that began it, and then who is waiting on what."""
    event, lines = position.event, [position_name(say, position, names)]
    is_told = isinstance(event, Discarded) and event.tsumogiri and not event.riichi
    if position.drawn and not is_told and not isinstance(event, HandStarted | HandEnded):
        lines.insert(0, say("playback-draws", name=names[event.seat], tile=position.drawn))
    for view in views:
        if view.waits:
            waits = [Tile(wait.kind) for wait in view.waits]
            line = say("playback-waits", name=names[view.seat], waits=waits)
            lines.append(dotted(line, say("game-furiten-mark") if view.furiten else ""))
    return lines


def open_hands(say: Words, views: Sequence[SeatView], names: Names) -> list[str]:
    table, lines = views[0].table, []
    for view in sorted(views, key=lambda view: view.me.wind):
        tiles = hand_row(say, replace(view.hand, winning=view.drawn), dora_kinds(table))
        lines.append(say("game-shows", name=names[view.seat], tiles=tiles))
    return lines


def position_alt(say: Words, views: Sequence[SeatView]) -> str:
    winds = [say.wind(player.wind) for player in views[0].table.players]
    return table_alt(say, views[0].table, open_hands(say, views, winds))
