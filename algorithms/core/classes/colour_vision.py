"""How different colours look, to normal eyes and to those without red or green cones."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

# On linear sRGB: normal vision, then protanopia and deuteranopia by Machado et al. (2009).
_VISIONS = np.array(
    [
        np.eye(3),
        [[0.1523, 1.0526, -0.2049], [0.1145, 0.7863, 0.0992], [-0.0039, -0.0481, 1.0520]],
        [[0.3673, 0.8606, -0.2280], [0.2801, 0.6725, 0.0474], [-0.0118, 0.0429, 0.9689]],
    ]
)
_TO_XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])
_CHROMA_DAMPING = 0.045  # as in CIEDE2000: a step counts for less between vivid colours


def appearances(colours: Sequence[str]) -> np.ndarray:
    """From "#rrggbb" to (n, visions, 3): CIELAB, with its chroma damped.

    Distances there are near those of CIEDE2000, in which 10 is plain at a glance.
    """
    channels = np.array([list(bytes.fromhex(colour[1:])) for colour in colours]) / 255
    linear = np.where(channels > 0.04045, ((channels + 0.055) / 1.055) ** 2.4, channels / 12.92)
    seen = np.einsum("vij,nj->nvi", _VISIONS, linear.reshape(-1, 3)).clip(0, 1)
    xyz = seen @ _TO_XYZ.T / _TO_XYZ.sum(axis=1)
    x, y, z = np.moveaxis(np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 16 / 116), -1, 0)
    a, b = 500 * (x - y), 200 * (y - z)
    chroma = _CHROMA_DAMPING * np.hypot(a, b) + 1e-9
    damping = np.log1p(chroma) / chroma
    return np.stack([116 * y - 16, a * damping, b * damping], axis=-1)


def differences(looks: np.ndarray, other: np.ndarray) -> np.ndarray:
    """(n, visions), from each of `looks` (n, visions, 3) to one `other`."""
    steps = looks - other
    steps[..., 0] /= 1 + np.abs((looks[..., 0] + other[..., 0]) / 2 - 50) * 0.015  # as CIEDE2000
    return np.sqrt(np.einsum("nvi,nvi->nv", steps, steps))
