"""The first reading of a source, by the quickest route that it allows."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import compress

import numpy as np
from qgis.core import QgsFeature, QgsGeometry, QgsWkbTypes
from qgis.PyQt.QtCore import QByteArray

from ...core.base.progress import Progress, part, standing_at
from ...i18n import tr
from ..meanwhile import BATCHES_HELD
from .cells import cells, field_index
from .copier import Copier, can_be_copied, numbered
from .files import SPREADSHEETS
from .locations import Locations, locate
from .misread_fields import with_misread_fields_as_text
from .numbers import as_coordinates
from .placeholders import find_placeholders
from .rereading import Renumbered, borrowed, input_changed
from .source import Features, Source
from .stored import SQL_FAILURES, Shapes, scratch_table
from .storing import copied, in_place
from .tables import PlacedTable, StoredFeatures, Table, WktTable, require_readable, table_in_qgis, table_in_sql
from .text_tables import read_text


@dataclass(frozen=True)
class Contents:
    locations: Locations
    fields: dict[str, list]
    """The values of the fields that were asked for: numbers, text or None, with dates and times as ISO text."""
    features: Features
    """The same rows, to be read again. Its fields have types even where the source's are all text."""
    notes: Sequence[str] = ()
    """For the log: how the rows were read."""
    warnings: Sequence[str] = ()


def read_contents(
    source: Source,
    names: Sequence[str],
    progress: Progress,
    *,
    in_layer_units: bool = False,
    for_geopackage: bool = False,
) -> Contents:
    """`in_layer_units` takes the coordinates as they are, whatever they would mean in the source's CRS.

    `for_geopackage` says that the rows will be written to one, which is quicker from a copy that is made now.
    """
    try:
        if source.coordinate_fields:
            contents = _of_table(source, source.coordinate_fields, names, progress, in_layer_units=in_layer_units)
        else:
            contents = _of_layer(source, names, progress, for_geopackage=for_geopackage)
    except SQL_FAILURES as error:
        raise source.unreadable(error) from None
    if in_layer_units or source.coordinate_fields:
        return contents
    locations, boxes = contents.locations, contents.locations.boxes
    is_point = True if boxes is None else (boxes[:, :2] == boxes[:, 2:]).all(axis=1)
    is_table = source.layer.providerType() == "delimitedtext"
    nowhere, warnings = find_placeholders(locations.xy, source.crs, is_point, is_table=is_table)
    return replace(contents, locations=locations.without(nowhere), warnings=warnings)


def _of_layer(source: Source, names: Sequence[str], progress: Progress, *, for_geopackage: bool) -> Contents:
    indices = [field_index(source.fields, name) for name in names]
    if text := read_text(source, [], part(progress, 0, 0.3)):
        features: Features = WktTable(text)
        return _through_qgis(source, features, features.batches(), names, part(progress, 0.3, 1))
    stored = in_place(source)
    if stored is None and (stored := copied(source, part(progress, 0, 0.7))):
        progress = part(progress, 0.7, 1)
    features = with_misread_fields_as_text(source, progress, reads_times=not (stored and for_geopackage))
    if stored and stored.key not in stored.columns:
        features = Renumbered(features)
    if stored is None and for_geopackage and can_be_copied(features.fields):
        return _copied_through_qgis(source, features, names, progress)
    if stored is None:
        batches = source.glimpses(indices) if features is source else features.batches()
        return _through_qgis(source, features, batches, names, progress)
    are_points = QgsWkbTypes.flatType(source.wkb_type) == QgsWkbTypes.Type.Point
    locations = locate(source, stored.points() if are_points else stored.shapes(), stored, part(progress, 0, 0.5))
    values = stored.values([stored.columns[i] for i in indices], source.expected_rows, part(progress, 0.5, 1))
    if any(len(column) != len(locations) for column in values):
        raise input_changed()
    return Contents(locations, dict(zip(names, values)), features)


def _through_qgis(
    source: Source, features: Features, batches: Iterable[list[QgsFeature]], names: Sequence[str], progress: Progress
) -> Contents:
    values: dict[str, list] = {name: [] for name in names}

    def shapes() -> Iterator[Shapes]:
        for batch in batches:
            for name, column in values.items():
                column += cells(batch, field_index(source.fields, name))
            wkb = map(QByteArray.data, map(QgsGeometry.asWkb, map(QgsFeature.geometry, batch)))
            yield np.fromiter(map(QgsFeature.id, batch), np.int64, len(batch)), list(wkb)

    return Contents(locate(source, shapes(), None, progress), values, features)


def _copied_through_qgis(source: Source, features: Features, names: Sequence[str], progress: Progress) -> Contents:
    with scratch_table("key", "geometry", numbered(features.fields).names()) as stored:
        copier = Copier(stored, features, source.wkb_type)
        with closing(copier.passing(borrowed(features, BATCHES_HELD))) as batches:
            contents = _through_qgis(source, features, batches, names, progress)
    # QGIS's writer has turned each shape into the type that the layer declares.
    if not copier.is_whole or not contents.locations.wkb_type == source.wkb_type != QgsWkbTypes.Type.Unknown:
        return contents
    locations = replace(contents.locations, ids=np.arange(1, len(contents.locations) + 1), file=stored)
    return replace(contents, locations=locations, features=Renumbered(features, contents.locations.ids))


def _of_table(
    source: Source, axes: tuple[str, str], names: Sequence[str], progress: Progress, *, in_layer_units: bool
) -> Contents:
    require_readable([source.fields.names()], first_row=0)
    table = _table(source, [field_index(source.fields, name) for name in (*axes, *names)], progress)
    are_degrees, filled = source.crs.isGeographic(), table.is_filled
    xy = np.column_stack(
        [
            as_coordinates(name, values, standing_at(progress, 1), are_degrees=are_degrees)
            for name, values in zip(axes, table.values)
        ]
    )
    warnings: list[str] = []
    if not in_layer_units:
        nowhere, warnings = find_placeholders(xy, source.crs, is_table=True)
        xy[nowhere] = np.nan
    has_point = np.isfinite(xy[filled]).all(axis=1)
    locations = Locations(table.ids[filled], xy[filled], None, has_point, source.wkb_type, table.stored, True)
    values = (column if filled.all() else list(compress(column, filled.tolist())) for column in table.values[2:])
    note = tr("Coordinates come from the columns {x} and {y}.").format(x=axes[0], y=axes[1])
    return Contents(locations, dict(zip(names, values)), PlacedTable(table, xy), [note], warnings)


def _table(source: Source, indices: list[int], progress: Progress) -> Table:
    if text := read_text(source, indices, progress):
        return text
    features = with_misread_fields_as_text(source, progress, reads_times=True)
    if stored := in_place(source):
        return table_in_sql(source, stored, features, indices, progress)
    if (
        source.file is not None
        and source.file.driver in SPREADSHEETS
        and (stored := copied(source, part(progress, 0, 0.7)))
    ):
        features = StoredFeatures(stored, source.fields, source.crs)
        return table_in_sql(source, stored, features, indices, part(progress, 0.7, 1))
    return table_in_qgis(features, source.expected_rows, indices, progress)
