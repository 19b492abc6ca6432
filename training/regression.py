"""Poisson and logistic regression, by Newton's method."""

from typing import NamedTuple

import numpy as np

from bot.riichi.players.strong.models import Case, Model

_PULL = 10
"""How hard each weight is drawn toward its old value, as if by this many events."""
_STEPS = 40
_LONGEST_STEP = 0.7


class Sample(NamedTuple):
    """What came of a case. A count is over `exposure` chances, such as turns or copies."""

    case: Case
    outcome: float
    exposure: float = 1
    weight: float = 1


class Regression:
    """With `odds`, outcomes are 0 or 1 and the model's mean is odds."""

    def __init__(self, *, odds):
        self._odds = odds
        self._totals = {}

    def add(self, sample):
        """Like cases are added together, as a run of games gives millions."""
        (guess, facts, amounts), outcome, exposure, weight = sample
        if guess and exposure:
            key = (guess if self._odds else 1, facts, *amounts.items())
            hits, trials = self._totals.get(key, (0, 0))
            more = 1 if self._odds else guess * exposure
            self._totals[key] = hits + weight * outcome, trials + weight * more

    def fit(self, old):
        """The likeliest model."""
        if not self._totals:
            return old
        names, inputs = self._inputs(old)
        guesses = np.array([key[0] for key in self._totals])
        hits, trials = np.array([*self._totals.values()]).T
        start = np.array([old[name] for name in names], dtype=float)
        weights = start.copy()
        for _ in range(_STEPS):
            means = guesses * np.exp(inputs @ weights)
            means = means / (1 + means) if self._odds else means
            variances = trials * (means * (1 - means) if self._odds else means)
            slope = inputs.T @ (hits - trials * means) - _PULL * (weights - start)
            curvature = (inputs.T * variances) @ inputs + _PULL * np.eye(len(names))
            step = np.linalg.solve(curvature, slope)
            longest = np.abs(step).max(initial=0)
            weights += step * _LONGEST_STEP / max(longest, _LONGEST_STEP)
            if longest < 1e-4:
                break
        return Model({a: round(float(b), 3) for a, b in zip(names, weights, strict=True)})

    def _inputs(self, old):
        names = set(old)
        for _, facts, *amounts in self._totals:
            names.update(facts, dict(amounts))
        columns = {name: column for column, name in enumerate(sorted(names))}
        inputs = np.zeros((len(self._totals), len(columns)))
        for row, (_, facts, *amounts) in zip(inputs, self._totals, strict=True):
            for name in facts:
                row[columns[name]] += 1
            for name, amount in amounts:
                row[columns[name]] += amount
        return [*columns], inputs
