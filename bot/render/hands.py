"""Pictures of hands as they are held."""

from collections.abc import Sequence
from dataclasses import replace

from bot.render.layout import (
    MIDDLE,
    START,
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
from bot.render.lettering import KITA, RON, ROUND, SEAT, TSUMO, URA, text, wind_label
from bot.render.markers import stick
from bot.render.palette import FELT, GOLD, MUTED, PANEL, Sprite, Tint
from bot.render.pieces import LARGE, MEDIUM, SMALL, TileSet
from bot.riichi.game.perspective import dora_kinds
from bot.riichi.game.view import SeatView
from bot.riichi.hand import Hand, Meld
from bot.riichi.outlook import Outlook
from bot.riichi.tiles import NORTH, Kind, Tile
from tile_images import IVORY, RED

GAP = 18
LINE = 18 * LARGE.width
"""The widest row of tiles: any longer, and they would be too small on a phone."""
_LOOSE_PER_LINE = 14
_EFFICIENCY_WIDTH, _EFFICIENCY_HEIGHT = 860, 540


def hand_picture(hand: Hand, *, index: bool, locale: str) -> bytes:
    """The hand with its winning tile apart, its melds, and any indicators."""
    return finish(ruled(_held(hand, index), dead_wall(hand, index, locale)))


def question_picture(hand: Hand, *, index: bool, locale: str) -> bytes:
    """The hand under its winds and the way it was won: all that scoring it takes."""
    return finish(
        situation(hand, locale), ruled(_held(hand, index), dead_wall(hand, index, locale))
    )


def tiles_picture(tiles: Sequence[Tile], melds: Sequence[Meld] = (), *, index: bool) -> bytes:
    """Any tiles in the order given, then any melds."""
    large = TileSet(LARGE, index)
    starts = range(0, len(tiles), _LOOSE_PER_LINE)
    lines = [large.run(tiles[at : at + _LOOSE_PER_LINE]) for at in starts]
    # Each line of loose tiles stands alone, and the melds follow the last.
    last = flow([*lines[-1:], *map(large.meld, melds)], LINE, GAP)
    return finish(*lines[:-1], last, gap=12)


def held_picture(view: SeatView, *, index: bool) -> bytes:
    """A seat's own tiles, melds and extracted Norths, without the table."""
    large = TileSet(LARGE, index, dora=dora_kinds(view.table))
    parts = [large.run(view.held), *map(large.meld, view.me.melds)]
    norths = replace(large, size=SMALL).run([Tile(NORTH)] * view.me.kita)
    return finish(flow(parts, LINE, GAP), norths)


def waits_picture(hand: Hand, waits: Sequence[Kind], *, index: bool, locale: str) -> bytes:
    """The hand, and below it the tiles that would complete it."""
    large = TileSet(LARGE, index)
    winners = row([large.upright(Tile(kind), Tint.MARKED) for kind in waits], 4)
    offer = row([text("+", 56, GOLD), winners], GAP, align=MIDDLE) if waits else winners
    return finish(_held(hand, index), ruled(offer, dead_wall(hand, index, locale)))


def efficiency_picture(hand: Hand, outlooks: Sequence[Outlook], *, index: bool) -> bytes:
    """Under each discard that keeps the best shanten, how many tiles help; then which they are.

    The list stops where the picture would grow too tall to read in a preview.
    """
    best = outlooks[0]
    keeping = [each for each in outlooks if each.shanten == best.shanten]
    sections = [_counted_hand(hand, keeping, index)]
    room = _EFFICIENCY_HEIGHT - sections[0].height
    width = max(sections[0].width, _EFFICIENCY_WIDTH)
    medium = TileSet(MEDIUM, index)
    for each in keeping:
        tint, ink = (Tint.MARKED, GOLD) if each.live == best.live else (Tint.PLAIN, IVORY)
        thrown = medium.upright(each.discard, tint) if each.discard else blank(0, 0)
        heading = spread(thrown, text(str(each.live), 40, ink), 120)
        draws = [medium.upright(Tile(kind)) for kind in each.useful]
        line = row(
            [heading, flow(draws, width - heading.width - GAP, leading=4)], GAP, align=MIDDLE
        )
        room -= line.height + GAP
        if room < 0 and each is not best:
            break
        sections += [blank(width, 2, PANEL), line]
    return finish(*sections, gap=8)


def _counted_hand(hand: Hand, outlooks: Sequence[Outlook], index: bool) -> Sprite:
    live = {each.discard: each.live for each in outlooks if each.discard}
    if not live:
        return _held(hand, index)
    large, most = TileSet(LARGE, index), max(live.values())
    faces = []
    for tile in sorted(hand.held):
        count = live.pop(tile, None)
        caption = text(" " if count is None else str(count), 34, GOLD if count == most else IVORY)
        faces.append(column([large.upright(tile), caption], 2, align=MIDDLE))
    return row([row(faces), *map(TileSet(SMALL, index).meld, hand.melds)], GAP, align=START)


def situation(hand: Hand, locale: str) -> Sprite:
    round_tag = _tag(wind_label(hand.round, ROUND, locale))
    return row([round_tag, *seat_tags(hand, locale)], GAP, align=MIDDLE)


def dead_wall(hand: Hand, index: bool, locale: str) -> Sprite:
    """The indicators, the ura indicators and any extracted Norths; empty if there are none."""
    small = TileSet(SMALL, index)
    parts = [small.indicators(hand.indicators)] if hand.indicators else []
    if hand.ura_indicators:
        label = text(URA.spelt(locale), 30, MUTED)
        parts.append(row([label, small.indicators(hand.ura_indicators)], 8, align=MIDDLE))
    if hand.kita:
        parts.append(extracted(hand.kita, small, locale))
    return row(parts, 2 * GAP)


def extracted(count: int, tiles: TileSet, locale: str) -> Sprite:
    label = text(KITA.spelt(locale), 30, MUTED)
    return row([label, tiles.run([Tile(NORTH)] * count)], 8, align=MIDDLE)


def _held(hand: Hand, index: bool) -> Sprite:
    large = TileSet(LARGE, index)
    held = [large.run(hand.concealed)]
    if hand.winning:
        held.append(large.upright(hand.winning, Tint.MARKED))
    return balance([row(held, GAP), *map(large.meld, hand.melds)], LINE, GAP + 5)


def _tag(words: str, *, stressed: bool = False) -> Sprite:
    colour = RED if stressed else PANEL
    return on_plate(text(words, 32, IVORY, colour), colour, padding=12)


def seat_tags(hand: Hand, locale: str) -> list[Sprite]:
    """Whose hand it is, how it was won, and any riichi."""
    tags = [_tag(wind_label(hand.seat, SEAT, locale), stressed=hand.is_dealer)]
    if hand.winning:
        how = (TSUMO if hand.tsumo else RON).spelt(locale)
        tags.append(on_plate(text(how, 32, GOLD, PANEL), PANEL, padding=12))
    if hand.in_riichi:
        tags.append(stick(130, FELT, riichi=True))
    return tags
