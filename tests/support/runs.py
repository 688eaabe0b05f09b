"""Running the algorithms on the generated scene, as Processing does."""

import threading

import pytest
from osgeo import gdal
from qgis.core import QgsProcessingException, QgsProcessingFeedback

from spectravox.tools.host import run_algorithm

from .scenes import box_rois, read_raster, scene_values, write_raster, write_rois

OBJECT_ALGORITHMS = ("roads", "buildings", "fitgraph", "compareobjects")


def workers_end():
    """Whether the engine's threads are gone, or go soon."""
    workers = [thread for thread in threading.enumerate() if thread.name.startswith("spectravox_")]
    for thread in workers:
        thread.join(5)
    return not any(thread.is_alive() for thread in workers)


class Log(QgsProcessingFeedback):
    @property
    def text(self):
        return self.textLog()


class Study:
    """A folder with `image.tif` and `rois.gpkg`. Outputs go to its `out` folder."""

    def __init__(self, folder):
        self.folder, self.out = folder, folder / "out"
        self.out.mkdir()
        self.values = scene_values()
        self.image = write_raster(folder / "image.tif", self.values)
        self.rois = write_rois(folder / "rois.gpkg", box_rois())
        self.log = Log()
        self._files = 0

    def raster(self, values, ending=".tif", **settings):
        self._files += 1
        return write_raster(self.folder / f"raster{self._files}{ending}", values, **settings)

    def class_map(self, codes, names=None, **settings):
        """`names` maps codes to class names."""
        path = self.raster(codes, **settings)
        if names:
            with gdal.Open(str(path), gdal.GA_Update) as dataset:
                listed = [names.get(code, "") for code in range(max(names) + 1)]
                dataset.GetRasterBand(1).SetCategoryNames(listed)
        return path

    def vector(self, rois, ending=".gpkg", **settings):
        self._files += 1
        return write_rois(self.folder / f"vector{self._files}{ending}", rois, **settings)

    def run(self, algorithm, threads=0, log=None, **parameters):
        defaults = {"INPUT": self.image}
        if algorithm in ("auditrois", "classify", "overlap", "train", "voxelize"):
            defaults.update(TRAINING=self.rois, FIELD="class")
        if algorithm in ("classify", "train"):
            defaults["METHOD"] = "maxlike"  # whose map of the generated scene is known exactly
        first_output = {
            "train": {"MODEL": self.out / "model.svx"},
            "overlap": {"TABLE": self.out / "pairs.csv"},
            "homogeneity": {"TABLE": self.out / "runs.gpkg"},
            "openproduct": {"OUTPUT": self.out / "product.vrt"},
            "areas": {"TABLE": self.out / "areas.gpkg"},
            "accuracy": {"TABLE": self.out / "accuracy.gpkg"},
            "sample": {"OUTPUT": self.out / "points.gpkg"},
            **{name: {"OUTPUT": self.out / f"{name}.gpkg"} for name in OBJECT_ALGORITHMS},
            "polygonize": {"OUTPUT": self.out / "polygons.gpkg"},
            "auditrois": {"OUTPUT": self.out / "audit.gpkg"},
            "voxelize": {"OUTPUT": self.out / "voxels.nc"},
        }.get(algorithm, {"OUTPUT": self.out / "map.tif"})
        return self.run_exactly(algorithm, {**defaults, **first_output, **parameters}, threads, log)

    def run_exactly(self, algorithm, parameters, threads=0, log=None):
        self.log = log or Log()
        return run_algorithm(algorithm, parameters, self.log, threads)

    def classify(self, **parameters):
        return read_raster(self.run("classify", **parameters)["OUTPUT"])

    def apply(self, model, **parameters):
        return read_raster(self.run("apply", MODEL=model, **parameters)["OUTPUT"])

    def refusal(self, algorithm="classify", **parameters):
        """The message, which must be one line with no traceback, and leave the outputs alone."""
        before = {path: path.read_bytes() for path in self.out.iterdir()}
        with pytest.raises(QgsProcessingException) as caught:
            self.run(algorithm, **parameters)
        message = str(caught.value)
        assert "\n" not in message.strip()
        assert "Traceback" not in message
        assert {path: path.read_bytes() for path in self.out.iterdir()} == before
        return message
