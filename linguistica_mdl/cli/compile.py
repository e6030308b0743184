"""The `compile` command."""

from string import ascii_lowercase
from tempfile import TemporaryDirectory

import click

TOKENIZER_SIZE = 1000
WORDS = [f"s{a}{b}t{end}" for a in ascii_lowercase for b in ascii_lowercase for end in ("", "ing")]


@click.command("compile")
def command() -> None:
    """Compile the learner, the decoder and the text tools now, so that no later run has to.

    \b
    Example, in a container image:
      NUMBA_CACHE_DIR=/opt/kernels linguistica-mdl compile
    """
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    # One process compiles one function at a time.
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        learner = pool.submit(_learn)
        _apply()
        learner.result()


def _learn() -> None:
    from linguistica_mdl.model import learn

    learn(WORDS)


def _apply() -> None:
    from linguistica_mdl.formats.text.chunk_table import rewrite_chunks
    from linguistica_mdl.model import learn

    model = learn(WORDS, heuristics="classic")
    model.segment("blorping")
    with TemporaryDirectory() as folder:
        model.export_tokenizer(folder, TOKENIZER_SIZE)
    list(rewrite_chunks(["a b"], list))
