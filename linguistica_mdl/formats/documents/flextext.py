"""FLEx interlinear texts. A field is an item's type and writing system, such as `txt@tur`.

The items of a word go by their type alone, and the rest as `morph-txt` or `phrase-gls`.
"""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from linguistica_mdl.formats.documents.pieces import Format, Holds, Piece
from linguistica_mdl.formats.documents.xml import ESCAPES, Tree, root_name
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


FORMAT = Format("FLEx text", "item", _recognises, _pieces, ("txt",), streams=False, escapes=ESCAPES)
