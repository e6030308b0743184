"""A string as the stretches of letters that its morphemes own."""

Piece = tuple[str, str, str]
"""The letters, their label, and the morpheme's underlying form.

Where an infix parts a morpheme in two, the form is on the first piece and the second has none.
"""

Pieces = tuple[Piece, ...]


def spelling(pieces: Pieces) -> str:
    """The string that the pieces spell."""
    return "".join([text for text, _, _ in pieces])


def texts(pieces: Pieces) -> list[str]:
    """The morphs alone."""
    return [text for text, _, _ in pieces]


def parted(pieces: Pieces, at: int) -> tuple[Pieces, Pieces]:
    """The pieces before and after an offset, which may fall inside one."""
    for place, (text, label, form) in enumerate(pieces):
        if at == 0:
            return pieces[:place], pieces[place:]
        if at < len(text):
            before, after = (text[:at], label, form), (text[at:], label, "")
            return (*pieces[:place], before), (after, *pieces[place + 1 :])
        at -= len(text)
    return pieces, ()


def respelled(pieces: Pieces, start: int, end: int, add: str) -> Pieces:
    """Put `add` in place of a stretch. A piece that loses all its letters goes."""
    result, offset = [], 0
    for place, (text, label, form) in enumerate(pieces, 1):
        owns_start = start < offset + len(text) or place == len(pieces)
        kept = text[: max(start - offset, 0)] + add * owns_start + text[max(end - offset, 0) :]
        if kept:
            result.append((kept, label, form))
        add, offset = "" if owns_start else add, offset + len(text)
    return tuple(result)
