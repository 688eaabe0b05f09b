"""Years, seasons and months, and the names of a stack's bands, such as “B4 2020-MAM”."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from .names import MONTH, YEAR, Moment

MONTHS_IN = {"year": 12, "season": 3, "month": 1}
PERIODS = ("all", *MONTHS_IN)
_SEASONS = ("DJF", "MAM", "JJA", "SON")
_BAND = re.compile(r"(.*?) ?(19[6-9]\d|20\d\d)(?:-(0[1-9]|1[0-2])|-(DJF|MAM|JJA|SON))?")


class Period(NamedTuple):
    months: int  # its length
    number: int  # of the periods of that length since the year 0

    @classmethod
    def around(cls, moment: Moment, kind: str) -> Period:
        """December counts to the next year's first season."""
        month = 12 * moment.time.year + moment.time.month - 1 + (kind == "season")
        return cls(MONTHS_IN[kind], month // MONTHS_IN[kind])

    @property
    def in_a_year(self) -> int:
        return 12 // self.months

    @property
    def years(self) -> float:
        """Since the year 0."""
        return self.number / self.in_a_year

    def __str__(self) -> str:
        year, part = divmod(self.number, self.in_a_year)
        if self.months == 12:
            return str(year)
        return f"{year}-{part + 1:02d}" if self.months == 1 else f"{year}-{_SEASONS[part]}"


def is_exact_enough(moment: Moment | None, kind: str) -> bool:
    return kind == "all" or (
        moment is not None and moment.known >= (YEAR if kind == "year" else MONTH)
    )


def split_into_periods(moments: Sequence[Moment], kind: str) -> tuple[list[Period], list[int]]:
    """Every period from the first moment to the last, and the index of each moment's."""
    numbers = [Period.around(moment, kind).number for moment in moments]
    first, count = min(numbers), max(numbers) - min(numbers) + 1
    months = [Period.around(moment, "month").number for moment in moments]
    if kind == "season" and max(months) - min(months) < 12:
        count = min(count, 4)  # a year that starts and ends in winter still has four seasons
    periods = [Period(MONTHS_IN[kind], first + step) for step in range(count)]
    return periods, [(number - first) % count for number in numbers]


def band_name(name: str, period: Period) -> str:
    return f"{name} {period}".strip()


def periods_of(names: Sequence[str]) -> list[tuple[str, Period]]:
    """The opposite of `band_name`. Empty unless the names are all those of one stack."""
    found = []
    for name in names:
        if not (match := _BAND.fullmatch(name)):
            return []
        band, year, month, season = match.groups()
        months, part = (
            (1, int(month) - 1) if month else (3, _SEASONS.index(season)) if season else (12, 0)
        )
        found.append((band, Period(months, int(year) * (12 // months) + part)))
    is_stack = len({period.months for _, period in found}) == 1 and len(set(found)) == len(found)
    return found if is_stack else []
