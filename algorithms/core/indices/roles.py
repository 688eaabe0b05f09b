"""The parts of the spectrum that indices are made of, and the names that bands have for them."""

from __future__ import annotations

import re
from typing import NamedTuple

from ...common.errors import UserError
from ...common.i18n import tr
from ..bands import Band


class Role(NamedTuple):
    lowest: float  # micrometres
    centre: float
    highest: float
    names: str  # a pattern, for lower-case words and numbers with a space between them


# A name that ends in another one comes first.
ROLES = {
    "nir": Role(0.76, 0.84, 0.9, "nir( 1| 08)?|near ?(ir|infra ?red)"),
    "swir1": Role(1.55, 1.61, 1.75, "(swir|short ?wave infra ?red) (1|16)"),
    "swir2": Role(2.08, 2.2, 2.35, "(swir|short ?wave infra ?red) (2|22)"),
    "rededge": Role(0.695, 0.705, 0.745, "red ?edge( 1)?"),
    "red": Role(0.62, 0.66, 0.69, "(?<!infra )red"),
    "green": Role(0.52, 0.56, 0.6, "green"),
    "blue": Role(0.45, 0.48, 0.52, "blue"),
}
_FILLER = re.compile(r"\b(b|band|channel) \d+( a)?\b|\b(band|sr|toa|boa|surface|reflectance)\b")


def role_title(role: str) -> str:
    return {
        "nir": tr("near infrared"),
        "swir1": tr("shortwave infrared 1"),
        "swir2": tr("shortwave infrared 2"),
        "rededge": tr("red edge"),
        "red": tr("red"),
        "green": tr("green"),
        "blue": tr("blue"),
    }[role]


def named_role(band: Band) -> str:
    """From a name such as "SWIR 1" or "B4 (red)", else from the end of its file's name."""
    if band.name:
        return _role_called(_FILLER.sub("", _words(band.name)))
    return _role_called(_words(band.file_name), "(.* )?")


def parse_roles(text: str) -> dict[str, int]:
    """Band numbers, from a text such as "red=3, nir=4"."""
    pair = re.compile(r"(\w[\w -]*?) *[=:] *(\d+)")
    numbers = {_role_called(_words(name)): int(number) for name, number in pair.findall(text)}
    if "" in numbers or pair.sub("", text).strip(" ,;"):
        raise UserError(
            tr(
                "“{text}” does not give bands for indices: write them as in red=3, nir=4, with "
                "any of {roles}."
            ).format(text=text, roles=", ".join(reversed(ROLES)))
        )
    return numbers


def _words(text: str) -> str:
    return " ".join(re.findall(r"[^\W\d_]+|\d+", text.casefold()))


def _role_called(words: str, before: str = "") -> str:
    patterns = ((name, f"{before}({role.names})") for name, role in ROLES.items())
    return next((name for name, pattern in patterns if re.fullmatch(pattern, words.strip())), "")
