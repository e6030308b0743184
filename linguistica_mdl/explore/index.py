"""The look-ups that the views share, each built on first use."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property
from heapq import nsmallest
from typing import TYPE_CHECKING

from linguistica_mdl.explore.builds import Builds
from linguistica_mdl.lexicon.affixes import Signature, bare
from linguistica_mdl.lexicon.derivation import Affix, Derivation, Step
from linguistica_mdl.lexicon.lexicon import Lexicon
from linguistica_mdl.lexicon.morphs import MorphTable
from linguistica_mdl.scoring.ledger import Ledger

if TYPE_CHECKING:
    from linguistica_mdl.explore.lexemes.grouping import Lexemes

EXAMPLES = 5
CLEAR_STEM_LETTERS = 4
"""Shorter stems are passed over as examples: they are the commonest, and the least telling."""


class Index:
    """Reads a finished lexicon, and never changes it."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.morphs = MorphTable(lexicon.derivations)
        self.builds = Builds(lexicon.derivations)

    @cached_property
    def lexemes(self) -> "Lexemes":
        """The words grouped into lexemes. Only this view needs numpy."""
        from linguistica_mdl.explore.lexemes.grouping import Lexemes

        return Lexemes(self.lexicon, self.builds)

    @cached_property
    def signatures(self) -> dict[Signature, list[str]]:
        """The stems of each signature."""
        return self.lexicon.signatures()

    @cached_property
    def nodes_by_affix(self) -> Mapping[Affix, list[str]]:
        """The nodes that each affix derives, with any spelling change or none."""
        nodes = defaultdict(list)
        for node, (_, affix) in self.lexicon.derivations.items():
            nodes[bare(affix)].append(node)
        return dict(nodes)

    @cached_property
    def step_uses(self) -> Counter[Step]:
        """How many nodes each step helps to derive, alone or in a complex affix."""
        uses: Counter[Step] = Counter()
        for affix, nodes in self.nodes_by_affix.items():
            uses.update(dict.fromkeys(affix, len(nodes)))
        return uses

    @cached_property
    def _ledger(self) -> Ledger:
        return Ledger(self.lexicon)

    def extra_bits(self, edit: Mapping[str, Derivation | None]) -> float:
        """How far Goldsmith's total would rise with this edit."""
        return self._ledger.quote(self.lexicon.resolve(edit)).total_bits - self._ledger.total_bits

    def count(self, node: str) -> float:
        """The node's count in the corpus; 0 if it is not a word."""
        return self.lexicon.counts.get(node, 0)

    def forms(self, stem: str) -> list[str]:
        """The stem if it is a word, and the nodes that derive straight from it."""
        return [stem] * (stem in self.lexicon.counts) + self.lexicon.children.get(stem, [])

    def ranked_stems(self, stems: list[str]) -> list[str]:
        """The best attested first: those whose rarest form is commonest."""

        def rank(stem: str) -> tuple[bool, float, str]:
            return len(stem) < CLEAR_STEM_LETTERS, -min(map(self.count, self.forms(stem))), stem

        return sorted(stems, key=rank) if len(stems) > 1 else list(stems)

    def examples(self, nodes: Iterable[str]) -> list[str]:
        """The few of these derived nodes that are best attested, along with their parents."""

        def rank(node: str) -> tuple[bool, float, str]:
            parent = self.lexicon.derivations[node].parent
            count = min(self.count(node), self.count(parent))
            return len(parent) < CLEAR_STEM_LETTERS, -count, node

        return nsmallest(EXAMPLES, nodes, key=rank)

    def cut(self, node: str) -> str:
        """`walk·er·s`."""
        return "·".join(self.morphs.texts(node))
