"""The default map on thirteen real scenes, beside our other methods, Orfeo ToolBox and GRASS."""

from __future__ import annotations

from collections import defaultdict
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure
from osgeo import gdal
from scipy import ndimage

from ..tools.environment import CACHE
from ..tools.host import run_algorithm
from .files import copy_of, read, save
from .peers import ORFEO_FOREST, grass_smap, orfeo, orfeo_majority
from .timing import report

SEEDS = (0, 1, 2)
_OURS = ("auto", "maxlike", "forest")
_PICTURED = "denmark"
_LARGE_ROIS = 4


def measure(folder: Path) -> None:
    scenes = sorted(copy_of("quality", folder).iterdir())
    print("  macro F1 / overall accuracy, in percent")
    table({scene.name: _with_given_rois(scene, folder) for scene in scenes})
    print("  on the next tile, which has no ROI")
    tiled = [scene for scene in scenes if (scene / "image_next.tif").exists()]
    table({scene.name: _on_next_tile(scene, folder) for scene in tiled})
    print(f"  with {_LARGE_ROIS} large rectangles a class")
    dense = [scene for scene in scenes if np.mean(read(scene / "test.tif") > 0) > 0.1]
    table({scene.name: _with_large_rois(scene, folder) for scene in dense})
    _statlog(folder)
    for scene in scenes:
        if scene.name in ("austin", "dubai", "loveda"):
            _tiles_one_by_one(scene, folder)


def scores(found: np.ndarray, truth: np.ndarray) -> np.ndarray:
    """Macro F1 and overall accuracy in percent, where the truth is not 0."""
    found, truth = found[truth > 0], truth[truth > 0]
    f1 = [
        2 * np.sum((found == code) & (truth == code)) / np.sum([found == code, truth == code])
        for code in np.unique(truth)
    ]
    return 100 * np.array([np.mean(f1), np.mean(found == truth)])


def table(rows: dict[str, dict[str, np.ndarray]]) -> None:
    columns = list(dict.fromkeys(name for row in rows.values() for name in row))
    complete = [name for name in columns if all(name in row for row in rows.values())]
    means = {name: np.mean([row[name] for row in rows.values()], axis=0) for name in complete}
    print("  " + " | ".join(f"{name:>11}" for name in ("scene", *columns)))
    for scene, row in (*rows.items(), ("mean", means)):
        cells = [
            "{:.1f} / {:.1f}".format(*row[name]) if name in row else "none" for name in columns
        ]
        print("  " + " | ".join(f"{cell:>11}" for cell in (scene, *cells)), flush=True)


def class_map(algorithm: str, folder: Path, **parameters: object) -> np.ndarray:
    return read(run_algorithm(algorithm, {**parameters, "OUTPUT": folder / "map.tif"})["OUTPUT"])


def inputs_of(scene: Path) -> dict[str, object]:
    return {"INPUT": scene / "image.tif", "TRAINING": scene / "rois.gpkg", "FIELD": "code"}


def _with_given_rois(scene: Path, folder: Path) -> dict[str, np.ndarray]:
    maps = {
        method: [
            class_map("classify", folder, **inputs_of(scene), METHOD=method, SEED=n) for n in SEEDS
        ]
        for method in _OURS
    }
    given = _without_empty_bands(scene / "image.tif", folder), scene / "rois.gpkg", "code", folder
    if run := orfeo(*given, *ORFEO_FOREST):
        maps["Orfeo"] = [read(orfeo_majority(run.classes))]
    if path := grass_smap(*given):
        maps["GRASS"] = [read(path)]
    truth = read(scene / "test.tif")
    found = {name: np.mean([scores(m, truth) for m in own], axis=0) for name, own in maps.items()}
    if scene.name == _PICTURED:
        _picture({name: own[0] for name, own in maps.items() if name != "forest"}, found)
    return found


def _without_empty_bands(image: Path, folder: Path) -> Path:
    """The peers would find no valid pixel."""
    with gdal.Open(str(image)) as scene:
        numbers = range(1, scene.RasterCount + 1)
        kept = [n for n in numbers if scene.GetRasterBand(n).GetMaskBand().ReadAsArray().any()]
        gdal.Translate(str(folder / "peer.tif"), scene, bandList=kept).Close()
    return folder / "peer.tif"


