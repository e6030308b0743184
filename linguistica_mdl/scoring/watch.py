"""Count the hosts of only those morphemes that have a choice to make.

Until some use of a morpheme has a spelling rule, or a variant, telling its uses apart costs no
bits. Most never have one, so their hosts are merely kept, and are counted if the day comes.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence
from itertools import chain
from typing import Generic, TypeVar

from linguistica_mdl.lexicon.affixes import bare, morpheme_of
from linguistica_mdl.lexicon.derivation import Affix, Step
from linguistica_mdl.lexicon.operations import OPERATIONS
from linguistica_mdl.scoring.tallies import Updates

View = TypeVar("View", bound=Hashable)

LinkChange = tuple[str, int, float]
"""A parent, whether it gains an affix (1) or loses it (-1), and the signed tokens."""

LinkChanges = Mapping[Affix, Sequence[LinkChange]]

Hosts = defaultdict[Step, defaultdict[View, int]]
"""For each step as it is spelled, how many hosts of each look come or go."""


class History:
    """The accepted links, found by morpheme."""

    def __init__(self) -> None:
        self._links: dict[Affix, list[LinkChange]] = {}
        self._affixes: defaultdict[Step, list[Affix]] = defaultdict(list)

    def add(self, links: LinkChanges) -> None:
        for affix, news in links.items():
            if (known := self._links.get(affix)) is not None:
                known += news
                continue
            self._links[affix] = list(news)
            for morpheme in set(bare(affix)):
                self._affixes[morpheme].append(affix)

    def of(self, morpheme: Step) -> LinkChanges:
        return {affix: self._links[affix] for affix in self._affixes.get(morpheme, ())}


class Watch(Generic[View]):
    """Watches a morpheme from its first marked step on. `view` sees a host's end, or its start."""

    def __init__(
        self,
        history: History,
        is_marked: Callable[[Step], object],
        view: Callable[[str, bool], View],
    ) -> None:
        self._history, self._is_marked, self._view = history, is_marked, view
        self._watched: dict[Step, None] = {}

    def hosts(
        self, links: LinkChanges, steps: Mapping[Step, Step], updates: Updates
    ) -> Hosts[View]:
        """The changes, and all earlier uses of any morpheme that they bring under watch.

        `steps` gives the morpheme of each step in the links.
        """
        hosts: Hosts[View] = defaultdict(lambda: defaultdict(int))
        news = {m: None for s, m in steps.items() if m not in self._watched and self._is_marked(s)}
        updates.append((self._watched, news))
        for morpheme in news:
            earlier = self._history.of(morpheme)
            held = set(chain.from_iterable(earlier))
            self._count(earlier, {step for step in held if morpheme_of(step) == morpheme}, hosts)
        if wanted := {s for s, m in steps.items() if m in self._watched or m in news}:
            self._count(links, wanted, hosts)
        return hosts

    def _count(self, links: LinkChanges, wanted: set[Step], hosts: Hosts[View]) -> None:
        view = self._view
        for affix, uses in links.items():
            if wanted.isdisjoint(affix):
                continue
            for place, step in enumerate(affix, 1):
                operation = OPERATIONS[step.kind]
                if step in wanted:
                    row, follows = hosts[step], operation.follows
                    for host, sign, _ in uses:
                        row[view(host, follows)] += sign
                if place < len(affix):
                    uses = [(operation.join(host, step), sign, 0) for host, sign, _ in uses]
