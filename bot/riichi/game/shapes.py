"""Questions about the shape of concealed tiles, given as counts."""

from bot.riichi import efficiency
from bot.riichi.rules import Rules
from bot.riichi.tiles import HONORS, KINDS, ORPHANS, Counts, Kind


def waits_of(counts: Counts, rules: Rules) -> tuple[Kind, ...]:
    """The kinds that complete the hand under these rules."""
    return efficiency.waits(counts, identical_pairs=rules.identical_pairs)


def tenpai_discards(counts: Counts, rules: Rules) -> list[Kind]:
    """The discards that leave a wait."""
    if efficiency.shanten(counts, identical_pairs=rules.identical_pairs) > efficiency.TENPAI:
        return []
    return [kind for kind in KINDS if counts[kind] and waits_of(without(counts, kind), rules)]


def may_be_in_run(counts: Counts, kind: Kind) -> bool:
    """Whether any reading of a waiting hand, on any of its waits, has this kind in a run."""
    for wait in efficiency.waits(counts):
        complete = counts.copy()
        complete[wait] += 1
        for run in runs_through(kind):
            rest = without(complete, *run)
            if min(rest) >= 0 and efficiency.shanten(rest) == efficiency.COMPLETE:
                return True
    return False


def runs_through(kind: Kind) -> list[range]:
    if kind in HONORS:
        return []
    one = kind - kind % 9
    return [range(low, low + 3) for low in range(max(one, kind - 2), min(one + 6, kind) + 1)]


def swap_kinds(called: Kind, consumed: tuple[Kind, ...]) -> frozenset[Kind]:
    """What a swap-call would discard: any kind that makes the same meld with `consumed`."""
    low, high = consumed
    ends = {kind for run in runs_through(low) if high in run for kind in run} - {low, high}
    return frozenset({called} if low == high else ends)


def is_thirteen_orphans(counts: Counts, winning: Kind) -> bool:
    return {winning, *(kind for kind in KINDS if counts[kind])} == ORPHANS


def without(counts: Counts, *kinds: Kind) -> Counts:
    rest = counts.copy()
    for kind in kinds:
        rest[kind] -= 1
    return rest
