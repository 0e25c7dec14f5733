"""The Processing tools. They are imported as QGIS starts, so they import `core`, and with it SciPy, only in a run."""

from .dbscan import Dbscan
from .kmeans import KMeans

ALGORITHMS = (Dbscan, KMeans)
