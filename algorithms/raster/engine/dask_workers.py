"""The workers of an existing Dask cluster. They read the input themselves, and send back blocks."""

from __future__ import annotations

import os
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from ...common.allocator import keep_freed_memory
from ...common.errors import UserError
from ...common.feedback import Feedback
from ...common.i18n import tr
from ...common.packages import require
from ...common.waiting import unless_cancelled
from ...core.version import installed_version
from ..grid.grid import Window
from ..image.image import Image
from ..image.source import Source, describe
from ..image.source_reader import SourceReader
from .workers import Work, Workers

if TYPE_CHECKING:
    from distributed import Client

_CONNECT_SECONDS = 5
PATIENCE_SECONDS = 30  # for an answer, or for a worker to come back once none is left
_MOST_WAITING_BYTES = 2**28  # of finished blocks, which may have to wait here for the writer


def check_cluster(address: str, image: Image, feedback: Feedback) -> None:
    """So that a wrong address is refused before the training, not after."""
    with _connected(address, _with_full_paths(image), feedback):
        pass


@contextmanager
def on_cluster(
    address: str,
    image: Image,
    function: Any,
    result_bytes: float,
    feedback: Feedback,
    folders: Sequence[Path] = (),
) -> Iterator[Workers]:
    """`function` must be picklable. It writes into `folders`, or returns `result_bytes`."""
    image = _with_full_paths(image)
    with _connected(address, image, feedback) as client:
        unless_cancelled(partial(_refuse_unseen, client, folders), feedback)
        threads = client.nthreads()
        feedback.info(tr("Mapping on Dask workers: {count}.").format(count=len(threads)))
        # As a task, the model crosses the network once, and outlives the workers that hold it.
        work = client.submit(partial(Work, image, function), key=f"spectravox-{client.id}")
        executor = client.get_executor(pure=False)
        # A client that gives up on its scheduler meanwhile would never answer.
        ask_for_workers = partial(client.nthreads, callback_timeout=PATIENCE_SECONDS)
        last_seen = last_asked = time.monotonic()

        def check() -> None:
            nonlocal last_seen, last_asked
            if time.monotonic() > last_asked + 1:
                last_asked = time.monotonic()
                if client.status != "running":
                    raise ConnectionError(client.status)
                if unless_cancelled(ask_for_workers, feedback):
                    last_seen = last_asked
                elif last_asked > last_seen + PATIENCE_SECONDS:
                    raise _no_workers(address)

        affordable = max(int(_MOST_WAITING_BYTES / max(result_bytes, 1)), 4)
        in_flight = min(2 * sum(threads.values()) + 2, affordable)
        yield Workers(partial(executor.submit, _run_there, work), in_flight, check)


def _run_there(work: Work[Any, Any], job: Any) -> Any:
    keep_freed_memory()
    return work.run(job)


@contextmanager
def _connected(address: str, image: Image, feedback: Feedback) -> Iterator[Client]:
    require(tr("A Dask cluster"), "distributed")
    from distributed import Client, KilledWorker

    connect = partial(Client, address.strip(), timeout=_CONNECT_SECONDS, set_as_default=False)
    try:
        client = unless_cancelled(connect, feedback)
    except (OSError, RuntimeError, TypeError, ValueError) as error:
        message = tr(
            "No Dask scheduler answers at {address}: check that it runs, and write its address "
            "like tcp://host:8786."
        )
        raise UserError(message.format(address=address)) from error
    try:
        unless_cancelled(partial(_refuse_unfit, client, address, image), feedback)
        yield client
    except ImportError as error:
        if not isinstance(error, ModuleNotFoundError):
            message = tr("A package fails to load on a Dask worker ({error}): reinstall it there.")
            raise UserError(message.format(error=error)) from error
        message = tr("A Dask worker lacks the package {name}: install it on all of them.")
        raise UserError(message.format(name=error.name)) from error
    except KilledWorker as error:
        message = tr(
            "Dask workers keep dying on this job: give them more memory, and read their logs."
        )
        raise UserError(message) from error
    except (CancelledError, OSError, RuntimeError) as error:
        if isinstance(error, RuntimeError) and client.status == "running":
            raise
        message = tr("The Dask scheduler at {address} was lost: start it, and run again.")
        raise UserError(message.format(address=address)) from error
    finally:
        client.close(timeout=_CONNECT_SECONDS)


def _refuse_unfit(client: Client, address: str, image: Image) -> None:
    versions = client.run(installed_version, on_error="return")
    if not versions:
        raise _no_workers(address)
    try:
        versions[address] = client.run_on_scheduler(installed_version)
    except ImportError as error:
        versions[address] = error
    own_version = installed_version()
    for machine, version in versions.items():
        if version != own_version:
            if isinstance(version, str):
                message = tr("Dask at {machine} has Spectravox {theirs}: install {ours} there.")
            else:
                message = tr("Dask at {machine} has no Spectravox: install {ours} there.")
            raise UserError(message.format(machine=machine, theirs=version, ours=own_version))
    for source in image.sources_and_mask:
        ours = _glimpse(source)
        for machine, theirs in client.run(_glimpse, source, on_error="return").items():
            if isinstance(theirs, ImportError):
                raise theirs
            if theirs != ours:
                raise UserError(
                    tr(
                        "The Dask worker at {machine} does not see {name} as this computer does: "
                        "keep it on shared storage, under the same path on every machine."
                    ).format(machine=machine, name=source.request.name)
                )


def _refuse_unseen(client: Client, folders: Sequence[Path]) -> None:
    for folder in folders:
        for machine, may_write in client.run(os.access, str(folder), os.W_OK).items():
            if not may_write:
                message = tr(
                    "The Dask worker at {machine} cannot write into {folder}: choose an output on "
                    "shared storage, under the same path on every machine."
                )
                raise UserError(message.format(machine=machine, folder=folder))


def _glimpse(source: Source) -> tuple[Window, int, bytes]:
    """Enough to tell a file from a stranger under the same path."""
    own = describe(source.request, Feedback())
    middle = Window(own.grid.width // 2, own.grid.height // 2, 1, 1).grown(16)
    values, valid = SourceReader(source).read(middle, source.bands[:1])
    return own.grid.window, len(own.bands), np.where(valid, values, 0).tobytes()


def _with_full_paths(image: Image) -> Image:
    """Workers have another current folder."""

    def settled(source: Source) -> Source:
        uri = source.request.uri
        full = os.path.abspath(uri) if os.path.exists(uri) else uri
        return replace(source, request=replace(source.request, uri=full))

    mask = image.mask and replace(image.mask, source=settled(image.mask.source))
    return replace(image, sources=tuple(map(settled, image.sources)), mask=mask)


def _no_workers(address: str) -> UserError:
    return UserError(
        tr("The Dask scheduler at {address} has no workers: start some.").format(address=address)
    )
