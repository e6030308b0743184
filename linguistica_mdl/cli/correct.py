"""The `correct` command."""

from typing import TYPE_CHECKING

import click

from linguistica_mdl.cli._learning import saved
from linguistica_mdl.cli._reading import encoding_option, tell, tier_option
from linguistica_mdl.cli._views import saved_model_option

if TYPE_CHECKING:
    from linguistica_mdl.model import Model

EXAMPLES = 3


@click.command("correct")
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@saved_model_option
@click.option("-o", "--output", required=True, metavar="NEW", help="The corrected model.")
@tier_option
@encoding_option
def command(
    files: tuple[str, ...], model_path: str, output: str, tier: str | None, encoding: str | None
) -> None:
    """Pin analyses in a model, and spread the corrections to the words that are like them.

    A FILE has a word and its morphs on each row, as suggest writes them, or is a Toolbox or FLEx
    text with analysed words. One named .yaml holds statements about affixes. An analysis that the
    model already has changes no other word, and earlier corrections are kept.

    \b
    Example:
      linguistica-mdl correct answers.csv -m english.json -o corrected.json
    """
    from linguistica_mdl.formats.correction_files import read_corrections
    from linguistica_mdl.formats.output import check_output, check_replaceable
    from linguistica_mdl.formats.output_kinds import MODEL

    check_output(output, [*files, model_path])
    check_replaceable(output, MODEL)
    old = saved(model_path)
    said = read_corrections(files, old.settings, encoding, tier)
    new = old.correct(said)
    new.save(output)
    lines, has_changes = _summary(old, new, list(said.corrections.words))
    hint = f"; to see them all: linguistica-mdl compare {output} {model_path} --top 0"
    tell([*lines, f"wrote {output}" + hint * has_changes])


def _summary(old: "Model", new: "Model", answered: list[str]) -> tuple[list[str], bool]:
    """What to tell the user, and whether any other word changed."""
    from linguistica_mdl.correcting.changes import changes
    from linguistica_mdl.formats.terminal import visible

    pairs = zip(old.analyse_all(answered), new.analyse_all(answered), strict=True)
    confirmed = sum(was.pieces == now.pieces for was, now in pairs)
    found = changes(old.lexicon, new.lexicon, set(answered))
    lines = [
        f"analyses: {confirmed:,} confirmed, {len(answered) - confirmed:,} corrected; "
        f"other words changed: {sum(map(len, found.values())):,} of {len(old.lexicon.counts):,}"
    ]
    for kind, changed in found.items():
        examples = ", ".join(map(str, changed[:EXAMPLES]))
        lines.append(visible(f"  {kind}: {len(changed):,}, such as {examples}"))
    return lines, bool(found)
