"""How a root is spelled: a letter trigram model of the present roots, which learns their edges."""

from linguistica_mdl.compiled import routine
from linguistica_mdl.heuristics.derivations.counts import discounted, smoothed, tally
from linguistica_mdl.heuristics.derivations.records import CLASSES, Forest, Record

LETTER_STRENGTH, LETTER_DISCOUNT = 5.0, 0.7
EDGE_STRENGTH = 15.0
"""How many observations a shorter context is worth, inside a root and at its edges."""

STOP = 0.1
"""The prior chance that a root ends after any one letter."""

TINY = 1e-250
"""Keeps the longest words of the largest alphabets from underflowing to impossible."""


@routine
def count_root(forest: Forest, at: int, length: int, sign: int) -> None:
    """Count a root's letters in or out."""
    code = forest.code
    code.root_lengths[length] += sign
    earlier = previous = 0
    for place in range(length):
        letter = forest.letters[at + place] % CLASSES
        tally(code.unigrams, letter, CLASSES, sign)
        if place == 0:
            tally(code.first_letters, letter, CLASSES, sign)
        else:
            tally(code.bigrams[previous], letter, CLASSES, sign)
            if place == 1:
                tally(code.second_letters[previous], letter, CLASSES, sign)
            else:
                tally(code.trigram_counts[earlier, previous], letter, CLASSES, sign)
        earlier, previous = previous, letter
    code.endings[CLASSES, previous] += sign
    if length > 1:
        code.endings[earlier, previous] += sign


@routine
def weigh_letters(forest: Forest, work: Record) -> None:
    """Work out what each letter of the string costs as a root's first, second, later or last."""
    code = forest.code
    roots, letters = code.first_letters[CLASSES], code.unigrams[CLASSES]
    usual_end = (roots + 1) / (letters + 5)
    unspent, prior = roots + 20.0, 20.0 * STOP
    earlier = previous = 0
    for place in range(work.length):
        number = forest.letters[work.at + place]
        letter = work.classes[place] = number % CLASSES
        first = smoothed(code.unigrams[letter], letters, 1 / CLASSES, 4.0)
        row = code.bigrams[previous]
        later = second = discounted(row, letter, CLASSES, first, LETTER_STRENGTH, LETTER_DISCOUNT)
        if code.trigrams and place > 1:
            row = code.trigram_counts[earlier, previous]
            later = discounted(row, letter, CLASSES, second, LETTER_STRENGTH, LETTER_DISCOUNT)
        work.end_odds[place] = 1.0
        if code.root_edges:
            first = smoothed(code.first_letters[letter], roots, first, EDGE_STRENGTH)
            row = code.second_letters[previous]
            second = smoothed(row[letter], row[CLASSES], second, EDGE_STRENGTH)
            ends, seen = code.endings[CLASSES, letter], code.unigrams[letter]
            end = smoothed(ends, seen, usual_end, EDGE_STRENGTH)
            ends, seen = code.endings[previous, letter], code.bigrams[previous, letter]
            end = smoothed(ends, seen, end, EDGE_STRENGTH)
            work.end_odds[place] = end * (1 - usual_end) / ((1 - end) * usual_end)
        rarity, chances = forest.rarity[number], work.letter_chances[place]
        chances[0], chances[1], chances[2] = first * rarity, second * rarity, later * rarity

        ending_here = code.root_lengths[place + 1] + prior
        unspent, prior = unspent - ending_here, prior * (1 - STOP)
        work.length_odds[place] = STOP / (1 - STOP) if code.lean else ending_here / unspent
        earlier, previous = previous, letter


@routine
def spell_from(work: Record, start: int) -> None:
    """Set `work.spelling[end]` to the chance of the root that runs from `start` to each end."""
    chance = 1.0
    for place in range(start, work.length):
        chance *= work.letter_chances[place, min(place - start, 2)]
        odds = work.length_odds[place - start] * (work.end_odds[place] if place > start else 1.0)
        chance = max(chance / (1 + odds), TINY)
        work.spelling[place + 1] = chance * odds
