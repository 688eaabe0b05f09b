"""The parts of a request that make up an image, a class map and labels."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import cast

from ...common.errors import UserError
from ...common.feedback import Feedback
from ...common.i18n import tr
from ...core.classes.legend import LandClass
from ...core.classes.legend_table import legend_from_table
from ...core.indices.formulas import FORMULAS
from ...core.valuesets import ValueSet
from ...raster.assessment.area_counts import Regions
from ...raster.classmaps.class_maps import ClassMap, open_class_map
from ...raster.grid.grid import Grid
from ...raster.image.image import Image, ImageRequest, open_image
from ...raster.image.source import RasterRequest
from ...raster.labels.label_raster import LabelRasterRequest, RasterLabels
from ...raster.labels.labels import Labels
from ...raster.labels.roi_layers import ClassLayers, RoiLayer
from ...raster.labels.rois import RoiLabels
from ...raster.vectors.layer import crs_for_features
from .fields import (
    Listed,
    Raster,
    Vector,
    as_list,
    as_raster,
    as_vector,
    band_numbers,
    choices,
    flag,
    real,
    source,
    sources,
    text,
)
from .request import Request


@dataclass
class RasterInput(Request):
    input: Raster | None = source(as_raster, True)

    @property
    def raster(self) -> LabelRasterRequest:
        return as_raster(self.input)


@dataclass
class ImageInput(RasterInput):
    bands: Listed = band_numbers()
    stack: Sequence[Raster] = sources(as_raster)
    area: Vector | None = source(as_vector)
    mask: Raster | None = source(as_raster)
    mask_values: Listed = text()
    nodata: float | None = real(None)
    detect_fill: bool = flag(True)
    resolution: float | None = real(None, 0)
    indices: Listed = choices(tuple(FORMULAS))
    index_bands: Listed = text()

    def open_image(
        self,
        feedback: Feedback,
        scene: Raster | None = None,
        trained_at: float | None = None,
        pixel_size: float | None = None,
    ) -> tuple[Image, Regions]:
        """`scene` takes the place of the input. The others are a model's, in metres."""
        mask, kept = read_mask(self.mask, self.mask_values)
        if trained_at and self.resolution is None:
            message = tr("The model was trained on pixels of {size:g} m, so they are used here.")
            feedback.info(message.format(size=trained_at))
        file = as_raster(scene or self.input).file
        regions = read_regions(self, file, feedback)
        request = ImageRequest(
            file,
            tuple(as_list(self.bands)),
            tuple(as_raster(each).file for each in self.stack),
            regions.area,
            mask,
            kept,
            self.nodata,
            trained_at if self.resolution is None else self.resolution,
            self.detect_fill,
            pixel_size if self.resolution is None else None,
            tuple(as_list(self.indices)),
            str(self.index_bands),
        )
        image = open_image(request, feedback)
        self.engine.check_cluster(image, feedback)
        return image, regions


@dataclass
class MapInput(RasterInput):
    area: Vector | None = source(as_vector)
    nodata: float | None = real(None)

    def open_map(self, feedback: Feedback) -> tuple[ClassMap, Regions]:
        regions = read_regions(self, self.raster.file, feedback)
        return open_class_map(self.raster, feedback, regions.area, self.nodata), regions


@dataclass
class ZoneInput:
    zones: Vector | None = source(as_vector)
    zone_field: str = text()


def read_mask(mask: Raster | None, values: Listed) -> tuple[RasterRequest | None, ValueSet]:
    if values and not mask:
        raise UserError(tr("There are mask values but no mask: choose one, or clear them."))
    return as_raster(mask).file if mask else None, ValueSet.parse(str(values))


def read_regions(request: Request, raster: RasterRequest, feedback: Feedback) -> Regions:
    """The request's area and zones, if it has any, in the raster's CRS."""
    area, zones = (getattr(request, name, None) for name in ("area", "zones"))
    if not (area or zones):
        return Regions()
    with raster.opened() as dataset:
        crs = crs_for_features(Grid.of(dataset, raster.crs))
    return Regions(
        area and tuple(area.geometries(crs, feedback)),
        zones and zones.zones(cast(ZoneInput, request).zone_field, crs, feedback),
    )


@dataclass
class LabelInput:
    training: Vector | None = source(as_vector)
    field: str = text()
    training_raster: Raster | None = source(as_raster)
    training_layers: Sequence[Vector] = sources(as_vector)
    legend: Vector | None = source(as_vector)

    _legend_classes = tuple[LandClass, ...]()

    @property
    def has_labels(self) -> bool:
        return bool(self.training or self.training_raster or self.training_layers)

    def fixed_legend(self, feedback: Feedback) -> tuple[LandClass, ...]:
        """Read once, so that the labels of all scenes and the model have the same one."""
        if self.legend and not self._legend_classes:
            self._legend_classes = legend_from_table(as_vector(self.legend).rows(feedback))
        return self._legend_classes

    def open_labels(self, grid: Grid, feedback: Feedback) -> Labels:
        given = [
            each for each in (self.training, self.training_raster, self.training_layers) if each
        ]
        if len(given) > 1:
            raise UserError(tr("Of training ROIs, class layers and a training raster, choose one."))
        labels: RoiLabels | RasterLabels
        if self.training:
            labels = RoiLayer(as_vector(self.training), self.field).open(grid, feedback)
        elif self.training_layers:
            labels = ClassLayers(list(map(as_vector, self.training_layers))).open(grid, feedback)
        elif not self.training_raster:
            message = tr(
                "There are no labels: choose training ROIs and a field, or a training raster."
            )
            raise UserError(message)
        else:
            labels = as_raster(self.training_raster).open(grid, feedback)
        legend = self.fixed_legend(feedback)
        return labels.in_legend(legend) if legend else labels
