"""Compact clusters whose loads are equal, or within limits.

balanced     the method
  loads        the limits, and whether they can be met
  zoning       the search, from a small sample up to all points
  exchange     clusters improved two at a time
  borders      the best border between those two
  cycles       points handed round three or more clusters
  transport    the best assignment to fixed centres
  packing      unequal weights fitted within tight limits
"""
