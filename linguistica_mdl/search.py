"""The greedy loop: the only code that accepts an edit, and only when the total falls."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from linguistica_mdl.collector import collector_paused
from linguistica_mdl.heuristics import Heuristic, Progress, no_progress
from linguistica_mdl.lexicon.derivation import Edit
from linguistica_mdl.lexicon.lexicon import Lexicon
from linguistica_mdl.lexicon.validity import all_lengthen, fault
from linguistica_mdl.scoring.ledger import Ledger

ROUNDING = 1e-12
"""A saving below this share of the total may be rounding error, and does not count."""


class Accepted(NamedTuple):
    """An accepted edit: its move, the total after it, and how many nodes it touched."""

    move: str
    bits: float
    nodes: int


@dataclass
class Trace:
    """The starting total, every accepted edit, and how many edits each move proposed."""

    start_bits: float
    steps: list[Accepted] = field(default_factory=list)
    proposed: dict[str, int] = field(default_factory=dict)

    @property
    def accepted(self) -> dict[str, int]:
        """How many of each move's edits were accepted."""
        accepted = dict.fromkeys(self.proposed, 0)
        for step in self.steps:
            accepted[step.move] += 1
        return accepted


def search(
    lexicon: Lexicon,
    heuristics: Iterable[Heuristic],
    progress: Progress = no_progress,
    on_accept: Callable[[Edit, float], None] | None = None,
) -> Trace:
    """Offer each heuristic's edits in turn, and change `lexicon` by those that save bits."""
    with collector_paused():
        ledger, constraints = Ledger(lexicon), lexicon.constraints
        trace, may_cycle = Trace(ledger.total_bits), not all_lengthen(lexicon.derivations)
        for heuristic in heuristics:
            for edit in heuristic(lexicon, progress):
                trace.proposed[edit.move] = trace.proposed.get(edit.move, 0) + 1
                proposed = edit.derivations
                may_cycle = may_cycle or not all_lengthen(proposed)
                if not constraints.allows_all(proposed):
                    continue
                if fault(proposed, lexicon.derivations, may_cycle):
                    continue
                change = lexicon.resolve(proposed)
                quote = ledger.quote(change)
                if quote.total_bits < ledger.total_bits * (1 - ROUNDING):
                    ledger.accept(quote)
                    lexicon.apply(change)
                    trace.steps.append(Accepted(edit.move, ledger.total_bits, len(change.after)))
                    if on_accept:
                        on_accept(edit, ledger.total_bits)
    return trace
