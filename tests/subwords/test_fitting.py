from itertools import accumulate, combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from linguistica_mdl.lexicon.letters import cut_at
from linguistica_mdl.subwords.appraisal import appraise
from linguistica_mdl.subwords.lattice import lattice_of

MORPHS = st.lists(st.text("ab", min_size=1, max_size=2), min_size=1, max_size=3)
WORDS = st.lists(MORPHS.map(lambda m: ["▁" + m[0], *m[1:]]), min_size=1, max_size=4)
TOKEN_LOSS = 0.25


def errors(morphs, pieces):
    """Wrong and missed cuts. A token for the word's start alone cuts nothing."""
    wanted, made = (set(accumulate(map(len, parts))) for parts in (morphs, pieces))
    return len(wanted ^ (made - {1}))


def cheapest_loss(morphs, costs, avoided=None):
    """Try every way to cut the word, and give the loss of the cheapest, if there is one."""
    word, paths = "".join(morphs), []
    for cuts in (c for n in range(len(word)) for c in combinations(range(1, len(word)), n)):
        pieces = cut_at(word, cuts)
        if costs.keys() >= set(pieces) and avoided not in pieces:
            loss = errors(morphs, pieces) + TOKEN_LOSS * len(pieces)
            paths.append((sum(map(costs.get, pieces)), loss))
    return min(paths)[1] if paths else None


def test_the_edges_of_one_word():
    lattice = lattice_of([["▁a", "b"]])
    _, starts, _, pieces, wrong = lattice.edges
    found = list(zip(starts, map(lattice.piece, pieces), wrong, strict=True))
    assert found == [(0, "▁", 0), (0, "▁a", 0), (0, "▁ab", 1), (1, "a", 0), (2, "b", 0)]


@given(WORDS)
def test_every_edge_names_the_string_that_it_covers(words):
    lattice = lattice_of(words)
    firsts, starts, ends, pieces, _ = lattice.edges
    names = [lattice.piece(piece) for piece in range(len(lattice.lengths))]
    assert len(set(names)) == len(names)
    for number, morphs in enumerate(words):
        edges = range(firsts[number], firsts[number + 1])
        covered = ["".join(morphs)[starts[edge] : ends[edge]] for edge in edges]
        assert covered == [names[pieces[edge]] for edge in edges]
        assert set(morphs) <= set(covered)


@pytest.mark.parametrize("appraiser", [appraise, getattr(appraise, "py_func", appraise)])
@given(st.permutations("abcdef"), st.sets(st.integers(1, 5)), st.integers(0, 999))
def test_a_pieces_worth_is_the_loss_that_it_spares(appraiser, letters, cuts, seed):
    word = "▁" + "".join(letters)
    words = [cut_at(word, [cut + 1 for cut in sorted(cuts)]), [word], cut_at(word, [3])]
    lattice, generator = lattice_of(words), np.random.default_rng(seed)
    names = [lattice.piece(piece) for piece in range(len(lattice.lengths))]
    costs = generator.uniform(1, 3, len(names))
    is_member = (lattice.lengths == 1) | (generator.random(len(names)) < 0.5)
    members = {name: cost for name, cost, m in zip(names, costs, is_member, strict=True) if m}

    def spared(morphs, name, cost):
        joined = members | {name: cost}
        with_it = cheapest_loss(morphs, joined)
        without = cheapest_loss(morphs, joined, avoided=name)
        return 0 if without is None else without - with_it

    found = appraiser(lattice.edges, np.full(len(words), TOKEN_LOSS), costs, is_member)
    pairs = zip(names, costs, strict=True)
    assert found.worth == pytest.approx([sum(spared(m, *pair) for m in words) for pair in pairs])
