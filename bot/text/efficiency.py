"""Shanten, useful tiles and the calculator's figures in words."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from bot.reading.hands import Assumption, Parsed
from bot.riichi.efficiency import TENPAI
from bot.riichi.hand import Hand
from bot.riichi.notation import write_tiles
from bot.riichi.options import RuleChoice
from bot.riichi.outlook import Outlook
from bot.riichi.players import Calculation
from bot.riichi.players.calculator import USUAL_TURN
from bot.riichi.scoring import wait_values
from bot.riichi.scoring.what_if import refit
from bot.riichi.tiles import Tile, dora_of
from bot.text.game.rows import dotted
from bot.text.report import Passage, Report
from bot.text.rules import rules_name
from bot.text.score import tiles_text
from bot.text.score_report import small_print, wait_lines
from bot.text.words import Words

LEADING = 3
_CLOSE = 0.97
"""The search cannot tell the best discard from one that is worth this much of it."""


@dataclass(frozen=True)
class Study:
    """The calculator's answer. `found` is best first, and `turn` is None if none was given."""

    say: Words
    parsed: Parsed
    choice: RuleChoice
    found: Sequence[Calculation]
    turn: int | None
    seen: Sequence[Tile]
    notes: Sequence[str]

    @property
    def hand(self) -> Hand:
        return self.parsed.hand

    def leading(self, count: int) -> Report:
        say, (best, *others) = self.say, map(self._passage, self.found[:count])
        if _is_complete([each.outlook for each in self.found]):
            report = Report(say("efficiency-complete"), passages=[best, *others])
        else:
            lead = [say("efficiency-close", tiles=close)] if (close := self._close()) else []
            report = Report(best.title, lead, [best._replace(title=""), *others])
        return replace(report, code=hand_code(self.hand), notes=self._small_print())

    def in_full(self) -> Report:
        notes = [self.say("efficiency-about-waits")]
        if self.found[0].forecast:
            notes.append(self.say("efficiency-about-chances"))
        passages = [*map(self._passage, self.found)]
        notes += self._small_print()
        return Report(
            self.say("efficiency-all"), [], passages, code=hand_code(self.hand), notes=notes
        )

    def alt(self) -> str:
        rows = (
            dotted(outlook_line(self.say, each.outlook), self._figures(each))
            for each in self.found[:LEADING]
        )
        return "\n".join([self.say("score-alt", tiles=hand_code(self.hand)), *rows])

    def _close(self) -> list[Tile]:
        """The other discards that are as good as the first."""
        best, *others = self.found

        def is_close(each: Calculation) -> bool:
            if best.forecast and each.forecast:
                return each.forecast.expected > _CLOSE * best.forecast.expected
            return each.outlook.merit == best.outlook.merit

        return [each.outlook.discard for each in others if each.outlook.discard and is_close(each)]

    def _passage(self, each: Calculation) -> Passage:
        say, tile = self.say, each.outlook.discard
        move = say("yaku-riichi") if _declares(each) else ""
        if tile:
            move = say("efficiency-move", tile=tile, riichi=_declares(each))
        shanten = say("efficiency-shanten", shanten=each.outlook.shanten)
        return Passage(dotted(move, shanten), self._lines(each))

    def _lines(self, each: Calculation) -> list[str]:
        say, lines = self.say, [_draws(self.say, each.outlook), self._figures(each)]
        if each.outlook.shanten == TENPAI:
            lines += _wait_lines(say, each.outlook, self.choice, riichi=_declares(each))
        if each.improving:
            row = tiles_text(say, map(Tile, each.improving))
            lines.append(say("efficiency-improving", tiles=row))
        return [line for line in lines if line]

    def _figures(self, each: Calculation) -> str:
        say, forecast, parts = self.say, each.forecast, []
        is_tenpai = each.outlook.shanten == TENPAI
        if each.good_waits is not None and not is_tenpai:
            parts.append(say("efficiency-good", chance=f"{each.good_waits:.0%}"))
        if forecast and not is_tenpai:
            parts.append(say("efficiency-tenpai", chance=f"{forecast.tenpai:.0%}"))
        if forecast:
            parts.append(say("efficiency-win", chance=f"{forecast.win:.0%}"))
            parts.append(say("efficiency-expected", points=forecast.expected))
        return dotted(*parts)

    def _small_print(self) -> list[str]:
        say, hand, players = self.say, self.hand, self.choice.rules.players
        seen = say("efficiency-seen", count=len(self.seen)) if self.seen else ""
        if hand.surplus:
            return [dotted(say("efficiency-shape", missing=-hand.surplus), seen), *self.notes]
        dora = [Tile(dora_of(each.kind, players)) for each in hand.indicators]
        table = dotted(
            say("efficiency-turn", turn=self.turn or USUAL_TURN, assumed=self.turn is None),
            say("efficiency-winds", round=hand.round, seat=hand.seat),
            say("efficiency-dora", tiles=dora) if dora else "",
            say("efficiency-extra-dora", count=hand.extra_dora) if hand.extra_dora else "",
            "" if dora or hand.extra_dora else say("efficiency-no-dora"),
            seen,
            rules_name(say, self.choice),
        )
        return [table, *self.notes]


