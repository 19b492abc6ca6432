"""What MJAI calls tiles and moves."""

from bot.riichi.game.actions import Move
from bot.riichi.tiles import ALL_FACES, EAST, Tile

HIDDEN = "?"
_HONORS = "ESWNPFC"


def _name(tile: Tile) -> str:
    if tile.kind >= EAST:
        return _HONORS[tile.kind - EAST] + "r" * tile.red
    return f"{tile.number}{tile.suit}{'r' * tile.red}"


TILE_NAMES = {face: _name(face) for face in ALL_FACES}
TILES = {name: face for face, name in TILE_NAMES.items()}

MELD_NAMES = {
    Move.CHI: "chi",
    Move.PON: "pon",
    Move.OPEN_KAN: "daiminkan",
    Move.ADDED_KAN: "kakan",
    Move.CLOSED_KAN: "ankan",
}
MELD_MOVES = {name: move for move, name in MELD_NAMES.items()}
KITA_NAMES = ("kita", "nukidora")
