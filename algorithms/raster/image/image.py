"""Whatever the user brings, as one small description that opens in any thread or process."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Protocol

import numpy as np

from ...common.errors import NoValidPixel, UserError
from ...common.feedback import Feedback
from ...common.i18n import tr
from ...common.limits import MAX_BANDS
from ...core.affine import AffineMap
from ...core.bands import Band, without_indices
from ...core.indices.roles import parse_roles
from ...core.models.model import ModelBands
from ...core.valuesets import ValueSet
from ..grid.grid import Grid, Window
from ..grid.ground import Ground
from ..grid.shapes import Shape, bounds, place_shapes
from ..input_files import Stamp
from .alignment import refuse_if_apart
from .fill import without_fill
from .indices import IndexFinder, log_indices, role_positions
from .mask import Mask, open_mask
from .source import RasterRequest, Source, SourceBand, describe, too_many_bands
from .source_reader import Patch, value_type
from .source_scan import holds_codes

if TYPE_CHECKING:
    from .reader import ImageReader

_SAME_PIXEL_SIZE = 0.1
_MOST_ENLARGED = 4


@dataclass(frozen=True)
class ImageRequest:
    input: RasterRequest
    bands: tuple[int, ...] = ()  # band numbers of `input`; none means all
    stack: tuple[RasterRequest, ...] = ()
    area: tuple[bytes, ...] | None = None  # WKB polygons in the input's CRS
    mask: RasterRequest | None = None
    mask_values: ValueSet = field(default_factory=ValueSet)
    nodata: float | None = None
    resolution: float | None = None  # metres
    detect_fill: bool = True
    pixel_size: float | None = None  # metres; pixels of a clearly different size are resampled
    indices: tuple[str, ...] = ()
    index_bands: str = ""  # such as "red=3, nir=4"


class Derived(Protocol):
    """Layers in float32 that are computed from another image's pixels and their neighbours."""

    source: Image
    bands: list[Band]
    reach: int

    def read(self, reader: ImageReader, window: Window) -> Patch:
        """`reader` is of the `source`."""


