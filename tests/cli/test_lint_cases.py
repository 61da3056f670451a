"""Charts that lint once misjudged. Vega, run by Node, says what each fix draws."""

import json
import subprocess
from pathlib import Path

import pytest

from bench.harness import CHARTLORE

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


def lint_result(chart, *options):
    """With faults or without."""
    process = subprocess.run([CHARTLORE, "lint", chart, *options, "--json"], capture_output=True)
    (found,) = json.loads(process.stdout)
    return found


def linted(write, text, mark, encoding, **more):
    write("t.csv", text)
    chart = write("c.json", {"data": {"url": "t.csv"}, "mark": mark, "encoding": encoding, **more})
    return lint_result(chart, "--fix", "--taste")


def test_percent_signs_are_read_to_suit_the_format(write, draw, tmp_path):
    for axis, label in (({"format": ".0%"}, "40%"), ({}, "40")):
        found = linted(
            write, "v\n44%\n10%\n", "tick", {"x": {"field": "v", "type": "quantitative", "axis": axis}}
        )
        assert label in draw([found["fixed"]], tmp_path)[0]["labels"]


@pytest.mark.parametrize(
    ("text", "mark", "y", "words"),
    [
        ("k;v\na;1\n", "point", {"field": "v"}, '"delimiter": ";"'),
        ("k,v.mean\na,1\n", "point", {"field": "v.mean", "type": "quantitative"}, "did you mean"),
        (
            "k,v\na,10\nb,1000\n",
            "bar",
            {"field": "v", "type": "quantitative", "scale": {"type": "log"}},
            "A bar starts at zero",
        ),
        ("k,v\na,45000\nb,45100\n", "point", {"field": "v", "type": "temporal"}, "spreadsheet"),
    ],
)
def test_a_fault_names_its_cause(write, text, mark, y, words):
    assert words in linted(write, text, mark, {"x": {"field": "k"}, "y": y})["faults"][-1]["description"]


def test_a_palette_for_paper_is_not_put_on_a_dark_chart(write):
    encoding = {"theta": {"aggregate": "count"}, "color": {"field": "k"}}
    style = {"background": "#222", "config": {"legend": {"labelColor": "white", "titleColor": "white"}}}
    (finding,) = linted(write, "k\n" + "\n".join("abcdefg"), "arc", encoding, **style)["suggestions"]
    assert (finding["rule"], finding["fix"]) == ("colour_blind_merge", None)


def test_a_reversed_ramp_does_not_become_a_reversed_axis(write):
    colour = {"field": "v", "type": "quantitative", "scale": {"reverse": True}}
    text = "k,v\n" + "".join(f"{'pqr'[n % 3]},{n * 7 % 31}.5\n" for n in range(60))
    found = linted(write, text, "point", {"x": {"field": "k"}, "color": colour})
    assert found["fixed"]["encoding"]["y"] == {"field": "v", "type": "quantitative"}


@pytest.mark.parametrize(
    "chosen",
    [
        {"encoding": {"color": {"field": "k", "scale": {"scheme": "category10"}}}},
        {"config": {"range": {"category": {"scheme": "category10"}}}},
    ],
)
def test_chosen_colours_are_not_replaced(write, chosen):
    encoding = {"theta": {"aggregate": "count"}, "color": {"field": "k"}} | chosen.get("encoding", {})
    found = linted(write, "k\n" + "\n".join("abcdef"), "arc", encoding, config=chosen.get("config", {}))
    assert [(one["rule"], one["fix"]) for one in found["suggestions"]] == [("colour_blind_merge", None)]


def test_bars_of_an_argmax_are_not_scrambled(write):
    text = "k,v,w\nash,3,1\nbox,9,2\nelm,1,3\nfir,7,4\noak,2,5\n"
    length = {"aggregate": {"argmax": "w"}, "field": "v", "type": "quantitative"}
    found = linted(write, text, "bar", {"y": {"field": "k"}, "x": length})
    assert [(one["rule"], one["fix"]) for one in found["suggestions"]] == [("unsorted_bars", None)]


