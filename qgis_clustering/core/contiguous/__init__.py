"""Clusters that are in one piece: regions that are alike, and districts of equal load."""
