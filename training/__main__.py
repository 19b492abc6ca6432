"""Fits the strong player's models to games against itself, and stores their weights.

It starts from no weights at all. The player changes with its weights, so it plays a few games,
is fitted to them, and plays more. The same code and options always give the same weights.
"""

import json
from pathlib import Path

import click

from bot.riichi.players import strong
from bot.riichi.players.strong.models import models_for
from bot.riichi.rules import PRESETS
from training.regression import Regression
from training.samples import ODDS_MODELS, game_samples
from training.self_play import play, playing_by

PRESET_NAMES = {4: "tenhou", 3: "tenhou3"}
GAMES = 500
_ROUNDS = (0.04, 0.12, 0.84)
"""The share of the games that each round plays."""
_MOST_GAMES = 1_000_000
"""Seeds from here on are kept for measuring."""


def refit(rules, weights, seeds):
    """The new weights of every model, by name, after games played by the old ones."""
    regressions = {name: Regression(odds=name in ODDS_MODELS) for name in weights}
    with playing_by(rules, weights):
        for seed in seeds:
            for name, sample in game_samples(rules, *play(rules, seed)):
                regressions[name].add(sample)
        models = models_for(rules.players)._asdict()
        return {name: dict(regressions[name].fit(model)) for name, model in models.items()}


def train(rules, games):
    weights, played = {name: {} for name in models_for(rules.players)._fields}, 0
    for share in _ROUNDS:
        seeds = range(played, played + max(1, round(share * games)))
        weights, played = refit(rules, weights, seeds), seeds.stop
        click.echo(f"{rules.players} players: fitted after {played} games")
    return weights


@click.command(help=__doc__)
@click.option("--players", type=click.IntRange(3, 4), help="Only for this many. [default: both]")
@click.option("--games", type=click.IntRange(1, _MOST_GAMES), default=GAMES, show_default=True)
def main(players, games):
    for each in [players] if players else PRESET_NAMES:
        weights = train(PRESETS[PRESET_NAMES[each]], games)
        path = Path(strong.__file__).with_name(f"weights_{each}.json")
        path.write_text(json.dumps(weights, indent=1) + "\n")
        click.echo(f"{sum(map(len, weights.values()))} weights are in {path.name}")


if __name__ == "__main__":
    main()
