"""From a typed move, such as `3m`, `riichi 3m` or `チー 45m`, to an action."""

import re
from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto
from typing import TypeAlias

from bot.errors import RefusalError
from bot.reading.hands import read_tiles
from bot.reading.hands.tokens import quote, tidy
from bot.reading.hands.vocabulary import HONOR_NAMES, KEYWORDS, Meaning, Word
from bot.riichi.game.actions import DISCARDS, Action, Move
from bot.riichi.game.shapes import runs_through
from bot.riichi.game.view import SeatView
from bot.riichi.hand import Condition, MeldType
from bot.riichi.scoring import NotationError
from bot.riichi.tiles import CHUN, COPIES, HATSU, NORTH, WINDS, Tile, Wind, spell


class _Loose(Enum):
    """A word whose move depends on the moment."""

    KAN = auto()
    WIN = auto()
    DRAWN = auto()


_Verb: TypeAlias = Move | _Loose
_Tiles: TypeAlias = tuple[Tile, ...]

_FROM_NOTATION: dict[Meaning, _Verb] = {
    Condition.RIICHI: Move.RIICHI,
    Condition.DOUBLE_RIICHI: Move.RIICHI,
    MeldType.CHI: Move.CHI,
    MeldType.PON: Move.PON,
    MeldType.OPEN_KAN: _Loose.KAN,
    MeldType.CLOSED_KAN: _Loose.KAN,
    Word.KAN: _Loose.KAN,
    Word.RON: Move.RON,
    Word.TSUMO: Move.TSUMO,
}
_SPELLINGS: dict[_Verb, str] = {
    Move.DISCARD: "discard cut drop 打 打牌 打出 切 切り 切る 捨てる 捨 丟 丢 出",
    Move.PASS: "pass skip no none 過 过 跳過 跳过 略過 略过 不要 パス ぱす スルー するー",
    Move.KITA: "kita pei nuki nukidora extract 北抜き 北ぬき 抜き北 抜きドラ 抜き 抜く ぬき"
    " キタ きた ペー ペイ 拔北 拔 補北 补北",
    Move.NINE_TERMINALS: "nine_terminals kyuushu_kyuuhai abort redeal 九種九牌 九种九牌 流局",
    _Loose.WIN: "win mahjong agari 和 胡 和牌 胡牌 和了 胡了 アガリ あがり 上がり",
    _Loose.DRAWN: "drawn tsumogiri 摸切 ツモ切り ツモ切 つもぎり ツモギリ",
}
_VERBS = {
    **{
        word: _FROM_NOTATION[to]
        for word, to in KEYWORDS.items()
        if to in _FROM_NOTATION and not word.endswith("?")
    },
    **{word: verb for verb, words in _SPELLINGS.items() for word in words.split()},
}
_VERB = re.compile(
    "|".join(
        # A Latin word stands alone: the "no" of "north" is no pass.
        ("(?<![a-z]){}(?![a-z])" if word.isascii() else "{}").format(word.replace("_", "[ _-]*"))
        for word in sorted(_VERBS, key=len, reverse=True)
    ),
    re.IGNORECASE,
)
_VERBS_BY_LETTERS = {word.replace("_", ""): verb for word, verb in _VERBS.items()}

# In a move, a word for an honor can mean nothing else.
_HONORS = {
    **HONOR_NAMES,
    **{wind.letter.lower(): wind.kind for wind in Wind},
    **{
        glyph: wind.kind
        for row in ("東南西北", "东南西北")
        for glyph, wind in zip(row, Wind, strict=True)
    },
    "red": CHUN,
    "青發": HATSU,
}
_HONOR_FACES = {
    **{
        red + word: Tile(kind, plain=False)
        for word, kind in _HONORS.items()
        for red in ("r", "赤", "紅", "红")
        if kind in WINDS
    },
    **{word: Tile(kind) for word, kind in _HONORS.items()},
}
_PUNCTUATION = re.compile(r"[()\[\]!.。:を★]|\b(?:dragon|wind)\b", re.IGNORECASE)
_RED = re.compile(r"\bred ?(?=\d|east|south|west|north)", re.IGNORECASE)
_NORTH_OR_KITA = re.compile(r"(?<![a-z])pei(?![a-z])|ペー|ペイ", re.IGNORECASE)
_KANS = frozenset({Move.OPEN_KAN, Move.CLOSED_KAN, Move.ADDED_KAN})


