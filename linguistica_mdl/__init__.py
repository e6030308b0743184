"""Unsupervised morphology learning by minimum description length.

    model = learn("words.txt")
    model.segment("walkers")
    model.save("model.json")

Each name is imported on first use, so importing the package costs nothing.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from linguistica_mdl.errors import InputError
    from linguistica_mdl.formats.text.strings import count_words, join
    from linguistica_mdl.lexicon.settings import Settings
    from linguistica_mdl.model import Model, learn, learn_text, load

__all__ = ["InputError", "Model", "Settings", "count_words", "join", "learn", "learn_text", "load"]

_HOMES = {
    "InputError": ("errors", "InputError"),
    "Model": ("model", "Model"),
    "Settings": ("lexicon.settings", "Settings"),
    "count_words": ("formats.text.strings", "count_words"),
    "join": ("formats.text.strings", "join"),
    "learn": ("model", "learn"),
    "learn_text": ("model", "learn_text"),
    "load": ("model", "load"),
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    module, attribute = _HOMES[name]
    return getattr(import_module(f"{__name__}.{module}"), attribute)


def __dir__() -> list[str]:
    return __all__
