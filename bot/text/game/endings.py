"""How a hand ended, and how a game did."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from bot.riichi.game.events import (
    DrawReason,
    Event,
    Fouled,
    HandDrawn,
    HandEnded,
    HandStarted,
    Melded,
    Penalty,
    Won,
)
from bot.riichi.game.results import Standing
from bot.riichi.game.view import TableView
from bot.riichi.hand import Hand, Meld, MeldType
from bot.riichi.tiles import SEATS, Tile
from bot.text.game.moves import move_line
from bot.text.game.rows import Names, dotted, hand_row
from bot.text.game.table import LONGEST_ALT_TEXT, indicated, round_name
from bot.text.markup import shorten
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

    @property
    def brief(self) -> "Section":
        """Its first paragraph."""
        return Section(self.title, list(takewhile(bool, self.lines)))


def ending(say: Words, events: Sequence[Event], names: Names) -> list[Section]:
    """A section for each win, draw or chombo of a finished hand, then one for the scores."""
    sections = []
    for event in events:
        match event:
            case Won():
                sections.append(_win(say, event, names))
            case HandDrawn():
                sections.append(_draw(say, event, events, names))
            case Fouled(penalty=Penalty.CHOMBO):
                sections.append(_chombo(say, event, events, names))
            case HandEnded():
                sections.append(_scores(say, event, events, names))
    return sections


def shown_hands(events: Iterable[Event], table: TableView) -> list[Hand]:
    """The winning hands, or else whichever were laid face up."""
    if wins := [event.hand for event in events if isinstance(event, Won)]:
        return wins
    blank = Hand((), round=table.header.round, indicators=table.indicators)
    return [
        replace(blank, concealed=tuple(sorted(player.shown)), melds=player.melds, seat=player.wind)
        for player in sorted(table.players, key=lambda player: player.wind)
        if player.shown
    ]


def ending_alt(say: Words, hands: Iterable[Hand]) -> str:
    lines = (
        say(
            "game-shows",
            name=hand.seat,
            tiles=hand_row(say, hand.concealed, hand.melds, hand.winning),
        )
        for hand in hands
    )
    return shorten("\n".join(lines), LONGEST_ALT_TEXT)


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


def _win(say: Words, won: Won, names: Names) -> Section:
    hand, score = won.hand, won.score
    lines = [value_line(say, score)]
    if won.liable:
        # The score's own payments are those of a table without pao.
        lines.append(say("game-pao", names=[names[seat] for seat in won.liable]))
        lines += _payers(say, won.deltas, names)
    else:
        lines += payment_lines(say, score)
    lines += ["", hand_row(say, hand.concealed, hand.melds, hand.winning)]
    lines.append(indicated(say, "game-dora", hand.indicators))
    if hand.ura_indicators:
        lines.append(indicated(say, "game-ura", hand.ura_indicators))
    lines += ["", *yaku_lines(say, score)]
    if fu_matter(score):
        lines += ["", *fu_lines(say, score)]
    return Section(move_line(say, won, names), lines)


def _draw(say: Words, drawn: HandDrawn, events: Sequence[Event], names: Names) -> Section:
    lines = []
    if drawn.reason is DrawReason.NAGASHI:
        lines += [say("game-nagashi-why"), *_payers(say, drawn.deltas, names)]
    for seat, tiles in enumerate(drawn.shown):
        if tiles:
            message = "game-tenpai" if seat in drawn.tenpai else "game-shows"
            lines.append(say(message, name=names[seat], tiles=_shown(say, events, seat, tiles)))
    if drawn.reason is DrawReason.EXHAUSTIVE and len(drawn.tenpai) in (0, SEATS):
        lines.append(say("game-all-tenpai" if drawn.tenpai else "game-nobody-tenpai"))
    return Section(move_line(say, drawn, names), lines)


def _chombo(say: Words, foul: Fouled, events: Sequence[Event], names: Names) -> Section:
    lines = [
        _shown(say, events, foul.seat, foul.shown),
        *(_payers(say, foul.deltas, names) or [say("game-chombo-later")]),
    ]
    return Section(move_line(say, foul, names), lines)


def _payers(say: Words, deltas: Sequence[int], names: Names) -> list[str]:
    return [
        say("game-pays", name=names[seat], points=-delta)
        for seat, delta in enumerate(deltas)
        if delta < 0
    ]


def _shown(say: Words, events: Iterable[Event], seat: int, tiles: Iterable[Tile]) -> str:
    melds: list[Meld] = []
    for event in events:
        if isinstance(event, Melded) and event.seat == seat:
            if event.meld.added:
                pon = (MeldType.PON, event.meld.kind)
                melds = [meld for meld in melds if (meld.type, meld.kind) != pon]
            melds.append(event.meld)
    return hand_row(say, sorted(tiles), melds)


def _scores(say: Words, end: HandEnded, events: Sequence[Event], names: Names) -> Section:
    start = events[0]
    assert isinstance(start, HandStarted)
    header = start.header
    lines = []
    for seat in sorted(range(SEATS), key=header.wind):
        score = end.scores[seat]
        if changes := _changes(say, events, seat, score - header.scores[seat]):
            lines.append(say("game-score-changed", name=names[seat], score=score, change=changes))
        else:
            lines.append(say("game-score", name=names[seat], score=score))
    if end.sticks:
        lines.append(say("game-sticks-stay", sticks=say("game-sticks", count=end.sticks)))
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
