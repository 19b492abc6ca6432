from dataclasses import replace
from math import exp
from random import Random

import pytest

from bot.riichi.players.strong.models import Case, Model, models_for
from bot.riichi.rules import PRESETS
from training.__main__ import refit
from training.regression import Sample, fit


@pytest.mark.parametrize("odds", [False, True])
def test_a_fit_finds_the_weights_that_made_the_samples(odds):
    truth, rng = Model({"dora": 0.7, "turn": -0.4}), Random(1)
    samples = []
    for _ in range(30_000):
        case = Case(0.2, ("dora",) * rng.randrange(2), {"turn": rng.uniform(-1, 1)})
        chance = truth.chance(case) if odds else truth.mean(case)
        samples.append(Sample(case, rng.random() < chance))
    assert fit(Model(), samples, odds=odds) == pytest.approx(truth, abs=0.06)


def test_a_weight_that_no_sample_touches_is_kept():
    samples = [Sample(Case(1, ("open",)), exp(1), exposure=1)] * 3000
    fitted = fit(Model({"riichi": 0.5}), samples, odds=False)
    assert fitted == pytest.approx({"open": 1, "riichi": 0.5}, abs=0.01)


@pytest.mark.parametrize("preset", ["tenhou", "tenhou3"])
def test_a_little_more_self_play_refines_the_stored_weights_and_needs_few_new_ones(preset):
    rules = replace(PRESETS[preset], length="hand")
    stored = models_for(rules.players)._asdict()
    refitted = refit(rules, range(2))
    assert refitted != stored
    assert sum(len(refitted[name].keys() - stored[name].keys()) for name in stored) <= 2
    for name, model in stored.items():
        assert {fact: refitted[name][fact] for fact in model} == pytest.approx(model, abs=0.5)
