"""Clusters that chance does not explain.

local_stats       Getis-Ord Gi* and local Moran's I
  neighborhoods     the rows with which each row is compared
  shuffles          their p-values
hexagons          events counted in hexagons, to be tested by those
  ground            where the events could have happened
  honeycomb         the geometry of the grid
scan              Kulldorff's scan statistic
  cases             its input: cases, those at risk, and steps of time
  circles           the circles that it tries
  likelihood        how surprising a circle's cases are
  windows           the search in space
  space_time        the search in space and time
"""
