"""Small functions over affixes: spelling them out, stripping their rules, and naming them."""

from collections.abc import Iterable

from linguistica_mdl.lexicon.derivation import Affix, Step

Signature = tuple[Affix, ...]
"""The affixes that a stem takes, without their spelling changes, sorted: NULL comes first."""


def attach(parent: str, affix: Affix) -> str:
    """Spell the string that `affix` derives from `parent`."""
    for step in affix:
        parent = step.apply(parent)
    return parent


def bare(affix: Affix) -> Affix:
    """The affix as a signature lists it, with no spelling change."""
    for step in affix:
        if step.drop or step.add:
            return tuple(Step(step.kind, step.text) for step in affix)
    return affix


def written_step(written: str) -> Step:
    """Read `-ing` as a suffix and `un-` as a prefix, the forms in which settings hold them."""
    return Step("suffix", written[1:]) if written[0] == "-" else Step("prefix", written[:-1])


def affix_name(affix: Affix) -> str:
    """`NULL`, a suffix `ing`, a prefix `un-`, a modifier `air=`, or a complex `un-+ing+s`."""
    marks = {"suffix": "", "prefix": "-", "modifier": "="}
    before = [step for step in reversed(affix) if step.kind != "suffix"]
    after = [step for step in affix if step.kind == "suffix"]
    return "+".join(step.text + marks[step.kind] for step in before + after) or "NULL"


def signature_name(signature: Iterable[Affix]) -> str:
    """The customary dotted form, `NULL.ed.ing.s`: NULL first, then by name."""
    names = sorted((bool(affix), affix_name(affix)) for affix in signature)
    return ".".join(name for _, name in names)
