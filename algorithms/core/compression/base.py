"""What every compressor offers, and the principal components that all start from."""

from __future__ import annotations

from dataclasses import asdict, dataclass, field, fields
from functools import cached_property

import numpy as np

from ...common.errors import UserError
from ...common.feedback import Feedback
from ...common.i18n import tr
from ...common.limits import MAX_COMPONENTS, MAX_UNITS
from ..bands import common_scale
from ..models.estimator import Estimator, Shapes
from .network import Network

_STRETCH = 0.02, 0.98


@dataclass(frozen=True, eq=False)
class TrainingPixels:
    """Pixels (bands, n) in float64."""

    pixels: np.ndarray
    checking: np.ndarray  # not trained on; they say when to stop
    seed: int = 0
    feedback: Feedback = field(default_factory=Feedback)


@dataclass(eq=False)
class Compressor(Estimator):
    """Components are uncorrelated, in order of variance, and signed like the principal ones."""

    kind = "compression"

    components: int = 3
    standardise: str = "auto"

    def array_shapes(self, features: int, classes: int) -> Shapes:
        halves = {
            "encoder": Network.shapes(features, "units", self.components),
            "decoder": Network.shapes(self.components, "units", features),
        }
        shapes = {f"{half}_{name}": size for half in halves for name, size in halves[half].items()}
        return {**shapes, "stretch": (self.components, 2), "losses": ("checks", 3)}

    def is_consistent(self) -> bool:
        return 0 < self.components <= MAX_COMPONENTS and len(self.encoder.bias) <= MAX_UNITS

    @cached_property
    def encoder(self) -> Network:
        return self._half("encoder")

    @cached_property
    def decoder(self) -> Network:
        return self._half("decoder")

    def transform(self, pixels: np.ndarray) -> np.ndarray:
        return self.encoder(pixels)

    def inverse_transform(self, components: np.ndarray) -> np.ndarray:
        """In float32, unless that could not hold bands far from zero."""
        decoder = self.decoder
        spreads = np.abs(decoder.linear) @ np.ptp(self.arrays["stretch"], axis=1)
        is_far = (np.abs(decoder.offset) > 1e3 * spreads.max()).any()
        return decoder(components, np.float64 if is_far else np.float32)

    def fit(self, training: TrainingPixels) -> None:
        bands, count = len(training.pixels), self.components
        if not 0 < count <= min(bands, MAX_COMPONENTS):
            raise UserError(
                tr(
                    "Choose from 1 to {limit} components: the image has {bands} bands that vary."
                ).format(limit=min(bands, MAX_COMPONENTS), bands=bands)
            )
        centre = training.pixels.mean(axis=1)
        scale = common_scale(training.pixels, self.standardise, training.feedback)
        axes = _principal_axes((training.pixels - centre[:, None]) / scale[:, None])
        scores, checking = (
            axes / scale @ (p - centre[:, None]) for p in (training.pixels, training.checking)
        )
        # All share one unit, so the loss is the error in the image's own.
        unit = scores[0].std()
        encoder, decoder, losses = self._learn(
            TrainingPixels(scores / unit, checking / unit, training.seed, training.feedback)
        )
        used = axes[: len(encoder.centre)]
        encoder = encoder.after(used / scale / unit, centre)
        decoder = decoder.then((used * scale * unit).T, centre)
        codes = encoder(training.pixels, np.float64)
        turn, mean = _aligning(codes, scores[:count]), codes.mean(axis=1)
        self._store(
            encoder.then(turn, -turn @ mean), decoder.after(np.linalg.inv(turn), -turn @ mean)
        )
        self.arrays["stretch"] = np.quantile(turn @ (codes - mean[:, None]), _STRETCH, axis=1).T
        self.arrays["losses"] = np.column_stack(
            [losses[:, 0], unit * np.sqrt(losses[:, 1:] / bands)]
        )

    def _learn(self, training: TrainingPixels) -> tuple[Network, Network, np.ndarray]:
        """From principal components, of which it may use the first few only.

        Also gives, at each check, the step and the squared error in training and in checking.
        Unless a method knows better, it keeps the first as they are.
        """
        same = Network.plain(np.eye(self.components))
        return same, same, np.zeros((0, 3))

    def _store(self, encoder: Network, decoder: Network) -> None:
        for half, network in (("encoder", encoder), ("decoder", decoder)):
            self.arrays |= {f"{half}_{name}": array for name, array in asdict(network).items()}

    def _half(self, half: str) -> Network:
        return Network(
            *(self.arrays[f"{half}_{entry.name}"].astype(float) for entry in fields(Network))
        )


def _principal_axes(centred: np.ndarray) -> np.ndarray:
    """Each points the way of its larger loadings."""
    axes = np.linalg.eigh(centred @ centred.T)[1].T[::-1]
    return axes * np.where((axes**3).sum(axis=1) < 0, -1, 1)[:, None]


def _aligning(codes: np.ndarray, principal: np.ndarray) -> np.ndarray:
    """The matrix that makes `codes` uncorrelated and most like the `principal` components.

    A network may mix its components in any way, which would give a scene new colours each time.
    """
    codes = codes - codes.mean(axis=1, keepdims=True)
    likeness = np.linalg.lstsq(codes.T, principal.T, rcond=1e-5)[0].T
    if np.linalg.cond(likeness) > 1e5:  # the bands hold fewer components than were asked for
        likeness = np.eye(len(codes)) * principal[0].std() / codes[0].std()
    like = likeness @ codes
    axes = np.linalg.eigh(like @ like.T)[1].T[::-1]
    return axes * np.where(axes.diagonal() < 0, -1, 1)[:, None] @ likeness
