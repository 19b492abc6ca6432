"""Pictures of a winning hand, split into the groups that it was scored by."""

from bot.render.hands import dead_wall, held, situation
from bot.render.layout import MIDDLE, balance, column, finish, flow, row, ruled
from bot.render.lettering import FU, text
from bot.render.markers import arrow
from bot.render.palette import GOLD, MUTED, Sprite, Tint
from bot.render.pieces import LARGE, TileSet
from bot.render.wrapping import GAP, LINE
from bot.riichi.hand import Hand, Meld, MeldType
from bot.riichi.scoring.result import Group, Reading, Score, Shape
from bot.riichi.tiles import Kind, Tile


def fu_picture(hand: Hand, score: Score, *, index: bool, locale: str) -> bytes:
    """The hand in its groups, with the fu that each earned beneath it."""
    tiles, reading = TileSet(LARGE, index), score.reading
    wall = dead_wall(hand, index, locale)
    # Seven pairs and thirteen orphans have a flat value, which no one group earns.
    if score.yakuman or all(group.shape in (Shape.PAIR, Shape.ORPHANS) for group in reading.groups):
        body = in_groups(hand, reading, tiles)
    else:
        groups = zip(_grouped(hand, reading, tiles), fu_by_group(score), strict=True)
        captioned = [column([group, _caption(earned)], 4, align=MIDDLE) for group, earned in groups]
        body = balance(captioned, LINE, GAP)
    footer = [] if score.yakuman else [_total(score, locale)]
    return finish(ruled(body, flow([*footer, wall] if wall.width else footer, LINE, 2 * GAP)))


def group_picture(
    hand: Hand, reading: Reading, highlighted: int | None, *, index: bool, locale: str
) -> bytes:
    """The hand in its groups, all but `reading.groups[highlighted]` dimmed. No fu is given away."""
    body = in_groups(hand, reading, TileSet(LARGE, index), highlighted)
    return finish(situation(hand, locale), ruled(body, dead_wall(hand, index, locale)))


def in_groups(
    hand: Hand, reading: Reading, tiles: TileSet, highlighted: int | None = None, width: int = LINE
) -> Sprite:
    """Thirteen orphans are one group, too long for a line, and are drawn as they were held."""
    if reading.groups[0].shape is Shape.ORPHANS:
        return held(hand, tiles, width)
    return balance(_grouped(hand, reading, tiles, highlighted), width, GAP)


def fu_by_group(score: Score) -> list[list[int]]:
    """The fu items of each group. Of two identical runs, the wait's go to the one completed."""
    groups, completed, _ = score.reading
    earned: list[list[int]] = [[] for _ in groups]
    for _, fu, group in score.fu_items:
        if group and fu:
            earned[completed if group == groups[completed] else groups.index(group)].append(fu)
    return earned


def _total(score: Score, locale: str) -> Sprite:
    """The hand's own fu, then its groups' in gold, their sum, and what it rounds up to."""
    total = text(f"{score.fu}{FU.spelt(locale)}", 40)
    if len(score.fu_items) == 1:
        return total
    terms = [text("+".join(str(item.fu) for item in score.fu_items if not item.group), 32, MUTED)]
    if from_groups := sum(item.fu for item in score.fu_items if item.group):
        terms.append(text(f"+{from_groups}", 32, GOLD))
    counted = sum(item.fu for item in score.fu_items)
    working = [text("=", 32, MUTED)]
    if counted != score.fu:
        working += [text(str(counted), 32), arrow()]
    return row([row(terms), *working, total], 12, align=MIDDLE)


def _caption(earned: list[int]) -> Sprite:
    if not earned:
        return text("0", 36, MUTED)
    return text(" ".join(f"+{fu}" for fu in earned), 36, GOLD)


def _grouped(
    hand: Hand, reading: Reading, large: TileSet, highlighted: int | None = None
) -> list[Sprite]:
    """A sprite for each group, made of the hand's own tiles so that red fives show."""
    loose, melds = list(hand.concealed), list(hand.melds)
    sprites = []
    for position, group in enumerate(reading.groups):
        lit = highlighted in (None, position)
        tint = Tint.PLAIN if lit else Tint.DIMMED
        if group.melded:
            sprites.append(large.meld(_take_meld(melds, group), tint))
            continue
        winning = hand.winning if position == reading.completed else None
        faces = []
        for kind in reversed(_kinds(group)):
            if winning and kind == winning.kind:
                faces.append(large.upright(winning, Tint.MARKED if lit else tint))
                winning = None
            else:
                faces.append(large.upright(_take_tile(loose, kind), tint))
        sprites.append(row(faces[::-1]))
    return sprites


def _kinds(group: Group) -> list[Kind]:
    if group.shape is Shape.RUN:
        return [group.kind, group.kind + 1, group.kind + 2]
    return [group.kind] * (2 if group.shape is Shape.PAIR else 3)


def _take_tile(loose: list[Tile], kind: Kind) -> Tile:
    return loose.pop([tile.kind for tile in loose].index(kind))


def _take_meld(melds: list[Meld], group: Group) -> Meld:
    found = [(meld.kind, meld.type is MeldType.CHI) for meld in melds]
    return melds.pop(found.index((group.kind, group.shape is Shape.RUN)))
