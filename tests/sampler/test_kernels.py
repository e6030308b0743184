"""The compiled sampler against plain versions of what it computes."""

import json
import os
import subprocess
import sys
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations
from math import log2

import numba
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from linguistica_mdl import Settings, learn
from linguistica_mdl.heuristics import no_progress
from linguistica_mdl.lexicon.affixes import attach
from linguistica_mdl.lexicon.letters import Letters, cuts_between
from linguistica_mdl.lexicon.lexicon import Lexicon
from linguistica_mdl.lexicon.morphs import MorphTable
from linguistica_mdl.lexicon.validity import fault
from linguistica_mdl.sampler.arrays import MANY, MODIFIER, SIDES, SUFFIX
from linguistica_mdl.sampler.batches import _starts
from linguistica_mdl.sampler.chain import Chain
from linguistica_mdl.sampler.dealing import numbered_words
from linguistica_mdl.sampler.decoder import Decoder
from linguistica_mdl.sampler.draft import draft, drafting_task, run_chains
from linguistica_mdl.sampler.evidence import affix_evidence
from linguistica_mdl.sampler.forest import cut_space
from linguistica_mdl.sampler.harvest import families
from linguistica_mdl.sampler.lattice import NO_ARC
from linguistica_mdl.sampler.numbering import numbering
from linguistica_mdl.sampler.pooling import pooled
from linguistica_mdl.sampler.settings import Code, Search, search_for
from linguistica_mdl.sampler.substrings import Substrings, lay_word, word_space
from linguistica_mdl.sampler.sweep import add_cuts
from linguistica_mdl.sampler.text import Text

PIECES = ["a", "b", "ab", "ba", "c", "h", "e", "e\u0329", "bb", "cab", "1", "20"]
WORD = st.lists(st.sampled_from(PIECES), min_size=1, max_size=7).map("".join)
WORDS = st.lists(WORD, min_size=1, max_size=60, unique=True)
PLAIN_WORD = st.text("abc", min_size=1, max_size=8)


def task_for(counts, **search):
    lexicon = Lexicon(counts)
    with ThreadPoolExecutor(1) as pool:
        return drafting_task(lexicon, numbered_words(lexicon), Code(), Search(**search), pool)


call_lay_word = numba.njit(lambda *arguments: lay_word(*arguments))


def derivations_of(drafted):
    return {node: derivation for family in drafted for node, derivation in family.items()}


def drafted_derivations(lexicon):
    return derivations_of(draft(lexicon, numbered_words(lexicon), no_progress))


@given(st.lists(PLAIN_WORD, min_size=1, max_size=30, unique=True), PLAIN_WORD)
def test_the_trie_holds_beginnings_short_strings_and_repeats(words, other):
    substrings = Substrings(numbering(Text(words, Letters())))
    alphabet = substrings.text.alphabet
    spans = [(w, i, j) for w in words for j in range(len(w) + 1) for i in range(j)]
    counts = Counter(w[i:j] for w, i, j in spans)
    held = {w[i:j] for w, i, j in spans if i == 0 or j - i <= 3 or counts[w[i:j]] > 1}
    spelled = substrings.text.strings(substrings.at, substrings.length)
    laid = word_space()
    call_lay_word(substrings.trie, alphabet.bits, substrings.text.beside([other]).letters, laid)
    assert spelled[substrings.find([other])[0]] == (other if other in held else "")
    for text, found in ((words, substrings.spans), ([other], laid)):
        stretches = [w[i:j] for w in text for i in range(len(w)) for j in range(i + 1, len(w) + 1)]
        assert [spelled[s] for s in found.strings if s] == [s for s in stretches if s in held]


@given(st.lists(PLAIN_WORD, min_size=1, max_size=30, unique=True), st.booleans())
def test_each_numbered_string_has_its_head_and_its_count(words, repeats):
    text, strings, _, _ = numbering(Text(words, Letters()), repeats)
    spelled = text.strings(strings.at, strings.length)
    counts = Counter(w[i:j] for w in words for j in range(len(w) + 1) for i in range(j))
    assert [spelled[head] for head in strings.head] == [s[:-1] for s in spelled]
    assert strings.occurrences.tolist() == [counts[s] for s in spelled]
    assert {w[:j] for w in words for j in range(len(w) + 1)} <= set(spelled)


