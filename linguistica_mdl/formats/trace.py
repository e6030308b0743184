"""The search's trace as JSON Lines."""

import json

from linguistica_mdl.formats.output import write_text
from linguistica_mdl.formats.streams import Source
from linguistica_mdl.search import Accepted, Trace


def write_trace(trace: Trace, path: Source) -> None:
    """The starting total, then each accepted edit: its `move`, the new `bits`, and its `nodes`."""
    steps = [Accepted("start", trace.start_bits, 0), *trace.steps]
    write_text(path, "".join(json.dumps(step._asdict()) + "\n" for step in steps))
