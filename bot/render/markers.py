"""Sticks, markers and other small signs."""

from functools import lru_cache

from PIL import Image, ImageDraw

from bot.render.layout import blank, centre, on_plate
from bot.render.lettering import text, wind_name
from bot.render.palette import FELT, MUTED, PANEL, Colour, Sprite, quantise
from bot.riichi.tiles import Wind
from tile_images import AMBER, AMBER_BEVEL, BLACK, IVORY, RED

_SCALE = 8
_MARKER_SIDE = 28


@lru_cache(maxsize=16)
def stick(length: int, ground: Colour, *, riichi: bool) -> Sprite:
    """The 1,000-point stick of a riichi, or the 100-point stick that counts honba."""
    thickness = 14
    picture = Image.new("RGB", (length * _SCALE, thickness * _SCALE), ground)
    draw = ImageDraw.Draw(picture)
    draw.rounded_rectangle((0, 0, *picture.size), 5 * _SCALE, IVORY)
    dots = [(0, 0)] if riichi else [(x, y) for x in (-9, -3, 3, 9) for y in (-3, 3)]
    for x, y in dots:
        spot = ((length / 2 + x) * _SCALE, (thickness / 2 + y) * _SCALE)
        draw.circle(spot, (4.5 if riichi else 1.8) * _SCALE, RED if riichi else BLACK)
    return quantise(picture.reduce(_SCALE))


@lru_cache(maxsize=16)
def arrow(turns: int = 1, size: int = 28, ink: Colour = MUTED, ground: Colour = FELT) -> Sprite:
    """It points at the side of the table that is so many quarter turns from the nearest."""
    picture = Image.new("RGB", (28 * _SCALE, 28 * _SCALE), ground)
    outline = ((10, 0), (10, 14), (3, 14), (14, 28), (25, 14), (18, 14), (18, 0))
    ImageDraw.Draw(picture).polygon([(x * _SCALE, y * _SCALE) for x, y in outline], ink)
    return quantise(picture.rotate(90 * turns).resize((size, size), Image.Resampling.BOX))


def numbered(face: Sprite, number: int) -> Sprite:
    """A tile with a number in its lower right corner."""
    label = text(str(number), 22, IVORY, PANEL)
    badge = blank(label.width + 6, label.height - 2, PANEL)
    centre(badge, label, badge.width / 2, badge.height / 2)
    whole = face.copy()
    whole.paste(badge, (face.width - badge.width, face.height - badge.height))
    return whole


def first_dealer_marker(round_wind: Wind, index: bool, ground: Colour = FELT) -> Sprite:
    """It stays with whoever dealt first, and shows the round's wind."""
    return on_plate(text(wind_name(round_wind, index), 22, RED, IVORY), IVORY, ground, 4)


@lru_cache(maxsize=2)
def yakitori_marker(ground: Colour = FELT) -> Sprite:
    """A skewer of grilled chicken, kept by those who have yet to win."""
    side = _MARKER_SIDE * _SCALE
    picture = Image.new("RGB", (side, side), ground)
    draw = ImageDraw.Draw(picture)
    draw.line((0, side, side, 0), IVORY, 2 * _SCALE)
    for along in (0.36, 0.57, 0.78):
        draw.circle((side * along, side * (1 - along)), side * 0.19, AMBER, AMBER_BEVEL, _SCALE)
    return quantise(picture.reduce(_SCALE))
