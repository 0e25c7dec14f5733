"""What a tool asks of the runner. The runner knows the roles of fields and outputs, and never their parameters."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Callable, NamedTuple

from .parameters import Parameter


class Product(NamedTuple):
    """A destination, and what goes there."""

    parameter: Parameter
    make: Callable[..., Any]
    """Takes the finished run and the destination, and returns a layer or a page. It is called only if it is wanted."""


@dataclass(frozen=True)
class Times:
    field: str
    text_format: str | None = None
    time_of_day_field: str | None = None


@dataclass(frozen=True)
class Heights:
    field: str | None
    """None for the Z of the geometry."""
    scale: float
    """Metres for each unit."""


@dataclass(frozen=True)
class Profile:
    """How the clusters are described."""

    id_field: str = "CLUSTER_ID"
    size_field: str = "CLUSTER_SIZE"
    name_field: str | None = None
    summary_fields: Sequence[str] = ()
    time_unit: str = "hours"
    center_type: str = "mean"
    outline_type: str = "convex"
    """One of `OUTLINE_TYPES`, or to dissolve the input's polygons, "dissolved" (else convex) or "zones" (voronoi)."""
    boundary: str | None = None
    """Which of the further layers clips the outlines."""


@dataclass(frozen=True)
class Request:
    distance: str
    """How the ground is measured: "auto", "geodesic" or "layer"."""
    bytes_per_row: int
    weight_field: str | None = None
    number_fields: Sequence[str] = ()
    """A row takes part only if it has a number in each."""
    times: Times | None = None
    heights: Heights | None = None
    attributes: Sequence[str] = ()
    attribute_share: float = 0.5
    group_field: str | None = None
    splits_groups: bool = True
    """Whether each group is a job of its own. If not, there is one job, which has the groups."""
    profile: Profile = Profile()
