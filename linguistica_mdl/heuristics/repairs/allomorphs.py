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

KINDS: tuple[Kind, ...] = ("suffix", "prefix")

FEWEST_USES = 3
LEAST_SHARE = 0.0003
"""Of all derivations. Rarer affixes are mostly the draft's slips."""

MOST_OVERLAP = 0.15
"""The share of the rarer affix's hosts that may take the other too."""

MOST_DOUBT = 0.65
"""The bits of the choice given the hosts' letters, against its bits without them."""

LEAST_COMPANY = 0.65

LEAST_BUFFERED_COMPANY = 0.5
"""Where one form has a letter that parts two vowels or two consonants, as -ye has beside -e. Hosts
that end in vowels take other forms of the sisters too, so those look less alike."""

RECURRING = 3
"""This many pairs with one alternation show that it is a habit of the language."""

LEAST_LONE_COMPANY = 0.7
"""For any other letter that just one pair adds or drops."""

LEAST_ON_CONSONANTS = 0.3
"""Of the hosts of an affix whose consonant is said to be assimilated."""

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
        groups = _pairs(affixes)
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


def _pairs(affixes: list[Distribution]) -> list[list[_Pair]]:
    """By alternation, the likeliest first. One that recurs, as a/e does, goes before the rest.

    All buffers count as one alternation, since the same hosts take them.
    """
    alike: defaultdict[tuple[bool, str], list[Distribution]] = defaultdict(list)
    for affix in affixes:
        for key in {(True, affix.shape), (False, affix.outward), (False, affix.outward[1:])}:
            alike[key].append(affix)
    pairs: defaultdict[Alternation, list[_Pair]] = defaultdict(list)
    candidates = {p for (_, key), group in alike.items() if key for p in combinations(group, 2)}
    for first, second in sorted(candidates, key=lambda pair: (pair[0].rank, pair[1].rank)):
        company = first.company_with(second)
        if company < LEAST_BUFFERED_COMPANY:
            continue
        is_miscut = first.is_miscut_of(second) or second.is_miscut_of(first)
        if not is_miscut and _are_alternatives([first], [second]):
            pairs[_alternation(first.outward, second.outward)].append(_Pair(company, first, second))
    credible: defaultdict[Alternation | None, list[_Pair]] = defaultdict(list)
    for alternation, group in pairs.items():
        for pair in group:
            if _is_buffered(pair, len(group)):
                credible[None].append(pair)
            elif _is_credible(pair, len(group)):
                credible[alternation].append(pair)
    groups = sorted(credible.values(), key=lambda group: -sum(pair.company for pair in group))
    return [sorted(group, key=lambda pair: -pair.company) for group in groups]


def _is_buffered(pair: _Pair, recurrences: int) -> bool:
    """One form adds a vowel after consonants, or after vowels a consonant that others add too."""
    shorter, longer = sorted(pair[1:], key=lambda affix: len(affix.name))
    if longer.outward[1:] != shorter.outward or not longer.parts_its_like(shorter):
        return False
    return longer.starts_with_vowel or recurrences > 1


def _is_credible(pair: _Pair, recurrences: int) -> bool:
    """Whether sounds give a reason for the difference, and not just two classes of stems."""
    company, first, second = pair
    if len(first.name) != len(second.name):
        return company >= (LEAST_COMPANY if recurrences > 1 else LEAST_LONE_COMPANY)
    if company < LEAST_COMPANY or first.starts_with_vowel != second.starts_with_vowel:
        return False
    # One consonant for another is assimilation, so each has to touch consonants.
    is_unmotivated = min(first.on_consonants, second.on_consonants) < LEAST_ON_CONSONANTS
    if first.shape != second.shape and recurrences < RECURRING and is_unmotivated:
        return False
    return recurrences > 1 or _is_predictable([first], [second], MOST_LONE_DOUBT)


def _alternation(first: str, second: str) -> Alternation:
    """Of two forms written outward from the host."""
    size = max(len(first), len(second))
    aligned = zip(first.rjust(size), second.rjust(size), strict=True)
    return frozenset(frozenset(pair) for pair in aligned if pair[0] != pair[1])


def _are_complementary(first: list[Distribution], second: list[Distribution]) -> bool:
    """Two affixes on their own have passed already."""
    return len(first) == len(second) == 1 or _are_alternatives(first, second)


def _are_alternatives(first: list[Distribution], second: list[Distribution]) -> bool:
    """Few hosts take both, and a host's letters tell which one it takes."""
    shared = sum(len(one.hosts & other.hosts) for one in first for other in second)
    fewer = min(sum(len(affix.hosts) for affix in side) for side in (first, second))
    return shared <= MOST_OVERLAP * fewer and _is_predictable(first, second, MOST_DOUBT)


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
