"""Plays `strong` against itself, fits each of its models to what happened, and stores the weights.

A fit starts from the stored weights and is drawn toward them, so each run refines the last. The
player changes with its weights: after a change to a model, run this two or three times.
"""

import json
from collections import defaultdict
from pathlib import Path

import click

from bot.riichi.players import strong
from bot.riichi.players.strong.models import models_for
from bot.riichi.rules import PRESETS
from training.regression import fit
from training.samples import ODDS_MODELS, game_samples
from training.self_play import play

FIRST_REPORTED_SEED = 1_000_000


def refit(rules, seeds):
    """The new weights of every model, by name."""
    samples = defaultdict(list)
    for seed in seeds:
        for name, sample in game_samples(rules, *play(rules, seed)):
            samples[name].append(sample)
    return {
        name: fit(model, samples[name], odds=name in ODDS_MODELS)
        for name, model in models_for(rules.players)._asdict().items()
    }


@click.command(help=__doc__)
@click.option("--players", type=click.IntRange(3, 4), default=4, show_default=True)
@click.option("--games", type=click.IntRange(1), default=200, show_default=True)
@click.option("--seed", type=click.IntRange(0, FIRST_REPORTED_SEED // 2), default=0)
def main(players, games, seed):
    rules = PRESETS["tenhou" if players == 4 else "tenhou3"]
    weights = refit(rules, range(seed, seed + games))
    path = Path(strong.__file__).with_name(f"weights_{players}.json")
    path.write_text(json.dumps(weights, indent=1) + "\n")
    print(f"{sum(map(len, weights.values()))} weights from {games} games are in {path.name}")


if __name__ == "__main__":
    main()
