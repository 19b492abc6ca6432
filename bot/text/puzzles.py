"""A puzzle in words: what it asks, the verdict on an answer, and a channel's votes."""

from collections import Counter
from collections.abc import Iterable

from bot.riichi.game.actions import Action
from bot.riichi.players import Choice, Why
from bot.riichi.puzzles.puzzle import Puzzle, Typed
from bot.riichi.review import verdict_on
from bot.riichi.tiles import EAST, Tile, dora_of
from bot.text import game as words
from bot.text.game import review
from bot.text.game.advice import reason_line
from bot.text.game.rows import dotted, hand_row, row
from bot.text.words import Words

_BEST_SHOWN = 3


def names(say: Words, puzzle: Puzzle) -> list[str]:
    """Seats go by their winds, so that a position from a real game names nobody."""
    if puzzle.view is None:
        return []
    winds = [say("puzzle-seat", wind=each.wind) for each in puzzle.view.table.players]
    return words.placed_names(winds, puzzle.view.seat)


def position(say: Words, puzzle: Puzzle, *, has_picture: bool) -> list[str]:
    if puzzle.typed:
        return _typed(say, puzzle.typed, has_picture)
    view = puzzle.view
    assert view
    planned = [say("review-planned")] if puzzle.planned else []
    if has_picture:
        return planned
    sides = [name.strip() for name in words.placed_names([""] * len(view.table.players), view.seat)]
    return [
        words.header_line(say, view.table),
        words.dora_line(say, view.table),
        *words.table_lines(say, view, sides, puzzle.planned),
        words.hand_line(say, view),
        *planned,
    ]


def question(say: Words, puzzle: Puzzle, *, defence: bool = False) -> str:
    view, threat = puzzle.view, puzzle.valuation.threat
    if defence and threat is not None:
        return say("puzzle-ask-defence", name=names(say, puzzle)[threat])
    if view is None:
        return say("puzzle-ask-discard")
    if view.decision and view.decision.offer:
        return words.question(say, view, names(say, puzzle))
    return say("puzzle-ask-move")


def verdict(say: Words, puzzle: Puzzle, given: Action) -> list[str]:
    """The mark, the leading moves beside the answer, and why the best is best."""
    judged = verdict_on(puzzle.valuation, given)
    assert judged
    lines = review.verdict(say, judged, names(say, puzzle)).lines
    if given not in puzzle.right:
        return [f"**❌ {review.cost(say, judged)}**", *lines]
    mark = f"👌 {say('review-close')}" if judged.loss else f"✅ {say('review-best')}"
    return [f"**{mark}**", *lines]


def retried(say: Words, puzzle: Puzzle, given: Action) -> list[str]:
    """For a mistake from a game: what was played then, and whether it will return."""
    if puzzle.played is None:
        return []
    then = say("puzzle-played", move=words.action_in_full(say, puzzle.played))
    return ["", then, *([] if given in puzzle.right else [say("puzzle-returns")])]


def safety_verdict(say: Words, puzzle: Puzzle, given: Action) -> list[str]:
    """The safest tiles and the answer, each with what protects it."""
    if given in puzzle.right:
        title = f"✅ {say('puzzle-safest')}"
    else:
        title = f"❌ {say('puzzle-not-safest', tiles=[each.tile for each in puzzle.right])}"
    lines = [f"**{title}**"]
    for choice in puzzle.valuation.choices:
        if choice.action == given or choice.action in puzzle.right:
            lines += [_yours(say, _risk(say, choice), choice, given), _shelter(say, puzzle, choice)]
    return lines


def every_choice(
    say: Words, puzzle: Puzzle, given: Action, most_reasons: int, *, defence: bool = False
) -> list[str]:
    """A paragraph for each."""
    paragraphs = []
    for choice in puzzle.valuation.choices:
        reasons = [_shelter(say, puzzle, choice)] if defence else _reasons(say, puzzle, choice)
        title = _yours(say, _figures(say, puzzle, choice), choice, given)
        mark = "✅ " * (choice.action in puzzle.right)
        paragraphs.append("\n".join([f"**{mark}{title}**", *reasons[:most_reasons]]))
    return paragraphs


def tally(say: Words, puzzle: Puzzle, own: Action, votes: Counter[Action]) -> list[str]:
    """The votes, most first, and then the computer's opinion."""
    lines = [f"**{say('poll-votes', count=votes.total())}**"]
    for choice in sorted(puzzle.valuation.choices, key=lambda each: -votes[each.action]):
        if count := votes[choice.action]:
            share = f"{count} ({count / votes.total():.0%})"
            move = words.action_in_full(say, choice.action)
            lines.append(_yours(say, dotted(move, share), choice, own))
    lines += ["", f"**{say('poll-opinion')}**"]
    for rank, choice in enumerate(puzzle.valuation.choices):
        if rank < _BEST_SHOWN or choice.action == own:
            lines.append(_yours(say, _figures(say, puzzle, choice), choice, own))
    best = puzzle.valuation.best
    if reasons := _reasons(say, puzzle, best):
        lines += [say("review-why-best", move=words.action_in_full(say, best.action)), *reasons]
    return lines


def legend(say: Words, puzzle: Puzzle) -> str:
    return say("poll-legend" if puzzle.typed else "review-legend")


def _figures(say: Words, puzzle: Puzzle, choice: Choice) -> str:
    if puzzle.typed:
        return dotted(words.action_in_full(say, choice.action), f"{choice.worth:,}")
    return review.candidate(say, choice)


def _risk(say: Words, choice: Choice) -> str:
    return dotted(words.action_in_full(say, choice.action), review.risk(choice))


def _yours(say: Words, line: str, choice: Choice, given: Action) -> str:
    return say("review-yours", move=line) if choice.action == given else line


def _reasons(say: Words, puzzle: Puzzle, choice: Choice) -> list[str]:
    """The chance of dealing in is among the figures already."""
    seats = names(say, puzzle)
    return _bullets(reason_line(say, it, seats) for it in choice.reasons if it.why is not Why.RISK)


def _shelter(say: Words, puzzle: Puzzle, choice: Choice) -> str:
    for shelter in puzzle.valuation.shelters:
        if shelter.tile == choice.discard:
            return f"• {reason_line(say, shelter, names(say, puzzle))}"
    is_honor = choice.discard and choice.discard.kind >= EAST
    return f"• {say('puzzle-live-honor' if is_honor else 'puzzle-no-shelter', tile=choice.discard)}"


def _bullets(lines: Iterable[str]) -> list[str]:
    return [f"• {line}" for line in lines]


def _typed(say: Words, typed: Typed, has_picture: bool) -> list[str]:
    hand = typed.hand
    dora = [Tile(dora_of(each.kind, typed.players)) for each in hand.indicators]
    table = dotted(
        say("efficiency-turn", turn=typed.turn, assumed=False),
        say("efficiency-winds", round=hand.round, seat=hand.seat),
        say("efficiency-dora", tiles=dora) if dora else "",
        say("efficiency-extra-dora", count=hand.extra_dora) if hand.extra_dora else "",
        say("game-kita", count=hand.kita) if hand.kita and has_picture else "",
    )
    seen = [say("poll-seen", tiles=row(say, typed.seen))] if typed.seen else []
    return [table, *seen, *([] if has_picture else [hand_row(say, hand)])]
