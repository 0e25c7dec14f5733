"""From layers, files and tables to arrays."""
