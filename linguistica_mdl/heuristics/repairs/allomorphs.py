"""Join affixes that are one morpheme: -lar and -ler.

Two affixes are offered as one if they are alike in form, keep the same company, and divide the
hosts between them by the hosts' letters. The total then weighs the signatures that merge against
the bits of the condition.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import chain, combinations
from typing import NamedTuple

from linguistica_mdl.heuristics import FEW_WORDS, Progress
from linguistica_mdl.heuristics.repairs.displacing import is_made, possible
from linguistica_mdl.heuristics.repairs.distribution import Distribution, Distributions
from linguistica_mdl.lexicon.derivation import Affix, Derivation, Edit, Kind
from linguistica_mdl.lexicon.environments import ENVIRONMENTS, condition, listing_bits
from linguistica_mdl.lexicon.lexicon import Lexicon
from linguistica_mdl.lexicon.operations import OPERATIONS

KINDS: tuple[Kind, ...] = ("suffix", "prefix")

FEWEST_USES = 3
LEAST_SHARE = 0.0003
"""Of all derivations. Rarer affixes are mostly the draft's slips."""

MOST_OVERLAP = 0.15
"""The share of the rarer affix's hosts that may take the other too."""

MOST_DOUBT = 0.6
"""The bits of the choice given the hosts' letters, against its bits without them."""

LEAST_COMPANY = 0.65

MOST_LONE_DOUBT = 0.4
"""For one letter in place of another in just one pair, which is more often two stem classes."""

Alternation = frozenset[frozenset[str]]
"""The pairs of letters in which two affixes differ."""


class _Pair(NamedTuple):
    company: float
    first: Distribution
    second: Distribution


_Join = tuple[list[Distribution], list[Distribution]]
"""The allomorphs of the morpheme that keeps its name, and those of the one that takes it."""


def allomorphs(lexicon: Lexicon, progress: Progress) -> Iterator[Edit]:
    """One edit for each join. A morpheme that has grown meets the next affix as a whole.

    Two signatures may merge only once several of their affixes are joined, so the refused joins
    of one alternation are offered again together, and in a short list then those of all.
    """
    distributions = Distributions(lexicon)
    for kind in KINDS:
        affixes = distributions.used(kind, max(FEWEST_USES, LEAST_SHARE * len(lexicon.derivations)))
        members = {affix: [affix] for affix in affixes}
        groups = _pairs(affixes, kind)
        if len(lexicon.counts) < FEW_WORDS and len(groups) > 1:
            groups.append(list(chain.from_iterable(groups)))
        for group in groups:
            refused: list[_Join] = []
            for _, first, second in group:
                kept, renamed = sorted((members[first], members[second]), key=lambda m: m[0].rank)
                is_free = not any(side in join for join in refused for side in (kept, renamed))
                if is_free and kept is not renamed and _are_complementary(kept, renamed):
                    yield from _offered(lexicon, kind, [(kept, renamed)], members)
                    if members[first] is not members[second]:
                        refused.append((kept, renamed))
            if len(refused) > 1:
                yield from _offered(lexicon, kind, refused, members)


def _offered(
    lexicon: Lexicon,
    kind: Kind,
    joins: list[_Join],
    members: dict[Distribution, list[Distribution]],
) -> Iterator[Edit]:
    """Offer the joins as one edit, and note them in `members` if it is accepted."""
    names = {affix: kept[0].name for kept, renamed in joins for affix in renamed}
    if edit := possible(lexicon, _joined(lexicon, kind, names)):
        yield Edit("join allomorphs", edit)
    if is_made(lexicon, edit):
        for kept, renamed in joins:
            kept += renamed
            members.update(dict.fromkeys(renamed, kept))


def _pairs(affixes: list[Distribution], kind: Kind) -> list[list[_Pair]]:
    """By alternation, the likeliest first. One that recurs, as a/e does, goes before the rest."""
    forms = {a: a.name if OPERATIONS[kind].follows else a.name[::-1] for a in affixes}
    alike: defaultdict[tuple[bool, str], list[Distribution]] = defaultdict(list)
    for affix, form in forms.items():
        for key in {(True, affix.shape), (False, form), (False, form[1:])}:
            alike[key].append(affix)
    pairs: defaultdict[Alternation, list[_Pair]] = defaultdict(list)
    candidates = {p for (_, key), group in alike.items() if key for p in combinations(group, 2)}
    for first, second in sorted(candidates, key=lambda pair: (pair[0].rank, pair[1].rank)):
        if _are_apart([first], [second]):
            company = first.company_with(second)
            if company >= LEAST_COMPANY and _is_predictable([first], [second], MOST_DOUBT):
                alternation = _alternation(forms[first], forms[second])
                pairs[alternation].append(_Pair(company, first, second))
    groups = sorted(
        filter(_is_credible, pairs.values()), key=lambda group: -sum(pair.company for pair in group)
    )
    return [sorted(group, key=lambda pair: -pair.company) for group in groups]


def _is_credible(group: list[_Pair]) -> bool:
    (_, first, second), *others = group
    is_lone = not others and len(first.name) == len(second.name)
    return not is_lone or _is_predictable([first], [second], MOST_LONE_DOUBT)


def _alternation(first: str, second: str) -> Alternation:
    """Of two forms written outward from the host."""
    size = max(len(first), len(second))
    aligned = zip(first.rjust(size), second.rjust(size), strict=True)
    return frozenset(frozenset(pair) for pair in aligned if pair[0] != pair[1])


def _are_complementary(first: list[Distribution], second: list[Distribution]) -> bool:
    """Two affixes on their own have passed already."""
    if len(first) == len(second) == 1:
        return True
    return _are_apart(first, second) and _is_predictable(first, second, MOST_DOUBT)


def _are_apart(first: list[Distribution], second: list[Distribution]) -> bool:
    shared = sum(len(one.hosts & other.hosts) for one in first for other in second)
    return shared <= MOST_OVERLAP * min(sum(len(a.hosts) for a in side) for side in (first, second))


def _is_predictable(first: list[Distribution], second: list[Distribution], doubt: float) -> bool:
    """Both figures leave out what it costs to list the two sides once."""
    uses = {
        side[0].name: sum((affix.edges for affix in side[1:]), side[0].edges)
        for side in (first, second)
    }
    bits = (condition(uses, each).bits - len(uses) * listing_bits(uses) for each in ENVIRONMENTS)
    blind_bits = next(bits)
    return any(given_bits <= doubt * blind_bits for given_bits in bits)


def _joined(lexicon: Lexicon, kind: Kind, names: dict[Distribution, str]) -> dict[str, Derivation]:
    name_of = {(kind, affix.name): name for affix, name in names.items()}

    @cache
    def renamed(affix: Affix) -> Affix:
        return tuple(s._replace(morpheme=name_of.get(s[:2], s.morpheme)) for s in affix)

    origins = ((node, lexicon.derivations[node]) for affix in names for node in affix.nodes)
    return {node: Derivation(parent, renamed(affix)) for node, (parent, affix) in origins}
