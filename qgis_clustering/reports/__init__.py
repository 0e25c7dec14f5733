"""Pages of HTML with inline SVG. They need no network and no plotting library, and do not grow with the data."""
