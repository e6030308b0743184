"""Find the known string beneath a word by undoing steps, some of which are no plain cut.

A marked step is an infix, a copy, a change inside the stem, or a prefix that respells its stem.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import pairwise

from linguistica_mdl.lexicon.derivation import Affix, Derivation, Step
from linguistica_mdl.lexicon.operations import OPERATIONS

Rank = tuple[int, float, int]


def is_marked(host: str, step: Step) -> bool:
    """Whether the step does more to `host` than stand beside it, or respell its last letters."""
    if step.kind == "suffix":
        return not host.endswith(step.drop)
    return step.kind not in ("prefix", "modifier") or bool(step.drop or step.add)


def uses(derivations: Iterable[Derivation]) -> Iterator[tuple[str, Step]]:
    """Each step, with the string that it attaches to."""
    for host, affix in derivations:
        yield host, affix[0]
        for inner, step in pairwise(affix):
            host = OPERATIONS[inner.kind].spell(host, inner)
            yield host, step


def rank(origin: Derivation, counts: Mapping[str, float]) -> Rank:
    """Higher is better: more letters from the parent, an infix or a copy, then a higher count."""
    parent, affix = origin
    letters = len(parent)
    for step in affix:
        if step.kind in ("infix", "reduplicant"):
            letters += len(step.text)
        elif not step.add:
            letters -= len(step.drop)
    return letters, counts.get(parent, 0), -len(affix)


class Peeler:
    """Undoes whichever of its steps a form shows, without trying them all."""

    def __init__(self, steps: Iterable[Step]) -> None:
        self._copies: dict[int, Step] = {}
        self._shown: defaultdict[tuple[int, int | None], dict[str, list[Step]]] = defaultdict(dict)
        for step in sorted(set(steps)):
            operation, size = OPERATIONS[step.kind], len(step.text)
            if operation.copies:
                self._copies[size] = step
            else:
                place = (-size, None) if operation.follows and size else (step.at, step.at + size)
                self._shown[place].setdefault(step.text, []).append(step)

    def __call__(self, form: str) -> Iterator[tuple[str, Step]]:
        for size, like in self._copies.items():
            if form[:size] == form[size : 2 * size] and len(form) > size:
                yield form[size:], OPERATIONS[like.kind].adapted(like, form)
        for (start, end), by_text in self._shown.items():
            for step in by_text.get(form[start:end], ()):
                if parent := OPERATIONS[step.kind].undo(form, step):
                    yield parent, step


class Undoer:
    """Peels prefixes and marked steps off the start of a word, and then at most one suffix.

    No kind of marked step is undone twice, and no more than `depth` steps come before the suffix.
    """

    def __init__(self, marked: Iterable[Step], plain: Iterable[Step], depth: int) -> None:
        self.marked, self._depth = frozenset(marked), depth
        steps = self.marked.union(plain)
        self._starts = Peeler(step for step in steps if not OPERATIONS[step.kind].follows)
        self._ends = Peeler(step for step in steps if OPERATIONS[step.kind].follows)

    def is_marked(self, affix: Affix) -> bool:
        """Whether any of the steps is one of the marked ones."""
        return any(step in self.marked or OPERATIONS[step.kind].copies for step in affix)

    def readings(self, word: str, is_known: Callable[[str], bool]) -> Iterator[Derivation]:
        """The ways from a known string to `word`. None passes through another known string."""
        open_forms: list[tuple[str, Affix]] = [(word, ())]
        for form, outer in open_forms:  # The list grows with each form that is not known.
            for parent, step in self._ends(form):
                if is_known(parent):
                    yield Derivation(parent, (step, *outer))
            for parent, step in self._starts(form) if len(outer) < self._depth else ():
                if step.kind != "prefix" and any(step.kind == done.kind for done in outer):
                    continue
                if is_known(parent):
                    yield Derivation(parent, (step, *outer))
                else:
                    open_forms.append((parent, (step, *outer)))
