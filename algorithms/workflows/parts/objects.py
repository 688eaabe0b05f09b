"""What `roads`, `buildings` and `fitgraph` share: selected pixels in, and layers out."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace

from ...common.feedback import Feedback
from ...common.i18n import tr
from ...common.packages import require
from ...core.tables import Layer
from ...raster.objects.evidence import open_photo
from ...raster.objects.probabilities import with_probabilities
from ...raster.objects.samples import is_nodata_background, object_samples
from ...raster.objects.selected import SelectedPixels, select_pixels
from ...raster.vectors.layer import crs_for_features
from .fields import Destination, Listed, Raster, as_raster, source, text, written
from .inputs import RasterInput
from .outputs import staged
from .request import Result


@dataclass(frozen=True, eq=False)
class ObjectsResult(Result):
    feature_count: int
    output: Layer
    nodes: Layer | None = None


@dataclass
class ObjectsRequest(RasterInput):
    values: Listed = text()
    output: Destination | None = written("layer")

    @staticmethod
    @abstractmethod
    def title() -> str: ...

    @abstractmethod
    def find(self, selected: SelectedPixels, crs: str, feedback: Feedback) -> Sequence[Layer]:
        """The objects, and their nodes if they have any."""

    def nothing_found(self, selected: SelectedPixels) -> str:
        """Why some selected pixels gave no object, and what to try."""
        return tr("Nothing was found, so the layer is empty: the pixels form nothing of this kind.")

    def select(self, feedback: Feedback) -> SelectedPixels:
        return select_pixels(self.raster, str(self.values), feedback)

    def run(self, feedback: Feedback) -> ObjectsResult:
        require(self.title(), "numba", "scipy", "skimage")
        selected = self.select(feedback)
        with staged(self, feedback, selected.image) as outputs:
            layers = self.find(selected, crs_for_features(selected.image.grid), feedback)
            if count := len(layers[0].geometries):
                feedback.info(tr("Features found: {count}.").format(count=count))
            elif object_samples(selected.image, selected.mask, feedback):
                feedback.warn(self.nothing_found(selected))
            else:
                message = tr("Nothing was found, so the layer is empty: no pixel has these values.")
                feedback.warn(message)
            return outputs.tables(ObjectsResult(outputs.files, count, *layers))


@dataclass
class EvidenceRequest(ObjectsRequest):
    """May also weigh the classes' probabilities, and the image that was classified."""

    probabilities: Raster | None = source(as_raster)
    image: Raster | None = source(as_raster)

    def select(self, feedback: Feedback) -> SelectedPixels:
        selected = super().select(feedback)
        samples = object_samples(selected.image, selected.mask, feedback)
        selected = replace(selected, is_nodata_background=is_nodata_background(samples))
        if self.probabilities:
            file = as_raster(self.probabilities).file
            selected = with_probabilities(selected, file, self.raster, samples, feedback)
        if self.image:
            photo = open_photo(as_raster(self.image).file, selected.image.grid, feedback)
            selected = replace(selected, photo=photo)
        return selected
