"""The model file: versioned JSON.

`affixes` lists each distinct affix as its steps, `[kind, text, drop, add, morpheme, at]`. `stems`
gives each stem's affixes by their places in that list, which spells every derived node.
`trace.steps` holds `[move, bits, nodes]`, the move by its place in `trace.proposed`.
`decoder` holds the constants by which unseen words are decoded from the lexicon.

A corrected model has `teaching`: its `lessons`, and the `settings` and the lexicon from before the
first. That lexicon is this one without the derivations of the nodes `changed`, and with `stems`.
Its `bits` and `trace.start_bits` may be null, and are then counted when they are needed.

Version 1 has steps of four fields and no `decoder`, and may spell the palochka in either case.
"""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import pairwise
from struct import iter_unpack
from typing import Annotated, Any

import msgspec

from linguistica_mdl.collector import collector_paused
from linguistica_mdl.correcting.starting import StartingTrace, restarted
from linguistica_mdl.errors import InputError
from linguistica_mdl.formats.migration import migrated
from linguistica_mdl.formats.output import write_text
from linguistica_mdl.formats.streams import Source, name_of, read_blocks
from linguistica_mdl.learned import KEY_BYTES, WEIGHT_BYTES, Learned, Lesson, Teaching
from linguistica_mdl.lexicon.affixes import attach
from linguistica_mdl.lexicon.derivation import Affix, Derivation
from linguistica_mdl.lexicon.lexicon import Lexicon
from linguistica_mdl.lexicon.settings import Settings
from linguistica_mdl.lexicon.validity import all_lengthen, circularity, misspelling, spelled
from linguistica_mdl.lexicon.vocabulary import MAX_COUNT, vocabulary
from linguistica_mdl.measure.two_part import DescriptionLength
from linguistica_mdl.sampler.settings import Code
from linguistica_mdl.search import Accepted, Trace

FORMAT = "linguistica-mdl model"
VERSION = 2

MAX_CHARACTERS = 2**28
"""Once decompressed. That is room for some five million words."""

_Place = Annotated[int, msgspec.Meta(ge=0)]
_Word = Annotated[str, msgspec.Meta(min_length=1)]


class _Header(msgspec.Struct):
    format: str
    version: Annotated[int, msgspec.Meta(ge=1)]


class _Bits(msgspec.Struct):
    lists: float
    stems: float
    suffixes: float
    signatures: float
    corpus: float


class _Trace(msgspec.Struct):
    start_bits: float | None
    proposed: dict[str, _Place]
    steps: list[tuple[_Place, float, _Place]]


class _Version1(_Header):
    settings: dict[str, Any]
    bits: _Bits | None
    counts: dict[_Word, int | float]
    affixes: list[Affix]
    stems: dict[_Word, list[_Place]]
    trace: _Trace


class _Teaching(msgspec.Struct):
    settings: dict[str, Any]
    changed: list[_Word]
    affixes: list[Affix]
    stems: dict[_Word, list[_Place]]
    lessons: list[Lesson]


class _File(_Version1):
    decoder: Code
    teaching: _Teaching | None = None


def write_model(learned: Learned, path: Source) -> None:
    """Write atomically, a line for each part. Equal models give equal bytes."""
    derivations, trace = learned.lexicon.derivations, learned.trace
    bits = None if isinstance(trace, StartingTrace) else learned.bits
    moves = {move: place for place, move in enumerate(trace.proposed)}
    steps = [(moves[move], total, nodes) for move, total, nodes in trace.steps]
    file = _File(
        FORMAT,
        VERSION,
        learned.lexicon.settings.to_data(),
        _Bits(**bits.model_parts, **bits.data_parts) if bits else None,
        dict(learned.counts),
        *_listed(derivations),
        _Trace(trace.start_bits if bits else None, trace.proposed, steps),
        learned.code,
        learned.teaching and _saved_teaching(learned.teaching, derivations),
    )
    parts = msgspec.structs.asdict(file).items()
    lines = (f'"{name}":{msgspec.json.encode(value).decode()}' for name, value in parts)
    text = "{" + ",\n".join(lines) + "}\n"
    if len(text) > MAX_CHARACTERS:
        raise InputError(f"cannot write {path}: a model has at most {MAX_CHARACTERS:,} characters")
    write_text(path, text)


def _listed(derivations: Mapping[str, Derivation]) -> tuple[list[Affix], dict[str, list[int]]]:
    users: dict[Affix, list[str]] = {}
    for parent, affix in derivations.values():
        users.setdefault(affix, []).append(parent)
    affixes = sorted(users)
    stems: dict[str, list[int]] = {}
    for place, affix in enumerate(affixes):
        for parent in users[affix]:
            stems.setdefault(parent, []).append(place)
    return affixes, {stem: stems[stem] for stem in sorted(stems)}


