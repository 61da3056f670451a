"""Dashboards, as Vega draws them."""

import csv
import json
import re
import statistics

import pytest


@pytest.fixture(scope="module")
def bakery(root):
    return root / "examples" / "bakery.csv"


def warnings_of(picture):
    """Outside a browser, there is no window to follow a drag in."""
    return [warning for warning in picture["warnings"] if not warning.endswith("event source: window")]


def views_in(spec):
    return [view for part in spec["concat"] for view in views_in(part)] if "concat" in spec else [spec]


@pytest.mark.parametrize("room", [(1360, 780), (900, 600), (1900, 1000)])
def test_it_draws_fits_its_room_and_has_no_fault(cli, bakery, draw, tmp_path, room):
    file = tmp_path / "board.vl.json"
    result = cli("dashboard", bakery, "--viewport", "{}x{}".format(*room), "-o", file, "--json").json
    assert json.loads(file.read_text()) == result["spec"] and len(result["views"]) >= 2
    (picture,) = draw([result["spec"]])
    assert (picture["valid"], warnings_of(picture)) == (True, [])
    size = cli("draw", file, "-o", tmp_path / "board.svg", "--json").json
    assert 0.85 * room[0] < size["width"] <= room[0] and 0.85 * room[1] < size["height"] <= room[1]
    assert ": no findings" in cli("lint", file, "--soft", 0).stdout


def test_the_headlines_are_the_tables_own_figures(cli, bakery, draw):
    with bakery.open() as file:
        rows = list(csv.DictReader(file))
    spec = cli("dashboard", bakery, "--json").json["spec"]
    labels = [view["title"]["text"] for view in spec["concat"][0]["concat"]]
    figures = dict(zip(labels, draw([spec])[0]["texts"], strict=False))
    assert figures == {
        "Rows": "84",
        "Total loaves": f"{sum(int(row['loaves']) for row in rows):,}",
        "Total takings": f"{sum(float(row['takings']) for row in rows):,.0f}",
        "Average temperature": f"{statistics.mean(float(row['temperature']) for row in rows):.1f}",
    }


def test_a_category_has_one_colour_throughout(cli, bakery):
    spec = cli(
        "dashboard", bakery, "-f", "day", "-f", "shop", "-f", "loaves", "-f", "takings", "--json"
    ).json["spec"]
    colours = [view.get("layer", [view])[0]["encoding"].get("color") for view in views_in(spec)]
    scales = [colour["scale"] for colour in colours if colour]
    assert len(scales) >= 3 and all(scale == scales[0] for scale in scales)
    assert scales[0]["domain"] == ["Harbour", "Market", "Station"]
    assert spec["data"]["values"][0].keys() == {"day", "shop", "loaves", "takings"}


def test_the_layout_model_arranges_the_views(cli, bakery, root, tmp_path):
    def boxes(*options):
        return [
            [view[side] for side in "xywh"]
            for view in cli("dashboard", bakery, *options, "--json").json["views"]
        ]

    usual = boxes()
    assert usual[0][:2] == [0, 0] and sum(w * h for _, _, w, h in usual) == pytest.approx(
        1360 * 672, rel=0.01
    )
    assert boxes("--model", "dashboards") != usual


def test_no_file_of_the_users_is_replaced(cli, bakery, write, tmp_path):
    assert "--force" in cli("dashboard", bakery, "-o", write("mine.json", {"mark": "bar"}), status=2).stderr
    for _ in range(2):
        cli("dashboard", bakery, "-o", tmp_path / "board.json")


def test_names_stay_text(cli, write, draw):
    odd = 'it\'s <b>"x"</b>'
    rows = [
        {odd: "pqr"[n % 3] + "'", "a.b": n * 7 % 31 + 9 * (n % 3) + 0.5, "sales": n * n % 89 + 0.5}
        for n in range(90)
    ]
    (picture,) = draw([cli("dashboard", write("t.json", rows), "--title", odd, "--json").json["spec"]])
    assert (
        warnings_of(picture) == [] and odd in picture["headings"] and not re.search("<b>|NaN", picture["svg"])
    )


@pytest.mark.parametrize(
    ("name", "number"), [("Serial No.", lambda n: n + 1), ("ref", lambda n: 20_000 + n * 7919 % 9001)]
)
def test_a_column_that_only_numbers_the_rows_is_not_shown(cli, write, name, number):
    rows = [
        {
            name: number(n),
            "who": f"{'ab'[n % 2]}{chr(97 + n // 26)}{chr(97 + n % 26)}",
            "score": 40.5 + n // 3 + n * n % 7,
            "group": "ab"[n % 3 > 0],
        }
        for n in range(120)
    ]
    printed = cli("dashboard", write("t.json", rows)).stdout.lower()
    assert "score" in printed and name.lower() not in printed
