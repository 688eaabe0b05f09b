"""The report of `voxelize` and `overlap`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from ..common.feedback import Feedback
from ..common.formatting import percent
from ..common.i18n import tr
from ..core.advice.advice import Advice
from ..core.advice.titles import cause_title
from ..core.classes.colours import INTERSECTION_COLOUR
from ..core.classes.legend import LandClass
from ..core.featurespace.density import smooth
from ..core.featurespace.overlap import ClassPair, Intersection, overlap_meaning
from ..core.featurespace.space import FeatureSpace
from .methods import space_methods
from .page import Report, Section, Table, embedded
from .space_figures import MAX_HISTOGRAMS, histograms_figure, planes_figure, solids_figure

_PAIRS_LISTED = 30
_CLASSES_DRAWN = 24


@dataclass(frozen=True)
class SpaceFindings:
    space: FeatureSpace
    counts: np.ndarray  # of the whole scene
    pairs: Sequence[ClassPair]
    intersection: Intersection | None
    share: float
    smoothing: float
    advice: Sequence[Advice] = ()


def feature_space_report(scene_name: str, findings: SpaceFindings, feedback: Feedback) -> Report:
    sections = list(feedback.each(_sections(findings)))
    title = tr("Feature space of {scene}").format(scene=scene_name)
    methods = space_methods(scene_name, findings.space, bool(findings.pairs))
    return Report(title, list(_summary(findings)), list(methods), sections)


def _summary(findings: SpaceFindings) -> Iterator[str]:
    space = findings.space
    if findings.pairs:
        worst = findings.pairs[0]
        if worst.overlap < 0.01:
            yield tr("No two classes overlap by as much as 1%.")
        else:
            yield tr(
                "The hardest classes to tell apart are {first} and {second}: they overlap by "
                "{overlap:.0%}."
            ).format(first=worst.first.name, second=worst.second.name, overlap=worst.overlap)
    if findings.advice:
        yield findings.advice[0].sentence
    if findings.intersection:
        yield findings.intersection.describe()
    message = (
        tr("The scene has {pixels:,} valid pixels, seen as {bands} of the model's features.")
        if space.has_context
        else tr("The scene has {pixels:,} valid pixels in {bands} bands. The axes are {axes}.")
    )
    yield message.format(
        pixels=int(findings.counts.sum()),
        bands=len(space.bands),
        axes=", ".join(space.grid.axes.names),
    )


def _sections(findings: SpaceFindings) -> Iterator[Section]:
    space, share = findings.space, findings.share
    drawn = space.largest_classes(_CLASSES_DRAWN)
    densities = {c: smooth(space.histograms[c], space.grid, findings.smoothing) for c in drawn}
    enclosed = tr("Each shape encloses {share:.0%} of its class's pixels.").format(share=share)
    if len(drawn) < len(space.histograms):
        enclosed += " " + tr("The {count} largest classes are drawn.").format(count=len(drawn))

    if findings.advice:
        yield _advice_section(findings.advice)
    bodies = [(entry.colour, 0.35, density.relative(share)) for entry, density in densities.items()]
    yield Section(
        tr("In three dimensions"),
        enclosed if drawn else tr("A sample of the scene's pixels."),
        embedded(solids_figure(space, bodies)),
        drawn,
    )
    if findings.pairs:
        yield _pair_section(findings.pairs, space.pairs_have_axes)
    if (shared := findings.intersection) and shared.voxel_mask.any():
        both = LandClass(0, tr("Inside both"), INTERSECTION_COLOUR)
        pair = shared.pair.first, shared.pair.second
        bodies = [(entry.colour, 0.1, body) for entry, body in zip(pair, shared.bodies)]
        figure = solids_figure(shared.space, [*bodies, (both.colour, 0.8, shared.depth)])
        yield Section(tr("The chosen pair"), "", embedded(figure), [*pair, both])
    yield Section(
        tr("Each pair of axes"),
        tr("Grey is the density of the whole scene. Extreme pixels are counted at the edges."),
        embedded(planes_figure(space.grid, findings.counts, densities, share)),
        drawn,
    )
    note = tr("Grey is a sample of the whole scene. Each curve is scaled to its own peak.")
    if len(space.bands) > MAX_HISTOGRAMS:
        note += " " + tr("{count} of the bands are shown.").format(count=MAX_HISTOGRAMS)
    yield Section(tr("Band histograms"), note, embedded(histograms_figure(space)), drawn)
    if drawn:
        rows = [(entry, f"{histogram.total:,}") for entry, histogram in space.histograms.items()]
        yield Section(tr("Classes"), table=Table([tr("Class"), tr("Pixels")], rows))


def _advice_section(advice: Sequence[Advice]) -> Section:
    rows = [(a.subject, a.other, cause_title(a.cause), a.sentence) for a in advice[:_PAIRS_LISTED]]
    headings = [tr("Class"), tr("Other class"), tr("Cause"), tr("Advice")]
    note = tr("In the order in which to follow it. One change may settle several pairs.")
    return Section(tr("What to do"), note, table=Table(headings, rows, 4))


def _pair_section(pairs: Sequence[ClassPair], have_axes: bool) -> Section:
    distances = tr(
        "The Jeffries-Matusita distance (JM) and the transformed divergence (TD) use all bands and "
        "assume Gaussian classes; they run from 0 (the same) to 2 (apart)."
    )
    note = f"{overlap_meaning(have_axes)} {distances}"
    if len(pairs) > _PAIRS_LISTED:
        note += " " + tr("These are the worst {count} pairs.").format(count=_PAIRS_LISTED)
    rows = [
        (pair.first, pair.second, percent(pair.overlap, 0), f"{pair.jm:.2f}", f"{pair.td:.2f}")
        for pair in pairs[:_PAIRS_LISTED]
    ]
    headings = [tr("Class"), tr("Other class"), tr("Overlap"), tr("JM"), tr("TD")]
    return Section(tr("Class pairs"), note, table=Table(headings, rows, 2))
