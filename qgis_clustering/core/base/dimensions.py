"""In many dimensions a k-d tree rules out few points, so a search for neighbours tends to quadratic time."""

from __future__ import annotations

import math

from .checks import InputError, Phrase
from .places import Places

# From each of these numbers of dimensions up, the most distinct places for which a run stays within minutes.
LIMITS = {4: 1_200_000, 5: 400_000, 7: 200_000, 9: 120_000}


def require_few_for_dimensions(places: Places, share: float = 1) -> None:
    """A method that searches many times over gets only a `share` of the limit."""
    dimensions = places.coordinates.shape[1]
    limit = share * min((most for least, most in LIMITS.items() if dimensions >= least), default=math.inf)
    if len(places) > limit:
        raise InputError(
            Phrase(
                "With {dimensions} dimensions, location and attributes together, this method is limited to {limit} "
                "distinct places, and there are {count}. Use fewer attributes, or k-means, which scales to millions.",
                dimensions=dimensions,
                limit=limit,
                count=len(places),
            )
        )
