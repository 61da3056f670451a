"""Common advice on chart design, as demerits. It labels the rule-derived pairs; nobody judged those charts.

The advice follows Cleveland and McGill's and Mackinlay's rankings of visual channels, and the usual
choices of chart in Munzner's "Visualization Analysis and Design" and Wilke's "Fundamentals of Data
Visualization". The numbers are our own. They only decide which of two charts is the better.
"""

from collections.abc import Iterator
from math import prod

from recipes.general.designs import Channel, Design

AMOUNTS = ("count", "summary", "measure")

# The demerit of each form, before anything else is said of it. The usual form for some data has none.
FORMS = {
    "histogram": 0,
    "bar_chart": 0,
    "time_series": 0,
    "scatter_plot": 0,
    "map": 0,
    "heatmap": 2,
    "totals_over_time": 1,
    "levels_over_time": 4,
    "line_over_steps": 0,
    "box_plot": 4,
    "bars_over_bins": 4,
    "dots_in_sequence": 6,
    "strip_plot": 5,
    "profile": 3,
    "dot_grid": 7,
    "dot_plot": 6,
    "pie": 5,
    "line_over_categories": 16,
}


def form_of(design: Design) -> str:
    axes = [channel.use for channel in design.channels if channel.name in ("x", "y")]
    is_grid = not any(use in (*AMOUNTS, "time", "step") for use in axes)
    is_over_time = "category" not in axes and any(
        channel.name in ("x", "y") and channel.field and channel.field.role == "time"
        for channel in design.channels
    )
    uses = [channel.use for channel in design.channels]
    match design.mark:
        case "map":
            return "map"
        case "arc":
            return "pie"
        case "boxplot":
            return "box_plot"
        case "rect":
            return "heatmap"
        case "bar" if "bin" in axes:
            return "histogram" if "count" in uses else "bars_over_bins"
        case "bar" if is_over_time:
            adds_up = "count" in uses or any(c.field and c.field.role == "amount" for c in design.channels)
            return "totals_over_time" if adds_up else "levels_over_time"
        case "bar":
            return "bar_chart"
        case "line" | "area" if "step" in axes:
            return "line_over_steps"
        case "line" | "area" if "category" in axes:
            return "line_over_categories"
        case "line" | "area":
            return "time_series" if is_over_time else "profile"
        case _ if is_grid:
            return "dot_grid"
        case _ if "count" in uses or "summary" in uses:
            return "dot_plot"
        case _ if is_over_time or "step" in axes:
            return "dots_in_sequence"
    return "scatter_plot" if design.mark == "point" and axes == ["measure", "measure"] else "strip_plot"


def steps(size: int, *limits: tuple[int, int]) -> int:
    """The sum of the demerits whose limit `size` has passed."""
    return sum(demerit for limit, demerit in limits if size > limit)


def channel_demerits(channel: Channel, design: Design) -> Iterator[int]:
    name, use, size, field = channel.name, channel.use, channel.size, channel.field
    is_amount = use in AMOUNTS

    # Position is read best, then colour for categories and size for amounts. Detail needs labels.
    yield {"color": 2, "size": 3, "col": 4, "row": 4, "shape": 6, "detail": 7}.get(name, 0)
    yield 2 if name in ("row", "col") and design.mark in ("point", "map") else 0
    axes = sum(other.name in ("x", "y") for other in design.channels)
    yield 8 if name not in ("x", "y") and axes < 2 and design.mark != "arc" else 0
    yield 10 if name == "size" and not is_amount else 0
    yield 5 if name == "color" and is_amount and design.mark != "rect" else 0
    yield 6 if use in ("time", "period", "bin") and name not in ("x", "y") else 0

    # Each category needs a label, a hue or a panel that can be told from the others.
    if name == "color" and use in ("category", "level"):
        yield steps(size, (10, 4), (20, 16))
    elif name in ("row", "col"):
        yield steps(size, (6, 1), (20, 20))
    elif name == "size" and use in ("category", "level"):
        yield steps(size, (10, 16))
    elif name in ("x", "y") and use in ("category", "level"):
        yield steps(size, (20, 2), (60, 8))

    # Show the data as it is, unless the form needs it summarised.
    yield {"summary": 1, "count": 1, "bin": 1, "period": 1}.get(use, 0)

    # Long or many labels are easier to read down the side, and ordered things run from left to right.
    if name == "x" and use == "category" and field:
        yield (2 if size > 10 else 0) + (2 if field.label_length > 10 else 0)
    yield 3 if name == "y" and use in ("time", "period") else 0
    yield 1 if name == "y" and use in ("bin", "level") and design.mark != "rect" else 0

    if field and field.type == "number":
        yield 4 if field.role == "ordered" and use != "level" and name not in ("row", "col") else 0
        is_skewed = field.is_crowded
        yield 2 if channel.is_log and not is_skewed else 0
        yield (
            2
            if is_skewed
            and not channel.is_log
            and use == "measure"
            and design.mark in ("point", "tick", "boxplot")
            else 0
        )
        yield 4 if use == "level" and size >= 10 and field.role in ("amount", "level") else 0

    # Only the lowest layer of a stack has a common baseline, and a stack to 100% hides the totals.
    yield {"zero": 1, "normalize": 3}.get(channel.stack, 0)
    yield steps(size, (0, 1), (6, 4)) if channel.is_grouped else 0


def demerits(design: Design) -> int:
    form = form_of(design)
    uses = [channel.use for channel in design.channels]
    rows, task = design.request.rows, design.request.task
    places = prod(c.size for c in design.channels if c.size and c.name not in ("size", "shape"))
    for channel in design.channels:
        if (
            design.mark in ("line", "area")
            and (channel.name, channel.use) == ("x", "measure")
            and channel.field
        ):
            places *= channel.field.unique
    is_summarised = "count" in uses or "summary" in uses

    total = FORMS[form] + sum(sum(channel_demerits(channel, design)) for channel in design.channels)
    total += 2 if design.mark == "area" else 0
    total += (
        3
        if design.mark == "bar" and any(c.use in ("time", "step") and c.size > 60 for c in design.channels)
        else 0
    )

    # Colour shows a course over time less well than a line does, and a mean over bins hides its rows.
    total += (
        8 if form == "heatmap" and any(c.field and c.field.role == "time" for c in design.channels) else 0
    )
    total += 5 if form == "heatmap" and places <= 60 else 0
    total += 3 if form == "heatmap" and "bin" in uses and rows <= 20_000 else 0
    total += 1 if design.mark == "tick" and is_summarised else 0
    total += 8 if form == "dot_grid" and not any(use in AMOUNTS for use in uses) else 0
    total += 3 if "time" in uses and not any(use in AMOUNTS for use in uses) else 0
    total += (
        12
        if design.mark in ("bar", "line", "area", "rect", "arc") and not is_summarised and rows > places
        else 0
    )
    total += steps(rows, (20_000, 8)) if design.mark in ("point", "tick") and not is_summarised else 0

    # A box needs rows to summarise. A line needs most of its points, and each to be more than noise.
    total += 6 if form == "box_plot" and rows <= 4 * places else 0
    total += 4 if form == "box_plot" and ("bin" in uses or "period" in uses) else 0
    total += 3 if design.mark in ("line", "area") and "count" in uses and len(uses) == 2 else 0
    total += 6 if design.mark in ("line", "area") and 2 * rows < places else 0
    total += 3 if "time" in uses and is_summarised and rows <= 4 * places else 0

    total += 4 if task == "value" and (is_summarised or form == "box_plot") else 0
    total += 2 if task == "summary" and not is_summarised and form != "box_plot" else 0
    return total
