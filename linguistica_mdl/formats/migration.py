"""Bring a model of format version 1 up to date."""

from dataclasses import replace

from linguistica_mdl.learned import Learned
from linguistica_mdl.lexicon.derivation import Derivation, Step
from linguistica_mdl.lexicon.layering import ancestral
from linguistica_mdl.lexicon.letters import with_one_palochka as respelled
from linguistica_mdl.lexicon.lexicon import Lexicon
from linguistica_mdl.lexicon.vocabulary import vocabulary
from linguistica_mdl.sampler.settings import code_for


def migrated(old: Learned) -> Learned:
    """It gets today's decoder, and its words are spelled as today's folding looks them up.

    Where two words differed only in the case of a palochka, the commoner one's analysis stays.
    """
    lexicon, settings = old.lexicon, old.lexicon.settings
    new = replace(old, code=code_for(settings.granularity))
    if respelled(lexicon.characters) == lexicon.characters:
        return new
    counts: dict[str, float] = {}
    for word, count in old.counts.items():
        counts[respelled(word)] = counts.get(respelled(word), 0) + count
    derivations = {}
    for node in sorted(lexicon.nodes(), key=lambda node: lexicon.counts.get(node, 0)):
        if node in lexicon.derivations:
            parent, affix = lexicon.derivations[node]
            steps = (
                Step(s.kind, respelled(s.text), respelled(s.drop), respelled(s.add)) for s in affix
            )
            derivations[respelled(node)] = Derivation(respelled(parent), tuple(steps))
        else:
            derivations.pop(respelled(node), None)
    words = vocabulary(counts, settings)
    lexicon = Lexicon(words, settings, ancestral(derivations, words))
    return replace(new, counts=counts, lexicon=lexicon, saved_bits=None)
