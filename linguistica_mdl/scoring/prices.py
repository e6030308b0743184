"""The prices that depend on the corpus alone, and so are the same for every analysis of it."""

from collections.abc import Callable, Iterator
from itertools import chain
from math import fsum, log2
from typing import NamedTuple

from linguistica_mdl.lexicon.derivation import Affix, Kind, Step
from linguistica_mdl.lexicon.environments import Uses, allomorph_bits
from linguistica_mdl.lexicon.lexicon import Lexicon
from linguistica_mdl.lexicon.operations import OPERATIONS
from linguistica_mdl.lexicon.vowels import Vowels
from linguistica_mdl.measure.codes import pointer_bits

MIN_ALPHABET = 26

_NO_VOWELS = Vowels(())

Rule = tuple[str, str]
"""The letters that a step drops and adds; both are empty where nothing changes."""

Context = tuple[str, Kind, str]
"""The letter that a morpheme touches, and that morpheme's kind and name."""


class Choice(NamedTuple):
    """All that one use of a morpheme needs beyond its name: a spelling rule and a variant."""

    context: Context
    rule: Rule
    variant: str


class Prices:
    """A letter costs log max(26, distinct letters), and a string has no end mark."""

    def __init__(self, lexicon: Lexicon) -> None:
        letters = lexicon.letters
        self.length: Callable[[str], int] = len
        alphabet_size = len(lexicon.characters)
        if not lexicon.is_plain:
            self.length = lambda text: len(letters.cuts(text)) + bool(text)
            alphabet_size = len(set(chain.from_iterable(map(letters.split, lexicon.counts))))
        self.letter_bits = log2(max(MIN_ALPHABET, alphabet_size))
        self.vowels = lexicon.vowels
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

    def rule_bits(self, rule: Rule) -> float:
        """Spell what a rule drops and what it adds."""
        return self.spelling_bits(rule[0]) + self.spelling_bits(rule[1])

    def variant_bits(self, uses: Uses) -> float:
        """Spell one morpheme's variants, and say which of them each of its hosts takes."""
        return fsum(map(self.spelling_bits, uses)) + allomorph_bits(uses)


def choices(parent: str, affix: Affix) -> Iterator[Choice]:
    """The choice that each step of `affix` makes on this parent."""
    return (choice(edge.letter, step) for edge, step in _NO_VOWELS.sites(parent, affix))


def choice(letter: str, step: Step) -> Choice:
    """The choice that a step makes where it touches this letter."""
    variant = OPERATIONS[step.kind].variant(step)
    return Choice((letter, step.kind, step.name), (step.drop, step.add), variant)
