"""Small inputs of the kinds that trip chart recommenders, each with the right result."""

import json
import shutil

import pytest

T = "g,v\na,1\nb,5\na,7\nc,9\n"
MEAN_BARS = {"mark": "bar", "encoding": {"x": {"field": "g"}, "y": {"field": "v", "aggregate": "mean"}}}


@pytest.fixture
def table(write):
    return write("t.csv", T)


def fields_of(cli, path, *options):
    return {field["name"]: field for field in cli("schema", path, *options, "--json").json["field"]}


def unit(spec):
    """The mark that any other layers lie over."""
    return spec.get("layer", [spec])[0]


def shown(spec):
    return [channel["field"] for channel in unit(spec)["encoding"].values() if "field" in channel]


def log_strip(field):
    return {
        "mark": "tick",
        "encoding": {"x": {"field": field, "type": "quantitative", "scale": {"type": "log"}}},
    }


def test_awkward_names_survive_and_are_drawn(cli, write, draw):
    names = ["Price", "price", "unit price", "größe", "not", "2020", "x(1)", "a.b", "it's [1]", "true"]
    rows = [",".join(str(row * 1.5 + column) for column in range(len(names))) for row in (3, 1, 8)]
    path = write("names.csv", "\n".join([",".join(names), *rows]))
    specs = [
        cli("recommend", path, "-f", name, "--require", "tick", "-k", 1, "--json").json[0]["spec"]
        for name in names
    ]
    titles = ["Price", "Price", "Unit price", "Größe", "Not", "2020", "x(1)", "a.b", "It's [1]", "True"]
    for title, picture in zip(titles, draw(specs), strict=True):
        assert (picture["titles"], picture["marks"]) == ([title], 3)
    facts = write("chart.lp", cli("convert", write("chart.json", specs[3]), "--to", "facts").stdout)
    assert shown(json.loads(cli("convert", facts, "--to", "vega-lite").stdout)) == ["größe"]


def test_a_blank_header_loads(cli, write):
    assert list(fields_of(cli, write("t.csv", ",v\n0,1\n1,2\n"))) == ["column 1", "v"]


def test_gaps_are_missing_and_not_values(cli, write):
    fields = fields_of(cli, write("t.csv", "g,v,ok\na,2,true\nb,,\nc,4,false\n"))
    assert [fields["v"][key] for key in ("type", "min", "unique", "missing")] == ["number", 2, 2, 1]
    assert fields["ok"]["type"] == "boolean"


def test_an_empty_column_is_skipped_and_an_empty_table_refused(cli, write):
    process = cli("schema", write("t.csv", "a,k\n,1\n,2\n"), "--json")
    assert [field["name"] for field in process.json["field"]] == ["k"] and '"a"' in process.stderr
    assert "no rows" in cli("schema", write("t.csv", "a,k\n"), status=2).stderr


def test_dates_are_known_by_their_values(cli, write):
    assert fields_of(cli, write("t.csv", "day,n\n2031-03-01,4\n2031-03-02,6\n"))["day"]["type"] == "datetime"


def test_guesses_are_shown_respected_and_overridden(cli, write, draw):
    path = write("t.csv", "ticket,year,cost\n9001,2029,4\n9002,2030,7\n9003,2031,5\n")
    assert [field.get("guess") for field in fields_of(cli, path).values()] == ["identifier", "year", None]
    assert "guess" not in fields_of(cli, path, "--type", "ticket=number")["ticket"]
    for chart in cli("recommend", path, "-f", "ticket", "-f", "cost", "-k", 10, "--json").json:
        assert not any(
            c.get("field") == "ticket" and "aggregate" in c for c in unit(chart["spec"])["encoding"].values()
        )
    [picture] = draw([cli("recommend", path, "-f", "year", "-f", "cost", "--json").json[0]["spec"]])
    assert "2029" in picture["labels"]


def test_a_mixed_column_is_text(cli, write):
    assert fields_of(cli, write("t.json", [{"k": "x"}, {"k": 7}]))["k"]["type"] == "string"


def test_small_decimals_fit_a_log_scale(cli, write):
    [result] = cli(
        "lint", write("c.json", log_strip("v")), "--data", write("t.csv", "v\n0.02\n0.5\n90\n"), "--json"
    ).json
    assert result["faults"] == []


def test_every_row_counts(cli, write):
    path = write("t.csv", "v\n" + "1\n" * 100_000 + "-1\n")
    assert fields_of(cli, path)["v"]["min"] == -1
    [result] = cli("lint", write("c.json", log_strip("v")), "--data", path, "--json", status=1).json
    assert [fault["rule"] for fault in result["faults"]] == ["log_through_zero"]


def test_vega_lites_defaults_are_filled_in(cli, write, table):
    chart = write("c.json", MEAN_BARS)
    assert cli("lint", chart, "--data", table).stdout.endswith("clean\n")
    encoding = cli("convert", chart, "--data", table, "--to", "vega-lite", "--json").json["encoding"]
    assert (encoding["x"]["type"], encoding["y"]["type"]) == ("nominal", "quantitative")
    assert encoding["y"]["scale"] == {"zero": True}


