"""From four scores to a score sheet: the checks, then uma, oka and ties."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from typing import NamedTuple

from bot.club.dates import When, utc
from bot.errors import RefusalError
from bot.riichi.game.results import final_results
from bot.riichi.options import RuleChoice, preset_named, write_value
from bot.riichi.rules import DEFAULT_PRESET, PRESETS, Rules
from bot.riichi.scoring.points import STICK
from bot.riichi.tiles import SEATS
from bot.store.roster import Person
from bot.store.sheets import Seat, Sheet

_TERMS = ("start_points", "return_points", "uma", "ties", "leftover_sticks")
_SMALLEST_STICK = 100
_MANY_STICKS = 10


class Entry(NamedTuple):
    """A game as someone enters it. Without `when` it ended just now."""

    people: tuple[Person, ...]
    scores: tuple[int, ...]
    sticks: int = 0
    adjustments: tuple[int, ...] = (0,) * SEATS
    rules: Rules | None = None
    when: When | None = None


def spell_terms(rules: Rules) -> str:
    """The options that turn scores into results, as they are typed."""
    return " ".join(f"{name}={write_value(getattr(rules, name))}" for name in _TERMS)


@lru_cache(maxsize=64)
def read_terms(text: str, default: Rules = PRESETS[DEFAULT_PRESET]) -> Rules:
    """Rules from a preset's name, from options such as `uma=30,10`, or from both."""
    words = text.split()
    preset = "".join(filter(str.isalnum, "".join(word for word in words if "=" not in word)))
    if preset:
        choice = RuleChoice(preset_named(preset))
    else:
        choice, words = RuleChoice(), spell_terms(default).split() + words
    for word in words:
        if "=" in word:
            choice = choice.with_assignment(word)
    return replace(choice.rules, length="south")


@cache
def chombo_cost() -> int:
    """What a chombo adds to a result, in tenths."""
    return final_results((0,) * SEATS, Rules(), chombos=(1,) * SEATS)[0].chombo


def settle(
    scores: Sequence[int], sticks: int, adjustments: Sequence[int], rules: Rules
) -> list[Seat]:
    """The seats of a sheet, with nobody in them yet."""
    total, expected = sum(scores) + sticks * STICK, SEATS * rules.start_points
    if total != expected:
        raise _wrong_sum(total, expected, rules)
    for score in scores:
        if score % _SMALLEST_STICK:
            raise RefusalError("club-score-not-round", score=score)
    standings = final_results(scores, rules, sticks=sticks)
    return [
        Seat(None, score, standing.place, standing.result + adjustment, adjustment)
        for score, standing, adjustment in zip(scores, standings, adjustments, strict=True)
    ]


def _wrong_sum(total: int, expected: int, rules: Rules) -> RefusalError:
    by = abs(total - expected)
    if total > expected:
        reason = "club-sum-over"
    elif abs(total) < STICK:
        reason = "club-sum-tiny"  # Thousands, results after uma, or gains and losses.
    elif by % STICK == 0 and by < _MANY_STICKS * STICK:
        reason = "club-sum-sticks"
    else:
        reason = "club-sum-short"
    return RefusalError(reason, total=total, expected=expected, by=by, start=rules.start_points)


def seated(seats: Sequence[Seat], players: Sequence[int | None]) -> tuple[Seat, ...]:
    return tuple(Seat(player, *seat[1:]) for seat, player in zip(seats, players, strict=True))


def forfeit(seat: Seat) -> Seat:
    """A seat that a computer played for too long keeps a loss, and gains nothing."""
    return seat._replace(points=min(seat.points, 0), forfeited=True)


def require_distinct(identities: Sequence[Hashable], names: Sequence[str | None]) -> None:
    for seat, identity in enumerate(identities):
        if identity in identities[:seat]:
            raise RefusalError("club-player-repeated", name=names[seat] or "?")


def day_played(sheet: Sheet) -> str:
    return sheet.day or utc(sheet.played_at).date().isoformat()
