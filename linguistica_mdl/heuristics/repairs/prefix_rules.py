"""Find prefixes that take the place of a stem's first letter: men- + tulis gives menulis."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cached_property
from itertools import chain, compress
from operator import itemgetter

from linguistica_mdl.heuristics import FEW_WORDS, Progress
from linguistica_mdl.heuristics.repairs.displacing import displacing, undone
from linguistica_mdl.heuristics.repairs.evidence import (
    LEAST_REACH,
    SHORTEST_HOST,
    Evidence,
    against_rivals,
)
from linguistica_mdl.lexicon.derivation import Edit, Step
from linguistica_mdl.lexicon.lexicon import Lexicon

LENGTHS = range(2, 5)
"""Prefixes that begin with the same two letters are judged together: mem-, men-, meng-, meny-."""

LEAST_SHARE = 0.15
"""Of a prefix's uses on strings that are not words, those that the lost letter must make words."""

LEAST_REGULARITY = 2.0
"""Stems that lose the letter, for each that keeps it after the same prefix."""

LEAST_WHOLE = 0.25
"""Words that the prefixes take whole, for each that loses a letter. Fewer mark m-toto, wa-toto."""


def prefix_rules(lexicon: Lexicon, progress: Progress) -> Iterator[Edit]:
    """One edit for all, since the draft's false stems go only when every such prefix has left."""
    if steps := _rules(lexicon):
        if len(lexicon.counts) < FEW_WORDS:  # The draft may have missed the prefixes themselves.
            used = {step for affix in lexicon.links.users for step in affix}
            plain = {s for s in used if s.kind == "prefix" and len(s.text) in LENGTHS}
            steps += sorted(plain.union(step._replace(drop="") for step in steps))
        yield from displacing(lexicon, "prefix rules", undone(lexicon, steps))


def _rules(lexicon: Lexicon) -> list[Step]:
    """Those of the proved families, and the same in other prefixes: pen- as well as men-."""
    words, prefixes = lexicon.counts, _Prefixes(lexicon)
    families: defaultdict[str, list[tuple[Step, Evidence, int]]] = defaultdict(list)
    for prefix, rests in sorted(prefixes.rests.items()):
        whole = [rest for rest in rests if rest in words]
        bound = [rest for rest in rests if rest not in words]
        hits = Counter(letter for rest in bound for letter in prefixes.lost(rest))
        del hits[prefix[-1]]
        if hits:
            letter = min(hits, key=lambda letter: (-hits[letter], letter))
            kept = sum(rest[0] == letter and not prefixes.outermost(rest) for rest in whole)
            evidence = against_rivals(len(bound), hits, letter, len(words))
            if evidence.holds(LEAST_SHARE) and evidence.hits >= LEAST_REGULARITY * kept:
                step = Step("prefix", prefix, letter)
                families[prefix[: LENGTHS[0]]].append((step, evidence, len(whole)))
    proved: set[tuple[str, str]] = set()
    for members in families.values():
        steps, found, wholes = zip(*members, strict=True)
        pooled = Evidence(*map(sum, zip(*found, strict=True)))
        if (
            pooled.proves(LEAST_SHARE, len(families))
            and pooled.surplus >= LEAST_REACH * len(words)
            and sum(wholes) >= LEAST_WHOLE * pooled.hits
        ):
            proved.update(map(_junction, steps))
    candidates = (step for members in families.values() for step, _, _ in members)
    return [step for step in candidates if _junction(step) in proved]


def _junction(step: Step) -> tuple[str, str]:
    return step.text[1:], step.drop


class _Prefixes:
    """What follows each prefix. In a short list any start of a word may be one."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._words, self._derivations = lexicon.counts, lexicon.derivations
        self._letters: set[str] = set()
        cuts = []
        for affix, users in lexicon.links.users.items():
            if (step := affix[-1]).kind == "prefix":
                if len(step.text) in LENGTHS:
                    cuts += [(node, len(step.text)) for node in users]
                elif not self._words.keys().isdisjoint(users.values()):
                    self._letters.add(step.text)
        if len(self._words) < FEW_WORDS:
            cuts = [(word, size) for word in self._words for size in LENGTHS]
        self.rests: defaultdict[str, list[str]] = defaultdict(list)
        for node, size in cuts:
            if len(node) - size >= SHORTEST_HOST:
                self.rests[node[:size]].append(node[size:])

    def lost(self, rest: str) -> list[str]:
        """The letters that make `rest` a word, and are not themselves a prefix in it."""
        letters = self._initials.get(rest, "")
        return [c for c in letters if c not in self._letters or self.outermost(c + rest) != c]

    def outermost(self, node: str) -> str:
        """The prefix with which `node` begins, if any."""
        while origin := self._derivations.get(node):
            for step in reversed(origin.affix):
                if step.kind == "prefix":
                    return step.text
            node = origin.parent
        return ""

    @cached_property
    def _initials(self) -> dict[str, str]:
        initials: dict[str, str] = {}
        rests = set(chain(*self.rests.values()))
        tails = map(itemgetter(slice(1, None)), self._words)
        for word in compress(self._words, map(rests.__contains__, tails)):
            initials[word[1:]] = initials.get(word[1:], "") + word[0]
        return initials
