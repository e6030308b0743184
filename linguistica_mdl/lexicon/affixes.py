"""Small functions over affixes: spelling them out, stripping their rules, and naming them."""

from collections.abc import Iterable
from functools import lru_cache

from linguistica_mdl.lexicon.derivation import Affix, Step
from linguistica_mdl.lexicon.operations import OPERATIONS

Signature = tuple[Affix, ...]
"""The affixes that a stem takes, as bare morphemes, sorted: NULL comes first."""

_REMEMBERED = 1 << 15
_GROUPS = {kind: place for place, kind in enumerate(OPERATIONS, 1)}


def attach(parent: str, affix: Affix) -> str:
    """Spell the string that `affix` derives from `parent`."""
    for step in affix:
        parent = OPERATIONS[step.kind].spell(parent, step)
    return parent


@lru_cache(_REMEMBERED)
def bare(affix: Affix) -> Affix:
    """The affix as a signature lists it: its morphemes by name, with no spelling change."""
    return tuple(map(morpheme_of, affix))


@lru_cache(_REMEMBERED)
def morpheme_of(step: Step) -> Step:
    """One step of a bare affix."""
    return Step(step.kind, step.name)


def respelling(step: Step, parent: str, base: str) -> Step:
    """The step with the smallest change that makes it turn `parent` into `base` as it joins."""
    operation = OPERATIONS[step.kind]
    head = shared_start(parent, base)
    tail = _shared_ending(parent[head:], base[head:])
    if operation.change_start(parent, parent[head : len(parent) - tail]) != head:
        # The letters recur nearer the step, so the change has to reach all the way to its edge.
        head, tail = (head, 0) if operation.follows else (0, _shared_ending(parent, base))
    return step._replace(drop=parent[head : len(parent) - tail], add=base[head : len(base) - tail])


def written_step(written: str) -> Step:
    """Read `-ing` as a suffix and `un-` as a prefix, the forms in which settings hold them."""
    return Step("suffix", written[1:]) if written[0] == "-" else Step("prefix", written[:-1])


@lru_cache(_REMEMBERED)
def affix_name(affix: Affix) -> str:
    """In a signature: `NULL`, a suffix `ing`, a prefix `un-`, a modifier `air=`, or `un-+ing+s`."""
    before, after = _sides(affix)
    return "+".join(before + [label.removeprefix("-") for label in after]) or "NULL"


@lru_cache(_REMEMBERED)
def affix_label(affix: Affix) -> str:
    """Standing alone: `NULL`, `-ing`, `un-`, `air=`, or a complex `-ing-s` or `un-…-ing`."""
    return "…".join(filter(None, map("".join, _sides(affix)))) or "NULL"


def formula(stem: str, affix: Affix) -> str:
    """`un- + happy + -ness (y → i)`."""
    before, after = _sides(affix)
    rules = ", ".join(rule_name(step.drop, step.add) for step in affix if step.drop or step.add)
    return " + ".join([*before, stem, *after]) + (rules and f" ({rules})")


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
    before, after = list[str](), list[str]()
    for step in affix:
        operation = OPERATIONS[step.kind]
        (after if operation.follows else before).append(operation.label.format(step.name))
    return before[::-1], after


def _shared_ending(first: str, second: str) -> int:
    return shared_start(first[::-1], second[::-1])


def shared_start(first: str, second: str) -> int:
    """How many characters both begin with."""
    shortest = min(len(first), len(second))
    return next((at for at in range(shortest) if first[at] != second[at]), shortest)
