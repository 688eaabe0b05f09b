"""Runs any algorithm from nothing but its parameter definitions, so that new ones are covered."""

import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from osgeo import gdal
from qgis.core import Qgis, QgsProcessingParameterRasterDestination

from spectravox.algorithms.toolbox.provider import ALGORITHMS
from spectravox.tools.host import run_algorithm

from .scenes import (
    EPSG,
    HEIGHT,
    TRANSFORM,
    WIDTH,
    box_rois,
    read_raster,
    read_rows,
    scene_values,
)

FILL = -9999
HOLE = np.zeros((HEIGHT, WIDTH), bool)
HOLE[8:12, 8:14] = HOLE[80:, 100:] = True  # under an ROI, and in a corner
_SETTINGS = {"VALUES": "4", "FIELD": "class", "ZONE_FIELD": "class", "COUNT": 200, "BINS": 16}
_QUICK = {
    "editmap": {"RECODE": "4,Road"},
    "compress": {"METHOD": "pca"},
    "cluster": {"CLUSTERS": 3},
}
_SLOW_OUTPUTS = ("REPORT", "MESH")
_LANDSAT = """GROUP = LANDSAT_METADATA_FILE
  GROUP = PRODUCT_CONTENTS
    PROCESSING_LEVEL = "L2SP"
    LANDSAT_PRODUCT_ID = "scene"
    FILE_NAME_QUALITY_L1_PIXEL = "{flags}"
{files}
  END_GROUP = PRODUCT_CONTENTS
  GROUP = IMAGE_ATTRIBUTES
    SPACECRAFT_ID = "LANDSAT_5"
    SENSOR_ID = "MSS"
  END_GROUP = IMAGE_ATTRIBUTES
  GROUP = LEVEL2_SURFACE_REFLECTANCE_PARAMETERS
{constants}
  END_GROUP = LEVEL2_SURFACE_REFLECTANCE_PARAMETERS
END_GROUP = LANDSAT_METADATA_FILE
"""


def _definitions(algorithm):
    algorithm.initAlgorithm()
    return algorithm.name(), {p.name(): p for p in algorithm.parameterDefinitions()}


_OWNERS = [kind() for kind in ALGORITHMS]  # a definition dies with its algorithm
DEFINITIONS = {
    name: own
    for name, own in map(_definitions, _OWNERS)
    if any(parameter.isDestination() for parameter in own.values())
}


def is_required(parameter):
    optional = parameter.flags() & Qgis.ProcessingParameterFlag.Optional
    return not optional and parameter.defaultValue() is None


def raster_role(algorithm):
    """What its main rasters must hold, or nothing if it takes none."""
    names = DEFINITIONS[algorithm]
    if not main_rasters(algorithm):
        return ""
    if algorithm == "detectchange":
        return "scene"
    return "scene" if "BANDS" in names else "components" if "MODEL" in names else "classes"


def main_rasters(algorithm):
    parameters = DEFINITIONS[algorithm].items()
    return [name for name, p in parameters if p.type() == "raster" and is_required(p)]


def taking(*names):
    return [algorithm for algorithm, own in DEFINITIONS.items() if set(names) <= own.keys()]


