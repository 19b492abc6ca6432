"""`tenbou review`."""

import json
from collections.abc import Iterable, Iterator
from itertools import groupby
from math import ceil
from typing import Any

import click

from bot.cli._common import rule_options, say
from bot.cli._logs import reading, rule_chooser
from bot.errors import RefusalError
from bot.riichi.review import GameReview, HandReview, moments, review_hand
from bot.riichi.review.logs import USUAL_PRESET, LoggedHand, logged_hands, write_verdict
from bot.text import game as words
from bot.text.game import review as told

_LONGEST_BAR = 30


@click.command("review", help=say("cli-review"))
@click.argument("log", type=click.File("rb"))
@click.option("--seat", type=click.IntRange(0, 3), required=True, help=say("review-help-seat"))
@rule_options(USUAL_PRESET)
@click.option("--json", "as_json", is_flag=True, help=say("review-help-json"))
def command(log: Any, seat: int, preset: str, assignments: tuple[str, ...], as_json: bool) -> None:
    choose_rules, number = rule_chooser(preset, assignments), 0
    with reading(log) as text:
        for number, hands in groupby(logged_hands(text, seat, choose_rules), lambda it: it.game):
            for line in _as_json(hands) if as_json else _account(hands, number):
                click.echo(line)
    if not number:
        raise RefusalError("replay-empty")


def _as_json(hands: Iterable[LoggedHand]) -> Iterator[str]:
    for hand in hands:
        steps = moments(hand.played)
        for step, verdict in review_hand(hand.played).verdicts.items():
            line = hand.lines[steps[step].known - 1]
            yield json.dumps({"line": line, **write_verdict(verdict, steps[step].view)})


def _account(hands: Iterable[LoggedHand], number: int) -> Iterator[str]:
    """The summary comes last, where a terminal leaves it in sight."""
    yield f"=== {say('replay-game', number=number)} ===\n{say('review-legend')}"
    reviews: dict[int, HandReview] = {}
    names = [say("replay-seat", seat=seat) for seat in range(4)]
    for count, hand in enumerate(hands):
        review = reviews[count] = review_hand(hand.played)
        yield f"\n--- {words.round_name(say, review.header)} ---"
        yield from _decisions(hand, review, names)
    game = GameReview(reviews)
    yield from (f"\n{section.text}" for section in told.summary(say, game, names))
    yield f"\n{_chart(game)}\n"


def _decisions(hand: LoggedHand, review: HandReview, names: list[str]) -> Iterator[str]:
    steps = moments(hand.played)
    for step, verdict in review.verdicts.items():
        view = steps[step].view
        move = say("review-move", step=step + 1)
        left = say("game-tiles-left", count=view.table.tiles_left)
        yield f"\n{words.dotted(move, left, words.dora_line(say, view.table))}"
        yield from words.recent_moves(say, view, names[: hand.played.rules.players])
        yield words.hand_line(say, view)
        yield told.verdict(say, verdict, names).text


def _chart(game: GameReview) -> str:
    title, lines = told.losses(say, game)
    lost = [hand.lost for hand in game.hands.values()]
    bars = ("█" * ceil(_LONGEST_BAR * each / max(1, *lost)) for each in lost)
    rows = (f"{bar:{_LONGEST_BAR}} {line}" for bar, line in zip(bars, lines, strict=True))
    return "\n".join([title, *rows])
