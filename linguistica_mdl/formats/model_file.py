"""The model file: versioned JSON.

`affixes` lists each distinct affix as its steps, `[kind, text, drop, add]`. `stems` gives each
stem's affixes by their places in that list, which spells every derived node. `trace.steps` holds
`[move, bits, nodes]`, the move by its place in `trace.proposed`.
"""

import json
import math
from collections.abc import Iterable
from graphlib import CycleError, TopologicalSorter
from typing import Any, get_args

from linguistica_mdl.collector import collector_paused
from linguistica_mdl.errors import InputError
from linguistica_mdl.formats.output import write_text
from linguistica_mdl.formats.streams import Source, name_of, read_text
from linguistica_mdl.lexicon.derivation import Affix, Derivation, Kind, Step
from linguistica_mdl.lexicon.letters import MAX_WORD_LETTERS
from linguistica_mdl.lexicon.lexicon import Lexicon
from linguistica_mdl.lexicon.settings import Settings
from linguistica_mdl.lexicon.vocabulary import MAX_COUNT, vocabulary
from linguistica_mdl.measure.two_part import DescriptionLength
from linguistica_mdl.model import Model
from linguistica_mdl.search import Accepted, Trace

FORMAT = "linguistica-mdl model"
VERSION = 1

_MODEL_PARTS = ("lists", "stems", "suffixes", "signatures")


def write_model(model: Model, path: Source) -> None:
    """Write atomically, a line for each part. Equal models give equal bytes."""
    derivations, trace, bits = model.lexicon.derivations, model.trace, model.description_length()
    affixes = sorted({affix for _, affix in derivations.values()})
    places = {affix: place for place, affix in enumerate(affixes)}
    stems: dict[str, list[int]] = {}
    for parent, affix in derivations.values():
        stems.setdefault(parent, []).append(places[affix])
    moves = {move: place for place, move in enumerate(trace.proposed)}
    steps = [(moves[move], total, nodes) for move, total, nodes in trace.steps]
    parts = {
        "format": FORMAT,
        "version": VERSION,
        "settings": model.settings.to_data(),
        "bits": {**bits.model_parts, **bits.data_parts},
        "counts": model.counts,
        "affixes": affixes,
        "stems": {stem: sorted(stems[stem]) for stem in sorted(stems)},
        "trace": {"start_bits": trace.start_bits, "proposed": trace.proposed, "steps": steps},
    }
    encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode
    lines = (f'"{name}":{encode(value)}' for name, value in parts.items())
    write_text(path, "{" + ",\n".join(lines) + "}\n")


def read_model(path: Source) -> Model:
    """Read and check a model; a truncated, foreign, damaged or newer one is an `InputError`."""
    name, text = name_of(path), read_text(path)
    foreign = InputError(f"{name} is not a model; make one with `linguistica-mdl learn -o`")
    with collector_paused():
        try:
            data = json.loads(text)
        except (ValueError, RecursionError):
            if FORMAT not in text[:100]:
                raise foreign from None
            raise InputError(f"{name} is cut short or damaged; copy or learn it again") from None
        if not isinstance(data, dict) or data.get("format") != FORMAT:
            raise foreign
        version = data.get("version")
        if type(version) is int and version > VERSION:
            raise InputError(
                f"{name} is a version {version} model, and this program reads up to version "
                f"{VERSION}; upgrade linguistica-mdl"
            )
        try:
            _require(version == VERSION, "its version is unknown")
            return _model(data)
        except (LookupError, TypeError, AttributeError, OverflowError, ValueError) as error:
            cause = error if isinstance(error, InputError) else "a part is missing or malformed"
            raise InputError(f"{name} is damaged: {cause}; copy or learn it again") from None


def _model(data: dict[str, Any]) -> Model:
    settings, counts = Settings.from_data(data["settings"]), data["counts"]
    _require(all(0 < count <= MAX_COUNT for count in counts.values()), "a count is out of range")
    _require("" not in counts, "a word is empty")
    lexicon = Lexicon(vocabulary(counts, settings), settings, _derivations(data))
    words, fanout = lexicon.counts, lexicon.fanout
    is_closed = all(node in words or node in fanout for node in lexicon.derivations)
    _require(is_closed, "a stem derives something that is not among the words")
    try:
        TopologicalSorter({node: [d.parent] for node, d in lexicon.derivations.items()}).prepare()
    except CycleError:
        raise InputError("a stem derives from itself") from None

    *model_bits, corpus_bits = _finite(data["bits"][name] for name in (*_MODEL_PARTS, "corpus"))
    model_parts = dict(zip(_MODEL_PARTS, model_bits, strict=True))
    bits = DescriptionLength(model_parts, {"corpus": corpus_bits})
    return Model(counts, lexicon, _trace(data["trace"]), bits)


def _derivations(data: dict[str, Any]) -> dict[str, Derivation]:
    affixes = {place: _affix(steps) for place, steps in enumerate(data["affixes"])}
    derivations = {}
    for stem, places in data["stems"].items():
        for place in places:
            affix = affixes[place]
            node = stem
            for step in affix:  # The kernels trust the limit, also between two steps.
                node = step.apply(node)
                if not 0 < len(node) <= MAX_WORD_LETTERS:
                    break
            is_sized = all(0 < len(form) <= MAX_WORD_LETTERS for form in (stem, node))
            if not is_sized or node in derivations:
                raise InputError(f"{stem!r:.60} cannot derive {node!r:.60}")
            derivations[node] = Derivation(stem, affix)
    return derivations


def _affix(steps: list[list[Any]]) -> Affix:
    affix = tuple(Step(*step) for step in steps)
    for step in affix:
        is_text = all(type(field) is str for field in step)
        _require(is_text and step.kind in get_args(Kind) and step.text, "an affix is malformed")
        _require(max(map(len, step[1:])) <= MAX_WORD_LETTERS, "an affix is too long")
    return affix


def _trace(data: dict[str, Any]) -> Trace:
    proposed = {move: int(count) for move, count in data["proposed"].items()}
    moves = dict(enumerate(proposed))
    steps = [Accepted(moves[move], float(bits), int(nodes)) for move, bits, nodes in data["steps"]]
    start_bits, *_ = _finite([data["start_bits"], *(step.bits for step in steps)])
    return Trace(start_bits, steps, proposed)


def _finite(values: Iterable[Any]) -> list[float]:
    numbers = list(map(float, values))
    _require(all(map(math.isfinite, numbers)), "a figure in bits is not a number")
    return numbers


def _require(holds: object, problem: str) -> None:
    if not holds:
        raise InputError(problem)
