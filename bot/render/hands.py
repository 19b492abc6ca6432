"""Pictures of hands as they are held."""

from collections.abc import Sequence
from dataclasses import replace

from bot.render.layout import (
    MIDDLE,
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
from bot.render.pieces import FLAT, LARGE, MEDIUM, TileSet
from bot.render.wrapping import GAP, LINE, wrapped
from bot.riichi.game.perspective import dora_kinds
from bot.riichi.game.view import SeatView
from bot.riichi.hand import HAND_SIZE, Hand, Meld
from bot.riichi.outlook import Outlook
from bot.riichi.tiles import NORTH, Kind, Tile
from tile_images import IVORY, RED

_EFFICIENCY_HEIGHT = 760


def hand_picture(hand: Hand, *, index: bool, locale: str) -> bytes:
    """The hand with its winning tile apart, its melds, and any indicators."""
    return finish(ruled(held(hand, TileSet(LARGE, index)), dead_wall(hand, index, locale)))


def question_picture(hand: Hand, *, index: bool, locale: str) -> bytes:
    """The hand under its winds and the way it was won: all that scoring it takes."""
    body = held(hand, TileSet(LARGE, index))
    return finish(situation(hand, locale), ruled(body, dead_wall(hand, index, locale)))


def tiles_picture(tiles: Sequence[Tile], melds: Sequence[Meld] = (), *, index: bool) -> bytes:
    """Any tiles in the order given, then any melds."""
    large = TileSet(LARGE, index)
    faces, laid = [*map(large.upright, tiles)], [*map(large.meld, melds)]
    if len(tiles) <= HAND_SIZE + 1:
        return finish(wrapped(tiles, faces, melds=laid))
    return finish(flow(faces, LINE), flow(laid, LINE, GAP), gap=12)


def held_picture(view: SeatView, *, index: bool) -> bytes:
    """A seat's own tiles, melds and extracted Norths, without the table."""
    large = TileSet(LARGE, index, dora=dora_kinds(view.table))
    norths = replace(large, size=FLAT).run([Tile(NORTH)] * view.me.kita)
    return finish(held(replace(view.hand, winning=view.drawn), large), norths)


def waits_picture(hand: Hand, waits: Sequence[Kind], *, index: bool, locale: str) -> bytes:
    """The hand, and below it the tiles that would complete it."""
    large = TileSet(LARGE, index)
    offer = blank(0, 0)
    if waits:
        plus = text("+", 56, GOLD)
        winners = [large.upright(Tile(kind), Tint.MARKED) for kind in waits]
        offer = row([plus, flow(winners, LINE - plus.width - GAP, 4)], GAP, align=MIDDLE)
    return finish(held(hand, large), ruled(offer, dead_wall(hand, index, locale)))


def efficiency_picture(hand: Hand, outlooks: Sequence[Outlook], *, index: bool) -> bytes:
    """Under each discard that keeps the best shanten, how many tiles help; then which they are.

    The list stops where the picture would grow too tall to read in a preview.
    """
    best = outlooks[0]
    keeping = [each for each in outlooks if each.shanten == best.shanten]
    sections = [_counted_hand(hand, keeping, index)]
    room = _EFFICIENCY_HEIGHT - sections[0].height
    medium = TileSet(MEDIUM, index)
    for each in keeping:
        tint, ink = (Tint.MARKED, GOLD) if each.live == best.live else (Tint.PLAIN, IVORY)
        thrown = medium.upright(each.discard, tint) if each.discard else blank(0, 0)
        heading = spread(thrown, text(str(each.live), 40, ink), 120)
        draws = [medium.upright(Tile(kind)) for kind in each.useful]
        line = row([heading, flow(draws, LINE - heading.width - GAP, leading=4)], GAP, align=MIDDLE)
        room -= line.height + GAP
        if room < 0 and each is not best:
            break
        sections += [blank(LINE, 2, PANEL), line]
    return finish(*sections, gap=8)


def _counted_hand(hand: Hand, outlooks: Sequence[Outlook], index: bool) -> Sprite:
    live = {each.discard: each.live for each in outlooks if each.discard}
    if not live:
        return held(hand, TileSet(LARGE, index))
    large, most = TileSet(LARGE, index), max(live.values())
    tiles, faces = sorted(hand.held), []
    for tile in tiles:
        count = live.pop(tile, None)
        caption = text(" " if count is None else str(count), 34, GOLD if count == most else IVORY)
        faces.append(column([large.upright(tile), caption], 2, align=MIDDLE))
    return wrapped(tiles, faces, melds=[*map(large.meld, hand.melds)])


def situation(hand: Hand, locale: str) -> Sprite:
    round_tag = _tag(wind_label(hand.round, ROUND, locale))
    return row([round_tag, *seat_tags(hand, locale)], GAP, align=MIDDLE)


def dead_wall(hand: Hand, index: bool, locale: str) -> Sprite:
    """The indicators, the ura indicators and any extracted Norths; empty if there are none."""
    small = TileSet(FLAT, index)
    parts = [small.indicators(hand.indicators)] if hand.indicators else []
    if hand.ura_indicators:
        label = text(URA.spelt(locale), 30, MUTED)
        parts.append(row([label, small.indicators(hand.ura_indicators)], 8, align=MIDDLE))
    if hand.kita:
        parts.append(extracted(hand.kita, small, locale))
    return flow(parts, LINE, 2 * GAP)


def extracted(count: int, tiles: TileSet, locale: str) -> Sprite:
    label = text(KITA.spelt(locale), 30, MUTED)
    return row([label, tiles.run([Tile(NORTH)] * count)], 8, align=MIDDLE)


def held(hand: Hand, tiles: TileSet, width: int = LINE) -> Sprite:
    """The hand as it is held, with any winning tile marked and apart."""
    faces, melds = [*map(tiles.upright, hand.concealed)], [*map(tiles.meld, hand.melds)]
    apart = tiles.upright(hand.winning, Tint.MARKED) if hand.winning else None
    return wrapped(hand.concealed, faces, apart, melds, width)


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
