"""The `example` command."""

from math import fsum
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from linguistica_mdl.lexicon.lexicon import Lexicon

_NOTATION = """\
T, F and Σ are the stems, suffixes and signatures. W is the corpus, and W_A its words with a suffix
other than NULL. [x] counts tokens, <X> counts types and |x| counts letters. log is base 2."""


@click.command("example")
@click.option(
    "--heuristics",
    type=click.Choice(["default", "classic"]),
    default="classic",
    show_default=True,
    help="Those that the search uses.",
)
def command(heuristics: str) -> None:
    """Work through the textbook example of 28 words, cell by cell.

    Shows the formula and arithmetic of each cell of two analyses, the slips in the printed
    figures, and the search finding an analysis for itself.

    \b
    Example:
      linguistica-mdl example
    """
    from linguistica_mdl import worked_example
    from linguistica_mdl.formats.bits import cells
    from linguistica_mdl.formats.table_writer import format_table
    from linguistica_mdl.scoring.recount import recount

    click.echo(f"The corpus: {len(worked_example.COUNTS)} words, each seen once.\n{_NOTATION}")
    totals = []
    for number, lexicon in enumerate(worked_example.lexicons(), 1):
        printed, computed = worked_example.PRINTED[number - 1], cells(recount(lexicon))
        totals.append(computed["total"])
        click.echo(f"\nAnalysis {number}\n{_paradigms(lexicon)}\n")
        click.echo(_arithmetic(lexicon))
        for cell, parts in worked_example.SUMS.items():
            numbers = " + ".join(f"{computed[part]:.4f}" for part in parts)
            click.echo(f"{cell} = {' + '.join(parts)}\n  {numbers} = {computed[cell]:.4f}\n")
        rows = [
            (cell, f"{printed[cell]:7.2f}" if cell in printed else None, bits)
            for cell, bits in computed.items()
        ]
        click.echo(format_table(("bits", "printed", "computed"), rows, decimals=4), nl=False)
    click.echo(f"\nAnalysis 2 is shorter by {totals[0] - totals[1]:.4f} bits.")

    click.echo("\nSlips in the printed figures of analysis 2")
    for term, printed_bits, bits, reason in worked_example.slips():
        click.echo(f"  {term}: {printed_bits:.2f} should be {bits:.2f}; {reason}.")
    _show_search(heuristics, totals[1])


def _arithmetic(lexicon: "Lexicon") -> str:
    """Each cell's formula, and under it its terms and their sum, aligned across the cells."""
    from linguistica_mdl.worked_example import FORMULAS, terms

    cells, lines = terms(lexicon), []
    every_term = [term for parts in cells.values() for term in parts]
    left = max(len(term.purpose) for term in every_term)
    middle = max(len(term.arithmetic) for term in every_term)
    for cell, parts in cells.items():
        lines.append(f"{cell} = {FORMULAS[cell]}")
        for purpose, numbers, bits in [*parts, ("sum", "", fsum(term.bits for term in parts))]:
            lines.append(f"  {purpose:{left}}  {numbers:{middle}} = {bits:8.4f}")
        lines.append("")
    return "\n".join(lines)


def _show_search(heuristics: str, textbook_bits: float) -> None:
    from linguistica_mdl.heuristics.registry import heuristics_named
    from linguistica_mdl.lexicon.affixes import rule_name
    from linguistica_mdl.lexicon.derivation import Edit
    from linguistica_mdl.lexicon.lexicon import Lexicon
    from linguistica_mdl.lexicon.morphs import MorphTable
    from linguistica_mdl.search import search
    from linguistica_mdl.worked_example import COUNTS

    lexicon, lines = Lexicon(COUNTS), []

    def describe(edit: Edit, bits: float) -> None:
        table = MorphTable(lexicon.derivations)
        cuts = ("-".join(table.texts(node)) for node in sorted(edit.derivations))
        lines.append(f"  {bits:9.4f}  {edit.move}: {' '.join(cuts)}")

    trace = search(lexicon, heuristics_named(heuristics, len(lexicon.counts)), on_accept=describe)
    click.echo(f"\nThe {heuristics} search on the bare words: the total after each accepted edit")
    for line in [f"  {trace.start_bits:9.4f}  start: every word is a stem", *lines]:
        click.echo(click.wrap_text(line, 100, subsequent_indent=" " * 15))
    rules = {s for _, affix in lexicon.derivations.values() for s in affix if s.drop or s.add}
    click.echo(f"\nIt finds\n{_paradigms(lexicon)}")
    for _, suffix, drop, add, *_ in sorted(rules):
        click.echo(f"  with the spelling rule {rule_name(drop, add)} before -{suffix}")
    click.echo(f"at {trace.steps[-1].bits:.4f} bits, against {textbook_bits:.4f} for analysis 2.")


def _paradigms(lexicon: "Lexicon") -> str:
    from linguistica_mdl.lexicon.affixes import signature_name

    lines = (
        f"  {{{', '.join(stems)}}} × {signature_name(signature)}"
        for signature, stems in lexicon.signatures().items()
    )
    return "\n".join(click.wrap_text(line, 100, subsequent_indent="   ") for line in lines)