def read_move(text: str, view: SeatView) -> Action:
    """The one action that the text can mean. Raises `RefusalError` if there are none, or several.

    The action may be illegal: it is for the game to refuse that, and to say why.
    """
    verbs, named = _split(text, has_kita=view.table.rules.has_kita)
    if _Loose.DRAWN in verbs and not named:
        if view.drawn is None:
            raise RefusalError("typed-no-draw")
        named = (view.drawn,)
    moves = _moves(text, verbs - {_Loose.DRAWN}, view)
    offered = view.decision.actions if view.decision else ()
    fitting = [each for each in offered if each.move in moves and _fits(named, each, view)]
    if moves <= DISCARDS:
        fitting = _one_for_each_tile(fitting, drawn_only=_Loose.DRAWN in verbs)
    if not fitting:
        return _attempt(moves, named, view, is_drawn=_Loose.DRAWN in verbs)
    if len(fitting) == 1:
        return fitting[0]
    exact = [each for each in fitting if sorted(named) in (list(each.consumed), _tiles(each, view))]
    if len(exact) == 1:
        return exact[0]
    raise RefusalError("typed-which", choices=[write_move(each) for each in fitting])


def write_move(action: Action) -> str:
    """Text that reads back as this move, in any language."""
    verb = "kan" if action.move in _KANS else action.move.replace("_", " ")
    named = action.consumed or ((action.tile,) if action.tile else ())
    return f"{verb} {spell(named)}".removeprefix(f"{Move.DISCARD} ").strip()


def _split(text: str, *, has_kita: bool) -> tuple[set[_Verb], _Tiles]:
    """The words for moves, wherever they stand, and the tiles that the rest names."""
    line = _PUNCTUATION.sub(" ", tidy(text))
    # These are also names of the North: a move only alone, and only where it can be extracted.
    if not (has_kita and _NORTH_OR_KITA.fullmatch(line.strip())):
        line = _NORTH_OR_KITA.sub(" north ", line)
    verbs = {_VERBS_BY_LETTERS[re.sub("[ _-]", "", word).lower()] for word in _VERB.findall(line)}
    words = _RED.sub("r", _VERB.sub(" ", line)).replace(",", " ").split()
    if not (verbs or words):
        raise RefusalError("typed-unknown", text=quote(text))
    if all(word.lower() in _HONOR_FACES for word in words):
        return verbs, tuple(_HONOR_FACES[word.lower()] for word in words)
    try:
        return verbs, read_tiles(" ".join(words))
    except NotationError as error:
        # The notation's advice is about whole hands.
        raise RefusalError("typed-unknown", text=quote(text)) from error


def _moves(text: str, verbs: set[_Verb], view: SeatView) -> frozenset[Move]:
    if Move.RIICHI in verbs:
        verbs = verbs - {Move.DISCARD}
    if verbs & {Move.RON, Move.TSUMO}:
        verbs = verbs - {_Loose.WIN}
    match list(verbs):
        case []:
            return frozenset({Move.DISCARD})
        case [Move() as move]:
            return frozenset({move})
        case [_Loose.KAN]:
            return _KANS
        case [_Loose.WIN]:
            return frozenset({Move.TSUMO if _is_turn(view) else Move.RON})
    raise RefusalError("typed-one-move", text=quote(text))


def _is_turn(view: SeatView) -> bool:
    return view.decision is not None and view.decision.offer is None


def _on_offer(view: SeatView) -> Tile | None:
    if view.decision and view.decision.offer:
        return view.decision.offer.tile
    seat = view.table.last_discarder
    return None if seat is None else view.table.players[seat].river[-1].tile


def _tiles(action: Action, view: SeatView) -> list[Tile]:
    """Every tile that someone might name with the action."""
    match action.move:
        case Move.TSUMO:
            found = [view.drawn]
        case Move.KITA:
            found = [Tile(NORTH)]
        case Move.RON | Move.PASS:
            found = [_on_offer(view)]
        case Move.ADDED_KAN:
            pons = (meld for meld in view.me.melds if meld.type is MeldType.PON)
            laid = (tile for pon in pons for tile in pon.tiles)
            found = [action.tile, *(t for t in laid if action.tile and t.kind == action.tile.kind)]
        case _:
            found = [action.tile, *action.consumed]
    return sorted(tile for tile in found if tile)


