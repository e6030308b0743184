"""Keep a heuristic from cutting inside a run of digits, which only a user's pin may do."""

from collections.abc import Iterator

from linguistica_mdl.heuristics import Heuristic, Progress
from linguistica_mdl.lexicon.affixes import attach
from linguistica_mdl.lexicon.derivation import Derivation, Edit
from linguistica_mdl.lexicon.letters import Letters, cuts_between
from linguistica_mdl.lexicon.lexicon import Lexicon
from linguistica_mdl.lexicon.operations import OPERATIONS


def sparing_numbers(heuristic: Heuristic) -> Heuristic:
    """The same edits, less each derivation that would make such a cut."""

    def spared(lexicon: Lexicon, progress: Progress) -> Iterator[Edit]:
        has_digits = any(map(str.isdecimal, lexicon.characters))
        for move, proposed in heuristic(lexicon, progress):
            if has_digits:
                proposed = {
                    node: new
                    for node, new in proposed.items()
                    if node.isalpha() or not (new and _cuts_number(new, lexicon.letters))
                }
            if proposed:
                yield Edit(move, proposed)

    return spared


def _cuts_number(derivation: Derivation, letters: Letters) -> bool:
    form = derivation.parent
    for step in derivation.affix:
        form = attach(form, (step,))
        inside = set(letters.cuts(form)).difference(cuts_between(letters.uncuttable(form)))
        if not inside.isdisjoint(OPERATIONS[step.kind].cuts(form, step)):
            return True
    return False
