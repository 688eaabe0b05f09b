"""Finds a pretrained model's weights. Only a name that the user gave is ever downloaded."""

from __future__ import annotations

import hashlib
import json
import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ....common.errors import UserError
from ....common.feedback import Feedback
from ....common.i18n import tr
from ....common.packages import fails_to_load, require_installed
from ....common.proxy import proxy_variables
from ....common.python import is_import_failure, last_error, run_python
from .cache import cache_folder, unusable

_FILES = ("config.json", "model.safetensors")
_HUB_NAME = re.compile(r"\w[\w.-]*/\w[\w.-]*", re.ASCII)
_SCRIPT = Path(__file__).with_name("hub_child.py")


class Weights(NamedTuple):
    name: str  # on the Hub, or the last part of the user's folder
    revision: str  # the Hub's commit; empty for a folder
    sha256: str  # of both files
    folder: str


def require_packages() -> None:
    require_installed(tr("A pretrained model"), "torch", "transformers")


def named_weights(given: str, feedback: Feedback, revision: str = "main") -> Weights:
    """`given` is a folder, or a name on the Hugging Face Hub."""
    folder = Path(given).expanduser().absolute()
    if folder.name in _FILES and folder.is_file():
        folder = folder.parent
    key = str(folder) if folder.is_dir() else f"{given}@{revision}"
    if known := _remembered(key):
        return known
    if folder.is_dir():
        name, revision = folder.name, ""
        _refuse_unless_known(folder, given)
    elif _HUB_NAME.fullmatch(given):
        require_packages()
        name, folder = given, _download(given, _FILES[0], revision, feedback).parent
        _refuse_unless_known(folder, given)
        revision = folder.name
        feedback.info(
            tr("Downloading {name} from the Hugging Face Hub, unless it is here already…").format(
                name=name
            )
        )
        _download(given, _FILES[1], revision, feedback)
    else:
        raise _not_found(given)
    if not (folder / _FILES[1]).is_file():
        raise _without_weights(given)
    weights = Weights(name, revision, _digest(folder, feedback), str(folder))
    for each in (key, weights.sha256):
        _remember(each, weights)
    return weights


def is_downloaded(name: str) -> bool:
    with suppress(UserError):
        return _remembered(f"{name}@main") is not None
    return False


def offered_models() -> dict[str, str]:
    """With what each is good for, in few enough words for a dialog's width."""
    return {
        "facebook/dinov2-small": tr("best, 88 MB, 3 s/megapixel"),
        "timm/resnet18.a1_in1k": tr("quick, 47 MB, 1 s/megapixel"),
    }


def stored_weights(
    name: str, revision: str, sha256: str, given: str, feedback: Feedback
) -> Weights:
    """Those that a model file names: on this computer already, or else as `given` by the user."""
    if given:
        found = named_weights(given, feedback, revision if given == name and revision else "main")
        if found.sha256 != sha256:
            message = tr(
                "{given} is not the pretrained model that this one was trained with, {name}."
            )
            raise UserError(message.format(given=given, name=name))
        return found
    if known := _remembered(sha256):
        return known
    message = tr(
        "The model needs the pretrained model {name}, which is not on this computer yet: give "
        "that name or its folder as “Pretrained model” (PRETRAINED)."
    )
    raise UserError(message.format(name=name))


def shared_weights(weights: Weights) -> Weights:
    """Another computer's, on this one. Nothing is downloaded."""
    found = _remembered(weights.sha256)
    if not found and Path(weights.folder).is_dir():
        found = named_weights(weights.folder, Feedback())
    if found and found.sha256 == weights.sha256:
        return found
    message = tr(
        "A Dask worker lacks the pretrained model {name}: give it as a folder on shared storage, "
        "under the same path on every machine."
    )
    raise UserError(message.format(name=weights.name))


def _download(name: str, file: str, revision: str, feedback: Feedback) -> Path:
    lines: list[str] = []
    arguments = [str(_SCRIPT), name, file, revision]
    code, errors = run_python(arguments, lines.append, feedback, proxy_variables())
    # The client also raises ImportError for a SOCKS proxy, which needs another package.
    if is_import_failure(detail := last_error(errors)) and "SOCKS" not in detail:
        raise fails_to_load("transformers", detail)
    if code or not lines:
        message = tr(
            "{name} could not be fetched from the Hugging Face Hub: check the name, the "
            "connection and the proxy, or give a folder with its files."
        )
        raise UserError(message.format(name=name))
    if lines[-1] == "absent":
        raise _not_found(name) if file == _FILES[0] else _without_weights(name)
    return Path(lines[-1])


def _refuse_unless_known(folder: Path, given: str) -> None:
    with suppress(OSError, ValueError, AttributeError):
        config = json.loads((folder / _FILES[0]).read_bytes())
        is_timm = re.fullmatch(r"resnet\d+", str(config.get("architecture")))
        if is_timm or config.get("model_type") in ("dinov2", "resnet"):
            return
    message = tr("{name} has no config.json of a DINOv2 or a ResNet: choose one of those models.")
    raise UserError(message.format(name=given))


def _not_found(given: str) -> UserError:
    message = tr(
        "{name} is neither a folder nor a model on the Hugging Face Hub: check its spelling, as "
        "in facebook/dinov2-small."
    )
    return UserError(message.format(name=given))


def _without_weights(given: str) -> UserError:
    message = tr("{name} has no model.safetensors, and other kinds of weights could run code.")
    return UserError(message.format(name=given))


def _digest(folder: Path, feedback: Feedback) -> str:
    digest = hashlib.sha256()
    for name in _FILES:
        with (folder / name).open("rb") as file:
            for part in feedback.each(iter(lambda: file.read(2**22), b"")):
                digest.update(part)
    return digest.hexdigest()


def _stamps(weights: Weights) -> list[list[int]]:
    found = (Path(weights.folder, name).stat() for name in _FILES)
    return [[status.st_size, status.st_mtime_ns] for status in found]


def _record(key: str) -> Path:
    return cache_folder() / f"{hashlib.sha256(key.encode()).hexdigest()}.json"


def _remembered(key: str) -> Weights | None:
    """While its files are unchanged, a second run needs neither the Hub nor their hash."""
    with suppress(OSError, ValueError, TypeError):
        fields, stamps = json.loads(_record(key).read_bytes())
        if _stamps(weights := Weights(*fields)) == stamps:
            return weights
    return None


def _remember(key: str, weights: Weights) -> None:
    try:
        _record(key).write_text(json.dumps([weights, _stamps(weights)]), encoding="utf-8")
    except OSError as error:
        raise unusable(cache_folder()) from error
