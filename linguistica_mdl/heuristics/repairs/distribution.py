"""Where each affix occurs: on which hosts, beside which sisters, and under which outer affixes."""

from collections import Counter, defaultdict
from functools import cache, cached_property
from itertools import chain, repeat
from math import fsum, sqrt

from linguistica_mdl.lexicon.derivation import Kind
from linguistica_mdl.lexicon.lexicon import Lexicon
from linguistica_mdl.lexicon.operations import OPERATIONS
from linguistica_mdl.lexicon.undoing import uses
from linguistica_mdl.lexicon.vowels import Edge

SAMPLE_USES = 150
"""About this many uses show an affix's company."""

MOSTLY = 0.8
"""The share of an affix's hosts that shows it to belong after vowels, or after consonants."""

_VOWEL, _NOTHING = "\0", ""


class Distributions:
    """A lexicon's affixes. Their company is told by shapes, in which all vowels are alike."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        masks = dict.fromkeys(map(ord, lexicon.vowels.letters), _VOWEL)
        self.shape = cache(lambda text: text.translate(masks))
        self._taken: dict[str, list[str]] = {}

    def used(self, kind: Kind, fewest: float) -> "list[Distribution]":
        """The affixes of one kind with this many uses, the commonest first."""
        nodes: defaultdict[str, list[str]] = defaultdict(list)
        for affix, users in self.lexicon.links.users.items():
            for name in {step.name for step in affix if step.kind == kind}:
                nodes[name] += users
        found = [
            Distribution(self, kind, *item) for item in nodes.items() if len(item[1]) >= fewest
        ]
        return sorted(found, key=lambda affix: affix.rank)

    def taken(self, host: str) -> list[str]:
        """The shapes of what attaches to a node, and nothing if it is a word."""
        if host not in self._taken:
            row = self.lexicon.links.rows.get(host, ())
            shapes = [self.shape(affix[0].text) for affix in row]
            self._taken[host] = shapes + [_NOTHING] * (host in self.lexicon.counts)
        return self._taken[host]


class Distribution:
    """One affix, and the nodes whose derivations hold it. A join leaves all of this as it is."""

    def __init__(self, among: Distributions, kind: Kind, name: str, nodes: list[str]) -> None:
        self._among, self._kind, self.name, self.nodes = among, kind, name, nodes
        self.shape = among.shape(name)
        self.rank = -len(nodes), name
        self.outward = name if OPERATIONS[kind].follows else name[::-1]
        """Its letters, from the host outward."""
        self.starts_with_vowel = self.outward[0] in among.lexicon.vowels

    @cached_property
    def hosts(self) -> set[str]:
        origins = list(map(self._among.lexicon.derivations.__getitem__, self.nodes))
        hosts = {parent for parent, affix in origins if len(affix) == 1}
        inside = uses([origin for origin in origins if len(origin.affix) > 1])
        return hosts.union(host for host, step in inside if step[:2] == (self._kind, self.name))

    @cached_property
    def edges(self) -> Counter[Edge]:
        follows = OPERATIONS[self._kind].follows
        return Counter(map(self._among.lexicon.vowels.edge, self.hosts, repeat(follows)))

    @cached_property
    def on_consonants(self) -> float:
        """The share of its hosts that touch it with a consonant."""
        touching = sum(n for edge, n in self.edges.items() if edge.letter != edge.vowel)
        return touching / len(self.hosts)

    def is_miscut_of(self, longer: "Distribution") -> bool:
        """Whether its hosts mostly supply the very letter that it lacks: m-alaki beside ma-laki."""
        if longer.outward[1:] != self.outward:
            return False
        supplied = sum(n for edge, n in self.edges.items() if edge.letter == longer.outward[0])
        return 2 * supplied > len(self.hosts)

    def parts_its_like(self, shorter: "Distribution") -> bool:
        """Whether its first letter parts two vowels or two consonants, which `shorter` avoids."""
        if self.starts_with_vowel == shorter.starts_with_vowel:
            return False
        with_vowel, with_consonant = (self, shorter) if self.starts_with_vowel else (shorter, self)
        return with_vowel.on_consonants >= MOSTLY and with_consonant.on_consonants <= 1 - MOSTLY

    def company_with(self, other: "Distribution") -> float:
        """From 0 to 1: how alike the two affixes' sisters are, times how alike what follows is."""
        (sisters, outer), (their_sisters, their_outer) = self._company, other._company
        return _likeness(sisters, their_sisters) * _likeness(outer, their_outer)

    @cached_property
    def _company(self) -> tuple[Counter[str], Counter[str]]:
        among, sisters, outer = self._among, [], []
        for node in sorted(self.nodes)[:: len(self.nodes) // SAMPLE_USES + 1]:
            parent, affix = among.lexicon.derivations[node]
            texts = [step.text for step in affix]
            place = texts.index(self.name) if self.name in texts else 0
            sisters.append([_NOTHING] if place else among.taken(parent))
            rest = texts[place + 1 :]
            outer.append([among.shape(rest[0])] if rest else among.taken(node))
        beside = Counter(chain.from_iterable(sisters))
        del beside[self.shape]
        return beside, Counter(chain.from_iterable(outer))


def _likeness(first: Counter[str], second: Counter[str]) -> float:
    """Bhattacharyya's coefficient of two distributions."""
    shared = fsum(sqrt(first[key] * second[key]) for key in first.keys() & second.keys())
    return shared / sqrt(first.total() * second.total() or 1)
