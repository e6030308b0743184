"""The `join` command."""

import sys

import click


@click.command("join")
@click.argument("inputs", nargs=-1, metavar="[INPUT]...")
@click.option("--marker", help="The marker that the text was segmented with.  [default: +]")
def command(inputs: tuple[str, ...], marker: str | None) -> None:
    """Undo `segment --format text`, giving the original text back exactly.

    With no INPUT, or with -, it reads standard input.

    \b
    Example:
      linguistica-mdl join marked.txt > original.txt
    """
    from linguistica_mdl.formats.streams import read_blocks
    from linguistica_mdl.formats.text.marking import DEFAULT_MARKER, join_cuts

    for source in inputs or ["-"]:
        blocks = read_blocks(source, keep_bom=True)
        for text in join_cuts(blocks, DEFAULT_MARKER if marker is None else marker):
            sys.stdout.write(text)
            sys.stdout.flush()
