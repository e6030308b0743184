"""What each piece does for the words, under the rule by which a Unigram tokenizer cuts them.

That rule takes the path of least cost. A path's loss is another matter: its wrong and missed cuts,
and a price for each token. An edge's benefit is the loss of the cheapest path without the edge,
less the loss of the cheapest path with it. Its margin is the difference between their costs.
"""

from typing import NamedTuple

import numpy as np

from linguistica_mdl.compiled import kernel
from linguistica_mdl.sampler.arrays import Flags, Floats, Longs
from linguistica_mdl.subwords.lattice import Edges


class Appraisal(NamedTuple):
    """Sums over each piece's edges. One outside the vocabulary is judged as if it alone joined."""

    worth: Floats
    """The benefit of the edges that are taken."""
    pull: Floats
    """Benefit times exp(-margin): positive if the piece should be cheaper."""
    stake: Floats
    """The same with every benefit counted as positive."""


def appraise(edges: Edges, token_losses: Floats, costs: Floats, is_member: Flags) -> Appraisal:
    """`token_losses` prices one token in each word. Every single character must be a member."""
    appraisal, room = Appraisal(*np.zeros((3, len(costs)))), edges.ends.max() + 1
    space = tuple(np.zeros((6, room))), tuple(np.zeros((2, room), np.int64))
    _appraise(edges, token_losses, costs, is_member, space, appraisal)
    return appraisal


@kernel
def _appraise(
    edges: Edges,
    token_losses: Floats,
    costs: Floats,
    is_member: Flags,
    space: tuple[tuple[Floats, ...], tuple[Longs, ...]],
    appraisal: Appraisal,
) -> None:
    firsts, starts, ends, pieces, errors = edges
    worth, pull, stake = appraisal
    # At each offset: the cheapest path to it, from it, and over its character by a rival edge.
    to_cost, from_cost, rival_cost, to_loss, from_loss, rival_loss = space[0]
    last_edge, taken = space[1]
    for word in range(len(token_losses)):
        first, stop, token_loss = firsts[word], firsts[word + 1], token_losses[word]
        length = ends[stop - 1]
        for at in range(length):
            to_cost[at + 1] = from_cost[at] = rival_cost[at] = np.inf
            taken[at] = -1
        from_cost[length] = from_loss[length] = 0.0
        for edge in range(first, stop):
            start, end, piece = starts[edge], ends[edge], pieces[edge]
            if is_member[piece] and to_cost[start] + costs[piece] < to_cost[end]:
                to_cost[end], last_edge[end] = to_cost[start] + costs[piece], edge
                to_loss[end] = to_loss[start] + errors[edge] + token_loss
        for edge in range(stop - 1, first - 1, -1):
            start, end, piece = starts[edge], ends[edge], pieces[edge]
            if is_member[piece] and from_cost[end] + costs[piece] < from_cost[start]:
                from_cost[start] = from_cost[end] + costs[piece]
                from_loss[start] = from_loss[end] + errors[edge] + token_loss
        at = length
        while at:
            edge = last_edge[at]
            at = starts[edge]
            taken[at] = edge

        for edge in range(first, stop):
            start, end, piece = starts[edge], ends[edge], pieces[edge]
            if taken[start] == edge:
                continue
            cost = to_cost[start] + costs[piece] + from_cost[end]
            loss = to_loss[start] + errors[edge] + token_loss + from_loss[end]
            margin, benefit = cost - to_cost[length], to_loss[length] - loss
            if is_member[piece]:
                pull[piece] += benefit * np.exp(-margin)
                stake[piece] += abs(benefit) * np.exp(-margin)
                for at in range(start, end):
                    if cost < rival_cost[at]:
                        rival_cost[at], rival_loss[at] = cost, loss
            elif margin < 0:
                worth[piece] += benefit
        for at in range(length):
            if taken[at] >= 0 and rival_cost[at] < np.inf:
                piece = pieces[taken[at]]
                margin, benefit = rival_cost[at] - to_cost[length], rival_loss[at] - to_loss[length]
                worth[piece] += benefit
                pull[piece] += benefit * np.exp(-margin)
                stake[piece] += abs(benefit) * np.exp(-margin)
