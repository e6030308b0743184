"""Read back the JSON that `segment` writes."""

import re
from collections.abc import Iterator

import msgspec

from linguistica_mdl.errors import InputError
from linguistica_mdl.lexicon.analysis import Analysis, analysis_of
from linguistica_mdl.lexicon.derivation import Derivation, Kind, Step
from linguistica_mdl.lexicon.letters import fold, uses_dotless_i
from linguistica_mdl.lexicon.notation import parse_analysis

OPENING = re.compile(r'\s*\[\s*\{\s*"')


class _Morph(msgspec.Struct):
    text: str
    label: str


class _Step(msgspec.Struct):
    kind: Kind
    text: str
    drop: str = ""
    add: str = ""
    morpheme: str = ""
    at: int = 0


class _Layer(msgspec.Struct):
    parent: str
    affix: list[_Step]


class _Word(msgspec.Struct):
    word: str
    morphs: list[_Morph]
    forms: list[str] = []
    derivation: list[_Layer] = []


def json_analyses(text: str, name: str, dotless_i: bool | None) -> Iterator[Analysis]:
    """Each folded word's analysis."""
    try:
        rows = msgspec.json.decode(text, type=list[_Word])
    except (msgspec.DecodeError, RecursionError) as error:
        raise InputError(f"{name} is not the JSON that `segment` writes: {error}") from None
    if dotless_i is None:
        dotless_i = uses_dotless_i([row.word for row in rows])
    for row in rows:
        word, texts = fold(row.word, dotless_i), [morph.text for morph in row.morphs]
        try:
            texts = texts if "".join(texts) == word else parse_analysis(word, texts).texts
        except InputError as error:
            raise InputError(f"{name}: {error}") from None
        labels = [morph.label for morph in row.morphs]
        if len(labels) != len(texts):
            labels = ["stem"] + ["suffix"] * (len(texts) - 1)
        forms = row.forms if len(row.forms) == len(texts) else texts
        derivation = tuple(
            Derivation(layer.parent, tuple(Step(*msgspec.structs.astuple(s)) for s in layer.affix))
            for layer in row.derivation
        )
        analysis = analysis_of(list(zip(texts, labels, forms, strict=True)))
        yield analysis._replace(derivation=derivation)