@given(st.lists(PLAIN_WORD, min_size=1, max_size=30, unique=True), st.sampled_from(SIDES))
def test_the_evidence_for_affixes_equals_a_plain_reading_of_the_trie(words, side):
    substrings = Substrings(numbering(Text(words, Letters())))
    inward = 1 if side == SUFFIX else -1
    read, ways_on, plain = [word[::inward] for word in words], defaultdict(list), Counter()
    for word in read:
        for end in range(1, len(word) + 1):
            ways_on[word[:end]].append(word[end : end + 1])
    branches = {stem for stem, ways in ways_on.items() if len(set(ways)) > 1}
    for word in read:
        for start, end in combinations(range(1, len(word) + 1), 2):
            is_branch, longer = word[:start] in branches, word[:end]
            inner = (is_branch and longer in branches - {*read}) / len(ways_on[longer])
            weight = inner if end < len(word) else is_branch + Search.bare_edge
            plain[word[start:end][::inward]] += weight * (end - start <= Search.longest_affix)
    spelled = substrings.text.strings(substrings.at, substrings.length)
    evidence = affix_evidence(substrings, side, 0.0, Search())
    assert evidence.tolist() == pytest.approx([plain[string] for string in spelled])


def test_no_batch_of_a_long_list_holds_neighbours_in_the_alphabet(language, monkeypatch):
    monkeypatch.setattr(Search, "long_list", 0)
    text = numbered_words(Lexicon(dict.fromkeys(language, 1))).text
    places = {word: place for place, word in enumerate(sorted(sorted(language), key=len))}
    batches = np.split([places[word] for word in text.words], _starts(text.lengths)[1:])
    assert sorted(text.words) == sorted(language)
    assert max(map(len, batches)) > 20
    assert min(np.diff(np.sort(batch)).min(initial=2) for batch in batches) > 1


@settings(max_examples=15)
@given(WORDS, st.sampled_from([(), ("ch",)]))
def test_a_draft_is_valid_and_cuts_no_letter_or_number(words, units):
    lexicon = Lexicon(dict.fromkeys(words, 1), Settings(units=units))
    derivations = drafted_derivations(lexicon)
    assert fault(derivations, {}) is None
    for word in words:
        possible = cuts_between(lexicon.letters.uncuttable(word))
        assert set(cuts_between(MorphTable(derivations).texts(word))) <= set(possible)


@settings(max_examples=15)
@given(WORDS, WORD, st.sampled_from(["default", "classic"]))
def test_candidates_spell_the_word_and_rise_in_bits(words, word, heuristics):
    [found] = Decoder(learn(words, heuristics=heuristics).lexicon, Code()).candidates([word], 6)
    assert {attach(stem, affix) for stem, affix, _ in found} == {word}
    assert [c.bits for c in found] == sorted(c.bits for c in found)


@pytest.fixture(scope="module")
def chain(language):
    roots = sorted(word for word, morphs in language.items() if len(morphs) == 1)
    words = [*language, *map(str.__add__, roots[:60], roots[60:])]
    task = task_for({word: 1 + len(word) % 3 for word in words}, most_chains=2)
    with ThreadPoolExecutor(1) as pool:
        return task, run_chains(task, pool, no_progress)[0]


def test_all_that_a_forest_keeps_running_equals_a_recount(chain):
    task, forest = chain[0], chain[1].forest.nodes.view(np.recarray)
    live = np.flatnonzero(forest.is_live).tolist()
    children, tokens = np.zeros_like(forest.children), np.zeros_like(forest.tokens)
    for node in live:
        children[forest.parent[node], forest.side[node]] += forest.parent[node] > 0
        listed, child = [], forest.child[node]
        while child:
            listed.append(child)
            child = forest.next[child]
        assert sorted(listed) == np.flatnonzero(forest.is_live & (forest.parent == node)).tolist()
        assert listed or forest.is_word[node]
    for node, count in enumerate(task.word_counts, 1):
        while node:
            tokens[node], node = tokens[node] + count, forest.parent[node]
    modifiers = forest.modifier[forest.is_live & (forest.affix == MODIFIER)]
    assert len(modifiers) > 20
    assert np.array_equal(forest.modifier_uses, np.bincount(modifiers, minlength=len(tokens)))
    assert np.array_equal(forest.children, children)
    assert np.array_equal(forest.tokens, tokens)


