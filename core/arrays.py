"""The types of the numbers that everything else passes around."""

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]
Indices = NDArray[np.int64]
Mask = NDArray[np.bool_]
Theta = tuple[float, ...]  # where it must be hashed or saved
