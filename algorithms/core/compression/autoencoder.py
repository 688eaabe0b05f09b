"""The five-layer network of Suzaki and Shimizu, with a linear path of our own beside each half."""

from __future__ import annotations

import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from ...common.errors import UserError
from ...common.feedback import Feedback
from ...common.i18n import tr
from ...common.limits import MAX_STEPS, MAX_UNITS
from ...common.packages import require_installed
from ...common.python import failure_detail, is_import_failure, run_python
from .base import Compressor, TrainingPixels
from .network import Network

DEFAULT_UNITS = 64
DEFAULT_STEPS = 10_000
_SCRIPT = Path(__file__).with_name("torch_child.py")
_MORE_COMPONENTS = 45  # the network sees so many beyond its own; the rest are noise
_NOTHING_LEFT = 1e-5  # of the first component's spread


@dataclass(eq=False)
class Autoencoder(Compressor):
    method = "autoencoder"

    units: int = DEFAULT_UNITS
    steps: int = DEFAULT_STEPS

    @staticmethod
    def title() -> str:
        return tr("Autoencoder")

    @staticmethod
    def summary() -> str:
        return tr(
            "a small neural network that starts from principal components and improves on them"
        )

    def require_packages(self, fitting: bool) -> None:
        if fitting:
            require_installed(tr("Unlike the method pca, an autoencoder"), "torch")

    def _learn(self, training: TrainingPixels) -> tuple[Network, Network, np.ndarray]:
        if not (0 < self.units <= MAX_UNITS and 0 < self.steps <= MAX_STEPS):
            raise UserError(
                tr("Choose from 1 to {units} units, and from 1 to {steps} steps.").format(
                    units=MAX_UNITS, steps=MAX_STEPS
                )
            )
        if training.pixels[self.components :].std(axis=1).max(initial=0) < _NOTHING_LEFT:
            return super()._learn(training)
        seen = self.components + _MORE_COMPONENTS
        both = training.pixels, training.checking
        pixels, checking = (np.ascontiguousarray(part[:seen].T, np.float32) for part in both)
        settings = {"components": self.components, "units": self.units, "steps": self.steps}
        arrays = _train(
            {"pixels": pixels, "checking": checking, "seed": training.seed, **settings},
            training.feedback,
        )
        names = "linear", "hidden", "bias", "output", "offset"
        encoder, decoder = (
            Network(np.zeros(inputs), *(arrays[f"{half}_{name}"] for name in names))
            for half, inputs in (("encoder", pixels.shape[1]), ("decoder", self.components))
        )
        unseen = [np.square(part[seen:]).sum(axis=0).mean() for part in both]
        return encoder, decoder, arrays["losses"] + [0, *unseen]


def _train(task: dict[str, Any], feedback: Feedback) -> dict[str, np.ndarray]:
    said: list[str] = []

    def relay(line: str) -> None:
        word, _, rest = line.partition(" ")
        if word == "device":
            said.append(rest)
            feedback.info(tr("torch is training on: {device}.").format(device=rest))
        elif word == "progress":
            feedback.progress(float(rest))

    with tempfile.TemporaryDirectory(prefix="spectravox-") as folder:
        given, result = Path(folder, "task.npz"), Path(folder, "result.npz")
        np.savez(given, **task)
        code, errors = run_python([_SCRIPT, given, result], relay, feedback)
        if code or not result.exists():
            raise _failure(code, errors, has_started=bool(said))
        with np.load(result) as arrays:
            return {name: arrays[name].astype(float) for name in arrays}


def _failure(code: int, errors: str, has_started: bool) -> UserError:
    detail = failure_detail(code, errors)
    # Parts of torch load only during the training. The script is the first module in a traceback.
    modules = errors.rpartition("Traceback (most recent call last)")[2].count(", in <module>")
    if not has_started or modules > 1 or is_import_failure(detail):
        message = tr(
            "Training the autoencoder failed ({detail}), because torch is installed but fails to "
            "load: reinstall it, in QGIS with Repair in Manage packages, or choose the method pca."
        )
    else:
        message = tr(
            "Training the autoencoder failed ({detail}): check that torch works and that "
            "memory is free, or choose the method pca."
        )
    return UserError(message.format(detail=detail))
