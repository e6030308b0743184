"""The ways in which a morpheme joins a stem, a file for each."""

from collections.abc import Mapping

from linguistica_mdl.lexicon.derivation import Kind
from linguistica_mdl.lexicon.operations.change import Change
from linguistica_mdl.lexicon.operations.infix import Infix
from linguistica_mdl.lexicon.operations.modifier import Modifier
from linguistica_mdl.lexicon.operations.operation import Operation
from linguistica_mdl.lexicon.operations.prefix import Prefix
from linguistica_mdl.lexicon.operations.reduplicant import Reduplicant
from linguistica_mdl.lexicon.operations.suffix import Suffix

OPERATIONS: Mapping[Kind, Operation] = {
    "suffix": Suffix(),
    "change": Change(),
    "infix": Infix(),
    "reduplicant": Reduplicant(),
    "prefix": Prefix(),
    "modifier": Modifier(),
}
"""In the order in which a signature lists them."""
