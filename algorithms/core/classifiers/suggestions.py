"""Where another label would teach the classifier most. The rule is our own."""

from __future__ import annotations

import numpy as np

from ...common.feedback import Feedback
from ..statistics.lloyd import k_means, nearest

_DOUBTFUL_SHARE = 0.2
_MOST_CANDIDATES = 4000
_MOST_AXES = 12
_GROUPS_PER_PICK = 2


def where_next(
    pixels: np.ndarray, confusion: np.ndarray, labelled: np.ndarray, count: int, feedback: Feedback
) -> list[int]:
    """Indices into the scene's `pixels` (bands, n), the best first. `labelled` has the ROIs' own.

    The most confused pixels are clustered, so that each pick stands for many and is no freak.
    """
    mean, spread = pixels.mean(axis=1), pixels.std(axis=1) + 1e-30
    scene, known = ((part.T - mean) / spread for part in (pixels, labelled))
    axes = np.linalg.eigh(scene.T @ scene)[1][:, -_MOST_AXES:]
    doubtful = np.argsort(-confusion, kind="stable")[
        : max(int(_DOUBTFUL_SHARE * len(scene)), count)
    ]
    doubtful = doubtful[:: len(doubtful) // _MOST_CANDIDATES + 1]
    points, known = scene[doubtful] @ axes, known[:: len(known) // _MOST_CANDIDATES + 1] @ axes
    centres = k_means(points, _GROUPS_PER_PICK * count, np.random.default_rng(0), feedback)
    members = np.unique(nearest(centres, points)[0])
    sizes = np.bincount(nearest(points, points[members])[0], minlength=len(members))
    novelty, chosen = nearest(points[members], known)[1], list[int]()
    while len(chosen) < count and novelty.max() > 0:
        best = members[(sizes * np.sqrt(novelty)).argmax()]
        chosen.append(int(doubtful[best]))
        novelty = np.minimum(novelty, np.square(points[members] - points[best]).sum(axis=1))
    return chosen
