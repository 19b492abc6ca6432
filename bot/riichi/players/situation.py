"""What a player works out once from a view, before weighing any move."""

from collections.abc import Iterable
from functools import cached_property, lru_cache

from bot.riichi.game.actions import Action, Move
from bot.riichi.game.shapes import swap_kinds
from bot.riichi.game.view import PlayerView, SeatView
from bot.riichi.hand import Meld, MeldType, Side
from bot.riichi.players.kindsets import KindSet, at_least, kind_set
from bot.riichi.rules import Rules
from bot.riichi.tiles import (
    CHUN,
    COPIES,
    HAKU,
    HATSU,
    KINDS,
    NORTH,
    Counts,
    Kind,
    Tile,
    Wind,
    count_kinds,
    dora_of,
)

_LAST_TURNS = 5
_WIDTH = len(KINDS)
_EVERY_COPY = sum(1 << _WIDTH * copy for copy in range(COPIES))
_DRAGON_YAKU = {HAKU: "haku", HATSU: "hatsu", CHUN: "chun"}
_CALLED_MELDS = {Move.CHI: MeldType.CHI, Move.PON: MeldType.PON}


class Situation:
    """The keywords are for a hand studied on its own, at a table whose rivers are not known."""

    def __init__(
        self, view: SeatView, *, skipped: int = 0, seen: Iterable[Tile] = (), extra_dora: int = 0
    ) -> None:
        self.skipped = skipped
        """The turns that have gone by without showing in the rivers."""
        self.extra_dora = extra_dora
        self._in_sight = (*view.table.face_up(), *view.held, *seen)
        self.view = view
        self.table = view.table
        self.rules = view.table.rules
        self.me = view.me
        self.unseen = [0] * len(KINDS)
        in_sight = count_kinds(self._in_sight)
        for kind in self.rules.kinds:
            # Another program's arena may show a fifth copy.
            self.unseen[kind] = max(COPIES - in_sight[kind], 0)
        self.pool = sum(self.unseen)
        self.turn = len(self.me.river) + skipped
        self.turns_left = self.table.tiles_left / self.rules.players
        self.draw_is_near = self.turns_left < _LAST_TURNS
        self.discarded = kind_set(each.tile.kind for each in self.me.river)
        self.dora = [dora_of(each.kind, self.rules.players) for each in self.table.indicators]
        self.yakuhai = self.yakuhai_of(self.me.wind)
        self._unseen_copies = sum(
            at_least(copy + 1, self.unseen) << _WIDTH * copy for copy in range(COPIES)
        )

    @cached_property
    def unseen_reds(self) -> Counts:
        reds = count_kinds(_red_tiles(self.rules))
        for each in self._in_sight:
            reds[each.kind] -= not each.plain and reds[each.kind] > 0
        return reds

    @cached_property
    def drawn_bonus(self) -> list[float]:
        """By kind, the han that an unseen copy adds on average, as dora and by being red."""
        # In eighths, so that sums of them are exact and equal hands are recognised.
        return [
            self.dora.count(kind) + (round(8 * red / unseen) / 8 if red and unseen else 0)
            for kind, red, unseen in zip(KINDS, self.unseen_reds, self.unseen, strict=True)
        ]

    @cached_property
    def unseen_dora(self) -> float:
        """The han that all the unseen tiles hold between them."""
        return sum([han * count for han, count in zip(self.drawn_bonus, self.unseen, strict=True)])

    def live(self, kinds: KindSet) -> int:
        """How many tiles of these kinds are out of sight."""
        return (kinds * _EVERY_COPY & self._unseen_copies).bit_count()

    def bonus(self, tile: Tile) -> int:
        """The han that a tile adds as dora and as a red tile."""
        return self.dora.count(tile.kind) + (not tile.plain)

    def may_declare(self, tile: Tile) -> bool:
        """Whether riichi is on offer with that discard."""
        decision = self.view.decision
        return decision is not None and tile in discards(decision.fair, Move.RIICHI)

    def yakuhai_of(self, wind: Wind) -> dict[Kind, int]:
        """The han that each valued triplet earns in that seat."""
        han = dict.fromkeys((*_DRAGON_YAKU, self.table.header.round.kind), 1)
        han[wind.kind] = han.get(wind.kind, 0) + 1
        if self.rules.north_is_yakuhai:
            han[NORTH] = 1
        return han

    def kita_han(self, player: PlayerView) -> int:
        return player.kita * (1 + self.dora.count(NORTH))

    def yakuhai_id(self, kind: Kind) -> str:
        if kind == NORTH and self.rules.north_is_yakuhai:
            return "north"
        return _DRAGON_YAKU.get(kind, "seat_wind" if kind == self.me.wind.kind else "round_wind")


@lru_cache(maxsize=32)
def _red_tiles(rules: Rules) -> list[Tile]:
    return [each for each in rules.tile_set if each.red]


def without(row: tuple[Tile, ...], *taken: Tile) -> tuple[Tile, ...]:
    rest = list(row)
    for each in taken:
        rest.remove(each)
    return tuple(rest)


def discards(actions: tuple[Action, ...], move: Move = Move.DISCARD) -> dict[Tile, Action]:
    """One way to part with each tile: as the drawn one where it can be, which shows least."""
    ways = sorted((each for each in actions if each.move is move), key=lambda each: each.tsumogiri)
    return {each.tile: each for each in ways if each.tile}


def calls(actions: tuple[Action, ...]) -> dict[Action, Meld]:
    """Each chi and pon on offer, with the meld that it would make."""
    return {
        each: Meld(
            _CALLED_MELDS[each.move],
            tuple(sorted((each.tile, *each.consumed))),
            each.tile,
            Side.LEFT,
        )
        for each in actions
        if each.tile and each.move in _CALLED_MELDS
    }


def after_call(view: SeatView, call: Action) -> tuple[tuple[Tile, ...], tuple[Meld, ...]]:
    """The concealed tiles and the melds that a chi or a pon leaves, before its discard."""
    return without(view.held, *call.consumed), (*view.me.melds, calls((call,))[call])


def after_kan(view: SeatView, kan: Action) -> tuple[tuple[Tile, ...], tuple[Meld, ...]]:
    """The concealed tiles and the melds that a kan leaves."""
    if kan.tile is None:
        made = Meld(MeldType.CLOSED_KAN, kan.consumed)
        return without(view.held, *kan.consumed), (*view.me.melds, made)
    if kan.move is Move.OPEN_KAN:
        made = Meld(MeldType.OPEN_KAN, tuple(sorted((kan.tile, *kan.consumed))))
        return without(view.held, *kan.consumed), (*view.me.melds, made)
    melds = tuple(
        Meld(MeldType.ADDED_KAN, tuple(sorted((*meld.tiles, kan.tile))))
        if meld.type is MeldType.PON and meld.kind == kan.tile.kind
        else meld
        for meld in view.me.melds
    )
    return without(view.held, kan.tile), melds


def follow_ups(row: tuple[Tile, ...], call: Action) -> list[Tile]:
    """What is worth discarding after a call: not a tile that would have made the same meld."""
    assert call.tile
    swaps = swap_kinds(call.tile.kind, tuple(each.kind for each in call.consumed))
    return [each for each in dict.fromkeys(row) if each.kind not in swaps]
