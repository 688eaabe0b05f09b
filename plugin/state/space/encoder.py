"""The encoder behind the autoencoder axes."""

from __future__ import annotations

from pathlib import Path

from ....algorithms.common.errors import UserError
from ....algorithms.core.compression.network import Network
from ....algorithms.core.models.band_matching import (
    match_bands,
    match_indices,
    refuse_another_scale,
)
from ....algorithms.core.models.model_file import load_compression
from ....algorithms.raster.survey import SceneSample
from ....algorithms.workflows.compress import Compressing
from ..tasks.runner import TaskFeedback
from .subject import ENGINE


def find_encoder(
    scene: SceneSample, model_path: str, feedback: TaskFeedback
) -> tuple[Network | None, list[str]]:
    """Loaded, or trained as `compress` would. It takes the scene's bands. Else, what went wrong."""
    image = scene.image
    try:
        if model_path:
            model = load_compression(Path(model_path))
            rows = match_bands(model.bands, image.bands, feedback)
            rows += match_indices(model.bands, image.bands)
            refuse_another_scale(model.bands, scene.pixels[rows])
        else:
            compressing = Compressing(method="autoencoder", components=min(3, len(image.positions)))
            model, _ = compressing.fit(image, ENGINE, feedback)
            rows = [image.positions.index(position) for position in model.bands.used]
    except UserError as refusal:
        return None, [str(refusal)]
    return model.estimator.encoder.among(rows, scene.pixels.mean(axis=1)), []