def test_a_misspelt_field_is_a_fault_with_a_suggestion(cli, write, table):
    chart = write("c.json", {"mark": "tick", "encoding": {"x": {"field": "V", "type": "quantitative"}}})
    [fault] = cli("lint", chart, "--data", table, "--json", status=1).json[0]["faults"]
    assert (fault["place"], fault["fix"]["says"]) == ("/encoding/x/field", 'write "v"')
    assert '"v"' in cli("rank", chart, "--data", table, status=2).stderr


def test_twenty_bins_lint_clean(cli, write, table):
    encoding = {"x": {"field": "v", "bin": {"maxbins": 20}}, "y": {"aggregate": "count"}}
    assert cli(
        "lint", write("c.json", {"mark": "bar", "encoding": encoding}), "--data", table
    ).stdout.endswith("clean\n")


def test_layers_in_a_facet_keep_their_own_encodings(cli, write, table):
    layers = [
        {"mark": "tick", "encoding": {"x": {"field": "v", "type": "quantitative"}}},
        {"mark": "point", "encoding": {"y": {"field": "v", "aggregate": "mean"}, "color": {"field": "g"}}},
    ]
    chart = write("c.json", {"facet": {"row": {"field": "g"}}, "spec": {"layer": layers}})
    facts = write("c.lp", cli("convert", chart, "--data", table, "--to", "facts").stdout)
    spec = cli("convert", facts, "--to", "vega-lite", "--json").json
    assert list(spec["facet"]) == ["row"]
    assert {layer["mark"]: set(layer["encoding"]) for layer in spec["spec"]["layer"]} == {
        "tick": {"x"},
        "point": {"y", "color"},
    }


@pytest.fixture
def one_rule(write):
    def make(weight):
        write("kb/weights.lp", f"#const shown_weight = {weight}.\n")
        return write("kb/soft.lp", "preference(shown,E) :- entity((encoding;facet),_,E).\n").parent

    return make


@pytest.mark.parametrize("weight", [None, 0])
def test_what_no_rule_prices_stays_plain(cli, table, one_rule, weight):
    kb = "general" if weight is None else one_rule(weight)
    spec = cli("recommend", table, "-f", "g", "-f", "v", "--kb", kb, "--json").json[0]["spec"]
    assert set(unit(spec)["encoding"]) == {"x", "y"} and sorted(shown(spec)) == ["g", "v"]


def test_a_reward_does_not_pile_on_encodings(cli, table, one_rule):
    charts = cli("recommend", table, "-f", "g", "-f", "v", "--kb", one_rule(-10), "--json").json
    costs = [chart["cost"] for chart in charts]
    assert len(costs) == 5 and costs == sorted(costs) and costs[0] < 0
    assert all(sorted(set(shown(chart["spec"]))) == ["g", "v"] and chart["cost"] >= -30 for chart in charts)


def test_the_top_ten_are_repeatable_and_hold_no_mirror_images(cli, table):
    request = ["recommend", table, "-f", "g", "-f", "v", "-k", 10, "--json"]
    charts = cli(*request).json
    assert charts == cli(*request, "--threads", 1).json
    unmirrored = {frozenset(chart["summary"].replace("y: ", "x: ").split(", ")) for chart in charts}
    assert len(unmirrored) == len(charts) == 10


def test_requirements_and_prohibitions_steer(cli, table):
    specs = [
        chart["spec"] for chart in cli("recommend", table, "--require", "v", "--forbid", "bar", "--json").json
    ]
    assert len(specs) == 5 and all(
        "v" in shown(spec) and unit(spec)["mark"]["type"] != "bar" for spec in specs
    )


def test_a_step_from_a_scatter_plot_keeps_it(cli, write, root):
    axes = {
        name: {"field": field, "type": "quantitative"} for name, field in [("x", "loaves"), ("y", "takings")]
    }
    chart = write("c.json", {"mark": "point", "encoding": axes})
    best = cli("recommend", root / "examples/bakery.csv", "--near", chart, "-f", "shop", "--json").json[0]
    assert best["spec"]["mark"] == "point"
    assert best["spec"]["encoding"] == axes | {"color": {"field": "shop", "type": "nominal"}}
    assert [edit["says"] for edit in best["edits"]] == ['show "shop" as color']


def test_no_answer_names_the_demand_the_rule_and_the_field(cli, table):
    message = cli("recommend", table, "--require", "g,log", "--forbid", "area", status=1).stdout
    assert "--require g,log" in message and 'text_on_continuous_scale on the field "g"' in message
    assert "--forbid" not in message


def test_an_edited_rule_takes_effect(cli, write, table, root, tmp_path):
    kb = shutil.copytree(root / "knowledge/general", tmp_path / "kb")
    request = [write("c.json", MEAN_BARS), "--data", table, "--kb", kb, "--json"]
    before = cli("explain", *request).json
    rule = before["rules"][0]
    head, tail = (kb / "soft.lp").read_text().split(f"preference({rule['name']},")
    (kb / "soft.lp").write_text(
        f"{head}preference({rule['name']},{tail.replace(':-', ':- attribute(task,root,value),', 1)}"
    )
    assert cli("rank", *request).json[0]["cost"] == before["cost"] - rule["cost"] != before["cost"]


def test_a_chart_that_is_cut_off_is_located(cli, write):
    message = cli("lint", write("cut.json", '{"mark": "bar",\n "encoding": {"x": {"fie'), status=2).stderr
    assert "cut.json:2:" in message and "closing quote" in message
