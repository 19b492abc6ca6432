"""The groups that give a hand a yaku that it has."""

from bot.riichi.hand import Hand
from bot.riichi.scoring.missing import NEEDED_RUNS, NEEDED_TRIPLETS
from bot.riichi.scoring.result import Group, Reading, Shape
from bot.riichi.scoring.yaku import DRAGON_YAKU
from bot.riichi.tiles import DRAGONS, NORTH, WINDS, Kind


def grounds(yaku: str, hand: Hand, reading: Reading) -> list[Group]:
    """All the groups, for a yaku that is about the whole hand."""
    groups = sorted(reading.groups, key=lambda each: each.kind)
    runs = [each for each in groups if each.shape is Shape.RUN]
    triplets = [each for each in groups if each.shape in (Shape.TRIPLET, Shape.KAN)]
    honors = {name: kind for kind, name in DRAGON_YAKU.items()}
    honors |= {"seat_wind": hand.seat.kind, "round_wind": hand.round.kind, "north": NORTH}
    match yaku:
        case _ if yaku in honors:
            return [each for each in triplets if each.kind == honors[yaku]]
        case _ if yaku in NEEDED_RUNS:
            return _first_held(NEEDED_RUNS[yaku], runs)
        case _ if yaku in NEEDED_TRIPLETS:
            return _first_held(NEEDED_TRIPLETS[yaku], triplets)
        case "sanrenkou":
            lows = (each.kind for each in triplets if each.kind % 9 < 7)
            return _first_held([(low, low + 1, low + 2) for low in lows], triplets)
        case "iipeikou":
            return [each for each in runs if runs.count(each) > 1][:2]
        case "pinfu" | "ryanpeikou":
            return runs
        case "toitoi" | "suurenkou":
            return triplets
        case "sanankou" | "suuankou":
            return [each for each in triplets if each.concealed]
        case "sankantsu" | "suukantsu":
            return [each for each in triplets if each.shape is Shape.KAN]
        case "shousangen":
            return [each for each in groups if each.kind in DRAGONS]
        case "shousuushii":
            return [each for each in groups if each.kind in WINDS]
    return groups


def _first_held(ways: list[tuple[Kind, ...]], groups: list[Group]) -> list[Group]:
    held = {each.kind: each for each in groups}
    return next([held[kind] for kind in way] for way in ways if held.keys() >= set(way))
