"""A lexicon seen from one end of its words, so that one code finds suffixes and prefixes."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cached_property
from typing import Literal

from linguistica_mdl.lexicon.derivation import Derivation, Edit, Step
from linguistica_mdl.lexicon.lexicon import Lexicon

MIN_STEM = 3
MAX_AFFIX = 5
MIN_USES = 3
MIN_USE_SHARE = 0.0005
"""A suffix is known once this share of the words takes it, and at least MIN_USES."""

Cut = tuple[str, str]
Suffixes = tuple[str, ...]
"""A signature on one side: sorted suffixes, with "" for NULL."""


class Side:
    """A snapshot, taken as a heuristic starts.

    For prefixes every string is reversed, so the heuristics speak only of suffixes.
    """

    def __init__(self, lexicon: Lexicon, kind: Literal["suffix", "prefix"]) -> None:
        self.lexicon = lexicon
        self.kind = kind
        self._way = way = 1 if kind == "suffix" else -1
        self.words = {word[::way] for word in lexicon.counts}
        self.nodes = self.words | {node[::way] for node in lexicon.fanout}
        roots = [node for node in lexicon.nodes() if node not in lexicon.derivations]
        self.roots = [root[::way] for root in roots]
        self.unanalysed = [root[::way] for root in roots if root not in lexicon.fanout]
        self.min_uses = max(MIN_USES, MIN_USE_SHARE * len(self.words))

    @cached_property
    def cuts(self) -> dict[str, Cut]:
        """The stem and suffix of each node that one plain affix of this side derives."""
        way = self._way
        return {
            node[::way]: (parent[::way], affix[0].text[::way])
            for node, (parent, affix) in self.lexicon.derivations.items()
            if len(affix) == 1 and affix[0] == Step(self.kind, affix[0].text)
        }

    @cached_property
    def uses(self) -> Counter[str]:
        """How many stems take each suffix."""
        return Counter(suffix for _, suffix in self.cuts.values())

    @cached_property
    def given(self) -> set[str]:
        """The suffixes that the user lists as known."""
        steps = self.lexicon.constraints.known
        return {step.text[:: self._way] for step in steps if step.kind == self.kind}

    @cached_property
    def known(self) -> set[str]:
        """The suffixes that are well established, or given."""
        return {suffix for suffix, uses in self.uses.items() if uses >= self.min_uses} | self.given

    @cached_property
    def signatures(self) -> dict[Suffixes, list[str]]:
        """The stems of each signature, the most robust first."""
        return self.grouped(self.cuts.values())

    def grouped(self, cuts: Iterable[Cut]) -> dict[Suffixes, list[str]]:
        """The signatures that these cuts make, the most robust first."""
        suffixes_of: dict[str, list[str]] = {}
        for stem, suffix in cuts:
            suffixes_of.setdefault(stem, [""] if stem in self.words else []).append(suffix)
        stems_of: dict[Suffixes, list[str]] = {}
        for stem in sorted(suffixes_of):
            stems_of.setdefault(tuple(sorted(suffixes_of[stem])), []).append(stem)
        return dict(sorted(stems_of.items(), key=lambda item: (-robustness(*item), item[0])))

    def known_cuts(self, node: str) -> Iterator[Cut]:
        """Every way to end `node` in a known suffix, the shortest suffix first."""
        known = self.known
        for cut in range(len(node) - 1, max(MIN_STEM, len(node) - self._longest_known) - 1, -1):
            if node[cut:] in known:
                yield node[:cut], node[cut:]

    @cached_property
    def _longest_known(self) -> int:
        return max(map(len, self.known), default=0)

    def is_root(self, node: str) -> bool:
        """Whether `node` is underived now, after whatever was accepted since the snapshot."""
        return node[:: self._way] not in self.lexicon.derivations

    def edit(self, move: str, cuts: Iterable[Cut], roots: Iterable[str] = ()) -> Iterator[Edit]:
        """Propose these cuts, and that `roots` lose theirs. A cut before NULL changes nothing."""
        way, kind = self._way, self.kind
        proposed: dict[str, Derivation | None] = {root[::way]: None for root in roots}
        for stem, suffix in cuts:
            if suffix:
                step = Step(kind, suffix[::way])
                proposed[(stem + suffix)[::way]] = Derivation(stem[::way], (step,))
        return self.offer(move, proposed)

    def offer(self, move: str, proposed: Mapping[str, Derivation | None]) -> Iterator[Edit]:
        """The edit, less what is already so or is not allowed; nothing if that leaves nothing."""
        present, allows = self.lexicon.derivations.get, self.lexicon.constraints.allows
        kept = {n: new for n, new in proposed.items() if new != present(n) and allows(n, new)}
        if kept:
            yield Edit(move if self.kind == "suffix" else f"{move} (prefixes)", kept)


def possible_cuts(word: str) -> range:
    """The offsets that leave a long enough stem and a short enough, non-empty suffix."""
    return range(max(MIN_STEM, len(word) - MAX_AFFIX), len(word))


def robustness(suffixes: Collection[str], stems: Collection[str]) -> int:
    """The letters that a signature saves: (suffixes - 1)·Σ|t| + (stems - 1)·Σ|f|."""
    stem_letters, suffix_letters = sum(map(len, stems)), sum(map(len, suffixes))
    return (len(suffixes) - 1) * stem_letters + (len(stems) - 1) * suffix_letters


def start_alike(suffixes: Suffixes) -> bool:
    """Whether one letter begins every suffix, as in t.ted.ting.ts."""
    return len(suffixes) > 1 and len({suffix[:1] for suffix in suffixes}) == 1
