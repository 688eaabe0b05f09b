"""`auto`: one expert for each view of a pixel, whose scores are summed with fitted weights."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ....common.blas import single_threaded_blas
from ....common.i18n import tr
from ...arithmetic import ranks_by_label
from ...assessment.folds import assign_folds
from ...features.base import View
from ...models.estimator import Shapes
from ..base import Classifier, Prediction, Training, TrainingContext
from ..costs import decide
from ..maxlike import MaximumLikelihood
from .kernel_ridge import Examples, Expert, fit_expert
from .weighting import class_extents, class_gains, expert_weights, scene_offsets

_FOLDS = 10
_EXAMPLES, _LEAST_OF_A_CLASS = 5000, 40
_CENTRES_BY_CELL = {1: 48, 2: 96, 4: 160}  # finer views have more places to be scored at
_MOST_FOR_MANY_LABELS = 256
_MANY_BANDS, _PIXELS_A_CENTRE = 16, 20
_RIDGE, _FIRM_RIDGE = 3e-4, 3e-3  # the second for the spectrum, and for pretrained features
_ROI_SIZE_POWER = 0.35  # a pixel of a large ROI tells less that is new
_SPARE_RELIANCE = 0.4
_CHUNK_VALUES = 2**19
_REJECT = "reject_"  # before the names of the Gaussians' arrays


@dataclass(eq=False)
class WeightedExperts(Classifier):
    """`reject` leaves out the pixels that maximum likelihood would, going by their spectra."""

    method = "auto"
    takes_subclasses = False

    @staticmethod
    def title() -> str:
        return tr("Automatic classifier")

    @staticmethod
    def summary() -> str:
        return tr(
            "each pixel's spectrum, texture and surroundings, weighted by how well they do on "
            "held-out ROIs, with nothing to tune"
        )

    def array_shapes(self, features: int, classes: int) -> Shapes:
        gaussians = MaximumLikelihood().array_shapes(0, classes) if self.reject else {}
        return {
            **{
                _REJECT + name: (classes, *["components"] * (len(shape) - 1))
                for name, shape in gaussians.items()
            },
            "sizes": ("experts", 2),  # of each: its features, and its centres
            "weights": ("experts",),
            "offsets": (classes,),
            "scaling": (3, features),
            "centres": ("values",),
            "coefficients": (classes, "centres"),
        }

    def is_consistent(self) -> bool:
        sizes, arrays = self.arrays["sizes"], self.arrays
        return bool(
            sizes.dtype.kind == "i"
            and ((sizes > 0) & (sizes < 2**16)).all()
            and sizes.sum(axis=0).tolist()
            == [arrays["scaling"].shape[1], arrays["coefficients"].shape[1]]
            and sizes.prod(axis=1).sum() == len(arrays["centres"])
            and (arrays["weights"] >= 0).all()
            and arrays["weights"].any()
        )

    def suits(self, views: Sequence[View]) -> bool:
        if self.reject and self._gaussians.arrays["means"].shape[1] != views[0].components:
            return False
        return self.arrays["sizes"][:, 0].tolist() == [len(view.emphasis) for view in views]

    @single_threaded_blas()
    def fit(self, training: Training) -> None:
        rng, classes = np.random.default_rng(training.seed), len(training.names)
        context = training.context or _of_plain_table(training)
        chosen, examples, roi_count = _examples(training.labels, context.groups, rng, training.seed)
        views = context.views
        ends = np.cumsum([len(view.emphasis) for view in views])[:-1]
        tables = np.split(training.pixels[:, chosen].astype(float), ends)
        scenes = np.split(context.scene, ends)
        experts, scores = list[Expert](), []
        # Many bands need more centres, where there are the pixels for them.
        for_pixels = len(chosen) // _PIXELS_A_CENTRE if views[0].components >= _MANY_BANDS else 0
        for_labels = min(max(roi_count // 4, for_pixels), _MOST_FOR_MANY_LABELS)
        for view, table, scene in training.feedback.each(zip(views, tables, scenes)):
            count = max(_CENTRES_BY_CELL[view.cell], for_labels, 2 * classes)
            ridge = _RIDGE if experts and view.trust == 1 else _FIRM_RIDGE
            expert, held_out = fit_expert(table, view.emphasis, scene, examples, count, ridge, rng)
            experts.append(expert)
            scores.append(held_out)
            training.feedback.progress(len(experts) / len(views))
        is_context = np.array([view.cell > 1 for view in views])
        trusts = np.array([view.trust for view in views])
        weights = expert_weights(np.array(scores), is_context, trusts, examples, roi_count, rng)
        inside = experts[0].scores(tables[0], 1), examples.labels
        beside = experts[0].scores(context.beside[: len(tables[0])], 1), context.beside_labels
        extents = class_extents(inside, beside)
        gains = class_gains(weights, is_context, extents)[:, :, None]
        self.arrays = {
            "sizes": np.array([expert.centres.shape for expert in experts]),
            "weights": weights,
            "offsets": np.log(training.priors),
            "scaling": np.hstack([expert[:3] for expert in experts]),
            "centres": np.concatenate([expert.centres.ravel() for expert in experts]),
            "coefficients": np.hstack([each.coefficients * g for each, g in zip(experts, gains)]),
        }
        if self.reject:
            gaussians = MaximumLikelihood()
            spectra = training.pixels[: views[0].components, : context.labelled]
            gaussians.fit(Training(spectra, training.labels[: context.labelled], training.names))
            self.arrays |= {_REJECT + name: array for name, array in gaussians.arrays.items()}
        if training.chosen_priors is None and training.context:
            self.arrays["offsets"] = scene_offsets(
                self.scores(context.scene), np.tensordot(weights, scores * gains, 1), examples
            )

    @cached_property
    def experts(self) -> list[Expert]:
        sizes, arrays = self.arrays["sizes"], self.arrays
        parts = zip(
            np.split(arrays["scaling"], np.cumsum(sizes[:-1, 0]), axis=1),
            np.split(arrays["centres"], np.cumsum(sizes[:-1].prod(axis=1))),
            np.split(arrays["coefficients"], np.cumsum(sizes[:-1, 1]), axis=1),
        )
        return [
            Expert(middle, scale, limit, centres.reshape(len(middle), -1), coefficients)
            for (middle, scale, limit), centres, coefficients in parts
        ]

    @property
    def reliance(self) -> np.ndarray:
        """Each view's share of the weights."""
        return self.arrays["weights"] / self.arrays["weights"].sum()

    def scores(self, features: np.ndarray) -> np.ndarray:
        """From (features, n) to (classes, n): log probabilities, if all classes were as common."""
        tables = np.split(features, np.cumsum(self.arrays["sizes"][:-1, 0]))
        parts = zip(self.experts, tables, self.arrays["weights"].tolist())
        return np.sum([expert.scores(table, weight) for expert, table, weight in parts], axis=0)

    def embedded(self, features: np.ndarray) -> np.ndarray:
        """From (features, n) to points (n, features) that lie as far apart as the experts see."""
        tables = np.split(features, np.cumsum(self.arrays["sizes"][:-1, 0]))
        # An expert that a few ROIs gave no weight may earn some with the next.
        gains = np.sqrt(self.reliance + _SPARE_RELIANCE / len(tables))
        return np.vstack([g * e.scaled(t) for g, e, t in zip(gains, self.experts, tables)]).T

    def predict(self, pixels: np.ndarray, probabilities: bool = False) -> Prediction:
        return self.decide(self.scores(pixels), self.rejects(pixels), probabilities)

    def predict_spectra(self, spectra: np.ndarray, probabilities: bool) -> Prediction:
        """By the first expert alone, with the weight of all."""
        scores = self.experts[0].scores(spectra, self.arrays["weights"].sum())
        return self.decide(scores, self.rejects(spectra), probabilities)

    def rejects(self, spectra: np.ndarray) -> np.ndarray:
        """(n,), from (features, n) that start with those of the first view."""
        if not self.reject:
            return np.zeros(spectra.shape[1], bool)
        classes, components = self._gaussians.arrays["means"].shape
        return self._gaussians.predict(spectra[:components]).indices == classes

    @cached_property
    def _gaussians(self) -> MaximumLikelihood:
        gaussians = MaximumLikelihood(self.reject)
        gaussians.arrays = {
            name: self.arrays[_REJECT + name] for name in gaussians.array_shapes(0, 0)
        }
        return gaussians

    def decide(self, scores: np.ndarray, rejected: np.ndarray, probabilities: bool) -> Prediction:
        offsets, (classes, count) = self.arrays["offsets"].astype(np.float32), scores.shape
        size = _CHUNK_VALUES // classes
        stretches = (slice(start, start + size) for start in range(0, count, size))
        costs = (
            (part, (scores[:, part] + offsets[:, None]) * np.float32(-2)) for part in stretches
        )
        prediction = decide(costs, scores.shape, None, probabilities)
        prediction.indices[rejected] = classes
        return prediction


