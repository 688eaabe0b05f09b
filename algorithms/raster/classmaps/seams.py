"""Totals over groups that cross the seams between tiles, with one row of tiles in memory."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np

from ...common.feedback import Feedback
from ...core.linking import component_numbers
from .shelf import Shelf


class Rim(NamedTuple):
    """What a tile knows of its border. Two tiles cut the seam between them into like stretches."""

    groups: np.ndarray  # of each stretch along the top, then bottom, left and right
    sides: np.ndarray  # (4,) how many stretches each has
    values: np.ndarray  # (kinds, stretches), those of their groups


def share_totals(
    rims: Iterable[Rim], columns: int, sums: Sequence[np.ufunc], shelf: Shelf, feedback: Feedback
) -> None:
    """Shelves each tile's "totals": its rim's values, over all the tiles that their groups reach.

    `rims` come in reading order. Each kind of value has a ufunc in `sums`, with 0 as neutral.
    """
    above, carried = np.empty(0, np.intp), np.empty((len(sums), 0), np.int64)
    waiting, rows = iter(rims), 0
    while row := list(islice(waiting, columns)):
        values, nodes, count = [carried], [], carried.shape[1]
        for rim in row:
            _, examples, own = np.unique(rim.groups, return_index=True, return_inverse=True)
            values.append(rim.values[:, examples])
            nodes.append(own + count)
            count += len(examples)
        sides = (np.split(own, np.cumsum(rim.sides[:-1])) for own, rim in zip(nodes, row))
        tops, bottoms, lefts, rights = zip(*sides)
        first, second = [above, *rights[:-1]], [*(tops if rows else [above]), *lefts[1:]]
        groups = component_numbers(count, np.concatenate(first), np.concatenate(second))
        totals = np.zeros((len(sums), groups.max() + 1), np.int64)
        for combine, total, parts in zip(sums, totals, np.hstack(values)):
            combine.at(total, groups, parts)
        going_on, above = np.unique(groups[np.concatenate(bottoms)], return_inverse=True)
        came, stretches = groups[: carried.shape[1]], groups[np.concatenate(nodes)]
        cuts = np.cumsum([len(own) for own in nodes])[:-1]
        shelf.put("row", rows, totals, came, going_on, stretches, cuts)
        carried, rows = totals[:, going_on], rows + 1
    # A group's total is whole only in the last row that it reaches, so that is passed back up.
    for number in feedback.each(reversed(range(rows))):
        totals, came, going_on, stretches, cuts = shelf.get("row", number)
        totals[:, going_on] = carried
        carried = totals[:, came]
        for column, own in enumerate(np.split(totals[:, stretches], cuts, axis=1)):
            shelf.put("totals", number * columns + column, own)
