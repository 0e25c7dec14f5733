"""Between QGIS layers and arrays: reading, ground coordinates, writing and styling."""
