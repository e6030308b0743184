"""Rebuild the draft's forest and counts from a finished lexicon, whichever heuristics made it."""

from collections import Counter

import numpy as np

from linguistica_mdl.heuristics.derivations.growth import grow
from linguistica_mdl.heuristics.derivations.inventory import Inventory
from linguistica_mdl.heuristics.derivations.records import (
    CLASSES,
    DELETE,
    DOUBLE,
    KEEP,
    MODIFIER,
    NO_AFFIX,
    REPLACE,
    Forest,
)
from linguistica_mdl.heuristics.derivations.substrings import Substrings
from linguistica_mdl.heuristics.derivations.text import Alphabet, Text
from linguistica_mdl.lexicon.affixes import attach
from linguistica_mdl.lexicon.derivation import Step
from linguistica_mdl.lexicon.lexicon import Lexicon


def replica(lexicon: Lexicon) -> tuple[Forest, Inventory]:
    """Every form in the lexicon as a node, one step from its parent. Known affixes are added."""
    origins = _single_steps(lexicon)
    uses = Counter(step for _, step in origins.values())
    weights = Counter(lexicon.constraints.known)
    for (kind, affix, *_), count in uses.items():
        if kind in ("prefix", "suffix"):
            weights[Step(kind, affix)] += count

    forms = [*(dict.fromkeys(lexicon.nodes()) | origins)]
    spellings = [*forms, *sorted({step.text for step in weights}.difference(forms))]
    text = Text(spellings, Alphabet(forms[: len(lexicon.counts)], lexicon.letters))
    substrings = Substrings(text, repeats=False)
    substrings.table.is_word[substrings.words[: len(lexicon.counts)]] = True
    inventory = Inventory(text, substrings, weights)
    forest = inventory.empty_forest(len(lexicon.counts))

    def coded(step: Step) -> tuple[int, int]:
        kind, affix, drop, add, *_ = step
        number = (
            MODIFIER if kind == "modifier" else inventory.numbers.get(Step(kind, affix), NO_AFFIX)
        )
        if drop and add:
            return number, REPLACE + int(text.alphabet.spell([add])[0][-1]) % CLASSES
        return number, DELETE if drop else DOUBLE if add else KEEP

    codes = {step: coded(step) for step in uses}
    nodes = dict(zip(spellings, substrings.words.tolist(), strict=True))
    rows = np.array(
        [(nodes[f], nodes[parent], *codes[step]) for f, (parent, step) in origins.items()], np.int64
    ).reshape(-1, 4)
    rows = rows[np.argsort(rows[:, 0])].T.copy()  # Numbers rise with length, so parents come first.
    roots = np.setdiff1d(substrings.words[: len(forms)], rows[0])
    none = np.zeros_like(roots)
    grow(forest, roots, none, none, none)
    grow(forest, *rows)
    forest.code.trigrams = forest.code.root_edges = forest.code.root_contexts = True
    return forest, inventory


def _single_steps(lexicon: Lexicon) -> dict[str, tuple[str, Step]]:
    """Unfold each complex affix. A form inside one yields to a node that is spelled the same."""
    origins = {}
    for node in sorted(lexicon.derivations):
        parent, affix = lexicon.derivations[node]
        for step in affix[:-1]:
            form = attach(parent, (step,))
            if form not in lexicon:
                origins[form] = parent, step
            parent = form
        origins[node] = parent, affix[-1]
    return origins
