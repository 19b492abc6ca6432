"""How likely each opponent is to be waiting, on what, and for how much.

A tile's danger starts as its share of all the waits that an opponent could still have, which
covers genbutsu, suji, walls and honors in sight. A fitted model then reads their river and melds.
"""

from math import log

from bot.riichi.game.view import PlayerView, TableView
from bot.riichi.hand import MeldType
from bot.riichi.players.kindsets import HONORS, ORPHANS, SUIT_STARTS, SUITS, KindSet, kind_set
from bot.riichi.players.reasons import Reason, Why
from bot.riichi.players.situation import Situation
from bot.riichi.players.strong.models import Case, models_for
from bot.riichi.scoring import base_points
from bot.riichi.tiles import COPIES, EAST, KINDS, Kind, Tile, Wind

FACE_NAMES = (*("1/9", "2/8", "3/7", "4/6", "5", "4/6", "3/7", "2/8", "1/9") * 3, *("honor",) * 7)
"""By kind, the class of tile that the models know it by."""

_EARLY_DISCARDS = 6
# The first guess at how readily players wait on each shape, for one choice of its tiles.
_TWO_SIDED = 3.0
_ONE_SIDED = 0.7
_PAIR = 0.9
_SINGLE = 0.6


class Opponent:
    """`tenpai` is the chance that they could ron, and `waits` that of each kind if so."""

    def __init__(self, situation: Situation, player: PlayerView) -> None:
        self._situation = situation
        self._models = models = models_for(situation.rules.players)
        self.player = player
        self.seat = player.seat
        self._turn = len(player.river) + situation.skipped
        self.calls = sum(meld.is_open for meld in player.melds)
        self.stance = "riichi" if player.riichi else "open" if self.calls else "closed"
        self._melded = kind_set(each.kind for meld in player.melds for each in meld.tiles)
        self._flush = self._flush_suit()
        yakuhai = situation.yakuhai_of(player.wind)
        self._yakuhai = kind_set(yakuhai)
        self._yakuhai_han = sum(yakuhai.get(meld.kind, 0) for meld in player.melds)
        self._all_triplets = self.calls > 1 and all(
            meld.type is not MeldType.CHI for meld in player.melds
        )

        self.tenpai = 1.0 if player.riichi else models.tenpai.chance(self.tenpai_case())
        self.waits = [0.0] * len(KINDS)
        for kind, case in self.wait_cases().items():
            self.waits[kind] = min(0.9, models.wait.mean(case))
        self.points = 1000 * models.deal_in.mean(self.deal_in_case())
        self.win_rate = models.other_win.mean(self.win_case())

    def _flush_suit(self) -> KindSet:
        """The one suit that their melds and first discards suggest, if any."""
        if not self.calls:
            return 0
        first = [each.tile.kind for each in self.player.river[: _EARLY_DISCARDS + 2]]
        thrown = {
            suit: sum(suit >> kind & 1 for kind in first)
            for suit in SUITS[self._situation.rules.players == 3 :]
            if not self._melded & ~(suit | HONORS)
        }
        suit = min(thrown, key=thrown.__getitem__, default=0)
        others = sum(kind < EAST for kind in first) - thrown.get(suit, 0)
        return suit if suit and others >= 4 + 2 * thrown[suit] else 0

    def tenpai_case(self) -> Case:
        river = self.player.river
        stance = f"{min(self.calls, 3)} calls"
        side = self.stance
        recent = river[-4:]
        streak = next((n for n, each in enumerate(reversed(recent)) if not each.tsumogiri), 4)
        facts = [stance, f"{side}, {streak} tsumogiri running"]
        if self.calls == 4:
            facts.append("4 calls")
        if self._flush:
            facts.append("flush")
        if self._yakuhai_han:
            facts.append("yakuhai melded")
        if last := next((each for each in reversed(river) if not each.tsumogiri), None):
            facts.append(f"{side}, last from hand {FACE_NAMES[last.tile.kind]}")
            if self._flush >> last.tile.kind & 1:
                facts.append("flush, its suit from hand")
            if last.tile.red or last.tile.kind in self._situation.dora:
                facts.append("dora from hand")
        amounts = {
            f"{stance}, log turn": log((self._turn + 1) / 9),
            f"{side}, middle tiles from hand": sum(
                not each.tsumogiri and not ORPHANS >> each.tile.kind & 1 for each in river
            ),
        }
        if answers := self._answers_to_riichi():
            facts.append("facing riichi")
            amounts["pushes against riichi"] = min(3, answers.count("push"))
            amounts["genbutsu from hand"] = min(3, answers.count("fold"))
        return Case(0.1, tuple(facts), amounts)

    def _answers_to_riichi(self) -> list[str]:
        """How each of their discards has treated the first riichi."""
        table = self._situation.table
        declared = {
            order: each for each in table.players if (order := each.riichi_order) is not None
        }
        if not declared:
            return []
        since = min(declared)
        safe_from: dict[Kind, int] = {}
        for player in table.players:
            for each in player.river:
                if player is declared[since] or each.order > since:
                    kind = each.tile.kind
                    safe_from[kind] = min(each.order, safe_from.get(kind, each.order))
        answers = []
        for each in self.player.river:
            if each.order > since and safe_from[each.tile.kind] < each.order:
                answers.append("" if each.tsumogiri else "fold")
            elif each.order > since:
                answers.append("" if ORPHANS >> each.tile.kind & 1 else "push")
        return answers

    def later_case(self, turns: int, against_riichi: bool) -> Case:
        """Their being tenpai without riichi after so many more turns."""
        odds = self.tenpai / (1 - self.tenpai)
        time = log(1 + turns)
        amounts = {
            f"{self.stance}, time": time,
            "time, by log odds now": time * log(odds),
            "time, by turn": time * (self._turn - 9) / 9,
            "time, against riichi": time * against_riichi,
        }
        return Case(odds, (), amounts)

    def wait_cases(self) -> dict[Kind, Case]:
        """For each kind that could be a wait."""
        situation, river = self._situation, self.player.river
        changes = [each for each in river if not each.tsumogiri]
        # A tile that passed since their hand last changed is as good as safe.
        safe = _refused(situation.table, self.player, changes[-1].order if changes else -1)
        shares, sides = _possible_waits(situation.unseen, safe)
        side = "open" if self.calls else "closed"
        marks = self._marks()
        simples = self.calls and not self._melded & ORPHANS
        cases = {}
        for kind, share in enumerate(shares):
            if not share:
                continue
            facts = marks[kind]
            if kind >= EAST:
                facts.append(f"{side}, honor, {min(3, situation.unseen[kind])} unseen")
                if self._yakuhai >> kind & 1:
                    facts.append("yakuhai needed" if self._needs_yakuhai else "yakuhai")
            else:
                facts.append(f"{side}, {FACE_NAMES[kind]}, {sides[kind]} sides open")
            if self._flush:
                inside = (self._flush | HONORS) >> kind & 1
                facts.append(f"{'in' if inside else 'outside'} flush, {min(self.calls, 2)} calls")
            elif simples and ORPHANS >> kind & 1:
                facts.append("orphan, simples melded")
            if self._all_triplets and not sides[kind]:
                facts.append("no side open, triplets melded")
            cases[kind] = Case(share, tuple(facts))
        return cases

    def _marks(self) -> list[list[str]]:
        """By kind, what it is near in their river, and whether it is a dora."""
        river = self.player.river
        changes = [each for each in river if not each.tsumogiri]
        groups = {
            "an early discard": river[:_EARLY_DISCARDS],
            "the last from hand": changes[-1:],
            "a later one from hand": [
                each for each in changes[:-1] if each in river[_EARLY_DISCARDS:]
            ],
        }
        marks: list[list[str]] = [[] for _ in KINDS]
        for group, thrown in groups.items():
            for kind in {each.tile.kind for each in thrown}:
                for near, where in _NEIGHBOURS[kind]:
                    marks[near].append(f"{where} {group}")
        for kind in self._situation.dora:
            marks[kind].append("dora")
        return marks

    @property
    def _needs_yakuhai(self) -> bool:
        return bool(self.calls and not self._yakuhai_han)

    def deal_in_case(self, *, declared: bool = False, dora: int = 0, ippatsu: bool = False) -> Case:
        """With `declared`, as if in riichi. `dora` is what the winning tile adds."""
        situation, player = self._situation, self.player
        stance = "riichi" if declared else self.stance
        shown = sum(situation.bonus(each) for meld in player.melds for each in meld.tiles)
        shown += situation.kita_han(player) + max(0, self._yakuhai_han - 1)
        facts = [stance, f"{'open' if self.calls else 'closed'}, {min(shown, 5)} han shown"]
        if ippatsu:
            facts.append("ippatsu")
        if self._flush:
            facts.append(f"flush, {min(self.calls, 2)} calls")
        if self._all_triplets:
            facts.append("triplets melded")
        hidden = (13 - 3 * len(player.melds)) / situation.pool
        amounts = {
            f"{stance}, dora hidden": hidden * situation.unseen_dora / (1 + shown / 2),
            f"{stance}, won on dora": min(dora, 2) / (1 + shown / 2),
        }
        mangan = base_points(5, 30, situation.rules)[0]
        return Case(mangan / 500 * (1.5 if player.wind is Wind.EAST else 1), tuple(facts), amounts)

    @property
    def has_ippatsu(self) -> bool:
        """They have declared riichi since the seat's last discard."""
        river, declared = self._situation.me.river, self.player.riichi_order
        return declared is not None and (not river or declared > river[-1].order)

    def win_case(self, *, declared: bool = False) -> Case:
        return Case(0.1, ("riichi" if declared else self.stance,))

    def shelter(self, tile: Tile) -> Reason | None:
        """What makes a tile safer against them than it looks, if anything."""
        kind, river, unseen = tile.kind, self.player.river, self._situation.unseen
        genbutsu = _refused(self._situation.table, self.player, river[-1].order if river else -1)
        if genbutsu >> kind & 1:
            return Reason(Why.GENBUTSU, tile=tile, seat=self.seat)
        if kind >= EAST:
            in_sight = COPIES - unseen[kind]
            return Reason(Why.SEEN_HONOR, tile=tile, count=in_sight) if in_sight > 1 else None
        exposed = open_sides(kind, genbutsu)
        if not exposed:
            return Reason(Why.SUJI, tile=tile, seat=self.seat)
        if not any(unseen[kind + way] and unseen[kind + 2 * way] for way in exposed):
            return Reason(Why.WALL, tile=tile, seat=self.seat)
        return None


