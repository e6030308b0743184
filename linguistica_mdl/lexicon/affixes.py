"""Small functions over affixes: spelling them out, stripping their rules, and naming them."""

from collections.abc import Iterable
from functools import lru_cache

from linguistica_mdl.lexicon.derivation import Affix, Step

Signature = tuple[Affix, ...]
"""The affixes that a stem takes, without their spelling changes, sorted: NULL comes first."""

_REMEMBERED = 1 << 15
_MARKS = {"prefix": "-", "modifier": "="}
_GROUPS = {"suffix": 1, "prefix": 2, "modifier": 3}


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


@lru_cache(_REMEMBERED)
def affix_name(affix: Affix) -> str:
    """In a signature: `NULL`, a suffix `ing`, a prefix `un-`, a modifier `air=`, or `un-+ing+s`."""
    before, after = _sides(affix)
    return "+".join(before + after) or "NULL"


@lru_cache(_REMEMBERED)
def affix_label(affix: Affix) -> str:
    """Standing alone: `NULL`, `-ing`, `un-`, `air=`, or a complex `-ing-s` or `un-…-ing`."""
    before, after = _sides(affix)
    sides = "".join(before), "".join(f"-{suffix}" for suffix in after)
    return "…".join(filter(None, sides)) or "NULL"


def formula(stem: str, affix: Affix) -> str:
    """`un- + happy + -ness (y → i)`."""
    before, after = _sides(affix)
    rules = ", ".join(rule_name(step.drop, step.add) for step in affix if step.drop or step.add)
    return " + ".join([*before, stem, *(f"-{suffix}" for suffix in after)]) + (
        rules and f" ({rules})"
    )


def in_order(signature: Iterable[Affix]) -> list[Affix]:
    """NULL, then suffixes, then whatever has a prefix, then modifiers, each group by name."""

    def place(affix: Affix) -> tuple[int, str]:
        return max((_GROUPS[step.kind] for step in affix), default=0), affix_name(affix)

    return sorted(signature, key=place)


def signature_name(signature: Iterable[Affix]) -> str:
    """The customary dotted form: `NULL.ed.ing.s.un-`."""
    return ".".join(map(affix_name, in_order(signature)))


def rule_name(drop: str, add: str) -> str:
    """`y → i`, `e → ∅` or `∅ → p`."""
    return f"{drop or '∅'} → {add or '∅'}"


def _sides(affix: Affix) -> tuple[list[str], list[str]]:
    before = [step.text + _MARKS[step.kind] for step in reversed(affix) if step.kind != "suffix"]
    return before, [step.text for step in affix if step.kind == "suffix"]
