"""Add morphemes, marked as guesses, to the words of a FLEx text that have none."""

import re
from xml.etree.ElementTree import Element, SubElement, tostring

from linguistica_mdl.formats.documents.flextext import FORMAT
from linguistica_mdl.formats.documents.interlinear import hyphenated
from linguistica_mdl.formats.documents.xml import Tree, text_of
from linguistica_mdl.formats.write_back.additions import Additions
from linguistica_mdl.lexicon.analysis import Analysis

_DECLARED_ENCODING = re.compile(r"""(\s*<\?xml[^>]*encoding\s*=\s*["'])(?!utf-8)[^"']*""", re.I)


def with_morphemes(file: Additions) -> str:
    tree, chosen = Tree(file.text()), file.chosen_fields(FORMAT)
    waiting = []
    for word in tree.root.iter("word"):
        items = word.findall("item[@type='txt']")
        item = next((item for item in items if f"txt@{item.get('lang', '')}" in chosen), None)
        if word.find("morphemes/morph") is not None:
            file.kept += 1
        elif item is not None and word.find("words") is None:
            spelling = text_of(item).strip()
            if file.tokenizer.is_word(spelling):
                waiting.append((word.find("morphemes"), items[-1], item.get("lang", ""), spelling))
    analyses = file.analyse(spelling for *_, spelling in waiting)
    parts, at = [], 0
    for empty, last, language, spelling in waiting:
        new = _morphemes(analyses[spelling], language)
        if empty is None:  # Indented as the item before it is.
            before = tree.data[max(0, tree.start(last) - 200) : tree.start(last)]
            start = end = tree.end(last)
            new = before[len(before.rstrip()) :] + new
        else:
            start, end = tree.start(empty), tree.end(empty)
        parts += [tree.data[at:start], new]
        at = end
    if undivided := sum(phrase.find("words/word") is None for phrase in tree.root.iter("phrase")):
        file.notes.append(f"phrases not divided into words are left alone: {undivided:,}")
    text = b"".join([*parts, tree.data[at:]]).decode()
    declared = _DECLARED_ENCODING.match(text) if file.encoding == "utf-8" else None
    return f"{declared[1]}utf-8{text[declared.end() :]}" if declared else text


def _morphemes(analysis: Analysis, language: str) -> bytes:
    morphemes = Element("morphemes", analysisStatus="guess")
    for text, form, kind in hyphenated(analysis):
        morph = SubElement(morphemes, "morph", type=kind)
        SubElement(morph, "item", type="txt", lang=language).text = text
        SubElement(morph, "item", type="cf", lang=language).text = form
    return tostring(morphemes, encoding="unicode").encode()
