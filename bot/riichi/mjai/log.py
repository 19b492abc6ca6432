"""A log's lines, and the wall that their tiles imply."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from bot.errors import RefusalError
from bot.riichi.game.wall import MAX_KANS, Wall
from bot.riichi.mjai.read import LogError, Message
from bot.riichi.rules import Rules
from bot.riichi.tiles import Tile, full_set

_KANS = ("daiminkan", "kakan", "ankan")
_URA_KEYS = ("ura_markers", "uradora_markers")


class Line(NamedTuple):
    """A line that cannot be read is only reported once all before it have been judged."""

    number: int
    content: Message | RefusalError

    @property
    def type(self) -> str | None:
        return self.content.type if isinstance(self.content, Message) else None


def passages(text: Iterable[str]) -> Iterator[list[Line]]:
    """The lines in runs, each begun by the start of a game or of a hand."""
    passage: list[Line] = []
    for number, written in enumerate(text, start=1):
        if not written.strip():
            continue
        try:
            line = Line(number, Message.parse(written))
        except LogError as error:
            passage.append(Line(number, error))
            break
        if passage and line.type in ("start_game", "start_kyoku"):
            yield passage
            passage = []
        passage.append(line)
    if passage:
        yield passage


class NamedTiles:
    """The tiles that one hand's lines name, up to the first line that names an impossible one."""

    def __init__(self, lines: Sequence[Line], rules: Rules) -> None:
        self.hands: tuple[tuple[Tile, ...], ...] = ()
        self.draws: list[Tile] = []
        self.replacements: list[Tile] = []
        self.indicators: list[Tile] = []
        self.ura: list[Tile] = []
        self.fault: Line | None = None
        self._rules = rules
        self._in_set = Counter(full_set(rules.red_fives))
        self._named: Counter[Tile] = Counter()
        self._kans = 0
        for line in lines:
            try:
                if isinstance(line.content, Message):
                    self._note(line.content)
            except LogError as error:
                self.fault = Line(line.number, error)
                break

    def wall(self, dealer: int) -> Wall:
        return Wall.arranged(
            self._rules,
            dealer=dealer,
            hands=self.hands,
            draws=self.draws,
            replacements=self.replacements,
            indicators=self.indicators,
            ura=self.ura,
        )

    def _note(self, message: Message) -> None:
        if message.type == "start_kyoku":
            hands = message.hands()
            self._take(tile for hand in hands for tile in hand)
            self.indicators += self._take([message.tile("dora_marker")])
            self.hands = hands
        elif message.type in _KANS:
            self._kans += 1
        elif message.type == "tsumo":
            row = self.replacements if len(self.replacements) < self._kans else self.draws
            row += self._take([message.tile()])
        elif message.type == "dora":
            if len(self.indicators) > self._kans:
                raise LogError("replay-no-indicator-due")
            self.indicators += self._take([message.tile("dora_marker")])
        elif message.type == "hora":
            for key in _URA_KEYS:
                if key in message:
                    self.ura += self._take(message.tiles(key)[len(self.ura) : MAX_KANS + 1])

    def _take(self, named: Iterable[Tile]) -> list[Tile]:
        taken = list(named)
        for tile in taken:
            self._named[tile] += 1
            if self._named[tile] > self._in_set[tile]:
                raise LogError("replay-too-many", tile=tile, count=self._in_set[tile])
        return taken
