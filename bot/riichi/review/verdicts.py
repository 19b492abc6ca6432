"""One move, beside the best that could have been made."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto

from bot.riichi.game.actions import CALLS, DISCARDS, WINS, Action, Move
from bot.riichi.game.view import SeatView
from bot.riichi.players import Choice, Valuation, weigh

_BEST_SHOWN = 3
_CLOSE_POINTS = 100
_CLOSE_SHARE = 0.03
_NOTABLE_RISK = 0.02
_NARROWER = 0.9
_HALF_MARKS = 200
"""The loss that halves a mistake's marks."""
_KANS = (Move.CLOSED_KAN, Move.ADDED_KAN)


class Grade(StrEnum):
    BEST = auto()
    CLOSE = auto()
    MISTAKE = auto()


class Slip(StrEnum):
    """What a player would call a mistake."""

    MISSED_WIN = auto()
    MISSED_RIICHI = auto()
    MISSED_CALL = auto()
    MISSED_KAN = auto()
    MISSED_KITA = auto()
    MISSED_REDEAL = auto()
    RASH_RIICHI = auto()
    RASH_CALL = auto()
    RASH_KAN = auto()
    WRONG_CALL = auto()
    RISKY = auto()
    TIMID = auto()
    STEP_BACK = auto()
    NARROW = auto()
    WEAK = auto()


_MISSED = {
    **dict.fromkeys(WINS, Slip.MISSED_WIN),
    **dict.fromkeys(CALLS, Slip.MISSED_CALL),
    **dict.fromkeys(_KANS, Slip.MISSED_KAN),
    Move.KITA: Slip.MISSED_KITA,
    Move.NINE_TERMINALS: Slip.MISSED_REDEAL,
}


@dataclass(frozen=True, slots=True)
class Verdict:
    """`candidates` are the best three moves in order, then `played` if it is none of them."""

    played: Choice
    candidates: tuple[Choice, ...]

    @property
    def best(self) -> Choice:
        return self.candidates[0]

    @property
    def loss(self) -> int:
        return self.best.worth - self.played.worth

    @property
    def grade(self) -> Grade:
        if self.played == self.best:
            return Grade.BEST
        doubt = max(_CLOSE_POINTS, _CLOSE_SHARE * abs(self.best.worth))
        return Grade.CLOSE if self.loss < doubt else Grade.MISTAKE

    @property
    def marks(self) -> float:
        """From 0 to 1. A game's accuracy is their average."""
        return 0.5 ** (self.loss / _HALF_MARKS) if self.grade is Grade.MISTAKE else 1

    @property
    def slip(self) -> Slip:
        """How the move differs from the best, which is worth saying only of a mistake."""
        played, best = self.played.action.move, self.best.action.move
        if played in CALLS and best not in WINS:
            return Slip.WRONG_CALL if best in CALLS else Slip.RASH_CALL
        if best in _MISSED:
            return _MISSED[best]
        if played in _KANS:
            return Slip.RASH_KAN
        if played is Move.RIICHI and best is not Move.RIICHI:
            return Slip.RASH_RIICHI
        if best is Move.RIICHI and played is not Move.RIICHI:
            return Slip.MISSED_RIICHI
        return _between_discards(self.played, self.best) if played in DISCARDS else Slip.WEAK


def judge(view: SeatView, action: Action) -> Verdict | None:
    """None where there was nothing to choose, and for a foul, which has no worth to compare."""
    if view.decision is None or len(view.decision.fair) < 2:
        return None
    return verdict_on(weigh(view), action)


def verdict_on(valuation: Valuation, action: Action) -> Verdict | None:
    if (chosen := valuation.of(action)) is None or len(valuation.choices) < 2:
        return None
    # Tens are as fine as the estimates go, and what is shown then adds up.
    played = replace(chosen, action=action, worth=round(chosen.worth, -1))
    candidates = tuple(
        played if each is chosen else replace(each, worth=round(each.worth, -1))
        for rank, each in enumerate(valuation.choices)
        if rank < _BEST_SHOWN or each is chosen
    )
    return Verdict(played, candidates)


def _between_discards(played: Choice, best: Choice) -> Slip:
    if played.risk - best.risk >= _NOTABLE_RISK:
        return Slip.RISKY
    is_back = played.shanten > best.shanten
    is_narrow = played.shanten == best.shanten and played.live < _NARROWER * best.live
    if is_back and best.risk - played.risk >= _NOTABLE_RISK:
        return Slip.TIMID
    return Slip.STEP_BACK if is_back else Slip.NARROW if is_narrow else Slip.WEAK
