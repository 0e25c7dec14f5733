"""Clusters that chance does not explain."""