def read_opponents(situation: Situation) -> list[Opponent]:
    """Those who can still win, the most fearsome first."""
    found = [
        Opponent(situation, player)
        for player in situation.table.players
        if player.seat != situation.me.seat and not player.dead
    ]
    return sorted(found, key=lambda each: -each.tenpai * each.points)


def open_sides(kind: Kind, discarded: KindSet) -> list[int]:
    """On which sides of a number tile a two-sided wait for it could lie, as -1 and 1."""
    return [
        way
        for way in (-1, 1)
        if 0 <= kind % 9 + 3 * way < 9 and not discarded >> (kind + 3 * way) & 1
    ]


def _refused(table: TableView, player: PlayerView, since: int) -> KindSet:
    """Their own discards, and all that they have let pass since riichi or else since that move."""
    if player.riichi_order is not None:
        since = player.riichi_order
    return kind_set(
        [
            each.tile.kind
            for other in table.players
            for each in other.river
            if other is player or each.order > since
        ]
    )


def _possible_waits(unseen: list[int], safe: KindSet) -> tuple[list[float], list[int]]:
    """By kind, its share of the waits that could be held, and how many are two-sided shapes."""
    weights = [
        0.0 if safe >> kind & 1 else count * (_SINGLE + _PAIR * (count - 1) / 2)
        for kind, count in enumerate(unseen)
    ]
    sides = [0] * len(KINDS)
    for first in SUIT_STARTS:
        for kind in range(first, first + 8):
            ends = [each for each in (kind - 1, kind + 2) if first <= each < first + 9]
            ways = unseen[kind] * unseen[kind + 1]
            if ways and not (safe >> ends[0] | safe >> ends[-1]) & 1:
                for each in ends:
                    weights[each] += ways * (_TWO_SIDED if len(ends) == 2 else _ONE_SIDED)
                    sides[each] += len(ends) == 2
            if kind > first and not safe >> kind & 1:
                weights[kind] += _ONE_SIDED * unseen[kind - 1] * unseen[kind + 1]
    total = sum(weights) / 1.7 + 10
    return [weight / total for weight in weights], sides


def _neighbours(kind: Kind) -> list[tuple[Kind, str]]:
    """The tiles up to three away, and where each lies: towards the middle of the suit or not."""
    place = kind % 9
    return [
        (kind + step, f"{abs(step)} {'inside' if step * (4 - place) > 0 else 'outside'}")
        for step in (-3, -2, -1, 1, 2, 3)
        if kind < EAST and 0 <= place + step < 9
    ]


_NEIGHBOURS = [_neighbours(kind) for kind in KINDS]
