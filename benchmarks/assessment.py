"""Whether intervals cover the truth, the audit finds wrong labels, and change is found."""

from __future__ import annotations

import shutil
from pathlib import Path

import numpy as np
from osgeo import gdal

from ..tools.host import run_algorithm
from .files import copy_of, read, rows, save
from .scene import LABELS, large_scene
from .timing import report, second_run

_RUNS = 1000
# Rows are the map, and columns the truth. A fifth of the rare class hides in the largest.
_SHARES = np.array([[0.008, 0.001, 0.001], [0, 0.30, 0.04], [0.002, 0.048, 0.60]])


def measure(folder: Path) -> None:
    _coverage(folder)
    for name, image, rois in (
        ("para_tm", "image.tif", "rois.gpkg"),
        ("para_s2", "image.tif", "rois.gpkg"),
    ):
        _swapped_labels(copy_of(name, folder) / image, folder / name / rois, folder)
    carolina = copy_of("carolina", folder)
    inputs = {"INPUT": carolina / "image.tif", "TRAINING": carolina / "landsat96_polygons.shp"}
    for protocol in ("rois", "pixels"):
        settings = {"FIELD": "label", "METHOD": "forest", "VALIDATION": protocol}
        found = run_algorithm("train", {**inputs, **settings, "MODEL": folder / "model.svx"})
        report(f"forest on Carolina, validated by {protocol}", f"{found['CV_ACCURACY']:.1%}")
    _taizhou(copy_of("taizhou", folder), folder)
    _speed(folder)


def _coverage(folder: Path) -> None:
    cells = np.repeat(np.arange(9), (_SHARES.ravel() * 250_000).round().astype(int))
    mapped, truth = np.divmod(np.random.default_rng(0).permutation(cells).reshape(500, 500), 3)
    land, true_areas = save(mapped + 1, folder / "land.tif", 100), np.bincount(truth.ravel())
    points, table, covered = folder / "points.gpkg", folder / "table.gpkg", []
    for seed in range(_RUNS):
        run_algorithm("sample", {"INPUT": land, "SEED": seed, "OUTPUT": points})
        with gdal.OpenEx(str(points), gdal.OF_VECTOR | gdal.OF_UPDATE) as store:
            layer = store.GetLayer()
            layer.StartTransaction()
            for feature in list(layer):
                x, y = feature.GetGeometryRef().GetPoint_2D()
                feature["label"] = str(truth[int(-y / 100), int(x / 100)] + 1)
                layer.SetFeature(feature)
            layer.CommitTransaction()
        run_algorithm("accuracy", {"INPUT": land, "REFERENCE": points, "TABLE": table})
        covered.append(
            [
                [
                    abs(r["area_ha"] - true) <= r["area_ci95_ha"],
                    r["area_low_ha"] <= true <= r["area_high_ha"],
                ]
                for r, true in zip(rows(table), true_areas)
            ]
        )
    for share, (standard, robust) in zip(_SHARES.sum(axis=0), np.mean(covered, axis=0)):
        report(
            f"coverage of a class of {share:.0%}, standard",
            f"{standard:.1%}",
            f"robust {robust:.1%}",
        )


def _swapped_labels(image: Path, rois: Path, folder: Path) -> None:
    true, found = np.array([row["class"] for row in rows(rois)]), 0
    for seed in range(100):
        rng = np.random.default_rng(seed)
        swapped = rng.choice(len(true), 3, replace=False)
        with gdal.OpenEx(
            str(shutil.copyfile(rois, folder / "swapped.gpkg")), gdal.OF_UPDATE
        ) as store:
            features = list(store.GetLayer())
            for index in swapped:
                features[index]["class"] = str(rng.choice(np.setdiff1d(true, true[index])))
                store.GetLayer().SetFeature(features[index])
        inputs = {"INPUT": image, "TRAINING": folder / "swapped.gpkg", "FIELD": "class"}
        audit = rows(
            run_algorithm("auditrois", {**inputs, "OUTPUT": folder / "audit.gpkg"})["OUTPUT"]
        )
        top = np.argsort([row["suspicion"] or 0 for row in audit])[-5:]
        found += all(i in top and audit[i]["looks_like"] == true[i] for i in swapped)
    report(f"audit of {image.parent.name}: three swaps in the top five", f"{found} of 100")


