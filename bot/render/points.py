"""The table of payments by han and fu."""

from itertools import groupby

from bot.render.layout import MIDDLE, blank, centre, column, finish, plate, row
from bot.render.lettering import FU, HAN, LIMITS, RON, TSUMO, Label, text
from bot.render.palette import FELT, GOLD, MUTED, PANEL, Colour, Sprite
from bot.render.wrapping import LINE
from bot.riichi.rules import Rules
from bot.riichi.scoring import Limit, base_points, payments, yakuman_base
from bot.riichi.scoring.points import FU_VALUES, can_occur
from tile_images import IVORY

_HAN = (1, 2, 3, 4)
_LIMIT_HAN = range(5, 14)
_CELL, _HEIGHT, _GAP = 135, 62, 4
_STUB = 84
_BAND_HEIGHT = 42

_DEALER = Label("Dealer", "親", "莊家", "庄家")
_NON_DEALER = Label("Non-dealer", "子", "閒家", "闲家")
_THREE_PLAYERS = Label("3 players", "三麻", "三麻", "三麻")


def points_picture(rules: Rules, *, dealer: bool, locale: str) -> bytes:
    """Han across and fu down, then the limits. Each cell gives a ron, and a tsumo beneath."""
    title = text((_DEALER if dealer else _NON_DEALER).spelt(locale), 40, GOLD)
    key = [text(RON.spelt(locale), 28), text(TSUMO.spelt(locale), 28, MUTED)]
    if rules.players == 3:
        key.append(text(_THREE_PLAYERS.spelt(locale), 28, GOLD))
    stubs = [_box(text(f"{fu}{FU.spelt(locale)}", 26), _STUB, _HEIGHT, FELT) for fu in FU_VALUES]
    columns = [column(stubs, _GAP)]
    for han in _HAN:
        cells = [_cell(han, fu, rules, dealer, locale) for fu in FU_VALUES]
        width = max(_CELL, *(cell.width + _GAP for cell in cells))  # Aotenjou's figures are longer.
        boxes = [_box(cell, width, _HEIGHT, PANEL if cell.width else FELT) for cell in cells]
        head = _box(text(f"{han}{HAN.spelt(locale)}", 30), width, 40, FELT)
        columns.append(column([head, *boxes], _GAP))
    limits = blank(0, 0) if rules.aotenjou else _limits(rules, dealer, locale)
    return finish(row([title, *key], 32, align=MIDDLE), row(columns, _GAP), limits, gap=12)


def cell_figures(han: int, fu: int, rules: Rules, *, dealer: bool) -> tuple[str, str]:
    """The ron and the tsumo payments, with a dash for a win that no hand can make."""
    ron, tsumo = _figures(base_points(han, fu, rules)[0], rules, dealer)
    return (
        ron if can_occur(han, fu, tsumo=False) else "-",
        tsumo if can_occur(han, fu, tsumo=True) else "-",
    )


def limit_bands(rules: Rules) -> list[tuple[Limit, str, int]]:
    """Each limit, the han that reach it, and its base."""
    bands = []
    for (base, limit), run in groupby(_LIMIT_HAN, lambda han: base_points(han, 30, rules)):
        first, *rest = run
        last = max([first, *rest])
        span = f"{first}+" if last == _LIMIT_HAN[-1] else f"{first}-{last}" if rest else str(first)
        bands.append((limit if limit in LIMITS else Limit.YAKUMAN, span, base))
    if not rules.counted_yakuman:
        bands.append((Limit.YAKUMAN, "", yakuman_base(1, rules)))
    return bands


def _figures(base: int, rules: Rules, dealer: bool) -> tuple[str, str]:
    ron, tsumo = (
        "/".join(str(each.points) for each in payments(base, dealer=dealer, tsumo=by, rules=rules))
        for by in (False, True)
    )
    return ron, f"{tsumo} x{rules.players - 1}" if dealer else tsumo


def _cell(han: int, fu: int, rules: Rules, dealer: bool, locale: str) -> Sprite:
    ron, tsumo = cell_figures(han, fu, rules, dealer=dealer)
    if ron == tsumo == "-":
        return blank(0, 0)
    if base_points(han, fu, rules)[1]:
        return text(LIMITS[Limit.MANGAN].spelt(locale), 28, GOLD, PANEL)
    lines = [text(ron, 29, IVORY, PANEL), text(tsumo, 24, MUTED, PANEL)]
    return column(lines, align=MIDDLE, ground=PANEL)


def _limits(rules: Rules, dealer: bool, locale: str) -> Sprite:
    """A line for each: its name, its han, the ron and the tsumo."""
    bands = []
    for limit, span, base in limit_bands(rules):
        ron, tsumo = _figures(base, rules, dealer)
        parts = {
            80: text(LIMITS[limit].spelt(locale), 26, GOLD, PANEL),
            235: text(span + HAN.spelt(locale) if span else " ", 26, GOLD, PANEL),
            380: text(ron, 29, IVORY, PANEL),
            545: text(tsumo, 26, MUTED, PANEL),
        }
        bands.append(plate(LINE, _BAND_HEIGHT, PANEL))
        for x, part in parts.items():
            centre(bands[-1], part, x, _BAND_HEIGHT / 2)
    return column(bands, _GAP)


def _box(part: Sprite, width: int, height: int, ground: Colour) -> Sprite:
    box = plate(width, height, ground)
    centre(box, part, width / 2, height / 2)
    return box
