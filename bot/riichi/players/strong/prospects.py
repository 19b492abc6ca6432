"""Where a hand is heading: the legs between it and a win, and what that win would pay.

A tenpai hand is scored. One within two shanten is searched. One that is further off, or that must
go out of its way for a yaku, is estimated. Fitted models then correct all three alike.
"""

from dataclasses import replace
from functools import cached_property
from math import log, prod
from typing import NamedTuple

from bot.riichi.efficiency import TENPAI, useful_bits
from bot.riichi.hand import Meld
from bot.riichi.players.kindsets import (
    EVERY_KIND,
    HONORS,
    ORPHANS,
    SUITS,
    KindSet,
    at_least,
    kind_set,
    members,
    run_fillers,
)
from bot.riichi.players.routes import (
    OUT_OF_REACH,
    RUN_PATTERNS,
    STAY_CLOSED,
    TENPAI_ONLY,
    Distance,
    Route,
    distance,
    open_routes,
    valued_triplets,
)
from bot.riichi.players.situation import without
from bot.riichi.players.strong.appraisal import Appraiser, Wait
from bot.riichi.players.strong.models import Case, models_for
from bot.riichi.players.strong.race import Leg
from bot.riichi.players.strong.search import DEEPEST, Course, Search
from bot.riichi.players.strong.ways import PER_TILE, ways
from bot.riichi.players.strong.worth import Melds, scored
from bot.riichi.tiles import EAST, KINDS, Counts, Kind, Tile, count_kinds

DETOUR = 2
"""How many shanten a yaku may cost and still be considered."""
_SUREST = 0.9

# First guesses, which the models correct.
_USUAL_STEP = (0.14, 0.17, 0.27, 0.42, 0.55, 0.62, 0.66, 0.7, 0.7)
"""By shanten, the chance in a turn of getting one nearer, or of winning."""
_CLOSED_HAN = 1.3
"""Riichi, and tsumo some of the time."""
_HAN_PER_STEP = 0.1
_PAIR_GROWS = 0.2
_TANYAO_BY_ORPHANS = {0: 0.85, 1: 0.5, 2: 0.25, 3: 0.1}
_PATTERN_BY_MISSING = {0: 1.7, 1: 0.7, 2: 0.22, 3: 0.05}
_FLUSH_BY_STRAYS = {0: 2.7, 1: 1.2, 2: 0.3}


class Prospect(NamedTuple):
    """`route` is None where the search has found the yaku. `cases` made `legs` and `points`."""

    route: Route | None
    shanten: int
    live: int
    legs: tuple[Leg, ...]
    points: float
    riichi: bool = False
    has_yaku: bool = False
    """It is tenpai and could win by ron without riichi."""
    cases: tuple[Case, ...] = ()
    course: Course | None = None
    """What the search found: for a tenpai hand, its better waits."""
    scale: float = 1
    """What the gains in `legs` have been multiplied by."""

    @property
    def is_plain(self) -> bool:
        """It heads for no yaku in particular."""
        return self.route is None or self.route.is_anything

    def scaled(self, scale: float) -> "Prospect":
        """With so many times as much to gain."""
        legs = tuple(each._replace(gain=each.gain * scale) for each in self.legs)
        return self._replace(legs=legs, scale=self.scale * scale)