def _picture(maps: dict[str, np.ndarray], found: dict[str, np.ndarray]) -> None:
    titles = {"Orfeo": "Orfeo ToolBox, forest and majority", "GRASS": "GRASS i.smap"}
    colours = np.array(
        ["#ffffff", "#e6c85a", "#3f8f52", "#c8553d", "#5b7fc7", "#a9cf7a", "#7a4f9e"]
    )
    palette = np.array([list(bytes.fromhex(colour[1:])) for colour in colours], np.uint8)
    figure = Figure((9.6, 9.3), layout="constrained")
    for view, (name, classes) in zip(figure.subplots(2, 2).flat, maps.items()):
        view.imshow(palette[np.where(classes < len(palette), classes, 0)], interpolation="none")
        view.set_title(f"{titles.get(name, name)}: macro F1 {found[name][0]:.1f}")
        view.set_axis_off()
    path = CACHE / "bench" / f"{_PICTURED}.png"
    path.parent.mkdir(parents=True, exist_ok=True)
    figure.savefig(path, dpi=100)
    print(f"  the maps of {_PICTURED} are in {path}")


def _on_next_tile(scene: Path, folder: Path) -> dict[str, np.ndarray]:
    model, found = folder / "model.svx", defaultdict(list)
    for method in _OURS:
        for seed in SEEDS:
            class_map("classify", folder, **inputs_of(scene), METHOD=method, SEED=seed, MODEL=model)
            classes = class_map("apply", folder, INPUT=scene / "image_next.tif", MODEL=model)
            found[method].append(scores(classes, read(scene / "test_next.tif")))
    return {method: np.mean(own, axis=0) for method, own in found.items()}


def _with_large_rois(scene: Path, folder: Path) -> dict[str, np.ndarray]:
    """Each seed draws its own, out of the reference. The test keeps three pixels away."""
    image, reference, found = scene / "image.tif", read(scene / "test.tif"), defaultdict(list)
    for seed in SEEDS:
        labels = _rectangles(reference, np.random.default_rng(seed))
        truth = reference * ~ndimage.binary_dilation(labels > 0, iterations=3)
        inputs = {"INPUT": image, "TRAINING_RASTER": save(labels, folder / "rois.tif", like=image)}
        for method in _OURS:
            found[method].append(
                scores(class_map("classify", folder, **inputs, METHOD=method), truth)
            )
    return {method: np.mean(own, axis=0) for method, own in found.items()}


def _rectangles(reference: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """As people draw: well inside large objects, and cut off before their borders."""
    labels, (rows, columns) = np.zeros_like(reference), np.indices(reference.shape)
    half = max(reference.shape) / 40
    for code in np.unique(reference[reference > 0]):
        objects = ndimage.label(reference == code)[0]
        depth = ndimage.distance_transform_edt(objects > 0)
        chances = np.minimum(depth, half).ravel() ** 2
        for place in rng.choice(depth.size, _LARGE_ROIS, p=chances / chances.sum()):
            (y, x), sides = divmod(place, depth.shape[1]), half * rng.uniform(0.6, 1.4, 2)
            inside = (objects == objects[y, x]) & (depth >= min(2, depth[y, x]))
            labels[inside & (abs(rows - y) <= sides[0]) & (abs(columns - x) <= sides[1])] = code
    return labels


def _statlog(folder: Path) -> None:
    files, model, right = copy_of("statlog", folder), folder / "model.svx", []
    inputs = {"INPUT": files / "train.tif", "TRAINING_RASTER": files / "train_labels.tif"}
    for seed in SEEDS:
        run_algorithm("train", {**inputs, "SEED": seed, "MODEL": model})
        found = class_map("apply", folder, INPUT=files / "test.tif", MODEL=model)
        right.append(scores(found, read(files / "test_labels.tif"))[1])
    report("Statlog, auto", f"{np.mean(right):.1f}%", "target 88")


def _tiles_one_by_one(scene: Path, folder: Path) -> None:
    """The scene's two halves, each mapped alone, and then through a VRT of both."""
    model = folder / "model.svx"
    whole = class_map("classify", folder, **inputs_of(scene), MODEL=model)
    height, width = whole.shape
    cut, paths = width // 8 * 4, [str(folder / f"half{number}.tif") for number in (0, 1)]
    for path, (left, right) in zip(paths, ((0, cut), (cut, width))):
        gdal.Translate(path, str(scene / "image.tif"), srcWin=(left, 0, right - left, height))
    gdal.BuildVRT(str(folder / "halves.vrt"), paths).Close()
    *halves, joined = (
        class_map("apply", folder, INPUT=path, MODEL=model, CHECK_SCENE=False)
        for path in (*paths, folder / "halves.vrt")
    )
    differs, distances = np.hstack(halves) != whole, abs(np.arange(width) + 0.5 - cut)
    shares = ", ".join(
        f"{differs[:, (distances > near) & (distances < far)].mean():.1%} at {near} to {far} px"
        for near, far in ((0, 10), (10, 50), (50, 160), (160, 400))
    )
    report(f"{scene.name} through a VRT: pixels changed", f"{np.sum(joined != whole)}")
    report("  in tiles mapped alone", "", shares)
