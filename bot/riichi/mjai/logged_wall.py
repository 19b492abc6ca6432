"""The wall that one logged hand's tiles imply, checked against the one that the log states."""

from collections import Counter
from collections.abc import Iterable, Sequence

from bot.riichi.game.wall import MAX_KANS, LiveWall, Wall
from bot.riichi.mjai.names import KITA_NAMES
from bot.riichi.mjai.read import LogError, LogLine, Message
from bot.riichi.rules import Rules
from bot.riichi.tiles import Tile, count_kinds

_KANS = ("daiminkan", "kakan", "ankan")


class LoggedWall:
    """The tiles that the lines name, up to the first line that names an impossible one."""

    def __init__(self, lines: Sequence[LogLine], rules: Rules, dealer: int) -> None:
        self.hands: tuple[tuple[Tile, ...], ...] = ()
        self.draws: list[Tile] = []
        self.replacements: list[Tile] = []
        self.indicators: list[Tile] = []
        self.ura: list[Tile] = []
        self.fault: LogLine | None = None
        self._rules = rules
        self._dealer = dealer
        self._in_set = Counter(rules.tile_set)
        self._named: Counter[Tile] = Counter()
        self._kans = self._kita = 0
        self._stated: Wall | None = None
        self._live: LiveWall | None = None
        for line in lines:
            try:
                if isinstance(line.content, Message):
                    self._note(line.content)
            except LogError as error:
                self.fault = LogLine(line.number, error)
                break

    def wall(self) -> Wall:
        return Wall.arranged(
            self._rules,
            dealer=self._dealer,
            hands=self.hands,
            draws=self.draws,
            replacements=self.replacements,
            indicators=self.indicators,
            ura=self.ura,
        )

    def _note(self, message: Message) -> None:
        if message.type == "start_kyoku":
            self._deal(message)
        elif message.type in _KANS:
            self._kans += 1
        elif message.type in KITA_NAMES:
            self._kita += 1
        elif message.type == "tsumo":
            self._draw(message)
        elif message.type == "dora":
            if len(self.indicators) > min(self._kans, MAX_KANS):
                raise LogError("replay-no-indicator-due")
            self._turn(message.tile("dora_marker"))
        elif message.type == "hora":
            ura = message.ura()[: MAX_KANS + 1]
            if self._stated:
                _compare(ura, self._stated.ura(len(ura)))
            self.ura += self._take(ura[len(self.ura) :])

    def _deal(self, message: Message) -> None:
        if message.players() != self._rules.players:
            raise LogError("replay-players", count=message.players(), players=self._rules.players)
        hands = message.hands()
        self._take(tile for hand in hands for tile in hand)
        if "wall" in message:
            self._stated = self._read_wall(message)
            self._live = LiveWall(self._stated, self._dealer)
            for hand, dealt in zip(hands, self._stated.hands(self._dealer), strict=True):
                _compare(hand, dealt)
        self._turn(message.tile("dora_marker"))
        self.hands = hands

    def _read_wall(self, message: Message) -> Wall:
        try:
            wall = Wall.from_text(message.text("wall"), piles=message.get("piles") is True)
        except KeyError:
            raise message.bad("wall") from None
        if count_kinds(wall.tiles) != count_kinds(self._rules.tile_set):
            raise LogError("replay-wall-not-a-set", count=len(self._rules.tile_set))
        return wall

    def _draw(self, message: Message) -> None:
        is_replacement = len(self.replacements) < self._kans + self._kita
        drawn = self._take([message.tile()])
        # A draw too many is the referee's to refuse.
        if self._stated and self._live and self._drawn() < len(self._stated.live):
            seat = message.seat(self._rules.players)
            _compare(drawn, [self._live.draw(seat, replacement=is_replacement)])
        (self.replacements if is_replacement else self.draws).extend(drawn)

    def _drawn(self) -> int:
        return len(self.draws) + len(self.replacements)

    def _turn(self, indicator: Tile) -> None:
        if self._stated:
            _compare([indicator], [self._stated.indicator(len(self.indicators))])
        self.indicators += self._take([indicator])

    def _take(self, named: Iterable[Tile]) -> list[Tile]:
        taken = list(named)
        for tile in taken:
            self._named[tile] += 1
            if not self._in_set[tile]:
                raise LogError("replay-not-in-set", tile=tile)
            if self._named[tile] > self._in_set[tile]:
                raise LogError("replay-too-many", tile=tile, count=self._in_set[tile])
        return taken


def _compare(logged: Sequence[Tile], in_wall: Sequence[Tile]) -> None:
    if list(logged) != list(in_wall):
        raise LogError("replay-not-the-wall", logged=list(logged), wall=list(in_wall))