class Holding:
    """Tiles under consideration, and their prospects as they are or after a discard."""

    def __init__(
        self, appraiser: Appraiser, row: tuple[Tile, ...], melds: tuple[Meld, ...]
    ) -> None:
        self._appraiser = appraiser
        self._situation = situation = appraiser.situation
        self._models = models_for(situation.rules.players)
        self.row, self.melds = row, melds
        self.counts = count_kinds(row)
        self.is_closed = not any(meld.is_open for meld in melds)
        self.shanten = useful_bits(self.counts)[0]
        self.routes = open_routes(situation, self.counts, melds)
        if self.is_closed:
            self.routes.append(STAY_CLOSED)
        elif not self.routes or situation.draw_is_near:
            self.routes.append(TENPAI_ONLY)
        self.plainest = STAY_CLOSED if self.is_closed else TENPAI_ONLY
        melded = [each for meld in melds for each in meld.tiles]
        self._shown_dora = sum(map(situation.bonus, melded)) + situation.kita_han(situation.me)
        self._shown_dora += situation.extra_dora
        self._unseen = bytes(situation.unseen)
        self._in_play = kind_set(situation.rules.kinds)

    @cached_property
    def search(self) -> Search:
        dora = self._shown_dora + sum(map(self._situation.bonus, self.row))
        # Calls are most of the work, and are worth following only with a yaku on the way.
        hands = [self.after(each) for each in self.row] if len(self.row) % 3 == 2 else [self.counts]
        aims = {
            route.allowed
            for route in self.routes
            if route is not STAY_CLOSED
            if route.allowed != EVERY_KIND
            or any(distance(route, each).shanten <= max(1, self.shanten) for each in hands)
        }
        if self._situation.draw_is_near or EVERY_KIND in aims:
            aims = {EVERY_KIND}
        return Search(self._appraiser, self.row, Melds.of(self.melds), dora, aims)

    def after(self, discard: Tile | None) -> Counts:
        counts = self.counts.copy()
        if discard:
            counts[discard.kind] -= 1
        return counts

    def ways(self, route: Route, counts: Counts) -> float:
        """How many ways there are to complete those tiles by that route."""
        hand, share = bytearray(counts), 1.0
        for kind in route.needs:
            if hand[kind]:
                hand[kind] -= 1
            else:
                share *= PER_TILE
        if route.yaku == "toitoi":
            far = distance(route, counts)
            return (self._situation.live(far.useful) + 1) * PER_TILE ** (far.shanten + 1)
        return share * ways(
            bytes(hand),
            route.allowed & self._in_play,
            self._unseen,
            self._appraiser.valued.single,
            closed=route is STAY_CLOSED,
            sets=4 - len(self.melds) - len(route.needs) // 3,
        )

    def _dora(self, route: Route, counts: Counts, discard: Tile | None, total: float) -> float:
        """The dora that the hand can expect to end with, by how many of its ways use each."""
        situation, han = self._situation, float(self._shown_dora)
        row = without(self.row, discard) if discard else self.row
        for each in row:
            if (bonus := situation.bonus(each)) and route.allowed >> each.kind & 1:
                counts[each.kind] -= 1
                used = 1 - self.ways(route, counts) / total
                counts[each.kind] += 1
                # Ways count all tiles alike, but a player goes to some trouble to keep a dora.
                han += bonus * (1 if counts[each.kind] > 1 else 0.25 + 0.75 * max(0, used) ** 0.5)
        for kind in dict.fromkeys(situation.dora):
            if situation.unseen[kind] and route.allowed >> kind & 1:
                counts[kind] += 1
                needed = PER_TILE * (self.ways(route, counts) / total - 1)
                counts[kind] -= 1
                han += max(0, min(1, needed)) * situation.unseen[kind] / 4
        return han

    def prospects(
        self, discard: Tile | None, routes: list[Route], *, search: bool, riichi: bool
    ) -> list[Prospect]:
        """With `search`, a near hand is searched, and only longer routes are estimated."""
        counts = self.after(discard)
        shanten = useful_bits(counts)[0]
        found = []
        if search and shanten == TENPAI:
            found = self._waiting(discard, riichi)
        elif search and shanten <= DEEPEST:
            found = [self._searched(discard)]
        return found + [
            prospect
            for route in routes
            if bool(found) <= distance(route, counts).shanten - shanten <= DETOUR
            and (prospect := self.estimated(route, discard))
        ]

    def _waits(self, discard: Tile | None) -> tuple[list[Wait], int, KindSet]:
        """Of a tenpai hand: its live waits, its dora, and the river that it leaves."""
        situation = self._situation
        row = without(self.row, discard) if discard else self.row
        hand = replace(situation.view.hand, concealed=tuple(sorted(row)), melds=self.melds)
        waits = [
            (kind, *scored(replace(hand, winning=Tile(kind)), situation.rules))
            for kind in members(useful_bits(self.after(discard))[1])
            if situation.unseen[kind]
        ]
        dora = self._shown_dora + sum(map(situation.bonus, row))
        return waits, dora, situation.discarded | (1 << discard.kind if discard else 0)

    def clinches(self, discard: Tile | None) -> bool:
        """Whether a tenpai hand can ron as it is, and would then end the game in first place."""
        waits, dora, river = self._waits(discard)
        if not waits or useful_bits(self.after(discard))[1] & river:
            return False
        least, stakes = self._situation.rules.min_han, self._appraiser.stakes
        return all(
            yaku >= least and stakes.clinches(yaku + dora, fu, tsumo=False) for _, yaku, fu in waits
        )

    def _waiting(self, discard: Tile | None, may_declare: bool) -> list[Prospect]:
        """A tenpai hand's prospect without riichi and then, if it may declare it, with it."""
        situation, appraiser, supply = self._situation, self._appraiser, self._appraiser.supply
        useful = useful_bits(self.after(discard))[1]
        waits, dora, river = self._waits(discard)
        has_yaku = any(yaku >= situation.rules.min_han for _, yaku, _ in waits)
        found = []
        for riichi in (False, True) if self.is_closed and may_declare else (False,):
            thrown = [0.0] * len(KINDS)
            for kind in members(0 if useful & river else useful):
                thrown[kind] = supply.thrown(kind, riichi, river)
            rate, by_draw, gain, points, live = appraiser.waiting(
                waits, situation.unseen, dora, thrown, self.is_closed, riichi
            )
            case = appraiser.waiting_case(rate, live, self.is_closed, riichi, len(self.melds))
            rate = min(_SUREST, self._models.step.mean(case))
            legs = [Leg(0, rate, gain, True, riichi, by_draw)]
            better = None if riichi else self.search.better_waits(discard)
            if better and better.taken:
                legs = [legs[0]._replace(advance=better.rate), appraiser.last_leg(better.line)]
            live = situation.live(useful)
            found.append(
                Prospect(None, TENPAI, live, (*legs,), points, riichi, has_yaku, (case,), better)
            )
        return found

    def followed(self, discard: Tile | None, *, swap: bool) -> Prospect:
        """A closer look at a hand short of tenpai, in which the search is taken at its word.

        The models only scale it, so that the small differences between two discards survive.
        """
        course = self.search.course(discard, swap=swap)
        shanten, useful = useful_bits(self.after(discard))
        stance = "closed" if self.is_closed else "open"
        cases = [
            Case(rate, (f"followed, at {step}, {stance}",))
            for step, rate in self._steps(course, shanten)
        ]
        cases.append(Case(course.line.value / 1000, (f"followed, {stance}",)))
        return self._from_search(course, useful, cases)

    def _searched(self, discard: Tile | None) -> Prospect:
        """The search leaves out swaps, which the models make up for by the hand's ways."""
        counts = self.after(discard)
        shanten, useful = useful_bits(counts)
        course = self.search.course(discard, swap=False)
        line, stance = course.line, "closed" if self.is_closed else "open"
        total = self.ways(self.plainest, counts) or PER_TILE**9
        richness = _richness(total, shanten)
        cases = []
        for step, rate in self._steps(course, shanten):
            name = f"searched from {shanten}, at {step}"
            amounts = {
                f"{name}, log rate": log(rate / _USUAL_STEP[step]) if rate else 0,
                f"searched from {shanten}, ways": richness,
            }
            if step == shanten:
                amounts[f"searched, {stance}, share of calls"] = 1 - course.by_draw
            cases.append(Case(rate, (f"{name}, {stance}",), amounts))
        name, points = f"searched from {shanten}", line.value
        amounts = {
            f"{name}, log points": log(points / self._appraiser.usual_points) if points else 0,
            f"{name}, dora": min(self._dora(self.plainest, counts, discard, total), 4) - 1,
            f"{name}, share in riichi": line.riichi / (line.tenpai or 1),
        }
        cases.append(Case(points / 1000, (f"{name}, {stance}",), amounts))
        return self._from_search(course, useful, cases)

    def _steps(self, course: Course, shanten: int) -> list[tuple[int, float]]:
        """For each shanten down to tenpai, the steady rate that gives what the search found."""
        line, hazard = course.line, self._appraiser.building
        rates = [0.0] * (shanten + 1)
        if line.tenpai:
            first = [course.rate] * (shanten - 1)
            reached = line.tenpai * prod([1 + hazard / rate for rate in first])
            rates = [*first, hazard * reached / (1 - reached), self._appraiser.last_leg(line).win]
        return list(zip(range(shanten, -1, -1), rates, strict=True))

    def _from_search(self, course: Course, useful: KindSet, cases: list[Case]) -> Prospect:
        line, live = course.line, self._situation.live(useful)
        if not line.tenpai:
            return Prospect(None, len(cases) - 2, live, (Leg(),), 0)
        last = self._appraiser.last_leg(line)
        points = 1000 * self._models.points.mean(cases[-1])
        if points and (plain_gain := self._gain(line.value)) > 0:
            last = last._replace(gain=last.gain * self._gain(points) / plain_gain)
        found = self._corrected(None, live, cases, last, points, course.by_draw)
        return found._replace(course=course)

    def estimated(self, route: Route, discard: Tile | None) -> Prospect | None:
        """None if the route is closed to the hand, or leaves it nothing to estimate."""
        situation, supply = self._situation, self._appraiser.supply
        counts = self.after(discard)
        far = distance(route, counts)
        total = self.ways(route, counts) if TENPAI < far.shanten < OUT_OF_REACH else 0
        if not total:
            return None
        held, paired = at_least(1, counts), at_least(2, counts)
        closed = route is STAY_CLOSED
        drawn = supply.rate(supply.drawn, far.useful)
        called = 0 if closed else self._by_calls(far.useful, held, paired, route)
        triplets = valued_triplets(situation, counts, self.melds) if route.allowed & HONORS else []
        pairs = [
            kind
            for kind in situation.yakuhai
            if counts[kind] == 2 and situation.unseen[kind] and route.allowed >> kind & 1
        ]
        family = "orphans" if closed and _near_orphans(held) else _family(route)
        yaku: float = sum([situation.yakuhai[kind] for kind in triplets])
        yaku += _closed_promise(held, paired) if closed else route.han
        *steps, wait = self._estimated_steps(
            far.shanten, drawn + called, _richness(total, far.shanten), family, triplets, pairs
        )
        guess = wait.guess * self._odds(route, far, held, paired)
        if closed:
            guess /= 3 ** max(0, situation.rules.min_han - 1 - yaku)

        dora = self._dora(route, counts, discard, total)
        han = yaku + dora + _PAIR_GROWS * len([kind for kind in pairs if kind not in route.needs])
        han += _HAN_PER_STEP * far.shanten + (_CLOSED_HAN + self._appraiser.luck if closed else 0)
        points = self._appraiser.price(han)
        amounts = {
            "estimated, log points": min(1, log(points / self._appraiser.usual_points)),
            "estimated, dora": min(dora, 4) - 1,
            "estimated, detour": far.shanten - useful_bits(counts)[0],
            "estimated, shanten": far.shanten - 2,
            "estimated, open": not self.is_closed,
            "estimated, yakuhai pairs": len(pairs),
        }
        worth = Case(points / 1000 * bool(route.yaku), (f"estimated, {family}",), amounts)
        points = 1000 * self._models.points.mean(worth)
        riichi = closed and self._appraiser.may_riichi
        last = Leg(0, 0, self._gain(points), True, riichi, self._appraiser.tsumo_share)
        by_draw = drawn / (drawn + called) if called else 1
        cases = [*steps, wait._replace(guess=guess), worth]
        return self._corrected(route, situation.live(far.useful), cases, last, points, by_draw)

    def _estimated_steps(
        self,
        shanten: int,
        rate: float,
        richness: float,
        family: str,
        triplets: list[Kind],
        pairs: list[Kind],
    ) -> list[Case]:
        """One for each shanten, and one for the wait. `rate` is that of the tiles useful now."""
        cases = []
        for step in range(shanten, -1, -1):
            when = "next" if step == shanten else "later" if step else "waiting"
            guess = _USUAL_STEP[step]
            if step:
                guess = guess * 110 / (self._situation.pool + 10)
            amounts = {f"estimated, {when}, ways": richness, "estimated, yakuhai pairs": len(pairs)}
            if step == shanten:
                amounts["estimated, next, log rate"] = log((rate + 0.01) / guess)
            facts = [
                f"estimated, {when}, {family}",
                f"estimated from {min(shanten, 4)}, at {min(step, 4)}",
            ]
            if not self.is_closed:
                facts.append(f"estimated, {when}, open")
            if triplets:
                facts.append("estimated, yakuhai triplet")
            cases.append(Case(guess, tuple(facts), amounts))
        return cases

    def _corrected(
        self,
        route: Route | None,
        live: int,
        cases: list[Case],
        last: Leg,
        points: float,
        by_draw: float,
    ) -> Prospect:
        *steps, win = [min(_SUREST, self._models.step.mean(case)) for case in cases[:-1]]
        legs = (*[Leg(rate, by_draw=by_draw) for rate in steps], last._replace(win=win))
        return Prospect(route, len(steps), live, legs, points, cases=tuple(cases))

    def _gain(self, points: float) -> float:
        appraiser = self._appraiser
        return appraiser.stakes.unseen_win(self._situation.me.seat, points) - appraiser.baseline

    def _by_calls(self, useful: KindSet, held: KindSet, paired: KindSet, route: Route) -> float:
        supply = self._appraiser.supply
        by_chi = 0 if route.yaku == "toitoi" else useful & ~paired & run_fillers(held)
        by_pon = supply.rate(supply.discarded, useful & paired)
        return by_pon + supply.from_left * supply.rate(supply.discarded, by_chi)

    def _odds(self, route: Route, far: Distance, held: KindSet, paired: KindSet) -> float:
        """How far a route's one missing tile falls short of a well-supplied one."""
        if not route.yaku:
            return 0
        if not far.key:
            return 1
        supply = self._appraiser.supply
        rate = supply.rate(supply.drawn, far.key) + self._by_calls(far.key, held, paired, route)
        return min(1, rate / 0.08) ** 2

    def promise(self, prospect: Prospect) -> float:
        """A quick stand-in for a prospect's worth, which leaves out time and danger."""
        appraiser = self._appraiser
        *steps, last = prospect.legs[: prospect.shanten + 1]
        turns, in_vain = appraiser.horizons[last.riichi > 0.5]
        win = last.win / (last.win + 1 / turns)
        reached = prod([each.advance / (each.advance + appraiser.building) for each in steps])
        return reached * (win * last.gain + (1 - win) * max(0, in_vain))


