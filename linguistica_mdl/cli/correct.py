"""The `correct` command."""

from collections.abc import Collection
from typing import TYPE_CHECKING

import click

from linguistica_mdl.cli._learning import saved_model_option
from linguistica_mdl.cli._memory import kept
from linguistica_mdl.cli._reading import encoding_option, tell, tier_option

if TYPE_CHECKING:
    from linguistica_mdl.correcting.rounds import Round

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
    from linguistica_mdl.correcting.rounds import Round
    from linguistica_mdl.correcting.statements import unknown_affixes
    from linguistica_mdl.formats.correction_files import read_corrections
    from linguistica_mdl.formats.model_file import read_model, write_model
    from linguistica_mdl.formats.output import check_output, check_replaceable
    from linguistica_mdl.formats.output_kinds import MODEL
    from linguistica_mdl.formats.terminal import visible

    check_output(output, [*files, model_path])
    check_replaceable(output, MODEL)
    old = read_model(model_path)
    said = read_corrections(files, old.lexicon.settings, encoding, tier)
    done = kept(Round(old, said))
    write_model(done.learned, output)
    lines, has_changes = _summary(done, said.corrections.words, len(old.lexicon.counts))
    if unknown := unknown_affixes(said.corrections, old.lexicon.derivations):
        lines.insert(0, f"no word of {model_path} has {', '.join(unknown)}")
    hint = f"; to see them all: linguistica-mdl compare {output} {model_path} --top 0"
    tell([*map(visible, lines), f"wrote {output}" + hint * has_changes])


def _summary(done: "Round", answered: Collection[str], words: int) -> tuple[list[str], bool]:
    """What to tell the user, and whether any other word changed."""
    confirmed, found = done.confirmed(answered), done.changes(answered)
    lines = [
        f"analyses: {confirmed:,} confirmed, {len(answered) - confirmed:,} corrected; "
        f"other words changed: {sum(map(len, found.values())):,} of {words:,}"
    ]
    for kind, changed in found.items():
        examples = ", ".join(map(str, changed[:EXAMPLES]))
        lines.append(f"  {kind}: {len(changed):,}, such as {examples}")
    return lines, bool(found)
