"""What a user says about particular words and affixes, and the derivations that hold it."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import NamedTuple

from linguistica_mdl.errors import InputError
from linguistica_mdl.lexicon.analysis import Analysis, with_stem
from linguistica_mdl.lexicon.derivation import Derivation, Step
from linguistica_mdl.lexicon.layering import layered
from linguistica_mdl.lexicon.letters import SEPARATORS


class Corrections(NamedTuple):
    """The pinned analyses by folded word, the affixes known to exist, and those known not to."""

    words: Mapping[str, Analysis]
    known: tuple[Step, ...]
    forbidden: tuple[Step, ...]


def pinned_derivations(
    words: Iterable[str], corrections: Corrections
) -> dict[str, Derivation | None]:
    """Each pinned word's derivation, and None for the roots that must stay uncut beneath them.

    Affixes recur across the vocabulary and stems do not, so where a pin marks no stem it is the
    rarest morph: `ev` in `ev ler in`. Known affixes come last, and a morph that another pin cuts
    is passed over.
    """
    pins = corrections.words
    if not pins:
        return {}
    occurrences = cache("\n".join(words).count)
    known = {step.text for step in corrections.known}

    def marked(pin: Analysis) -> Analysis:
        forms = [pin.stem] if pin.stem else pin.forms
        free = [form for form in forms if form not in pins or len(pins[form].morphs) < 2]
        if not free:
            others = " and ".join(repr(" ".join(pins[f].texts)) for f in dict.fromkeys(forms))
            raise InputError(
                f"{pin.word!r} is annotated as {' '.join(pin.texts)!r}, but {others} would cut it "
                "further, which leaves it no stem; make the annotations agree"
            )
        stem = min(
            free, key=lambda m: (not m.strip(SEPARATORS), m in known, occurrences(m), -len(m))
        )
        return pin if pin.stem else with_stem(pin, forms.index(stem))

    analyses = {word: marked(pin) for word, pin in pins.items()}
    roots: dict[str, Derivation | None] = {pin.stem: None for pin in analyses.values()}
    for pin in analyses.values():
        roots |= {form: None for _, label, form in pin.pieces if label == "modifier" and form}
    return roots | layered(analyses)
