"""The tile pictures, and the script that draws them. See docs/pictures.md."""

from importlib.resources import files

from PIL import Image

TILE_SIZE = (180, 240)
GLYPH_SIZE = 96

IVORY = (250, 247, 238)
BEVEL = (188, 182, 166)
AMBER = (232, 160, 48)
AMBER_BEVEL = (164, 100, 22)
BLACK = (22, 26, 42)
RED = (200, 24, 32)
GREEN = (8, 108, 58)
BLUE = (24, 84, 190)


def tile_file(name: str, *, index: bool) -> str:
    """Where the picture of a face such as `3m`, or of the `back`, is kept."""
    return f"indexed/{name}.png" if index and name != "back" else f"{name}.png"


def glyph_file(character: str) -> str:
    return f"glyphs/{ord(character):x}.png"


def load(file: str) -> Image.Image:
    with files(__name__).joinpath(file).open("rb") as stream:
        return Image.open(stream).copy()