def test_the_counts_equal_a_plain_count(chain):
    (inventory, *_), counts = chain[0], chain[1].counts
    forest = chain[1].forest.nodes.view(np.recarray)
    substrings = inventory.substrings
    letters, follows, shapes, roots = substrings.text.letters, Counter(), Counter(), []
    for node in np.flatnonzero(forest.is_live):
        side, affix, below = forest.side[node], forest.affix[node], forest.parent[node]
        sizes = (int(forest.is_word[node]), *np.minimum(forest.children[node], MANY))
        shapes[side, affix, np.ravel_multi_index(sizes, (2, MANY + 1, MANY + 1))] += 1
        if not affix:
            roots += substrings.text.strings(forest.at[[node]], forest.length[[node]])
            continue
        on_word = int(forest.is_word[below])
        while forest.affix[below] and forest.side[below] != side:
            below = forest.parent[below]
        edge = letters[forest.at[below] + (forest.length[below] - 1) * (side == SUFFIX)]
        follows[side, forest.affix[below] or inventory.size + edge, on_word, affix] += 1
    for table, plain in ((counts.follows, follows), (counts.shapes, shapes)):
        assert {tuple(cell): table[tuple(cell)] for cell in np.argwhere(table)} == plain
    grams = substrings.text.strings(substrings.at, substrings.length)[1 : counts.grams.shape[1]]
    anywhere = Counter(
        r[i : i + n] for r in roots for n in (1, 2, 3) for i in range(len(r) - n + 1)
    )
    assert counts.grams[0, 1:].tolist() == [anywhere[gram] for gram in grams]
    for row, test in zip(counts.grams[1:], (str.startswith, str.endswith), strict=True):
        assert row[1:200].tolist() == [sum(test(r, gram) for r in roots) for gram in grams[:199]]
    assert (
        counts.root_lengths.tolist() == np.bincount(list(map(len, roots)), minlength=101).tolist()
    )


def test_the_votes_fall_where_the_harvest_cuts(chain):
    (inventory, counts, *_), forest = chain[0], chain[1].forest
    text, table = inventory.substrings.text, MorphTable(derivations_of(families(forest, inventory)))
    votes = np.zeros(len(text.letters))
    add_cuts(forest, inventory.affixes, np.ones(len(counts)), cut_space(), votes)
    for word, start in zip(text.words, text.starts, strict=False):
        voted = np.flatnonzero(votes[start : start + len(word)]).tolist()
        assert set(cuts_between(table.texts(word))) <= set(voted)
        assert "modifier" in str(table[word]) or voted == cuts_between(table.texts(word))


def test_ranked_paths_are_the_heaviest_of_all_paths(language):
    decoder = Decoder(learn(list(language)).lexicon, Code())
    [found] = decoder.candidates(["mushifanutishaldubi"], 12)
    lattice, follows = decoder._spare.get()[0].lattice, decoder._scene.chances.follows

    def chains(side, position, context, on_word, order):
        """Each chain's weight against the best one's, found by trying them all."""
        ways = []
        stop = lattice.stops[side, position]
        for arc in lattice.arcs[stop.first_arc : stop.end_arc]:
            weight = follows[side, context, on_word, arc.affix] * arc.weights[order]
            ways += [weight * rest for rest in chains(side, arc.outer, arc.affix, 0, order)]
        return [way / max(ways) for way in ways] or [1.0]

    weights = []
    for core in lattice.cores[: lattice.subject[0].cores]:
        side, edges, on_word, contexts = core.side, core.edges, core.on_word, core.contexts
        assert core.arc == NO_ARC
        first = chains(side, edges[side], contexts[side], on_word, int(edges[1 - side] > 0))
        second = chains(1 - side, edges[1 - side], contexts[1 - side], 0, 0)
        weights += [core.weight * a * b for a in first for b in second]
    assert len(weights) > 12
    assert [c.bits for c in found] == pytest.approx(sorted(-log2(w) for w in weights)[:12])


