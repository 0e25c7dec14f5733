"""Writing GeoPackages in bulk. GDAL defines the tables; SQL fills them, several times as fast as GDAL would."""
