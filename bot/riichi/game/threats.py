"""Who threatens the table, and what is safe against them, going by what everyone can see."""

from bot.riichi.game.view import PlayerView, TableView
from bot.riichi.tiles import DRAGONS, NORTH, Kind, dora_of

THREATENING_MELDS = 2
THREATENING_HAN = 3


def valued_kinds(table: TableView, player: PlayerView) -> list[Kind]:
    """The honors whose triplet is a yaku in that seat, once for each han."""
    north = [NORTH] * table.rules.north_is_yakuhai
    return [*DRAGONS, *north, player.wind.kind, table.header.round.kind]


def open_melds(player: PlayerView) -> int:
    return sum(meld.is_open for meld in player.melds)


def kans(player: PlayerView) -> int:
    return sum(meld.is_kan for meld in player.melds)


def han_on_show(table: TableView, player: PlayerView) -> int:
    """Valued honors, dora and red tiles in melds, and any kita beside them."""
    if not player.melds:
        return 0
    dora = [dora_of(each.kind, table.rules.players) for each in table.indicators]
    valued = valued_kinds(table, player)
    tiles = [tile for meld in player.melds for tile in meld.tiles]
    return (
        sum(valued.count(meld.kind) for meld in player.melds)
        + sum(dora.count(tile.kind) + tile.red for tile in tiles)
        + player.kita * (1 + dora.count(NORTH))
    )


def is_threatening(table: TableView, player: PlayerView) -> bool:
    return (
        player.riichi
        or kans(player) > 0
        or open_melds(player) >= THREATENING_MELDS
        or han_on_show(table, player) >= THREATENING_HAN
    )


def is_safe(table: TableView, seat: int, kind: Kind) -> bool:
    """Whether everyone who threatens the seat would be furiten, were they waiting on this."""
    others = (each for each in table.players if each.seat != seat)
    return all(_cannot_ron(table, each, kind) for each in others if is_threatening(table, each))


def _cannot_ron(table: TableView, player: PlayerView, kind: Kind) -> bool:
    """They have discarded it, or have let it pass since their riichi or their last discard."""
    since = player.riichi_order or max((each.order for each in player.river), default=0)
    return any(
        each.tile.kind == kind and (other is player or each.order > since)
        for other in table.players
        for each in other.river
    )
