"""Tables as people have them, judged by what Vega draws on either side of Greenwich."""

import csv
import re
from pathlib import Path

import pytest

CASES = Path(__file__).resolve().parents[1] / "cases" / "tables"
ZONES = ["America/Los_Angeles", "Pacific/Auckland"]


@pytest.fixture
def first_chart(cli, draw):
    """The first chart of all of a table's columns, which must look the same in every zone."""

    def drawn(name, *options):
        fields = cli("schema", CASES / name, "--json").json["field"]
        named = [word for field in fields if "guess" not in field for word in ("-f", field["name"])]
        spec = cli("recommend", CASES / name, *named, "--forbid", "layer", "-k", 1, "--json", *options).json[
            0
        ]["spec"]
        west, east = (draw([spec], zone=zone)[0] for zone in ZONES)
        assert west["svg"] == east["svg"] and west["valid"] and west["warnings"] == []
        return west | {"spec": spec}

    return drawn


@pytest.mark.parametrize(
    ("name", "marks", "first_tooltip", "first_label"),
    [
        ("quoted-numbers.json", 23, "Jan 01, 2030", "2030"),
        ("quarters.csv", 12, "2029 Q1", "2029 Q1"),
        ("yearmonth.csv", 12, "Jan 2030", "Jan 2030"),
        ("epoch.csv", 10, "Feb 27, 2031", "Fri 28"),
        ("ymd.csv", 27, "Jan 01, 2031", "Jan 05"),
    ],
)
def test_times_are_a_line_over_the_dates_as_written(first_chart, name, marks, first_tooltip, first_label):
    chart = first_chart(name, "--forbid", "bar")  # which suits amounts as well
    assert chart["spec"]["mark"]["type"] == "line" and chart["spec"]["encoding"]["x"]["type"] == "temporal"
    assert (chart["marks"], chart["labels"][0]) == (marks, first_label)
    assert first_tooltip in chart["tooltips"][0].values()


@pytest.mark.parametrize(("name", "january"), [("offsets.csv", "Jan 2031"), ("tz.parquet", "Jan 2024")])
def test_times_with_a_zone_keep_their_dates(first_chart, name, january):
    labels = first_chart(name)["labels"]
    assert january in labels and not any("Dec" in label for label in labels)


@pytest.mark.parametrize(
    ("name", "order"),
    [
        ("season.csv", [f"{year}-{year - 1999:02}" for year in range(2003, 2011)]),
        ("bands.csv", ["0-4", "5-9", "10-14", "15-19", "20-24", "100+"]),
        ("enum.parquet", ["low", "mid", "high"]),
        ("versions.csv", ["1.1", "1.2", "1.9", "1.10", "1.20"]),
    ],
)
def test_text_with_an_order_keeps_it(first_chart, name, order):
    chart = first_chart(name)
    is_upright = chart["spec"]["encoding"]["x"]["type"] != "quantitative"
    assert (chart["labels"][: len(order)] if is_upright else chart["labels"][-len(order) :]) == order


@pytest.mark.parametrize(
    ("name", "marks", "titles"),
    [
        ("nested.json", 3, ["Average m.v", "C"]),
        ("struct.parquet", 2, ["Average m.v", "C"]),
        ("apostrophe.csv", 3, ["Average men's", "Owner's"]),
        ("wrapped-header.csv", 3, ["Takings (EUR)", "Shop"]),
        ("backslash.csv", 3, ["Average n", "in\\out"]),
        ("dotted.csv", 2, ["Average price.net", "Shop"]),
        ("us.csv", 3, ["Price", "Item"]),
        ("r_table.txt", 3, ["N", "Shop"]),
    ],
)
def test_every_value_is_drawn_under_its_name(first_chart, name, marks, titles):
    chart = first_chart(name, "--require", "bar", "--require", "x,linear,zero")
    assert (chart["marks"], chart["titles"]) == (marks, titles)


def test_thousands_between_commas(first_chart):
    assert [row["price"] for row in first_chart("us.csv")["spec"]["data"]["values"]] == [1250, 2500, 3750]


@pytest.mark.parametrize("name", ["epoch.csv", "ymd.csv"])
@pytest.mark.parametrize("kind", ["datetime", "number", "string"])
def test_a_type_can_be_named(cli, name, kind):
    column = (CASES / name).read_text().split(",")[0]
    assert (
        cli("schema", CASES / name, "--type", f"{column}={kind}", "--json").json["field"][0]["type"] == kind
    )


