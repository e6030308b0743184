"""The sampler's constants. They were chosen once, for all languages.

A name that ends in `_bits` is in bits. Where one has a `_slope`, that is added for each doubling of
the word list beyond USUAL_WORDS, unless its note says otherwise.
"""

from dataclasses import dataclass, replace
from math import log2
from typing import Annotated, NamedTuple

from msgspec import Meta

USUAL_WORDS = 4096

# The ranges that a model file is held to.
Bits = Annotated[float, Meta(ge=-40, le=40)]
Slope = Annotated[float, Meta(ge=-2, le=2)]
Amount = Annotated[float, Meta(ge=0, le=4)]
Strength = Annotated[float, Meta(ge=0.01, le=10_000)]
Chance = Annotated[float, Meta(ge=0.01, le=0.99)]
Size = Annotated[int, Meta(ge=1, le=2000)]


def doublings(words: int) -> float:
    return log2(words / USUAL_WORDS)


@dataclass(frozen=True)
class Code:
    """The probability model. A saved model keeps its own copy, and decodes unseen words by that.

    A strength is how many observations a coarser estimate is worth.
    """

    cut_bits: Bits = 0.38
    """In favour of each cut. Triage can remove a wrong affix, but nothing restores a lost one."""
    root_bits: Bits = -0.05
    """In favour of each new root."""
    root_bits_slope: Slope = 0.13
    whole_power: Slope = 0.5
    """A node with n children is favoured as a root by (1 + n) to this power."""
    short_bits: Bits = 8.8
    short_bits_slope: Slope = -0.2
    short_doubling_bits: Amount = 0.45
    short_slope: Amount = 1.1
    short_doubling_slope: Amount = 0.4
    """A core whose letters hold fewer than `short_bits` pays this much for each that it lacks.
    Both rise each time that the word is twice as common: the-y, on-ly."""
    pair_bits: Bits = 10.0
    pair_slope: Amount = 0.35
    """Two affixes in a row pay this much for each bit that their letters lack of `pair_bits`."""
    frequency_ratio: Strength = 1.0
    frequency_power: Slope = 1.4
    """The odds of a form fall by this power once it is that many times commoner than its kin."""

    discount: Amount = 1.3
    use_discount: Amount = 0.7
    kind_strength: Strength = 10.0
    context_strength: Strength = 30.0
    affix_goes_on: Chance = 0.7
    """The prior chance that an affix has another letter."""
    edge_letters: Size = 48
    most_affixes: Size = 1500
    most_rules: Size = 32
    """What an inventory has room for."""

    another_affix: Chance = 0.5
    """The prior chance that a node takes one more affix on a side."""
    one_more: Chance = 0.8
    """The same, past the counts that a shape tells apart."""
    prior_strength: Strength = 2.0
    shape_strength: Strength = 15.0

    letter_discount: Amount = 1.35
    alphabet_strength: Strength = 20.0
    letter_strength: Strength = 5.0
    edge_strength: Strength = 15.0
    length_strength: Strength = 20.0
    first_stop: Chance = 0.1
    """The prior chance that a root ends after any one letter."""

    modifier_share: Chance = 0.05
    """The prior chance that what stands before a stem is a modifier and not a prefix."""
    modifier_strength: Strength = 500.0
    modifier_bits: Bits = 7.0
    """Both parts of a compound hold more than this."""
    short_modifier_bits: Bits = 12.0
    short_modifier_slope: Amount = 0.7
    """A part pays this much for each bit that it lacks of `short_modifier_bits`."""
    bound_head_bits: Bits = 3.0
    """Against a compound whose second part is no word."""
    new_head_bits: Bits = 22.0
    """A new modifier that is no word needs a head that is one, and that holds this much."""

    sister_bits: Bits = 5.0
    sister_letters: Size = 2
    """Against deleting from a suffix of up to this many letters."""


GRANULAR_ROOT_BITS = 0.5


def code_for(granularity: float) -> Code:
    """Today's code. Each unit of the user's granularity makes new roots dearer."""
    return Code(root_bits=Code.root_bits - GRANULAR_ROOT_BITS * granularity)


