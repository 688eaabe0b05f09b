"""Finds the bands that each spectral index is made of, or says which one is missing."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np

from ...common.errors import UserError
from ...common.feedback import Feedback
from ...common.i18n import tr
from ...core.bands import Band, Term, some_titles
from ...core.indices.formulas import FORMULAS, index_band
from ...core.indices.roles import ROLES, role_title
from .sensors import Optics, optics_of
from .source import Source
from .source_scan import empty_bands, some_values

_BRIGHTEST_REFLECTANCE = 1.5  # of half the pixels, even on snow


class IndexFinder:
    """Positions count the bands of all `sources`. `given` are the user's, by role."""

    def __init__(
        self,
        sources: Sequence[Source],
        in_use: Collection[int],
        given: Mapping[str, int],
        feedback: Feedback,
    ) -> None:
        self._sources, self._in_use, self._given = sources, set(in_use), given
        self._bands = [(n, band) for n, source in enumerate(sources) for band in source.bands]
        self._feedback, self._samples = feedback, dict[int, np.ndarray]()

    @cached_property
    def _optics(self) -> list[Optics]:
        return optics_of(self._sources)

    def indices(self, formulas: Sequence[str]) -> tuple[Band, ...]:
        """As bands that follow the stored ones."""
        found = tuple(
            index_band(name, position, [self._term(name, each) for each in self.positions(name)])
            for position, name in enumerate(formulas, start=len(self._bands))
        )
        self._warn_of_an_offset({term.position for index in found for term in index.terms})
        return found

    def possible(self) -> list[str]:
        """The formulas that `indices` would not refuse."""
        found = []
        for name in FORMULAS:
            try:
                for position in self.positions(name):
                    self._term(name, position)
            except UserError:
                continue
            found.append(name)
        return found

    def positions(self, formula: str, known: Mapping[str, int] | None = None) -> list[int]:
        """For each of its roles. The first scene with all of them serves, so dates stay apart."""
        roles, known = FORMULAS[formula].roles, {**(known or {}), **self._given}
        ranked = {role: [known[role]] if role in known else self._ranked(role) for role in roles}
        if missing := [role for role in roles if not ranked[role]]:
            raise self._refusal(formula, missing)
        singles = {n for n, source in enumerate(self._sources) if len(source.bands) == 1}
        for scene in (singles if n in singles else {n} for n in range(len(self._sources))):
            own = {role: [p for p in ranked[role] if self._bands[p][0] in scene] for role in roles}
            if all(own.values()):
                ranked = own
                break
        return [self._first_with_values(ranked[role]) for role in roles]

    def in_use_as(self, role: str) -> int | None:
        """The position of the band in use that suits it best."""
        ranked = [self._given[role]] if role in self._given else self._ranked(role)
        return next((position for position in ranked if position in self._in_use), None)

    def _ranked(self, role: str) -> list[int]:
        """The nearest first, and of equals, one that is in use."""
        lowest, centre, highest, _ = ROLES[role]
        found = (
            (abs(optics.centre - centre), position not in self._in_use, position)
            for position, optics in enumerate(self._optics)
            if optics.centre and lowest <= optics.centre <= highest
            if not self._bands[position][1].is_bad
        )
        return [position for *_, position in sorted(found)]

    def _first_with_values(self, positions: Sequence[int]) -> int:
        for position in positions if len(positions) > 1 else ():
            number, band = self._bands[position]
            if not empty_bands(self._sources[number], [band], self._feedback):
                return position
        return positions[0]

    def _sample(self, position: int) -> np.ndarray:
        if position not in self._samples:
            number, band = self._bands[position]
            self._samples[position] = some_values(self._sources[number], band, self._feedback)
        return self._samples[position]

    def _term(self, formula: str, position: int) -> Term:
        optics = self._optics[position]
        if FORMULAS[formula].needs_reflectance and not optics.gain:
            values = self._sample(position)
            if values.size and (typical := np.median(values)) > _BRIGHTEST_REFLECTANCE:
                message = tr(
                    "{index} needs reflectance from 0 to 1, but {band} is about {value:.4g}: open "
                    "the scene with “Open a satellite product”, or give its bands a scale."
                )
                band = self._identity(position).title
                raise UserError(message.format(index=formula.upper(), band=band, value=typical))
        return Term(position, optics.zero, optics.gain or 1)

    def _warn_of_an_offset(self, positions: Collection[int]) -> None:
        zero = min((self._optics[position].likely_zero for position in positions), default=0)
        samples = [self._sample(position) for position in positions] if zero else []
        if samples and all(s.size and np.quantile(s, 0.01) > 0.9 * zero for s in samples):
            message = tr(
                "{name} has no dark pixels, so its values may hold an offset of {offset:.0f} that "
                "it does not declare. Its indices are then too near 0: open the scene with “Open "
                "a satellite product”, or give its bands a scale and an offset."
            )
            self._feedback.warn(message.format(name=self._sources[0].request.name, offset=zero))

    def _identity(self, position: int) -> Band:
        return replace(self._bands[position][1].identity, position=position)

    def _refusal(self, formula: str, roles: Sequence[str]) -> UserError:
        bare = [self._identity(p) for p, optics in enumerate(self._optics) if optics.bare_code]
        if bare:
            message = tr(
                "{index} needs {bands}, but sensors differ in what they call {codes}, and that of "
                "{name} is unknown: give the band numbers under “Bands for indices” "
                "(INDEX_BANDS), as {form}."
            )
        else:
            message = tr(
                "{index} needs {bands}, which no wavelength or band name of {name} shows: stack "
                "what is missing, or give the band numbers under “Bands for indices” "
                "(INDEX_BANDS), as {form}."
            )
        return UserError(
            message.format(
                index=formula.upper(),
                bands=", ".join(map(role_title, roles)),
                codes=some_titles(bare),
                name=self._sources[0].request.name,
                form=", ".join(f"{role}=…" for role in roles),
            )
        )


def role_positions(sources: Sequence[Source], numbers: Mapping[str, int]) -> dict[str, int]:
    """The input's bands have GDAL's numbers, and the stack's follow."""
    count = sum(len(source.bands) for source in sources)
    positions = {position + 1: position for position in range(len(sources[0].bands), count)}
    positions |= {band.number: position for position, band in enumerate(sources[0].bands)}
    for number in numbers.values():
        if number not in positions:
            message = tr("{name} has no data band {number}: choose from 1 to {count}.")
            name = sources[0].request.name
            raise UserError(message.format(name=name, number=number, count=max(positions)))
    return {role: positions[number] for role, number in numbers.items()}


def log_indices(indices: Sequence[Band], bands: Sequence[Band], feedback: Feedback) -> None:
    for index in indices:
        pairs = (
            tr("{needed} = band {number} ({offered})").format(
                needed=role_title(role), number=position + 1, offered=bands[position].title
            )
            for role, (position, *_) in zip(FORMULAS[index.formula].roles, index.terms)
        )
        message = tr("{index} is computed from {pairs}.")
        feedback.info(message.format(index=index.title, pairs=", ".join(pairs)))
