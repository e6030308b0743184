"""The layered lexicon: a forest of strings, each a root or derived from another."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from linguistica_mdl.lexicon.affixes import Signature, bare
from linguistica_mdl.lexicon.constraints import Constraints
from linguistica_mdl.lexicon.derivation import NULL, Affix, Derivation
from linguistica_mdl.lexicon.letters import Letters
from linguistica_mdl.lexicon.settings import Settings
from linguistica_mdl.lexicon.vowels import Vowels
from linguistica_mdl.lexicon.weights import word_weights

NodeState = tuple[str, Derivation | None, bool]
"""A node, its derivation (None for a root), and whether it has children."""


class Change(NamedTuple):
    """An edit with all that follows from it: each affected node before and after."""

    before: list[NodeState]
    after: list[NodeState]
    fanout: dict[str, int]


class Links:
    """Each derivation twice over: by its affix, and by its parent."""

    def __init__(self, derivations: Mapping[str, Derivation]) -> None:
        self.users: defaultdict[Affix, dict[str, str]] = defaultdict(dict)
        """The nodes that an affix derives, each with its parent."""
        self.rows: defaultdict[str, dict[Affix, str]] = defaultdict(dict)
        """The affixes that a parent takes, each with the child that it gives."""
        self.add(derivations.items())

    def add(self, derived: Iterable[tuple[str, Derivation]]) -> None:
        users, rows = self.users, self.rows
        for node, (parent, affix) in derived:
            users[affix][node], rows[parent][affix] = parent, node

    def remove(self, derived: Iterable[tuple[str, Derivation]]) -> None:
        users, rows = self.users, self.rows
        for node, (parent, affix) in derived:
            nodes, row = users[affix], rows[parent]
            del nodes[node], row[affix]
            if not nodes:
                del users[affix]
            if not row:
                del rows[parent]


class Lexicon:
    """Words, and how each derives. A node exists while it is a word or has children.

    A stem is a root or a node with children. A stem that is itself derived is a complex stem.
    """

    def __init__(
        self,
        counts: Mapping[str, float],
        settings: Settings | None = None,
        derivations: Mapping[str, Derivation] | None = None,
    ) -> None:
        self.counts = {word: counts[word] for word in sorted(counts)}
        self.settings = settings or Settings()
        self.letters = Letters(self.settings.units)
        self.derivations = dict(derivations or {})
        self.fanout: dict[str, int] = {}
        """The number of children of each node that has any."""
        for parent, _ in self.derivations.values():
            self.fanout[parent] = self.fanout.get(parent, 0) + 1

    def __contains__(self, node: str) -> bool:
        return node in self.counts or node in self.fanout

    @cached_property
    def weights(self) -> Mapping[str, float]:
        """Each word's tokens in the description length."""
        return word_weights(self.counts, self.settings.counts)

    @cached_property
    def characters(self) -> str:
        """Every character that the words use, once."""
        return "".join(sorted(set("".join(self.counts))))

    @cached_property
    def vowels(self) -> Vowels:
        """The characters that behave as vowels in these words."""
        return Vowels(list(self.counts))

    @cached_property
    def is_plain(self) -> bool:
        """Whether every character is a letter of its own, so that any cut is possible."""
        return self.letters.are_characters(self.characters)

    @cached_property
    def constraints(self) -> Constraints:
        """The pins, bans and uncuttable letters that every edit has to respect."""
        return Constraints(
            self.settings.corrections, self.derivations, None if self.is_plain else self.letters
        )

    @cached_property
    def children(self) -> dict[str, list[str]]:
        """The sorted children of each node that has any. An accepted edit discards this index."""
        children: dict[str, list[str]] = {}
        for node in sorted(self.derivations):
            children.setdefault(self.derivations[node].parent, []).append(node)
        return children

    @cached_property
    def links(self) -> Links:
        """Once it is built, every accepted edit keeps this index up to date."""
        return Links(self.derivations)

    def nodes(self) -> Iterator[str]:
        """The words, then the nodes that are not words."""
        yield from self.counts
        yield from sorted(node for node in self.fanout if node not in self.counts)

    def stems(self) -> Iterator[str]:
        """The roots and the complex stems."""
        return (n for n in self.nodes() if n in self.fanout or n not in self.derivations)

    def signature(self, stem: str) -> Signature:
        """The affixes that `stem` takes, with NULL if it is a word."""
        affixes = {bare(self.derivations[child].affix) for child in self.children.get(stem, ())}
        return tuple(sorted(affixes | {NULL} if stem in self.counts else affixes))

    def signatures(self) -> dict[Signature, list[str]]:
        """The stems of each signature, worked out afresh."""
        signatures: dict[Signature, list[str]] = {}
        for stem in sorted(self.stems()):
            signatures.setdefault(self.signature(stem), []).append(stem)
        return signatures

    def resolve(self, proposed: Mapping[str, Derivation | None]) -> Change:
        """Work out what an edit would do, in time proportional to it, without doing it."""
        derivations, fanout, words = self.derivations, self.fanout, self.counts
        moved: dict[str, Derivation | None] = {}
        fans: dict[str, int] = {}
        for node, new in proposed.items():
            old = derivations.get(node)
            if new == old:
                continue
            moved[node] = new
            if old:
                fans[old[0]] = fans.get(old[0], fanout[old[0]]) - 1
            if new:
                parent = new[0]
                fans[parent] = (fans[parent] if parent in fans else fanout.get(parent, 0)) + 1
            if node not in words and node not in fans:
                fans[node] = fanout.get(node, 0)

        vanishing = [node for node, fan in fans.items() if not fan and node not in words]
        for node in vanishing:  # The list grows, since a parent may vanish with its last child.
            origin = moved.get(node, derivations.get(node))
            moved[node] = None
            if origin:
                parent = origin.parent
                fans[parent] = fans.get(parent, fanout.get(parent, 0)) - 1
                if not fans[parent] and parent not in words:
                    vanishing.append(parent)

        for node, fan in fans.items():
            if node not in moved and (fan > 0) != (node in fanout):
                moved[node] = derivations.get(node)
        before = [(node, derivations.get(node), node in fanout) for node in moved]
        after = [(n, new, fans[n] > 0 if n in fans else n in fanout) for n, new in moved.items()]
        return Change(before, after, fans)

    def apply(self, change: Change) -> None:
        """Carry out a change resolved against the present state. This is the search's to call."""
        derivations, fanout = self.derivations, self.fanout
        for node, derivation, _ in change.after:
            if derivation:
                derivations[node] = derivation
            else:
                derivations.pop(node, None)
        for node, fan in change.fanout.items():
            if fan:
                fanout[node] = fan
            else:
                fanout.pop(node, None)
        self.__dict__.pop("children", None)
        if "links" in self.__dict__:
            self.links.remove((node, old) for node, old, _ in change.before if old)
            self.links.add((node, new) for node, new, _ in change.after if new)
