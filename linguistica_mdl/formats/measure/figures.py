"""Save a matplotlib figure, in the format that its file name gives."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from linguistica_mdl.errors import InputError
from linguistica_mdl.formats.output import atomic_file, check_output
from linguistica_mdl.formats.streams import Source

if TYPE_CHECKING:
    from matplotlib.figure import Figure

SUFFIXES = (".png", ".svg", ".pdf")


def check_figure(path: Source, inputs: Iterable[Source | None] = ()) -> None:
    """Refuse, before any work, a name that a figure cannot be saved under."""
    if Path(path).suffix.lower() not in SUFFIXES:
        raise InputError(f"cannot draw to {path}: end its name with one of {', '.join(SUFFIXES)}")
    check_output(path, inputs)


def save_figure(figure: Figure, path: Source) -> None:
    with atomic_file(path) as file:
        figure.savefig(file, format=Path(path).suffix[1:].lower(), dpi=110)
