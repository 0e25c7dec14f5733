"""Clusters as the points around a centre.

steps         what all share: assignment, means, seeding, and a summary of many points
kmeans        k-means
  lloyd         Lloyd's iteration
  starts        the centres that it starts from
  tournament    starts for a few centres among a few places
  splitting     starts made by cutting cells in two
  local_search  ways out of a local optimum
fuzzy_cmeans  fuzzy c-means
isodata       ISODATA
forel         FOREL
  spheres       its rolling spheres
"""