@dataclass(frozen=True)
class Image:
    sources: tuple[Source, ...]  # the input, then the stack
    positions: tuple[int, ...]  # the bands in use, as positions in `all_bands`
    area: tuple[Shape, ...] = ()
    mask: Mask | None = None
    coarser: Grid | None = None
    resolution: float | None = None  # of `coarser`, in metres
    categorical: frozenset[int] = frozenset()  # the sources whose values must not be blended
    by_band: bool = False  # whether its blocks have `band_valid`
    projection: AffineMap | None = None  # its blocks then hold what this makes of the bands
    indices: tuple[Band, ...] = ()  # the last of `all_bands`
    given_roles: Mapping[str, int] = field(default_factory=dict)  # positions, as the user says
    derived: Derived | None = None  # its blocks then hold those layers, in place of the bands

    @property
    def name(self) -> str:
        return self.sources[0].request.name

    @property
    def grid(self) -> Grid:
        """The input's, unless another pixel size was asked for. All windows are on it."""
        return self.coarser or self.sources[0].grid

    @property
    def extent(self) -> Window:
        return bounds(self.area) if self.area else self.grid.window

    @property
    def stored_bands(self) -> list[tuple[int, SourceBand]]:
        """For `all_bands` but the indices: the number of its source, and its description there."""
        return [(index, band) for index, source in enumerate(self.sources) for band in source.bands]

    @property
    def read_positions(self) -> list[int]:
        """Of the stored bands in use, and then of those that only the indices in use need."""
        bands = self.bands
        terms = [term.position for band in bands for term in band.terms]
        return list(dict.fromkeys([band.position for band in without_indices(bands)] + terms))

    @property
    def stored_in_use(self) -> list[tuple[int, SourceBand]]:
        """For each of `read_positions`."""
        stored = self.stored_bands
        return [stored[position] for position in self.read_positions]

    @property
    def all_bands(self) -> tuple[Band, ...]:
        stored = enumerate(self.stored_bands)
        return (*(replace(band.identity, position=p) for p, (_, band) in stored), *self.indices)

    @property
    def bands(self) -> list[Band]:
        all_bands = self.all_bands
        return [all_bands[position] for position in self.positions]

    @property
    def pixel_size(self) -> float | None:
        return _pixel_size(self.grid)

    @property
    def layers(self) -> list[Band]:
        """What its blocks hold, unless it has a projection."""
        return self.derived.bands if self.derived else self.bands

    @property
    def layer_count(self) -> int:
        """Of its blocks' values."""
        if self.derived:
            return len(self.derived.bands)
        return len(self.projection.weights if self.projection else self.positions)

    @property
    def bytes_per_pixel(self) -> int:
        is_computed = self.projection or self.derived
        return 4 * self.layer_count if is_computed else self.stored_bytes_per_pixel

    @property
    def stored_bytes_per_pixel(self) -> int:
        stored = [band for _, band in self.stored_in_use]
        if not stored:
            return 1
        dtype = value_type(stored)
        if len(self.sources) > 1 or self.coarser or self.indices:  # resampled or computed
            dtype = np.result_type(dtype, np.float32)
        return (dtype.itemsize + self.by_band) * max(len(self.positions), len(stored))

    @property
    def sources_and_mask(self) -> list[Source]:
        return [*self.sources, *([self.mask.source] if self.mask else [])]

    @property
    def files(self) -> list[str]:
        return [path for source in self.sources_and_mask for path in source.files]

    @property
    def stamps(self) -> list[Stamp]:
        """The state of its files when it was opened."""
        return [stamp for source in self.sources_and_mask for stamp in source.stamps]

    def model_bands(self, chosen: tuple[int, ...], pixels: np.ndarray) -> ModelBands:
        """For a model fitted to `pixels` (bands in use, n), out of the `chosen` positions."""
        ranges = np.column_stack([pixels.min(axis=1), pixels.max(axis=1)])
        return ModelBands(self.all_bands, chosen, self.positions, ranges, self.resolution)

    def with_bands(self, indices: Iterable[int]) -> Image:
        """Only these of the bands in use, in this order."""
        return replace(self, positions=tuple(self.positions[index] for index in indices))

    def with_formulas(self, formulas: Sequence[str], index_bands: str, feedback: Feedback) -> Image:
        """With the spectral indices of these names."""
        image = replace(self, given_roles=role_positions(self.sources, parse_roles(index_bands)))
        return image.with_indices(image.index_finder(feedback).indices(formulas), feedback)

    def with_indices(self, indices: tuple[Band, ...], feedback: Feedback) -> Image:
        """In place of those that it has."""
        kept = (*without_indices(self.bands), *indices)
        image = replace(self, positions=tuple(band.position for band in kept), indices=indices)
        log_indices(indices, image.all_bands, feedback)
        return image

    def index_finder(self, feedback: Feedback) -> IndexFinder:
        return IndexFinder(self.sources, self.positions, self.given_roles, feedback)

    def with_additions_of(self, bands: Sequence[Band]) -> Image:
        """With what their product adds to the bands in use changed to what it added to `bands`."""
        wanted = {position: band.added for position, band in zip(self.positions, bands)}
        sources, position = [], 0
        for source in self.sources:
            own = list(source.bands)
            for index, band in enumerate(own):
                ours, theirs = band.identity.added, wanted.get(position + index)
                if ours is not None and theirs is not None:
                    own[index] = replace(band, offset=theirs - ours)
            sources.append(replace(source, bands=tuple(own)))
            position += len(own)
        return replace(self, sources=tuple(sources))

    def averaged(self, metres: float) -> Image:
        """All of it, at this resolution."""
        coarser = _coarser_grid(self.sources[0], metres, Feedback())
        return replace(self, area=(), coarser=coarser, resolution=metres if coarser else None)

    def with_band_validity(self) -> Image:
        """Each band is then resampled as if it were alone, so another's gaps do not change it."""
        return replace(self, by_band=True)

    def cropped(self, polygons: Sequence[bytes] | None, feedback: Feedback) -> Image:
        """To these, as WKB in its CRS."""
        return replace(
            self, area=() if polygons is None else _place_area(polygons, self.grid, feedback)
        )

    def uncropped(self) -> Image:
        return replace(self, area=())


