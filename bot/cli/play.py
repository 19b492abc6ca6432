"""`tenbou play`."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from itertools import takewhile
from random import Random, SystemRandom
from typing import get_args

import click

from bot.cli._common import chosen_rules, rule_options, say
from bot.errors import RefusalError
from bot.reading.moves import read_move
from bot.riichi.game.actions import PASS, Action, Move
from bot.riichi.game.events import HandDrawn, Won
from bot.riichi.game.game import Game
from bot.riichi.game.view import SeatView
from bot.riichi.game.wall import Wall, draw_seats
from bot.riichi.players import DEFAULT_LEVEL, Level, decide
from bot.riichi.rules import Length, Rules
from bot.text import game as words
from bot.text.rules import rules_name, value_name


@click.command("play", help=say("cli-play"))
@rule_options()
@click.option("--length", type=click.Choice(get_args(Length)), help=say("terminal-length"))
@click.option(
    "--level",
    type=click.Choice([level.value for level in Level], case_sensitive=False),
    default=DEFAULT_LEVEL.value,
    show_default=True,
    help=say("terminal-level"),
)
@click.option("--seed", type=int, help=say("terminal-seed"))
def command(
    preset: str, assignments: tuple[str, ...], length: str | None, level: str, seed: int | None
) -> None:
    choice = chosen_rules(preset, ["length=east", *assignments])
    if length:
        choice = choice.with_option("length", length)
    name = rules_name(say, chosen_rules(preset, assignments))
    _heading(f"{name} · {value_name(say, 'length', choice.rules.length)}")
    click.echo(say("terminal-help"))
    rng = SystemRandom() if seed is None else Random(seed)
    with suppress(click.Abort, KeyboardInterrupt):
        Sitting(choice.rules, Level(level), rng).play()
        return
    click.echo("\n" + say("terminal-left"))


class Sitting:
    """One person at a table with computers."""

    def __init__(self, rules: Rules, level: Level, rng: Random) -> None:
        self._game = Game(rules)
        self._level = level
        self._rng = rng
        entrants, _ = draw_seats(rng, rules.players)
        self._seat = entrants.index(0)
        self._names = [
            words.computer_name(say, entrant) if entrant else say("terminal-player")
            for entrant in entrants
        ]
        self._told = 0

    def play(self) -> None:
        game = self._game
        while not game.standings:
            self._play_hand()
            if game.needs_deal:
                click.pause(say("terminal-next-hand"))
        _section(words.standings(say, game.standings, self._names))

    def _play_hand(self) -> None:
        game = self._game
        game.deal(Wall.shuffled(game.rules, self._rng))
        self._told = 0
        while decisions := game.decisions:
            # Computers answer first, so that nobody is asked about a call that a ron would beat.
            seat = min(decisions, key=lambda seat: seat == self._seat)
            view = game.view(seat)
            if seat != self._seat:
                game.act(seat, decide(view, self._level).action)
            elif view.me.riichi and len(decisions[seat].actions) == 1:
                game.act(seat, decisions[seat].fallback)
            else:
                self._show(view)
                self._ask(view)
        view = game.view(self._seat)
        play = takewhile(lambda event: not isinstance(event, Won | HandDrawn), view.events)
        _lines(self._news(replace(view, events=tuple(play))))
        for section in words.ending(say, view, self._names):
            _section(section)

    def _news(self, view: SeatView) -> list[str]:
        start, self._told = self._told, len(view.events)
        return words.recent_moves(say, view, self._names, start, limit=len(view.events))

    def _show(self, view: SeatView) -> None:
        assert view.decision
        _lines(self._news(view))
        _heading(words.header_line(say, view.table))
        _lines([words.dora_line(say, view.table), *words.table_lines(say, view, self._names)])
        _lines(words.comeback_lines(say, view, self._names))
        _heading(words.hand_line(say, view))
        _lines([*words.wait_lines(say, view), words.question(say, view, self._names)])
        if labels := [
            words.action_label(say, action, view.table)
            for action in view.decision.actions
            if action.move is not Move.DISCARD
        ]:
            click.secho(say("terminal-choices", choices=labels), fg="yellow")

    def _ask(self, view: SeatView) -> None:
        while True:
            try:
                if action := self._read(view):
                    self._game.act(self._seat, action)
                    return
            except RefusalError as refusal:
                click.secho(say.refusal(refusal), fg="red")

    def _read(self, view: SeatView) -> Action | None:
        """One line: a move, or None once a request has been answered."""
        assert view.decision
        default = view.decision.fallback
        if view.table.rules.fouls == "penalised":
            # The usual default is never a foul, which would give the answer away.
            default = PASS if view.decision.offer else _last_discard(view)
        prompt = f"[{words.action_label(say, default, view.table)}]"
        text = click.prompt(prompt, default="", show_default=False, prompt_suffix=" > ").strip()
        if text.lower() in say("terminal-words-quit").split():
            raise click.Abort
        if text.lower() in say("terminal-words-help").split():
            click.echo(say("terminal-help"))
        elif text.lower() in say("terminal-words-hint").split():
            _section(words.hint(say, decide(view), self._names))
            click.echo(say("advice-opinion"))
        else:
            return read_move(text, view) if text else default
        return None


def _last_discard(view: SeatView) -> Action:
    return Action(Move.DISCARD, view.held[-1], tsumogiri=view.drawn is not None)


def _heading(text: str) -> None:
    click.secho(f"\n{text}", bold=True)


def _section(section: words.Section) -> None:
    _heading(section.title)
    _lines(section.lines)


def _lines(lines: Iterable[str]) -> None:
    for line in lines:
        click.echo(line)
