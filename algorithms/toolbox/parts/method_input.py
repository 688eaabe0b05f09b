"""METHOD and its settings, for every kind of model."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, TypeVar, Union

from ...common.i18n import tr
from ...core.classifiers.method import Method
from ...core.models.estimator import Estimator
from ...core.models.settings import STANDARDISE_RULES
from ..arguments import Arguments
from ..parameters import Parameter, advanced, choice, explained

Chosen = TypeVar("Chosen", bound=Union[Method, Estimator])


def method_help(methods: Mapping[str, Method | type[Estimator]]) -> str:
    items = (
        f"<li><b>{name}</b> ({kind.title()}): {kind.summary()}</li>"
        for name, kind in methods.items()
    )
    return f"<ul>{''.join(items)}</ul>"


def method_parameter(methods: Mapping[str, Method | type[Estimator]]) -> Parameter:
    return explained(
        choice("METHOD", tr("Method"), methods),
        " ".join(f"{name}: {kind.summary()}." for name, kind in methods.items()),
    )


def standardise_parameter() -> Parameter:
    return advanced(
        choice("STANDARDISE", tr("Standardise the bands"), STANDARDISE_RULES),
        tr(
            "For mindist, sam, knn, clustering and compression, which depend on the bands' units. "
            "auto: only when they are on very different scales, such as reflectance and elevation."
        ),
    )


def chosen_estimator(arguments: Arguments, methods: Mapping[str, Callable[..., Chosen]]) -> Chosen:
    """A setting comes from the parameter of its name in capitals, if that is given."""
    kind = methods[arguments.choice("METHOD")]
    readers: dict[type, Callable[[str], Any]] = {
        int: arguments.integer,
        float: arguments.number,
        str: arguments.choice,
    }
    return kind(
        **{
            name: readers[type(default)](name.upper())
            for name, default in kind().settings().items()
            if arguments.has_value(name.upper())
        }
    )