@pytest.mark.parametrize(
    ("name", "index"), [("pandas-index.csv", "column 1"), ("idx.parquet", "__index_level_0__")]
)
def test_a_row_index_is_left_out_of_the_overview(cli, name, index):
    summaries = [chart["summary"] for chart in cli("recommend", CASES / name, "--json").json]
    assert summaries and not any(index in summary for summary in summaries)


def test_columns_that_never_meet_are_not_drawn_together(cli):
    table = CASES / "disjoint.csv"
    assert 'no row has both "a" and "b"' in cli("recommend", table, "-f", "a", "-f", "b", status=1).stdout
    assert all(
        len(chart["spec"]["data"]["values"][0]) == 1 for chart in cli("recommend", table, "--json").json
    )


def test_percentages_among_fractions_are_refused_by_name(cli):
    assert "mixes percentages" in cli("schema", CASES / "mixed-percent.csv", status=2).stderr


# Each name as it reads inside a title, and at the start of one.
NAMES = {
    'say "a"': ('say "a"', 'Say "a"'),
    "it's": ("it's", "It's"),
    "end\\": ("end\\", "end\\"),
    'a\\"b': ('a\\"b', 'a\\"b'),
    "a\nb": ("a b", "A b"),
    "a\u2028b": ("a b", "A b"),
    "a.b": ("a.b", "a.b"),
    "a[0]": ("a[0]", "a[0]"),
    "constructor": ("constructor", "Constructor"),
    "__proto__": ("proto", "Proto"),
    "if": ("if", "If"),
    "then": ("then", "Then"),
    "*": ("*", "*"),
    "__count": ("count", "Count"),
    "50%'": ("50%'", "50%'"),
}


@pytest.mark.parametrize("name", NAMES)
def test_any_name_draws_as_a_plain_one_does(cli, draw, tmp_path, name):
    def charts(column, values, *options):
        with (tmp_path / "table.csv").open("w", newline="") as file:
            csv.writer(file).writerows(
                [[column, "g", "v"], *zip(values * 6, "aaabbb" * 3, range(18), strict=True)]
            )
        found = cli("recommend", tmp_path / "table.csv", "-f", column, *options, "-k", 3, "--json").json
        return [chart["spec"] for chart in found]

    def all_charts(column):
        return [
            *charts(column, [1.5, 2.5, 7], "-f", "g", "--require", "y=g", "--role", f"{column}=level"),
            *charts(column, [1.5, 2.5, 7], "-f", "g", "--task", "share", "--role", f"{column}=amount"),
            *charts(column, [1.5, 2.5, 7], "--require", "bin"),
            *(
                chart
                for channel in ["color", "row"]
                for chart in charts(
                    column,
                    ["low", "medium", "high"],
                    "--require",
                    f"{channel}={column}",
                    "--require",
                    "x=v",
                    "--require",
                    "y=g",
                )
            ),
            *charts(column, ["2031-01-01", "2031-02-01", "2031-03-01"], "--require", "y=v"),
        ]

    odd, plain = all_charts(name), all_charts("plain")
    drawn = draw(odd + plain)
    for ours, theirs in zip(drawn[: len(odd)], drawn[len(odd) :], strict=True):
        assert "error" not in ours and ours["valid"]
        assert [ours[key] for key in ("marks", "labels", "legend")] == [
            theirs[key] for key in ("marks", "labels", "legend")
        ]
        assert [title.rstrip() for title in ours["titles"] + ours["headings"]] == [
            re.sub("(p)lain|Plain", lambda found: NAMES[name][not found[1]], title)
            for title in theirs["titles"] + theirs["headings"]
        ]


def test_a_chart_with_an_odd_name_still_fits_its_table(cli, tmp_path):
    table = CASES / "apostrophe.csv"
    (chart,) = cli("recommend", table, "-k", 1, "-o", tmp_path, "--json").json
    for options in [[], ["--data", table]]:
        assert cli("rank", chart["file"], *options, "--json").json[0]["cost"] == chart["cost"]


def test_a_stack_follows_the_order_of_its_legend(cli, draw, write):
    table = write("t.csv", "g,level\n" + "a,high\na,low\na,medium\nb,low\n" * 2)
    options = ["--require", "color=level", "--require", "stack", "--require", "y=g", "-k", 1, "--json"]
    (chart,) = draw([cli("recommend", table, *options).json[0]["spec"]])
    starts = {
        level: float(x) for level, x in re.findall(r'G: a; Level: (\w+)[^>]*d="M([\d.]+)', chart["svg"])
    }
    assert chart["legend"] == sorted(starts, key=starts.get) == ["low", "medium", "high"]
