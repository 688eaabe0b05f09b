"""Every algorithm as a Python function, with GDAL and without QGIS. See docs/python.md."""

from __future__ import annotations

import inspect
import logging
import os
from collections.abc import Callable, Sequence
from itertools import takewhile
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol, TypeVar, Union, cast

from .algorithms.common.errors import UserError, unknown_choice
from .algorithms.common.feedback import Feedback, Log
from .algorithms.common.i18n import tr
from .algorithms.common.packages import refusing_broken_packages
from .algorithms.core.classifiers import CLASSIFIERS
from .algorithms.core.models import model_file
from .algorithms.core.models.model import Compression, Model
from .algorithms.core.tables import Layer, Table
from .algorithms.raster.gdal_calls import writing
from .algorithms.raster.output.staging import Staging
from .algorithms.workflows.accuracy import AccuracyRequest
from .algorithms.workflows.apply import ApplyRequest
from .algorithms.workflows.areas import AreasRequest
from .algorithms.workflows.auditrois import AuditRoisRequest
from .algorithms.workflows.buildings import BuildingsRequest
from .algorithms.workflows.change import ChangeRequest
from .algorithms.workflows.classify import ClassifyRequest
from .algorithms.workflows.cluster import ClusterRequest
from .algorithms.workflows.compareobjects import CompareObjectsRequest
from .algorithms.workflows.composite import CompositeRequest
from .algorithms.workflows.compress import CompressRequest
from .algorithms.workflows.detectchange import DetectChangeRequest
from .algorithms.workflows.editmap import EditMapRequest
from .algorithms.workflows.fitgraph import FitGraphRequest
from .algorithms.workflows.homogeneity import HomogeneityRequest
from .algorithms.workflows.labelclusters import LabelClustersRequest
from .algorithms.workflows.majority import MajorityRequest
from .algorithms.workflows.openproduct import OpenProductRequest
from .algorithms.workflows.overlap import OverlapRequest
from .algorithms.workflows.parts.fields import File, as_list
from .algorithms.workflows.parts.request import Request
from .algorithms.workflows.polygonize import PolygonizeRequest
from .algorithms.workflows.reconstruct import ReconstructRequest
from .algorithms.workflows.roads import RoadsRequest
from .algorithms.workflows.sample import SampleRequest
from .algorithms.workflows.train import TrainRequest
from .algorithms.workflows.voxelize import VoxelizeRequest

if TYPE_CHECKING:
    from typing import ParamSpec

    Keywords = ParamSpec("Keywords")

__all__ = [
    "Compression",
    "Layer",
    "Model",
    "Table",
    "UserError",
    "accuracy",
    "apply",
    "areas",
    "auditrois",
    "buildings",
    "change",
    "classify",
    "cluster",
    "compareobjects",
    "composite",
    "compress",
    "detectchange",
    "editmap",
    "fitgraph",
    "homogeneity",
    "labelclusters",
    "load_model",
    "majority",
    "openproduct",
    "overlap",
    "polygonize",
    "reconstruct",
    "roads",
    "sample",
    "save_model",
    "train",
    "voxelize",
]

Scene = Union[File, Sequence[File]]  # one raster, or band files to stack on the first one's grid
Answer = TypeVar("Answer", covariant=True)
_logger = logging.getLogger("spectravox")


class _Runnable(Protocol[Answer]):
    def run(self, feedback: Feedback) -> Answer: ...


@refusing_broken_packages()
def _run(request: _Runnable[Answer]) -> Answer:
    return request.run(Log(_logger.info, _logger.warning))


def _function(request: Callable[Keywords, _Runnable[Answer]]) -> Callable[Keywords, Answer]:
    """With the request's fields as its keywords, so that they are stated once."""

    def function(*arguments: Keywords.args, **keywords: Keywords.kwargs) -> Answer:
        given = dict(signature.bind(*arguments, **keywords).arguments)
        if "stack" in kinds and "input" in given:
            given = _with_scene(cast(Any, request), given.pop("input"), given)
        return _run(cast(Callable[..., _Runnable[Answer]], request)(**given))

    # Only the required inputs go by position, so that parameters can be added anywhere.
    kinds, own = cast(Any, request).kinds(), inspect.signature(request).parameters.values()
    leading = list(
        takewhile(lambda p: kinds[p.name].is_required and kinds[p.name].role == "input", own)
    )
    signature = inspect.Signature(
        [each if each in leading else each.replace(kind=each.KEYWORD_ONLY) for each in own],
        return_annotation=inspect.signature(cast(Any, request).run).return_annotation,
    )
    function.__name__ = function.__qualname__ = request.__module__.rpartition(".")[2]
    function.__doc__ = request.__doc__
    cast(Any, function).__signature__ = signature
    return function


