"""Rebuild a forest and its inventory from a finished lexicon, whichever heuristics made it."""

from collections import Counter
from collections.abc import Mapping

import numpy as np

from linguistica_mdl.compiled import kernel
from linguistica_mdl.lexicon.affixes import attach
from linguistica_mdl.lexicon.derivation import Step
from linguistica_mdl.lexicon.lexicon import Lexicon
from linguistica_mdl.sampler.arrays import KINDS, MODIFIER, NO_LETTER, PREFIX, SUFFIX, Longs
from linguistica_mdl.sampler.forest import Forest, bare_forest, link
from linguistica_mdl.sampler.inventory import Inventory, Respellings
from linguistica_mdl.sampler.numbering import Spans, numbering
from linguistica_mdl.sampler.settings import Code
from linguistica_mdl.sampler.substrings import Substrings
from linguistica_mdl.sampler.text import Text

_Origins = Mapping[str, tuple[str, Step]]


def replica(lexicon: Lexicon, code: Code) -> tuple[Forest, Inventory]:
    """Every form as a node, one step from its parent, with the known affixes added.

    A form that some other operation derives, or that is no longer than its parent, is a root.
    """
    origins = _single_steps(lexicon)
    uses = Counter(step for _, step in origins.values())
    weights = Counter(lexicon.constraints.known)
    for step, times in uses.items():
        if step.kind in KINDS:
            weights[Step(step.kind, step.text)] += times

    forms = [*(dict.fromkeys(lexicon.nodes()) | dict.fromkeys(origins))]
    spellings = [*forms, *sorted({step.text for step in weights}.difference(forms))]
    text = Text(spellings, lexicon.letters)
    inventory = Inventory(Substrings(numbering(text, repeats=False)), weights, code)
    inventory.allow(_respellings(origins, inventory, code))
    counts = np.zeros(len(forms))
    counts[: len(lexicon.counts)] = list(lexicon.counts.values())
    forest = bare_forest(inventory, counts)

    def coded(step: Step) -> tuple[int, int]:
        if step.kind == "modifier":
            return PREFIX, MODIFIER
        return int(step.kind != "suffix"), inventory.numbers.get(Step(step.kind, step.text), 0)

    codes, nodes = {step: coded(step) for step in uses}, {f: n for n, f in enumerate(forms, 1)}
    rows = [(nodes[form], nodes[parent], *codes[step]) for form, (parent, step) in origins.items()]
    node, parent, _, affix = links = np.array(rows, np.int64).reshape(-1, 4).T
    lengths = forest.nodes["length"]
    kept = np.flatnonzero((affix > 0) & (lengths[parent] < lengths[node]))
    parents_first = kept[np.argsort(lengths[node[kept]], kind="stable")]
    _grow(forest, inventory.substrings.spans, np.ascontiguousarray(links[:, parents_first].T))
    return forest, inventory


def _single_steps(lexicon: Lexicon) -> _Origins:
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


def _respellings(origins: _Origins, inventory: Inventory, code: Code) -> Respellings:
    """The commonest changes to one last letter, each at its rate after that letter."""
    alphabet, split = inventory.substrings.text.alphabet, inventory.substrings.text.split
    endings = Counter(
        (parent[-len(step.drop or step.add or parent[-1]) :], step)
        for parent, step in origins.values()
        if step.kind == "suffix"
    )
    chances, uses = Counter[tuple[str, str]](), Counter[tuple[str, str]]()
    for (ending, step), times in endings.items():
        chances[ending[-1], step.text] += times
        if ending == (step.drop or step.add):
            uses[step.drop, step.add] += times
    spelled = {r: [[alphabet[x] for x in split([text])] or [NO_LETTER] for text in r] for r in uses}
    ranked = sorted(uses, key=lambda rule: (-uses[rule], rule))
    rules = [rule for rule in ranked if max(map(len, spelled[rule])) == 1][: code.most_rules]
    rates = np.zeros((len(rules), inventory.size))
    for (ending, step), times in endings.items():
        suffix = inventory.numbers.get(Step(KINDS[SUFFIX], step.text), 0)
        if step[2:4] in rules and ending == (step.drop or step.add):
            rates[rules.index(step[2:4]), suffix] += times / (chances[ending[-1], step.text] + 1)
    drop, add = np.array([spelled[rule] for rule in rules], np.int64).reshape(-1, 2).T.copy()
    return Respellings(drop, add, rates)


@kernel
def _grow(forest: Forest, spans: Spans, links: Longs) -> None:
    for row in range(len(links)):
        link(forest, spans, links[row, 0], links[row, 1], links[row, 2], links[row, 3])
