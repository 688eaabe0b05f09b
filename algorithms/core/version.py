"""The release, which metadata.txt states once for the plugin and the wheel."""

from configparser import ConfigParser
from pathlib import Path


def installed_version() -> str:
    """Dask workers of other releases are asked this too, so its name and place must stay."""
    metadata = ConfigParser(interpolation=None)
    metadata.read(Path(__file__).parents[2] / "metadata.txt", encoding="utf-8")
    return metadata["general"]["version"]
