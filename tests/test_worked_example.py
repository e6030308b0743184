import re
from math import log2

from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from linguistica_mdl import Settings, worked_example
from linguistica_mdl.cli import main
from linguistica_mdl.formats.bits import cells
from linguistica_mdl.lexicon.lexicon import Lexicon
from linguistica_mdl.scoring.recount import recount


def worked_out(arithmetic):
    """What a student gets from the printed text."""
    python = re.sub(r"log (\d+)", r"log(\1)", arithmetic).replace("·", "*")
    return eval(python, {"log": log2})


@given(st.lists(st.integers(1, 50), min_size=28, max_size=28), st.sampled_from([0, 1]))
def test_the_terms_add_up_to_the_scorers_cells_under_any_weights(weights, analysis):
    counts = dict(zip(worked_example.COUNTS, weights, strict=True))
    derivations = worked_example.lexicons()[analysis].derivations
    lexicon = Lexicon(counts, Settings(counts="tokens"), derivations)
    computed, terms = cells(recount(lexicon)), worked_example.terms(lexicon)
    assert list(terms) == list(worked_example.FORMULAS)
    for cell, parts in terms.items():
        assert sum(worked_out(term.arithmetic) for term in parts) == approx(computed[cell])


def test_each_printed_line_of_arithmetic_is_right():
    shown = CliRunner().invoke(main, ["example"]).stdout
    lines = re.findall(r"(?m)^(?:  \D+?)?  ((?:\d|log).*?) += +([\d.]+)$", shown)
    assert len(lines) == 2 * (15 + 2)
    for arithmetic, bits in lines:
        assert worked_out(arithmetic) == approx(float(bits), abs=2e-4)
    assert ("2·log(23/2) + log(23/5) + 2·log(23/7)", "12.6812") in lines
    for cell, formula in worked_example.FORMULAS.items():
        assert shown.count(f"{cell} = {formula}\n") == 2