accuracy = _function(AccuracyRequest)
areas = _function(AreasRequest)
auditrois = _function(AuditRoisRequest)
buildings = _function(BuildingsRequest)
change = _function(ChangeRequest)
cluster = _function(ClusterRequest)
compareobjects = _function(CompareObjectsRequest)
composite = _function(CompositeRequest)
compress = _function(CompressRequest)
detectchange = _function(DetectChangeRequest)
editmap = _function(EditMapRequest)
fitgraph = _function(FitGraphRequest)
homogeneity = _function(HomogeneityRequest)
labelclusters = _function(LabelClustersRequest)
majority = _function(MajorityRequest)
openproduct = _function(OpenProductRequest)
overlap = _function(OverlapRequest)
polygonize = _function(PolygonizeRequest)
reconstruct = _function(ReconstructRequest)
roads = _function(RoadsRequest)
sample = _function(SampleRequest)
voxelize = _function(VoxelizeRequest)


def train(
    scene: Scene,
    rois: File | None = None,
    field: str = "",
    *,
    method: str = "auto",
    layer: str = "",
    bands: Sequence[int] = (),
    seed: int = 0,
    **settings: Any,
) -> Model:
    """Learns each class from the pixels under its ROIs, and returns the model.

    `settings` are the algorithm's other parameters in lower case, such as `trees=200`. The model
    is validated if a report or one of its tables is asked for.
    """
    settings |= {"method": method, "layer": layer, "bands": bands, "seed": seed}
    request = TrainRequest(**_training(TrainRequest, scene, rois, field, settings))
    request.always_validates = False
    return cast(Model, _run(request).model)


def apply(
    model: Model | Compression | File,
    scene: Scene,
    output: File,
    *,
    confidence: File | None = None,
    novelty: File | None = None,
    scheduler: str = "",
    **options: Any,
) -> None:
    """Writes the class map, or the components. `options` are the algorithm's other parameters."""
    options |= {"output": output, "confidence": confidence, "novelty": novelty}
    options |= {"model": model, "scheduler": scheduler}
    _run(ApplyRequest(**_with_scene(ApplyRequest, scene, options)))


def classify(
    scene: Scene,
    rois: File | None,
    field: str,
    output: File,
    *,
    confidence: File | None = None,
    novelty: File | None = None,
    scheduler: str = "",
    **options: Any,
) -> Model:
    """`train` with these `options`, and map the same scene. An empty one gives no model."""
    options |= {"output": output, "confidence": confidence, "novelty": novelty}
    options |= {"scheduler": scheduler}
    request = ClassifyRequest(**_training(ClassifyRequest, scene, rois, field, options))
    return cast(Model, _run(request).model)


def save_model(model: Model | Compression, path: File) -> None:
    with Staging([], Log(_logger.info, _logger.warning)) as staging, writing(Path(path).name):
        model_file.save_model(model, staging.stage(os.fspath(path), ".svx"))


def load_model(path: File) -> Model | Compression:
    """A model of any kind, saved here or in QGIS."""
    return model_file.load_model(Path(path))


def _with_scene(request: type[Request], scene: Scene, keywords: dict[str, Any]) -> dict[str, Any]:
    known = [name for name in request.kinds() if name != "input"]
    if unknown := [name for name in keywords if name not in known]:
        raise unknown_choice(unknown[0], known)
    if not (files := as_list(scene)):
        raise UserError(tr("The scene has no file: give a raster, or a list of band files."))
    return {
        **keywords,
        "input": files[0],
        "stack": files[1:] + as_list(keywords.get("stack") or ()),
    }


def _training(
    request: type[Request], scene: Scene, rois: File | None, field: str, keywords: dict[str, Any]
) -> dict[str, Any]:
    """A setting of another method is a mistake here, where no dialog fills them all in."""
    method = request.kinds()["method"].tidy(keywords.get("method", "auto"), "method")
    known = CLASSIFIERS[method].setting_names()
    others = {name for kind in CLASSIFIERS.values() for name in kind.setting_names()} - set(known)
    if CLASSIFIERS[method].recipe.sees_scene:
        others.discard("window")  # the log says that it needs none, as in Processing
    if layer := keywords.pop("layer", ""):
        rois = f"{os.fspath(rois or '')}|layername={layer}"
    for name in keywords:
        if name in others:
            message = tr("The method {method} has no setting “{name}”: it has {options}.")
            raise UserError(message.format(method=method, name=name, options=", ".join(known)))
    if rois is not None and "training" in keywords:
        raise unknown_choice("training", ["rois"])
    return {"training": rois, "field": field, **_with_scene(request, scene, keywords)}
