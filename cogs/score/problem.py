"""What was asked of /efficiency, small enough to ride in a button."""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections import Counter
from dataclasses import dataclass, replace
from typing import Self

from bot.errors import RefusalError
from bot.reading.hands import Parsed
from bot.riichi.players.calculator import last_turn
from bot.riichi.rules import Rules
from bot.riichi.scoring import check_possible
from bot.riichi.scoring.possible import check_facts, check_melds, check_tiles
from bot.riichi.tiles import ALL_FACES, COPIES, NORTH, Tile, indicator_of
from cogs.score.query import Query

PREFIX = "efficiency"
ALL_PREFIX = "discards"
ASK_PREFIX = "ask-hand"
FORFEIT_PREFIX = "forfeit"


@dataclass(frozen=True)
class Problem:
    """`seen` are the tiles in sight beside the hand's own and its indicators."""

    query: Query
    turn: int | None = None
    seen: tuple[Tile, ...] = ()

    @classmethod
    def of(cls, parsed: Parsed, turn: int | None = None, seen: tuple[Tile, ...] = ()) -> Self:
        """Without what only a win has, which a button would have no room for."""
        hand = replace(parsed.hand, ura_indicators=(), extra_ura=0)
        if hand.winning is None and len(hand.concealed) % 3 == 2:
            hand = replace(hand, concealed=hand.concealed[:-1], winning=hand.concealed[-1])
        return cls(Query.of(parsed._replace(hand=hand, named=())), turn, seen)

    def with_dora(self, dora: tuple[Tile, ...], players: int) -> Self:
        """One that the line gave too counts once."""
        shown = self.query.typed.indicators
        implied = Counter(indicator_of(each.kind, players) for each in dora)
        beyond = implied - Counter(each.kind for each in shown)
        indicators = (*shown, *map(Tile, beyond.elements()))
        return replace(self, query=self.query.stating(indicators=indicators))

    def check(self, rules: Rules) -> None:
        hand = self.query.typed
        if hand.surplus >= 0:
            check_possible(hand, rules)
        elif hand.surplus % 3:
            raise RefusalError("efficiency-too-few", missing=-hand.surplus)
        else:
            check_melds(hand.melds)
            check_facts(hand, rules)
        check_tiles([*hand.in_sight, *self.seen, *[Tile(NORTH)] * hand.kita], rules)
        if self.turn is not None and not 1 <= self.turn <= last_turn(rules):
            raise RefusalError("efficiency-bad-turn", last=last_turn(rules))

    def fields(self) -> tuple[str, int, str]:
        """The tiles seen are one number, with a digit for each face."""
        number = sum((COPIES + 1) ** ALL_FACES.index(each) for each in self.seen)
        seen = urlsafe_b64encode(number.to_bytes(-(-number.bit_length() // 8))).decode()
        return self.query.pack(), self.turn or 0, seen

    @classmethod
    def unpack(cls, packed: str, turn: int, seen: str) -> Self:
        try:
            number = int.from_bytes(urlsafe_b64decode(seen))
        except ValueError:
            raise RefusalError("control-unknown") from None
        row: list[Tile] = []
        for face in ALL_FACES:
            number, copies = divmod(number, COPIES + 1)
            row += [face] * copies
        return cls(Query.unpack(packed), turn or None, tuple(row))
