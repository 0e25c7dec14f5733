"""The mathematics: (n, d) arrays in, small frozen records out. It needs NumPy and SciPy, and no QGIS.

Every method gives the same answer in any row order, numbers its clusters from 0 by falling size, marks noise
with -1, and takes a `progress` callback that cancels the run by raising.

The methods are in density, centers, trees and balancing. Judging helps to choose their parameters and scores their
results, and summaries describes their clusters. The modules beside this one are what they all share.
"""

from .balancing.balanced import BalancedClustering, balanced
from .base.checks import InputError
from .base.labels import NOISE, Clustering
from .centers.assignment import Assignment, assign
from .centers.forel import ForelClustering, forel
from .centers.fuzzy_cmeans import FuzzyClustering, fuzzy_cmeans
from .centers.isodata import IsodataClustering, isodata
from .centers.kmeans import KMeansClustering, kmeans
from .centers.steps import CenterClustering
from .density.adaptive_density import AdaptiveClustering, adaptive_density
from .density.dbscan import DensityClustering, dbscan, st_dbscan
from .density.flame import FlameClustering, flame
from .density.hdbscan import CondensedTree, HierarchicalDensityClustering, hdbscan
from .density.optics import OrderedClustering, optics
from .judging.elbow import Elbow, elbow
from .judging.kdistance import KDistance, kdistance
from .judging.knee import KDistanceCurve, kdistance_curve
from .judging.quality import Quality, quality
from .judging.separation import Estimate
from .spaces.globe import Globe
from .summaries.outlines import Outlines, outlines
from .summaries.summarize import Summary, summarize
from .trees.dendrogram import DendrogramTop
from .trees.hierarchical import HierarchicalClustering, hierarchical
from .trees.max_diameter import max_diameter
from .trees.mst import TreeClustering, mst

__all__ = [
    "NOISE",
    "AdaptiveClustering",
    "Assignment",
    "BalancedClustering",
    "CenterClustering",
    "Clustering",
    "CondensedTree",
    "DendrogramTop",
    "DensityClustering",
    "Elbow",
    "Estimate",
    "FlameClustering",
    "ForelClustering",
    "FuzzyClustering",
    "Globe",
    "HierarchicalClustering",
    "HierarchicalDensityClustering",
    "InputError",
    "IsodataClustering",
    "KDistance",
    "KDistanceCurve",
    "KMeansClustering",
    "OrderedClustering",
    "Outlines",
    "Quality",
    "Summary",
    "TreeClustering",
    "adaptive_density",
    "assign",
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
