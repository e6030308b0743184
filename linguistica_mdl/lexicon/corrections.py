"""What a user says about particular words and affixes."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from linguistica_mdl.errors import InputError
from linguistica_mdl.lexicon.analysis import Analysis
from linguistica_mdl.lexicon.derivation import Kind, Step


class AffixGroup(NamedTuple):
    """Some suffixes, or some prefixes, in the order in which they were written."""

    kind: Kind
    texts: tuple[str, ...]


class Corrections(NamedTuple):
    """The pinned analyses by folded word, and the statements about affixes."""

    words: Mapping[str, Analysis]
    known: tuple[Step, ...]
    forbidden: tuple[Step, ...]
    joined: tuple[AffixGroup, ...]
    """Each is a run of affixes that is really one."""
    split: tuple[AffixGroup, ...]
    """Each spells an affix that is really these."""
    allomorphs: tuple[AffixGroup, ...]


def written_run(written: str) -> AffixGroup:
    """Read `-er-s` as two suffixes and `un-re-` as two prefixes."""
    texts = written.strip("-").split("-")
    if written.startswith("-") == written.endswith("-") or len(texts) < 2 or not all(texts):
        raise InputError(f"write {written!r:.60} as suffixes (-er-s) or as prefixes (un-re-)")
    return AffixGroup("suffix" if written.startswith("-") else "prefix", tuple(texts))


def written_allomorphs(written: str) -> AffixGroup:
    """Read `-lar/-ler` as the forms of one suffix and `in-/im-` as those of one prefix."""
    forms = written.split("/")
    sides = {(form.startswith("-"), form.endswith("-")) for form in forms}
    texts = tuple(form.strip("-") for form in forms)
    if sides not in ({(True, False)}, {(False, True)}) or len(texts) < 2 or not all(texts):
        raise InputError(f"write {written!r:.60} as suffixes (-lar/-ler) or as prefixes (in-/im-)")
    return AffixGroup("suffix" if written.startswith("-") else "prefix", texts)


def is_cut(form: str, pins: Mapping[str, Analysis]) -> bool:
    """Whether a pin cuts this string, so that it can be no word's stem."""
    return form in pins and len(pins[form].morphs) > 1


def stemless(pins: Mapping[str, Analysis]) -> Iterator[tuple[str, str]]:
    """Each pinned word that other pins leave no uncut stem, with the first of those."""
    for word, pin in pins.items():
        stems = [pin.stem] if pin.stem else pin.forms
        if all(is_cut(stem, pins) for stem in stems):
            yield word, stems[0]
