"""The types of the numbers that everything else passes around."""

import numpy as np
from numpy.typing import NDArray

type Array = NDArray[np.float64]
type Indices = NDArray[np.int64]
type Mask = NDArray[np.bool_]
type Theta = tuple[float, ...]  # where it must be hashed or saved
