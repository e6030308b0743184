"""What a model is, as plain data."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from linguistica_mdl.collector import collector_paused
from linguistica_mdl.lexicon.lexicon import Lexicon
from linguistica_mdl.measure.two_part import DescriptionLength
from linguistica_mdl.sampler.settings import Code
from linguistica_mdl.scoring.recount import recount
from linguistica_mdl.search import Trace


@dataclass(frozen=True, eq=False)
class Learned:
    """The counts that were learned from, the lexicon with its settings, and the search's trace."""

    counts: Mapping[str, float]
    lexicon: Lexicon
    trace: Trace
    code: Code = field(default_factory=Code)
    """The constants by which unseen words are decoded, as they were when it was learned."""
    saved_bits: DescriptionLength | None = None
    """The description length, where a file has spared us the recount."""

    @cached_property
    def bits(self) -> DescriptionLength:
        with collector_paused():
            return self.saved_bits or recount(self.lexicon)
