"""Whose claim on a tile prevails."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from bot.riichi.game.actions import CALLS, Action, Decision, Move
from bot.riichi.rules import Rules
from bot.riichi.tiles import SEATS


class Answer(NamedTuple):
    action: Action
    foul: bool


class Verdict(NamedTuple):
    """Seats are in turn order from whoever offered the tile."""

    winners: tuple[int, ...] = ()
    false_winners: tuple[int, ...] = ()
    call: tuple[int, Action] | None = None


def verdict(source: int, answers: Mapping[int, Answer], rules: Rules) -> Verdict:
    """What these answers come to, if everyone else passes."""
    seats = sorted(answers, key=lambda seat: (seat - source) % SEATS)
    rons = tuple(seat for seat in seats if answers[seat].action.move is Move.RON)
    if winners := tuple(seat for seat in rons if not answers[seat].foul):
        return Verdict(winners[:1] if rules.multiple_ron == "head_bump" else winners)
    calls = [(seat, answers[seat].action) for seat in seats if answers[seat].action.move in CALLS]
    if not calls or (rons and rules.chombo != "deferred"):
        return Verdict(false_winners=rons)
    return Verdict((), rons, min(calls, key=lambda call: call[1].move is Move.CHI))


def is_settled(
    source: int, answers: Mapping[int, Answer], awaited: Iterable[Decision], rules: Rules
) -> bool:
    """Whether no answer still awaited could change the verdict."""
    standing = verdict(source, answers, rules)
    return all(
        verdict(source, {**answers, each.seat: Answer(action, action in each.fouls)}, rules)
        == standing
        for each in awaited
        for action in each.actions
    )
