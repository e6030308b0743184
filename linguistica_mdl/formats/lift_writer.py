"""Write a model's stems and affixes as a LIFT 0.13 lexicon, which FLEx imports."""

import uuid
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from linguistica_mdl.formats.documents.interlinear import HYPHENATED, morph_type
from linguistica_mdl.formats.output_kinds import OutputKind
from linguistica_mdl.lexicon.affixes import attach
from linguistica_mdl.lexicon.analysis import Analysis
from linguistica_mdl.lexicon.letters import parts
from linguistica_mdl.lexicon.morphemes import morphemes

LEXICON = OutputKind("an exported lexicon", rb'<\?xml[^>]*>\s*<lift [^>]*"linguistica-mdl"')
_EXAMPLES = 3


class Lexeme(NamedTuple):
    """`forms` has the headword and then its other allomorphs, without hyphens."""

    morph_type: str
    forms: list[str]
    examples: list[str]


def lexemes(analyses: Sequence[Analysis]) -> list[Lexeme]:
    """The affixes and then the stems. Examples are taken from the first of the analyses."""
    found = [*_affixes(analyses), *_stems(analyses)]
    # XML cannot hold control characters, and punctuation or a number is no entry.
    return [entry for entry in found if _is_usable(entry.forms)]


def format_lift(entries: Sequence[Lexeme], language: str) -> str:
    """An entry's id follows from its form, so a later export updates what FLEx has imported."""
    root = Element("lift", version="0.13", producer="linguistica-mdl")
    seen = Counter[str]()
    for kind, forms, examples in entries:
        headword, *others = map(HYPHENATED.get(kind, "{}").format, forms)
        seen[headword] += 1
        guid = uuid.uuid5(
            uuid.NAMESPACE_OID, f"linguistica-mdl {language} {headword} {seen[headword]}"
        )
        entry = SubElement(root, "entry", id=f"{headword}_{guid}", guid=str(guid))
        _add_form(SubElement(entry, "lexical-unit"), headword, language)
        SubElement(entry, "trait", name="morph-type", value=kind)
        for other in others:
            variant = SubElement(entry, "variant")
            _add_form(variant, other, language)
            SubElement(variant, "trait", name="morph-type", value=kind)
        shown = ", ".join(filter(str.isprintable, examples))
        _add_form(SubElement(entry, "note"), f"Proposed by linguistica-mdl: {shown}", "en")
    indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'


def _affixes(analyses: Sequence[Analysis]) -> Iterator[Lexeme]:
    derivations = {}
    examples = defaultdict[tuple[str, str], list[str]](list)
    for analysis in analyses:
        for layer in analysis.derivation:
            derivations[attach(*layer)] = layer
            for step in layer.affix:
                examples[step.kind, step.name].append(analysis.word)
    for kind, name, allomorphs in morphemes(derivations):
        if morph_type(kind) != "stem":  # A compound's first root is listed among the stems.
            yield Lexeme(morph_type(kind), list(allomorphs), _some(examples[kind, name]))


def _stems(analyses: Sequence[Analysis]) -> Iterator[Lexeme]:
    """A stem that is never a word, or a part between hyphens, is bound."""
    spellings = defaultdict[str, Counter[str]](Counter)
    examples = defaultdict[str, list[str]](list)
    free = {part for analysis in analyses for part in parts(analysis.word)}
    for analysis in analyses:
        is_parted = any(morph.label == "infix" for morph in analysis.morphs)
        for text, label, form in analysis.pieces:
            if label in ("stem", "modifier") and form:
                spellings[form][form if is_parted else text] += 1
                examples[form].append(analysis.word)
    for stem in sorted(spellings):
        forms = dict.fromkeys([stem, *(text for text, _ in spellings[stem].most_common())])
        yield Lexeme("stem" if stem in free else "bound stem", list(forms), _some(examples[stem]))


def _some(words: list[str]) -> list[str]:
    return list(dict.fromkeys(words))[:_EXAMPLES]


def _is_usable(forms: list[str]) -> bool:
    is_xml = not any(c < " " or c in "\ufffe\uffff" for c in "".join(forms))
    return is_xml and any(map(str.isalpha, forms[0]))


def _add_form(parent: Element, text: str, language: str) -> None:
    SubElement(SubElement(parent, "form", lang=language), "text").text = text
