"""The mathematics: (n, d) arrays in, small frozen records out. It needs NumPy and SciPy, and no QGIS.

Every method gives the same answer in any row order, numbers its clusters from 0, marks noise with -1, and takes a
`progress` callback that cancels the run by raising. Numbers go by falling size, unless the method has its own order.

Each family of methods has a package. `judging` helps to choose their parameters and scores their results, `summaries`
describes their clusters, and `spaces` and `base` hold what they all share.
"""

from .balancing.balanced import BalancedClustering, balanced
from .base.checks import InputError
from .base.labels import NOISE, Clustering
from .centers.assignment import Assignment, assign
from .centers.forel import ForelClustering, forel
from .centers.fuzzy_cmeans import FuzzyClustering, fuzzy_cmeans
from .centers.isodata import IsodataClustering, isodata
from .centers.kmeans import KMeansClustering, kmeans
from .centers.kmedoids import MedoidClustering, kmedoids
from .centers.steps import CenterClustering
from .centers.thinning import Thinning, thin
from .contiguous.districts import Districts, districts
from .contiguous.regions import Regions, regions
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
from .judging.settings import DbscanSettings, suggest_dbscan, suggest_min_size
from .significance.hexagons import Hexagons, hexagons
from .significance.local_stats import LocalStatistics, local_stats
from .significance.scan import Scan, scan
from .spaces.adjacency import Adjacency, delaunay_adjacency, polygon_adjacency
from .spaces.globe import Globe
from .spaces.network.network import Network, NetworkPoints, network
from .spots.hot_spots import HotSpots, hot_spots
from .summaries.outlines import Outlines, outlines
from .summaries.summarize import Summary, summarize
from .tracks.stops import Stops, stops
from .trees.dendrogram import DendrogramTop
from .trees.hierarchical import HierarchicalClustering, hierarchical
from .trees.max_diameter import max_diameter
from .trees.mst import TreeClustering, mst

__all__ = [
    "NOISE",
    "AdaptiveClustering",
    "Adjacency",
    "Assignment",
    "BalancedClustering",
    "CenterClustering",
    "Clustering",
    "CondensedTree",
    "DbscanSettings",
    "DendrogramTop",
    "DensityClustering",
    "Districts",
    "Elbow",
    "Estimate",
    "FlameClustering",
    "ForelClustering",
    "FuzzyClustering",
    "Globe",
    "Hexagons",
    "HierarchicalClustering",
    "HierarchicalDensityClustering",
    "HotSpots",
    "InputError",
    "IsodataClustering",
    "KDistance",
    "KDistanceCurve",
    "KMeansClustering",
    "LocalStatistics",
    "MedoidClustering",
    "Network",
    "NetworkPoints",
    "OrderedClustering",
    "Outlines",
    "Quality",
    "Regions",
    "Scan",
    "Stops",
    "Summary",
    "Thinning",
    "TreeClustering",
    "adaptive_density",
    "assign",
    "balanced",
    "dbscan",
    "delaunay_adjacency",
    "districts",
    "elbow",
    "flame",
    "forel",
    "fuzzy_cmeans",
    "hdbscan",
    "hexagons",
    "hierarchical",
    "hot_spots",
    "isodata",
    "kdistance",
    "kdistance_curve",
    "kmeans",
    "kmedoids",
    "local_stats",
    "max_diameter",
    "mst",
    "network",
    "optics",
    "outlines",
    "polygon_adjacency",
    "quality",
    "regions",
    "scan",
    "st_dbscan",
    "stops",
    "suggest_dbscan",
    "suggest_min_size",
    "summarize",
    "thin",
]
