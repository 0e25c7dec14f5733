from __future__ import annotations

from typing import TYPE_CHECKING

from ..contract import parameters
from ..contract.job import Job
from ..contract.parameters import Parameter, advanced
from ..contract.request import Product
from ..contract.result import Result
from ..contract.values import Values
from ..i18n import figure, tr
from .common import outputs
from .common.tool import Tool

if TYPE_CHECKING:
    from ..layers.write.destinations import Destination
    from ..layers.write.output import Output
    from ..pipeline.runner import Run

# The MAX_SCALE of the point that always shows. The Earth is then a speck.
_ALWAYS = 10**12


class Thin(Tool):
    toolbox_group = "tracks"

    def displayName(self) -> str:
        return tr("Thin markers for every scale")

    def tags(self) -> list[str]:
        return tr("thin,declutter,overlap,generalize,generalise,zoom,scale,markers,labels,cluster").split(",")

    def shortHelpString(self) -> str:
        return tr(
            "Shows the most important points without overlap, at every map scale. Zoom in, and more appear.\n"
            "Each point gets MAX_SCALE: with 50000, it shows at 1:50,000 and closer. The markers are real points, "
            "and are never moved. Each hidden point is within twice the spacing of one that shows. Of several "
            "points on one spot, only the most important ever shows, and the others get 0.\n"
            "The result has every row, and a style that follows the scale of the map or the print layout."
        )

    def own_parameters(self) -> list[Parameter]:
        spacing_help = tr("The least distance between two markers on the screen or the paper.")
        priority_help = tr("A number, such as a population. Higher values get the room first, and NULL gets it last.")
        counts_help = tr("Each marker shows how many points it stands for. The numbers go into the field COUNTS.")
        counts = parameters.switch("LABEL_COUNTS", tr("Write the number of points on each marker"), counts_help)
        counts.setDefaultValue(True)
        return [
            parameters.number("SPACING", tr("Spacing on the map (mm)"), spacing_help, default=8, least=0.1, most=1000),
            parameters.field("PRIORITY_FIELD", tr("Priority field"), priority_help),
            counts,
            advanced(
                parameters.switch(
                    "LOWEST_FIRST", tr("Lower values come first"), tr("For a rank, where 1 is the most important.")
                )
            ),
        ]

    def own_results(self) -> dict[str, str]:
        return {"NUM_NEVER_SHOWN": tr("Number of points that never show")}

    def products(self) -> list[Product]:
        help_text = tr("Every input row, with the scale from which it shows.")
        return [outputs.rows(_markers, label=tr("Markers"), help_text=help_text)]

    def bytes_per_row(self, values: Values) -> int:
        return 400

    def work(self, job: Job) -> Result:
        import numpy as np

        from ..core import thin
        from ..layers.write.scale_styles import count_lists

        field, sign = job["PRIORITY_FIELD"], -1 if job["LOWEST_FIRST"] else 1
        priorities = sign * job.input.numbers(field) if field else None
        found = thin(job.points, spacing=job["SPACING"], priorities=priorities, globe=job.globe, progress=job.progress)
        scales = np.minimum(found.max_scales, _ALWAYS).astype(np.int64)
        columns = {"MAX_SCALE": scales} | ({"COUNTS": count_lists(found)} if job["LABEL_COUNTS"] else {})
        never = int((scales == 0).sum())
        shown = [
            f"1:{figure(scale, '.0f')} \N{RIGHTWARDS ARROW} {figure(int((scales >= scale).sum()))}"
            for scale in found.scales[np.log10(found.scales) % 1 == 0]
            if 10 * scale > scales.min(where=scales > 0, initial=_ALWAYS)
        ]
        notes = [
            tr("Markers at each scale: {counts}.").format(counts="; ".join(shown)) if shown else "",
            tr("Points that never show, as another lies on them: {count}.").format(count=never) if never else "",
        ]
        unit = tr("The coordinates are taken for metres. If they are not, the spacing on the map will be wrong.")
        warnings = [] if job.frame.ground.is_metric else [unit]
        return Result(columns=columns, numbers={"NUM_NEVER_SHOWN": never}, notes=notes, warnings=warnings, record=found)


def _markers(run: Run, destination: Destination) -> Output:
    from ..layers.write.scale_styles import scale_style
    from ..pipeline.rows import input_rows

    job, kind = run.job, run.job.input.contents.locations.wkb_type
    style = scale_style(kind, job["SPACING"], run.result.record.scales if job["LABEL_COUNTS"] else None)
    return input_rows(run, destination, style)
