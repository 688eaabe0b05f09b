"""From a saved model and another image to its map, or its components."""

from __future__ import annotations

from dataclasses import dataclass

from ..common.errors import UserError
from ..common.feedback import Feedback
from ..common.i18n import tr
from ..core.models.model import Compression, Model
from ..raster.models.compression import write_components
from ..raster.models.mapping import is_empty, write_empty_maps, write_maps
from ..raster.models.other_scenes import BandMatching, prepare_for_model
from .compress import ComponentOutput
from .parts.fields import File, as_model_or_path, choice, flag, source, written
from .parts.outputs import staged
from .parts.request import Result
from .parts.saved_model import SavedModelInput
from .parts.training import MAPS, MapOutput, map_targets


@dataclass(frozen=True, eq=False)
class ApplyResult(Result):
    model: Model | Compression


@dataclass
class ApplyRequest(ComponentOutput, MapOutput, SavedModelInput):
    """Maps or compresses an image with a model that was trained on the same bands."""

    model: File | Model | Compression | None = source(as_model_or_path, True)
    match_bands: str = choice(("auto", "position"))
    check_scale: bool = flag(True)
    check_scene: bool = flag(True)
    allow_empty: bool = flag(False)
    novelty: File | None = written("raster")

    def run(self, feedback: Feedback) -> ApplyResult:
        model = self.open_model()
        for name in MAPS[1:] if isinstance(model, Compression) else ("rgb", "error"):
            if getattr(self, name):
                message = tr("This kind of model has no output {name}: skip it.")
                raise UserError(message.format(name=name.upper()))
        if self.novelty and isinstance(model, Model) and not model.training_profile:
            raise UserError(
                tr(
                    "This model is from an earlier Spectravox, and lacks what NOVELTY needs: "
                    "train it again, or skip that output."
                )
            )
        image, engine = self.open_image_for(model, feedback), self.engine
        matching = BandMatching(
            bool(self.bands), self.match_bands == "position", self.check_scale, self.check_scene
        )
        with staged(self, feedback, image) as outputs:
            if isinstance(model, Model) and self.allow_empty and is_empty(image, engine, feedback):
                write_empty_maps(image, model.coding, map_targets(outputs), engine, feedback)
                return ApplyResult(outputs.files, model)
            image = prepare_for_model(image, model, matching, engine, feedback)
            if isinstance(model, Compression):
                write_components(image, model, self.component_targets(outputs), engine, feedback)
            else:
                write_maps(image, model, map_targets(outputs), engine, feedback)
        return ApplyResult(outputs.files, model)
