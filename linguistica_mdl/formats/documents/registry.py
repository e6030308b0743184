"""The formats with markup, by the name that `--layout` takes."""

from linguistica_mdl.formats.documents import conllu, elan, flextext, jsonl, lift, toolbox, usfm
from linguistica_mdl.formats.documents.pieces import Format
from linguistica_mdl.formats.streams import OpenText

FORMATS = {
    "usfm": usfm.FORMAT,  # Before Toolbox, whose markers it shares.
    "toolbox": toolbox.FORMAT,
    "conllu": conllu.FORMAT,
    "flextext": flextext.FORMAT,
    "lift": lift.FORMAT,
    "eaf": elan.FORMAT,
    "elan-tsv": elan.EXPORT_FORMAT,
    "jsonl": jsonl.FORMAT,
}


def format_of(text: OpenText, layout: str | None = None) -> Format | None:
    """The format named or recognised. A list, a table or running text has none."""
    if layout:
        return FORMATS.get(layout)
    return next((kind for kind in FORMATS.values() if kind.recognises(text)), None)
