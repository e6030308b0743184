"""A suffix that deletes, replaces or doubles a stem's last letter (Goldsmith 2001, §6 and §10)."""

from collections import Counter
from collections.abc import Iterator

from linguistica_mdl.heuristics.classic.side import Side
from linguistica_mdl.lexicon.affixes import attach
from linguistica_mdl.lexicon.derivation import Derivation, Edit, Step

MIN_PARENTS = 2
MIN_SUFFIX = 2
MAX_RIVALS = 6
"""Where more words differ only in their last letter, none of them is evidence for a rule."""

MIN_RATE = 0.3
"""Parents with this last letter have to take the suffix at this share of its general rate."""


def allomorphy(side: Side) -> Iterator[Edit]:
    """One edit for each rule, with all its suffixes: bak-ed and bak-ing from bake.

    Deletion and replacement (happi-ness) are proposed where they are commoner than plain attachment
    after that letter. Like doubling (stopp-ed), they must not be so rare as to be chance.
    """
    ending_in = Counter(word[-1] for word in side.words)
    plain = Counter((t[-1], f) for t, f in side.cuts.values() if t in side.words)
    taken: set[str] = set()
    edits: dict[tuple[str, str], dict[str, Derivation]] = {}
    for step, parents in sorted(_respellings(side).items(), key=lambda i: (-len(i[1]), i[0])):
        letter, rate = parents[0][-1], side.uses[step.text] / len(side.words)
        enough = max(MIN_PARENTS, MIN_RATE * rate * ending_in[letter])
        if step.drop:
            enough = max(enough, side.min_uses - 1, plain[letter, step.text])
        proposed = {
            child: Derivation(parent, (step,))
            for parent in parents
            if (child := attach(parent, (step,))) not in taken and _may_move(side, child, step)
        }
        if len(proposed) >= enough:
            taken.update(proposed)
            edits.setdefault((step.drop, step.add), {}).update(proposed)
    for (drop, add), proposed in edits.items():
        verb = "replace" if drop and add else "delete" if drop else "double"
        yield from side.offer(f"{verb} last letter", proposed)


def _respellings(side: Side) -> dict[Step, list[str]]:
    """The words from which each respelling suffix would derive some node."""
    last_letters: dict[str, list[str]] = {}
    for word in sorted(side.words):
        last_letters.setdefault(word[:-1], []).append(word[-1])
    parents: dict[Step, list[str]] = {}
    for node in sorted(side.nodes):
        for base, suffix in side.known_cuts(node):
            if len(suffix) < MIN_SUFFIX or base in side.words:
                continue
            if base[-1] == base[-2] and base[:-1] in side.words:
                parents.setdefault(Step("suffix", suffix, "", base[-1]), []).append(base[:-1])
            for kept, add in ((base, ""), (base[:-1], base[-1])):
                if len(letters := last_letters.get(kept, ())) <= MAX_RIVALS:
                    for drop in letters:
                        step = Step("suffix", suffix, drop, add)
                        parents.setdefault(step, []).append(kept + drop)
    return parents


def _may_move(side: Side, node: str, step: Step) -> bool:
    """A cut after a word gives way only to a more used suffix: bake-d does, bake-s does not."""
    if node not in side.cuts:
        return side.is_root(node)
    stem, suffix = side.cuts[node]
    return stem not in side.words or side.uses[suffix] < side.uses[step.text]
