"""Where the bands of a stack of dates lie on an axis of time."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from .names import YEAR, moment_in, without_date
from .periods import periods_of

_GAP = 0.15  # between two bands' stretches of time, as a share of one


class Timeline(NamedTuple):
    """Each band of the sensor has the whole time, one after the other."""

    positions: np.ndarray
    curves: dict[str, np.ndarray]  # for each of the sensor's bands, its rows in order of time
    dates: list[str]  # of each row


def timeline_of(names: Sequence[str]) -> Timeline | None:
    """None unless the names of the bands have several dates."""
    entries = [(name, period.years, str(period)) for name, period in periods_of(names)]
    for name in () if entries else names:
        if (moment := moment_in(name)) is None or moment.known == YEAR:
            return None
        entries.append((without_date(name), moment.time.toordinal(), str(moment)))
    bands, times, dates = (np.array(each) for each in zip(*entries))
    if not np.ptp(times):
        return None
    positions, order = (times - times.min()) / np.ptp(times), np.argsort(times, kind="stable")
    curves = {name: order[bands[order] == name] for name in dict.fromkeys(bands.tolist())}
    for number, rows in enumerate(curves.values()):
        positions[rows] += number * (1 + _GAP)
    return Timeline(positions, curves, dates.tolist())
