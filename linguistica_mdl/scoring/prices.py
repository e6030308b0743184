"""The prices that depend on the corpus alone, and so are the same for every analysis of it."""

from collections.abc import Callable, Iterator
from math import fsum, log2

from linguistica_mdl.lexicon.derivation import Affix, Step
from linguistica_mdl.lexicon.lexicon import Lexicon
from linguistica_mdl.measure.codes import pointer_bits

MIN_ALPHABET = 26

Context = tuple[str, str]
"""A parent's last letter and the suffix that follows it."""

Rule = tuple[str, str]
"""The letters that a suffix drops and adds; both are empty where nothing changes."""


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

    def part_bits(self, part: Step) -> float:
        """Spell an affix's part; a modifier that is a word is a pointer to that word instead."""
        if part.kind == "modifier" and part.text in self._weights:
            return pointer_bits(self._weights[part.text], self._word_tokens)
        return self.spelling_bits(part.text)

    def rule_bits(self, rule: Rule) -> float:
        """Spell what a rule drops and what it adds."""
        return self.spelling_bits(rule[0]) + self.spelling_bits(rule[1])


def rules_used(last_letter: str, affix: Affix) -> Iterator[tuple[Context, Rule]]:
    """Where each suffix of `affix` attaches, on a parent that ends so, and how it respells it."""
    for step in affix:
        if step.kind == "suffix":
            yield (last_letter, step.text), (step.drop, step.add)
            last_letter = step.text[-1]
