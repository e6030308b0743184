"""A word's derivation as a tree, with the evidence for each cut."""

from collections.abc import Iterator
from dataclasses import dataclass

from linguistica_mdl.explore.display import amount, shortened, some
from linguistica_mdl.explore.index import EXAMPLES, Index
from linguistica_mdl.explore.names import spelled_formula
from linguistica_mdl.lexicon.affixes import affix_label, bare, signature_name

SUPPORT = {
    (True, True): "✓ supported",
    (True, False): "? only the stem recurs",
    (False, True): "? only the affix recurs",
    (False, False): "✗ no support",
}
"""By whether the stem, and whether the affix, occurs apart from this cut."""


@dataclass(frozen=True)
class Cut:
    """`bits_saved` is how far Goldsmith's total would rise if the form were a root."""

    affix: str
    formula: str
    support: str
    bits_saved: float
    same_stem: list[str]
    same_stem_total: int
    same_affix: list[str]
    same_affix_total: int
    part_uses: dict[str, int]
    """For a complex affix, the other uses of each of its parts."""
    stem: "Tree"
    modifiers: "list[Tree]"


@dataclass(frozen=True)
class Tree:
    """A form, its count (0 if it is no word), its signature if it is a stem, and its origin."""

    form: str
    count: float
    signature: str | None
    pinned: bool
    cut: Cut | None

    def lines(self) -> Iterator[str]:
        """The tree, drawn from the whole form down to its root."""
        facts = [f"count {self.count:,.12g}" if self.count else "not in the corpus"]
        facts += ["pinned"] * self.pinned + ["a root"] * (self.cut is None)
        if self.signature:
            facts.append(f"signature {shortened(self.signature)}")
        yield f"{self.form}  ({', '.join(facts)})"
        if not (cut := self.cut):
            return
        worth = f"{'saves' if cut.bits_saved >= 0 else 'costs'} {abs(cut.bits_saved):.1f} bits"
        yield f"│  {cut.support}: {cut.formula}, which {worth}"
        yield f"│    same stem:  {some(cut.same_stem, cut.same_stem_total) or 'none'}"
        yield f"│    same affix: {some(cut.same_affix, cut.same_affix_total) or 'none'}"
        if cut.part_uses:
            uses = (f"{part} has {amount(n, 'other use')}" for part, n in cut.part_uses.items())
            yield f"│    its parts:  {', '.join(uses)}"
        for branch in (*cut.modifiers, cut.stem):
            first, rest = ("└─ ", "   ") if branch is cut.stem else ("├─ ", "│  ")
            for number, line in enumerate(branch.lines()):
                yield (rest if number else first) + line


def tree(index: Index, node: str, unseen: str = "") -> Tree:
    """The derivation of `node`. The word `unseen` is in the lexicon only so as to be priced."""
    lexicon, cut = index.lexicon, None
    if node in lexicon.derivations:
        parent, affix = lexicon.derivations[node]
        listed = bare(affix)
        same_stem = sorted(set(index.forms(parent)) - {node}, key=lambda f: (-index.count(f), f))
        same_affix = [other for other in index.nodes_by_affix[listed] if other != node]
        cut = Cut(
            affix_label(affix),
            spelled_formula(parent, affix),
            support(index, node),
            index.extra_bits({node: None}),
            list(map(index.cut, same_stem[:EXAMPLES])),
            len(same_stem),
            list(map(index.cut, index.examples(same_affix))),
            len(same_affix),
            {affix_label((s,)): len(index.nodes_by_step[s]) - 1 for s in listed if len(listed) > 1},
            tree(index, parent),
            [tree(index, step.text) for step in affix if step.kind == "modifier"],
        )
    signature = signature_name(lexicon.signature(node)) if node in lexicon.fanout else None
    count = 0 if node == unseen else index.count(node)
    return Tree(node, count, signature, node in lexicon.constraints.pinned, cut)


def support(index: Index, node: str) -> str:
    """Whether each side of the cut that derives `node` occurs elsewhere."""
    lexicon = index.lexicon
    parent, affix = lexicon.derivations[node]
    affix_recurs = all(
        len(index.nodes_by_step[step]) > 1
        or (step.kind == "modifier" and step.text in lexicon.counts)
        for step in bare(affix)
    )
    return SUPPORT[parent in lexicon.counts or lexicon.fanout[parent] > 1, affix_recurs]
