"""Offer a draft to the search piece by piece, and smaller pieces after a refusal."""

from collections import Counter, defaultdict
from collections.abc import Generator, Iterator
from itertools import chain

from linguistica_mdl.heuristics import Progress
from linguistica_mdl.lexicon.affixes import attach
from linguistica_mdl.lexicon.derivation import Derivation, Edit, Family
from linguistica_mdl.lexicon.lexicon import Lexicon

Piece = list[Family]


def offers(lexicon: Lexicon, families: list[Family], progress: Progress) -> Iterator[Edit]:
    """An affix or a signature pays only when several stems share it, so they go in together."""
    constraints = lexicon.constraints

    def offer(move: str, pieces: list[Piece]) -> Generator[Edit, None, list[Piece]]:
        refused = []
        for done, piece in enumerate(pieces):
            progress(move, done, len(pieces))
            derivations = dict(chain.from_iterable(map(dict.items, piece)))
            if constraints.pinned or constraints.forbidden:  # A draft cuts no letter.
                derivations = {n: d for n, d in derivations.items() if constraints.allows(n, d)}
            if derivations:
                yield Edit(move, derivations)
                if not derivations.items() <= lexicon.derivations.items():
                    refused.append(piece)
        return refused

    refused = yield from offer("families of an affix", _by_rarest_affix(families))
    leftovers = list(chain.from_iterable(refused))
    if len(refused) > 1 and not (yield from offer("leftover families", [leftovers])):
        return
    refused = yield from offer("one family", [[family] for family in leftovers])
    plainer = (_outermost(family) for [family] in refused)
    yield from offer("outermost affixes", [[family] for family in plainer])


def _by_rarest_affix(families: list[Family]) -> list[Piece]:
    """Each piece brings in one more affix, the commonest first. Modifiers all count as one."""
    affixes = [
        {
            step.text if step.kind != "modifier" else ""
            for _, affix in family.values()
            for step in affix
        }
        for family in families
    ]
    uses = Counter(chain.from_iterable(affixes))
    ranks = {text: rank for rank, text in enumerate(sorted(uses, key=lambda t: (-uses[t], t)))}
    pieces: defaultdict[int, Piece] = defaultdict(list)
    for family, texts in zip(families, affixes, strict=True):
        pieces[max(map(ranks.__getitem__, texts))].append(family)
    return [pieces[rank] for rank in sorted(pieces)]


def _outermost(family: Family) -> Family:
    """The family's complex affixes cut down to their last step, on a longer root."""
    return {
        node: Derivation(attach(parent, affix[:-1]), affix[-1:])
        for node, (parent, affix) in family.items()
        if len(affix) > 1
    }
