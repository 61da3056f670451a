"""The layout models under cross-validation, and the time to suggest."""

import statistics
import tempfile
from pathlib import Path

from bench.harness import CHARTLORE, Setting, chartlore, print_table

TWELVE_VIEWS = "map,line,line,bar,bar,table,point,panel,text,text,grid,network"


def corpora(data: Path) -> dict[str, list[object]]:
    """The arguments that the built-in models are fitted with."""
    mv, cells = data / "layouts" / "mv", CHARTLORE.parents[2] / "recipes" / "dashboards" / "cells.csv"
    return {
        "mv": [mv / "views", "--factors", mv / "factors.csv", "--by", "coordination", "--by", "continent"],
        "dashboards": [data / "layouts" / "dashboards", "--factors", cells, "--by", "org"],
    }


def report(setting: Setting) -> None:
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        for name, arguments in corpora(setting.data).items():
            result = chartlore("layout", "fit", *arguments, "-o", Path(folder) / "model.json").result[
                "validation"
            ]
            losses = [
                "{ignoring:.3f} / {unpooled:.3f} / {pooled:.3f}".format(**loss)
                for loss in result["log_loss"].values()
            ]
            wins = [f"{100 * result[key]:.1f}" for key in ("beats_random_slicing", "beats_even_slicing")]
            runs = [
                chartlore("layout", "suggest", "--model", name, "--view", TWELVE_VIEWS).seconds
                for _ in range(5)
            ]
            rows.append([f"`{name}`", *losses, *wins, f"{statistics.median(runs):.2f}"])
    print_table(
        "Layouts",
        ["Model", "MAR", "WAAR", "Topology", "Beats random (%)", "Beats even (%)", "12 views (s)"],
        rows,
    )
