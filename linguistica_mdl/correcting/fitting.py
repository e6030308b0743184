"""Fit the corrector's weights to a user's answers."""

from collections.abc import Sequence

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_array

from linguistica_mdl.correcting.features import Features, Usage, position_features, span_features
from linguistica_mdl.correcting.keys import Flags, Floats
from linguistica_mdl.correcting.paths import chances
from linguistica_mdl.correcting.priors import MEASURE_SPREAD, PRIOR_WEIGHTS, clue_spread
from linguistica_mdl.correcting.sheets import Sheet
from linguistica_mdl.correcting.weights import packed, span_scores

DECIMALS = 3
MAX_STEPS, REMEMBERED_STEPS = 60, 5
TOLERANCE = 1e-4
"""The fit stops when a step lowers the loss by less than this share."""


def fitted(
    sheets: Sequence[Sheet], answers: Sequence[Flags], usage: Usage
) -> tuple[dict[str, float], bytes, bytes]:
    """The most probable weights given each sheet's right cuts, under independent normal priors.

    They come as a lesson holds them: the measures', the clues' keys, and the clues'.
    """
    if not sheets:
        return dict(PRIOR_WEIGHTS), b"", b""
    design = Design(sheets, answers, usage)

    def loss(departures: Floats) -> tuple[float, Floats]:
        nats, slopes = design.surprise(design.prior + design.spreads * departures)
        return nats + float(np.square(departures).sum()) / 2, design.spreads * slopes + departures

    start = np.zeros(len(design.prior))
    found = minimize(
        loss,
        start,
        jac=True,
        method="L-BFGS-B",
        options={"maxiter": MAX_STEPS, "maxcor": REMEMBERED_STEPS, "ftol": TOLERANCE},
    )
    weights = design.prior + design.spreads * found.x
    measures = dict(
        zip(PRIOR_WEIGHTS, weights[: len(PRIOR_WEIGHTS)].round(DECIMALS).tolist(), strict=False)
    )
    return measures, *packed(design.keys, weights[len(measures) :])


class Design:
    """The answers' features as a matrix. Each sheet has rows for its positions, then its spans.

    The columns are the measures, then the clues in the order of `keys`.
    """

    def __init__(self, sheets: Sequence[Sheet], answers: Sequence[Flags], usage: Usage) -> None:
        self._sheets = sheets
        blocks = [of(sheet, usage) for sheet in sheets for of in (position_features, span_features)]
        truths = [
            t for s, a in zip(sheets, answers, strict=True) for t in (a[:, 1:-1], s.morphs(a))
        ]
        self._truth = np.concatenate([truth.ravel() for truth in truths])
        self._bounds = np.cumsum([0, *(truth.size for truth in truths)])
        clues = [(name, keys) for block in blocks for name, keys in block.clues.items()]
        every_key = np.concatenate([keys.ravel() for _, keys in clues])
        self.keys, first, places = np.unique(every_key, return_index=True, return_inverse=True)
        spreads = np.repeat([clue_spread(name) for name, _ in clues], [k.size for _, k in clues])
        self.spreads = np.append([MEASURE_SPREAD] * len(PRIOR_WEIGHTS), spreads[first])
        self.prior = np.append(list(PRIOR_WEIGHTS.values()), np.zeros(len(self.keys)))
        self._matrix = self._filled(blocks, places + len(PRIOR_WEIGHTS))

    def _filled(self, blocks: Sequence[Features], clue_columns: np.ndarray) -> csr_array:
        measures, clue_rows, rows, columns, values = list(PRIOR_WEIGHTS), [], [], [], []
        for block, start, end in zip(blocks, self._bounds, self._bounds[1:], strict=False):
            clue_rows += [np.arange(start, end)] * len(block.clues)
            for name, measure in block.measures.items():
                filled = np.flatnonzero(measure)
                rows.append(start + filled)
                columns.append(np.full(len(filled), measures.index(name)))
                values.append(measure.ravel()[filled])
        cells = np.concatenate([*values, np.ones(len(clue_columns))])
        places = np.concatenate(rows + clue_rows), np.concatenate([*columns, clue_columns])
        return csr_array((cells, places), shape=(len(self._truth), len(self.prior)))

    def surprise(self, weights: Floats) -> tuple[float, Floats]:
        """The answers' negative log likelihood, and its gradient."""
        scores = self._matrix @ weights
        blocks = np.split(scores, self._bounds[1:-1])
        nats, expected = -float(scores[self._truth].sum()), []
        for sheet, positions, spans in zip(self._sheets, blocks[::2], blocks[1::2], strict=True):
            rows = len(sheet.words)
            both = span_scores(sheet, positions.reshape(rows, -1), spans.reshape(rows, -1))
            totals, cuts, morphs = chances(both, sheet.length)
            nats += totals.sum()
            expected += [cuts[:, 1:-1].ravel(), morphs.ravel()]
        return nats, (np.concatenate(expected) - self._truth) @ self._matrix
