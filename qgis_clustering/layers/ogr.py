"""Direct use of GDAL. Whether it raises or returns None is a global setting that belongs to QGIS, so both are met."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from osgeo import gdal, ogr

# GDAL cannot note the extent of an infinite point. That loses nothing, as we work out the extent ourselves.
_HARMLESS = "no such column: Inf"
# It only warns when a value does not fit a Shapefile, or the type of its CSV column.
_VALUE_LOST = ("has been truncated", "not successfully written", "Invalid value type found")


@contextmanager
def failures_raised() -> Iterator[None]:
    """Raise OSError for any failure that GDAL reports on this thread, even one that QGIS ignores."""
    failures: list[str] = []

    def note(severity: int, code: int, message: str) -> None:
        is_failure = severity >= gdal.CE_Failure and _HARMLESS not in message
        if is_failure or any(words in message for words in _VALUE_LOST):
            failures.append(message)

    gdal.PushErrorHandler(note)
    try:
        yield
    except RuntimeError as error:
        raise OSError(str(error)) from None
    finally:
        gdal.PopErrorHandler()
    if failures:
        raise OSError(failures[0])


@contextmanager
def configured(settings: dict[str, str]) -> Iterator[None]:
    """With these of GDAL's settings, on this thread only."""
    before = {name: gdal.GetThreadLocalConfigOption(name) for name in settings}
    try:
        for name, value in settings.items():
            gdal.SetThreadLocalConfigOption(name, value)
        yield
    finally:
        for name, value in before.items():
            gdal.SetThreadLocalConfigOption(name, value)


@contextmanager
def open_file(path: Path | str, *, update: bool = False, options: tuple[str, ...] = ()) -> Iterator[gdal.Dataset]:
    with failures_raised():
        flags = gdal.OF_VECTOR | gdal.OF_VERBOSE_ERROR | (gdal.OF_UPDATE if update else 0)
        dataset = gdal.OpenEx(str(path), flags, open_options=list(options))
    try:
        yield dataset
    finally:
        # Closes the file now, though a caller or a traceback still refers to it: Windows cannot move an open file.
        if hasattr(dataset, "Close"):  # from GDAL 3.8
            dataset.Close()
        else:
            dataset.__swig_destroy__(dataset)
            dataset.thisown = False


@contextmanager
def open_layer(path: Path, layer: str | int = 0) -> Iterator[ogr.Layer]:
    with open_file(path) as dataset:
        yield dataset.GetLayer(layer)
