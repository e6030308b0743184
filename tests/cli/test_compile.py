from click.testing import CliRunner

from linguistica_mdl.cli import main
from linguistica_mdl.formats.text import chunk_table
from linguistica_mdl.sampler import decoder, sweep
from linguistica_mdl.subwords import appraisal


def test_compile_readies_the_learner_the_decoder_and_the_text_tools():
    assert CliRunner().invoke(main, ["compile"]).exit_code == 0
    for kernel in (sweep.sweep, decoder._decode, appraisal.appraise, chunk_table._copied):
        assert len(kernel.signatures) == 1
