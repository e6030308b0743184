"""Segmentations as TSV, CSV, JSON and Morfessor's format."""

import json
from collections.abc import Iterable, Mapping, Sequence
from math import ceil
from typing import Any, get_args

from linguistica_mdl.formats.entries import parsed
from linguistica_mdl.formats.table_writer import format_table
from linguistica_mdl.lexicon.analysis import Analysis, agrees, analysis_of
from linguistica_mdl.lexicon.derivation import Kind, Step
from linguistica_mdl.lexicon.letters import bare_letters, spell
from linguistica_mdl.lexicon.notation import written

_LABELS = {"stem", "separator", *get_args(Kind)}


def spaced(morphs: Iterable[str]) -> str:
    """`walk er s`. A space inside a word is a cut already, and is not written a second time."""
    text = " ".join(morphs)
    return " ".join(filter(None, text.split(" "))) if "  " in text else text


def spaced_alternatives(analyses: Iterable[Analysis]) -> str:
    """`walk er s, walker s`, the way gold files list alternatives."""
    return ", ".join(spaced(analysis.texts) for analysis in analyses)


def rated_alternatives(analyses: Sequence[Analysis]) -> str:
    """The alternatives, a tab, and the confidence of each: `0.91, 0.06`."""
    return f"{spaced_alternatives(analyses)}\t{', '.join(f'{a.confidence:.2f}' for a in analyses)}"


def format_rows(words: Iterable[str], analyses: Iterable[str]) -> str:
    """A word, a tab and its spaced morphs on each row."""
    return "".join([f"{word}\t{morphs}\n" for word, morphs in zip(words, analyses, strict=True)])


def format_csv(analyses: Iterable[Sequence[Analysis]]) -> str:
    """Each word's alternatives, then the stem and the labels of the first. Each cell stays text."""
    rows = []
    for ways in analyses:
        labels = (morph.label for morph in ways[0].morphs for _ in morph.text.split())
        rows.append((ways[0].word, spaced_alternatives(ways), ways[0].stem, " ".join(labels)))
    return format_table(("word", "morphs", "stem", "labels"), rows, "csv")


def format_suggestions(analyses: Sequence[Analysis], style: str) -> str:
    """As `segment` writes them, but that CSV has the written form and the confidence."""
    if style == "json":
        return format_analyses(([analysis] for analysis in analyses), with_alternatives=False)
    if style == "csv":
        rows = [(a.word, spaced(_editable(a)), a.confidence) for a in analyses]
        return format_table(("word", "morphs", "confidence"), rows, "csv")
    return format_rows([a.word for a in analyses], [spaced(a.texts) for a in analyses])


def _editable(analysis: Analysis) -> list[str]:
    """Underlying roots among affixes as spelled; the bare morphs if that would read back wrong."""
    pieces = [
        (text, label, form if label in ("stem", "modifier") or not form else text)
        for text, label, form in analysis.pieces
    ]
    morphs = written(analysis_of(pieces))
    found = parsed(analysis.word, morphs)
    return morphs if found and agrees(found, analysis) else analysis.texts


def relabelled(word: str, morphs: list[str], stem: str, labels: Sequence[str]) -> list[str]:
    """A row of `format_csv` as a written analysis.

    Whoever corrects the morphs may leave the rest as it was. So labels that do not fit the morphs
    are ignored, and so is a stem that is only a piece of its morph, other than stop in stopp-ed.
    """
    is_fit = len(labels) == len(morphs) and "stem" in labels and set(labels) <= _LABELS
    if not is_fit or not spell(morphs, word):
        return morphs
    forms = list(morphs)
    at = max(at for at, label in enumerate(labels) if label == "stem")
    if labels[max(at - 2, 0) : at] == ["stem", "infix"]:
        forms[at], at = "", at - 2
    text = bare_letters(morphs[at])
    is_stale = (own := bare_letters(stem)) in text and text not in (own, own + own[-1:])
    forms[at] = forms[at] if is_stale else stem
    labelled = written(analysis_of(list(zip(morphs, labels, forms, strict=True))))
    found = parsed(word, labelled)
    return labelled if found and spaced(found.texts).split() == morphs else morphs


def format_morfessor(counts: Mapping[str, float], segmentations: Iterable[Sequence[str]]) -> str:
    """`3 walk + er + s`, which Morfessor loads with -L. Its counts are whole numbers."""
    rows = zip(counts.values(), segmentations, strict=True)
    return "".join([f"{ceil(count)} {' + '.join(morphs)}\n" for count, morphs in rows])


def format_analyses(analyses: Iterable[Sequence[Analysis]], with_alternatives: bool) -> str:
    """A JSON list with a word on each line. Each word's first analysis is the chosen one."""
    encode = json.JSONEncoder(ensure_ascii=False).encode
    lines = []
    for chosen, *others in analyses:
        data = {"word": chosen.word, **_labelled(chosen), "seen": chosen.seen}
        if with_alternatives:
            data["alternatives"] = [_labelled(other) for other in others]
        lines.append(encode(data))
    return "[\n" + ",\n".join(lines) + "\n]\n"


def _labelled(analysis: Analysis) -> dict[str, Any]:
    morphs = [morph._asdict() for morph in analysis.morphs]
    derivation = [
        {"parent": p, "affix": list(map(_step, affix))} for p, affix in analysis.derivation
    ]
    data: dict[str, Any] = {
        "stem": analysis.stem,
        "morphs": morphs,
        "signature": analysis.signature,
    }
    data["confidence"] = analysis.confidence
    return data | {"forms": analysis.forms, "derivation": derivation}


def _step(step: Step) -> dict[str, Any]:
    return {key: value for key, value in step._asdict().items() if value or key == "text"}
