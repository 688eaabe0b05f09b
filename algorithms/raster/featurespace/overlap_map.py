"""The pixels that are responsible for an overlap."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ...common.feedback import Feedback
from ...core.classes.coding import ClassCoding, choose_coding
from ...core.classes.colours import INTERSECTION_COLOUR, PAIR_COLOURS
from ...core.featurespace.overlap import ClassPair, Intersection
from ..engine.engine import Engine
from ..grid.grid import Window
from ..image.image import Image
from ..image.reader import ImageReader
from ..labels.labels import Labels, jobs_by_window
from ..output.writer import BlockOutput, OutputRaster, RasterTarget


def overlap_coding(pair: ClassPair, whole_scene: bool) -> ClassCoding:
    """The pair's own codes in highlight colours, then the scene's other pixels if asked for."""
    classes = [
        replace(entry, colour=c) for entry, c in zip((pair.first, pair.second), PAIR_COLOURS)
    ]
    coding = choose_coding(classes, whole_scene)
    if coding.unclassified:
        others = replace(coding.unclassified, name="Other pixels", colour=INTERSECTION_COLOUR)
        coding = replace(coding, classes=(*classes, others), unclassified=None)
    return coding


def write_overlap_map(
    image: Image,
    labels: Labels,
    intersection: Intersection,
    whole_scene: bool,
    target: RasterTarget,
    engine: Engine,
    feedback: Feedback,
) -> None:
    """The two classes' labelled pixels inside the intersection. All else is nodata."""
    coding = overlap_coding(intersection.pair, whole_scene)
    layout = engine.layout(image, extra_bytes=32)
    jobs = jobs_by_window(labels, layout)
    pair = intersection.pair.first, intersection.pair.second

    def codes_of(reader: ImageReader, window: Window) -> tuple[Window, BlockOutput]:
        codes = np.full(
            window.shape, coding.classes[2].code if whole_scene else coding.nodata, coding.dtype
        )
        if job := jobs.get(window):
            indices = labels.read(reader, job)
            for entry in pair:
                codes[job.window.within(window)][indices == labels.classes.index(entry)] = (
                    entry.code
                )
        if (codes != coding.nodata).any():
            codes[~reader.read(window).where(intersection.contains)] = coding.nodata
        return window, ([codes[None]],)

    # By jobs, so that the image is read only where there are labels.
    outputs = engine.map_jobs(image, codes_of, layout, feedback)
    engine.write_windows(image, OutputRaster.of_classes(target, coding), layout, outputs)
