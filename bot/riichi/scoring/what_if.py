"""The same tiles under other circumstances: other rules, another reading, riichi or none."""

from collections.abc import Iterator
from dataclasses import replace

from bot.riichi.hand import ANY_RIICHI, Condition, Hand
from bot.riichi.rules import PRESETS, Rules
from bot.riichi.scoring.errors import ImpossibleError, NotCompleteError, NoYakuError
from bot.riichi.scoring.possible import check_conditions, check_tiles
from bot.riichi.scoring.readings import find_readings
from bot.riichi.scoring.result import Reading, Score
from bot.riichi.scoring.scorer import score
from bot.riichi.scoring.waiting import try_score, wait_values
from bot.riichi.tiles import Wind

_LAST_TILE = {Condition.HAITEI, Condition.HOUTEI}


def runner_up(hand: Hand, scores: list[Score], rules: Rules) -> Score | Reading | None:
    """The most telling of the other readings: its score, or itself where it is no valid win."""
    best = scores[0]
    others = [each for each in scores if each.reading != best.reading]
    if others:
        return next((each for each in others if each.points != best.points), others[0])
    readings = find_readings(hand, hand.winning.kind, rules) if hand.winning else []
    return next((each for each in readings if each != best.reading), None)


def points_by_preset(hand: Hand, players: int = 4) -> dict[str, int | None]:
    """The points under each preset for these players, tiles and shape; None for no yaku."""
    reds = [each for each in hand.tiles if each.red]
    points: dict[str, int | None] = {}
    for preset, rules in PRESETS.items():
        if rules.players != players:
            continue
        try:
            if reds:
                check_tiles(reds, rules)
            points[preset] = score(hand, rules).points
        except NoYakuError:
            points[preset] = None
        except (ImpossibleError, NotCompleteError):
            continue
    return points


def ways_to_a_yaku(hand: Hand, rules: Rules) -> Iterator[tuple[str, Hand, Score]]:
    """For a complete hand that is no win: each one change that would make it a win."""
    uncalled = [each for meld in hand.melds if meld.is_open for each in meld.tiles[:3]]
    closed = replace(
        hand,
        concealed=tuple(sorted([*hand.concealed, *uncalled])),
        melds=tuple(meld for meld in hand.melds if not meld.is_open),
    )
    last_tile = Condition.HAITEI if hand.tsumo else Condition.HOUTEI
    changes = [
        ("riichi", replace(hand, conditions=hand.conditions | {Condition.RIICHI})),
        ("tsumo", replace(hand, tsumo=True)),
        *(("tile", replace(hand, winning=wait.tile)) for wait in wait_values(hand, rules)),
        *(("seat", replace(hand, seat=wind)) for wind in Wind),
        *(("round", replace(hand, round=wind)) for wind in list(Wind)[:2]),
        ("no-calls", closed),
        ("last-tile", replace(hand, conditions=hand.conditions | {last_tile})),
    ]
    for change, other in changes:
        if change == "no-calls" and not isinstance(try_score(other, rules), Score) and uncalled:
            other = replace(other, conditions=other.conditions | {Condition.RIICHI})
        if isinstance(win := try_score(other, rules), Score):
            yield change, other, win


def refit(hand: Hand, *, riichi: bool, rules: Rules) -> Hand:
    """The hand in riichi or not, keeping those conditions that suit its win and its seat."""
    wanted = set(hand.conditions)
    if not riichi:
        wanted -= ANY_RIICHI
        hand = replace(hand, ura_indicators=(), extra_ura=0)
    elif not hand.in_riichi:
        wanted.add(Condition.RIICHI)
    if hand.winning and wanted & _LAST_TILE:
        wanted |= _LAST_TILE
    fitted = replace(hand, conditions=frozenset())
    for condition in Condition:
        if condition in wanted:
            trial = replace(fitted, conditions=fitted.conditions | {condition})
            try:
                check_conditions(trial, rules)
            except ImpossibleError:
                continue
            fitted = trial
    return fitted
