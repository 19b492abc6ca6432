"""Poisson and logistic regression, by Newton's method."""

from typing import NamedTuple

import numpy as np

from bot.riichi.players.strong.models import Case

_PULL = 60
"""How hard each weight is drawn toward its old value, as if by this many events."""
_STEPS = 30
_LONGEST_STEP = 0.7


class Sample(NamedTuple):
    """What came of a case. A count is over `exposure` chances, such as turns or copies."""

    case: Case
    outcome: float
    exposure: float = 1
    weight: float = 1


def fit(old, samples, *, odds):
    """The likeliest weights. With `odds`, outcomes are 0 or 1 and the model's mean is odds."""
    samples = [each for each in samples if each.case.guess and each.exposure]
    names = sorted({*old, *(name for case, *_ in samples for name in (*case.facts, *case.amounts))})
    columns = {name: column for column, name in enumerate(names)}
    inputs = np.zeros((len(samples), len(names)), dtype=np.float32)
    for row, (case, *_) in zip(inputs, samples, strict=True):
        for name in case.facts:
            row[columns[name]] += 1
        for name, amount in case.amounts.items():
            row[columns[name]] += amount
    guesses = np.array([each.case.guess * each.exposure for each in samples])
    outcomes = np.array([each.outcome for each in samples], dtype=float)
    counts = np.array([each.weight for each in samples])

    start = np.array([old[name] for name in names], dtype=float)
    weights = start.copy()
    for _ in range(_STEPS):
        means = guesses * np.exp(inputs @ weights)
        means = means / (1 + means) if odds else means
        variances = counts * (means * (1 - means) if odds else means)
        slope = inputs.T @ (counts * (outcomes - means)) - _PULL * (weights - start)
        curvature = (inputs.T * variances.astype(np.float32)) @ inputs + _PULL * np.eye(len(names))
        step = np.linalg.solve(curvature, slope)
        longest = np.abs(step).max(initial=0)
        weights += step * _LONGEST_STEP / max(longest, _LONGEST_STEP)
        if longest < 1e-3:
            break
    return {name: round(float(weight), 3) for name, weight in zip(names, weights, strict=True)}
