"""Pictures of hands as they are held."""

from collections.abc import Sequence

from bot.render.layout import (
    MIDDLE,
    balance,
    blank,
    column,
    finish,
    flow,
    on_plate,
    row,
    ruled,
    spread,
)
from bot.render.lettering import RON, ROUND, SEAT, TSUMO, URA, text, wind_name
from bot.render.markers import stick
from bot.render.palette import FELT, GOLD, MUTED, PANEL, Sprite, Tint
from bot.render.pieces import LARGE, MEDIUM, SMALL, TileSet
from bot.riichi.hand import Hand, Meld
from bot.riichi.outlook import Outlook
from bot.riichi.tiles import Kind, Tile
from tile_images import IVORY, RED

GAP = 18
LINE = 18 * LARGE.width
"""The widest row of tiles: any longer, and they would be too small on a phone."""
_LOOSE_PER_LINE = 14
_EFFICIENCY_WIDTH = 900


def hand_picture(hand: Hand, *, index: bool) -> bytes:
    """The hand with its winning tile apart, its melds, and any indicators."""
    return finish(ruled(_held(hand, index), dead_wall(hand, index)))


def question_picture(hand: Hand, *, index: bool) -> bytes:
    """The hand under its winds and the way it was won: all that scoring it takes."""
    return finish(situation(hand, index), ruled(_held(hand, index), dead_wall(hand, index)))


def tiles_picture(tiles: Sequence[Tile], melds: Sequence[Meld] = (), *, index: bool) -> bytes:
    """Any tiles in the order given, then any melds."""
    large = TileSet(LARGE, index)
    starts = range(0, len(tiles), _LOOSE_PER_LINE)
    lines = [large.run(tiles[at : at + _LOOSE_PER_LINE]) for at in starts]
    # Each line of loose tiles stands alone, and the melds follow the last.
    last = flow([*lines[-1:], *map(large.meld, melds)], LINE, GAP)
    return finish(*lines[:-1], last, gap=12)


def waits_picture(hand: Hand, waits: Sequence[Kind], *, index: bool) -> bytes:
    """The hand, and below it the tiles that would complete it."""
    large = TileSet(LARGE, index)
    winners = row([large.upright(Tile(kind), Tint.MARKED) for kind in waits], 4)
    offer = row([text("+", 56, GOLD), winners], GAP, align=MIDDLE) if waits else winners
    return finish(_held(hand, index), ruled(offer, dead_wall(hand, index)))


def efficiency_picture(hand: Hand, outlooks: Sequence[Outlook], *, index: bool) -> bytes:
    """The hand, then each discard that keeps the best shanten: how many tiles help, and which."""
    medium = TileSet(MEDIUM, index)
    held = _held(hand, index, Tint.PLAIN)
    width = max(held.width, _EFFICIENCY_WIDTH)
    sections = [held]
    best = outlooks[0]
    for each in outlooks:
        if each.shanten > best.shanten:
            break
        tint, ink = (Tint.MARKED, GOLD) if each.live == best.live else (Tint.PLAIN, IVORY)
        thrown = medium.upright(each.discard, tint) if each.discard else blank(0, 0)
        heading = spread(thrown, text(str(each.live), 40, ink), 136)
        draws = [medium.upright(Tile(kind)) for kind in each.useful]
        useful = flow(draws, width - heading.width - 24, leading=4)
        sections += [blank(width, 2, PANEL), row([heading, useful], 24, align=MIDDLE)]
    return finish(*sections, gap=8)


def ending_picture(hands: Sequence[Hand], *, index: bool) -> bytes:
    """The one or more hands shown when play ends, each under its wind, then the indicators."""
    sections = []
    for hand in hands:
        tags = [_seat_tag(hand, index), *_win_tags(hand, index)]
        sections.append(column([row(tags, GAP, align=MIDDLE), _held(hand, index)], 8))
    fullest = max(hands, key=lambda hand: (len(hand.ura_indicators), len(hand.indicators)))
    return finish(ruled(column(sections, 24), dead_wall(fullest, index)))


def situation(hand: Hand, index: bool) -> Sprite:
    round_tag = _tag(wind_name(hand.round, index) + ROUND.spelt(index))
    return row([round_tag, _seat_tag(hand, index), *_win_tags(hand, index)], GAP, align=MIDDLE)


def dead_wall(hand: Hand, index: bool) -> Sprite:
    """The indicators and the ura indicators; empty if the hand names none."""
    small = TileSet(SMALL, index)
    parts = [small.indicators(hand.indicators)] if hand.indicators else []
    if hand.ura_indicators:
        label = text(URA.spelt(index), 30, MUTED)
        parts.append(row([label, small.indicators(hand.ura_indicators)], 8, align=MIDDLE))
    return row(parts, 2 * GAP)


def _held(hand: Hand, index: bool, winning: Tint = Tint.MARKED) -> Sprite:
    large = TileSet(LARGE, index)
    held = [large.run(hand.concealed)]
    if hand.winning:
        held.append(large.upright(hand.winning, winning))
    return balance([row(held, GAP), *map(large.meld, hand.melds)], LINE, GAP + 5)


def _tag(words: str, *, stressed: bool = False) -> Sprite:
    colour = RED if stressed else PANEL
    return on_plate(text(words, 32, IVORY, colour), colour, padding=12)


def _seat_tag(hand: Hand, index: bool) -> Sprite:
    return _tag(wind_name(hand.seat, index) + SEAT.spelt(index), stressed=hand.is_dealer)


def _win_tags(hand: Hand, index: bool) -> list[Sprite]:
    tags = []
    if hand.winning:
        how = (TSUMO if hand.tsumo else RON).spelt(index)
        tags.append(on_plate(text(how, 32, GOLD, PANEL), PANEL, padding=12))
    if hand.in_riichi:
        tags.append(stick(130, FELT, riichi=True))
    return tags
