"""The prices that depend on the corpus alone, and so are the same for every analysis of it."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from math import fsum, log2
from typing import NamedTuple

from linguistica_mdl.lexicon.derivation import Affix, Kind, Step
from linguistica_mdl.lexicon.lexicon import Lexicon
from linguistica_mdl.lexicon.operations import OPERATIONS
from linguistica_mdl.measure.codes import pointer_bits

MIN_ALPHABET = 26

Rule = tuple[str, str]
"""The letters that a step drops and adds; both are empty where nothing changes."""

Context = tuple[str, Kind, str]
"""The letter that a morpheme touches, and that morpheme's kind and name."""

Entry = tuple[str, str, str, str]
"""Two strings to spell, and the kind and name of the morpheme that they belong to, if any."""


class Choice(NamedTuple):
    """All that one use of a morpheme needs beyond its name: a spelling rule and a variant."""

    context: Context
    rule: Rule
    variant: str

    def entries(self) -> tuple[Entry, Entry]:
        """The rule and the morpheme's variant, as keys of the list that spells each once."""
        return (*self.rule, "", ""), (self.variant, "", *self.context[1:])


class Prices:
    """A letter costs log max(26, distinct letters), and a string has no end mark."""

    def __init__(self, lexicon: Lexicon) -> None:
        split = lexicon.letters.split
        self.length: Callable[[str], int] = len
        alphabet_size = len(lexicon.characters)
        if not lexicon.is_plain:
            self.length = lambda text: len(split(text))
            alphabet_size = len({letter for word in lexicon.counts for letter in split(word)})
        self.letter_bits = log2(max(MIN_ALPHABET, alphabet_size))
        self._weights = lexicon.weights
        self._word_tokens = fsum(self._weights.values())

    def spelling_bits(self, text: str) -> float:
        """Spell a string letter by letter."""
        return self.length(text) * self.letter_bits

    def word_bits(self, text: str) -> float:
        """Point to a word, or spell a string that is none."""
        if text in self._weights:
            return pointer_bits(self._weights[text], self._word_tokens)
        return self.spelling_bits(text)

    def part_bits(self, part: Step) -> float:
        """A morpheme's entry in the affix list, as its operation prices it."""
        return OPERATIONS[part.kind].entry_bits(part.text, self)

    def entry_bits(self, entry: Entry) -> float:
        """Spell a rule or a variant."""
        return self.spelling_bits(entry[0]) + self.spelling_bits(entry[1])


def choices(parent: str, affix: Affix) -> tuple[Choice, ...]:
    """The choice that each step of `affix` makes on this parent."""
    return _choices(parent[0], parent[-1], affix)


@lru_cache(1 << 16)
def _choices(first: str, last: str, affix: Affix) -> tuple[Choice, ...]:
    def made() -> Iterator[Choice]:
        edges = [first, last]
        for step in affix:
            operation = OPERATIONS[step.kind]
            context = edges[operation.follows], step.kind, step.name
            yield Choice(context, (step.drop, step.add), operation.variant(step))
            if step.text and not step.at:
                edges[operation.follows] = step.text[-operation.follows]

    return tuple(made())
