"""From the coordinates of any CRS to metres on the ground, and the way back onto the map."""
