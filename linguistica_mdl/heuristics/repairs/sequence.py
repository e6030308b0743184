"""The order in which the repairs run."""

from linguistica_mdl.heuristics import Heuristic
from linguistica_mdl.heuristics.repairs.allomorphs import allomorphs
from linguistica_mdl.heuristics.repairs.bound_heads import bound_heads
from linguistica_mdl.heuristics.repairs.inner_changes import inner_changes
from linguistica_mdl.heuristics.repairs.inner_morphs import inner_morphs
from linguistica_mdl.heuristics.repairs.parents import parents
from linguistica_mdl.heuristics.repairs.prefix_rules import prefix_rules
from linguistica_mdl.heuristics.repairs.signatures import signatures

REPAIRS: tuple[Heuristic, ...] = (
    inner_morphs,
    bound_heads,
    prefix_rules,
    inner_changes,
    parents,
    signatures,
    allomorphs,
)
"""Infixes go first, since they look like prefix rules. Joins go last, on settled affixes."""
