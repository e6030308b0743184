"""Which allomorph and spelling rule a morpheme takes on a host, learned from its uses."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import TypeVar
from unicodedata import normalize

from linguistica_mdl.lexicon.derivation import Kind, Step
from linguistica_mdl.lexicon.environments import (
    CONSONANT,
    VOWEL,
    Cell,
    Condition,
    best_condition,
)
from linguistica_mdl.lexicon.lexicon import Lexicon
from linguistica_mdl.lexicon.operations import OPERATIONS
from linguistica_mdl.lexicon.vowels import Edge, Vowels

ANALOGY_LETTERS = 3
"""A new host is respelled as those that share most of this many letters at the edge."""

ELSEWHERE = "elsewhere"
LEXICAL = "with certain stems"

_Use = tuple[str, Step]
_Key = TypeVar("_Key", str, Step)


class Conditions:
    """Reads a lexicon that no longer changes. Each morpheme is worked out on first need."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._habits: dict[tuple[Kind, str], _Habits] = {}

    def describe(self, kind: Kind, name: str) -> dict[str, str]:
        """Where each allomorph occurs, the commonest first: `{"lar": "after a, ı, o, u", ...}`.

        A morpheme with one form has an empty description.
        """
        return self._of(kind, name).described()

    def step_for(self, parent: str, kind: Kind, name: str) -> Step:
        """The allomorph and spelling rule that this morpheme takes on any parent, seen or not."""
        return self._of(kind, name).step_for(parent)

    @cached_property
    def _uses(self) -> dict[tuple[Kind, str], list[_Use]]:
        uses = defaultdict(list)
        for host, affix in self._lexicon.derivations.values():
            for step in affix:
                uses[step.kind, step.name].append((host, step))
                if len(affix) > 1:
                    host = OPERATIONS[step.kind].spell(host, step)
        return uses

    def _of(self, kind: Kind, name: str) -> "_Habits":
        if (kind, name) not in self._habits:
            uses = sorted(self._uses.get((kind, name), ()))
            self._habits[kind, name] = _Habits(Step(kind, name), uses, self._lexicon.vowels)
        return self._habits[kind, name]


class _Habits:
    """One morpheme's uses. `plain` is the step that stands in where none of them fits."""

    def __init__(self, plain: Step, uses: list[_Use], vowels: Vowels) -> None:
        self._plain, self._uses, self._vowels = plain, uses, vowels
        self._operation = OPERATIONS[plain.kind]
        self._attested = dict(uses)
        self._chosen: dict[Edge, list[str]] = {}

    def described(self) -> dict[str, str]:
        texts = _commonest_first(Counter(step.text for _, step in self._uses))
        edges = self._edges(self._uses, by_text=True)
        if self._operation.copies or len(texts) < 2:
            return dict.fromkeys([self._plain.text] if self._operation.copies else texts, "")
        won: dict[str, list[Cell]] = {text: [] for text in texts}
        for cell, row in best_condition(edges).cells.items():
            won[_commonest_first(row)[0]].append(cell)
        return _worded(won, "after" if self._operation.follows else "before")

    def step_for(self, parent: str) -> Step:
        if parent in self._attested:
            return self._attested[parent]
        for variant in self._variants(self._vowels.edge(parent, self._operation.follows)):
            for letters in self._likenesses(parent):
                for like in _commonest_first(self._steps.get((variant, letters), {})):
                    step = self._operation.adapted(like, parent)
                    if self._is_regular(parent, step, letters):
                        return step
        return self._operation.adapted(self._plain, parent)

    def _is_regular(self, parent: str, step: Step, letters: str) -> bool:
        """Added letters, as in stopp-ed, need a host that at least ends as this one does."""
        return self._operation.fits(parent, step) and bool(letters or step.drop or not step.add)

    def _variants(self, edge: Edge) -> list[str]:
        """The likeliest first: by the host's own cell, then by the cells that are half like it."""
        if edge not in self._chosen:
            own = self._condition.environment(edge)
            same, alike, anywhere = Counter[str](), Counter[str](), Counter[str]()
            for cell, row in self._condition.cells.items():
                anywhere.update(row)
                if cell == own:
                    same.update(row)
                shared = [bool(a) and a == b for a, b in zip(cell, own, strict=True)]
                if any(shared):
                    alike.update(row)
            ranked = sorted(anywhere, key=lambda v: (-same[v], -alike[v], -anywhere[v], v))
            self._chosen[edge] = ranked
        return self._chosen[edge]

    @cached_property
    def _condition(self) -> Condition:
        return best_condition(self._edges(self._uses, by_text=False))

    @cached_property
    def _steps(self) -> dict[tuple[str, str], Counter[Step]]:
        """The steps of each variant, by the letters at the edge of their hosts."""
        steps: defaultdict[tuple[str, str], Counter[Step]] = defaultdict(Counter)
        for host, step in self._uses:
            variant = self._operation.variant(step)
            for letters in self._likenesses(host):
                steps[variant, letters][step] += 1
        return steps

    def _likenesses(self, host: str) -> Iterator[str]:
        for size in reversed(range(min(ANALOGY_LETTERS, len(host)) + 1)):
            yield host[len(host) - size :] if self._operation.follows else host[:size]

    def _edges(self, uses: list[_Use], by_text: bool) -> dict[str, Counter[Edge]]:
        edges: defaultdict[str, Counter[Edge]] = defaultdict(Counter)
        for host, step in uses:
            key = step.text if by_text else self._operation.variant(step)
            edges[key][self._vowels.edge(host, self._operation.follows)] += 1
        return edges


def _commonest_first(counts: Mapping[_Key, int]) -> list[_Key]:
    return sorted(counts, key=lambda key: (-counts[key], key))


def _worded(won: Mapping[str, list[Cell]], side: str) -> dict[str, str]:
    """Name only what tells an allomorph's cells from the others'."""
    vowels = {text: {vowel for vowel, _ in cells if vowel} for text, cells in won.items()}
    letters = {text: {letter for _, letter in cells if letter} for text, cells in won.items()}
    if sum(map(bool, won.values())) < 2:
        return {text: ELSEWHERE if cells else LEXICAL for text, cells in won.items()}
    edge = "final" if side == "after" else "initial"
    words = {}
    for text, cells in won.items():
        rivals = [t for t in won if t != text and (vowels[t] & vowels[text] or not vowels[text])]
        own, touching = _listed(vowels[text]), _listed(letters[text])
        is_class = letters[text] <= {VOWEL, CONSONANT}
        is_widest = all(len(letters[text]) > len(letters[t]) for t in rivals)
        if not cells:
            words[text] = LEXICAL
        elif not rivals or not touching or letters[text] == {VOWEL, CONSONANT}:
            words[text] = f"{side} {own}" if own else ELSEWHERE
        elif is_widest and not is_class:
            words[text] = f"otherwise {side} {own}" if own else ELSEWHERE
        elif own and letters[text] == {VOWEL}:
            words[text] = f"{side} {edge} {own}"
        else:
            touching = touching if is_class else f"{edge} {touching}"
            words[text] = f"{side} {own} with {touching}" if own else f"{side} {touching}"
    return words


def _listed(letters: Iterable[str]) -> str:
    return ", ".join(sorted(letters, key=lambda text: (normalize("NFD", text.upper()), text)))
