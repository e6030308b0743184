"""Read a node's derivation off as the morphs that spell it."""

from linguistica_mdl.lexicon.derivation import Affix
from linguistica_mdl.lexicon.lexicon import Lexicon

Morphs = tuple[tuple[str, str], ...]
"""Each morph's text, and its label: stem, suffix, prefix or modifier."""


class MorphTable(dict[str, Morphs]):
    """The morphs of any string in a finished lexicon, worked out on first use."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._derivations = lexicon.derivations

    def __missing__(self, node: str) -> Morphs:
        derivation = self._derivations.get(node)
        if derivation is None:
            return ((node, "stem"),)
        morphs = self[node] = self.derived(*derivation)
        return morphs

    def derived(self, parent: str, affix: Affix) -> Morphs:
        """The morphs of `parent` with `affix` attached. A modifier keeps its own cuts."""
        morphs = self[parent]
        for kind, text, drop, add in affix:
            if kind == "suffix":
                if drop or add:
                    morphs = _respelled(morphs, drop, add)
                morphs += ((text, kind),)
            elif kind == "prefix":
                morphs = ((text, kind), *morphs)
            else:
                inner = [(m, kind if label == "stem" else label) for m, label in self[text]]
                morphs = (*inner, *morphs)
        return morphs


def _respelled(morphs: Morphs, drop: str, add: str) -> Morphs:
    """Change the end of the last morph; a morph that loses all its letters goes."""
    *kept, (text, label) = morphs
    while len(text) < len(drop) and kept:
        earlier, label = kept.pop()
        text = earlier + text
    text = text.removesuffix(drop) + add
    return (*kept, (text, label)) if text else tuple(kept)
