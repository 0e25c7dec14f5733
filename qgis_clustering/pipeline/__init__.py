"""The one route that every run takes: layer -> points in metres -> core -> columns -> output layer."""