def test_a_misspelt_expression_is_not_switched_on(write):
    x = {"field": "k", "axis": {"labelExp": "datum.lable"}}
    (finding,) = linted(write, "k\na\nb\n", "bar", {"x": x, "y": {"aggregate": "count"}})["suggestions"]
    assert "labelExpr" in finding["description"] and finding["fix"] is None


def test_days_are_not_sorted_by_their_bars(write):
    text = "k,v\n2/15,3\n2/16,9\n2/17,1\n2/18,7\nToday,2\n"
    found = linted(write, text, "bar", {"x": {"field": "k"}, "y": {"field": "v", "type": "quantitative"}})
    assert found["suggestions"] == []


def test_a_listed_rainbow_is_reported_and_kept(write):
    scale = {"range": ["blue", "cyan", "green", "yellow", "red"]}
    encoding = {"x": {"field": "k"}, "color": {"field": "v", "type": "quantitative", "scale": scale}}
    found = linted(write, "k,v\na,1\nb,9\n", "rect", encoding)["suggestions"]
    assert [one["fix"] for one in found if one["rule"] == "rainbow_scale"] == [None]


def test_a_field_that_is_made_and_empty_is_not_called_unknown(write):
    transform = [{"joinaggregate": [{"op": "mean", "field": "v", "as": "m"}]}]
    x = {"field": "m", "type": "quantitative"}
    (fault,) = linted(write, "k,v\na,\nb,\n", "tick", {"x": x}, transform=transform)["faults"]
    assert fault["description"] == 'The mark draws nothing, because "m" has no value in any row.'


def rules_broken_by(write, values, encoding, *layers):
    rows = [{"k": f"k{n}", "v": value} for n, value in enumerate(values)]
    chart = write("c.json", {"data": {"values": rows}, "encoding": encoding, "layer": layers})
    found = lint_result(chart, "--soft", "0")
    return [one["rule"] for one in found["faults"] + found["suggestions"]]


@pytest.mark.parametrize(("least", "rules"), [(0, []), (0.1, ["invisible_text"])])
def test_only_the_label_of_a_zero_may_be_unseen(write, least, rules):
    encoding = {"x": {"field": "k"}, "y": {"field": "v", "type": "quantitative"}}
    at_the_foot = {"text": {"field": "v"}, "y": {"value": 280}}
    text = {"mark": {"type": "text", "color": "white"}, "encoding": at_the_foot}
    assert rules_broken_by(write, [least, 8, 9], encoding, {"mark": "bar"}, text) == rules


@pytest.mark.parametrize(("radius", "rules"), [(0, []), (170, ["labels_off_stack"])])
def test_text_in_the_hub_of_a_ring_labels_no_slice(write, radius, rules):
    ring = {"mark": {"type": "arc", "innerRadius": 50}, "encoding": {"color": {"field": "k"}}}
    text = {"mark": {"type": "text", "text": "25%", "radius": radius}}
    theta = {"field": "v", "type": "quantitative"}
    assert rules_broken_by(write, [1, 3], {"theta": theta}, ring, text) == rules


def rules_in(found):
    return [one["rule"] for one in found["faults"] + found["suggestions"] if "kind" not in one]


@pytest.mark.parametrize("transform", [[], [{"filter": "datum.v > 0"}], [{"fold": ["v"]}]])
@pytest.mark.parametrize("kind", ["quantitative", "temporal"])
def test_a_misspelt_field_that_vega_parses_is_mended(write, kind, transform):
    encoding = {"x": {"field": "When", "type": kind}, "y": {"field": "v", "type": "quantitative"}}
    found = linted(write, "when,v\n1500,1\n1700,3\n", "line", encoding, transform=transform)
    assert found["faults"][0]["description"] == 'The data has no field "When"; did you mean "when"?'
    assert found["fixed"]["encoding"]["x"]["field"] == "when"