def class_codes():
    """The scene's three stripes, and a cross and a square of class 4."""
    codes = np.repeat([1, 2, 3], WIDTH // 3)[None].repeat(HEIGHT, axis=0).astype(np.int16)
    codes[43:47, 30:75] = codes[25:64, 50:54] = codes[10:22, 90:104] = 4
    return codes[None]


@dataclass
class World:
    """A study's inputs of every kind, on one grid."""

    study: object
    transform: tuple = TRANSFORM
    epsg: int = EPSG

    def values(self, algorithm):
        """Of its main rasters, without the hole."""
        role = raster_role(algorithm)
        if role == "components":
            return (scene_values()[:3] - 700) % 900 + 1
        return scene_values() if role == "scene" else class_codes()

    def raster(self, values, fill=FILL, ending=".tif", **settings):
        settings = {"transform": self.transform, "epsg": self.epsg, "nodata": fill, **settings}
        filled = np.where(HOLE, np.array(fill, values.dtype), values)
        return self.study.raster(filled, ending, **settings)

    def features(self, name):
        """(WKT, label) pairs for a feature source."""
        boxes = {
            "AREA": [(2, 2, 60, 80, "west"), (62, 2, 50, 80, "east")],
            "ZONES": [(0, 0, 60, 70, "west"), (60, 0, 50, 70, "east")],
            "AREAS": [(26, 22, 52, 46, "west"), (86, 6, 22, 20, "east")],
            "REFERENCE": [(5, 5, 20, 15, "1"), (10, 60, 15, 20, "2"), (90, 30, 20, 25, "3")],
        }
        transform = self.transform or (0, 1, 0, 0, 0, -1)
        return box_rois(boxes[name], transform) if name in boxes else box_rois(transform=transform)

    def sources(self, algorithm):
        """Those of its feature sources that hold polygons."""
        known = ("INPUT", "TRAINING", "REFERENCE", "AREA", "ZONES", "AREAS", "CORRECTIONS")
        return [n for n, p in DEFINITIONS[algorithm].items() if p.type() == "source" and n in known]

    def inputs(self, algorithm, everything=False):
        """`everything` adds the area and the zones."""
        own = DEFINITIONS[algorithm]
        given = {name: value for name, value in _SETTINGS.items() if name in own}
        given |= dict.fromkeys(main_rasters(algorithm), self.raster(self.values(algorithm)))
        for name in self.sources(algorithm):
            if everything or name in ("INPUT", "TRAINING", "REFERENCE", "CORRECTIONS"):
                given[name] = self.study.vector(self.features(name), epsg=self.epsg)
        if "MODEL" in own and not own["MODEL"].isDestination() and is_required(own["MODEL"]):
            given["MODEL"] = self.model(raster_role(algorithm) == "components")
        if "INPUTS" in own:
            given["INPUTS"] = [self.raster(scene_values(seed)) for seed in range(3)]
            del given["COUNT"]  # an output here
        if "PRODUCT" in own:
            given["PRODUCT"] = self._product()
        lacking = [n for n, p in own.items() if is_required(p) and not p.isDestination()]
        assert set(lacking) <= given.keys(), "teach World.inputs the new kind of input"
        return given | _QUICK.get(algorithm, {})

    def outputs(self, algorithm, slow=False, folder=None):
        """All that can be had together. `slow` adds reports and meshes."""
        paths = {}
        for name, parameter in DEFINITIONS[algorithm].items():
            is_skipped = name in _SLOW_OUTPUTS and not slow
            is_skipped |= algorithm == "apply" and name in ("RGB", "ERROR")
            if parameter.isDestination() and not is_skipped:
                ending = "gpkg" if parameter.type() == "sink" else parameter.defaultFileExtension()
                ending = "vrt" if algorithm == "openproduct" else ending
                paths[name] = (folder or self.study.out) / f"{name.lower()}.{ending}"
        return paths

    def run(self, algorithm, parameters, threads=0):
        """What it gave, read back in a form that can be compared."""
        results = self.study.run_exactly(algorithm, self.outputs(algorithm) | parameters, threads)
        return {name: contents(value) for name, value in results.items()}

    def model(self, compressor):
        path, plain = self.study.folder / f"model{compressor}.svx", World(self.study)
        algorithm = "compress" if compressor else "classify"
        if not path.exists():
            outputs = {"MODEL": path, "OUTPUT": self.study.folder / "unused.tif"}
            run_algorithm(algorithm, plain.inputs(algorithm) | outputs)
        return path

    def _product(self):
        bands = [self.raster(plane.astype(np.uint16), 0).name for plane in scene_values()]
        noise = np.random.default_rng(0).integers(0, 2, (1, HEIGHT, WIDTH), np.uint16)
        path = self.study.folder / "scene_MTL.txt"
        path.write_text(
            _LANDSAT.format(
                flags=self.raster(8 * noise, 1).name,
                files="\n".join(f'FILE_NAME_BAND_{n} = "{b}"' for n, b in enumerate(bands, 1)),
                constants="\n".join(
                    f"REFLECTANCE_MULT_BAND_{n} = 1e-4\nREFLECTANCE_ADD_BAND_{n} = 0"
                    for n in range(1, 5)
                ),
            )
        )
        return path


def raster_outputs(algorithm):
    own = DEFINITIONS[algorithm].items()
    return [name for name, p in own if isinstance(p, QgsProcessingParameterRasterDestination)]


def contents(value):
    """Numbers as a float array with NaN for nothing; text as it is."""
    if not isinstance(value, (str, Path)):
        return {"number": np.array(value, float)}
    ending = Path(value).suffix
    if ending in (".tif", ".img", ".vrt"):
        raster = read_raster(value)
        values = np.where(raster.values == raster.nodata, np.nan, raster.values)
        grid, names = np.array(raster.transform or 0), raster.names
        return {"values": values, "grid": grid, "legend": raster.legend, "band_names": names}
    if ending == ".svx":
        with np.load(value) as arrays:
            return {"classes": json.loads(arrays["header"].item())["classes"]}
    if ending == ".nc":
        with gdal.OpenEx(str(value), gdal.OF_MULTIDIM_RASTER) as file:
            return {"count": file.GetRootGroup().OpenMDArray("count").ReadAsArray().astype(float)}
    if ending in (".html", ".glb"):
        return {"bytes": Path(value).read_bytes()}
    rows = read_rows(value)
    return {name: _column([row.get(name) for row in rows]) for name in (rows[0] if rows else ())}


def _column(cells):
    if any(isinstance(cell, str) for cell in cells):
        return cells
    if any(hasattr(cell, "GetEnvelope") for cell in cells):
        return np.array([cell.GetEnvelope() if cell else (0,) * 4 for cell in cells])
    return np.array(cells, float)


def assert_same(found, expected, but=(), tolerance=1e-4):
    """`but` names outputs, or parts of them, that may differ."""
    assert found.keys() == expected.keys()
    for name in expected.keys() - set(but):
        assert found[name].keys() - set(but) == expected[name].keys() - set(but), name
        for part in expected[name].keys() - set(but):
            ours, theirs = found[name][part], expected[name][part]
            if isinstance(theirs, np.ndarray):
                # Places must agree far better than their distance from the CRS's origin.
                relative = 1e-8 if part in ("grid", "geometry") else tolerance
                np.testing.assert_allclose(
                    ours, theirs, relative, 10 * tolerance, err_msg=f"{name}: {part}"
                )
            else:
                assert ours == theirs, f"{name}: {part}"
