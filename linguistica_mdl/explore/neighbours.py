"""What stands directly before and after each morpheme."""

from collections import defaultdict
from itertools import pairwise
from typing import NamedTuple

from linguistica_mdl.explore.builds import CHANGE, Chain, Sides
from linguistica_mdl.explore.index import Index
from linguistica_mdl.explore.names import morpheme_label

STEM, START, END = "the stem", "the start", "the end"


class Neighbour(NamedTuple):
    """A morpheme's label, the stem or an edge; in how many words it is there; and typical ones."""

    label: str
    words: int
    examples: list[str]


class Neighbours(NamedTuple):
    """The commonest first."""

    before: list[Neighbour]
    after: list[Neighbour]


def neighbours(index: Index) -> defaultdict[str, Neighbours]:
    """By each morpheme's label. Infixes and reduplicants stand among the prefixes, as in slots."""
    alike: defaultdict[Sides, list[str]] = defaultdict(list)
    for word in index.lexicon.counts.keys() & index.lexicon.derivations.keys():
        alike[index.builds[word].pattern.sides].append(word)
    pairs: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
    for (front, back), words in alike.items():
        row = [START, *_labels(front[::-1]), STEM, *_labels(back), END]
        for pair in set(pairwise(row)):
            pairs[pair] += words
    found: defaultdict[str, Neighbours] = defaultdict(lambda: Neighbours([], []))
    for first, second in sorted(pairs, key=lambda pair: (-len(pairs[pair]), pair)):
        words = pairs[first, second]
        examples = index.examples(words)
        found[second].before.append(Neighbour(first, len(words), examples))
        found[first].after.append(Neighbour(second, len(words), examples))
    return found


def _labels(morphemes: Chain) -> list[str]:
    return [morpheme_label(morpheme) for morpheme in morphemes if morpheme != CHANGE]
