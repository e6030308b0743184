"""The derivations heuristic: draft a whole forest under a tighter code, and offer it in pieces."""

from collections.abc import Iterator

from linguistica_mdl.heuristics import Progress
from linguistica_mdl.lexicon.derivation import Edit
from linguistica_mdl.lexicon.lexicon import Lexicon


def derivations(lexicon: Lexicon, progress: Progress) -> Iterator[Edit]:
    """Propose prefixes, chains of suffixes, compounds and spelling changes."""
    from linguistica_mdl.heuristics.derivations.draft import draft
    from linguistica_mdl.heuristics.derivations.harvest import families
    from linguistica_mdl.heuristics.derivations.offers import offers

    chain = draft(lexicon, progress)
    yield from offers(lexicon, families(chain.forest, chain.inventory), progress)
