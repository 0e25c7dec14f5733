"""The formats that an output may have. Each is tested to give back what went in; all others are refused."""

from __future__ import annotations

from dataclasses import dataclass, replace

# QMetaType's numbers, in Qt 5 and 6.
NESTED = (8, 9, 11)  # a map, a list, a list of text
BOOLEAN, LONG, DOUBLE, BYTES, DATE, TIME, DATE_TIME = 1, 4, 6, 12, 14, 15, 16


@dataclass(frozen=True)
class Format:
    """What a format, other than GeoPackage, needs and can hold."""

    driver: str
    suffix: str = ""
    """The one that the driver insists on."""
    options: tuple[str, ...] = ()
    companions: tuple[str, ...] = ()
    """The endings of files that describe the old data, and would be wrong beside the new."""
    as_text: tuple[int, ...] = ()
    """The types of value that it would spoil, and so gets as text."""
    name_length: int | None = None
    """How many bytes of a field's name it keeps."""
    not_in_names: str = r"\0"
    """A pattern for what a field's name cannot hold."""
    has_widths: bool = False
    """Whether a number is stored as text of a fixed width."""
    has_lists: bool = False
    has_geometry: bool = True
    has_layers: bool = False
    """Whether a file can hold several."""
    has_limits: bool = True
    """Whether some values of a type fit and others do not."""
    takes_more_rows: bool = False


_CSV = Format(
    "CSV",
    ".csv",
    ("WRITE_BOM=YES",),  # which lets Excel read UTF-8
    companions=(".csvt",),
    as_text=(BYTES, DATE, TIME, DATE_TIME),
    has_geometry=False,
    has_limits=False,
    takes_more_rows=True,
)
_GEOJSON = Format("GeoJSON", ".geojson", ("SIGNIFICANT_FIGURES=17",), as_text=(BYTES, TIME), takes_more_rows=True)
_SQLITE = Format(
    "SQLite",
    ".sqlite",
    ("LAUNDER=NO",),
    companions=("-wal", "-shm", "-journal"),
    as_text=(TIME,),
    not_in_names=r"(?i)(?<=^ogc_fid)$",  # a name that QGIS keeps for the key
    has_layers=True,
    has_limits=False,
    takes_more_rows=True,
)
_XLSX = Format("XLSX", ".xlsx", as_text=(BYTES, TIME, DATE_TIME), has_geometry=False, has_layers=True)

FORMATS = {
    ".shp": Format(
        "ESRI Shapefile",
        ".shp",
        companions=(".shx", ".dbf", ".prj", ".qpj", ".cpg", ".qix", ".sbn", ".sbx", ".idm", ".ind"),
        as_text=(BYTES, TIME, DATE_TIME),
        name_length=10,
        has_widths=True,
        not_in_names=r":|^\s|\s$",
        takes_more_rows=True,
    ),
    ".geojson": _GEOJSON,
    ".json": _GEOJSON,
    # An index would reorder the rows, and drop those without geometry.
    ".fgb": Format("FlatGeobuf", ".fgb", ("SPATIAL_INDEX=NO",), as_text=(DATE, TIME), has_limits=False),
    ".csv": _CSV,
    ".tsv": replace(_CSV, options=(*_CSV.options, "SEPARATOR=TAB"), companions=()),
    ".xlsx": _XLSX,
    ".ods": replace(_XLSX, driver="ODS", suffix=".ods"),
    ".sqlite": _SQLITE,
    ".db": _SQLITE,
    ".gml": Format(
        "GML",
        ".gml",
        companions=(".gfs", ".xsd"),
        as_text=(BYTES, TIME),
        not_in_names=r"[^\w.]|^[\d.]",
        has_layers=True,
    ),
    ".parquet": Format(
        "Parquet", ".parquet", ("POLYGON_ORIENTATION=UNMODIFIED",), as_text=(BYTES, TIME, DATE_TIME), has_limits=False
    ),
}
SUFFIXES = (".gpkg", *FORMATS)
