"""Charts that lint once misjudged. Vega, run by Node, says what each fix draws."""

import json
from pathlib import Path

import pytest

CASES = Path(__file__).resolve().parents[1] / "cases"

# The rule that each breaks, and words that its finding must have.
BROKEN = {
    "colours": ("shared_colours", '12 categories share 10 colours, so "toolA" and "toolK"'),
    "commas-inline": ("unreadable_numbers", '1 of 2 rows is not drawn, because "1,300" is not a number'),
    "dmy-temporal": ("dates_misread", "2 of 4 rows are not drawn"),
    "dollars-url": ("unreadable_numbers", '2 of 2 rows are not drawn, because "$900"'),
    "domain-high": ("clipped_by_domain", "3 of 3 marks are cut off, because the axis runs from 0 to 400"),
    "mark-and-layer": ("part_not_drawn", 'ignores "mark" beside "layer"'),
    "month-nominal": ("alphabetical_order", '"April", "August"'),
    "nofilter": ("no_marks", 'no row has "A"; the data says "a"'),
    "quote": ("does_not_draw", '"owner\'s"'),
    "space-in-header": ("unknown_field", 'did you mean " v"?'),
    "tz": ("dates_shift_by_zone", "west of Greenwich, 100% of the dates are shown a day early"),
    "year-temporal": ("numbers_as_milliseconds", "years such as 2028"),
    "zigzag2": ("sawtooth", 'every "tank"'),
}


@pytest.fixture
def fixed(cli, draw):
    def picture(name, *options, zone="UTC", status=0):
        path = CASES / f"{name}.vl.json"
        (found,) = cli("lint", path, "--fix", "--json", *options, status=status).json
        return draw([found["fixed"]], path.parent, zone)[0] | {"spec": found["fixed"]}

    return picture


def test_each_broken_chart_has_the_finding_that_names_what_is_drawn(cli):
    found = cli("lint", CASES / "broken", "--soft", 0, "--json", status=1).json
    assert len(found) == len(BROKEN)
    for chart in found:
        rule, words = BROKEN[Path(chart["file"]).name.removesuffix(".vl.json")]
        (finding,) = chart["faults"] + chart["suggestions"]
        assert finding["rule"] == rule and words in finding["description"]


def test_no_sound_chart_has_a_fault(cli):
    found = cli("lint", CASES / "sound", "--json").json
    assert len(found) == 17 and [chart["faults"] for chart in found] == [[]] * 17


@pytest.mark.parametrize(
    ("name", "marks", "part", "words"),
    [
        ("commas-inline", 2, "labels", "1,200"),
        ("dollars-url", 2, "labels", "900"),
        ("dmy-temporal", 4, "labels", "Mar 09"),
        ("domain-high", 3, "labels", "1,000"),
        ("mark-and-layer", 6, "titles", "v"),
        ("quote", 2, "titles", "owner's"),
        ("space-in-header", 2, "labels", "2.0"),
        ("year-temporal", 4, "labels", "2029"),
        ("zigzag2", 18, "legend", "B"),
    ],
)
def test_a_fix_draws_what_was_meant(fixed, name, marks, part, words):
    picture = fixed(f"broken/{name}")
    assert picture["valid"] and picture["marks"] == marks and words in picture[part]


@pytest.mark.parametrize("zone", ["America/Los_Angeles", "Asia/Tokyo"])
def test_fixed_dates_are_the_same_in_any_zone(fixed, zone):
    assert fixed("broken/tz", zone=zone)["labels"][0] == "Sep 01"
    assert "2029" in fixed("broken/year-temporal", zone=zone)["labels"]


def test_the_fix_for_months_and_for_colours(fixed):
    assert fixed("broken/month-nominal")["labels"][:2] == ["January", "February"]
    (colours,) = [scale for scale in fixed("broken/colours")["scales"] if scale["name"] == "color"]
    assert colours["range"] == {"scheme": "tableau20"}


def test_no_fix_changes_what_a_chart_means(fixed):
    assert fixed("fixes/year-ordinal", "--taste")["labels"][:5] == ["2019", "2020", "2021", "2022", "2023"]
    assert fixed("fixes/bar-temporal-1", "--taste")["spec"]["encoding"]["y"]["type"] == "quantitative"
    pie = fixed("fixes/pie-mean", "--taste", status=1)["spec"]
    assert pie == json.loads((CASES / "fixes/pie-mean.vl.json").read_text())


def test_bars_set_side_by_side_keep_the_order_of_the_legend(fixed):
    picture = fixed("fixes/sorted-offset")
    assert picture["legend"] == picture["spec"]["encoding"]["xOffset"]["sort"] == ["low", "mid", "high"]


def test_a_rearranged_chart_keeps_its_own_legends(cli, draw):
    path = CASES / "fixes/concat-resolve.vl.json"
    suggested = [one["spec"] for one in cli("layout", "suggest", path, "-k", 5, "--json").json]
    before, *after = draw([json.loads(path.read_text()), *suggested])
    assert any("vconcat" in json.dumps(spec) and "hconcat" in json.dumps(spec) for spec in suggested)
    assert all(sorted(picture["headings"]) == sorted(before["headings"]) for picture in after)