def counts_report(say: Words, parsed: Parsed, found: list[Outlook], choice: RuleChoice) -> Report:
    """For a hand on which no advice may be given. `found` is its outlooks, best first."""
    hand, best = parsed.hand, found[0].shanten
    passages: list[Passage] = []
    for shanten, alike in groupby(found, lambda each: each.shanten):
        if shanten == TENPAI:
            passages += (
                Passage(outlook_line(say, each), _wait_lines(say, each, choice)) for each in alike
            )
        else:
            title = "" if shanten == best else say("efficiency-step-back", shanten=shanten)
            passages.append(Passage(title, [outlook_line(say, each) for each in alike]))
    notes = [say("efficiency-counted")]
    if best == TENPAI:
        winds = parsed.assumed & {Assumption.SEAT, Assumption.ROUND}
        notes += small_print(say, hand, choice, winds)
    return Report(
        say("efficiency-shanten", shanten=best),
        [say("efficiency-complete")] if _is_complete(found) else [],
        passages,
        code=hand_code(hand),
        notes=notes,
        reading=[say("efficiency-only-counts")],
    )


def outlook_line(say: Words, outlook: Outlook) -> str:
    if outlook.discard is None:
        return say("efficiency-draw", useful=_useful(say, outlook))
    return say("efficiency-discard", tile=outlook.discard, useful=_useful(say, outlook))


def _draws(say: Words, outlook: Outlook) -> str:
    message = "efficiency-waits" if outlook.shanten == TENPAI else "efficiency-draw"
    return say(message, useful=_useful(say, outlook))


def _useful(say: Words, outlook: Outlook) -> str:
    row = tiles_text(say, map(Tile, outlook.useful))
    return say("efficiency-useful", count=outlook.live, tiles=row)


def _wait_lines(
    say: Words, outlook: Outlook, choice: RuleChoice, *, riichi: bool = False
) -> list[str]:
    hand = outlook.left
    if hand.surplus:
        return []
    hand = refit(hand, riichi=riichi or hand.in_riichi, rules=choice.rules)
    return wait_lines(say, hand, wait_values(hand, choice.rules), furiten=outlook.is_furiten)


def _declares(each: Calculation) -> bool:
    return each.forecast is not None and each.forecast.riichi


def _is_complete(found: Sequence[Outlook]) -> bool:
    """Only a complete hand is left waiting on the very tile that it discards."""
    return any(each.is_furiten and not each.hand.surplus for each in found)


def hand_code(hand: Hand) -> str:
    return write_tiles(sorted(hand.held), hand.melds)
