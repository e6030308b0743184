"""Turn labelled analyses, such as `[walk] er s`, into derivations."""

from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from typing import NamedTuple

from linguistica_mdl.errors import InputError
from linguistica_mdl.lexicon.affixes import attach, respelling
from linguistica_mdl.lexicon.analysis import Analysis
from linguistica_mdl.lexicon.derivation import Affix, Derivation, Kind, Step
from linguistica_mdl.lexicon.morphs import MorphTable
from linguistica_mdl.lexicon.operations.reduplicant import COPY
from linguistica_mdl.lexicon.pieces import Piece, Pieces, spelling
from linguistica_mdl.lexicon.validity import fault


class _Steps(NamedTuple):
    """A stem, and the steps that work from its end and from its start, the innermost first."""

    stem: str
    after: Affix
    before: Affix


def layered(analyses: Mapping[str, Analysis]) -> dict[str, Derivation]:
    """The derivations that give each word its morphs. Every analysis has to mark its stem.

    An analysis that brings its own layers keeps them, unless the others leave them giving it
    different cuts. The rest are layered by `_inner_form`.
    """

    def is_listed(form: str, inner: _Steps) -> bool:
        return form in analyses and _steps(analyses[form].pieces) == inner

    exact = {word for word, analysis in analyses.items() if analysis.derivation}
    while True:
        flat = {word: _steps(a.pieces) for word, a in analyses.items() if word not in exact}
        own = (origin for word in sorted(exact) for origin in analyses[word].derivation)
        derivations = {attach(*origin): origin for origin in own}
        for word, steps in flat.items():
            derivations.pop(word, None)
            if steps.after or steps.before:
                derivations[word] = _inner_form(steps, is_listed)
        if problem := fault(derivations, {}):
            raise InputError(f"the analyses do not agree: {problem}")
        table = MorphTable(derivations)
        broken = {word for word in exact if table.texts(word) != analyses[word].texts}
        if not broken:
            return ancestral(derivations, analyses)
        exact -= broken


def derivation_among(pieces: Pieces, nodes: Container[str], table: MorphTable) -> Derivation | None:
    """One word's derivation, from one of `nodes` where `table` gives that the same inner morphs."""

    def is_listed(form: str, inner: _Steps) -> bool:
        return form in nodes and table[form] == table.derived(
            inner.stem, inner.after + inner.before
        )

    steps = _steps(pieces)
    return _inner_form(steps, is_listed) if steps.after or steps.before else None


def _inner_form(steps: _Steps, is_listed: Callable[[str, _Steps], bool]) -> Derivation:
    """The longest inner form that is listed with the same steps is the parent.

    So `walk er s` is `walker` + `s` beside `walk er`. Otherwise the steps make one complex affix,
    in which suffixes attach before prefixes.
    """
    stem, after, before = steps
    for size in range(len(after) + len(before) - 1, 0, -1):
        for ahead in range(min(size, len(before)), max(0, size - len(after)) - 1, -1):
            inner = _Steps(stem, after[: size - ahead], before[:ahead])
            form = attach(stem, inner.after + inner.before)
            if is_listed(form, inner):
                return Derivation(form, after[size - ahead :] + before[ahead:])
    return Derivation(stem, after + before)


def _steps(morphs: Pieces) -> _Steps:
    pieces, infixes = _without_infixes(morphs)
    stems = [at for at, (_, label, _) in enumerate(pieces) if label == "stem"]
    place = stems[-1] if stems else 0
    text, _, stem = pieces[place]
    after = [_step("suffix", piece) for piece in pieces[place + 1 :]]
    before = list(_before(pieces[:place], spelling(tuple(pieces[place:]))))
    if stem != text:
        is_at_start = stem[0] != text[0] and stem[-1] == text[-1]
        side = before if before and (is_at_start or not after) else after
        side[:1] = [respelling(side[0] if side else Step("change", ""), stem, text)]
    # An infix goes in as soon as the steps before it have built the letters around it.
    reached = [len(spelling(tuple(pieces[:place])))]
    for step in before:
        reached.append(reached[-1] - len(step.text))
    for at, piece in reversed(infixes):
        built = next(count for count, start in enumerate(reached) if start <= at)
        before.insert(built, _step("infix", piece)._replace(at=at - reached[built]))
    return _Steps(stem, tuple(after), tuple(before))


def _without_infixes(morphs: Pieces) -> tuple[list[Piece], list[tuple[int, Piece]]]:
    """The other morphs, each made whole again, and the infixes with their offsets among those."""
    pieces: list[Piece] = []
    infixes = []
    for text, label, form in morphs:
        if label == "infix":
            infixes.append((len(spelling(tuple(pieces))), (text, label, form)))
        elif pieces and not form:
            pieces[-1] = (pieces[-1][0] + text, *pieces[-1][1:])
        else:
            pieces.append((text, label, form or text))
    return pieces, infixes


def _before(pieces: list[Piece], rest: str) -> Iterator[Step]:
    """From the stem outward. A modifier takes in the suffixes that follow it."""
    held = ""
    for place in reversed(range(len(pieces))):
        text, label, _ = piece = pieces[place]
        if label == "suffix" and place:
            held = text + held
            continue
        if held or label in ("modifier", "stem"):
            yield Step("modifier", text + held)
        elif label == "reduplicant" and rest.startswith(text):
            yield Step("reduplicant", text, morpheme=COPY)
        else:
            yield Step("prefix", text) if label == "reduplicant" else _step("prefix", piece)
        held, rest = "", text + held + rest


def _step(kind: Kind, piece: Piece) -> Step:
    text, _, form = piece
    return Step(kind, text, morpheme="" if form == text else form)


def ancestral(derivations: Mapping[str, Derivation], words: Iterable[str]) -> dict[str, Derivation]:
    """The derivations of the words and of their ancestors."""
    kept = {}
    for node in words:
        while node in derivations and node not in kept:
            kept[node] = derivations[node]
            node = kept[node].parent
    return kept
