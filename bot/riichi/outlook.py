"""Where a hand stands, after each discard that it could make."""

from dataclasses import replace
from typing import NamedTuple

from bot.riichi import efficiency
from bot.riichi.hand import Hand
from bot.riichi.rules import Rules
from bot.riichi.tiles import NORTH, Kind, Tile, count_kinds


class Outlook(NamedTuple):
    """Where `discard` leaves `hand`. It is None for a hand that has yet to draw."""

    discard: Tile | None
    hand: Hand
    shanten: int
    useful: tuple[Kind, ...]
    live: int

    @property
    def left(self) -> Hand:
        """What there is to draw to."""
        rest = sorted(self.hand.held)
        if self.discard:
            rest.remove(self.discard)
        return replace(self.hand, concealed=tuple(rest), winning=None, tsumo=False)

    @property
    def merit(self) -> tuple[int, int]:
        return -self.shanten, self.live

    @property
    def is_furiten(self) -> bool:
        waits_on_discard = self.discard is not None and self.discard.kind in self.useful
        return self.shanten == efficiency.TENPAI and waits_on_discard


def outlooks(hand: Hand, rules: Rules) -> list[Outlook]:
    """Best first: lowest shanten, then most useful tiles unseen. Plain fives go before red."""
    seen = count_kinds(hand.in_sight)
    seen[NORTH] += hand.kita
    held = sorted(hand.held)
    discards = {each.kind: each for each in held}.values() if len(held) % 3 == 2 else [None]
    counts, found = count_kinds(held), []
    for discard in discards:
        rest = counts.copy()
        if discard:
            rest[discard.kind] -= 1
        standing = efficiency.progress(
            rest, identical_pairs=rules.identical_pairs, players=rules.players
        )
        found.append(Outlook(discard, hand, *standing, standing.live(seen)))
    return sorted(found, key=lambda each: each.merit, reverse=True)
