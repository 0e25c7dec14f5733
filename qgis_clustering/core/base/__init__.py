"""What all the methods share: distinct places, runs of rows, progress, threads and checks."""
