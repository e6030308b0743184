"""The `linguistica-mdl` command. Each subcommand is a file here that defines `command`."""

import io
import logging
import pkgutil
import sys
from importlib import import_module
from typing import Any

import click

from linguistica_mdl.errors import InputError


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

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except InputError as error:
            raise BadInput(str(error)) from error


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="linguistica-mdl")
def main() -> None:
    """Learn stems, affixes and signatures from a word list or text in any language.

    \b
    Example:
      linguistica-mdl segment words.txt
    """
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")
    logging.basicConfig(format="%(message)s")
    logging.getLogger("linguistica_mdl").setLevel(logging.INFO)
