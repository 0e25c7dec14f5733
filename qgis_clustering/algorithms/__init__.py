"""The Processing tools. They are imported as QGIS starts, so they import `core`, and with it SciPy, only in a run."""

from .adaptivedensity import AdaptiveDensity
from .balanced import Balanced
from .dbscan import Dbscan
from .elbow import Elbow
from .flame import Flame
from .forel import Forel
from .fuzzycmeans import FuzzyCMeans
from .hdbscan import Hdbscan
from .hierarchical import Hierarchical
from .isodata import Isodata
from .kdistance import KDistance
from .kmeans import KMeans
from .maxdiameter import MaxDiameter
from .mst import SpanningTree
from .optics import Optics
from .quality import Quality
from .stdbscan import StDbscan
from .summarize import Summarize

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
    KDistance,
    Elbow,
    Quality,
    Summarize,
)
