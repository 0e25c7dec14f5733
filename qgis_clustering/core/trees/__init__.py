"""Clusters as the branches of a tree: a spanning tree, or a hierarchy of merges.

mst           clusters from cutting the minimum spanning tree
  spanning      that tree, which HDBSCAN and OPTICS use too
  boxes         the k-d tree that its search walks
hierarchical  agglomerative clustering
  merges        a hierarchy as a list of merges
  cuts          flat clusters from such a list
  single, complete, average, ward, centroid: the linkages
  reducible     merging in rounds, for complete, average and Ward's linkage
  scanning      centroid linkage in many dimensions
  farthest      the largest distance between two clusters
max_diameter  few clusters, none wider than a limit
"""
