"""Labels from polygons, lines and points."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np

from ..core.assessment.matching import match_labels, within_legend
from ..core.errors import NoLabelledPixel, UserError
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
    from_selection: bool = False


@dataclass(frozen=True)
class RoiRequest:
    rois: Sequence[Roi]
    field_name: str = ""
    styles: Mapping[LabelKey, ClassStyle] = field(default_factory=dict)

    @property
    def origin(self) -> str:
        return tr("The field “{name}”").format(name=self.field_name)

    def legend(self) -> dict[LabelKey, LandClass]:
        return build_legend((roi.label for roi in self.rois), self.styles, self.origin)

    def open(self, grid: Grid, feedback: Feedback) -> RoiLabels:
        legend = self.legend()
        indices = {key: index for index, key in enumerate(legend)}
        labelled = [
            (indices[key], not roi.from_selection, roi.wkb, position)
            for position, roi in enumerate(self.rois)
            if (key := label_key(roi.label)) is not None
        ]
        # In order of class, so that the lowest and highest owner of a pixel reveal a dispute.
        drawn = sorted(entry for entry in labelled if entry[2])
        shapes = place_shapes([wkb for _, _, wkb, _ in drawn], grid, feedback)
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
            raise NoLabelledPixel(
                tr("All ROIs lie outside the raster: check that both have the right CRS.")
            )
        classes, may_test, _, positions = zip(*drawn)
        return RoiLabels(
            tuple(legend.values()),
            shapes,
            np.array(classes),
            np.array(may_test),
            np.array(positions),
        )


@dataclass(frozen=True)
class RoiLabels:
    classes: tuple[LandClass, ...]
    shapes: list[Shape]
    class_of_owner: np.ndarray
    may_test: np.ndarray  # by owner
    position_of_owner: np.ndarray  # among the request's ROIs

    def in_legend(self, legend: tuple[LandClass, ...]) -> RoiLabels:
        classes, indices = within_legend(match_labels(legend, self.classes), self.classes)
        return replace(self, classes=classes, class_of_owner=indices[self.class_of_owner])

    def with_dissolved_classes_split(self) -> RoiLabels:
        """Where a class is one multipart feature, each part becomes an ROI."""
        placed = np.unique([shape.owner for shape in self.shapes])
        features = np.bincount(self.class_of_owner[placed])
        parents: list[int] = []
        shapes = []
        for shape in self.shapes:
            if parents[-1:] != [shape.owner] or features[self.class_of_owner[shape.owner]] == 1:
                parents.append(shape.owner)
            shapes.append(replace(shape, owner=len(parents) - 1))
        by_owner = self.class_of_owner, self.may_test, self.position_of_owner
        return RoiLabels(self.classes, shapes, *(values[parents] for values in by_owner))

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
        if len({class_of[shape.owner] for shape in shapes}) > 1:
            indices[indices != class_of[burn(shapes, job.window, lowest=True)]] = DISPUTED
        return indices
