"""Looking ahead: which discards deserve a close look, and where a hand's next draw leads."""

from collections.abc import Collection
from typing import NamedTuple

from bot.riichi.efficiency import TENPAI, spare_bits, useful_bits
from bot.riichi.players.holding import Holding
from bot.riichi.players.kindsets import members
from bot.riichi.players.plans import Distance, Plan, confined, distance, harmless
from bot.riichi.players.race import USUAL_LIVE
from bot.riichi.players.situation import Situation
from bot.riichi.tiles import Counts, Kind

DETOUR = 2
"""How many shanten a yaku may cost and still be considered."""
_NARROWEST = 0.55
"""A discard that leaves less than this share of the most useful tiles is not looked into."""
_POOR_WAIT = 4
_FURITEN = 0.4


class Shortlist(NamedTuple):
    routes: dict[Kind, dict[Plan, Distance]]
    """The discards worth weighing, each with the plans for which it is among the quickest."""
    least: dict[Plan, int]
    """The lowest shanten that any discard leaves by each plan."""


def shortlist(holding: Holding, discards: Collection[Kind]) -> Shortlist:
    tables = {plan: _distances(plan, holding.counts, set(discards)) for plan in holding.plans}
    least = {plan: min(far.shanten for far in table.values()) for plan, table in tables.items()}
    furthest = min(least.values()) + DETOUR
    routes: dict[Kind, dict[Plan, Distance]] = {}
    for plan, table in tables.items():
        if least[plan] > furthest:
            continue
        widths = {
            kind: holding.situation.live(far.useful)
            for kind, far in table.items()
            if far.shanten == least[plan]
        }
        widest = max(widths.values())
        for kind, width in widths.items():
            if width >= _NARROWEST * widest or least[plan] == TENPAI:
                routes.setdefault(kind, {})[plan] = table[kind]
        if least[plan] == TENPAI and widest <= _POOR_WAIT:
            # It may pay to give up this tenpai for a better one.
            for kind in discards:
                routes.setdefault(kind, {})
    return Shortlist(routes, least)


def _distances(plan: Plan, counts: Counts, discards: set[Kind]) -> dict[Kind, Distance]:
    rest = counts.copy()
    table = {}
    for kind in discards & harmless(plan, counts) or discards:
        rest[kind] -= 1
        table[kind] = distance(plan, rest)
        rest[kind] += 1
    return table


def next_step(situation: Situation, plan: Plan, far: Distance, counts: Counts) -> float:
    """The useful tiles that a hand can expect once it has advanced and discarded well."""
    counts = confined(counts, plan.allowed).copy()
    usual = USUAL_LIVE[far.shanten - 1]
    total = weights = 0.0
    for drawn in members(far.useful):
        if not (weight := situation.unseen[drawn]):
            continue
        counts[drawn] += 1
        best = 0.0
        for spare in members(spare_bits(counts)):
            counts[spare] -= 1
            useful = useful_bits(counts)[1] & plan.allowed
            counts[spare] += 1
            furiten = far.shanten == 1 and useful & situation.discarded
            best = max(best, situation.live(useful) * (_FURITEN if furiten else 1))
        counts[drawn] -= 1
        # Twice the tiles are less than twice as good, so the average is taken on a curve.
        total += weight * best / (best + usual)
        weights += weight
    return usual * total / (weights - total)