def _taizhou(files: Path, folder: Path) -> None:
    """Both routes are scored on the eastern half, as the second learns from the western."""
    dates = files / "2000TM", files / "2003TM"
    labels = (read(files / "change.bmp") > 0) + 2 * (read(files / "unchanged.bmp") > 0)
    is_east = np.arange(400) >= 200
    west, east = (
        save(labels * side, folder / f"{name}.tif", like=dates[0])
        for name, side in (("west", ~is_east), ("east", is_east))
    )
    before, after = (land_cover(date, folder) for date in dates)
    compared = {"BEFORE": before, "AFTER": after, "GROUPS": "*,*,change"}
    stacked = {"INPUT": dates[0], "STACK": [dates[1]], "TRAINING_RASTER": west, "METHOD": "forest"}
    for algorithm, inputs in (("change", compared), ("classify", stacked)):
        found = run_algorithm(algorithm, {**inputs, "OUTPUT": folder / f"{algorithm}.tif"})[
            "OUTPUT"
        ]
        scores = run_algorithm(
            "accuracy", {"INPUT": found, "REFERENCE_RASTER": east, "TABLE": folder / "table.gpkg"}
        )
        change = rows(scores["TABLE"])[0]
        report(
            f"Taizhou by {algorithm}",
            f"{scores['OVERALL_ACCURACY']:.1%}",
            f"kappa {scores['KAPPA']:.2f}; change: user's {change['users']:.1%}, producer's "
            f"{change['producers']:.1%}, {np.mean(read(found) == 1):.1%} of the scene",
        )


def land_cover(image: Path, folder: Path) -> Path:
    """Twenty clusters, named by a rule on their means, relative to the scene's medians."""
    clusters, table = folder / "clusters.tif", folder / "classes.csv"
    run_algorithm("cluster", {"INPUT": image, "CLUSTERS": 20, "OUTPUT": clusters})
    values, numbers = read(image).astype(float), read(clusters)
    relative = values / np.median(values, axis=(1, 2), keepdims=True)
    lines = ["cluster,class"]
    for number in np.unique(numbers):
        _, _, red, near, shortwave, _ = relative[:, numbers == number].mean(axis=1)
        name = "water" if shortwave < 0.7 else "crop" if near / red > 0.9 else "built"
        lines.append(f"{number},{name}")
    table.write_text("\n".join(lines))
    inputs = {"INPUT": clusters, "CLASS_TABLE": table, "OUTPUT": folder / "rough.tif"}
    rough = run_algorithm("labelclusters", inputs)["OUTPUT"]
    smooth = folder / f"{image.name}.tif"
    run_algorithm("majority", {"INPUT": rough, "OUTPUT": smooth})
    return smooth


def _speed(folder: Path) -> None:
    first, second = folder / "first.tif", folder / "second.tif"
    for method, path in (("maxlike", first), ("mindist", second)):
        run_algorithm(
            "classify", {"INPUT": large_scene(), **LABELS, "METHOD": method, "OUTPUT": path}
        )
    peer = second_run(lambda: np.unique(read(first), return_counts=True))
    report("reading the large map, and numpy.unique", f"{peer:.2f} s")
    table = folder / "table.gpkg"
    for name, parameters in (
        ("areas", {"INPUT": first, "TABLE": table}),
        ("sample", {"INPUT": first, "OUTPUT": table}),
        ("change", {"BEFORE": first, "AFTER": second, "OUTPUT": folder / "change.tif"}),
        ("accuracy", {"INPUT": first, "REFERENCE_RASTER": second, "TABLE": table}),
    ):
        ours = second_run(lambda: run_algorithm(name, parameters))  # noqa: B023 - called at once
        report(name, f"{ours:.2f} s", f"{ours / peer:.1f} times as long")
