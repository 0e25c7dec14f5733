"""From arrays to styled layers, which replace a destination only once they are whole."""