def test_the_sampler_cuts_the_longest_words_of_a_huge_alphabet():
    stems = ["".join(chr(0x4E00 + 97 * s + i) for i in range(97)) for s in range(40)]
    words = [stem + ending for stem in stems for ending in ("", "ab", "cde")]
    table = MorphTable(drafted_derivations(Lexicon(dict.fromkeys(words, 1))))
    assert [table.texts(stem + "cde") for stem in stems] == [[stem, "cde"] for stem in stems]


def test_in_a_long_list_sure_words_rest_and_the_cuts_are_as_good(language):
    def drafted(long_list):
        task = task_for(dict.fromkeys(language, 1), long_list=long_list)
        chain = Chain(task, 0)
        for turn in range(task.sweeps - 1):
            chain.advance(turn)
        # No visit can now leave a node sure, so those that stay sure were passed over.
        chain.forest.nodes["is_sure"][:] = True
        chain._task = task._replace(search=Search(long_list=long_list, sure=2.0))
        chain.advance(task.sweeps - 1)
        table = MorphTable(derivations_of(families(chain.forest, task.inventory)))
        right = sum(table.texts(word) == morphs for word, morphs in language.items())
        return chain.forest.nodes["is_sure"][1 : len(language) + 1].mean(), right / len(language)

    (rested, right), (never, right_without) = drafted(0), drafted(len(language))
    assert (rested, never) == (pytest.approx(1 - 1 / Search.patience, abs=0.05), 0)
    assert right > right_without - 0.03 > 0.8


def test_threads_that_share_a_sweep_give_what_one_does(language):
    task = task_for(dict.fromkeys(language, 1), long_list=0, sweeps=(8, 8, 8))
    alone, shared = Chain(task, 0), Chain(task, 0)
    for turn in range(task.sweeps):
        alone.advance(turn)
        shared.advance(turn, threads=3)
    assert alone.votes.any()
    assert np.array_equal(alone.votes, shared.votes)
    assert alone.forest.nodes.tobytes() == shared.forest.nodes.tobytes()


def test_a_list_too_long_for_two_chains_has_one_of_its_own_kind():
    sizes = (500, 10_000, 32_000, 32_001, 500_000)
    assert [search_for(words, 0).chains(words) for words in sizes] == [6, 4, 2, 1, 1]


def test_only_a_common_word_forgets_its_early_votes(language):
    counts = {word: 1024 ** (len(word) % 2) for word in language}
    tasks = [task_for(counts, voting_phase=0.0, forgetting=rate) for rate in (0.0, 100.0)]
    even, forgetful = chains = [Chain(task, 0) for task in tasks]
    for turn in range(4):
        for chain in chains:
            chain.advance(turn)
    text, last = tasks[0].inventory.substrings.text, np.zeros(len(even.votes))
    add_cuts(even.forest, tasks[0].inventory.affixes, np.ones(len(counts)), cut_space(), last)
    is_common = (text.lengths % 2 == 1).repeat(text.lengths)
    assert np.array_equal(forgetful.shares[~is_common], even.shares[~is_common])
    assert forgetful.shares[is_common] == pytest.approx(last[is_common], abs=0.01)
    assert even.shares[is_common] != pytest.approx(last[is_common], abs=0.01)


def test_a_slip_is_outvoted_by_the_places_that_are_spelled_alike():
    words = [f"{first}{second}tler" for first in "bcdfg" for second in "aeiou"] + ["xyzzy"]
    task = task_for(dict.fromkeys(words, 1))
    starts = task.inventory.substrings.text.starts
    shares = np.zeros(starts[-1])
    shares[starts[1:25] + 3] = shares[starts[7] + 1] = shares[starts[25] + 2] = 1
    cuts = np.flatnonzero(pooled(shares, task) > Search.enough_votes)
    assert {starts[0] + 3, starts[25] + 2} <= set(cuts)
    assert starts[0] + 2 not in cuts


SCRIPT = """
import json, sys
from linguistica_mdl import learn
from linguistica_mdl.sampler import draft
draft.search_for = lambda *_: draft.Search(most_chains=2, sweeps=(8, 8, 8))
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
