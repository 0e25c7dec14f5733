"""The Processing tools. They are imported as QGIS starts, so they import `core`, and with it SciPy, only in a run."""

from .adaptivedensity import AdaptiveDensity
from .balanced import Balanced
from .dbscan import Dbscan
from .flame import Flame
from .forel import Forel
from .fuzzycmeans import FuzzyCMeans
from .hdbscan import Hdbscan
from .hierarchical import Hierarchical
from .isodata import Isodata
from .kmeans import KMeans
from .maxdiameter import MaxDiameter
from .mst import SpanningTree
from .optics import Optics
from .stdbscan import StDbscan

ALGORITHMS = (
    Dbscan,
    StDbscan,
    Hdbscan,
    Optics,
    AdaptiveDensity,
    Flame,
    KMeans,
    Balanced,
    FuzzyCMeans,
    Isodata,
    Forel,
    Hierarchical,
    SpanningTree,
    MaxDiameter,
)
