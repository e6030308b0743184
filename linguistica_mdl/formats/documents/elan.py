"""ELAN's .eaf files and its tab-delimited export. A field is a tier."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from linguistica_mdl.errors import InputError
from linguistica_mdl.formats.documents.interlinear import MORPHEME_TIERS, paired
from linguistica_mdl.formats.documents.pieces import Format, Holds, Piece, is_field
from linguistica_mdl.formats.documents.xml import ESCAPES, Tree, root_name, text_of
from linguistica_mdl.formats.entries import Entry
from linguistica_mdl.formats.headings import names_text, names_words
from linguistica_mdl.formats.numbers import is_number, parse_number
from linguistica_mdl.formats.streams import OpenText

_TIME = r"\d[\d:.]*"
# The tier, perhaps the participant, the times in any of ELAN's units, the annotation, and perhaps
# the file that it came from.
_ROW = re.compile(rf"(([^\t]+)\t(?:[^\t]*\t)??((?:{_TIME}\t){{2,}}))([^\t\r\n]*)(.*)", re.DOTALL)
_CLOCK = re.compile(r"\d\d:\d\d:\d\d[.:]\d")
_SOURCE_LINE = ('"#', "#")  # An export of several files names each one.


def _pieces(text: OpenText) -> Iterator[Piece]:
    tree = Tree(text)
    return tree.pieces(
        (value, tier.get("TIER_ID") or "unnamed", Holds.TEXT)
        for tier in tree.root.findall("TIER")
        for value in tier.iter("ANNOTATION_VALUE")
    )


def _is_export(text: OpenText) -> bool:
    lines = [line for _, line in text.head_lines()[:20] if line.strip()]
    rows = [_ROW.match(line) for line in lines if not line.startswith(_SOURCE_LINE)]
    return bool(rows) and all(row and _has_times(row) for row in rows)


def _has_times(row: re.Match[str]) -> bool:
    """Plain numbers must be a beginning and an end, with their span or after a participant."""
    cells = row[3].split()
    if any(map(_CLOCK.match, cells)):
        return True
    begin, end, *rest = (parse_number(cell) or 0 for cell in cells)
    if rest:
        return begin < end and abs(begin + rest[0] - end) < 0.002
    return begin < end and row[1].count("\t") == 4 and not is_number(row[2])


def _exported_rows(text: OpenText) -> Iterator[tuple[int, str, re.Match[str] | None]]:
    for number, line in text.lines(keep_ends=True):
        row = _ROW.match(line)
        if not row and line.strip() and not line.startswith(_SOURCE_LINE):
            raise InputError(
                f"{text.name}, line {number}: expected ELAN's tier, times and annotation, parted "
                "by tabs; export the file again"
            )
        yield number, line, row


def _exported_pieces(text: OpenText) -> Iterator[Piece]:
    for _, line, row in _exported_rows(text):
        if row:
            yield from (Piece(row[1]), Piece(row[4], row[2].strip(), row[4]), Piece(row[5]))
        else:
            yield Piece(line)


def _exported_analysed(text: OpenText, field: str | None, notes: list[str]) -> Iterator[Entry]:
    """Each morph goes with the last word, or else utterance, that starts no later than it does."""
    tiers: dict[str, list[tuple[list[float], int, str]]] = {}
    for number, _, row in _exported_rows(text):
        if row:
            start = [parse_number(part) or 0 for part in row[3].split()[0].split(":")]
            tiers.setdefault(row[2].strip(), []).append((start, number, row[4].strip()))
    for name in (name for name in tiers if _is_morpheme_tier(name, field)):
        speaker = "".join(name.partition("@")[1:])
        own = [tier.removesuffix(speaker) for tier in tiers if tier.endswith(speaker)]
        for parent in [*filter(names_words, own), *filter(names_text, own)][:1]:
            above = sorted(tiers[parent + speaker])
            below: list[list[str]] = [[] for _ in above]
            for start, _, morph in sorted(tiers[name]):
                if at := bisect_right(above, start, key=lambda row: row[0]):
                    below[at - 1].append(morph)
            for (_, line, words), morphs in zip(above, below, strict=True):
                yield from paired(line, words, " ".join(morphs), notes, lines_up=False)


def _is_morpheme_tier(name: str, field: str | None) -> bool:
    """A text imported from FLEx has tiers such as `A_morph-txt-fi`."""
    if field:
        return is_field(name, field)
    return "morph-txt" in name or any(is_field(name, usual) for usual in MORPHEME_TIERS)


def _analysed(text: OpenText, field: str | None, notes: list[str]) -> Iterator[Entry]:
    """The morphs of a morpheme tier, with the word or the utterance that they depend on."""
    tree = Tree(text)
    annotations = {a.get("ANNOTATION_ID"): a for a in tree.root.findall("TIER/ANNOTATION/*")}
    for tier in tree.root.findall("TIER"):
        if _is_morpheme_tier(tier.get("TIER_ID", ""), field):
            morphs: dict[str | None, list[Element]] = {}
            for morph in tier.iter("REF_ANNOTATION"):
                morphs.setdefault(morph.get("ANNOTATION_REF"), []).append(morph)
            for parent in filter(annotations.__contains__, morphs):
                above = annotations[parent]
                below = " ".join(text_of(morph).strip() for morph in _in_order(morphs[parent]))
                yield from paired(
                    tree.line(above), text_of(above).strip(), below, notes, lines_up=False
                )


def _in_order(annotations: list[Element]) -> list[Element]:
    """Each part of a subdivision names the one before it, and the file may list them anyhow."""
    following = {part.get("PREVIOUS_ANNOTATION"): part for part in annotations}
    ordered, last = [], None
    while (part := following.pop(last, None)) is not None:
        ordered.append(part)
        last = part.get("ANNOTATION_ID")
    return ordered if len(ordered) == len(annotations) else annotations


def _is_eaf(text: OpenText) -> bool:
    return root_name(text) == "ANNOTATION_DOCUMENT"


FORMAT = Format(
    "ELAN",
    "tier",
    _is_eaf,
    _pieces,
    has_free_names=True,
    has_speakers=True,
    streams=False,
    escapes=ESCAPES,
    analysed=_analysed,
)
EXPORT_FORMAT = Format(
    "ELAN export",
    "tier",
    _is_export,
    _exported_pieces,
    has_free_names=True,
    has_speakers=True,
    streams=False,
    analysed=_exported_analysed,
)
