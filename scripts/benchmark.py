"""Measure accuracy, speed and memory, and print Markdown tables.

    python scripts/benchmark.py peers accuracy --gold FOLDER

Needs the `benchmarks` dependency group, Linux or macOS, and an idle machine. FOLDER holds
LANG.words.tsv (word TAB count) and LANG.gold.tsv; a LANG-large.words.tsv is segmented with LANG's
model. Each section's method stands at the top of its module in benchmarks/.
"""

import argparse
import os
import platform
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.languages import LEXEMES, find_languages

GOLD_SECTIONS = (
    "peers",
    "learning",
    "accuracy",
    "variations",
    "pins",
    "predictions",
    "repairs",
    "subwords",
)
SECTIONS = (*GOLD_SECTIONS, "lexemes", "scale", "applying", "commands", "measure")


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be 1 or more")
    return int(text)


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    add = parser.add_argument
    add("sections", nargs="+", choices=SECTIONS, metavar="SECTION", help=", ".join(SECTIONS))
    add("--gold", type=Path, metavar="FOLDER", help=f"needed by {', '.join(GOLD_SECTIONS)}")
    add(
        "--lexemes", type=Path, metavar="FOLDER", help="with LANG.lexemes.txt; for lexemes, repairs"
    )
    add("--languages", nargs="+", metavar="LANG", help="default: all in FOLDER")
    add("--no-morfessor", action="store_true", help="in pins, where it takes minutes a language")
    for name, default, meaning in (
        ("--seeds", 3, "seeds of the learner in accuracy"),
        ("--words", 50_000, "size of the usual list in learning, scale, applying and commands"),
        ("--text-mb", 100, "size of the long text in applying and commands"),
    ):
        add(name, type=positive, default=default, metavar="N", help=f"{meaning} ({default:,})")
    options = parser.parse_args()
    if "lexemes" in options.sections:
        if options.lexemes is None:
            parser.error("lexemes needs --lexemes FOLDER")
        options.lexeme_languages = find_languages(options.lexemes, options.languages, LEXEMES)
    if needy := [section for section in options.sections if section in GOLD_SECTIONS]:
        if options.gold is None:
            parser.error(f"{needy[0]} needs --gold FOLDER")
        options.languages = find_languages(options.gold, options.languages)
    return options


def main() -> None:
    options = parse_options()
    print(f"{os.cpu_count()} cores ({platform.machine()}), Python {platform.python_version()}.")
    for section in options.sections:
        print(f"\n## {section}", flush=True)
        with TemporaryDirectory() as scratch:
            import_module(f"benchmarks.{section}").report(options, Path(scratch))


if __name__ == "__main__":
    main()
