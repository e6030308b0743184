"""Add a morpheme line under each text line of a Toolbox text that has none."""

import re
from collections.abc import Mapping, Sequence

from linguistica_mdl.errors import InputError
from linguistica_mdl.formats.documents.interlinear import MORPHEME_TIERS, hyphenated
from linguistica_mdl.formats.documents.pieces import is_field
from linguistica_mdl.formats.documents.toolbox import FORMAT, Field, fields
from linguistica_mdl.formats.streams import split_lines
from linguistica_mdl.formats.write_back.additions import Additions
from linguistica_mdl.lexicon.analysis import Analysis

_GLOSS_TIERS = ("ge", "g", "gl", "gn", "ps", "p")


def with_morphemes(file: Additions) -> str:
    found, chosen = list(fields(file.text())), file.chosen_fields(FORMAT)
    if "lx" in chosen:
        raise InputError(f"{file.source.name} is a dictionary, and only a text takes morphemes")
    usual = next((f.marker.partition("@")[0] for f in found if _is_any(f, MORPHEME_TIERS)), None)
    starts = [at for at, field in enumerate(found) if field.marker in chosen]
    bundles = {}  # The fields under each text line that is to be analysed.
    for at, end in zip(starts, [*starts[1:], len(found)], strict=True):
        below = {i: found[i] for i in range(at + 1, end)}
        if any(f.value.strip() for f in below.values() if _is_any(f, MORPHEME_TIERS)):
            file.kept += len(file.tokenizer.words(found[at].value))
        elif file.tokenizer.words(found[at].value):
            bundles[at] = below
    analyses = file.analyse(
        word for at in bundles for word in file.tokenizer.words(found[at].value)
    )
    written, end_of_line = [field.opening + field.value for field in found], file.line_end()
    for at, below in bundles.items():
        _, marker, opening, value = found[at]
        is_fixed = any(map(_is_aligned, below.values()))
        words, morphs = _lined_up(value.rstrip(), analyses, file, is_fixed)
        name, at_sign, speaker = marker.partition("@")
        new = f"\\{usual or ('m' if name == 't' else 'mb')}{at_sign}{speaker} "
        rest = value[len(value.rstrip()) :].lstrip(" \t")
        written[at] = opening + end_of_line.join(words)
        empty = next((i for i, f in below.items() if _is_any(f, MORPHEME_TIERS)), None)
        if empty is None:
            written[at] += end_of_line + new + end_of_line.join(morphs) + rest
        else:
            written[at] += rest
            written[empty] = new + end_of_line.join(morphs) + found[empty].value.lstrip(" \t")
    return "".join(written)


def _lined_up(
    value: str, analyses: Mapping[str, Analysis], file: Additions, is_fixed: bool
) -> tuple[list[str], list[str]]:
    """The lines of text, spaced out unless `is_fixed`, and the lines of morphs to go under them.

    Toolbox knows a word's morphs by their column, which it counts in bytes.
    """

    def width(text: str) -> int:
        return len(text.encode() if file.encoding == "utf-8" else text)

    words, lines = file.tokenizer.words(value)[::-1], []
    for line in split_lines(value):
        above = below = ""
        for gap, token in re.findall(r"(\s*)(\S+)", line):
            morphs, at = [], 0
            while words and (start := token.find(words[-1], at)) >= 0:
                at = start + len(words[-1])
                morphs += [text for text, _, _ in hyphenated(analyses[words.pop()])]
            above += gap
            below += " " * max(width(above) - width(below), bool(below and morphs))
            above += "" if is_fixed else " " * (width(below) - width(above))
            above, below = above + token, below + " ".join(morphs)
        lines.append((above, below.rstrip()))
    return [above for above, _ in lines], [below for _, below in lines]


def _is_aligned(field: Field) -> bool:
    """Whether a line may depend on how the text above it is spaced."""
    value = field.value.strip()
    return bool(value) and ("  " in value or _is_any(field, _GLOSS_TIERS))


def _is_any(field: Field, markers: Sequence[str]) -> bool:
    return any(is_field(field.marker, marker) for marker in markers)
