"""The rows of a CSV file, read strictly. GDAL would drop cells and rows without a word, and cannot be cancelled."""

from __future__ import annotations

import csv
import io
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from typing import Any

from osgeo import gdal

from ...i18n import tr
from ..ogr import failures_raised
from .files import GdalLayer
from .numbers import layouts_of

_SEPARATORS = ",;\t| "
_AT_ONCE = 2000


class BadRowError(OSError):
    def __init__(self, row: int, problem: str) -> None:
        super().__init__(tr("row {row} {problem}").format(row=row, problem=problem))


class TextRows:
    def __init__(self, file: GdalLayer, names: Sequence[str]) -> None:
        """`names` are the columns that GDAL found, which show the separator. Raises OSError."""
        csv.field_size_limit(2**31 - 1)  # a polygon may be written in one cell
        self._path, self._width = _path_of(file), len(names)
        self._last_line = ""
        first = next((line for line in self._lines() if line.strip()), "")
        headers = {mark: next(csv.reader([first], delimiter=mark), []) for mark in _SEPARATORS}
        self.separator = max(headers, key=lambda mark: sum(name.strip() in names for name in headers[mark]))
        self.has_header = any(name.strip() in names for name in headers[self.separator])
        self.may_lack_quoting = self.separator == "\t" and '"' not in first

    def batches(self, *, quoting: bool = True) -> Iterator[list[list[str]]]:
        """The rows below the header, all of one length. Without `quoting`, a quotation mark is just a character."""
        style: Any = csv.QUOTE_MINIMAL if quoting else csv.QUOTE_NONE
        reader = csv.reader(self._lines(), delimiter=self.separator, quoting=style, strict=True)
        rows, done, last_is_short = filter(None, reader), -1, False
        while True:
            batch: list[list[str]] = []
            lines = reader.line_num
            try:
                batch += islice(rows, _AT_ONCE if done >= 0 else 1)
            except csv.Error:
                raise _bad_quote(done + len(batch) + 1) from None
            if not batch:
                break
            last_is_short = len(batch[-1]) < self._width == min(map(len, batch[:-1]), default=0)
            if reader.line_num - lines > len(batch):
                self._require_no_rows_in_cells(batch, done + 1)
            if done >= 0:
                yield self._evened(batch, done + 1, pad=quoting)
            done += len(batch)
        if last_is_short and not self._last_line.endswith(("\n", "\r")):
            raise BadRowError(
                done, tr("stops short, so the file may be only partly copied. Complete that row, or delete it.")
            )

    def _lines(self) -> Iterator[str]:
        return chain.from_iterable(self._blocks())

    def _blocks(self) -> Iterator[list[str]]:
        stream = io.BufferedReader(_GdalFile(self._path), 2**18)
        with io.TextIOWrapper(stream, "utf-8-sig", "surrogateescape", newline="") as text:
            while lines := text.readlines(2**18):
                self._last_line = lines[-1]
                yield lines

    def _evened(self, batch: list[list[str]], first: int, *, pad: bool) -> list[list[str]]:
        if set(map(len, batch)) == {self._width}:
            return batch
        for number, row in enumerate(batch, first):
            if "".join(row[self._width :]).strip():
                problem = tr("has more cells than there are column names. Put text with a separator in it in quotes.")
                raise BadRowError(number, problem)
            if len(row) < self._width and not pad:
                raise _bad_quote(number)
        return [(row + [""] * self._width)[: self._width] for row in batch]

    def _require_no_rows_in_cells(self, batch: list[list[str]], first: int) -> None:
        """Two stray quotes make one cell of the rows between them, whose lines have numbers in the same places."""
        for number, row in enumerate(batch, first):
            lines = [line.split(self.separator) for line in self.separator.join(row).splitlines() if line]
            if len(lines) > 1 and all(len(cells) == self._width for cells in lines):
                columns = map(layouts_of, zip(*lines))
                if sum(all(cell.strip("-., ").strip("9.,") == "" and "9" in cell for cell in c) for c in columns) >= 2:
                    raise _bad_quote(number)


def _bad_quote(row: int) -> BadRowError:
    return BadRowError(
        row, tr('has a quotation mark (") that does not start or end a cell. Delete it, or add its pair.')
    )


def _path_of(file: GdalLayer) -> str:
    """The text file itself, where the layer names a folder or an archive."""
    path = file.path.removeprefix("CSV:")
    inside = [name for name in gdal.ReadDir(path) or () if name.lower().endswith((".csv", ".tsv"))]
    if len(inside) > 1:
        with file.opened() as (_, layer):
            inside = [name for name in inside if name.rpartition(".")[0] == layer.GetName()]
    return f"{path}/{inside[0]}" if inside else path


class _GdalFile(io.RawIOBase):
    """A file by GDAL's name for it, so that it may be compressed."""

    def __init__(self, path: str) -> None:
        self._file = None
        with failures_raised():
            self._file = gdal.VSIFOpenExL(path, "rb", 1)
        if self._file is None:
            raise OSError(gdal.VSIGetLastErrorMsg())

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        with failures_raised():
            data = gdal.VSIFReadL(1, len(buffer), self._file) or b""
        buffer[: len(data)] = data
        return len(data)

    def close(self) -> None:
        if self._file is not None and not self.closed:
            gdal.VSIFCloseL(self._file)
        super().close()
