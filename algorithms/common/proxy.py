"""The host's proxy, for the child processes that download. They get it in their environment."""

from __future__ import annotations

from collections.abc import Callable

Variables = dict[str, str]
_source: Callable[[], Variables] = dict


def use_proxy_from(source: Callable[[], Variables]) -> None:
    """It is asked before each download, from any thread."""
    global _source
    _source = source


def proxy_variables() -> Variables:
    """Empty if the host has no proxy, so that the environment's own settings apply."""
    return _source()
