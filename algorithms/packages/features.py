"""What each feature needs, and how much room that takes."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from ..common.i18n import tr
from ..common.packages import MEGABYTES, is_installed


class Feature(NamedTuple):
    title: str
    modules: tuple[str, ...]

    @property
    def missing(self) -> list[str]:
        return [module for module in self.modules if not is_installed(module)]


def features() -> list[Feature]:
    return [
        Feature(tr("The 3D view"), ("vispy", "skimage", "scipy")),
        Feature(tr("Reports"), ("matplotlib", "jinja2")),
        Feature(tr("Random forests"), ("sklearn", "numba", "scipy")),
        Feature(tr("SVMs and nearest neighbours"), ("sklearn", "scipy")),
        Feature(tr("Simplifying polygons"), ("shapely",)),
        Feature(tr("Roads, buildings and shapes"), ("numba", "skimage", "scipy")),
        Feature(tr("More speed on large scenes"), ("numba", "threadpoolctl")),
        Feature(tr("Pretrained models"), ("torch", "transformers")),
        Feature(tr("Training an autoencoder"), ("torch",)),
        Feature(tr("Class surfaces as glTF"), ("trimesh", "skimage", "scipy")),
        Feature(tr("A Dask cluster"), ("distributed",)),
    ]


def megabytes(modules: Iterable[str]) -> int:
    return sum(MEGABYTES[module] for module in set(modules))
