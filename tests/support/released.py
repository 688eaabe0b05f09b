"""The files that earlier versions wrote. See tests/released/README.md."""

import shutil
from pathlib import Path

RELEASED = Path(__file__).parents[1] / "released"


def released(pattern):
    """Such as "6e40679/voxels.nc", for each commit that has the file."""
    names = sorted(path.relative_to(RELEASED).as_posix() for path in RELEASED.glob(f"*/{pattern}"))
    assert names, pattern
    return names


def copy_of(name, folder):
    """With the rest of its commit's files, because QGIS writes beside what it opens."""
    commit = name.partition("/")[0]
    shutil.copytree(RELEASED / commit, folder / commit)
    return folder / name
