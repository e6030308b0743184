"""What the report's script reads: rows as arrays, which refer to each other by place."""

from itertools import islice
from typing import Any

from linguistica_mdl.explore.affixes import ranked_affixes, ranked_rules
from linguistica_mdl.explore.gaps import Gaps
from linguistica_mdl.explore.index import Index
from linguistica_mdl.explore.names import spelled_formula, surface
from linguistica_mdl.explore.signatures import ranked_signatures
from linguistica_mdl.explore.trees import SUPPORT, support
from linguistica_mdl.lexicon.affixes import affix_label, bare
from linguistica_mdl.lexicon.derivation import Affix

PREDICTED_FORMS = 100
"""For each signature. The `paradigm` command lists them all."""

LABELS = {
    "stem": "t",
    "suffix": "s",
    "prefix": "p",
    "modifier": "m",
    "infix": "p",
    "reduplicant": "p",
}
STEM_SLOT = "\0"


def page_data(index: Index) -> dict[str, Any]:
    """`assets/model.js` names the fields of each row."""
    lexicon = index.lexicon
    nodes = sorted(lexicon.nodes(), key=lambda node: (-index.count(node), node))
    places = {node: place for place, node in enumerate(nodes)}
    links = sorted({affix for _, affix in lexicon.derivations.values()})
    link_places = {affix: place for place, affix in enumerate(links)}
    verdicts = list(SUPPORT.values())

    def node_row(node: str) -> list[Any]:
        morphs = index.morphs[node]
        labels = "".join(LABELS[label] for _, label, _ in morphs)
        row: list[Any] = [index.morphs.texts(node), labels, index.count(node)]
        if node in lexicon.derivations:
            parent, affix = lexicon.derivations[node]
            saved_bits = round(index.extra_bits({node: None}), 1)
            verdict = verdicts.index(support(index, node))
            row += [places[parent], link_places[affix], verdict, saved_bits]
        return row

    return {
        "dotlessI": lexicon.settings.dotless_i,
        "verdicts": verdicts,
        "pinned": [places[node] for node in sorted(lexicon.constraints.pinned) if node in places],
        "nodes": list(map(node_row, nodes)),
        "links": list(map(_link_row, links)),
        "signatures": _signature_rows(index, places),
        "affixes": [list(vars(entry).values()) for entry in ranked_affixes(index)],
        "rules": [list(vars(entry).values()) for entry in ranked_rules(index)],
    }


def _link_row(affix: Affix) -> list[Any]:
    parts = list({affix_label((step,)): None for step in bare(affix) + surface(affix)})
    modifiers = [step.text for step in affix if step.kind == "modifier"]
    return [
        affix_label(affix),
        spelled_formula(STEM_SLOT, affix).split(STEM_SLOT, 1),
        parts,
        modifiers,
    ]


def _signature_rows(index: Index, places: dict[str, int]) -> list[list[Any]]:
    gaps = Gaps(index)
    rows = []
    for entry in ranked_signatures(index):
        found = islice(gaps.of(index.lexicon.signature(entry.stems[0])), PREDICTED_FORMS)
        predicted = [(places[stem], affix_label(affix), form) for stem, affix, form in found]
        stems = [places[stem] for stem in entry.stems]
        bits = round(entry.bits_saved, 1)
        rows.append([entry.signature, bits, entry.words, entry.affixes, stems, predicted])
    return rows
