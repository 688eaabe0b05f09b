"""A support vector machine with a radial kernel, fitted by scikit-learn and run with NumPy."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import combinations, product
from typing import Any

import numpy as np

from ...common.errors import UserError
from ...common.feedback import Feedback
from ...common.i18n import tr
from ...common.limits import MAX_MODEL_BYTES
from ...common.long_fits import Arrays, fit_in_child
from ...common.packages import require
from ...common.waiting import stop_if_thread_cancelled
from ..affine import AffineMap
from ..arithmetic import first_equal
from ..models.estimator import Shapes
from .base import Training
from .voting import VotingClassifier

_COSTS, _WIDTHS = (10.0, 100.0, 1000.0), (1.0, 0.3, 0.1, 0.03)  # the first are the defaults
_FEW_PIXELS_PER_FEATURE = 5
_MAX_TUNED_PIXELS = 1500
_MAX_CLASSES = 100  # every pair has a machine of its own
_WORK_BETWEEN_CHECKS = 6 * 10**8  # for Cancel; about half a second
_FEWEST_STEPS = 200  # that are worth trying


@dataclass(eq=False)
class SupportVectorMachine(VotingClassifier):
    method = "svm"

    cost: float = 0.0  # 0 is automatic, for both
    gamma: float = 0.0

    @staticmethod
    def title() -> str:
        return tr("Support vector machine")

    @staticmethod
    def summary() -> str:
        return tr("smooth borders with the widest margin, which suit many bands and few pixels")

    def require_packages(self, fitting: bool) -> None:
        if fitting:
            require(self.title(), "sklearn")

    def array_shapes(self, features: int, classes: int) -> Shapes:
        pairs = classes * (classes - 1) // 2
        return {
            **super().array_shapes(features, classes),
            "vectors": ("vectors", features),
            "coefficients": (pairs, "vectors"),
            "intercepts": (pairs,),
            "gamma": (),
        }

    def is_consistent(self) -> bool:
        has_kernel = len(self.arrays["vectors"]) > 0 and float(self.arrays["gamma"]) > 0
        return super().is_consistent() and has_kernel

    def fit(self, training: Training) -> None:
        pixels, labels, classes = training.pixels, training.labels, len(training.names)
        if classes > _MAX_CLASSES:
            raise _too_large()
        spread = pixels.std(axis=1)
        features = self._start_fit(
            training, pixels.mean(axis=1), 1 / np.where(spread > 0, spread, 1)
        )
        cost, gamma = self._settings_for(features, training)
        task: dict[str, Any] = {
            "features": features,
            "labels": labels,
            "cost": cost,
            "gamma": gamma,
        }
        # Nothing can interrupt the solver, so here it gets only a few steps.
        steps = _WORK_BETWEEN_CHECKS // ((classes - 1) * len(labels) * (len(pixels) + 20))
        machine = _solve(training.feedback, **task, steps=steps) if steps >= _FEWEST_STEPS else {}
        machine = machine or fit_in_child(_solve, training.feedback, **task)
        if 4 * len(machine["intercepts"]) * len(machine["support"]) > MAX_MODEL_BYTES / 2:
            raise _too_large()

        # For each pair, a positive sum favours its first class. With two, scikit-learn flips that.
        sign, vector_classes = (-1 if classes == 2 else 1), labels[machine["support"]]
        coefficients = np.zeros((len(machine["intercepts"]), len(vector_classes)), np.float32)
        for row, (a, b) in zip(coefficients, combinations(range(classes), 2)):
            row[vector_classes == a] = sign * machine["duals"][b - 1, vector_classes == a]
            row[vector_classes == b] = sign * machine["duals"][a, vector_classes == b]
        self.arrays.update(
            vectors=machine["vectors"],
            coefficients=coefficients,
            intercepts=sign * machine["intercepts"],
            gamma=np.array(gamma),
        )

    def _settings_for(self, features: np.ndarray, training: Training) -> tuple[float, float]:
        """With few pixels for the bands no one setting suits, so they are cross-validated."""
        from sklearn.model_selection import StratifiedKFold
        from sklearn.svm import SVC

        (count, width), labels = features.shape, training.labels
        costs = [self.cost] if self.cost else _COSTS
        gammas = [self.gamma] if self.gamma else [share / width for share in _WIDTHS]
        folds = min(5, int(np.bincount(labels).min()))
        if count > min(_FEW_PIXELS_PER_FEATURE * width, _MAX_TUNED_PIXELS) or folds < 2:
            return costs[0], gammas[0]

        def score(settings: tuple[float, float]) -> float:
            splits, scores = StratifiedKFold(folds, shuffle=True, random_state=training.seed), []
            for trains, tests in splits.split(features, labels):
                training.feedback.stop_if_cancelled()
                machine = SVC(C=settings[0], gamma=settings[1])
                machine.fit(features[trains], labels[trains])
                scores.append(machine.score(features[tests], labels[tests]))
            return float(np.mean(scores))

        cost, gamma = max(product(costs, gammas), key=score)
        training.feedback.info(
            tr(
                "There are few pixels for so many bands. Cross-validation chose "
                "C = {cost:g} and gamma = {gamma:.3g}."
            ).format(cost=cost, gamma=gamma)
        )
        return cost, gamma

    def _shares(self, features: np.ndarray) -> np.ndarray:
        arrays, classes = self.arrays, len(self.arrays["class_weights"])
        vectors, gamma = arrays["vectors"], float(arrays["gamma"])
        # -gamma |x - v|² is linear in x and |x|².
        extended = np.vstack([features, np.einsum("fn,fn->n", features, features)])
        matrix = gamma * np.column_stack([2 * vectors, np.full(len(vectors), -1)])
        exponents = AffineMap(
            matrix, -gamma * np.square(vectors).sum(axis=1), np.zeros(len(extended))
        )
        margins = np.empty((len(arrays["intercepts"]), features.shape[1]), np.float32)
        for stretch, kernel in exponents.chunks(extended):
            stop_if_thread_cancelled()
            margins[:, stretch] = arrays["coefficients"] @ np.exp(
                np.clip(kernel, -60, 0, out=kernel), out=kernel
            )
        margins += arrays["intercepts"][:, None].astype(np.float32)

        wins = np.zeros((classes, features.shape[1]), np.uint8)
        odds_against = np.ones(wins.shape, np.float32)
        for margin, (a, b) in zip(margins, combinations(range(classes), 2)):
            wins[a] += margin > 0
            wins[b] += margin <= 0
            odds = np.exp(np.clip(2 * margin, -30, 30))
            odds_against[a] += 1 / odds
            odds_against[b] += odds
        shares = 1 / odds_against
        # The vote decides. Where the odds put another class first, the two change places.
        voted, likeliest = (first_equal(scores, scores.max(axis=0)) for scores in (wins, shares))
        at = np.flatnonzero(voted != likeliest)
        shares[voted[at], at], shares[likeliest[at], at] = (
            shares[likeliest[at], at] * np.float32(1.001),
            shares[voted[at], at],
        )
        return shares / shares.sum(axis=0)


def _solve(
    feedback: Feedback,
    features: np.ndarray,
    labels: np.ndarray,
    cost: float,
    gamma: float,
    steps: int = -1,
) -> Arrays:
    """Nothing, if a pair of classes needs more than `steps`."""
    from sklearn.svm import SVC

    feedback.stop_if_cancelled()
    machine = SVC(C=cost, gamma=gamma, max_iter=steps)
    # Running out of steps is expected. A warnings filter would hold for every thread of QGIS.
    machine._warn_from_fit_status = lambda: None
    machine.fit(features, labels)
    if 0 < steps <= machine.n_iter_.max():
        return {}
    return {
        "support": machine.support_,
        "vectors": machine.support_vectors_,
        "duals": machine.dual_coef_,
        "intercepts": machine.intercept_,
    }


def _too_large() -> UserError:
    return UserError(
        tr("There are too many classes for a support vector machine: merge some, or use a forest.")
    )