def test_only_names_that_a_step_can_read_are_offered(write):
    transform = [{"fold": ["v", "zzz"], "as": ["kind", "amount"]}]
    x = {"field": "amount", "type": "quantitative"}
    (fault,) = linted(write, ",k,v\n0,a,1\n", "tick", {"x": x}, transform=transform)["faults"]
    assert fault["description"] == 'The data has no field "zzz"; use k or v.'


@pytest.mark.parametrize(("cell", "faults"), [("1", []), ("", ["no_marks"])])
def test_a_tooltip_without_its_field_is_a_warning_and_hides_no_fault(write, cell, faults):
    encoding = {"x": {"field": "v", "type": "temporal"}, "tooltip": [{"field": "zzz"}]}
    found = linted(write, f"k,v\na,{cell and '2031-03-03'}\n", "tick", encoding)
    assert rules_in(found) == [*faults, "unknown_field"]
    assert [one["rule"] for one in found["faults"]] == faults


@pytest.mark.parametrize(("aggregate", "rules"), [("null", []), ("none", []), ("avg", ["part_not_drawn"])])
def test_an_aggregate_that_asks_for_nothing_loses_nothing(write, aggregate, rules):
    y = {"field": "v", "type": "quantitative", "aggregate": aggregate}
    assert rules_in(linted(write, "k,v\na,1\nb,2\n", "bar", {"x": {"field": "k"}, "y": y})) == rules


@pytest.mark.parametrize(
    ("colours", "is_sound"),
    [(["red", "white"], True), (["red", "transparent"], True), (["red", "navy"], False)],
)
def test_bars_may_float_on_an_unseen_base(write, colours, is_sound):
    encoding = {
        "x": {"field": "value", "type": "quantitative", "scale": {"domain": [50, 100]}},
        "y": {"field": "k"},
        "color": {"field": "key", "scale": {"range": colours}, "legend": None},
        "order": {"field": "key", "sort": "descending"},
    }
    text, fold = "k,start,length\na,60,20\nb,70,25\n", [{"fold": ["start", "length"]}]
    found = linted(write, text, {"type": "bar", "clip": True}, encoding, transform=fold)
    assert [one["rule"] for one in found["faults"]] == ([] if is_sound else ["length_without_zero"])


@pytest.mark.parametrize(("asked", "rules"), [({"stack": True}, []), ({}, ["stacked_averages"])])
def test_means_of_folded_columns_may_be_stacked_on_request(write, asked, rules):
    y = {"field": "value", "aggregate": "mean"} | asked
    encoding = {"x": {"field": "k"}, "y": y, "color": {"field": "key"}}
    text, fold = "k,hired,fired\na,1,2\na,3,4\nb,5,6\n", [{"fold": ["hired", "fired"]}]
    assert rules_in(linted(write, text, "bar", encoding, transform=fold)) == rules


@pytest.mark.parametrize(
    ("scale", "is_tangled"),
    [({"range": ["red", *["grey"] * 9]}, False), ({"range": ["grey"]}, False), ({}, True)],
)
def test_lines_of_one_colour_are_a_background(write, scale, is_tangled):
    text = "k,t,v\n" + "".join(f"k{n},0,{n}\nk{n},1,{9 - n}\n" for n in range(10))
    encoding = {axis: {"field": name, "type": "quantitative"} for axis, name in (("x", "t"), ("y", "v"))}
    found = linted(write, text, "line", encoding | {"color": {"field": "k", "scale": scale, "legend": None}})
    assert ("spaghetti" in rules_in(found)) == is_tangled


@pytest.mark.parametrize(
    ("asked", "column", "is_mended"),
    [
        ("gdp_2022", "gdp_2021", False),
        ("value", "value2", False),
        ("gdp_uk", "gdp_us", False),
        ("date", "rate", False),
        ("min_height", "max_height", False),
        ("import_value", "export_value", False),
        ("share", "share%", False),
        ("GDP 2021", "gdp_2021", True),
        ("Yaer", "year", True),
        ("sale", "sales", True),
        ("body_hieght", "body_height", True),
        ("horsepowar", "Horsepower", True),
    ],
)
def test_a_near_name_is_only_written_if_it_means_the_same(write, asked, column, is_mended):
    x = {"field": asked, "type": "quantitative"}
    (fault,) = linted(write, f"k,{column}\na,1\nb,3\n", "tick", {"x": x})["faults"]
    assert f'did you mean "{column}"?' in fault["description"]
    assert (fault["fix"] is not None) == is_mended


