"""Distances along lines, such as streets.

network    lines made into a network, and points snapped to it
  segments   the straight parts of the lines, and cuts in them
  joins      where lines meet without a shared vertex
  index      the segments near a point
graph      the network with the points among its nodes, and the searches on it
  searches   Dijkstra's search, kept to the part that matters
stretches  the street that a cluster covers
"""
