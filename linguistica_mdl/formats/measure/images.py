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
    """A 2-D array, with colours as their luminance.

    Clear pixels are 0. One colour painted on a clear layer, as masks often are, gives its opacity.
    """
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
            layer = image.convert("RGBA").convert("LA")
            grey, opacity = np.moveaxis(np.asarray(layer), -1, 0)
            is_one_paint = len(np.unique(grey[opacity > 0])) < 2 and not opacity.all()
            return np.where(opacity, opacity if is_one_paint else grey, 0)
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError) as error:
        reason = getattr(error, "strerror", None) or error
        raise InputError(f"cannot read {source} as a PNG image or .npy array: {reason}") from None
