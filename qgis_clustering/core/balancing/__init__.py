"""Compact clusters whose loads are equal, or within limits.

balanced     the method
  loads        the limits, and whether they can be met
  sharing      the points shared among given centres, or among free ones
  along        the same along a network
  ways         the ways from the centres, along it
  costs        what a point costs at a given centre
  zoning       the search, from a small sample up to all points
  exchange     clusters improved two at a time
  borders      the best border between those two
  cycles       points handed round three or more clusters
  transport    the best assignment to fixed centres
  packing      unequal weights fitted within tight limits
"""
