"""Put new derivations in the place of what the draft made of the same words."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from itertools import chain

from linguistica_mdl.heuristics.repairs.evidence import SHORTEST_HOST
from linguistica_mdl.lexicon.derivation import Derivation, Edit, Kind, Step
from linguistica_mdl.lexicon.lexicon import Lexicon
from linguistica_mdl.lexicon.operations import OPERATIONS
from linguistica_mdl.lexicon.undoing import Rank, Undoer, rank

DEPTH = 4
"""Enough for i-p‹in›a~pa-sulat."""

LEAST_USES = 0.002
"""A plain affix is undone on the way to a stem if it has this share of all derivations."""


def undone(lexicon: Lexicon, marked: Collection[Step]) -> dict[str, Derivation]:
    """The words whose best parent is reached through a marked step, or through such a word."""
    words, derivations = lexicon.counts, lexicon.derivations
    uses = _uses(lexicon)
    least = LEAST_USES * len(derivations)
    plain = [s for s, count in uses.items() if count >= least and s.kind in ("prefix", "suffix")]
    undoer = Undoer(marked, plain, DEPTH)
    found: dict[str, Derivation] = {}

    def is_host(form: str) -> bool:
        return len(form) >= SHORTEST_HOST and form in words

    def is_marked(origin: Derivation) -> bool:
        return undoer.is_marked(origin.affix) or origin.parent in found

    for word in sorted(words, key=len):
        present = derivations.get(word)
        readings = [present] if present and is_host(present.parent) else []
        readings += undoer.readings(word, is_host)
        if any(map(is_marked, readings)):
            best = max(readings, key=lambda r: _standing(r, words))
            if is_marked(best):
                found[word] = best
    return found


def _standing(origin: Derivation, counts: Mapping[str, float]) -> tuple[int, float, Rank]:
    """A letter that a prefix replaces is the parent's too, so the commoner of two parents wins.

    Or else menulis would come from nulis, which is itself a clipped menulis, and not from tulis.
    """
    ranked = letters, count, _ = rank(origin, counts)
    replaced = sum(len(s.drop) for s in origin.affix if s.kind == "prefix" and not s.add)
    return letters + replaced, count, ranked


def displacing(lexicon: Lexicon, move: str, proposed: Mapping[str, Derivation]) -> Iterator[Edit]:
    """Offer the derivations with all the draft's cuts that they discredit, then with fewer."""
    edit = possible(lexicon, proposed)
    if not edit:
        return
    false_starts, stranded = (
        possible(lexicon, dict.fromkeys(node for node in nodes if node not in proposed))
        for nodes in (_false_starts(lexicon, proposed), _stranded(lexicon, edit))
    )
    offered = []
    for uncut in (false_starts | stranded, false_starts, stranded, {}):
        if uncut not in offered and not is_made(lexicon, edit):
            offered.append(uncut)
            yield Edit(move, uncut | edit)


def possible(
    lexicon: Lexicon, proposed: Mapping[str, Derivation | None]
) -> dict[str, Derivation | None]:
    """Leave out what changes nothing, and what a pin or a ban would have refused with the rest."""
    present, constraints = lexicon.derivations.get, lexicon.constraints
    news = {node: new for node, new in proposed.items() if new != present(node)}
    if constraints.is_empty:
        return news
    return {node: new for node, new in news.items() if constraints.allows(node, new)}


def is_made(lexicon: Lexicon, edit: Mapping[str, Derivation | None]) -> bool:
    """Whether the search accepted an edit, all of which is news."""
    return any(lexicon.derivations.get(node) == new for node, new in edit.items() if new)


def _false_starts(lexicon: Lexicon, proposed: Mapping[str, Derivation]) -> Iterator[str]:
    """The hosts whose prefix stands on nothing that is a host too: su-lat, but not pa-gawa.

    An infix, a copy and a prefix's rule all work on a stem's first letters, and so show its start.
    """
    hosts = {
        p for p, affix in proposed.values() if not all(OPERATIONS[s.kind].follows for s in affix)
    }
    for host in sorted(hosts):
        node, is_prefixed = host, False
        while origin := lexicon.derivations.get(node):
            is_prefixed |= any(not OPERATIONS[step.kind].follows for step in origin.affix)
            node = origin.parent
            if node in hosts:
                break
        else:
            if is_prefixed:
                yield host


def _stranded(lexicon: Lexicon, edit: Mapping[str, Derivation | None]) -> list[str]:
    """The other nodes of the affixes that lose most of their uses: su-lat, once su~sulat goes.

    Likewise the last child of a root that is not a word: s-ulat, once sum-ulat goes.
    """
    change, known = lexicon.resolve(edit), lexicon.constraints.known
    lost: Counter[tuple[Kind, str]] = Counter()
    for sign, states in ((1, change.before), (-1, change.after)):
        for _, origin, _ in states:
            for step in origin.affix if origin else ():
                lost[step[:2]] += sign
    uses: Counter[tuple[Kind, str]] = Counter()
    for step, count in _uses(lexicon).items():
        uses[step[:2]] += count
    idle = {key for key, count in lost.items() if 2 * count >= uses[key] > 0}
    idle = {key for key in idle if key[0] != "modifier"}  # A compound rests on its own two words.
    idle -= {step[:2] for step in known}
    idle -= {step[:2] for origin in edit.values() if origin for step in origin.affix}
    left_alone = {
        node
        for node, fan in change.fanout.items()
        if fan == 1 < lexicon.fanout.get(node, 0) and node not in lexicon.counts
    }
    users, rows = lexicon.links.users, lexicon.links.rows
    unused = (users[affix] for affix in users if any(step[:2] in idle for step in affix))
    lonely = (rows[root].values() for root in sorted(left_alone) if root not in lexicon.derivations)
    return list(chain(*unused, *lonely))


def _uses(lexicon: Lexicon) -> Counter[Step]:
    uses: Counter[Step] = Counter()
    for affix, nodes in lexicon.links.users.items():
        for step in affix:
            uses[step] += len(nodes)
    return uses
