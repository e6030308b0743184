"""List the files of a folder that is given as a corpus."""

import json
import re
from pathlib import Path

from linguistica_mdl.errors import InputError
from linguistica_mdl.formats.streams import read_text

_ABOUT = re.compile(r"(readme|licen[cs]e|copying|changelog)(\..*)?", re.IGNORECASE)
_CLDF_WORDS = ("#ExampleTable", "#FormTable", "#EntryTable")


def files_in(folder: Path, notes: list[str]) -> list[Path]:
    """Every file below the folder that is not hidden, by name; of a CLDF dataset, its words."""
    found = sorted(path for path in folder.rglob("*") if path.is_file())
    found = [p for p in found if not any(s[0] == "." for s in p.relative_to(folder).parts)]
    described = [path for path in found if path.name.endswith("metadata.json")]
    if tables := [table for path in described for table in _cldf_tables(path) if table in found]:
        notes.append(
            f"{folder}: a CLDF dataset, of which only examples, forms and entries are read"
        )
        return list(dict.fromkeys(tables))
    notes += [
        f"{p}: skipped, as it describes the folder" for p in found if _ABOUT.fullmatch(p.name)
    ]
    return [path for path in found if not _ABOUT.fullmatch(path.name)]


def _cldf_tables(metadata: Path) -> list[Path]:
    try:
        return [
            metadata.parent / table["url"]
            for table in json.loads(read_text(metadata))["tables"]
            if table.get("dc:conformsTo", "").endswith(_CLDF_WORDS)
        ]
    except (InputError, ValueError, LookupError, TypeError, AttributeError):
        return []  # Not CLDF's metadata, so a file like any other.
