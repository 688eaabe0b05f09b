"""Labels from polygons, lines and points."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np

from ...common.errors import NoLabelledPixel, UserError
from ...common.feedback import Feedback
from ...common.i18n import tr
from ...core.assessment.matching import match_labels, within_legend
from ...core.classes.legend import (
    ClassStyle,
    Label,
    LabelKey,
    LandClass,
    build_legend,
    is_name,
    label_key,
    tidy,
)
from ...core.classes.typed_text import refuse_garbled
from ..grid.grid import Grid
from ..grid.layout import Layout
from ..grid.shapes import Shape, bounds, burn, place_shapes
from ..image.reader import ImageReader
from .labels import DISPUTED, UNLABELLED, LabelJob

# ROIs that were made from a selection in the feature space have this value in this field. Their
# pixels were chosen for their values, so they may train a model but must never test one.
SOURCE_FIELD = "sv_source"
FROM_SELECTION = "selection"


class Roi(NamedTuple):
    wkb: bytes  # in the image's CRS; empty if the feature has no geometry
    label: Label
    from_selection: bool = False
    texts: Sequence[Label] = ()  # in the layer's other text fields, which may name its class


@dataclass(frozen=True)
class RoiRequest:
    rois: Sequence[Roi]
    field_name: str = ""
    styles: Mapping[LabelKey, ClassStyle] = field(default_factory=dict)
    ids: Sequence[int] = ()  # of the ROIs' features, if they come from layers

    @property
    def origin(self) -> str:
        return tr("The field “{name}”").format(name=self.field_name)

    def legend(self) -> dict[LabelKey, LandClass]:
        refuse_garbled(roi.label for roi in self.rois)
        return build_legend((roi.label for roi in self.rois), self.styles, self.origin)

    def names_of_codes(self) -> list[dict[int, str]]:
        """From each other field that gives every code one name of its own."""
        return [
            {code: next(iter(names.values())) for code, names in each.items()}
            for each in self._names_by_field()
            if all(len(names) == 1 for names in each.values())
        ]

    def _names_by_field(self) -> Iterator[dict[int, dict[LabelKey | None, str]]]:
        """The names of each code, in the fields where no name has two codes."""
        for column in zip(*(roi.texts for roi in self.rois)):
            names: dict[int, dict[LabelKey | None, str]] = defaultdict(dict)
            for label, text in dict.fromkeys(zip((roi.label for roi in self.rois), column)):
                if isinstance(code := label_key(label), int) and is_name(text):
                    names[code].setdefault(label_key(text), tidy(str(text)))
            keys = [key for each in names.values() for key in each]
            if keys and len(keys) == len(set(keys)):
                yield names

    def _warn_of_two_names(self, feedback: Feedback) -> None:
        for names in self._names_by_field():
            shared = {code: each for code, each in names.items() if len(each) > 1}
            # Notes and place names differ within most classes.
            if len(shared) <= len(names) / 2 and all(len(each) <= 3 for each in shared.values()):
                for code, each in shared.items():
                    message = tr(
                        "Code {code} is one class, but its ROIs have several names: {names}."
                    )
                    feedback.warn(message.format(code=code, names=", ".join(each.values())))

    def open(self, grid: Grid, feedback: Feedback) -> RoiLabels:
        legend = self.legend()
        self._warn_of_two_names(feedback)
        indices = {key: index for index, key in enumerate(legend)}
        labelled = [
            (indices[key], not roi.from_selection, roi.wkb, position)
            for position, roi in enumerate(self.rois)
            if (key := label_key(roi.label)) is not None
        ]
        # In order of class, so that the lowest and highest feature of a pixel reveal a dispute.
        drawn = sorted(entry for entry in labelled if entry[2])
        shapes = place_shapes([wkb for _, _, wkb, _ in drawn], grid, feedback)
        outside = len(drawn) - len({shape.feature_index for shape in shapes})
        warn, unlabelled = feedback.warn_if_any, len(self.rois) - len(labelled)
        empty = len(labelled) - len(drawn)
        warn(tr("ROIs skipped because they have no class: {count}."), count=unlabelled)
        warn(tr("ROIs skipped because they have no geometry: {count}."), count=empty)
        warn(tr("ROIs skipped because they lie outside the raster: {count}."), count=outside)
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
            self.ids,
        )


@dataclass(frozen=True)
class RoiLabels:
    classes: tuple[LandClass, ...]
    shapes: list[Shape]
    class_of_roi: np.ndarray
    may_test: np.ndarray  # by ROI
    position_of_roi: np.ndarray  # among the request's ROIs
    ids: Sequence[int] = ()  # by position

    def in_legend(self, legend: tuple[LandClass, ...]) -> RoiLabels:
        classes, indices = within_legend(match_labels(legend, self.classes), self.classes)
        return replace(self, classes=classes, class_of_roi=indices[self.class_of_roi])

    def with_dissolved_classes_split(self) -> RoiLabels:
        """Where a class is one multipart feature, each part becomes an ROI."""
        placed = np.unique([shape.feature_index for shape in self.shapes])
        features = np.bincount(self.class_of_roi[placed])
        parents: list[int] = []
        shapes = []
        for shape in self.shapes:
            if (
                parents[-1:] != [shape.feature_index]
                or features[self.class_of_roi[shape.feature_index]] == 1
            ):
                parents.append(shape.feature_index)
            shapes.append(replace(shape, feature_index=len(parents) - 1))
        return replace(
            self,
            shapes=shapes,
            class_of_roi=self.class_of_roi[parents],
            may_test=self.may_test[parents],
            position_of_roi=self.position_of_roi[parents],
        )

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
        class_of = np.append(self.class_of_roi, UNLABELLED)  # NOTHING takes the last
        indices = class_of[burn(shapes, job.window)]
        if len({class_of[shape.feature_index] for shape in shapes}) > 1:
            indices[indices != class_of[burn(shapes, job.window, lowest=True)]] = DISPUTED
        return indices
