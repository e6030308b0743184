"""A suffix that deletes, replaces or doubles a stem's last letter (Goldsmith 2001, §6 and §10)."""

from collections import Counter
from collections.abc import Iterator

from linguistica_mdl.heuristics.classic.side import Side
from linguistica_mdl.lexicon.derivation import Derivation, Edit, Step

MIN_PARENTS = 2
MIN_RATE = 0.3
"""Parents with this last letter have to take the suffix at this share of its general rate."""


def allomorphy(side: Side) -> Iterator[Edit]:
    """One edit for each suffix and rule: bak-ing from bake, happi-ness, stopp-ed.

    Deletion and replacement are proposed where they are commoner than plain attachment after
    that letter, and not so rare as to be chance.
    """
    last_letters: dict[str, list[str]] = {}
    for word in sorted(side.words):
        last_letters.setdefault(word[:-1], []).append(word[-1])
    ending_in = Counter(word[-1] for word in side.words)
    plain = Counter((t[-1], f) for t, f in side.cuts.values() if t in side.words)

    parents: dict[Step, list[str]] = {}
    for node in sorted(side.nodes):
        for base, suffix in side.known_cuts(node):
            if base in side.words:
                continue
            if base[-1] == base[-2] and base[:-1] in side.words:
                parents.setdefault(Step("suffix", suffix, "", base[-1]), []).append(base[:-1])
            if len(suffix) > 1:
                for letter in last_letters.get(base, ()):
                    parents.setdefault(Step("suffix", suffix, letter), []).append(base + letter)
            for letter in last_letters.get(base[:-1], ()):
                step = Step("suffix", suffix, letter, base[-1])
                parents.setdefault(step, []).append(base[:-1] + letter)

    taken: set[str] = set()
    for step, group in sorted(parents.items(), key=lambda item: (-len(item[1]), item[0])):
        letter, rate = group[0][-1], side.uses[step.text] / len(side.words)
        enough = max(MIN_PARENTS, MIN_RATE * rate * ending_in[letter])
        if step.drop:
            enough = max(enough, side.min_uses - 1, plain[letter, step.text])
        proposed = {
            child: Derivation(parent, (step,))
            for parent in group
            if (child := step.apply(parent)) not in taken and _may_move(side, child, step)
        }
        if len(proposed) >= enough:
            taken.update(proposed)
            yield from side.offer(_move_name(step), proposed)


def _may_move(side: Side, node: str, step: Step) -> bool:
    """A cut after a word gives way only to a more used suffix: bake-d does, bake-s does not."""
    if node not in side.cuts:
        return side.is_root(node)
    stem, suffix = side.cuts[node]
    return stem not in side.words or side.uses[suffix] < side.uses[step.text]


def _move_name(step: Step) -> str:
    if not step.drop:
        return "double last letter"
    return "replace last letter" if step.add else "delete last letter"
