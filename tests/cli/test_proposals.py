"""What `recommend` draws for each kind of request, with Vega as the judge."""

import math
import random
import re
from collections import Counter
from datetime import date, timedelta

import clingo
import pytest

DRAW = random.Random(0)
DAYS = [str(date(2031, 1, 1) + timedelta(n)) for n in range(90)]


def name_of(n):
    return "".join("bdfgklmnprst"[n // 12**place % 12] + "aeo"[place] for place in range(3)).title()


def series(count, measure):
    return [
        {
            "year": year,
            "team": name_of(team),
            measure: round(40 + team + (year - 2000) * math.sin(team) + DRAW.random(), 2),
        }
        for team in range(count)
        for year in range(2000, 2020)
    ]


FILMS = [{"film": name_of(n), "gross": 2_500_000_000 // (n + 1), "genre": "abc"[n % 3]} for n in range(300)]
DRAW.shuffle(FILMS)
WEATHER = [
    {
        "date": day,
        "temp_min": round(low, 1),
        "temp_max": round(low + 5 + DRAW.random(), 1),
        "wind": round(DRAW.uniform(0, 9), 1),
    }
    for day in DAYS
    for low in [DRAW.uniform(0, 9)]
]
NATIONS = [
    {"name": name_of(n), "income": round(income), "health": round(8 * math.log(income) + DRAW.gauss(0, 3), 1)}
    for n in range(150)
    for income in [DRAW.lognormvariate(9, 1.2)]
]
TOWNS = [{"lon": round(DRAW.uniform(-5, 20), 3), "lat": round(DRAW.uniform(40, 55), 3)} for _ in range(80)]


@pytest.fixture(autouse=True)
def same_numbers_in_any_order():
    DRAW.seed(0)


@pytest.fixture
def first(cli, write, draw, tmp_path):
    """The first chart, which must be valid, have no fault, fit a screen and cost the same when read back."""

    def chart_of(rows, *words):
        options = [
            word for text in words for word in (text.split() if text.startswith("--") else ("-f", text))
        ]
        (chart,) = cli(
            "recommend", write("t.json", rows), *options, "-k", 1, "-o", tmp_path / "out", "--json"
        ).json
        (picture,) = draw([chart["spec"]])
        width, height = map(int, re.search(r'width="(\d+)" height="(\d+)"', picture["svg"]).groups())
        assert (picture["valid"], picture["warnings"]) == (True, []) and width <= 1280 and height <= 900
        (linted,) = cli("lint", chart["file"], "--soft", 0, "--json").json
        assert (linted["faults"], linted["suggestions"]) == ([], [])
        # A spec works out the edges of logarithmic bins itself, and so is read back with other fields.
        assert linted["cost"] == chart["cost"] or "in bins (log)" in chart["summary"]
        return chart | picture | {"subtitle": chart["spec"]["title"].get("subtitle")}

    return chart_of


def test_hundreds_of_names_give_the_top_twenty_and_say_so(first):
    chart = first(FILMS, "film", "gross")
    assert chart["labels"][-20:] == [name_of(n) for n in range(20)]
    assert (chart["title"], chart["subtitle"]) == ("Gross by film", "The top 20 of 300.")
    assert "2.5B" in chart["labels"] and {"2.5B", "833M"} <= set(chart["texts"])
    assert chart["spec"]["data"]["values"][0].keys() == {"film", "gross"}
    assert first(FILMS, "film", "gross", "--top 5")["labels"][-6:] == ["2.5B", *map(name_of, range(5))]


def test_measures_share_an_axis_only_if_they_share_units(first):
    lines = first(WEATHER, "date", "temp_max", "temp_min", "--require line")
    assert (lines["legend"], lines["marks"]) == (["Temp max", "Temp min"], 2 * len(DAYS))
    band = first(WEATHER, "date", "temp_max", "temp_min", "--require area")
    assert band["summary"] == "area, x: date, y: temp_min to temp_max"
    assert first(WEATHER, "date", "temp_max", "temp_min")["summary"] in (lines["summary"], band["summary"])
    panels = first(WEATHER, "date", "temp_max", "wind")
    assert panels["summary"] == "line, x: date, y: temp_max and wind, row: which column"
    assert panels["spec"]["resolve"] == {"scale": {"y": "independent"}}


@pytest.mark.parametrize("order", [("lon", "lat"), ("lat", "lon")])
def test_coordinates_give_a_map_with_outlines(first, order):
    land, dots = first([*TOWNS, {"lon": 3, "lat": None}], *order)["spec"]["layer"]
    assert land["mark"]["type"] == "geoshape"
    assert (dots["encoding"]["longitude"]["field"], dots["encoding"]["latitude"]["field"]) == ("lon", "lat")


def test_a_map_of_the_usa_says_what_it_leaves_out(first):
    inland = [{"lon": town["lon"] - 105, "lat": town["lat"] - 8} for town in TOWNS]
    chart = first([*inland, {"lon": -150, "lat": 61}, {"lon": 144.8, "lat": 13.4}], "lon", "lat")
    assert (chart["subtitle"], chart["marks"]) == (
        "Without 1 point outside the map of the 50 states.",
        1 + 81,
    )


@pytest.mark.parametrize(("count", "channel"), [(4, "color"), (14, "column"), (60, "detail")])
def test_series_get_hues_then_panels_then_highlights(first, count, channel):
    assert first(series(count, "rate"), "year", "rate", "team")["summary"].startswith(
        f"line, x: year, y: rate, {channel}: team"
    )


def test_the_lines_that_are_picked_out_are_labelled(first):
    rows = series(60, "rate")
    chart = first(rows, "year", "rate", "team")
    highest = max((row for row in rows if row["year"] == 2019), key=lambda row: row["rate"])
    assert (
        highest["team"] in chart["texts"]
        and chart["subtitle"] == f"{len(chart['texts'])} of 60 lines are picked out."
    )


def test_crowded_values_get_a_log_scale_and_the_summary_says_so(first):
    chart = first(NATIONS, "income", "health")
    assert chart["summary"] == "point, x: income (log), y: health, with a trend line"
    assert chart["titles"] == ["Income (log scale)", "Health"]
    assert first(NATIONS, "income", "health", "--forbid log")["summary"].startswith(
        "point, x: income, y: health"
    )
    richest = max(NATIONS, key=lambda row: row["income"])
    assert richest["name"] in first(NATIONS, "income", "health", "name")["texts"]


def test_a_histogram_on_a_log_scale_counts_every_row(first):
    chart = first([{"seats": seats} for seats in [*range(1, 10)] * 4 + [40, 900, 25_000]], "seats")
    counts = [int(tooltip["Number of rows"]) for tooltip in chart["tooltips"]]
    assert (chart["summary"], sum(counts), max(counts)) == ("bar, x: seats in bins (log), y: count", 39, 24)


def test_very_many_rows_give_a_density(cli, write):
    table = write(
        "t.csv", "a,b\n" + "".join(f"{DRAW.gauss(9, 1):.3f},{DRAW.gauss(5, 1):.3f}\n" for _ in range(25_000))
    )
    (chart,) = cli("recommend", table, "-f", "a", "-f", "b", "-k", 1, "--json").json
    assert chart["summary"] == "rect, x: a in bins, y: b in bins, color: count (log)"


def test_steps_that_are_not_time_get_a_line(first):
    rows = [
        {"depth": depth, "fit": fit, "accuracy": round(DRAW.random(), 3)}
        for depth in range(1, 41)
        for fit in ("train", "test")
    ]
    assert first(rows, "depth", "accuracy", "fit")["summary"] == "line, x: depth, y: accuracy, color: fit"


def test_a_population_is_not_added_up_over_the_years(first):
    rows = series(4, "population")
    chart = first(rows, "team", "population")
    latest = sorted(f"{row['population']:.1f}" for row in rows if row["year"] == 2019)
    assert (sorted(chart["texts"]), chart["subtitle"]) == (latest, "As of 2019.")


def test_a_total_is_not_set_beside_its_parts(first):
    rows = [
        {"cause": cause, "deaths": deaths}
        for cause, deaths in [("All causes", 60), ("Flood", 35), ("Fire", 20), ("Storm", 5)]
    ]
    chart = first(rows, "cause", "deaths", "--task share")
    assert (sorted(chart["texts"]), chart["subtitle"]) == (
        ["33%", "58%", "8%"],
        'Without "All causes", which is a total.',
    )


def test_subtotals_are_left_out_even_in_a_column_that_is_not_shown(first):
    lines = [
        ("HR", "pay", 100),
        ("HR", "rent", 20),
        ("HR", "Subtotal", 120),
        ("IT", "pay", 300),
        ("IT", "rent", 50),
        ("IT", "Subtotal", 350),
    ]
    chart = first(
        [{"unit": unit, "item": item, "cost": cost} for unit, item, cost in lines],
        "unit",
        "cost",
        "--require bar",
    )
    assert sorted(chart["texts"]) == ["120", "350"]


def test_an_orders_total_counts_once_however_many_lines_it_has(first):
    rows = [
        {"order": f"SO-{n}", "zone": "ns"[n % 2], "shipping cost": 5 + n % 3 * 5}
        for n in range(30)
        for _ in range(1 + n % 4)
    ]
    chart = first(rows, "zone", "shipping cost", "--require bar")
    assert (chart["texts"], chart["subtitle"]) == (["150", "150"], "Counted once for each order.")


def test_values_in_other_units_are_kept_apart(first):
    rows = [
        {"year": year, "job": job, "currency": currency, "amount": (year - 2020) * rate}
        for year in range(2021, 2031)
        for job, currency, rate in [("cook", "EUR", 2), ("clerk", "EUR", 3), ("cook", "JPY", 900)]
    ]
    chart = first(rows, "job", "amount", "--require bar")
    assert sorted(chart["texts"]) == ["110", "165"]
    assert chart["subtitle"].startswith("Only where currency is EUR.")
    panels = first(rows, "year", "amount", "currency")
    assert (panels["spec"]["resolve"], panels["subtitle"]) == (
        {"scale": {"y": "independent"}},
        "Each panel has its own scale.",
    )


def test_times_of_day_are_grouped_by_the_hour(first):
    times = [f"{hour}:{minute:02}" for hour in range(8, 14) for minute in range(0, 60, 14 - hour)]
    chart = first([{"time": time, "till": till} for time in times for till in "ab"], "time", "--require bar")
    assert chart["subtitle"] == "By the hour."
    assert [int(tooltip["Number of rows"]) for tooltip in chart["tooltips"] if tooltip] == [
        20,
        24,
        30,
        40,
        60,
        120,
    ]


def test_the_shares_of_one_whole_are_added_up(first):
    parts = [("north", 12.5), ("north", 30), ("north", 7.5), ("south", 25), ("south", 10), ("east", 15)]
    rows = [{"zone": zone, "shop": name_of(n), "percent": part} for n, (zone, part) in enumerate(parts)]
    assert sorted(map(float, first(rows, "zone", "percent", "--require bar")["texts"])) == [15, 35, 50]


def test_a_surveys_question_is_its_title(first):
    answers = ["Very likely"] * 5 + ["Very unlikely"] * 9 + ["Somewhat likely"] * 7 + ["Somewhat unlikely"]
    chart = first([{"Would you come again?": answer} for answer in answers], "Would you come again?")
    assert chart["title"] == "Would you come again?"
    assert [label for label in chart["labels"] if "likely" in label] == [
        "Very unlikely",
        "Somewhat unlikely",
        "Somewhat likely",
        "Very likely",
    ]


def test_shares_of_the_top_few_are_of_the_whole(first):
    rows = [{"item": item, "sales": sales} for item, sales in zip("abcd", [50, 25, 15, 10], strict=True)]
    assert sorted(first(rows, "item", "sales", "--task share", "--top 2")["texts"]) == ["25%", "50%"]


def test_a_small_label_among_large_ones_has_no_letter(first):
    rows = [
        {"way": way, "period": period} for way, period in zip("abc", [118_000.5, 823.4, 0.709], strict=True)
    ]
    assert sorted(first(rows, "way", "period", "--require bar")["texts"]) == ["0.709", "118k", "823"]


def test_the_last_bin_holds_no_more_whole_numbers_than_the_others(first):
    chart = first([{"score": n * 7 % 11} for n in range(110)], "score", "--require bin")
    assert [tooltip["Number of rows"] for tooltip in chart["tooltips"]] == ["10"] * 11


def test_gaps_are_named_and_ragged_years_are_not_averaged(first):
    rows = series(4, "rate")
    assert (
        first([rows[0] | {"rate": None}, *rows[1:]], "year", "rate", "team")["subtitle"]
        == "1 value is missing."
    )
    assert first(rows[15:], "team", "rate", "--task ranking")["subtitle"] == "As of 2019."


def test_a_pie_has_its_percentages(first):
    counts = Counter(film["genre"] for film in FILMS[:50])
    assert sorted(first(FILMS[:50], "genre", "--require arc")["texts"]) == sorted(
        f"{2 * count}%" for count in counts.values()
    )


def test_codes_get_distinct_hues(first):
    rows = [row | {"cluster": n % 4} for n, row in enumerate(NATIONS)]
    colour = first(rows, "income", "health", "cluster")["spec"]["encoding"]["color"]
    assert (colour["type"], len(set(colour["scale"]["range"]))) == ("nominal", 4)


@pytest.mark.parametrize(
    ("task", "fields", "pattern"),
    [
        ("trend", ["day", "loaves", "shop"], "line, x: day"),
        ("ranking", ["shop", "loaves"], "bar, .*sum of loaves"),
        ("share", ["day", "loaves", "shop"], ".*stacked to 100%"),
        ("distribution", ["shop", "loaves"], "boxplot|point|tick|bar, x: loaves in bins"),
        ("relation", ["day", "temperature", "takings"], "point, x: temperature, y: takings"),
    ],
)
def test_a_task_decides_the_kind_of_chart(cli, root, task, fields, pattern):
    named = [word for field in fields for word in ("-f", field)]
    (chart,) = cli("recommend", root / "examples/bakery.csv", *named, "--task", task, "-k", 1, "--json").json
    assert re.match(pattern, chart["summary"])


def test_the_first_three_differ_in_kind(cli, root):
    charts = cli(
        "recommend", root / "examples/bakery.csv", "-f", "day", "-f", "loaves", "-f", "shop", "--json"
    ).json
    assert len({chart["summary"].split(",")[0] for chart in charts[:3]}) == 3
    assert [chart["cost"] for chart in charts] == sorted(chart["cost"] for chart in charts)


def test_a_second_layer_does_not_cost_a_second_chart(cli, write, root):
    encoding = {"x": {"field": "date", "type": "temporal"}, "y": {"field": "wind", "type": "quantitative"}}
    line = {"data": {"values": WEATHER}, "encoding": encoding}
    by_heat = {"mark": "point", "encoding": {"color": {"field": "temp_max", "type": "quantitative"}}}
    files = [
        write("line.json", line | {"mark": "line"}),
        write("both.json", line | {"layer": [{"mark": "line"}, {"mark": "point"}]}),
        write(
            "legend.json",
            line | {"layer": [{"mark": "line", "encoding": {"detail": {"field": "date"}}}, by_heat]},
        ),
    ]
    alone, both, with_legend = (cli("rank", file, "--no-draw", "--json").json[0]["cost"] for file in files)
    assert alone == both < with_legend

    control = clingo.Control(["--warn=none"])
    control.load(str(root / "knowledge/general/soft.lp"))
    control.add(cli("convert", files[1], "--to", "facts").stdout)
    control.ground([("base", [])])
    weights = dict(
        re.findall(r"#const (\w+)_weight = (\d+)", (root / "knowledge/general/weights.lp").read_text())
    )
    assert (
        sum(
            int(weights[atom.symbol.arguments[0].name])
            for atom in control.symbolic_atoms.by_signature("preference", 2)
        )
        == both
    )


def test_pictures_are_written_and_rows_left_out(cli, root, write, tmp_path):
    request = ["recommend", root / "examples/bakery.csv", "-f", "shop", "-f", "takings", "-k", 1]
    cli(*request, "-o", tmp_path / "best.png")
    assert (tmp_path / "best.png").read_bytes().startswith(b"\x89PNG")
    assert "--force" in cli(*request, "-o", write("notes.svg", "mine"), status=2).stderr
    (chart,) = cli(
        *request, "-o", tmp_path / "all", "--format", "svg", "--format", "vega-lite", "--no-rows", "--json"
    ).json
    assert sorted(file.name for file in (tmp_path / "all").iterdir()) == ["chart-1.svg", "chart-1.vl.json"]
    assert (
        chart["spec"]["data"] == {"name": "table"} and "20,549" in (tmp_path / "all/chart-1.svg").read_text()
    )


def test_an_overview_skips_what_is_flat_and_says_why_the_rest_is_there(cli, write):
    rows = [
        {
            "side": "lr"[n % 2],
            "kind": "aaabbc"[n // 2 % 6],
            "score": round(DRAW.gauss(50, 2) + 20 * (n // 2 % 6 == 5), 1),
        }
        for n in range(600)
    ]
    rows = [row | {"twice": 2 * row["score"]} for row in rows]
    charts = cli("recommend", write("t.json", rows), "-k", 10, "--json").json
    assert not any("side" in chart["summary"] or "twice" in chart["summary"] for chart in charts)
    assert "The number of rows is highest for a (300) and lowest for c (100)." in [
        chart["reason"] for chart in charts
    ]


def test_an_overview_starts_with_the_central_columns_and_names_a_category_once(cli, write):
    rows = [
        {"rank": DRAW.random(), "code": "NSE"[zone], "zone": ["north", "south", "east"][zone]}
        | {"tax": round(DRAW.gauss(9 + 3 * zone, 2), 2), "sales": round(DRAW.gauss(90 - 20 * zone, 20), 2)}
        for n in range(120)
        for zone in [n % 3]
    ]
    summaries = [chart["summary"] for chart in cli("recommend", write("t.json", rows), "--json").json]
    assert "sales" in summaries[0] and "zone" in summaries[0]
    assert not any("code" in summary for summary in summaries)


def test_a_maps_dots_are_sized_by_amounts_and_coloured_by_levels(first):
    rows = [town | {"residents": 900 + n * n, "temperature": 5.5 + n % 17} for n, town in enumerate(TOWNS)]
    assert first(rows, "lon", "lat", "residents")["summary"].endswith("size: residents")
    assert first(rows, "lon", "lat", "temperature")["summary"].endswith("color: temperature")


def test_rows_at_one_location_make_one_dot(first):
    chart = first([town for n, town in enumerate(TOWNS[:9]) for _ in range(n + 1)], "lon", "lat")
    counts = [int(tooltip["Number of rows"]) for tooltip in chart["tooltips"] if tooltip]
    assert sorted(counts) == list(range(1, 10))


def test_a_few_dots_on_a_map_are_named(first):
    rows = [{"lon": 2.5 * n, "lat": 42.5 + n, "town": name_of(n)} for n in range(14)]
    assert sorted(first(rows, "lon", "lat", "town")["texts"]) == sorted(row["town"] for row in rows)


def test_a_map_without_outlines_says_how_large_it_is(first):
    rows = [{"lon": 4.5 + n * n % 7 / 100, "lat": 52 + n * 5 % 11 / 50} for n in range(11)]
    assert first(rows, "lon", "lat")["subtitle"] == "The dots span 22 km from north to south."


def test_a_total_is_not_added_to_some_of_its_parts(first):
    states = {"north": 10, "south": 20, "east": 30, "west": 45}
    rows = [
        {"state": state, "ages": ages, "year": year, "population": (size + growth * (year - 2000)) * factor}
        for state, size, growth in [*((*state, 1) for state in states.items()), ("Union", 105, 4)]
        for ages, factor in (("under 18", 1), ("total", 5))
        for year in range(2000, 2006)
    ]
    chart = first(rows, "state", "population", "--require bar")
    assert sorted(map(int, chart["texts"])) == [75, 125, 175, 250]
    said = " ".join(chart["subtitle"]) if isinstance(chart["subtitle"], list) else chart["subtitle"]
    assert said == 'Only where ages is total. As of 2005. Without "Union", which is a total.'


def test_a_year_that_has_only_begun_is_noted(first):
    rows = [
        {"year": 2020 + n // 12, "month": 1 + n % 12, "sales": 100 + n * 7 % 31} for n in range(4 * 12 + 2)
    ]
    assert first(rows, "year", "sales")["subtitle"].startswith("The data covers only part of the last year.")
    assert first(rows[:48], "year", "sales")["subtitle"] is None


def test_two_years_stand_side_by_side(first):
    rows = [{"shop": name_of(n), "year": y, "sales": 50 + n * y % 17} for n in range(5) for y in (2026, 2030)]
    assert first(rows, "shop", "year", "sales")["summary"].endswith("color: year side by side")


def test_no_line_passes_over_years_with_no_rows(first):
    years = [1950, 1951, *range(1990, 2015), *range(2005, 2015)]
    rows = [{"year": year, "cause": "abc"[n % 3]} for n, year in enumerate(years * 4)]
    assert first(rows, "year", "cause")["summary"].startswith("bar")


def test_points_along_a_curve_get_no_straight_line(first):
    rows = [
        {"dose": x, "effect": round(1 - math.exp(-x) + DRAW.gauss(0, 0.01), 3)}
        for x in (round(DRAW.uniform(0, 9), 2) for _ in range(120))
    ]
    assert first(rows, "dose", "effect")["summary"] == "point, x: dose, y: effect"
