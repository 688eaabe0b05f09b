"""`make bench`, or `make bench ARGS="classify memory"` for some parts."""

import os
import platform
import sys
import tempfile
from pathlib import Path
from unittest.mock import patch

from ..tools.host import DATA, start_qgis
from . import (
    accuracy,
    advice,
    assessment,
    audit,
    auto,
    building_layouts,
    cancelling,
    change,
    classify,
    cluster,
    cold,
    composite,
    compression,
    delivery,
    floats,
    growth,
    labelling,
    memory,
    methods,
    nearest,
    object_chain,
    objects,
    panel,
    pretrained,
    quality,
    reach,
    scale,
    table,
    voxelize,
)

PARTS = {
    "quality": quality.measure,
    "auto": auto.measure,
    "pretrained": pretrained.measure_quality,
    "pretrained-speed": pretrained.measure_speed,
    "table": table.measure,
    "classify": classify.measure,
    "floats": floats.measure,
    "cold": cold.measure,
    "voxelize": voxelize.measure,
    "memory": memory.measure,
    "scale": scale.measure,
    "cluster": cluster.measure,
    "reach": reach.measure,
    "growth": growth.measure,
    "cancelling": cancelling.measure,
    "panel": panel.measure,
    "next-point": panel.measure_next_point,
    "methods": methods.measure,
    "knn": nearest.measure_knn,
    "kmeans": nearest.measure_kmeans,
    "accuracy": accuracy.measure,
    "assessment": assessment.measure,
    "change": change.measure_quality,
    "change-speed": change.measure_speed,
    "delivery": delivery.measure,
    "composite": composite.measure,
    "audit": audit.measure,
    "advice": advice.measure,
    "labelling": labelling.measure,
    "compression": compression.measure,
    "objects": objects.measure,
    "layouts": building_layouts.measure,
    "chain": object_chain.measure,
}


def main(names: list[str]) -> None:
    if not set(names) <= set(PARTS):
        sys.exit(f"The parts are: {', '.join(PARTS)}")
    if not (DATA / "chiapas").is_dir():
        sys.exit(
            f"The benchmark needs {DATA / 'chiapas'}: set SPECTRAVOX_DATA (docs/performance.md)."
        )
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}")
    with tempfile.TemporaryDirectory() as folder:
        start_qgis(Path(folder, "qgis"))
        for name in names or PARTS:
            print(f"\n{name}", flush=True)
            with patch.dict(os.environ):  # Dask's nanny leaves its settings there
                PARTS[name](Path(folder))


if __name__ == "__main__":
    main(sys.argv[1:])
