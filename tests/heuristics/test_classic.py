from itertools import islice, product
from string import ascii_lowercase

import pytest

from linguistica_mdl import learn, worked_example
from linguistica_mdl.heuristics.classic import sequence as steps
from linguistica_mdl.heuristics.classic.side import Side
from linguistica_mdl.lexicon.analysis import with_stem
from linguistica_mdl.lexicon.layering import layered
from linguistica_mdl.lexicon.lexicon import Lexicon
from linguistica_mdl.lexicon.notation import parse_analysis

VERBS = ["walk", "jump", "climb", "pull", "burn", "roar", "chew", "yield"]
IN_T = """
    act adopt assist boast chant collect count defeat detect dust elect exist float grant halt hunt
    insist last lift melt paint plant point print rent roast shift shout start twist
""".split()  # noqa: SIM905


def forms(stems, *suffixes):
    return [f"{stem} {suffix}".strip() for stem in stems for suffix in suffixes]


def joined(analyses):
    return [analysis.replace(" ", "") for analysis in analyses]


def classic(analyses, **settings):
    return learn(joined(analyses), heuristics="classic", **settings)


def proposals(step, analysed, whole=()):
    """What one step proposes, as `stem suffix` or a bare root, given these analyses."""
    flat = {
        w: with_stem(parse_analysis(w, a), 0)
        for w, a in zip(joined(analysed), analysed, strict=True)
    }
    lexicon = Lexicon(dict.fromkeys([*flat, *joined(whole)], 1), None, layered(flat))
    return {
        f"{new.parent} {new.affix[0].text}" if new else node
        for edit in step(Side(lexicon, "suffix"))
        for node, new in edit.derivations.items()
    }


REGULAR = forms(VERBS, "", "s", "ed", "ing")


@pytest.mark.parametrize(
    "step", [steps.successor_frequency, steps.mutual_information, steps.take_all_splits]
)
def test_each_first_cut_finds_regular_suffixes(step):
    found = proposals(step, [], REGULAR)
    assert set(forms(VERBS, "ed", "ing")) <= found <= set(REGULAR)


@pytest.mark.parametrize(
    ("step", "analysed", "whole", "expected"),
    [
        (steps.known_stems, [], ["kick", "kicked"], ["kick ed"]),
        (
            steps.known_signatures,
            [],
            [*forms(["ask"], "", "s", "ed", "ing"), "bus", "bused"],
            forms(["ask"], "s", "ed", "ing"),
        ),
        (steps.new_suffixes, [], forms(VERBS, "er"), forms(VERBS, "er")),
        (steps.loose_fit, [], ["kicked", "kicking"], ["kick ed", "kick ing"]),
        (steps.shift_to_stems, ["kic ked", "kic king"], [], ["kick ed", "kick ing"]),
        (steps.shift_to_suffixes, ["kicki ng", "fishi ng"], [], ["kick ing", "fish ing"]),
        (steps.split_suffixes, ["walk ings", "burn ings"], [], ["walking s", "burning s"]),
        (steps.recurse_on_stems, ["walked ly"], [], []),
        (steps.recurse_on_stems, ["kicking ly"], ["kick"], ["kick ing"]),
        (steps.triage, ["sof a"], [], ["sofa"]),
        (steps.collapse_signatures, ["kick", "kick s", "kick ed", "kicki ng"], [], ["kick ing"]),
        (steps.allomorphy, [], ["bake", "baking", "vote", "voting"], ["bake ing", "vote ing"]),
        (steps.allomorphy, [], ["try", "tried", "cry", "cried"], ["try ed", "cry ed"]),
        (steps.allomorphy, [], ["hop", "hopped", "tip", "tipped"], ["hop ed", "tip ed"]),
    ],
)
def test_each_later_step_proposes_just_its_own_kind_of_edit(step, analysed, whole, expected):
    assert proposals(step, REGULAR + analysed, whole) == set(expected)


def test_the_worked_example_ends_below_its_second_analysis():
    model = learn(worked_example.COUNTS, heuristics="classic")
    assert [entry.signature for entry in model.signatures()] == ["NULL.ed.ing.s"]
    assert model.segment_all(["baked", "voting"]) == [["bak", "ed"], ["vot", "ing"]]
    assert model.description_length().total_bits < 383.1125


@pytest.mark.parametrize("others", [[], VERBS])
def test_thirty_verbs_in_t_keep_their_t(others):
    model = classic(forms(IN_T + others, "", "s", "ed", "ing"))
    assert [(e.signature, sorted(e.stems)) for e in model.signatures()] == [
        ("NULL.ed.ing.s", sorted(IN_T + others))
    ]


def test_prefixes_are_found_by_the_same_steps():
    model = classic([prefix + verb for verb in VERBS for prefix in ("", "un", "re")])
    assert [entry.signature for entry in model.signatures()] == ["NULL.re-.un-"]


def test_a_known_affix_needs_no_other_evidence():
    words = [*REGULAR, "king", "kingdom"]
    assert classic(words).segment("kingdom") == ["kingdom"]
    assert classic(words, known_affixes=["-dom"]).segment("kingdom") == ["king", "dom"]


def test_a_ban_or_a_pin_does_not_cost_the_rest_of_the_edit():
    model = classic(REGULAR, forbidden_affixes=["-s"], whole_words=["jumping"])
    assert model.segment_all(["walks", "jumping", "walking"]) == [
        ["walks"],
        ["jumping"],
        ["walk", "ing"],
    ]


@pytest.mark.parametrize(
    "words",
    [
        ["a" * length for length in range(1, 300)],
        ["stem" + "".join(end) for end in islice(product(ascii_lowercase, repeat=3), 3000)],
        [stem + chr(0x4E00 + i) for i in range(1000) for stem in ("stem", "step", "walk")],
    ],
)
def test_lists_built_to_be_slow_take_few_edits(words):
    model = classic(words)
    assert sum(model.trace.proposed.values()) < 300
    assert ["".join(morphs) for morphs in model.segment_all(words)] == words
