"""Work on finished class maps: smoothing them, and giving clusters their classes."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from ..core.assessment.census import UNMAPPED
from ..core.coding import ClassCoding, choose_coding
from ..core.errors import UserError
from ..core.feedback import Feedback
from ..core.i18n import tr
from ..core.legend import Label, LandClass, build_legend, label_key
from ..core.neighbourhood import majority
from ..core.samples import LabelledPixels
from .engine import Engine
from .grid import Window
from .image import Image, ImageRequest, open_image
from .label_raster import LabelRasterRequest
from .labels import Labels
from .reader import Block, ImageReader
from .sampling import map_labelled
from .writer import RasterTarget, write_class_raster

_USUAL_FILLS = (-32768, -9999, -999, -1, 0, 255, 65535)


@dataclass(frozen=True)
class ClassMap:
    image: Image
    classes: tuple[LandClass, ...]  # in order of code

    @property
    def name(self) -> str:
        return self.image.name

    def read(self, reader: ImageReader, window: Window) -> np.ndarray:
        """Indices into `classes`, and UNMAPPED."""
        block = reader.read(window)
        return np.where(block.valid, self.indices(block.values[0]).view(np.int16), UNMAPPED)

    def indices(self, codes: np.ndarray) -> np.ndarray:
        """Into `classes`. Meaningless where `codes` are not valid."""
        known = np.array([entry.code for entry in self.classes])
        if codes.dtype == np.uint8:
            return np.searchsorted(known[:-1], np.arange(256)).astype(np.uint16).take(codes)
        return np.searchsorted(known[:-1], codes).astype(np.uint16)


def open_class_map(
    request: LabelRasterRequest,
    feedback: Feedback,
    area: tuple[bytes, ...] | None = None,
    nodata: float | None = None,
) -> ClassMap:
    """Unlike in a label raster, 0 is a class unless the file says otherwise."""
    image = open_image(ImageRequest(request.raster, area=area, nodata=nodata), feedback)
    return ClassMap(image, request.classes_of(image.sources[0], feedback, keep_unused=True))


def warn_of_fill(source: ClassMap, feedback: Feedback) -> None:
    fills = [c.code for c in source.classes if c.code in _USUAL_FILLS and c.name == str(c.code)]
    if fills and not source.image.sources[0].bands[0].nodata:
        feedback.warn(
            tr(
                "{name} declares no nodata, so {code} counts as a class. If it is fill, give it as "
                "the nodata value."
            ).format(name=source.name, code=fills[0])
        )


def write_majority(
    source: ClassMap, side: int, target: RasterTarget, engine: Engine, feedback: Feedback
) -> None:
    halo, coding = side // 2, choose_coding(source.classes, False)
    declared = source.image.sources[0].declared_nodata.ranges
    if declared and float(nodata := declared[0][0]).is_integer() and abs(nodata) < 2**31:
        fitting = choose_coding([*source.classes, LandClass(int(nodata), "", "")], False)
        stored = np.dtype(source.image.sources[0].bands[0].dtype)
        dtype = stored.name if stored.kind in "iu" else fitting.dtype
        coding = replace(coding, dtype=dtype, nodata=int(nodata))

    def smoothed(block: Block) -> np.ndarray:
        return majority(source.indices(block.values[0]), block.valid, side)

    _write(source, smoothed, halo, coding, target, engine, feedback)


def classes_by_majority(
    clusters: ClassMap, labels: Labels, engine: Engine, feedback: Feedback
) -> dict[int, LandClass]:
    """The class that has the most labelled pixels in each cluster, by the cluster's code."""
    shape = len(clusters.classes), len(labels.classes)

    def cells(pixels: LabelledPixels) -> np.ndarray:
        return clusters.indices(pixels.values[0]).astype(np.int64) * shape[1] + pixels.labels

    counts = np.zeros(shape, np.int64)
    for tally in map_labelled(clusters.image, labels, cells, engine, feedback):
        if tally.result is not None:
            np.add.at(counts.ravel(), tally.result, 1)
    found = {}
    for cluster, row in zip(clusters.classes, counts):
        if row.any():
            found[cluster.code] = labels.classes[row.argmax()]
            feedback.info(
                tr("{cluster} is {name}: {share:.0%} of its {count} labelled pixels.").format(
                    cluster=cluster.name,
                    name=found[cluster.code].name,
                    share=row.max() / row.sum(),
                    count=row.sum(),
                )
            )
    lost = [entry.name for entry in labels.classes if entry not in found.values()]
    if found and lost:
        feedback.warn(
            tr("No cluster is mostly {classes}: more clusters may tell them apart.").format(
                classes=", ".join(lost)
            )
        )
    return found


def typed_classes(table: Mapping[int, Label]) -> dict[int, LandClass]:
    legend = build_legend(table.values(), {}, tr("The table"))
    return {
        code: legend[key] for code, label in table.items() if (key := label_key(label)) is not None
    }


def write_labelled_clusters(
    clusters: ClassMap,
    classes: Mapping[int, LandClass],
    fixed_legend: Sequence[LandClass],
    target: RasterTarget,
    engine: Engine,
    feedback: Feedback,
) -> None:
    """Clusters that `classes` leaves out become "Unclassified"."""
    if not classes:
        raise UserError(
            tr("No cluster got a class: check that the labels or the table belong to this map.")
        )
    left = [entry.name for entry in clusters.classes if entry.code not in classes]
    if left:
        feedback.warn(
            tr("These got no class, and are Unclassified: {clusters}.").format(
                clusters=", ".join(left)
            )
        )
    legend = sorted(set(fixed_legend or classes.values()), key=lambda entry: entry.code)
    coding = choose_coding(legend, bool(left))
    indices = [
        legend.index(classes[c.code]) if c.code in classes else len(legend)
        for c in clusters.classes
    ]
    lookup = np.array(indices, np.uint16)
    _write(
        clusters,
        lambda block: lookup[clusters.indices(block.values[0])],
        0,
        coding,
        target,
        engine,
        feedback,
    )


def _write(
    source: ClassMap,
    indices_of: Callable[[Block], np.ndarray],
    halo: int,
    coding: ClassCoding,
    target: RasterTarget,
    engine: Engine,
    feedback: Feedback,
) -> None:
    def codes_of(block: Block) -> np.ndarray:
        codes = coding.encode(indices_of(block))
        codes[~block.trim(block.valid)] = coding.nodata
        return codes

    layout = engine.layout(source.image, extra_bytes=24)
    blocks = engine.map_blocks(source.image, codes_of, layout, feedback, halo)
    write_class_raster(target, source.image.grid, layout, coding, blocks, engine.thread_count)
