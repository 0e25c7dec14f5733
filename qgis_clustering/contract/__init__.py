"""What a tool declares, is given and returns. QGIS imports it as it starts, so it imports NumPy only in a run."""
