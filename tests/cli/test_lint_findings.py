"""What lint says and fixes in small charts, each on the edge of one check."""

import json
import subprocess

import pytest

from bench.harness import CHARTLORE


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


def test_a_property_that_the_data_lacks_is_named(write):
    write("t.json", [{"v": 1}])
    data = {"url": "t.json", "format": {"type": "json", "property": "rows"}}
    (fault,) = lint_result(write("c.json", {"data": data, "mark": "tick"}))["faults"]
    assert fault["description"].endswith('the data has no rows under the "property" "rows".')


def test_the_example_of_a_shifted_date_is_one_that_shifts(write):
    text = "t\n2031-01-03\n2031-02-01\n2031-03-01\n"
    (fault,) = linted(write, text, "tick", {"x": {"field": "t", "timeUnit": "yearmonth"}})["faults"]
    assert '"2031-02-01"' in fault["description"]


def test_no_data_is_a_gap_and_no_fault(write):
    found = linted(write, "k,v\na,1\nb,No Data\nc,3\n", "tick", {"x": {"field": "v", "type": "quantitative"}})
    assert rules_in(found) == []


def test_a_transform_that_is_left_out_is_reported_once(write):
    x, step = {"field": "v", "type": "quantitative"}, {"type": "filter", "expr": "datum.v > 1"}
    assert rules_in(linted(write, "v\n1\n2\n", "tick", {"x": x}, transform=[step])) == ["part_not_drawn"]


def test_two_axes_for_one_name_are_told_apart(write):
    encoding = {"x": {"field": "t", "type": "quantitative"}, "y": {"field": "v", "type": "quantitative"}}
    layers = [
        {"data": {"values": [{"t": 1, "v": 1}, {"t": 2, "v": top}]}, "mark": "line", "encoding": encoding}
        for top in (5, 900)
    ]
    chart = write("c.json", {"layer": layers, "resolve": {"scale": {"y": "independent"}}})
    (warning,) = lint_result(chart, "--soft", "0")["suggestions"]
    assert warning["description"].startswith('"v" and another layer have two different y axes')


DAYS = "t,v\n2031-05-30,1\n2031-05-31,2\n2031-06-01,3\n2031-06-02,4\n2031-06-03,5\n"
DAY, MONTH = {"field": "t", "timeUnit": "date"}, {"field": "t", "timeUnit": "month"}


@pytest.mark.parametrize(
    ("encoding", "transform"),
    [
        ({"x": DAY, "y": MONTH}, []),
        ({"x": MONTH, "y": DAY}, []),
        ({"x": DAY, "row": MONTH}, []),
        ({"x": DAY, "y": {"field": "t", "timeUnit": {"unit": "month"}}}, []),
        ({"x": DAY, "tooltip": DAY}, []),
        ({"x": DAY, "tooltip": [MONTH, {"field": "v"}]}, []),
        ({"x": DAY, "tooltip": [{"field": "t", "type": "temporal"}]}, []),
        ({"x": DAY, "tooltip": {"field": "t", "type": "temporal"}}, []),
        ({"x": DAY, "tooltip": {"field": "m", "timeUnit": "utcmonth"}}, [MONTH | {"as": "m"}]),
    ],
)
def test_every_use_of_a_date_moves_to_one_zone(write, draw, tmp_path, encoding, transform):
    write("t.csv", DAYS)
    spec = {"data": {"url": "t.csv"}, "mark": "point", "encoding": encoding, "transform": transform}
    fixed = lint_result(write("c.json", spec), "--fix")["fixed"]
    (meant,), (seen,) = draw([spec], tmp_path), draw([fixed], tmp_path, "America/Los_Angeles")
    assert seen["valid"]
    assert [seen[key] for key in ("marks", "labels", "tooltips")] == [
        meant[key] for key in ("marks", "labels", "tooltips")
    ]
    assert seen["svg"] == draw([fixed], tmp_path)[0]["svg"]


def test_an_error_band_keeps_its_last_year_in_every_zone(write, draw, tmp_path):
    encoding = {"x": {"field": "t", "timeUnit": "year"}, "y": {"field": "v", "type": "quantitative"}}
    text = "t,v\n" + "".join(f"{2030 + n // 2}-01-01,{n}\n" for n in range(10))
    fixed = linted(write, text, "errorband", encoding)["fixed"]
    assert {"2030", "2034"} <= set(draw([fixed], tmp_path, "America/Los_Angeles")[0]["labels"])