def _saved_teaching(teaching: Teaching, derivations: Mapping[str, Derivation]) -> _Teaching:
    settings, first, lessons = teaching
    changed = sorted(node for node, origin in derivations.items() if first.get(node) != origin)
    lost = {node: origin for node, origin in first.items() if derivations.get(node) != origin}
    return _Teaching(settings.to_data(), changed, *_listed(lost), list(lessons))


def read_model(path: Source) -> Learned:
    """Read and check a model; a truncated, foreign, damaged or newer one is an `InputError`."""
    name, text = name_of(path), "".join(_limited(path))
    foreign = InputError(f"{name} is not a model; make one with `linguistica-mdl learn -o`")
    try:
        header = msgspec.json.decode(text, type=_Header)
    except (msgspec.DecodeError, RecursionError):
        if FORMAT not in text[:100]:
            raise foreign from None
        raise InputError(f"{name} is cut short or damaged; copy or learn it again") from None
    if header.format != FORMAT:
        raise foreign
    if header.version > VERSION:
        raise InputError(
            f"{name} is a version {header.version} model, and this program reads up to version "
            f"{VERSION}; upgrade linguistica-mdl"
        )
    try:
        with collector_paused():
            if header.version == 1:
                return migrated(_learned(msgspec.json.decode(text, type=_Version1), Code()))
            file = msgspec.json.decode(text, type=_File)
            learned = _learned(file, file.decoder)
            if file.teaching is None:
                return learned
            return replace(learned, teaching=_teaching(file.teaching, learned.lexicon.derivations))
    except (msgspec.DecodeError, InputError) as error:
        raise InputError(f"{name} is damaged: {error}; copy or learn it again") from None


def _limited(path: Source) -> Iterator[str]:
    size = 0
    for block in read_blocks(path):
        size += len(block)
        if size > MAX_CHARACTERS:
            raise InputError(
                f"{name_of(path)} is not a model: it has over {MAX_CHARACTERS:,} characters"
            )
        yield block


def _learned(file: _Version1, code: Code) -> Learned:
    settings, counts, trace = Settings.from_data(file.settings), file.counts, file.trace
    _require(all(0 < count <= MAX_COUNT for count in counts.values()), "a count is out of range")
    lexicon = Lexicon(vocabulary(counts, settings), settings, _derivations(file, {}))
    is_closed = all(node in lexicon for node in lexicon.derivations)
    _require(is_closed, "a stem derives something that is not among the words")
    moves = list(trace.proposed)
    _require(all(move < len(moves) for move, _, _ in trace.steps), "an edit has no move")
    steps = [Accepted(moves[move], bits, nodes) for move, bits, nodes in trace.steps]
    if file.bits is None or trace.start_bits is None:
        return restarted(Learned(counts, lexicon, Trace(0.0), code))
    model_parts = msgspec.structs.asdict(file.bits)
    data_parts = {"corpus": model_parts.pop("corpus")}
    bits = DescriptionLength(model_parts, data_parts)
    return Learned(counts, lexicon, Trace(trace.start_bits, steps, trace.proposed), code, bits)


def _teaching(saved: _Teaching, derivations: Mapping[str, Derivation]) -> Teaching:
    for lesson in saved.lessons:
        clues, rest = divmod(len(lesson.keys), KEY_BYTES)
        _require(not rest and len(lesson.weights) == clues * WEIGHT_BYTES, "a lesson is cut short")
        keys = pairwise(iter_unpack("<Q", lesson.keys))
        _require(all(key < later for key, later in keys), "a lesson's keys are out of order")
    changed = set(saved.changed)
    kept = {node: origin for node, origin in derivations.items() if node not in changed}
    first = _derivations(saved, kept)
    return Teaching(Settings.from_data(saved.settings), first, tuple(saved.lessons))


def _derivations(
    file: _Version1 | _Teaching, others: Mapping[str, Derivation]
) -> dict[str, Derivation]:
    """The file's, on top of some others."""
    affixes, own = file.affixes, {}
    for stem, places in file.stems.items():
        _require(max(places, default=-1) < len(affixes), "a stem takes an affix that is not listed")
        for place in places:
            derivation = Derivation(stem, affixes[place])
            if (node := spelled(derivation)) is None:
                raise InputError(misspelling(stem, attach(*derivation)))
            own[node] = derivation
    _require(len(own) == sum(map(len, file.stems.values())), "a word has two derivations")
    derivations = {**others, **own}
    if not all_lengthen(derivations) and (problem := circularity(derivations, derivations, {})):
        raise InputError(problem)
    return derivations


def _require(holds: object, problem: str) -> None:
    if not holds:
        raise InputError(problem)
