"""Clusters as the branches of a tree: a spanning tree, or a hierarchy of merges.

edges         the one form that both take
few           both, from all the distances between a few places
mst           clusters from cutting the minimum spanning tree
  spanning      that tree, which HDBSCAN and OPTICS use too
  graph         the places and their nearest neighbours
  boxes         the k-d tree that its search walks
hierarchical  agglomerative clustering
  cuts          flat clusters from a hierarchy
  dendrogram    its top, for drawing
  single, complete, average, ward, centroid: the linkages
  reducible     merging in rounds, for complete, average and Ward's linkage
  scanning      centroid linkage in many dimensions
  farthest      the largest distance between two clusters
max_diameter  few clusters, none wider than a limit
"""
