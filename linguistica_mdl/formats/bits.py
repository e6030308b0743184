"""A lexicon's description length as the cells of a table."""

from linguistica_mdl.measure.two_part import DescriptionLength


def cells(bits: DescriptionLength) -> dict[str, float]:
    """lists, stems, suffixes, signatures, model, corpus and total, in that order."""
    return {
        **bits.model_parts,
        "model": bits.model_bits,
        **bits.data_parts,
        "total": bits.total_bits,
    }
