"""The morphemes that a lexicon's derivations use."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from linguistica_mdl.lexicon.derivation import Derivation, Kind


class Morpheme(NamedTuple):
    """An affix, known by its kind and name, with the uses of each allomorph, commonest first."""

    kind: Kind
    name: str
    allomorphs: dict[str, int]


def morphemes(derivations: Mapping[str, Derivation]) -> list[Morpheme]:
    """The most used first."""
    uses: defaultdict[tuple[Kind, str], Counter[str]] = defaultdict(Counter)
    for affix, count in sorted(Counter(affix for _, affix in derivations.values()).items()):
        for step in affix:
            uses[step.kind, step.name][step.text] += count
    ranked = sorted(uses, key=lambda key: (-uses[key].total(), key))
    return [Morpheme(*key, dict(uses[key].most_common())) for key in ranked]
