"""`make i18n`: collects every tr("...") into i18n/*.ts, and compiles the translations.

Qt's own extractor files a message under the class that it stands in. Here all share one context,
because `tr` is a plain function.
"""

from __future__ import annotations

import ast
import subprocess
from pathlib import Path
from xml.etree import ElementTree

from ..algorithms.common.i18n import CONTEXT
from .environment import ROOT

TEMPLATE = ROOT / "i18n/spectravox.ts"


def source_messages() -> list[str]:
    messages = set()
    for path in [ROOT / "api.py", *ROOT.glob("algorithms/**/*.py"), *ROOT.glob("plugin/**/*.py")]:
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "tr":
                text = node.args[0]
                if not (isinstance(text, ast.Constant) and isinstance(text.value, str)):
                    raise SystemExit(f"{path}:{node.lineno}: tr() needs a string literal")
                messages.add(text.value)
    return sorted(messages)


def update(path: Path, messages: list[str]) -> None:
    """Keep the file's translations of `messages`, add the new ones, and drop the rest."""
    root = (
        ElementTree.parse(path).getroot()
        if path.exists()
        else ElementTree.Element("TS", version="2.1")
    )
    known = {message.findtext("source"): message for message in root.iter("message")}
    root[:] = [note for note in root if note.tag != "context"]
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = CONTEXT
    for text in messages:
        if text not in known:
            known[text] = ElementTree.Element("message")
            ElementTree.SubElement(known[text], "source").text = text
            ElementTree.SubElement(known[text], "translation", type="unfinished")
        context.append(known[text])
    ElementTree.indent(root)
    path.write_bytes(ElementTree.tostring(root, "utf-8", xml_declaration=True) + b"\n")


def main() -> None:
    messages = source_messages()
    update(TEMPLATE, messages)
    for path in TEMPLATE.parent.glob("spectravox_*.ts"):
        update(path, messages)
        subprocess.run(["lrelease", str(path)], check=True)
    print(f"{len(messages)} messages")


if __name__ == "__main__":
    main()
