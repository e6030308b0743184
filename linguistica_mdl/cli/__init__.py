"""The `linguistica-mdl` command. Each subcommand is a file here that defines `command`."""

import logging
import os
import pkgutil
import sys
from importlib import import_module
from itertools import chain
from typing import Any

import click

from linguistica_mdl.cli._interrupts import interrupts_insisted_on
from linguistica_mdl.cli._memory import uncollected
from linguistica_mdl.cli._standard_streams import guarded_streams
from linguistica_mdl.errors import InputError

SECTIONS = {
    "Learn and apply": ("learn", "segment", "stem", "join", "count", "export"),
    "Look at a model": (
        "grammar",
        "report",
        "paradigm",
        "explain",
        "signatures",
        "affixes",
        "rules",
    ),
    "Correct and score it": ("suggest", "correct", "evaluate", "compare", "bits"),
}
"""How --help groups the commands. Any that is not named here comes last."""


class BadInput(click.ClickException):
    """Shown as one line, with no traceback."""

    exit_code = 2


class Commands(click.Group):
    """Finds each command in the module of its name, and imports only the one that runs."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        names = (module.name for module in pkgutil.iter_modules(__path__))
        return sorted(name for name in names if not name.startswith("_"))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = import_module(f"{__name__}.{cmd_name}").command
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        names = self.list_commands(ctx)
        if args[0] not in names and not ctx.resilient_parsing:
            from difflib import get_close_matches

            for name in get_close_matches(args[0], names, 1):
                ctx.fail(f"No such command {args[0]!r}. Did you mean {name!r}?")
        return super().resolve_command(ctx, args)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        """By section, each with the whole of its first sentence."""
        summaries = {
            name: command.get_short_help_str(sys.maxsize)
            for name in self.list_commands(ctx)
            if (command := self.get_command(ctx, name))
        }
        width = max(map(len, summaries))
        others = [name for name in summaries if name not in chain(*SECTIONS.values())]
        for title, names in {**SECTIONS, "Other commands": others}.items():
            with formatter.section(title):
                formatter.write_dl([(name.ljust(width), summaries[name]) for name in names])

    def main(self, *args: Any, **kwargs: Any) -> Any:
        with guarded_streams():
            return super().main(*args, **kwargs)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            with interrupts_insisted_on(), uncollected():
                return super().invoke(ctx)
        except InputError as error:
            raise BadInput(str(error)) from error


# Without `color`, click.echo would cut whatever looks like a colour code out of piped words.
@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"], "color": True})
@click.version_option(package_name="linguistica-mdl")
@click.pass_context
def main(context: click.Context) -> None:
    """Learn stems, affixes and signatures from a word list or text in any language.

    \b
    Examples:
      linguistica-mdl segment words.txt
      linguistica-mdl learn texts/ -o model.json
      linguistica-mdl report -m model.json -o report.html
    """
    if context.invoked_subcommand != "measure":  # Idle BLAS threads would spin on a core we need.
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    logging.basicConfig(format="%(message)s")
    logging.getLogger("linguistica_mdl").setLevel(logging.INFO)