def _fits(named: _Tiles, action: Action, view: SeatView) -> bool:
    """A plain tile may stand for a red one, but not a red for a plain."""
    tiles = _tiles(action, view)
    kinds = Counter(tile.kind for tile in named) <= Counter(tile.kind for tile in tiles)
    return kinds and Counter(tile for tile in named if tile.red) <= Counter(tiles)


def _one_for_each_tile(discards: Sequence[Action], *, drawn_only: bool) -> list[Action]:
    """Of the drawn tile and its like in the hand, the drawn one goes."""
    ordered = sorted(discards, key=lambda action: action.tsumogiri)
    return list({each.tile: each for each in ordered if each.tsumogiri or not drawn_only}.values())


def _attempt(moves: frozenset[Move], named: _Tiles, view: SeatView, *, is_drawn: bool) -> Action:
    """What was meant by a move that is not on offer."""
    if moves == _KANS and _is_turn(view):
        return _own_kan(named, view)
    move = Move.OPEN_KAN if moves == _KANS else min(moves)
    if move in DISCARDS:
        if len(named) > 1 or (move is Move.DISCARD and not named):
            raise RefusalError("typed-one-tile")
        tile = named[0] if named else view.held[-1]
        return Action(move, tile, tsumogiri=is_drawn or tile == view.drawn)
    if move in (Move.CHI, Move.PON, Move.OPEN_KAN):
        return _call(move, named, view)
    if view.decision and Action(move) in view.decision.actions:
        # The move itself is allowed, so the tile named with it must be the wrong one.
        if move is Move.TSUMO:
            raise RefusalError("illegal-not-drawn", tile=named)
        raise RefusalError("typed-only-north" if move is Move.KITA else "illegal-nothing-to-claim")
    return Action(move)


def _own_kan(named: _Tiles, view: SeatView) -> Action:
    counts = Counter(tile.kind for tile in view.held)
    pons = {meld.kind for meld in view.me.melds if meld.type is MeldType.PON}
    possible = [tile for tile in view.held if counts[tile.kind] == COPIES or tile.kind in pons]
    if not (named or possible):
        raise RefusalError("typed-no-kan")
    tile = (named or possible)[0]
    if any(each.kind != tile.kind for each in named):
        raise RefusalError("illegal-not-a-meld", tiles=named)
    if tile.kind in pons:
        return Action(Move.ADDED_KAN, _alike(tile, 1, view, named)[0])
    return Action(Move.CLOSED_KAN, consumed=_alike(tile, COPIES, view, named))


def _call(move: Move, named: _Tiles, view: SeatView) -> Action:
    called = _on_offer(view)
    if called is None or (move is Move.CHI and view.table.rules.players == 3):
        return Action(move)
    own = list(named)
    size = COPIES - 1 if move is Move.OPEN_KAN else 2
    if len(own) != size and (same := [tile for tile in own if tile.kind == called.kind]):
        own.remove(called if called in same else same[0])
    if len(own) >= size:
        return Action(move, called, tuple(sorted(own)))
    if move is not Move.CHI:
        if any(tile.kind != called.kind for tile in own):
            raise RefusalError("illegal-nothing-to-claim")
        return Action(move, called, _alike(called, size, view, own))
    held = {tile.kind: tile for tile in view.concealed} | {tile.kind: tile for tile in own}
    for run in runs_through(called.kind):
        needed = set(run) - {called.kind}
        if needed <= held.keys() and needed >= {tile.kind for tile in own}:
            return Action(move, called, tuple(sorted(held[kind] for kind in needed)))
    raise RefusalError("typed-no-chi", tile=called)


def _alike(tile: Tile, count: int, view: SeatView, named: Sequence[Tile]) -> _Tiles:
    """So many of a kind: any red ones named, then those held, then some that are not."""
    reds = Counter(each for each in named if each.red)
    held = Counter(each for each in view.held if each.kind == tile.kind) - reds
    return tuple(sorted([*reds.elements(), *held.elements(), *[Tile(tile.kind)] * count][:count]))
