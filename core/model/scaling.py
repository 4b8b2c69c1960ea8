"""The one place where the θ that descent moves becomes weights, or θ in the data's own units."""

from dataclasses import dataclass

import numpy as np

from core.arrays import Array
from core.data.split import Rows
from core.model.problem import Scale
from core.model.qr_basis import Reduction


@dataclass(frozen=True, eq=False)
class Scaling:
    """Column j that descent sees is (feature j − mean[j]) / divisor[j]. Both matrices are triangular."""

    to_weights: Array
    to_data: Array
    mean: Array
    divisor: Array


def spreads(reduction: Reduction, features: Array) -> Array:
    """σ over m of each feature, given as weights; 0 for a constant one."""
    skip = int(reduction.basis.intercept)
    sigma = np.linalg.norm(reduction.train[1:, 1:-1] @ features[skip:], axis=0)
    return np.where(sigma > 1e-14 * np.abs(features[skip:]).max(axis=0), sigma, 0.0)


def scaling_of(reduction: Reduction, rows: Rows, scale: Scale) -> Scaling:
    basis = reduction.basis
    identity, skip = np.eye(basis.width), int(basis.intercept)
    if scale is Scale.NONE:
        return Scaling(basis.from_powers(), identity, np.zeros(basis.width), np.ones(basis.width))

    features = identity if scale is Scale.STANDARD_FIRST else basis.from_powers()
    divisor = spreads(reduction, features)
    if scale is Scale.STANDARD_SAMPLE and rows.m > 1:
        divisor *= np.sqrt(rows.m / (rows.m - 1))
    if scale is Scale.RANGE and rows.m:
        divisor[skip:] = [np.ptp(x**k) for x in rows.x for k in range(1, basis.degree + 1)]
    divisor[divisor == 0] = 1

    to_weights, to_features, mean = features / divisor, identity / divisor, np.zeros(basis.width)
    if basis.intercept:  # without θ₀, centring would change the model
        above_centre = reduction.train[0, 0] * reduction.train[0, 1:-1] @ features[1:, 1:]
        mean[1:] = features[0, 1:] + above_centre
        to_weights[0, 1:] = -above_centre / divisor[1:]
        to_features[0, 1:] = -mean[1:] / divisor[1:]
    to_data = basis.to_powers() @ to_weights if scale is Scale.STANDARD_FIRST else to_features
    return Scaling(to_weights, to_data, mean, divisor)
