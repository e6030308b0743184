"""Small paradigms, model-labelled. Slots are parted by |, * marks the stems, and 0 is empty."""

import os
import random
import subprocess
import sys
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from linguistica_mdl import Settings, learn, worked_example
from linguistica_mdl.heuristics.paradigm.proposal import paradigm
from linguistica_mdl.heuristics.paradigm.squares import supports
from linguistica_mdl.lexicon.letters import Letters
from linguistica_mdl.lexicon.lexicon import Lexicon
from linguistica_mdl.lexicon.validity import fault

ZULU = "ngi u si ni ba|ya zo|*bona funda hamba thanda dlala cula"
EXERCISES = {
    "two prefix slots": [ZULU],
    "prefixes that end alike": ["ya ta na a|*ktub drus shrab jlis fham"],
    "both sides": ["ni ti 0|*choca cochi cuica nemi tequiti|0 ya z"],
    "three suffix slots": ["*wasi llaqta mayu runa chakra|0 y yki n|0 kuna|0 pi man ta"],
    "stems of one character": ["*食べ 見 寝 起き 教え 出|る た ない ます れば よう"],
    "stems shorter than their endings": ["*먹 잡 읽 웃 믿|0 었 겠|다 고 지만 습니다"],
    "marks": ["*चल देख लिख पढ़ बोल सुन|ता ती ते ना कर ा ो"],
    "fusional classes": [
        "*habl cant mir tom llev|o as a amos an",
        "*com beb vend corr|o es e emos en",
        "*viv abr sub|o es e imos en",
    ],
}


def table(*classes):
    """Each word's morphs and stem."""
    words = {}
    for slots in (written.split("|") for written in classes):
        place = [slot[0] for slot in slots].index("*")
        for cells in product(*(slot.lstrip("*").split() for slot in slots)):
            morphs = [cell for cell in cells if cell != "0"]
            words["".join(morphs)] = morphs, cells[place]
    return words


def analysed(model, words):
    return {word: (model.analyse(word).texts, model.analyse(word).stem) for word in words}


def test_a_square_counts_only_where_paths_meet_and_part():
    found = supports(["walks", "walked", "talks", "talked", "jumps", "jumped"], Letters())
    assert found["jumped"] == {4: 2}
    assert found["walked"] == {4: 2}


@pytest.mark.parametrize("name", EXERCISES)
def test_an_exercise_gets_its_cuts_its_stems_and_one_key_for_each_stem(name):
    gold = table(*EXERCISES[name])
    model = learn(list(gold))
    assert analysed(model, gold) == gold
    pairs = {(model.stem(word), stem) for word, (_, stem) in gold.items()}
    assert len(pairs) == len(dict(pairs)) == len({stem for _, stem in pairs})


@pytest.mark.parametrize("name", EXERCISES)
def test_missing_cells_and_strangers_do_no_harm_and_the_cells_are_read_unseen(name):
    gold = table(*EXERCISES[name])
    kept = random.Random(0).sample(sorted(gold), len(gold) * 9 // 10)
    assert analysed(learn([*kept, "luz", "with"]), gold) == gold


def test_known_affixes_are_cut_even_where_no_square_parts_them():
    gold = table("ngi si ba|ya|*bon fund hamb thand|a")
    model = learn(list(gold), known_affixes=["ngi-", "si-", "ba-", "ya-", "-a"])
    assert analysed(model, gold) == gold


def test_pins_and_bans_hold_and_the_rest_is_still_cut():
    model = learn(list(table(ZULU)), whole_words=["siyabona"], forbidden_affixes=["ba-"])
    assert model.segment("siyabona") == ["siyabona"]
    assert "ba" not in model.segment("bazofunda")
    assert model.segment("sizofunda") == ["si", "zo", "funda"]


def test_allomorphs_that_pay_only_together_are_joined():
    front, back = "*ev el iz|0 ler|0 im|0 de den", "*kız dal yıl|0 lar|0 ım|0 da dan"
    model = learn(list(table(front, back)))
    assert model.analyse("evlerimden").forms[1:] == model.analyse("dallarımdan").forms[1:]


def test_a_prefix_rule_still_wins_over_the_stems_that_squares_suggest():
    taken = {"t": "men", "p": "mem", "k": "meng"}
    stems = ["tulis", "tari", "tolak", "pukul", "pakai", "pilih", "kirim", "kenal"]
    words = [w for s in stems for w in (s, "di" + s, taken[s[0]] + s[1:])]
    words += table("0 men di|*dengar dapat", "0 mem di|*baca beli", "0 meng di|*ambil")
    model = learn(words)
    assert {model.analyse(word).stem for word in ("tulis", "menulis", "ditulis")} == {"tulis"}


def test_stems_without_an_umlaut_keep_the_outer_suffix():
    stems = "gast ball sohn kopf fuchs stuhl baum zahn"
    changed = "gäst bäll söhn köpf füchs stühl bäum zähn"
    model = learn(list(table(f"*{stems} tag hund|0 es", f"*{changed} tag hund|e|0 n")))
    assert analysed(model, ["gästen", "tagen"]) == {
        "gästen": (["gäst", "e", "n"], "gast"),
        "tagen": (["tag", "e", "n"], "tag"),
    }


def test_a_theme_vowel_does_not_give_a_lexeme_two_stems():
    first, second = "*laud port voc|o as at amus ant", "*mon hab terr|eo es et emus ent"
    model = learn(list(table(first, second, "*reg duc mitt|o is it imus unt")))
    assert {model.analyse(word).stem for word in ("laudo", "laudas", "laudant")} == {"laud"}


def test_the_worked_example_gets_its_spelling_rule():
    assert learn(worked_example.COUNTS).trace.steps[-1].bits == pytest.approx(360.79, abs=0.005)


def test_a_list_that_is_no_paradigm_gets_no_proposal():
    words = "the of and to in that it is was he for on are as with his they at be this cat cats"
    assert paradigm(Lexicon(dict.fromkeys(words.split(), 1))) == {}


@pytest.mark.parametrize("strangers", [0, 60])
def test_no_cut_falls_inside_a_number(strangers):
    words = list(table("*room1 gate2 line3 page4 item5 form6|10 25 37 48"))
    rng = random.Random(0)
    others = ["".join(rng.choices("bcdfghaeiou", k=7)) for _ in range(strangers)]
    for morphs in learn(words + others).segment_all(words):
        assert morphs[-1][-3:].isdecimal() and len(morphs[-1]) >= 3


PIECES = st.lists(st.text("abch1\u0301", max_size=3), min_size=1, max_size=4)


@given(PIECES, PIECES, PIECES)
def test_a_proposal_is_valid_and_keeps_letters_whole(befores, stems, afters):
    words = {"".join(cells) for cells in product(befores, stems, afters)} - {""}
    lexicon = Lexicon(dict.fromkeys(words, 1), Settings(units=["ch"]))
    proposed = paradigm(lexicon)
    assert fault(proposed, {}) is None
    assert lexicon.constraints.allows_all(proposed)


def test_the_proposal_ignores_input_order_and_hash_seed():
    script = (
        "import sys; from linguistica_mdl import learn;"
        "print(sorted(learn(sys.argv[1:]).lexicon.derivations.items()))"
    )
    words = sorted(table(*EXERCISES["fusional classes"]))
    del words[::3]
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", script, *order], env=os.environ | {"PYTHONHASHSEED": seed}
        )
        for seed, order in (("1", words), ("2", words[::-1]))
    )
    assert first == second != b"[]\n"
