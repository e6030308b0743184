"""Find a letter that changes inside a stem, with a suffix or without: Häus-er, Mütter."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import chain, filterfalse
from typing import NamedTuple

from linguistica_mdl.heuristics import FEW_WORDS, Progress
from linguistica_mdl.heuristics.repairs.displacing import displacing
from linguistica_mdl.heuristics.repairs.evidence import (
    LEAST_REACH,
    SHORTEST_HOST,
    Evidence,
    against_rivals,
    sample,
)
from linguistica_mdl.lexicon.derivation import Derivation, Edit, Step
from linguistica_mdl.lexicon.lexicon import Lexicon
from linguistica_mdl.lexicon.operations import OPERATIONS

REACH = 5
"""The changed letter is among this many last letters of the stem, and is not its very last."""

TELLING_STEMS = range(SHORTEST_HOST + 1, 8)
"""The lengths that count as evidence. Shorter stems match by chance, and longer ones are few."""

LONGEST_ENDING = 3

LEAST_SHARE = 0.15
"""Of the stems that hold the new letter, those that must be words with the old one."""

PROVING_LIFT = 3.0
"""Words that differ in one vowel are so common that a first rule must stand well above chance."""

LEAST_BARE_REACH = 0.05
"""With no suffix, a change is proved only by this share of the words. Rarer ones are misprints."""

LEAST_SISTER = 0.1
"""Beside a proved rule, another with the same ending needs this share of its hits."""

BOUND = None
"""The ending of a root that is not a word: any of its suffixes."""


class _Pattern(NamedTuple):
    old: str
    new: str
    ending: str | None


def inner_changes(lexicon: Lexicon, progress: Progress) -> Iterator[Edit]:
    """One edit for each pair of letters, the commonest first."""
    stems = _Stems(lexicon)
    patterns = _patterns(stems)
    for old, new in dict.fromkeys(pattern[:2] for pattern in patterns):
        endings = [pattern.ending for pattern in patterns if pattern[:2] == (old, new)]
        yield from displacing(lexicon, "inner change", stems.derived(old, new, endings))


def _patterns(stems: "_Stems") -> list[_Pattern]:
    """The patterns that a sample proves, and those that share an ending or a rule with one."""
    words, bound = sample(list(stems.words)), sample(stems.bound)
    sampled = stems.evidence(words, bound)

    def is_proved(pattern: _Pattern, evidence: Evidence) -> bool:
        reach = LEAST_BARE_REACH if pattern.ending == "" else LEAST_REACH
        return (
            evidence.proves(LEAST_SHARE, len(sampled))
            and evidence.hits >= PROVING_LIFT * evidence.expected
            and evidence.surplus >= reach * len(bound if pattern.ending is BOUND else words)
        )

    proved = [pattern for pattern, e in sampled.items() if is_proved(pattern, e)]
    if not proved:
        return []
    found = stems.evidence(stems.roots if len(words) < len(stems.words) else words, stems.bound)
    held = {pattern: e.hits for pattern, e in found.items() if e.holds(LEAST_SHARE)}
    least = LEAST_SISTER * max(held.get(pattern, 0) for pattern in proved)
    ranked = sorted((p for p in held if held[p] >= least), key=lambda p: (-held[p], str(p)))
    endings = {pattern.ending for pattern in proved}
    rules = {pattern[:2] for pattern in ranked if pattern.ending in endings}
    return [pattern for pattern in ranked if pattern[:2] in rules]


class _Stems:
    """The strings that may be changed stems, and the words that they may be changed from."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon, self.words = lexicon, lexicon.counts
        derivations, fanout = lexicon.derivations, lexicon.fanout
        users = lexicon.links.users
        hosts = (users[affix].values() for affix in users if affix[0].kind == "suffix")
        self.bound = sorted(set(filterfalse(self.words.__contains__, chain.from_iterable(hosts))))
        telling = [word for word in self.words if len(word) in TELLING_STEMS]
        self._bases = [
            word
            for word, origin in zip(telling, map(derivations.get, telling), strict=True)
            if not origin or word in fanout or origin.affix[-1].kind != "suffix"
        ]

    @cached_property
    def roots(self) -> list[str]:
        return [word for word in self.words if word not in self._lexicon.derivations]

    def evidence(self, words: Iterable[str], bound: Iterable[str]) -> dict[_Pattern, Evidence]:
        """For every pattern that has a hit."""
        trials: Counter[tuple[str, str | None]] = Counter()
        hits: defaultdict[tuple[str, str | None], Counter[str]] = defaultdict(Counter)
        splits: list[tuple[str, str | None]] = [(root, BOUND) for root in bound]
        splits += [split for word in words for split in self._splits(word)]
        splits = [split for split in splits if len(split[0]) in TELLING_STEMS]
        for at in range(-REACH, -1):
            placed = [split for split in splits if len(split[0]) >= -at]
            frames = _frames([stem for stem, _ in placed], at)
            letters = self._letters(set(frames), at)
            trials.update([(stem[at], ending) for stem, ending in placed])
            for (stem, ending), olds in zip(placed, map(letters.get, frames), strict=True):
                for old in olds or ():
                    if old != stem[at] and self._is_base(stem[:at] + old + stem[at + 1 :], stem):
                        hits[stem[at], ending][old] += 1
        return {
            _Pattern(old, *key): against_rivals(trials[key], row, old, len(self.words))
            for key, row in hits.items()
            for old in row
        }

    def _letters(self, frames: set[str], at: int) -> dict[str, str]:
        """For each frame, the letters that make a word when they are put in."""
        bases = [word for word in self._bases if len(word) >= -at]
        letters: dict[str, str] = {}
        for word, frame in zip(bases, _frames(bases, at), strict=True):
            if frame in frames:
                letters[frame] = letters.get(frame, "") + word[at]
        return letters

    def derived(self, old: str, new: str, endings: list[str | None]) -> dict[str, Derivation]:
        """Move the suffixes of bound roots, and recut the words that have one of the endings."""
        derivations, change = self._lexicon.derivations, Step("change", "", old, new)
        proposed: dict[str, Derivation] = {}

        def host_of(stem: str) -> str | None:
            host = OPERATIONS["change"].undo(stem, change)
            is_near = stem.rfind(new) in _places(stem) and len(stem) >= SHORTEST_HOST
            return host if is_near and host in self.words and self._is_base(host, stem) else None

        hosts = {root: host for root in self.bound if new in root and (host := host_of(root))}
        for node, (parent, (first, *outer)) in derivations.items():
            if parent in hosts and first.kind == "suffix" and not (first.drop or first.add):
                affix = (first._replace(drop=old, add=new), *outer)
                proposed[node] = Derivation(hosts[parent], affix)
        for word in (word for word in self.words if new in word):
            present = derivations.get(word)
            given = len(present.parent) if present and present.parent in self.words else 0
            inner = self._inner_word(word) if len(self.words) < FEW_WORDS else ""
            if inner in proposed and len(inner) > given:
                proposed[word] = Derivation(inner, (Step("suffix", word[len(inner) :]),))
            for stem, ending in self._splits(word) if word not in proposed else ():
                if ending in endings and len(stem) > given and (host := host_of(stem)):
                    step = Step("suffix", ending, old, new) if ending else change
                    proposed[word] = Derivation(host, (step,))
        return self._alike(proposed) | proposed if len(self.words) < FEW_WORDS else proposed

    def _alike(self, proposed: dict[str, Derivation]) -> dict[str, Derivation]:
        """Words with no change take the outer suffixes too: Tag-e-n beside Gäst-e-n."""
        outer = {affix for parent, affix in proposed.values() if parent in proposed}
        inners = {word: self._inner_word(word) for word in self.words}
        return {
            word: Derivation(inner, affix)
            for word, inner in inners.items()
            if inner in self._lexicon.derivations
            and (affix := (Step("suffix", word[len(inner) :]),)) in outer
        }

    def _splits(self, word: str) -> list[tuple[str, str]]:
        """Stems with their endings, unless the word is plainly another with an ending."""
        return [] if self._inner_word(word) else [(word[:n], word[n:]) for n in _cuts(word)]

    def _inner_word(self, word: str) -> str:
        for cut in _cuts(word)[1:]:
            if word[:cut] in self.words:
                return word[:cut]
        return ""

    def _is_base(self, host: str, stem: str) -> bool:
        """Of two words, the base has more children, or is commoner, or has the commoner letters."""
        return stem not in self.words or self._standing(host) > self._standing(stem)

    def _standing(self, word: str) -> tuple[int, float, int]:
        letters = sum(map(self._letter_counts.__getitem__, word))
        return self._lexicon.fanout.get(word, 0), self.words[word], letters

    @cached_property
    def _letter_counts(self) -> Counter[str]:
        return Counter("".join(sample(list(self.words))))


def _cuts(word: str) -> range:
    """The ends of the word's possible stems, the longest first."""
    return range(len(word), max(len(word) - LONGEST_ENDING, SHORTEST_HOST) - 1, -1)


def _frames(stems: list[str], at: int) -> list[str]:
    """Each without its letter at this place from the end."""
    return [stem[:at] + stem[at + 1 :] for stem in stems]


def _places(stem: str) -> range:
    return range(max(len(stem) - REACH, 0), len(stem) - 1)
