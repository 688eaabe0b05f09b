"""The dates in the names of files and bands."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime, timedelta
from typing import NamedTuple

YEAR, MONTH, DAY = range(3)

_YEAR = r"(?P<year>19[6-9]\d|20\d\d)"
_MONTHS = "jan|ene feb mar apr|abr may jun jul aug|ago sep oct nov dec|dic".split(" ")  # noqa: SIM905
_CLOCK = r"(?P<hour>[01]\d|2[0-3])(?P<mark>[:-]?)(?P<minute>[0-5]\d)(?P=mark)(?P<second>[0-5]\d)"
_TIME = rf"(?:[T _]?{_CLOCK}(?:\.\d+)?Z?)?"
_WORD = rf"(?<![a-z])(?P<word>{'|'.join(_MONTHS)})[a-z]*"
# The most exact come first. Only the first form that a name has counts.
_FORMS = [
    (known, re.compile(rf"(?<!\d){form}(?!\d)", re.IGNORECASE))
    for known, form in (
        (DAY, rf"L[CEMOT]\d{{7}}{_YEAR}(?P<ordinal>\d{{3}})(?=[A-Z]{{3}})"),
        (DAY, rf"{_YEAR}(?P<gap>[-_./]?)(?P<month>\d\d)(?P=gap)(?P<day>\d\d){_TIME}"),
        (DAY, rf"{_YEAR}(?P<gap>[-_./])(?P<month>\d\d?)(?P=gap)(?P<day>\d\d?)"),
        (DAY, rf"(?:(?<![a-z])A|doy)?{_YEAR}[-_]?(?P<ordinal>\d{{3}}){_TIME}"),
        (DAY, rf"(?P<first>\d\d?)(?P<gap>[-_./])(?P<other>\d\d?)(?P=gap){_YEAR}"),
        (DAY, rf"(?P<first>\d\d)(?P<other>\d\d){_YEAR}"),
        (DAY, rf"(?P<day>\d\d?)[-_ ]?{_WORD}[-_ ]?{_YEAR}"),
        (DAY, rf"{_WORD}[-_ ]?(?P<day>\d\d?),?[-_ ]{_YEAR}"),
        (MONTH, rf"{_YEAR}(?P<gap>[-_./]?)(?P<month>\d\d)"),
        (MONTH, rf"{_YEAR}[-_ ]?{_WORD}"),
        (MONTH, rf"{_WORD}[-_ ]?{_YEAR}"),
        (MONTH, rf"(?<![a-z])(?P<month>\d\d)[-_./]{_YEAR}"),
        (YEAR, rf"{_YEAR}(?! ?nm)"),
    )
]
# These go on with the day on which they were processed.
_PRODUCT = re.compile(r"L[CEMOT]0\d_L[12]|S[12][A-D]_|M[OYC]D\d\d|VNP\d\d|ENMAP", re.IGNORECASE)


class Moment(NamedTuple):
    time: datetime  # the first instant that it may be
    known: int  # YEAR, MONTH or DAY

    def __str__(self) -> str:
        return self.time.strftime(("%Y", "%Y-%m", "%Y-%m-%d")[self.known])


def moments_in(name: str) -> list[Moment]:
    """Several if it is unclear: two dates, or one such as 03-04-2020."""
    return sorted({moment for moment, _ in _found(name)})


def moment_in(name: str) -> Moment | None:
    """If it has one that is clear."""
    found = moments_in(name)
    return found[0] if len(found) == 1 else None


def without_date(name: str) -> str:
    for _, text in _found(name):
        name = re.sub(rf"[-_ .(]*{re.escape(text)}\)?", "", name)
    return name.strip("-_ .")


def _found(name: str) -> list[tuple[Moment, str]]:
    for known, form in _FORMS:
        found = [
            (Moment(time, known), match[0])
            for match in form.finditer(name)
            for time in _readings(match.groupdict())
        ]
        if found:
            days = {moment.time.date() for moment, _ in found}
            is_one = len(days) == 1 or _PRODUCT.search(name)
            return [(found[0][0], text) for _, text in found] if is_one else found
    return []


def _readings(parts: dict[str, str]) -> Iterator[datetime]:
    numbers = {key: int(text) for key, text in parts.items() if text and text.isdecimal()}
    if word := parts.get("word"):
        numbers["month"] = next(n for n, own in enumerate(_MONTHS, 1) if word.lower() in own)
    days = [(numbers.get("month", 1), numbers.get("day", 1))]
    if "first" in numbers:
        days = [(numbers["first"], numbers["other"]), (numbers["other"], numbers["first"])]
    if "day" not in numbers and "month" in numbers and parts.get("gap") == "":
        with suppress(ValueError):  # 200305 may also be the 5th of March 2020
            yield datetime.strptime(parts["year"] + parts["month"], "%y%m%d")
    clock = [numbers.get(key, 0) for key in ("hour", "minute", "second")]
    for month, day in days:
        with suppress(ValueError):
            time = datetime(numbers["year"], month, day, *clock)  # type: ignore[arg-type]
            time += timedelta(numbers.get("ordinal", 1) - 1)
            if time.year == numbers["year"]:
                yield time
