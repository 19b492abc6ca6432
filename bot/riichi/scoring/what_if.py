"""The same tiles under other circumstances: other rules, another reading, riichi or none."""

from dataclasses import replace

from bot.riichi.hand import ANY_RIICHI, Condition, Hand
from bot.riichi.rules import PRESETS, Rules
from bot.riichi.scoring.errors import ImpossibleError, NotCompleteError, NoYakuError
from bot.riichi.scoring.possible import check_conditions, check_tiles
from bot.riichi.scoring.readings import find_readings
from bot.riichi.scoring.result import Reading, Score
from bot.riichi.scoring.scorer import score

_LAST_TILE = {Condition.HAITEI, Condition.HOUTEI}


def runner_up(hand: Hand, scores: list[Score], rules: Rules) -> Score | Reading | None:
    """The most telling of the other readings: its score, or itself where it is no valid win."""
    best = scores[0]
    others = [each for each in scores if each.reading != best.reading]
    if others:
        return next((each for each in others if each.points != best.points), others[0])
    readings = find_readings(hand, hand.winning.kind, rules) if hand.winning else []
    return next((each for each in readings if each != best.reading), None)


def points_by_preset(hand: Hand) -> dict[str, int | None]:
    """The points under each preset that has these tiles and this shape; None for no yaku."""
    reds = [each for each in hand.tiles if each.red]
    points: dict[str, int | None] = {}
    for preset, rules in PRESETS.items():
        try:
            if reds:
                check_tiles(reds, rules)
            points[preset] = score(hand, rules).points
        except NoYakuError:
            points[preset] = None
        except (ImpossibleError, NotCompleteError):
            continue
    return points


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
