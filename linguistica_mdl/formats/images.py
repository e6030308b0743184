"""Read a grey image or a mask from a picture or a .npy file."""

from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from linguistica_mdl.errors import InputError
from linguistica_mdl.formats.streams import Source, extension
from linguistica_mdl.measure.region.score import check_size


def read_image(source: Source) -> NDArray[Any]:
    """A 2-D array. Colours become their luminance, and transparent pixels count as black."""
    try:
        if extension(source) == ".npy":
            array = np.lib.format.open_memmap(Path(source), mode="r")
            if array.ndim != 2:
                raise ValueError(f"it has shape {array.shape}; save one grey 2-D array")
            check_size(array.size)
            return np.array(array)
        with Image.open(source) as image:
            check_size(image.width * image.height)
            if image.mode.startswith(("I", "F")):
                return np.asarray(image)
            black = Image.new("RGBA", image.size, "black")
            return np.asarray(Image.alpha_composite(black, image.convert("RGBA")).convert("L"))
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError) as error:
        reason = getattr(error, "strerror", None) or error
        raise InputError(f"cannot read {source} as a PNG image or .npy array: {reason}") from None
