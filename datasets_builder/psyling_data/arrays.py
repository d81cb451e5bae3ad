"""The type of an array of floats."""

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]
