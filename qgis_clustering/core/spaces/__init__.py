"""Where distances are measured: the plane, the globe, and their blends with attributes."""
