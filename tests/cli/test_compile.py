import subprocess
import sys

SCRIPT = """
from linguistica_mdl.cli import main
from linguistica_mdl.formats.text import chunk_table
from linguistica_mdl.sampler import decoder, sweep
from linguistica_mdl.subwords import appraisal

main(["compile"], standalone_mode=False)
for kernel in (sweep.sweep, decoder._decode, appraisal.appraise, chunk_table._copied):
    assert len(kernel.signatures) == 1, kernel
"""


def test_compile_readies_the_learner_the_decoder_and_the_text_tools():
    """In a process of its own, where no other test has run a kernel."""
    run = subprocess.run([sys.executable, "-c", SCRIPT], capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
