"""A sample to label, and its labels as another program finds them."""

import json
import subprocess
import sys

import numpy as np

from .scenes import NAMES, STRIPES

_READ = """
import json, sys
from osgeo import ogr
ogr.UseExceptions()
with ogr.Open(sys.argv[1]) as file:
    print(json.dumps([(each["point"], each["label"]) for each in file.GetLayer() if each["label"]]))
"""


def draw_sample(study, codes=STRIPES, names=NAMES, count=12, ending=".gpkg", **settings):
    """The files of a class map and of its sample."""
    land = study.class_map(codes.astype(np.uint8), dict(enumerate(names, start=1)), **settings)
    points = study.out / f"points_{land.stem}{ending}"
    study.run("sample", INPUT=land, COUNT=count, OUTPUT=points)
    return land, points


def labels_on_disk(path):
    """By point number, read by another process."""
    return dict(json.loads(subprocess.check_output([sys.executable, "-c", _READ, str(path)])))