class Trust(NamedTuple):
    """How far a sweep relies on each part of the code, from 0 to 1, and its extra `cut_bits`.

    A chain starts with a weak model of roots, under which every likely affix takes hold.
    """

    counts: float = 1.0
    """As against the word trie's evidence."""
    trigrams: float = 1.0
    root_edges: float = 1.0
    root_contexts: float = 1.0
    lengths: float = 1.0
    cut_bits: float = 0.0
    bound_power: float = 0.0
    """The odds of a parent that is no word fall by this power of its child's count."""
    common_power: float = 0.0
    """Those of a word's being a root rise by this power of its count."""


@dataclass(frozen=True)
class Search:
    """How a draft is sought. A phase is the share of a chain's sweeps that are done."""

    longest_affix: int = 6
    least_evidence: float = 0.5
    bare_edge: float = 0.1
    """The worth of merely ending (or beginning) a word, which is all that a short list offers."""
    witness_bits: float = 10.0
    witness_bits_slope: float = 1.0
    """In lists below USUAL_WORDS."""
    candidates: int = 400
    first_candidates: float = 80.0
    first_candidates_power: float = 0.33
    """A chain starts with that many longer strings a side, times this power of the list's relative
    size. Among more, a sequence of affixes would take hold before its parts could."""

    list_sizes: tuple[int, ...] = (3200, 65_000, 370_000)
    sweeps: tuple[int, ...] = (36, 12, 9)
    """For lists of those sizes, and by the logarithm in between. More words settle sooner."""
    chain_words: int = 42_000
    most_chains: int = 6
    """A short list is cheap and its drafts vary more, so it has chains up to that many words."""

    first_power: float = 0.6
    first_power_slope: float = 0.034
    """Early sweeps are hot, so that no choice sticks before the counts have formed."""
    first_lean: float = 0.7
    lean_decay: float = 0.5
    lean_phase: float = 0.08
    """The trie's share in the second sweep, and the factor on it for each such part of a chain."""
    ramp: float = 0.2
    """Each part of the code comes in over this part of a chain, centred on its phase below."""
    lengths_phase: float = 0.2
    trigrams_phases: tuple[float, ...] = (0.4, -0.2)
    root_edges_phases: tuple[float, ...] = (0.55, 0.3)
    root_contexts_phases: tuple[float, ...] = (0.65, 1.2)
    """The chains take turns at these, since chains that differ err differently."""
    closing_phase: float = 0.24
    """From here on, an affix out of use is no longer offered."""

    triage_phase: float = 0.3
    least_saving_bits: float = 4.26
    least_saving_bits_slope: float = 0.38
    """What an affix must save a use. Chance resemblances save more as the list doubles."""
    entry_bits: float = 8.0
    """What an affix has to save in all before its savings count."""
    least_merit: float = -2.45
    least_merit_slope: float = 0.15
    saving_merit: float = 0.09
    purity_merit: float = 0.43
    use_merit: float = 0.24
    support_merit: float = 1.5
    """The weights of an affix's merit, which `triage` explains."""
    most_saved_bits: float = 20.0
    letter_credit_bits: float = 7.0
    letter_credit_bits_slope: float = -1.78
    """Single letters go last, by this much: a longer rival may hold a letter of the stem."""
    share_banned: float = 0.6
    share_banned_slope: float = 0.05
    """Only the worst go at once, since the rest save more once those have gone."""
    rival_share: float = 0.2
    """An overlapping affix with this share of another's uses may be why that one saves little."""

    splitting_phases: tuple[float, float] = (0.3, 0.7)
    splitting_share: float = 0.15
    part_bits: float = 6.0
    """An affix is split if both parts have that share of its uses, and hold this much."""

    joining_phase: float = 0.4
    joining_share: float = 0.5
    least_joined: int = 3
    parted_factor: float = 0.02
    """An affix that leads to the same one this often joins it, and the pair is discouraged."""

    root_bits: float = 17.0
    root_bits_range: float = 5.0
    """In a good draft a word's root takes this many bits to spell, and up to so many more."""
    steering: float = 1.0
    most_error_bits: float = 6.0
    most_push_bits: float = 1.0
    """Over a whole chain, cuts get that many bits cheaper for each bit that roots are too long."""

    bound_power: float = 1.0
    common_power: float = 0.2
    free_shares: tuple[float, float] = (0.4, 0.6)
    """Where most parents are words, as in English, a common word is often a root and seldom has a
    bound one: count-ry, peop-le. That belief comes in as their share rises through this range."""

    beam_bits: float = 10.0
    weighing_beam_bits: float = 14.0
    """A lattice leaves out what is this much dearer than its best. Triage needs more rivals."""
    sure: float = 0.95
    long_list: int = 15_000
    patience: int = 3
    """A list that long is swept in batches, and a sure node one sweep in this many."""

    voting_phase: float = 0.6
    forgetting: float = 0.0
    """A word's vote outweighs its last by this share for each doubling of its count, since the
    commonest words are the last to come right."""
    surroundings: tuple[tuple[int, int], ...] = ((3, 0), (4, 0), (0, 3), (0, 4), (2, 2))
    """Positions pool their votes if they have the same letters, so many before and after."""
    own_weight: float = 0.3
    own_weight_slope: float = 0.05
    """Of a position's own votes against the pools', and its rise as the word's count doubles."""
    pooling_rounds: int = 2
    verdict_slope: float = 12.0
    enough_votes: float = 0.4
    """The share of the votes that makes a cut. Below a half, since that gives the best F1."""
    guide_bits: float = 150.0
    most_guide_bits: float = 40.0
    """The last sweep favours a cut by that much for each unit of share to spare, up to this."""

    def chains(self, words: int) -> int:
        """As many of each kind, and at least one."""
        kinds = len(self.trigrams_phases)
        return max(min(self.chain_words // words, self.most_chains) // kinds, 1) * kinds


MOST_PAIRED_WORDS = 32_000
ALONE = Search(
    trigrams_phases=(0.3,),
    voting_phase=0.15,
    forgetting=0.04,
    own_weight=0.2,
    own_weight_slope=0.07,
    pooling_rounds=3,
    enough_votes=0.41,
)
"""For a longer list, where a second chain is not worth its time. The one chain's early sweeps
stand in for the other's opinion, and the pools, which are large, count for more."""

GRANULAR_MERIT, GRANULAR_VOTES = 0.25, 0.125
"""What one unit of the user's granularity takes off triage's bar and the votes."""


def search_for(words: int, granularity: float) -> Search:
    search = ALONE if words > MOST_PAIRED_WORDS else Search()
    return replace(
        search,
        least_merit=search.least_merit - GRANULAR_MERIT * granularity,
        enough_votes=search.enough_votes - GRANULAR_VOTES * granularity,
        root_bits=search.root_bits - granularity,
    )


@dataclass(frozen=True)
class RuleTests:
    """What the word list must show before a spelling rule is tried in a draft."""

    least_parent_bits: float = 11.0
    most_rivals: int = 12
    """Where more words differ only in their last letter, none of them is evidence for a rule."""
    common_suffixes: int = 40
    least_rate: float = 0.5
    """Before a suffix, the rule's share of the parents that end in its letter."""
    undoubled_weight: float = 0.03
    """Doubling depends on more than the last letter, so its exceptions count for little."""
    least_expected: float = 0.4
    """Its uses, against those that these parents would have if they were like all others."""
    most_respelled: float = 1.0
    """Its uses, against those of the same suffixes with no change."""
    least_coverage: float = 0.27
    least_doubling_coverage: float = 0.2
    """The share of the common suffixes' uses that belongs to those that set it off."""
    least_uses: int = 4
    least_share: float = 0.008
    least_doubling_share: float = 0.00025
    """Of the words."""
    least_plain: float = 0.2
    least_deleting_plain: float = 0.85
    """The share of its parents that take some other suffix unchanged, as bake does in bake-s."""
    most_needless: float = 0.2
    """How often what a replacement leaves may be a word itself, as manda is beside mandó."""
    most_ending: float = 0.18
    """A letter that ends a greater share of the words is an ending of its own."""
    most_suffixed: float = 0.5
    most_deleting_suffixed: float = 0.12
    """The share of words in its letter that are another word and that letter, as walk-s is."""
