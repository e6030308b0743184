"""The stem is the open class: a short root that only ever follows other stems is a suffix."""

from collections.abc import Iterator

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


def bound_heads(lexicon: Lexicon, progress: Progress) -> Iterator[Edit]:
    """One edit for each such root: oku=[muş] becomes [oku]-muş, with the same cuts."""
    derivations, children, counts = lexicon.derivations, lexicon.children, lexicon.counts

    def tokens(node: str) -> float:
        return counts.get(node, 0) + sum(map(tokens, children.get(node, ())))

    def entries(node: str, suffixes: Affix) -> Iterator[tuple[str, Step, Affix]]:
        """The nodes that first put something before the root, that thing, and the other steps."""
        for child in children.get(node, ()):
            affix = derivations[child].affix
            at = next((at for at, step in enumerate(affix) if step.kind != "suffix"), None)
            if at is None:
                yield from entries(child, suffixes + affix)
            else:
                yield child, affix[at], suffixes + affix[:at] + affix[at + 1 :]

    def is_stem(step: Step) -> bool:
        if step.kind == "modifier":
            return True
        takes = (derivations[child].affix[0].kind for child in children.get(step.text, ()))
        return (
            step == Step("prefix", step.text) and sum(k == "suffix" for k in takes) >= LEAST_HOSTS
        )

    edits = []
    for root in children:
        if root in derivations or len(root) > LONGEST_HEAD:
            continue
        found = list(entries(root, (Step("suffix", root),)))
        hosted = [entry for entry in found if is_stem(entry[1])]
        if len({step for _, step, _ in hosted}) < LEAST_HOSTS:
            continue
        bound = sum(tokens(node) for node, _, _ in found)
        if len(hosted) >= LEAST_STEM_SHARE * len(found) and bound >= (1 - MOST_FREE_SHARE) * tokens(
            root
        ):
            edits.append(_layered({node: Derivation(s.text, rest) for node, s, rest in hosted}))
    for edit in sorted(edits, key=lambda edit: (-len(edit), min(edit))):
        yield Edit("bound head to suffix", edit)


def _layered(flat: dict[str, Derivation]) -> dict[str, Derivation]:
    """Where one of these nodes is on the way to another, it is that one's parent."""
    layered = dict(flat)
    for node, (stem, affix) in flat.items():
        for size in range(1, len(affix)):
            inner = attach(stem, affix[:size])
            if flat.get(inner) == (stem, affix[:size]):
                layered[node] = Derivation(inner, affix[size:])
    return layered
