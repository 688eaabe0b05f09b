"""Keeps the tokens and passwords of URLs and connection strings out of all that is shown."""

from __future__ import annotations

import re
from pathlib import PurePath
from urllib.parse import unquote

_OPTIONS_FIRST = re.compile(r"/vsicurl\?(?:\S*?&)?url=([^&\s]*)\S*")
_SECRETS = re.compile(
    r"""(?<=://)[^/\s]*@"""  # a user and a password
    r"""|\?(?:[^\s'"]*=[^\s'"]*|[\w%.~+/-]{8,})"""  # a query
    r"""|\|credential:[^|\s]*"""
    r"""|\b(?:password|pwd)=(?:'(?:\\.|[^'])*'|"[^"]*"|[^\s;]*)""",
    re.IGNORECASE,
)
_SHORTEST_FRAGMENT = 6


def without_secrets(text: str, uri: str = "") -> str:
    """Libraries cut a `uri` at its slashes and dots, so the pieces of its secrets go too."""
    text = _SECRETS.sub("", _OPTIONS_FIRST.sub(lambda found: unquote(found[1]), text))
    if uri and has_secret(uri):
        public = without_secrets(uri)
        pieces = {piece for form in (uri, unquote(uri)) for piece in re.split(r"[^\w%+~-]", form)}
        for piece in sorted(pieces, key=len, reverse=True):
            if len(piece) >= _SHORTEST_FRAGMENT and piece not in public:
                text = text.replace(piece, "…")
    return text


def has_secret(uri: str) -> bool:
    return without_secrets(uri) != uri


def file_name(uri: str) -> str:
    """The last part of a path or URL."""
    return PurePath(without_secrets(uri)).name
