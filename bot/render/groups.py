"""Pictures of a winning hand, split into the groups that it was scored by."""

from bot.render.hands import GAP, LINE, dead_wall, situation
from bot.render.layout import MIDDLE, balance, column, finish, row, ruled, spread
from bot.render.lettering import FU, text
from bot.render.markers import arrow
from bot.render.palette import GOLD, MUTED, Sprite, Tint
from bot.render.pieces import LARGE, TileSet
from bot.riichi.hand import Hand, Meld, MeldType
from bot.riichi.scoring.result import Group, Reading, Score, Shape
from bot.riichi.tiles import Kind, Tile


def fu_picture(hand: Hand, score: Score, *, index: bool, locale: str) -> bytes:
    """The hand in its groups, with the fu that each earned beneath it."""
    groups = grouped(hand, score.reading, TileSet(LARGE, index))
    if score.yakuman:
        return finish(ruled(balance(groups, LINE, GAP), dead_wall(hand, index, locale)))
    # Seven pairs and thirteen orphans have a flat value, which no one group earns.
    if any(group.shape not in (Shape.PAIR, Shape.ORPHANS) for group in score.reading.groups):
        groups = [
            column([group, _caption(earned)], 4, align=MIDDLE)
            for group, earned in zip(groups, fu_by_group(score), strict=True)
        ]
    body = balance(groups, LINE, GAP)
    footer = spread(dead_wall(hand, index, locale), _total(score, locale), body.width)
    return finish(ruled(body, footer))


def group_picture(
    hand: Hand, reading: Reading, highlighted: int | None, *, index: bool, locale: str
) -> bytes:
    """The hand in its groups, all but `reading.groups[highlighted]` dimmed. No fu is given away."""
    groups = grouped(hand, reading, TileSet(LARGE, index), highlighted)
    return finish(
        situation(hand, locale), ruled(balance(groups, LINE, GAP), dead_wall(hand, index, locale))
    )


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


def grouped(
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
        for kind in reversed(_kinds(group, hand)):
            if winning and kind == winning.kind:
                faces.append(large.upright(winning, Tint.MARKED if lit else tint))
                winning = None
            else:
                faces.append(large.upright(_take_tile(loose, kind), tint))
        sprites.append(row(faces[::-1]))
    return sprites


def _kinds(group: Group, hand: Hand) -> list[Kind]:
    if group.shape is Shape.ORPHANS:
        return sorted(tile.kind for tile in hand.held)
    if group.shape is Shape.RUN:
        return [group.kind, group.kind + 1, group.kind + 2]
    return [group.kind] * (2 if group.shape is Shape.PAIR else 3)


def _take_tile(loose: list[Tile], kind: Kind) -> Tile:
    return loose.pop([tile.kind for tile in loose].index(kind))


def _take_meld(melds: list[Meld], group: Group) -> Meld:
    found = [(meld.kind, meld.type is MeldType.CHI) for meld in melds]
    return melds.pop(found.index((group.kind, group.shape is Shape.RUN)))
