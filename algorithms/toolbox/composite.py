"""spectravox:composite"""

from __future__ import annotations

from ..common.i18n import tr
from ..workflows.composite import CompositeRequest
from .base import About, Algorithm
from .parameters import (
    Parameters,
    RastersOrPaths,
    advanced,
    choice,
    creation_options,
    explained,
    nodata_parameter,
    raster_output,
    scheduler,
    text,
)
from .parts.image_inputs import area_parameter, fill_parameter


class Composite(Algorithm):
    request, group_id = CompositeRequest, "products"

    def about(self) -> About:
        return About(
            tr("Make a cloud-free composite"),
            tr("clouds,median,medoid,greenest,mosaic,time series,seasons,dates,gap filling"),
            tr(
                "Makes one image out of the clear pixels of many dates, and mosaics those that lie "
                "side by side. With a period it makes a stack, with gaps filled in time, in which "
                "a classifier sees how each class changes through the year."
            ),
            numbers={
                "DATE_COUNT": tr("Dates found"),
                "FILLED_SHARE": tr("Share that was filled in time"),
            },
        )

    def parameters(self) -> Parameters:
        yield explained(
            RastersOrPaths("INPUTS", tr("Images")),
            tr(
                "A raster for each date, band files, Sentinel-2 or Landsat downloads, folders of "
                "any of these, or one raster with a band for each date. Outputs have the CRS and "
                "the pixel size of the first."
            ),
        )
        yield explained(
            RastersOrPaths("MASKS", tr("Cloud masks")),
            tr(
                "One raster or band for each date, paired by date or else by order. Downloads, and "
                "images whose clouds are nodata, need none."
            ),
        )
        yield explained(
            text("MASK_VALUES", tr("Mask values to keep")),
            tr("The values that mean clear, such as 0, or 4-6 for Sentinel-2's SCL."),
        )
        yield area_parameter(tr("The composite is cropped to these polygons."))
        yield explained(
            choice("PERIOD", tr("Period")),
            tr(
                "all: one image. year, season or month: a stack with the bands of each period in "
                "turn. Seasons start in December, March, June and September."
            ),
        )
        yield explained(
            choice("METHOD", tr("Method")),
            tr(
                "median: of each band. medoid: the date that is nearest to the others, so that "
                "spectra are real. greenest: the date with the highest NDVI."
            ),
        )
        yield advanced(
            text("INDEX_BANDS", tr("Bands for indices")),
            tr("For greenest, such as red=3, nir=4, where wavelengths and band names do not tell."),
        )
        yield nodata_parameter()
        yield fill_parameter()
        yield scheduler()
        yield creation_options()
        yield explained(
            raster_output("OUTPUT", tr("Composite")),
            tr("In the units of the images, with their band names and wavelengths."),
        )
        yield explained(
            raster_output("COUNT", tr("Clear views")),
            tr("How many dates were clear, with a band for each period. 0 means filled or nodata."),
        )
