"""One row or one polygon for each cluster.

members    labelled points, sorted by cluster
summarize  size, centre and spread
  medians    medians and medoids
  circles    smallest enclosing circles
outlines   a polygon for each cluster
  polygons   polygons as flat arrays, and the maps that they are drawn on
  hulls      convex and concave hulls
  voronoi    Voronoi cells
zones      cells that hold their clusters' own points
edges      more vertices along edges, so that any map draws them alike
lonlat     rings in longitude and latitude
"""