@pytest.mark.parametrize(
    "test", ["month(datum.t) == 5", {"and": ["month(datum.t) == 5"]}, MONTH | {"equal": "June"}]
)
def test_a_date_stays_in_the_zone_of_a_filter_that_reads_it(write, draw, tmp_path, test):
    (fault,) = linted(write, DAYS, "point", {"x": DAY}, transform=[{"filter": test}])["faults"]
    assert (fault["rule"], fault["fix"]) == ("dates_shift_by_zone", None)
    data = {"url": "t.csv", "format": {"parse": {"t": "date:'%Y-%m-%d'"}}}  # the manual's remedy
    spec = {"data": data, "mark": "point", "encoding": {"x": DAY}, "transform": [{"filter": test}]}
    assert lint_result(write("c.json", spec))["faults"] == []
    assert draw([spec], tmp_path, "America/Los_Angeles")[0]["marks"] == 3


@pytest.mark.parametrize("cell", ["", "N/A"])
@pytest.mark.parametrize("summary", [{"aggregate": "count"}, {"aggregate": "sum", "field": "w"}])
def test_rows_that_count_elsewhere_are_not_left_out(write, cell, summary):
    y = {"field": "v", "aggregate": "sum"}
    encoding = {"x": {"field": "k"}, "y": y, "color": {"field": "part"}, "tooltip": [summary]}
    text = f"k,part,v,w\na,p,90,1\na,q,{cell},1\nb,p,1,1\nb,p,{cell},1\nb,q,3,1\n"
    assert [fault["fix"] for fault in linted(write, text, "bar", encoding)["faults"]] == [None]


@pytest.mark.parametrize(
    ("cells", "kind", "label"),
    [
        ([1955, 1965], "temporal", "1960"),
        (["13/01/2031", "13/11/2031"], "temporal", "April"),
        (["400 kg", "900 kg"], "quantitative", "500"),
    ],
)
def test_a_label_keeps_a_value_as_it_was_written(write, draw, cells, kind, label):
    encoding = {"x": {"field": "v", "type": kind}, "tooltip": {"field": "v"}}
    spec = {"data": {"values": [{"v": cell} for cell in cells]}, "mark": "point", "encoding": encoding}
    (seen,) = draw([lint_result(write("c.json", spec), "--fix")["fixed"]])
    assert seen["tooltips"] == cells
    assert label in seen["labels"] and seen["titles"] == ["v"]


@pytest.mark.parametrize(("written", "meant"), [("avg", "mean"), ("Sum", "sum"), ("medain", "median")])
def test_a_misspelt_aggregate_is_mended_and_not_hidden(write, written, meant):
    y = {"field": "v", "aggregate": written}
    found = linted(write, "k,v\na,1\na,3\nb,2\n", "bar", {"x": {"field": "k"}, "y": y})
    assert rules_in(found) == ["part_not_drawn"]
    assert found["fixed"]["encoding"]["y"] == {"field": "v", "aggregate": meant}


def test_a_symlog_axis_has_a_label_at_each_power_of_ten(write, draw, tmp_path):
    x = {"field": "v", "type": "quantitative", "scale": {"type": "log"}}
    found = linted(write, "v\n0\n7\n130\n4000\n", "tick", {"x": x})
    assert draw([found["fixed"]], tmp_path)[0]["labels"] == ["0", "1", "10", "100", "1,000"]


@pytest.mark.parametrize(("x", "count"), [({"field": "v", "bin": True}, 0), ({"field": "v"}, 1)])
def test_only_a_histogram_may_stand_on_a_log_scale(write, x, count):
    y = {"aggregate": "count", "scale": {"type": "log"}, "stack": None}
    faults = linted(write, "v\n" + "1\n" * 40 + "5\n" * 6 + "9\n" * 2, "bar", {"x": x, "y": y})["faults"]
    assert ["log scale" in fault["description"] for fault in faults] == [True] * count


@pytest.mark.parametrize(("name", "power", "is_fault"), [("v", 2, True), ("v", 1, False), ("zip", 2, False)])
def test_points_at_many_uneven_amounts_need_a_type(write, name, power, is_fault):
    rows = [{name: n**power, "w": n % 7} for n in range(40)]
    encoding = {"x": {"field": name}, "y": {"field": "w", "type": "quantitative"}}
    found = lint_result(write("c.json", {"data": {"values": rows}, "mark": "point", "encoding": encoding}))
    assert ("numbers_as_categories" in rules_in(found)) == is_fault


def test_a_colour_that_does_not_exist_is_named(write):
    encoding = {axis: {"field": name, "type": "quantitative"} for axis, name in (("x", "t"), ("y", "v"))}
    (fault,) = linted(write, "t,v\n1,1\n2,3\n", {"type": "line", "color": "gren"}, encoding)["faults"]
    assert '"gren"' in fault["description"]


def test_a_file_with_a_fault_left_is_only_called_partly_fixed(write):
    encoding = {"x": {"field": "V", "type": "quantitative"}, "color": {"field": "zzz"}}
    chart = write("c.json", {"data": {"values": [{"v": 1}]}, "mark": "tick", "encoding": encoding})
    process = subprocess.run(
        [CHARTLORE, "lint", chart, "--fix", "--in-place"], capture_output=True, text=True
    )
    assert "c.json: partly fixed" in process.stdout
