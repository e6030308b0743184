"""The default proposer: draft a whole forest under a tighter code, and offer it in pieces."""

from collections.abc import Iterator

from linguistica_mdl.heuristics import Progress
from linguistica_mdl.heuristics.offers import offers
from linguistica_mdl.lexicon.derivation import Edit
from linguistica_mdl.lexicon.lexicon import Lexicon


def drafted(lexicon: Lexicon, progress: Progress) -> Iterator[Edit]:
    """Propose prefixes, chains of suffixes, compounds and spelling changes."""
    from concurrent.futures import ThreadPoolExecutor

    from linguistica_mdl.sampler.dealing import numbered_words

    with ThreadPoolExecutor(1) as pool:  # Numbering takes about as long as importing numba.
        numbering = pool.submit(numbered_words, lexicon)
        from linguistica_mdl.sampler.draft import draft
    families = draft(lexicon, numbering.result(), progress)
    del numbering
    yield from offers(lexicon, families, progress)
