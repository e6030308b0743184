"""Segmentations as TSV, CSV, JSON and Morfessor's format."""

import json
from collections.abc import Iterable, Mapping, Sequence
from math import ceil
from typing import Any

from linguistica_mdl.formats.table_writer import format_table
from linguistica_mdl.lexicon.analysis import Analysis
from linguistica_mdl.lexicon.derivation import Step


def spaced(morphs: Iterable[str]) -> str:
    """`walk er s`. A space inside a word is a cut already, and is not written a second time."""
    text = " ".join(morphs)
    return " ".join(filter(None, text.split(" "))) if "  " in text else text


def spaced_alternatives(analyses: Iterable[Analysis]) -> str:
    """`walk er s, walker s`, the way gold files list alternatives."""
    return ", ".join(spaced(analysis.texts) for analysis in analyses)


def format_rows(words: Iterable[str], analyses: Iterable[str], style: str) -> str:
    """A word and its spaced morphs on each row; CSV has a header, and keeps each cell text."""
    rows = zip(words, analyses, strict=True)
    if style == "csv":
        return format_table(("word", "morphs"), rows, "csv")
    return "".join([f"{word}\t{analysis}\n" for word, analysis in rows])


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
    data = {"stem": analysis.stem, "morphs": morphs, "signature": analysis.signature}
    return data | {"forms": analysis.forms, "derivation": derivation}


def _step(step: Step) -> dict[str, Any]:
    return {key: value for key, value in step._asdict().items() if value or key == "text"}
