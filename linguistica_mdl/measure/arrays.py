"""The array types of the scorers, and the check that numbers are usable."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from linguistica_mdl.errors import InputError

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Bools = NDArray[np.bool_]


def as_floats(values: ArrayLike, name: str) -> Floats:
    """Numbers as floats, and dates as days since 1970. A missing value becomes NaN."""
    try:
        array = np.asarray(values)
        if array.dtype.kind == "M":
            array = (array - np.datetime64("1970-01-01")) / np.timedelta64(1, "D")
        return array.astype(np.float64)
    except (TypeError, ValueError) as error:
        raise InputError(f"{name} must hold numbers: {error}") from error


def finite_floats(values: ArrayLike, name: str, dimensions: int) -> Floats:
    """Like `as_floats`, but refuses a missing or infinite value and the wrong shape."""
    array = as_floats(values, name)
    if array.ndim != dimensions:
        raise InputError(f"{name} must be a {dimensions}-D array, but has shape {array.shape}")
    if not np.isfinite(array).all():
        place = np.argwhere(~np.isfinite(array))[0].tolist()
        raise InputError(f"{name}{place} is missing or infinite; remove it or fill it in")
    return array