def _of_plain_table(training: Training) -> TrainingContext:
    pixels, labels = training.pixels, training.labels
    views, groups = [View.of_table(len(pixels))], np.arange(len(labels))
    return TrainingContext(views, groups, len(labels), pixels, pixels, labels)


def _examples(
    labels: np.ndarray, groups: np.ndarray, rng: np.random.Generator, seed: int
) -> tuple[np.ndarray, Examples, int]:
    """Which pixels are used, with every class counting the same, and the number of their ROIs."""
    classes = int(labels.max()) + 1
    rois = np.unique(groups * classes + labels, return_inverse=True)[1]
    sizes = np.bincount(rois)[rois].astype(float)
    # Small ROIs come first, so that large ones do not crowd them out.
    ranks = ranks_by_label(labels, rng.exponential(size=len(labels)) * np.sqrt(sizes))
    chosen = np.flatnonzero(ranks < max(_EXAMPLES // classes, _LEAST_OF_A_CLASS))
    labels, rois = labels[chosen], rois[chosen]
    weights = np.bincount(rois)[rois] ** -_ROI_SIZE_POWER
    weights /= np.bincount(labels, weights)[labels] * classes
    folds = assign_folds(groups[chosen], labels, _FOLDS, seed)
    return chosen, Examples(labels, weights, folds), len(np.unique(rois))
