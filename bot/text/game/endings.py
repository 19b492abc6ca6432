"""How a hand ended, and how a game did."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.riichi.game.events import (
    DrawReason,
    Event,
    Fouled,
    HandDrawn,
    HandEnded,
    Penalty,
    Won,
)
from bot.riichi.game.perspective import View, dora_kinds, shown_hands, table_of, wins
from bot.riichi.game.shapes import waits_of
from bot.riichi.game.view import SeatView, TableView
from bot.riichi.hand import Hand
from bot.riichi.scoreboard.comeback import place_of
from bot.riichi.scoreboard.standings import Standing, ranking
from bot.riichi.tiles import Tile, count_kinds
from bot.text.game.moves import move_line
from bot.text.game.rows import Names, dotted, hand_row
from bot.text.game.table import dora_line, indicated, round_name, table_alt
from bot.text.markup import LONGEST_ALT_TEXT, shorten
from bot.text.score import fu_lines, fu_matter, payment_lines, value_line, yaku_lines
from bot.text.words import Words


class Section(NamedTuple):
    title: str
    lines: list[str]

    @property
    def text(self) -> str:
        return "\n".join([self.title, *self.lines])

    @property
    def markdown(self) -> str:
        return "\n".join([f"**{self.title}**", *self.lines])


def ending(say: Words, view: View, names: Names, *, fu: bool = True) -> list[Section]:
    """A section for each win, draw or chombo of a finished hand, then one for the scores."""
    table = table_of(view)
    sections = []
    for event in view.events:
        match event:
            case Won():
                sections.append(_win(say, event, table, names, fu))
            case HandDrawn():
                sections.append(_draw(say, event, table, names))
            case Fouled(penalty=Penalty.CHOMBO):
                sections.append(_chombo(say, event, table, names))
            case HandEnded():
                sections.append(_scores(say, table, names))
    return sections


def brief_ending(say: Words, view: View, names: Names) -> list[Section]:
    """The same beside a picture, without the tiles, the fu, and payments that the scores show."""
    table = table_of(view)
    sections = []
    for event in view.events:
        match event:
            case Won():
                score, whose = event.score, names[event.seat] if len(wins(view)) > 1 else ""
                worth = dotted(
                    whose, value_line(say, score), say("score-points", points=score.points)
                )
                lines = [worth, dotted(*yaku_lines(say, score)), *_pao(say, event, names)]
            case HandDrawn():
                lines = _draw_lines(say, event, table, names, _waits(say, event, table, names))
            case Fouled(penalty=Penalty.CHOMBO):
                lines = _chombo_cost(say, event, names)
            case _:
                continue
        sections.append(Section(move_line(say, event, names), lines))
    return [*sections, _scores(say, table, names)] if sections else []


def ending_alt(say: Words, view: View) -> str:
    table = table_of(view)
    if not (lines := _shown_lines(say, view)):
        return table_alt(say, table)
    return shorten("\n".join([*lines, dora_line(say, table)]), LONGEST_ALT_TEXT)


def result_alt(say: Words, view: SeatView) -> str:
    return table_alt(say, view.table, [*_shown_lines(say, view), own_hand(say, view)])


def own_hand(say: Words, view: SeatView) -> str:
    """The reader's final hand, with the tile that it won on."""
    hand = shown_hands(view).get(view.seat) or replace(view.hand, winning=view.drawn)
    return say("game-hand", tiles=hand_row(say, hand, dora_kinds(view.table)))


def _shown_lines(say: Words, view: View) -> list[str]:
    hands = shown_hands(view).values()
    lines = [say("game-shows", name=hand.seat, tiles=hand_row(say, hand)) for hand in hands]
    if ura := max((hand.ura_indicators for hand in hands), key=len, default=()):
        lines.append(indicated(say, "game-ura", ura, table_of(view).rules.players))
    return lines


def standings(say: Words, by_seat: Iterable[Standing], names: Names) -> Section:
    lines = [
        dotted(
            say("game-place", place=standing.place),
            names[standing.seat],
            f"{standing.score:,}",
            _result(say, standing),
        )
        for standing in sorted(by_seat, key=lambda standing: standing.place)
    ]
    return Section(say("game-standings"), lines)


def outcome(say: Words, by_seat: Sequence[Standing], names: Names, seat: int | None) -> str:
    """A game in a few words: how the reader did, or else who won."""
    if not by_seat:
        return say("history-ended-early")
    if seat is not None:
        return dotted(say("game-place", place=by_seat[seat].place), tenths(by_seat[seat].result))
    winner = min(by_seat, key=lambda standing: standing.place)
    return say("history-winner", name=names[winner.seat])


def tenths(amount: int) -> str:
    """A result as players write it, +12.3: exact however large."""
    whole, tenth = divmod(abs(amount), 10)
    return f"{'-' if amount < 0 else '+'}{whole:,}.{tenth}"