def test_a_log_axis_is_widened_no_further_than_its_data(write, draw, tmp_path):
    x = {"field": "v", "type": "quantitative", "scale": {"type": "log", "domain": [10, 100]}}
    found = linted(write, "v\n12\n50\n130\n", "tick", {"x": x})
    labels = draw([found["fixed"]], tmp_path)[0]["labels"]
    assert rules_in(found) == ["past_the_axis"] and "100" in labels and "1,000" not in labels


@pytest.mark.parametrize(
    ("cell", "summary", "rule"),
    [
        ("", {"aggregate": "sum"}, "broken_stack"),
        ("N/A", {"aggregate": "sum"}, "unreadable_numbers"),
        ("N/A", {"type": "quantitative"}, "broken_stack"),
    ],
)
def test_a_stack_with_a_missing_part_gets_its_other_parts_back(write, draw, tmp_path, cell, summary, rule):
    encoding = {"x": {"field": "k"}, "y": {"field": "v"} | summary, "color": {"field": "part"}}
    found = linted(write, f"k,part,v\na,p,90\na,q,{cell}\nb,p,1\nb,q,3\n", "bar", encoding)
    assert rules_in(found) == [rule]
    assert "90" in draw([found["fixed"]], tmp_path)[0]["labels"]


@pytest.mark.parametrize(("domain", "is_fault"), [("ab", False), ("aZ", True), ("abcd", True)])
def test_a_short_list_of_colours_picks_categories(write, domain, is_fault):
    colour = {"field": "k", "scale": {"domain": list(domain)}}
    text = "k,v\n" + "".join(f"{k},{n}\n" for n, k in enumerate("abcdef"))
    found = linted(write, text, "tick", {"x": {"field": "v", "type": "quantitative"}, "color": colour})
    assert ("missing_from_domain" in rules_in(found)) == is_fault


@pytest.mark.parametrize(
    ("size", "opacity", "rules"),
    [(100, 0.06, []), (11, 0.06, ["invisible_text"]), (100, 0.01, ["invisible_text"])],
)
def test_a_watermark_may_be_faint(write, size, opacity, rules):
    text = {"mark": {"type": "text", "text": "2031", "fontSize": size, "opacity": opacity}}
    assert rules_broken_by(write, [1], {}, text) == rules


@pytest.mark.parametrize(("more", "is_hidden"), [("", False), ("0,0\n" * 40, True)])
def test_even_copies_of_points_hide_nothing(write, more, is_hidden):
    text = "a,b\n" + "".join(f"{n},{n * 7 % 20}\n" for n in range(20)) * 7 + more
    encoding = {axis: {"field": name, "type": "quantitative"} for axis, name in (("x", "a"), ("y", "b"))}
    assert ("overplotting" in rules_in(linted(write, text, "circle", encoding))) == is_hidden


@pytest.mark.parametrize(("is_titled", "rules"), [(True, []), (False, ["no_legend"])])
def test_a_title_names_the_colour_of_its_view(write, is_titled, rules):
    encoding = {"x": {"field": "v", "type": "quantitative"}, "color": {"field": "k", "legend": None}}
    views = [
        {"transform": [{"filter": f"datum.k == '{k}'"}], "mark": "tick", "encoding": encoding}
        | ({"title": k} if is_titled else {})
        for k in "ab"
    ]
    rows = [{"k": k, "v": v} for k in "ab" for v in (1, 2)]
    assert rules_in(lint_result(write("c.json", {"data": {"values": rows}, "hconcat": views}))) == rules