def test_gosling_needs_its_fields_and_chromosomes(cli, gosling_objections):
    case, chromosome = cli("lint", CASES / "gosling", "--json", status=1).json
    assert [fault["fix"]["says"] for fault in case["faults"]] == [
        'write "Start"',
        'write "End"',
        'write "depth"',
    ]
    assert {(fault["rule"], fault["place"]) for fault in chromosome["faults"]} == {
        ("unknown_chromosome", "/xDomain/chromosome"),
        ("unknown_chromosome", "/tracks/0/data"),
    }
    assert gosling_objections([cli("lint", case["file"], "--fix", "--json").json[0]["fixed"]]) == [[]]


def test_a_rule_with_no_fix_is_still_reported(cli, write):
    write(
        "kb/soft.lp", "% @soft(pie) No pies.\npreference(pie,V) :- attribute((view,coordinates),V,polar).\n"
    )
    kb = write("kb/weights.lp", "#const pie_weight = 1000.\n").parent
    encoding = {"theta": {"aggregate": "count"}, "color": {"field": "data", "legend": None}}
    pie = write(
        "pie.json", {"data": {"sequence": {"start": 0, "stop": 57}}, "mark": "arc", "encoding": encoding}
    )
    (found,) = cli("lint", pie, "--kb", kb, "--json").json
    assert [(one["rule"], one["fix"]) for one in found["suggestions"]] == [
        ("too_many_slices", None),
        ("pie", None),
    ]


def test_taste_is_only_followed_when_asked_for(cli, write):
    rows = [{"kind": "pqr"[n % 3], "amount": n * 7 % 31 + 0.5} for n in range(60)]
    encoding = {"x": {"field": "kind"}, "color": {"field": "amount", "type": "quantitative"}}
    spec = {"data": {"values": rows}, "mark": "point", "encoding": encoding}
    (found,) = cli("lint", write("c.json", spec), "--fix", "--json").json
    assert found["suggestions"][0]["fix"]["says"] == "show it on y" and found["fixed"] == spec
    assert (
        "y" in cli("lint", write("c.json", spec), "--fix", "--taste", "--json").json[0]["fixed"]["encoding"]
    )


def test_a_fix_that_brings_a_new_finding_is_not_offered(cli, write):
    write("mine/domain.json", {"extends": "general"})
    write("mine/hard.lp", "fault(no_viridis,E) :- attribute((encoding,palette),E,viridis).")
    colour = {"field": "data", "type": "quantitative", "scale": {"scheme": "rainbow"}}
    encoding = {"x": {"field": "data", "type": "quantitative"}, "color": colour}
    chart = write("c.json", {"data": {"values": [1, 2, 3]}, "mark": "tick", "encoding": encoding})
    usual, ours = (
        cli("lint", chart, "--json", *more).json[0] for more in ([], ["--domain", chart.parent / "mine"])
    )
    assert usual["suggestions"][0]["fix"] and ours["suggestions"][0]["fix"] is None


@pytest.mark.parametrize(
    ("values", "has_fix"),
    [
        (["$1,300", "$40"], True),
        (["1,300", "2,500"], False),
        (["1.5k", "200"], False),
        (["1.200 kg", "950 kg"], False),
        (["3 kg", "400 g"], False),
    ],
)
def test_text_is_only_read_as_a_number_where_that_is_sure(cli, write, values, has_fix):
    encoding = {"x": {"field": "data", "type": "quantitative"}}
    chart = write("c.json", {"data": {"values": values}, "mark": "tick", "encoding": encoding})
    (fault,) = cli("lint", chart, "--json", status=1).json[0]["faults"]
    assert (fault["rule"], bool(fault["fix"])) == ("unreadable_numbers", has_fix)


def test_statistics_follow_any_transform(cli, write):
    steps = [{"calculate": "pow(datum.data, 2)", "as": "square"}, {"filter": "datum.square % 2 == 1"}]
    encoding = {"x": {"field": "square", "type": "quantitative"}}
    spec = {"data": {"values": list(range(10))}, "transform": steps, "mark": "tick", "encoding": encoding}
    facts = cli("convert", write("c.json", spec), "--to", "facts").stdout
    assert "attribute(number_rows,root,5)." in facts and ",81)." in facts


def test_older_spellings_are_read(cli, write):
    colour = {"condition": {"selection": "brush", "field": "k", "type": "nominal"}, "value": "grey"}
    encoding = {"x": {"field": "k", "type": "nominal", "scale": {"rangeStep": 30}}, "color": colour}
    spec = {"data": {"values": [{"k": "a"}]}, "selection": {"brush": {"type": "interval"}}, "mark": "point"}
    (found,) = cli("lint", write("c.json", spec | {"encoding": encoding}), "--soft", 0, "--json").json
    assert [(one["rule"], one["place"]) for one in found["suggestions"]] == [
        ("stray_key", "/encoding/x/scale/rangeStep")
    ]
