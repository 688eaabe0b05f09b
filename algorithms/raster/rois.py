"""Labels from polygons, lines and points."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from ..core.errors import UserError
from ..core.feedback import Feedback
from ..core.i18n import tr
from ..core.legend import ClassStyle, Label, LabelKey, LandClass, build_legend, label_key
from .grid import Grid
from .labels import DISPUTED, UNLABELLED, LabelJob
from .layout import Layout
from .reader import ImageReader
from .shapes import Shape, bounds, burn, place_shapes

# ROIs that were made from a selection in the feature space have this value in this field. Their
# pixels were chosen for their values, so they may train a model but must never test one.
SOURCE_FIELD = "sv_source"
FROM_SELECTION = "selection"


class Roi(NamedTuple):
    wkb: bytes  # in the image's CRS; empty if the feature has no geometry
    label: Label


@dataclass(frozen=True)
class RoiRequest:
    rois: Sequence[Roi]
    field_name: str = ""
    styles: Mapping[LabelKey, ClassStyle] = field(default_factory=dict)

    def open(self, grid: Grid, feedback: Feedback) -> RoiLabels:
        origin = tr("The field “{name}”").format(name=self.field_name)
        legend = build_legend((roi.label for roi in self.rois), self.styles, origin)
        indices = {key: index for index, key in enumerate(legend)}
        labelled = [
            (indices[key], roi.wkb)
            for roi in self.rois
            if (key := label_key(roi.label)) is not None
        ]
        # In order of class, so that the lowest and highest owner of a pixel reveal a dispute.
        drawn = sorted(entry for entry in labelled if entry[1])
        shapes = place_shapes([wkb for _, wkb in drawn], grid, feedback)
        outside = len(drawn) - len({shape.owner for shape in shapes})
        for count, message in (
            (
                len(self.rois) - len(labelled),
                tr("ROIs skipped because they have no class: {count}."),
            ),
            (
                len(labelled) - len(drawn),
                tr("ROIs skipped because they have no geometry: {count}."),
            ),
            (outside, tr("ROIs skipped because they lie outside the raster: {count}.")),
        ):
            if count:
                feedback.warn(message.format(count=count))
        if not drawn:
            raise UserError(
                tr(
                    "No ROI has both a geometry and a class in the field “{name}”: "
                    "check the field, and the layer's filter and selection."
                ).format(name=self.field_name)
            )
        if not shapes:
            raise UserError(
                tr("All ROIs lie outside the raster: check that both have the right CRS.")
            )
        return RoiLabels(tuple(legend.values()), shapes, np.array([index for index, _ in drawn]))


@dataclass(frozen=True)
class RoiLabels:
    classes: tuple[LandClass, ...]
    shapes: list[Shape]
    class_of_owner: np.ndarray

    def jobs(self, layout: Layout) -> list[LabelJob]:
        members = defaultdict(list)
        for number, shape in enumerate(self.shapes):
            for index in layout.touching(shape.window):
                members[index].append(number)
        return [
            LabelJob(bounds([self.shapes[n] for n in numbers]).clipped(layout[index]), numbers)
            for index, numbers in sorted(members.items())
        ]

    def read(self, reader: ImageReader, job: LabelJob) -> np.ndarray:
        shapes = [self.shapes[number] for number in job.shapes]
        class_of = np.append(self.class_of_owner, UNLABELLED)  # owner NOTHING takes the last
        indices = class_of[burn(shapes, job.window)]
        if class_of[shapes[0].owner] != class_of[shapes[-1].owner]:
            indices[indices != class_of[burn(shapes, job.window, lowest=True)]] = DISPUTED
        return indices