def open_image(request: ImageRequest, feedback: Feedback) -> Image:
    first = describe(request.input, feedback, request.nodata)
    stack = [
        describe(raster, feedback, request.nodata, replaces=first.declared_nodata)
        for raster in request.stack
    ]
    for source in stack:
        refuse_if_apart(source, first.grid)
    total = sum(len(source.bands) for source in (first, *stack))
    if total + len(request.indices) > MAX_BANDS:
        raise too_many_bands(total + len(request.indices))
    coarser = _coarser_grid(first, request.resolution, feedback) if request.resolution else None
    resolution = request.resolution
    if request.pixel_size and not coarser:
        coarser, resolution = (
            _rescaled_grid(first, request.pixel_size, feedback),
            request.pixel_size,
        )
    grid = coarser or first.grid
    sources, chosen = [first, *stack], _chosen_positions(first, request.bands)
    if request.detect_fill:
        sources = without_fill(sources, chosen, feedback)
    resampled = (n for n, source in enumerate(sources) if source.grid != grid)
    image = Image(
        tuple(sources),
        (*chosen, *range(len(first.bands), total)),
        () if request.area is None else _place_area(request.area, grid, feedback),
        open_mask(request.mask, request.mask_values, grid, feedback) if request.mask else None,
        coarser,
        resolution if coarser else None,
        frozenset(
            n
            for n in resampled
            if (n or first.bands[0].has_classes) and holds_codes(sources[n], feedback)
        ),
    )
    return image.with_formulas(request.indices, request.index_bands, feedback)


def open_plain(
    raster: RasterRequest,
    feedback: Feedback,
    area: tuple[bytes, ...] | None = None,
    nodata: float | None = None,
) -> Image:
    """One raster with no search for fill, such as a class map, flags or a product's band."""
    return open_image(ImageRequest(raster, area=area, nodata=nodata, detect_fill=False), feedback)


def no_valid_pixel(image: Image) -> UserError:
    name = image.name
    if (collar := image.sources[0].collar) and collar.size == image.sources[0].grid.window.size:
        message = tr("{name} has the same values everywhere, so it holds nothing but nodata.")
    elif image.area or image.mask:
        message = tr(
            "{name} has no valid pixel inside the area and the mask: check both, and the nodata "
            "value."
        )
    else:
        message = tr("{name} has no pixel that is valid in all bands: check the nodata value.")
    return NoValidPixel(message.format(name=name))


def _chosen_positions(source: Source, numbers: Sequence[int]) -> list[int]:
    positions = {band.number: position for position, band in enumerate(source.bands)}
    wanted = [number for number in dict.fromkeys(numbers or positions) if number != source.alpha]
    unknown = [number for number in wanted if number not in positions]
    if unknown or not wanted:
        raise UserError(
            tr("{name} has no data band {number}: choose from 1 to {count}.").format(
                name=source.request.name, number=(unknown or numbers)[0], count=max(positions)
            )
        )
    return [positions[number] for number in wanted]


def _coarser_grid(source: Source, metres: float, feedback: Feedback) -> Grid | None:
    grid = source.grid
    if not grid.transform:
        raise UserError(
            tr(
                "{name} is not georeferenced, so it has no pixel size: set the resolution to 0."
            ).format(name=source.request.name)
        )
    nominal, true = grid.pixel_size, Ground(grid).pixel_size
    # Where the CRS's units are as good as metres, people expect a round pixel size.
    factors = metres / (nominal if np.allclose(nominal, true, rtol=0.01) else true)
    if (factors < 1.001).all():
        feedback.info(tr("The pixels are no finer than that resolution, so they are kept."))
        return None
    return grid.coarsened(*np.maximum(factors, 1).tolist())


def _pixel_size(grid: Grid) -> float | None:
    """In metres, of a square with a pixel's area."""
    if not (grid.transform and (ground := Ground(grid)).is_known):
        return None
    nominal, true = grid.pixel_size, ground.pixel_size
    size = float(np.sqrt(np.prod(nominal if np.allclose(nominal, true, rtol=0.01) else true)))
    return size if 0 < size < np.inf else None


def _rescaled_grid(source: Source, metres: float, feedback: Feedback) -> Grid | None:
    own = _pixel_size(source.grid)
    if own is None or abs(own / metres - 1) <= _SAME_PIXEL_SIZE:
        return None
    facts = {"name": source.request.name, "own": own, "size": metres}
    if own > _MOST_ENLARGED * metres:
        raise UserError(
            tr(
                "The pixels of {name} are {own:.3g} m, far larger than the {size:.3g} m of the "
                "training image: train at this resolution, or set the resolution to 0 to use "
                "them as they are."
            ).format(**facts)
        )
    message = tr(
        "The pixels of {name} are {own:.3g} m, and are resampled to the {size:.3g} m of the "
        "training image. A resolution of 0 keeps them."
    )
    feedback.info(message.format(**facts))
    return source.grid.coarsened(metres / own, metres / own)


def _place_area(polygons: Sequence[bytes], grid: Grid, feedback: Feedback) -> tuple[Shape, ...]:
    shapes = place_shapes(polygons, grid, feedback)
    if not shapes:
        raise UserError(
            tr("The area has no polygon on the raster: check its CRS, filter and selection.")
        )
    return tuple(shapes)
