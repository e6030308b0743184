"""The `compile` command."""

from string import ascii_lowercase
from tempfile import TemporaryDirectory

import click

TOKENIZER_SIZE = 1000


@click.command("compile")
def command() -> None:
    """Compile the learner, the decoder and the text tools now, so that no later run has to.

    \b
    Example, in a container image:
      NUMBA_CACHE_DIR=/opt/kernels linguistica-mdl compile
    """
    from linguistica_mdl.formats.text.chunk_table import rewrite_chunks
    from linguistica_mdl.model import learn

    stems = [f"s{first}{second}t" for first in ascii_lowercase for second in ascii_lowercase]
    model = learn([stem + suffix for stem in stems for suffix in ("", "ing")])
    model.segment("blorping")
    with TemporaryDirectory() as folder:
        model.export_tokenizer(folder, TOKENIZER_SIZE)
    list(rewrite_chunks(["a b"], list))
