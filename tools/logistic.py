"""Logistic regression, by Newton's method."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]


def fit(terms: Array, shares: Array, pulls: Sequence[float]) -> Array:
    """A weight for each column of `terms`, each with its pull towards 0."""
    weights, pull = np.zeros(len(pulls)), np.diag(pulls)
    for _ in range(20):
        chance = 1 / (1 + np.exp(-terms @ weights))
        curve = (terms.T * chance * (1 - chance)) @ terms + pull
        weights += np.linalg.solve(curve, terms.T @ (shares - chance) - pull @ weights)
    return weights
