"""Gold lexemes, and the keys that are scored against them."""

from linguistica_mdl.errors import InputError
from linguistica_mdl.formats.streams import Source, name_of, read_lines


def read_lexemes(source: Source, encoding: str | None = None) -> list[list[str]]:
    """A lexeme on each line, its forms parted by spaces, or by tabs if the line has any."""
    lines = (line.strip() for _, line in read_lines(source, encoding))
    lexemes = [_cells(line) if "\t" in line else line.split() for line in lines if line]
    if not lexemes:
        raise InputError(f"{name_of(source)} holds no lexemes: the forms of one on each line")
    return lexemes


def read_keys(source: Source, encoding: str | None = None) -> dict[str, str]:
    """`word TAB key`, as `stem` writes it. Any further columns are ignored."""
    keys = {}
    for number, line in read_lines(source, encoding):
        cells = _cells(line)
        if len(cells) == 1:
            raise InputError(f"{name_of(source)}, line {number}: expected `word TAB key`")
        if cells:
            keys[cells[0]] = cells[1]
    return keys


def _cells(line: str) -> list[str]:
    return list(filter(None, map(str.strip, line.split("\t"))))