def _richness(total: float, shanten: int) -> float:
    """The logarithm of a hand's ways, against what is usual at its shanten."""
    return max(-4, min(4, log(total) - (shanten + 1) * log(PER_TILE) - 1.2 * shanten - 1.5))


def _family(route: Route) -> str:
    if route is STAY_CLOSED:
        return "closed"
    if route.needs:
        return "three runs" if route.needs[0] < EAST else "yakuhai pair" if route.han else "yakuhai"
    if route.yaku in ("honitsu", "chinitsu"):
        return "flush"
    return route.yaku if route.yaku in ("tanyao", "toitoi") else "yakuhai" if route.yaku else "none"


def _near_orphans(held: KindSet) -> bool:
    return (held & ORPHANS).bit_count() >= 10


def _closed_promise(held: KindSet, paired: KindSet) -> float:
    """The han that a closed hand of these kinds tends to end with, beside riichi and dora."""
    if _near_orphans(held):
        return 11
    orphans = (held & ORPHANS).bit_count()
    han = _TANYAO_BY_ORPHANS.get(orphans + 2 * (paired & ORPHANS).bit_count(), 0)
    han += 0.4 if paired.bit_count() <= 2 else 1.3 if paired.bit_count() >= 5 else 0.25
    missing = min([(kinds & ~held).bit_count() for _, _, kinds in RUN_PATTERNS])
    strays = min([(held & ~HONORS & ~suit).bit_count() for suit in SUITS])
    return han + _PATTERN_BY_MISSING.get(missing, 0) + _FLUSH_BY_STRAYS.get(strays, 0)
