"""The ways in which work stops early without being a bug."""

from __future__ import annotations

import traceback
from collections.abc import Iterable

from .i18n import tr
from .redaction import without_secrets


class UserError(Exception):
    """A translated message that names the cause and the remedy. Shown without a traceback."""

    def __init__(self, message: str) -> None:
        super().__init__(without_secrets(message))


class NoLabelledPixel(UserError):
    """Nothing to learn from. With several scenes, the others may have some."""


class NoValidPixel(NoLabelledPixel):
    """Nothing but nodata, as in a clouded tile."""


class Cancelled(Exception):
    """The user asked to stop."""


def unknown_choice(name: str, options: Iterable[str]) -> UserError:
    message = tr("There is no “{name}”: choose from {options}.")
    return UserError(message.format(name=name, options=", ".join(options)))


def release_frames(error: BaseException | None) -> None:
    """Close the files and threads of failed work now, and not at some later garbage collection."""
    while error is not None:
        traceback.clear_frames(error.__traceback__)
        error = error.__context__
