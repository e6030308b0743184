"""The compiled draft against plain versions of what it computes."""

import json
import os
import subprocess
import sys
from collections import Counter
from math import log2

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from linguistica_mdl import Settings, learn
from linguistica_mdl.heuristics import no_progress
from linguistica_mdl.heuristics.derivations.decoding import decode
from linguistica_mdl.heuristics.derivations.draft import draft
from linguistica_mdl.heuristics.derivations.growth import grow
from linguistica_mdl.heuristics.derivations.harvest import families
from linguistica_mdl.heuristics.derivations.lattice import END, START
from linguistica_mdl.heuristics.derivations.records import FOUND, blank, blank_lattice
from linguistica_mdl.heuristics.derivations.replica import replica
from linguistica_mdl.heuristics.derivations.substrings import Substrings
from linguistica_mdl.heuristics.derivations.text import Alphabet, Text
from linguistica_mdl.lexicon.affixes import attach
from linguistica_mdl.lexicon.letters import Letters
from linguistica_mdl.lexicon.lexicon import Lexicon

PIECES = ["a", "b", "ab", "ba", "c", "h", "e", "e\u0329", "bb", "cab"]
WORD = st.lists(st.sampled_from(PIECES), min_size=1, max_size=7).map("".join)
WORDS = st.lists(WORD, min_size=1, max_size=60, unique=True)


@given(WORDS, WORD)
def test_the_trie_holds_beginnings_and_repeats(words, other):
    words, other = [[w.replace("\u0329", "x") for w in ws] for ws in (words, [other])]
    alphabet = Alphabet(words, Letters())
    substrings = Substrings(Text(words, alphabet))
    spans = [(w, i, j) for w in words for j in range(len(w) + 1) for i in range(j)]
    counts = Counter(w[i:j] for w, i, j in spans)
    held = {w[i:j] for w, i, j in spans if i == 0 or counts[w[i:j]] > 1}

    def longest(words):
        rests = [w[i:] for w in words for i in range(len(w))]
        return [max((len(s) for s in held if rest.startswith(s)), default=0) for rest in rests]

    assert substrings.table.length[substrings.longest].tolist() == longest(words)
    assert substrings.table.length[substrings.find(Text(other, alphabet))].tolist() == longest(
        other
    )


@settings(max_examples=25)
@given(WORDS, st.sampled_from([(), ("ch",)]))
def test_a_draft_spells_its_nodes_and_cuts_no_letter(words, units):
    lexicon = Lexicon(dict.fromkeys(words, 1), Settings(units=units))
    chain = draft(lexicon, no_progress)
    for family in families(chain.forest, chain.inventory):
        for node, derivation in family.items():
            assert attach(*derivation) == node
            assert len(derivation.parent) < len(node)
            assert lexicon.constraints.is_possible(derivation)


@settings(max_examples=25)
@given(WORDS, WORD, st.sampled_from(["default", "classic"]))
def test_candidates_spell_the_word_and_rise_in_bits(words, word, heuristics):
    [found] = learn(words, heuristics=heuristics).segmenter.analyser.candidates([word], 6)
    assert {attach(stem, affix) for stem, affix, _ in found} == {word}
    assert [c.bits for c in found] == sorted(c.bits for c in found)


def test_counts_kept_through_a_whole_draft_equal_those_of_its_last_forest(language):
    chain = draft(Lexicon(dict.fromkeys(language, 1)), no_progress)
    forest, fresh = chain.forest, chain.inventory.empty_forest(len(language))
    live = np.flatnonzero(forest.live)
    live = live[np.argsort(forest.nodes.length[live], kind="stable")]
    nodes = forest.nodes[live]
    fresh.nodes.at[live], fresh.nodes.length[live] = nodes.at, nodes.length
    grow(
        fresh,
        live,
        *(column.astype(np.int64) for column in (nodes.parent, nodes.affix, nodes.change)),
    )
    assert nodes.affix.any()
    for table in ("uses", "kind_shapes", "context_shapes", "changes", "trigram_counts", "endings"):
        assert np.array_equal(forest.code[table], fresh.code[table]), table


def test_ranked_paths_are_the_heaviest_of_all_paths(language):
    forest, inventory = replica(learn(list(language)).lexicon)
    text = Text(["mushifanutishaldubi"], inventory.text.alphabet)
    forest = forest._replace(letters=text.letters, longest=inventory.substrings.find(text))
    lattice, found = blank_lattice(5), blank(FOUND, 1, 5)
    decode(forest, lattice, text.starts, np.empty(0), found, np.empty(100, np.int64))
    edges = lattice.edges[: lattice.work.edges].tolist()

    def paths_bits(state):
        if state == END:
            return [0.0]
        return [bits - log2(w) for s, t, w in edges if s == state for bits in paths_bits(t)]

    assert len(paths_bits(START)) > 5
    assert found.bits[0].tolist() == pytest.approx(sorted(paths_bits(START))[:5])


def test_the_longest_words_of_a_huge_alphabet_are_still_cut():
    stems = ["".join(chr(0x4E00 + 97 * s + i) for i in range(97)) for s in range(40)]
    model = learn([stem + ending for stem in stems for ending in ("", "ab", "cde")])
    assert model.segment(stems[0] + "cde") == [stems[0], "cde"]


SCRIPT = """
import json, sys
from linguistica_mdl import learn
from linguistica_mdl.heuristics.derivations import draft
draft.MOST_ROUNDS = 1
words = sys.argv[1:]
model = learn(words[1:])
print(json.dumps([model.segment_all(words), model.trace.steps]))
"""


def learned_with(words, **environment):
    command = [sys.executable, "-c", SCRIPT, *words]
    run = subprocess.run(command, env=os.environ | environment, capture_output=True, check=True)
    return json.loads(run.stdout)


def test_one_core_gives_what_three_do(language):
    words = list(language)
    assert learned_with(words, NUMBA_NUM_THREADS="1") == learned_with(words, NUMBA_NUM_THREADS="3")


def test_the_kernels_give_the_same_interpreted():
    words = [s + e for s in ("pul", "salt", "mark", "wait") for e in ("ing", "", "s", "ed")]
    compiled = learned_with(words)
    assert ["salt", "ing"] in compiled[0]
    assert learned_with(words, NUMBA_DISABLE_JIT="1") == compiled
