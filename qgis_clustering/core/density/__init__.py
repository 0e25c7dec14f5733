"""Clusters as dense regions, with noise between them.

dbscan            DBSCAN and ST-DBSCAN
  neighborhoods     what it means for two points to be neighbours
  cells             places sorted into cells whose points are all neighbours
  cell_trees        a k-d tree in each crowded cell
  cell_search       core and border points, found without listing neighbours
  cell_links        the components of core points
hdbscan           HDBSCAN
optics            OPTICS
  valleys           clusters from its reachability plot
  core_distances    the core distances on which both stand
adaptive_density  Klyshinsky's method
  hills             density, and the hills that it forms
  saddles           which hills merge
  background        which points are noise
  levels            the density on most of the ground
  gaps              where clusters divide though density does not dip
flame             FLAME
  averaging         its memberships
"""
