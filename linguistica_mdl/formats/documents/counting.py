"""Count the words in the chosen fields of a file with markup."""

import re
from collections.abc import Iterator

from linguistica_mdl.formats.documents.pieces import Format, Holds, chosen_pieces
from linguistica_mdl.formats.reading import Counts, Reading, add_counts
from linguistica_mdl.formats.streams import OpenText

_AFFIX = re.compile(r"^[-=~]|[-=~]$|\.\.\.|…")


def count_document(kind: Format, text: OpenText, reading: Reading) -> Counts:
    reading.refuse_options(kind.name, has_fields=True)
    entries, affixes, tokenizer = Counts(), list[str](), reading.tokenizer()

    def prose() -> Iterator[str]:
        """Yields the running text, and counts the single words on the way."""
        for piece, is_chosen in chosen_pieces(kind, text, reading.options.fields, reading.notes):
            if not is_chosen:
                continue
            if piece.holds in (Holds.TEXT, Holds.MORE_TEXT):
                yield "\n\n" + piece.text if piece.holds is Holds.TEXT else piece.text
                continue
            word = " ".join(piece.text.split())
            if piece.holds is Holds.AFFIX or (
                piece.holds is Holds.HEADWORD and _AFFIX.search(word)
            ):
                affixes.append(word)
            elif word in entries or tokenizer.is_word(word):
                entries[word] = entries.get(word, 0) + piece.times

    counts = reading.count_text(prose())
    if affixes:
        reading.notes.append(f"left out the affixes, {len(affixes):,}, such as {affixes[0]:.30}")
    return add_counts(counts, entries)
