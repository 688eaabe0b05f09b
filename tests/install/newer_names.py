"""Prints where the source in a folder uses what this Python, GDAL or NumPy lacks, run or not."""

import ast
import inspect
import re
import sys
from functools import reduce
from pathlib import Path

import numpy as np
from osgeo import gdal, gdal_array, ogr, osr

GDAL = {"gdal": gdal, "gdal_array": gdal_array, "ogr": ogr, "osr": osr}
MODULES = {**GDAL, "np": np}
METHODS = {name for module in GDAL.values() for kind in vars(module).values() for name in dir(kind)}
NO_CONTEXT = r"gdal\.\w+|open_(vectors|dataset)|memory_vectors|.*request\.open|.*\.(Exec|Create)\w*"
TOOLS = ("gdal.BuildVRT", "gdal.Translate", "gdal.VectorTranslate", "gdal.Warp")
WITH_BRANCHES = ("gdal_calls.py", "gdal_fallbacks.py")


def resolved(name):
    first, *rest = name.split(".")
    return reduce(getattr, rest, MODULES[first])


def is_newer(node, imported, methods_are_gdal_s):
    if isinstance(node, ast.withitem) and isinstance(node.context_expr, ast.Call):
        return bool(re.fullmatch(NO_CONTEXT, ast.unparse(node.context_expr.func)))
    if not isinstance(node, (ast.Attribute, ast.Call)):
        return False
    name = ast.unparse(node.func if isinstance(node, ast.Call) else node)
    keywords = {each.arg for each in getattr(node, "keywords", ()) if each.arg}
    if name.split(".")[0] in MODULES and re.fullmatch(r"[\w.]+", name):
        try:
            found = inspect.unwrap(resolved(name + "Options" * (name in TOOLS)))
        except AttributeError:
            return True
        known = inspect.getfullargspec(found) if keywords and inspect.isfunction(found) else None
        return bool(known and not known.varkw and keywords - {*known.args, *known.kwonlyargs})
    if isinstance(node, ast.Call):
        return name == "zip" and bool(keywords)
    is_like_gdal_s = methods_are_gdal_s and re.match("[A-Z][a-z]", node.attr)
    return bool(is_like_gdal_s and node.attr not in METHODS and name.split(".")[0] not in imported)


root = Path(sys.argv[1])
for path in [root / "api.py", *root.glob("algorithms/**/*.py"), *root.glob("plugin/**/*.py")]:
    nodes = list(ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
    imported = {node.asname or node.name for node in nodes if isinstance(node, ast.alias)}
    for node in () if path.name in WITH_BRANCHES else nodes:
        if is_newer(node, imported, "raster" in path.relative_to(root).parts):
            print(f"{path.relative_to(root)}: {ast.unparse(node)}")
