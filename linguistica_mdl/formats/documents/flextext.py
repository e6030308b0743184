"""FLEx interlinear texts. A field is an item's type and writing system, such as `txt@tur`.

The items of a word go by their type alone, and the rest as `morph-txt` or `phrase-gls`.
"""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from linguistica_mdl.formats.documents.interlinear import HYPHENATED, glossed
from linguistica_mdl.formats.documents.pieces import Format, Holds, Piece, is_field
from linguistica_mdl.formats.documents.xml import ESCAPES, Tree, root_name, text_of
from linguistica_mdl.formats.entries import Entry
from linguistica_mdl.formats.streams import OpenText


def _recognises(text: OpenText) -> bool:
    return root_name(text) == "document" and "<interlinear-text" in text.head


def _values(root: Element) -> Iterator[tuple[Element, str, Holds]]:
    for parent in root.iter():
        # Some versions of FLEx write a phrase as a <word> that holds <words>.
        level = "phrase" if parent.find("words") is not None else parent.tag
        is_divided = level == "phrase" and parent.find("words/word") is not None
        for item in parent.findall("item"):
            kind, language = item.get("type", ""), item.get("lang", "")
            if level == "word":
                yield item, f"{kind}@{language}", Holds.TOKEN if kind == "txt" else Holds.TEXT
            elif level == "phrase" and kind == "txt" and not is_divided:
                yield item, f"txt@{language}", Holds.TEXT
            else:
                prefix = level.removeprefix("interlinear-")
                yield item, f"{prefix}-{kind}@{language}", Holds.TEXT


def _pieces(text: OpenText) -> Iterator[Piece]:
    tree = Tree(text)
    return tree.pieces(_values(tree.root))


def _analysed(text: OpenText, field: str | None, notes: list[str]) -> Iterator[Entry]:
    """A word's first spelling, with its morphs in the same writing system. Guesses are left out."""
    tree, guesses = Tree(text), 0
    for word in tree.root.iter("word"):
        items = word.findall("item[@type='txt']")
        items = [i for i in items if not field or is_field(f"txt@{i.get('lang')}", field)]
        morphemes = word.find("morphemes[morph]")
        if not items or morphemes is None:
            continue
        if morphemes.get("analysisStatus", "").startswith("guess"):
            guesses += 1
            continue
        spelling, language = text_of(items[0]), items[0].get("lang")
        allomorphs, lexemes = (
            [_form(morph, kinds, language) for morph in morphemes.findall("morph")]
            for kinds in (["txt", "cf"], ["cf", "txt"])
        )
        if all(allomorphs):
            yield from glossed(tree.line(word), spelling, allomorphs, lexemes)
    notes += [f"left out the analyses marked as guesses: {guesses:,}"] if guesses else []


def _form(morph: Element, kinds: list[str], language: str | None) -> str:
    """The first of these items that the morph has, hyphenated as its type says."""
    items = {i.get("type"): text_of(i) for i in morph if i.get("lang") == language}
    forms = (items.get(kind, "").strip().lstrip("*") for kind in kinds)
    form = next((f for f in forms if f and "..." not in f), "")  # Both halves of t-...-se cite it.
    pattern = HYPHENATED.get(morph.get("type", ""))
    return pattern.format(form.strip("-=")) if pattern and form else form


FORMAT = Format(
    "FLEx text",
    "item",
    _recognises,
    _pieces,
    ("txt",),
    streams=False,
    escapes=ESCAPES,
    analysed=_analysed,
)
