"""`make zip`: writes dist/spectravox-VERSION.zip. Needs only the standard library."""

from __future__ import annotations

import zipfile
from configparser import ConfigParser
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
_PATTERNS = (
    "__init__.py", "api.py", "metadata.txt", "LICENSE", "README.md", "CHANGELOG.md",
    "algorithms/**/*.py", "algorithms/**/*.html", "plugin/**/*.py", "i18n/*.qm", "icons/*.svg",
    "models/*.model3", "docs/*.md", "docs/images/*",
)  # fmt: skip


def write_zip(folder: Path) -> Path:
    metadata = ConfigParser(interpolation=None)
    metadata.read(ROOT / "metadata.txt", encoding="utf-8")
    folder.mkdir(exist_ok=True)
    path = folder / f"spectravox-{metadata['general']['version']}.zip"
    with zipfile.ZipFile(path, "w") as archive:
        for file in sorted(file for pattern in _PATTERNS for file in ROOT.glob(pattern)):
            # With no date and one mode, a commit always gives the same bytes.
            entry = zipfile.ZipInfo(f"spectravox/{file.relative_to(ROOT).as_posix()}")
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, file.read_bytes(), zipfile.ZIP_DEFLATED)
    return path


if __name__ == "__main__":
    print(write_zip(ROOT / "dist"))
