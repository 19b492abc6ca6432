"""Whose claim on a tile prevails."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from bot.riichi.game.actions import CALLS, Action, Decision, Move
from bot.riichi.rules import Rules


class Claim(NamedTuple):
    action: Action
    foul: bool


class Ruling(NamedTuple):
    """Seats are in turn order from whoever offered the tile."""

    winners: tuple[int, ...] = ()
    false_winners: tuple[int, ...] = ()
    call: tuple[int, Action] | None = None


def ruling(source: int, answers: Mapping[int, Claim], rules: Rules) -> Ruling:
    """What these answers come to, if everyone else passes."""
    seats = sorted(answers, key=lambda seat: (seat - source) % rules.players)
    rons = tuple(seat for seat in seats if answers[seat].action.move is Move.RON)
    if winners := tuple(seat for seat in rons if not answers[seat].foul):
        return Ruling(winners[:1] if rules.multiple_ron == "head_bump" else winners)
    calls = [(seat, answers[seat].action) for seat in seats if answers[seat].action.move in CALLS]
    if not calls or (rons and rules.chombo != "deferred"):
        return Ruling(false_winners=rons)
    return Ruling((), rons, min(calls, key=lambda call: call[1].move is Move.CHI))


def is_settled(
    source: int, answers: Mapping[int, Claim], awaited: Iterable[Decision], rules: Rules
) -> bool:
    """Whether no answer still awaited could change the ruling."""
    standing = ruling(source, answers, rules)
    return all(
        ruling(source, {**answers, each.seat: Claim(action, action in each.fouls)}, rules)
        == standing
        for each in awaited
        for action in each.actions
    )
