"""The stem is the open class: a short root that only ever follows other stems is a suffix."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache, partial

from linguistica_mdl.heuristics import Progress
from linguistica_mdl.lexicon.affixes import attach
from linguistica_mdl.lexicon.derivation import Affix, Derivation, Edit, Step
from linguistica_mdl.lexicon.lexicon import Lexicon

LONGEST_HEAD = 7
LEAST_HOSTS = 4
LEAST_STEM_SHARE = 0.7
"""Of what stands before the root, this share must be stems in their own right."""

MOST_FREE_SHARE = 0.1
"""The forms that begin with the root may have this share of its family's tokens."""

_Entry = tuple[str, Step, Affix]
"""A node that first puts something before a root, that thing, and its other steps."""


def bound_heads(lexicon: Lexicon, progress: Progress) -> Iterator[Edit]:
    """One edit for each such root: oku=[muş] becomes [oku]-muş, with the same cuts."""
    derivations, counts, rows = lexicon.derivations, lexicon.counts, lexicon.links.rows
    headed: defaultdict[str, list[_Entry]] = defaultdict(list)
    under_suffixes = cache(partial(_under_suffixes, derivations))
    for affix, users in lexicon.links.users.items():
        for at, step in enumerate(affix):
            if step.kind != "suffix":
                for node, parent in users.items():
                    root, inner = under_suffixes(parent)
                    if root not in derivations and len(root) <= LONGEST_HEAD:
                        headed[root].append((node, step, inner + affix[:at] + affix[at + 1 :]))
                break

    def tokens(node: str) -> float:
        return counts.get(node, 0) + sum(map(tokens, rows.get(node, {}).values()))

    @cache
    def is_stem(step: Step) -> bool:
        if step.kind == "modifier":
            return True
        takes = [affix[0].kind for affix in rows.get(step.text, ())]
        return step == Step("prefix", step.text) and takes.count("suffix") >= LEAST_HOSTS

    edits = []
    for root, found in headed.items():
        if len(found) < LEAST_HOSTS:
            continue
        hosted = sorted(entry for entry in found if is_stem(entry[1]))
        if (
            len({step for _, step, _ in hosted}) >= LEAST_HOSTS
            and len(hosted) >= LEAST_STEM_SHARE * len(found)
            and sum(tokens(node) for node, _, _ in found) >= (1 - MOST_FREE_SHARE) * tokens(root)
        ):
            head = Step("suffix", root)
            flat = {node: Derivation(step.text, (head, *rest)) for node, step, rest in hosted}
            edits.append(_layered(flat))
    for edit in sorted(edits, key=lambda edit: (-len(edit), min(edit))):
        yield Edit("bound head to suffix", edit)


def _under_suffixes(derivations: Mapping[str, Derivation], node: str) -> tuple[str, Affix]:
    """What is left when the outer layers that hold only suffixes are off, and those suffixes."""
    suffixes: Affix = ()
    while (origin := derivations.get(node)) and all(s.kind == "suffix" for s in origin.affix):
        node, suffixes = origin.parent, origin.affix + suffixes
    return node, suffixes


def _layered(flat: dict[str, Derivation]) -> dict[str, Derivation]:
    """Where one of these nodes is on the way to another, it is that one's parent."""
    layered = dict(flat)
    for node, (stem, affix) in flat.items():
        for size in range(1, len(affix)):
            inner = attach(stem, affix[:size])
            if flat.get(inner) == (stem, affix[:size]):
                layered[node] = Derivation(inner, affix[size:])
    return layered
