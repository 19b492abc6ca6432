import json
import os
import subprocess
import sys
from dataclasses import replace
from math import exp
from pathlib import Path
from random import Random

import pytest

from bot.riichi.players.strong.models import Case, Model, models_for
from bot.riichi.rules import PRESETS
from training.__main__ import refit, train
from training.regression import Regression, Sample

TRAIN_AFRESH = """
import dataclasses, json
from bot.riichi.rules import PRESETS
from training.__main__ import train
print(json.dumps(train(dataclasses.replace(PRESETS["tenhou3"], length="hand"), 3)))
"""


def fit(old, samples, *, odds):
    regression = Regression(odds=odds)
    for each in samples:
        regression.add(each)
    return regression.fit(old)


@pytest.mark.parametrize("odds", [False, True])
def test_a_fit_finds_the_weights_that_made_the_samples(odds):
    truth, rng = Model({"dora": 0.7, "turn": -0.4}), Random(1)
    samples = []
    for _ in range(30_000):
        case = Case(0.2, ("dora",) * rng.randrange(2), {"turn": rng.randrange(-9, 10) / 9})
        chance = truth.chance(case) if odds else truth.mean(case)
        samples.append(Sample(case, rng.random() < chance))
    assert fit(Model(), samples, odds=odds) == pytest.approx(truth, abs=0.06)


def test_a_weight_that_no_sample_touches_is_kept():
    samples = [Sample(Case(1, ("open",)), exp(1), exposure=1)] * 3000
    fitted = fit(Model({"riichi": 0.5}), samples, odds=False)
    assert fitted == pytest.approx({"open": 1, "riichi": 0.5}, abs=0.01)


def stored(players):
    return {name: dict(model) for name, model in models_for(players)._asdict().items()}


@pytest.mark.parametrize("preset", ["tenhou", "tenhou3"])
def test_the_stored_weights_answer_what_the_player_asks(preset):
    rules = replace(PRESETS[preset], length="hand")
    weights = stored(rules.players)
    refitted = refit(rules, weights, range(2))
    assert refitted != weights
    assert sum(len(refitted[name].keys() - weights[name].keys()) for name in weights) <= 2
    for name, model in weights.items():
        assert {fact: refitted[name][fact] for fact in model} == pytest.approx(model, abs=0.5)


def test_training_gives_the_same_weights_each_time_and_leaves_the_stored_ones_in_use():
    rules, before = replace(PRESETS["tenhou3"], length="hand"), stored(3)
    trained = train(rules, 3)
    assert all(trained.values())
    assert trained != before == stored(3)
    # Another process has other hashes, and nothing left over from earlier games.
    afresh = subprocess.run(
        [sys.executable, "-c", TRAIN_AFRESH],
        cwd=Path(__file__).parents[3],
        env=os.environ | {"PYTHONHASHSEED": "random"},
        capture_output=True,
        check=True,
    )
    assert afresh.stdout.decode().splitlines()[-1] == json.dumps(trained)
