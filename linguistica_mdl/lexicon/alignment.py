"""Find where underlying forms fall in a word that they do not spell."""

from collections.abc import Sequence
from functools import cache

AFFIX_EDIT = 1.1
"""The cost of changing a letter of an affix, against 1 in the stem: baked is bak-ed, not bake-d."""

LEAST_SHARED = 0.5
"""Word and forms must have more than this share of their letters in common."""


def aligned_ends(word: str, forms: Sequence[str], stem: int) -> list[int] | None:
    """The offset at which each form ends, by least edit distance; None if they are too unlike."""
    letters = [(at, letter) for at, form in enumerate(forms) for letter in form]

    def cost(form: int) -> float:
        return 1.0 if form == stem else AFFIX_EDIT

    @cache
    def best(done: int, offset: int, form: int) -> tuple[float, int, tuple[int, ...]]:
        """The cost, the letters shared and the ends from here on, while inside `form`."""
        if form == len(forms):
            return (0.0 if offset == len(word) else float("inf")), 0, ()
        ways = []
        if done < len(letters) and letters[done][0] == form:
            edits, shared, ends = best(done + 1, offset, form)
            ways.append((edits + cost(form), shared, ends))
            if offset < len(word):
                edits, shared, ends = best(done + 1, offset + 1, form)
                is_same = letters[done][1] == word[offset]
                ways.append((edits + cost(form) * (not is_same), shared + is_same, ends))
        else:
            edits, shared, ends = best(done, offset, form + 1)
            ways.append((edits, shared, (offset, *ends)))
        if offset < len(word):
            edits, shared, ends = best(done, offset + 1, form)
            ways.append((edits + cost(form), shared, ends))
        return min(ways, key=lambda way: (round(way[0], 6), -way[1]))

    _, shared, ends = best(0, 0, 0)
    return list(ends) if 2 * shared > LEAST_SHARED * (len(word) + len(letters)) else None
