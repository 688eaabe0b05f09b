"""Everything that the analyst has chosen in the panel."""

from __future__ import annotations

from dataclasses import dataclass

from ...algorithms.core.featurespace.space import DEFAULT_BINS
from ...algorithms.core.featurespace.surfaces import DEFAULT_SHARE


@dataclass(frozen=True)
class Settings:
    raster_id: str = ""
    pinned: bool = False
    bands: tuple[int, ...] = ()  # band numbers; none means all
    indices: tuple[str, ...] = ()  # spectral ones, which follow the bands in this order
    index_bands: str = ""  # such as "red=3, nir=4"
    classes_id: str = ""  # ROIs or a class raster
    field: str = ""
    class_layer_ids: tuple[str, ...] = ()  # a layer for each class, in place of those two
    classes_chosen: bool = False  # by the analyst, so no longer detected
    field_chosen: bool = False

    axes: str = "auto"
    axis_bands: tuple[int, ...] = ()  # band numbers
    model_path: str = ""  # of a saved compressor, for autoencoder axes; else one is trained
    bins: int = DEFAULT_BINS
    smoothing: float = 1.0
    share: float = DEFAULT_SHARE

    view: str = "3d"  # or "2d"
    hidden: tuple[str, ...] = ()  # class names
    pair: tuple[str, ...] = ()  # two class names, or none
    pair_in_whole_scene: bool = False
    show_scene: bool = True
    show_unexplored: bool = True
    show_surfaces: bool = True
    show_points: bool = False
    show_means: bool = False
    show_ellipsoids: bool = False
    decision: str = ""  # the method whose decision surfaces are shown

    preview: bool = False
    method: str = "auto"
    pretrained: str = ""  # for `auto`: a name on the Hugging Face Hub
    preview_opacity: float = 0.55
    uncertainty: bool = False
    tolerance: float = 0.4  # of a grown region, in the scene's spreads
    brush: float = 0.12  # its radius, in hundreds of screen pixels

    @property
    def sources(self) -> tuple[object, ...]:
        """The layers and the field."""
        return self.raster_id, self.classes_id, self.field, self.class_layer_ids
