"""What a user can say about an input file. Whatever is left as None is decided from the file."""

from dataclasses import dataclass

LAYOUTS = (
    *("text", "words", "word-count", "count-word", "dx1", "tsv", "csv", "semicolons", "analyses"),
    *("toolbox", "usfm", "conllu", "flextext", "lift", "eaf", "elan-tsv", "jsonl"),
)


@dataclass(frozen=True)
class ReadOptions:
    encoding: str | None = None
    layout: str | None = None
    """One of `LAYOUTS`."""
    fields: tuple[str, ...] = ()
    """The tiers, markers, keys or columns to read. A column has a heading, or a position from 1."""
    count_column: str | None = None
    """A column, or `none`."""
    sheet: str | None = None
    header: bool | None = None
    decimal: str | None = None
    """The decimal mark in counts: a point or a comma."""
    letters: str = ""
    """Added to those of the settings, as are `units`."""
    units: tuple[str, ...] = ()
    phonemes: bool = False
    """Read a .dx1 file's transcriptions in place of its spellings, each phoneme a unit."""
    dotless_i: bool | None = None
