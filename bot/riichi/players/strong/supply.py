"""How often each tile will come, from the wall or from another player."""

from functools import cached_property

from bot.riichi.players.kindsets import KindSet, kind_set, members
from bot.riichi.players.situation import Situation
from bot.riichi.players.strong.models import Case, models_for
from bot.riichi.players.strong.opponents import FACE_NAMES, open_sides
from bot.riichi.tiles import EAST, KINDS, Kind


class Supply:
    """By kind, the chance in one turn that one given unseen copy comes in each way."""

    def __init__(self, situation: Situation) -> None:
        self._situation = situation
        self._models = models_for(situation.rules.players)
        others = [each for each in situation.table.players if each is not situation.me]
        self._rivers = [kind_set([each.tile.kind for each in player.river]) for player in others]
        self._genbutsu = 0
        for player, river in zip(others, self._rivers, strict=True):
            self._genbutsu |= river * player.riichi
        self._late = "late" if situation.turn > 8 else "midway" if situation.turn > 3 else "early"

        drawn = [self._models.draw.mean(self.draw_case(kind)) for kind in KINDS]
        total = sum([each * count for each, count in zip(drawn, situation.unseen, strict=True)])
        self.drawn = [each / total for each in drawn]
        self.discarded = [self.thrown(kind, False, situation.discarded) for kind in KINDS]
        self.from_left = 1 / 3 if situation.rules.players == 4 else 0
        """The share of discards that can be called for a chi."""

    @cached_property
    def later(self) -> list[list[float]]:
        """Without riichi and with: the discards in a turn of a tenpai that is yet to come."""
        mean = self._models.discard.mean
        return [[mean(self.later_case(kind, riichi)) for kind in KINDS] for riichi in (False, True)]

    def draw_case(self, kind: Kind) -> Case:
        """What the others have thrown away, they are not holding, nor much near it."""
        situation = self._situation
        near = _NEAR[kind]
        own = beside = 0
        for river in self._rivers:
            own += river >> kind & 1
            beside += (river & near).bit_count()
        facts = (
            f"{FACE_NAMES[kind]}, {self._late}",
            f"{'honor' if kind >= EAST else 'number'} in {own} rivers",
        )
        amounts = {"neighbours in rivers": beside, "dora": kind in situation.dora}
        return Case(1 / situation.pool, facts, amounts)

    def discard_case(self, kind: Kind, riichi: bool, river: KindSet) -> Case:
        """`river` is the seat's own, and `riichi` says whether it has declared."""
        situation = self._situation
        stance = "riichi" if riichi else "no riichi"
        if kind >= EAST:
            facts = [f"{stance}, honor, {min(3, situation.unseen[kind])} unseen"]
        elif riichi:
            facts = [f"riichi, {FACE_NAMES[kind]}, {len(open_sides(kind, river))} sides open"]
        else:
            facts = [f"no riichi, {FACE_NAMES[kind]}"]
        if kind in situation.dora:
            facts.append("dora")
        if self._genbutsu:
            safe = self._genbutsu >> kind & 1
            facts.append(f"{stance}, {'safe' if safe else 'unsafe'} against another riichi")
        return Case((situation.rules.players - 1) / situation.pool, tuple(facts))

    def later_case(self, kind: Kind, riichi: bool) -> Case:
        """A number tile is taken to be like any other.

        Which of them will be let go depends on rivers that are yet to be, and on how the others
        defend, which games against itself tell only of `strong`.
        """
        situation = self._situation
        group = f"honor, {min(3, situation.unseen[kind])} unseen" if kind >= EAST else "number"
        stance = "riichi" if riichi else "no riichi"
        facts = (f"later, {stance}, {group}", *["later, dora"] * (kind in situation.dora))
        if self._genbutsu:
            safe = self._genbutsu >> kind & 1
            facts += (f"later, {'safe' if safe else 'unsafe'} against another riichi",)
        return Case((situation.rules.players - 1) / situation.pool, facts)

    def thrown(self, kind: Kind, riichi: bool, river: KindSet) -> float:
        return self._models.discard.mean(self.discard_case(kind, riichi, river))

    def rate(self, by_kind: list[float], kinds: KindSet) -> float:
        """How often any tile of these kinds comes, by one of the lists above."""
        unseen = self._situation.unseen
        return sum([by_kind[kind] * unseen[kind] for kind in members(kinds)])


_NEAR = [
    kind_set(each for each in (kind - 1, kind + 1) if kind < EAST and each // 9 == kind // 9)
    for kind in KINDS
]
