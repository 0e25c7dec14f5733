"""The mathematics: (n, d) arrays in, small frozen records out. It needs NumPy and SciPy, and no QGIS.

Every method gives the same answer in any row order, numbers its clusters from 0 by falling size, marks noise
with -1, and takes a `progress` callback that cancels the run by raising.
"""

from .adaptive_density import adaptive_density
from .balanced import balanced
from .checks import InputError
from .dbscan import DensityClustering, dbscan, st_dbscan
from .elbow import elbow
from .flame import flame
from .forel import forel
from .fuzzy_cmeans import fuzzy_cmeans
from .globe import Globe
from .hdbscan import hdbscan
from .hierarchical import hierarchical
from .isodata import isodata
from .kdistance import kdistance
from .kmeans import kmeans
from .knee import kdistance_curve
from .labels import NOISE, Clustering
from .max_diameter import max_diameter
from .mst import mst
from .optics import optics
from .outlines import outlines
from .quality import quality
from .summarize import summarize

__all__ = [
    "NOISE",
    "Clustering",
    "DensityClustering",
    "Globe",
    "InputError",
    "adaptive_density",
    "balanced",
    "dbscan",
    "elbow",
    "flame",
    "forel",
    "fuzzy_cmeans",
    "hdbscan",
    "hierarchical",
    "isodata",
    "kdistance",
    "kdistance_curve",
    "kmeans",
    "max_diameter",
    "mst",
    "optics",
    "outlines",
    "quality",
    "st_dbscan",
    "summarize",
]
