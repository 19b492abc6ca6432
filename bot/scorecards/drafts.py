"""A change to a scorecard that one person is putting together, a tap at a time."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import Any, NamedTuple, Self

from bot.riichi.scoreboard.endings import Liability
from bot.riichi.scoring import FU_VALUES
from bot.riichi.scoring.catalogue import YAKUMAN_HAN
from bot.riichi.scoring.points import can_occur
from bot.riichi.scoring.yaku import value_yaku
from bot.scorecards.lines import Kind, Line, Value, Winner
from bot.scorecards.model import Scorecard


class Change(StrEnum):
    ADD = auto()
    REPLACE = auto()
    INSERT = auto()
    REMOVE = auto()
    UNDO = auto()
    STOP = auto()
    RESUME = auto()
    DISCARD = auto()


class Step(StrEnum):
    """What its author is being asked."""

    MORE = auto()
    HANDS = auto()
    ENDING = auto()
    WINNER = auto()
    WINNERS = auto()
    SOURCE = auto()
    VALUE = auto()
    HAN = auto()
    FU = auto()
    PAO = auto()
    NAGASHI = auto()
    CONFIRM = auto()


class Tap(StrEnum):
    """Most come with a number: a seat, a hand, han or fu."""

    MORE = auto()
    RON = auto()
    TSUMO = auto()
    SEVERAL = auto()
    PAO = auto()
    DRAW = auto()
    NAGASHI = auto()
    ABORT = auto()
    CHOMBO = auto()
    UNDO = auto()
    STOP = auto()
    DISCARD = auto()
    HANDS = auto()
    HAND = auto()
    REDO = auto()
    INSERT = auto()
    REMOVE = auto()
    SEAT = auto()
    NEXT = auto()
    VALUE = auto()
    OTHER = auto()
    HAN = auto()
    YAKUMAN = auto()
    LIABLE = auto()
    RIICHI = auto()
    BACK = auto()
    CONFIRM = auto()


_ASKS_FIRST = {
    Tap.RON: (Kind.WIN, Step.WINNER),
    Tap.TSUMO: (Kind.WIN, Step.WINNER),
    Tap.PAO: (Kind.WIN, Step.WINNER),
    Tap.SEVERAL: (Kind.WIN, Step.WINNERS),
    Tap.DRAW: (Kind.DRAW, Step.CONFIRM),
    Tap.NAGASHI: (Kind.DRAW, Step.NAGASHI),
    Tap.ABORT: (Kind.ABORT, Step.CONFIRM),
    Tap.CHOMBO: (Kind.CHOMBO, Step.CONFIRM),
}
_LEADS_TO = {Tap.MORE: Step.MORE, Tap.HANDS: Step.HANDS, Tap.REDO: Step.ENDING, Tap.OTHER: Step.HAN}


@dataclass(frozen=True, kw_only=True)
class Draft:
    at: int
    """Which of the card's lines it is about."""
    change: Change = Change.ADD
    step: Step = Step.MORE
    line: Line = Line()  # noqa: RUF009  # a tuple, and so immutable
    began_with: Tap = Tap.MORE
    han: int = 0
    marks: frozenset[int] = frozenset()
    """The card's riichi, as its author last saw them."""

    @classmethod
    def begin(cls, card: Scorecard, tap: Tap) -> Self:
        return cls(at=len(card.lines)).following(card).after(tap, (), card)

    @property
    def unvalued(self) -> Winner | None:
        return next((each for each in self.line.winners if each.value is None), None)

    @property
    def is_complete(self) -> bool:
        return self.step is Step.CONFIRM and (
            self.line.kind is not Kind.CHOMBO or bool(self.line.offenders)
        )

    def following(self, card: Scorecard) -> Self:
        """With whatever riichi others have marked on the card, or taken back, since it began."""
        if self.change is not Change.ADD:
            return self
        riichi = (self.line.riichi | card.riichi - self.marks) - (self.marks - card.riichi)
        return replace(self._in_riichi(riichi), marks=card.riichi)

    def applied_to(self, card: Scorecard) -> Scorecard:
        before, own, after = card.lines[: self.at], card.lines[self.at :], card.lines[self.at + 1 :]
        match self.change:
            case Change.ADD:
                return replace(card, lines=(*before, self.line), riichi=frozenset())
            case Change.REPLACE:
                return card.with_lines((*before, self.line, *after))
            case Change.INSERT:
                return card.with_lines((*before, self.line, *own))
            case Change.REMOVE:
                return card.with_lines((*before, *after))
            case Change.UNDO:
                return replace(card, lines=before, riichi=own[0].riichi)
        return replace(card, is_stopped=self.change is Change.STOP)

    def after(self, tap: Tap, numbers: tuple[int, ...], card: Scorecard) -> Self:
        """Raises `ValueError` for a tap that its screen does not offer."""
        match tap, numbers:
            case _, () if tap in _LEADS_TO:
                return replace(self, step=_LEADS_TO[tap])
            case Tap.PAO, () if self.step is Step.CONFIRM:
                return replace(self, step=Step.PAO)
            case _, () if tap in _ASKS_FIRST:
                kind, step = _ASKS_FIRST[tap]
                fresh = replace(self, step=step, line=Line(kind), began_with=tap)
                return fresh._in_riichi(self.line.riichi)
            case Tap.UNDO, () if card.is_stopped:
                return self._asking(Change.RESUME, self.at)
            case Tap.UNDO, () if card.lines:
                return self._asking(Change.UNDO, self.at - 1, card.lines[-1])
            case Tap.STOP | Tap.DISCARD | Tap.REMOVE, ():
                return self._asking(Change(tap), self.at, self.line)
            case Tap.HAND, (at,) if at in range(len(card.lines)):
                return self._asking(Change.REPLACE, at, card.lines[at])
            case Tap.INSERT, ():
                return replace(self, change=Change.INSERT, step=Step.ENDING, line=Line())
        return self._answered(tap, numbers, card)

    def _answered(self, tap: Tap, numbers: tuple[int, ...], card: Scorecard) -> Self:
        rules = card.rules
        match tap, numbers:
            case Tap.SEAT, (seat,) if seat in range(rules.players):
                return self._choosing(seat)
            case Tap.RIICHI, (seat,) if seat in range(rules.players):
                return self._in_riichi(self.line.riichi ^ {seat})
            case Tap.NEXT, ():
                return replace(
                    self, step=Step.SOURCE if self.step is Step.WINNERS else Step.CONFIRM
                )
            case Tap.HAN, (han,):
                values = {Value.counted(han, fu, rules) for fu in self.possible_fu(han)}
                if len(values) > 1:
                    return replace(self, step=Step.FU, han=han)
                return self.valued(values.pop(), card)
            case Tap.VALUE, (han, fu):
                return self.valued(Value.counted(han, fu, rules), card)
            case Tap.YAKUMAN, (multiple,):
                return self.valued(Value.of_yakuman(multiple, rules), card)
            case Tap.LIABLE, (winner, seat, cause):
                return self._liable(winner, seat, cause, card)
        raise ValueError(f"{tap} {numbers} does not follow {self.step}")

    def possible_fu(self, han: int) -> list[int]:
        return [fu for fu in FU_VALUES if can_occur(han, fu, tsumo=self.line.is_tsumo)]

    def valued(self, value: Value, card: Scorecard, *, riichi: bool | None = None) -> Self:
        """The next winner's value. Tiles that were scored also say whether they had `riichi`."""
        if (winner := self.unvalued) is None:
            raise ValueError("every winner has a value")
        draft = self._with_winner(winner._replace(value=value))
        if riichi is not None and riichi != (winner.seat in self.line.riichi):
            draft = draft._in_riichi(self.line.riichi ^ {winner.seat})
        if draft.unvalued:
            return replace(draft, step=Step.VALUE)
        has_pao = self.began_with is Tap.PAO and draft.may_have_pao(card)
        return replace(draft, step=Step.PAO if has_pao else Step.CONFIRM)

    def may_have_pao(self, card: Scorecard) -> bool:
        return any(self.line.pao_causes(winner, card.rules) for winner in self.line.winners)

    def _asking(self, change: Change, at: int, line: Line | None = None) -> Self:
        return type(self)(at=at, change=change, step=Step.CONFIRM, line=line or Line())

    def _with(self, **fields: Any) -> Self:
        return replace(self, line=self.line._replace(**fields))

    def _with_winner(self, new: Winner) -> Self:
        return self._with(
            winners=tuple(new if e.seat == new.seat else e for e in self.line.winners)
        )

    def _in_riichi(self, riichi: frozenset[int]) -> Self:
        """At a draw, whoever is in riichi is tenpai."""
        line = self.line
        tenpai = line.tenpai - line.riichi | riichi if line.kind is Kind.DRAW else line.tenpai
        return self._with(riichi=riichi, tenpai=tenpai)

    def _choosing(self, seat: int) -> Self:
        line = self.line
        match self.step:
            case Step.WINNER if self.began_with is Tap.TSUMO:
                return replace(self._with(winners=(Winner(seat),), source=seat), step=Step.VALUE)
            case Step.WINNER:
                return replace(self._with(winners=(Winner(seat),)), step=Step.SOURCE)
            case Step.WINNERS:
                return self._with(winners=tuple(sorted({*line.winners} ^ {Winner(seat)})))
            case Step.SOURCE:
                return replace(self._with(source=seat), step=Step.VALUE)
            case Step.NAGASHI:
                return self._with(nagashi=line.nagashi ^ {seat})
        if line.kind is Kind.CHOMBO:
            return self._with(offenders=line.offenders ^ {seat})
        return self._with(tenpai=line.tenpai ^ {seat})

    def _liable(self, winning_seat: int, seat: int, cause: int, card: Scorecard) -> Self:
        """Choosing the same again takes it back. `cause` counts through the rules' `pao`."""
        (winner,) = (each for each in self.line.winners if each.seat == winning_seat)
        yaku = card.rules.pao[cause]
        new = Liability(
            seat, yaku, max(1, value_yaku([yaku], False, card.rules)[yaku] // YAKUMAN_HAN)
        )
        others = [each for each in winner.liabilities if each.yaku != yaku]
        liabilities = tuple(others if new in winner.liabilities else [*others, new])
        return replace(
            self._with_winner(winner._replace(liabilities=liabilities)), step=Step.CONFIRM
        )


class Pad(NamedTuple):
    """One person's private message. `drafts` are its screens so far, for Back.

    Its buttons name its `turn`, so each screen answers one tap and no more.
    """

    id: int
    card_id: int
    turn: int
    drafts: tuple[Draft, ...]

    @property
    def draft(self) -> Draft:
        return self.drafts[-1]

    def showing(self, draft: Draft) -> Self:
        """A tick on the same screen is not a screen to go back to."""
        is_tick = (draft.step, draft.change, draft.unvalued) == (
            self.draft.step,
            self.draft.change,
            self.draft.unvalued if draft.step is Step.VALUE else draft.unvalued,
        )
        return self._replace(
            turn=self.turn + 1, drafts=(*self.drafts[: -1 if is_tick else None], draft)
        )

    def back(self, card: Scorecard) -> Self:
        *earlier, last = self.drafts[:-1] or self.drafts
        return self._replace(turn=self.turn + 1, drafts=(*earlier, last.following(card)))
