"""Brings the contents of an older model file up to the present version."""

from __future__ import annotations

from typing import Any

import numpy as np

from ..classes.legend import look_made_up

_KINDS = {
    **dict.fromkeys(("kmeans", "isodata", "som", "fuzzy", "gmm"), "clustering"),
    **dict.fromkeys(("autoencoder", "pca"), "compression"),
}


def migrate(header: dict[str, Any], arrays: dict[str, np.ndarray]) -> None:
    """In place. Before version 3, the window and its arrays belonged to the classifier."""
    for key, missing in (("legend", []), ("subclass_owners", []), ("resolution", None)):
        header.setdefault(key, missing)
    classes = header["classes"]
    if header["version"] < 3 and classes and not header["legend"]:
        is_made_up = look_made_up({entry["code"]: str(entry["name"]) for entry in classes})
        header["classes"] = [{**entry, "made_up": is_made_up} for entry in classes]
    if header["version"] < 5 and header["method"] == "forest":
        arrays |= _without_zeros(arrays.pop("mixed"))
    if "recipe" in header:
        return
    method = header["method"]
    header["kind"] = _KINDS.get(method, "classification")
    window = header["settings"].pop("window", 3 if method in ("wps", "wos") else 1)
    own = {f"recipe_{name}": arrays.pop(name) for name in ("spreads", "band") if name in arrays}
    if window == 1 and method != "wos":
        header["recipe"] = {"name": "bands", "settings": {}, "reach": 0}
    else:
        name = {"wps": "weighted_moments", "wos": "weighted_median"}.get(method, "window_moments")
        header["recipe"] = {"name": name, "settings": {"window": window}, "reach": window // 2}
        arrays |= own


def _without_zeros(mixed: np.ndarray) -> dict[str, np.ndarray]:
    """Before version 5, a forest's mixed leaves had a share for every class."""
    leaves, classes = np.nonzero(mixed)
    return {
        "mixed_sizes": np.count_nonzero(mixed, axis=1).astype(np.int32),
        "mixed_classes": classes.astype(np.int32),
        "mixed_shares": mixed[leaves, classes],
    }