def _result(say: Words, standing: Standing) -> str:
    amounts = {
        "game-uma": standing.uma,
        "game-oka": standing.oka,
        "game-yakitori": standing.yakitori,
        "game-chombo-cost": standing.chombo,
    }
    parts = [
        say(message, points=tenths(amount).removesuffix(".0"))
        for message, amount in amounts.items()
        if amount
    ]
    result = tenths(standing.result)
    return say("game-result-parts", result=result, parts=parts) if parts else result


def _pao(say: Words, won: Won, names: Names) -> list[str]:
    return [say("game-pao", names=[names[seat] for seat in won.liable])] if won.liable else []


def _win(say: Words, won: Won, table: TableView, names: Names, fu: bool) -> Section:
    hand, score = won.hand, won.score
    lines = [value_line(say, score), *_pao(say, won, names)]
    # The score's own payments are those of a table without pao.
    lines += _payers(say, won.deltas, names) if won.liable else payment_lines(say, score)
    dora = dora_kinds(table, hand.ura_indicators)
    lines += ["", *yaku_lines(say, score), "", hand_row(say, hand, dora)]
    lines.append(dora_line(say, table))
    if hand.ura_indicators:
        lines.append(indicated(say, "game-ura", hand.ura_indicators, table.rules.players))
    if fu and fu_matter(score):
        lines += ["", *fu_lines(say, score)]
    return Section(move_line(say, won, names), lines)


def _draw(say: Words, drawn: HandDrawn, table: TableView, names: Names) -> Section:
    hands = []
    for seat, hand in shown_hands(table).items():
        message = "game-tenpai" if seat in drawn.tenpai else "game-shows"
        hands.append(say(message, name=names[seat], tiles=hand_row(say, hand, dora_kinds(table))))
    return Section(move_line(say, drawn, names), _draw_lines(say, drawn, table, names, hands))


def _waits(say: Words, drawn: HandDrawn, table: TableView, names: Names) -> list[str]:
    lines = []
    for seat, hand in shown_hands(table).items():
        if seat in drawn.tenpai:
            waits = [*map(Tile, waits_of(count_kinds(hand.concealed), table.rules))]
            lines.append(say("ending-tenpai", name=names[seat], waits=waits))
    return lines


def _draw_lines(
    say: Words, drawn: HandDrawn, table: TableView, names: Names, hands: Sequence[str]
) -> list[str]:
    lines = []
    if drawn.reason is DrawReason.NAGASHI:
        lines += [say("game-nagashi-why"), *_payers(say, drawn.deltas, names)]
    lines += hands
    if drawn.reason is DrawReason.EXHAUSTIVE and len(drawn.tenpai) in (0, len(table.players)):
        lines.append(say("game-all-tenpai" if drawn.tenpai else "game-nobody-tenpai"))
    return lines


def _chombo(say: Words, foul: Fouled, table: TableView, names: Names) -> Section:
    hand = Hand(tuple(sorted(foul.shown)), table.players[foul.seat].melds)
    lines = [hand_row(say, hand), *_chombo_cost(say, foul, names)]
    return Section(move_line(say, foul, names), lines)


def _chombo_cost(say: Words, foul: Fouled, names: Names) -> list[str]:
    return _payers(say, foul.deltas, names) or [say("game-chombo-later")]


def _payers(say: Words, deltas: Sequence[int], names: Names) -> list[str]:
    return [
        say("game-pays", name=names[seat], points=-delta)
        for seat, delta in enumerate(deltas)
        if delta < 0
    ]


def _scores(say: Words, table: TableView, names: Names) -> Section:
    """From first place to last."""
    header, scores = table.header, [player.score for player in table.players]
    lines = []
    for seat in ranking(scores):
        name, score = names[seat], scores[seat]
        if changes := _changes(say, table.events, seat, score - header.scores[seat]):
            line = say("game-score-changed", name=name, score=score, change=changes)
        else:
            line = say("game-score", name=name, score=score)
        lines.append(dotted(say("game-place", place=place_of(seat, scores, table.rules)), line))
    if table.sticks:
        lines.append(say("game-sticks-stay", sticks=say("game-sticks", count=table.sticks)))
    return Section(say("game-scores", round=round_name(say, header)), lines)


def _changes(say: Words, events: Iterable[Event], seat: int, total: int) -> list[str]:
    """The hand's payments apart from sticks put down, so that they match the value announced."""
    paid = fined = 0
    for event in events:
        if isinstance(event, Fouled) and event.penalty is Penalty.STICK:
            fined += event.deltas[seat]
        elif isinstance(event, Won | HandDrawn | Fouled):
            paid += event.deltas[seat]
    changes = [f"{paid:+,}"] if paid else []
    if riichi := total - paid - fined:
        changes.append(say("game-riichi-paid", points=f"{riichi:+,}"))
    if fined:
        changes.append(say("game-fine-paid", points=f"{fined:+,}"))
    return changes
