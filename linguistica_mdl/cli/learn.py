"""The `learn` command."""

import click

from linguistica_mdl.cli._learning import Learning, learned, learning_options
from linguistica_mdl.cli._reading import reading_options
from linguistica_mdl.formats.options import ReadOptions


@click.command("learn")
@click.argument("inputs", nargs=-1, required=True, metavar="INPUT...")
@click.option("-o", "--output", required=True, metavar="MODEL", help="JSON; .gz compresses it.")
@click.option("--trace", metavar="FILE", help="Write each accepted edit as a line of JSON.")
@learning_options
@reading_options
def command(
    inputs: tuple[str, ...],
    output: str,
    trace: str | None,
    learning: Learning,
    reading: ReadOptions,
) -> None:
    """Learn a model from word lists or text, and save it.

    \b
    Example:
      linguistica-mdl learn corpora/english.tsv -o english.json
    """
    from linguistica_mdl.formats.output import check_output, check_replaceable
    from linguistica_mdl.formats.output_kinds import MODEL, TRACE
    from linguistica_mdl.formats.trace import write_trace

    sources = [*inputs, learning.config, learning.annotations]
    check_output(output, sources)
    check_replaceable(output, MODEL)
    if trace is not None:
        check_output(trace, [*sources, output])
        check_replaceable(trace, TRACE)
    model, _ = learned(inputs, learning, reading)
    model.save(output)
    if trace is not None:
        write_trace(model.trace, trace)
    before, after = model.trace.start_bits, model.description_length().total_bits
    edits = f"accepted edits: {len(model.trace.steps):,}"
    result = f"{before:,.0f} bits fell to {after:,.0f}; {edits}"
    if model.learned.teaching and not model.trace.steps:
        result = f"{after:,.0f} bits with the corrections"
    click.echo(f"wrote {output}; {result}", err=True)
