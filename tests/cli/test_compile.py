import os
import subprocess
import sys

SCRIPT = """
from itertools import product
from linguistica_mdl import learn
from linguistica_mdl.formats.text import chunk_table
from linguistica_mdl.sampler import decoder, sweep
from linguistica_mdl.subwords import appraisal

model = learn(map("".join, product("bdfgk", "aeiou", "lmnrs", "aeiou", ["t", "ting"])))
model.segment("blorping")
model.export_tokenizer("pieces", 1000)
list(chunk_table.rewrite_chunks(["a b"], list))
for kernel in (sweep.sweep, decoder._decode, appraisal._appraise, chunk_table._copied):
    assert kernel.stats.cache_hits and not kernel.stats.cache_misses, kernel
"""


def test_after_compile_nothing_is_compiled_again(tmp_path):
    environment = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path / "kernels")}
    for arguments in (["-m", "linguistica_mdl", "compile"], ["-c", SCRIPT]):
        command = [sys.executable, *arguments]
        run = subprocess.run(command, capture_output=True, text=True, env=environment, cwd=tmp_path)
        assert run.returncode == 0, run.stderr
