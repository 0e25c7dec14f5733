"""The mathematics: (n, d) arrays in, small frozen records out. It needs NumPy and SciPy, and no QGIS.

Every method gives the same answer in any row order, numbers its clusters from 0 by falling size, marks noise
with -1, and takes a `progress` callback that cancels the run by raising.
"""

from .checks import InputError
from .dbscan import dbscan
from .globe import Globe
from .kmeans import kmeans
from .labels import NOISE, Clustering

__all__ = ["NOISE", "Clustering", "Globe", "InputError", "dbscan", "kmeans"]
