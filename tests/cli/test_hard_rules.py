"""Each hard rule of a spec alone, on a chart or request that breaks it and on a near twin that does not."""

import json
import re
from datetime import date, timedelta
from functools import cache

import clingo
import pytest

# Each column is a function of the row's number.
ROWS = 120
COLUMNS = {
    "shop": lambda i: "ABC"[i % 3],
    "weather": lambda i: ["sun", "rain"][i % 2],
    "eight": lambda i: f"kind {i % 8}",
    "nine": lambda i: f"kind {i % 9}",
    "fifty": lambda i: f"town {i % 50}",
    "fifty_one": lambda i: f"town {i % 51}",
    "name": lambda i: f"person {i}",
    "day": lambda i: date(2031, 1, 1) + timedelta(i),
    "year": lambda i: 2001 + i % 30,
    "order_id": lambda i: 1000 + i,
    "stars": lambda i: 1 + i % 5,
    "price": lambda i: 0.5 + i * 7 % 101,
    "weight": lambda i: 1 + i * 11 % 97,
    "stock": lambda i: i * 13 % 89,  # from zero
    "change": lambda i: i * 13 % 89 - 40,  # across zero
    "profit": lambda i: i * 13 % 89 - 0.5,  # across zero, by less than one
    "sales": lambda i: 3 + i * 17 % 83,
    "lat": lambda i: 40 + i * 7 % 101 / 100,
    "lon": lambda i: 5 + i * 11 % 97 / 100,
    "debt": lambda i: -1 - i * 13 % 89,  # below zero throughout
}


def field(name, **more):
    return {"field": name, **more}


def amount(name, **more):
    return field(name, type="quantitative", **more)


def stated(members):
    return {key: value for key, value in members.items() if value is not None}


def chart(mark, **encoding):
    return {"data": {"url": "table.csv"}, "mark": mark, "encoding": stated(encoding)}


def track(**properties):
    return {"tracks": [stated(TRACK | properties)]}


def twins(build, *shared, **channels):
    """Builds a faulty chart and a sound one. An argument that differs is a tuple: (faulty, sound)."""

    def side(s):
        def pick(value):
            return value[s] if isinstance(value, tuple) else value

        return build(*map(pick, shared), **{key: pick(value) for key, value in channels.items()})

    return side(0), side(1)


def facts(*channels, scale="linear", zero="false"):
    """A point with a number on each channel, as Draco's facts, for what no spec can say."""
    text = """entity(field,root,f). attribute((field,name),f,n). attribute((field,type),f,number).
        entity(view,root,v). entity(mark,v,m). attribute((mark,type),m,point).
        entity(scale,v,s). attribute((scale,channel),s,x)."""
    text += f"attribute((scale,type),s,{scale}). attribute((scale,zero),s,{zero})."
    for e, channel in enumerate(channels):
        text += f"entity(encoding,m,e{e}). attribute((encoding,channel),e{e},{channel})."
        text += f"attribute((encoding,field),e{e},n)."
    return text


def vega(*arguments, **encoding):
    return twins(chart, *arguments, **encoding)


def gosling(**properties):
    return twins(track, **properties)


SHOP, WEATHER, DAY = field("shop"), field("weather"), field("day", type="temporal")
PRICE, WEIGHT, CHANGE = amount("price"), amount("weight"), amount("change")
TOTAL, MEAN = amount("price", aggregate="sum"), amount("price", aggregate="mean")
LOG, NO_ZERO, UNSTACKED = {"type": "log"}, {"zero": False}, {"stack": False}
CUT = amount("price", scale=NO_ZERO)
HORIZONTAL = {"type": "bar", "orient": "horizontal"}
BINS = {"type": "ordinal", "bin": {"maxbins": 5}}
NINE_SHAPES = {"range": [f"M0,0L1,0L1,{n}Z" for n in range(1, 10)]}

# For each rule, its cases. The faulty twin breaks that rule alone, and the sound one breaks none.
GENERAL = {
    "text_on_continuous_scale": {
        "scale": vega("point", x=(amount("shop"), SHOP)),
        "counted": vega("point", x=(amount("shop"), amount("shop", aggregate="distinct"))),
        "bins": vega("point", x=(SHOP | BINS, PRICE | BINS)),
        "binned panels": vega("point", x=PRICE, row=(SHOP | BINS, SHOP)),
    },
    "arithmetic_on_text": {
        "mean": vega("point", x=(amount("shop", aggregate="mean"), MEAN)),
        "sum": vega("point", x=(amount("shop", aggregate="sum"), amount("shop", aggregate="distinct"))),
    },
    "meaningless_sum": {
        "times": vega("point", x=(DAY | {"aggregate": "sum"}, DAY | {"aggregate": "max"})),
        "years": vega("point", x=(amount("year", aggregate="sum"), amount("year", aggregate="mean"))),
        "identifiers": vega("point", x=(amount("order_id", aggregate="sum"), TOTAL)),
    },
    "log_through_zero": {
        "reaches": vega("point", x=(amount("stock", scale=LOG), amount("price", scale=LOG))),
        "crosses": vega("point", x=(amount("change", scale=LOG), amount("debt", scale=LOG))),
        "by a fraction": vega("point", x=(amount("profit", scale=LOG), amount("price", scale=LOG))),
        "minimum": vega("point", x=tuple(amount("stock", scale=LOG, aggregate=a) for a in ("min", "max"))),
        "scale from zero": twins(facts, "x", scale="log", zero=("true", "false")),
    },
    "length_without_zero": {
        "bar": vega("bar", x=DAY, y=(CUT, PRICE)),
        "area": vega(("area", "line"), x=DAY, y=CUT),
        "count": vega("bar", x=SHOP, y=({"aggregate": "count", "scale": NO_ZERO}, {"aggregate": "count"})),
        "both ends stated": vega("bar", x=DAY, y=CUT, y2=(None, field("weight"))),
        "beside a summary": vega("bar", x=(WEIGHT, amount("weight", aggregate="mean")), y=CUT),
        "beside a stack": vega(("bar", HORIZONTAL), x=WEIGHT, y=CUT, color=SHOP),
        "beside a range": vega("bar", x=WEIGHT, x2=(None, field("stock")), y=CUT),
        "y before x": vega("bar", x=(WEIGHT, CUT), y=(CUT | UNSTACKED, WEIGHT | UNSTACKED)),
        "across the axis": vega(("bar", HORIZONTAL), y=CUT),
    },
    "stacked_averages": {
        "mean": vega("bar", x=SHOP, y=(MEAN, TOTAL), color=WEATHER),
        "extreme": vega(
            "bar", x=SHOP, y=amount("price", aggregate="max"), color=WEATHER, xOffset=(None, WEATHER)
        ),
    },
    "negative_size": {
        "size": vega("point", x=DAY, size=(CHANGE, amount("stock"))),
        "size from zero": vega("point", x=DAY, size=(CHANGE, amount("change", scale=NO_ZERO))),
        "slice": vega("arc", theta=(CHANGE, amount("stock")), color=SHOP),
    },
    "channel_not_drawn": {
        "shape": vega(("tick", "point"), x=PRICE, shape=SHOP),
        "shape on a line": vega(("area", "line"), x=DAY, y=PRICE, shape=SHOP),
        "shape on a map": vega(("rect", "geoshape"), shape=SHOP),
        "size of an area": vega(("area", "line"), x=DAY, y=PRICE, size=WEIGHT),
        "size of a cell": vega(("rect", "point"), x=SHOP, y=WEATHER, size=WEIGHT),
        "size of a slice": vega("arc", theta=TOTAL, color=SHOP, size=(WEIGHT, None)),
        "text": vega(("point", "text"), x=PRICE, text=SHOP),
    },
    "shapes_for_quantity": {
        "number": vega("point", x=PRICE, shape=(amount("stars"), field("stars", type="ordinal"))),
        "count": vega("point", x=SHOP, shape=({"aggregate": "count"}, WEATHER)),
    },
    "too_many_shapes": {
        "nine": vega("point", x=PRICE, shape=(field("nine"), field("eight"))),
        "bins": vega("point", x=PRICE, shape=(field("weight", type="ordinal"), WEIGHT | BINS)),
        "own shapes": vega("point", x=PRICE, shape=(field("nine"), field("nine", scale=NINE_SHAPES))),
    },
    "path_without_axes": {
        "line without y": vega("line", x=DAY, y=(None, PRICE)),
        "line without x": vega("line", x=(None, {"value": 0}), y=PRICE),
        "area without x": vega("area", x=(None, DAY), y=PRICE),
        "area without y": vega("area", x=DAY, y=(None, PRICE)),
        "area with x offset": vega("area", y=PRICE, xOffset=(None, WEIGHT)),
        "area with y offset": vega("area", x=DAY, yOffset=(None, WEIGHT)),
    },
    "text_without_words": {
        "field": vega("text", x=PRICE, text=(None, SHOP)),
        "constant": vega(("text", {"type": "text", "text": "here"}), x=PRICE),
    },
    "channel_used_twice": {
        "colour": twins(facts, "x", "color", ("color", "y")),
        "detail may repeat": twins(facts, "x", ("color", "detail"), ("color", "detail")),
    },
}

START, END = field("start", type="genomic"), field("end", type="genomic")
DEPTH, SAMPLE = amount("depth"), field("sample", type="nominal")
LINKED = START | {"linkingId": "detail"}
TRACK = {"data": {"type": "csv", "url": "peaks.csv"}, "mark": "point", "x": START}


def inline(chromosome):
    rows = [{"chr": chromosome, "start": 1}]
    return {"type": "json", "chromosomeField": "chr", "genomicFields": ["start"], "values": rows}


def brushed(link):
    return [{"mark": "point"}, {"mark": "brush", "x": {"linkingId": link}}]


GENOMICS = {
    "no_mark": {"track": gosling(mark=(None, "point"))},
    "no_data": {"track": gosling(data=(None, TRACK["data"]))},
    "no_genomic_axis": {
        "x": gosling(x=(None, START)),
        "y": gosling(x=None, y=(DEPTH, START)),
        "a rule needs none": gosling(mark=("point", "rule"), x=None, y=DEPTH),
    },
    "line_coloured_by_quantity": {
        "category": gosling(mark="line", y=DEPTH, color=(DEPTH, SAMPLE)),
        "point": gosling(mark=("line", "point"), y=DEPTH, color=DEPTH),
    },
    "path_without_y": {
        "line": gosling(mark="line", y=(None, DEPTH)),
        "area": gosling(mark="area", y=(None, {"value": 10})),
    },
    "text_without_words": {"field": gosling(mark="text", text=(None, SAMPLE))},
    "link_with_one_end": {
        "xe": gosling(mark="withinLink", xe=(None, END)),
        "x1": gosling(mark="withinLink", x1=(None, END)),
        "y": gosling(mark="betweenLink", y=(None, END)),
        "ye": gosling(mark="betweenLink", ye=(None, END)),
    },
    "unknown_chromosome": {
        "domain": gosling(x=tuple(START | {"domain": {"chromosome": name}} for name in ("chr23", "chr22"))),
        "rows": gosling(data=(inline("Un"), inline("X"))),
    },
    "brush_without_target": {
        "other id": gosling(alignment="overlay", x=LINKED, tracks=(brushed("typo"), brushed("detail"))),
    },
}

CHARTS = {"general": GENERAL, "genomics": GENOMICS}

# Rules for proposals alone. A request is "FIELDS: TERMS", where a term is required, or with "!" forbidden,
# or an option. The twins differ at each (refused|answered).
REQUESTS = {
    "axis_unused": {
        "one axis": "price weight: x=price !(y|color)",
        "no axis": "price: color=price !x (!y|)",
    },
    "nothing_to_summarise": {
        "no groups": "price: (aggregate|mean) !count",
        "groups of one": "price (name|shop): price,aggregate",
    },
    "summary_by_measure": {
        "many values": "price (weight|stars): price,mean !(weight|stars),bin !(weight|stars),aggregate",
    },
    "count_beside_summary": {"unasked": "shop price: x=shop y=price,mean color (|count)"},
    "bins_without_summary": {
        "histogram": "price: x=price,bin (!aggregate|)",
        "box plot": "price weight: (point|boxplot) x=price,bin !aggregate",
    },
    "hidden_rows": {"bars": "(shop|name) price: bar !aggregate"},
    "lone_points": {"detail": "day price (name|shop): line x=day y=price detail=(name|shop)"},
    "axes_unfit_for_mark": {
        "no value": "name (weather|price): bar !aggregate",
        "bars of two means": "price weight shop: (bar|point) x=weight,mean y=price,mean",
        "line over a summary": "stars price: line (x|y)=price,mean",
        "cells over time": "day price: rect x=day,(linear|ordinal) color=price !bin",
        "cells without a value": "name (shop|price): rect color=(shop|price)",
        "ticks without a value": "shop (weather|price): tick x=shop y=(weather|price)",
        "slices on x": "shop weather: arc (x|column)=weather",
        "slices without colour": "shop: arc !(color|size)",
        "boxes of means": "shop price: (boxplot|point) mean",
        "grouped boxes on bins": "price weight shop: boxplot x=price,bin y=weight (color|column)=shop",
    },
    "channel_unfit_for_mark": {
        "size": "day price weight: (line|point) x=day y=price !color !facet !detail",
        "detail": "shop price weather: (bar|line) detail=weather",
        "detail beside bins": "price weight shop: point x=price(,bin|) y=weight !color !facet !size !shape",
        "colour": "day price weight: (line|point) color=weight !bin",
        "shape": "price weight stars: shape=stars(,bin|)",
    },
    "nothing_to_compare": {"one category": "shop: (!count|count)"},
    "too_many_categories": {
        "legend": "price weight (fifty|nine): (fifty|nine),categorical --top=0",
        "axis": "shop price (fifty_one|fifty): rect color=price --top=0",
    },
    "unfit_summary": {
        "a total over bins": "price (sales|weight): bar x=price,bin y=(sales|weight),aggregate !(mean|sum)"
    },
    "not_a_map": {"swapped": "lon lat: point !bin !(x|y)=lon"},
    "parts_of_no_whole": {"stacked prices": "day shop (price|sales): bar color=shop !ordinal !aggregate"},
    "no_trend": {"no time": "(shop|day) price: --task=trend"},
    "no_ranking": {"no category": "(weight|shop) price: --task=ranking"},
    "no_share": {"prices": "shop (price|sales): --task=share --role=price=level !arc !stack"},
    "no_distribution": {"a row for each day": "(day|shop) price: --task=distribution"},
    "no_relation": {"one column": "price (|weight): --task=relation"},
    "log_of_summary": {
        "reaches zero": "shop (stock|weight): (stock|weight),mean,log",
        "counted": "shop stock: stock,(mean|distinct),log",
    },
}


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    rows = [COLUMNS, *([value(i) for value in COLUMNS.values()] for i in range(ROWS))]
    path = tmp_path_factory.mktemp("hard") / "table.csv"
    path.write_text("".join(",".join(map(str, row)) + "\n" for row in rows))
    return path


@pytest.fixture(scope="module")
def ranked(cli, table):
    """Each chart's entry in its domain's ranking, by the chart's text."""
    entries = {}
    for domain, rules in CHARTS.items():
        specs = {text_of(spec): spec for cases in rules.values() for pair in cases.values() for spec in pair}
        texts = {}
        for n, (text, spec) in enumerate(specs.items()):
            path = table.with_name(f"{domain}-{n}.{'lp' if isinstance(spec, str) else 'json'}")
            path.write_text(text)
            texts[str(path)] = text
        entries |= {texts[entry["file"]]: entry for entry in cli("rank", *texts, "--no-draw", "--json").json}
    return entries


@pytest.fixture(scope="module")
def clingo_faults(cli, root):
    @cache
    def faults(domain, file):
        control = clingo.Control(["0"])
        control.load(str(root / "domains" / domain / "hard.lp"))
        control.add(cli("convert", file, "--to", "facts").stdout)
        control.ground([("base", [])])
        with control.solve(yield_=True) as models:
            [atoms] = [model.symbols(atoms=True) for model in models]
        return sorted({atom.arguments[0].name for atom in atoms if atom.match("fault", 2)})

    return faults


def text_of(spec):
    return spec if isinstance(spec, str) else json.dumps(spec)


def options_of(request, side):
    fields, terms = re.sub(r"\((.*?)\|(.*?)\)", lambda choice: choice[side + 1], request).split(":")
    options = [word for name in fields.split() for word in ("--field", name)]
    for term in terms.split():
        if term.startswith("--"):
            options.append(term)
        else:
            options += ["--forbid", term[1:]] if term.startswith("!") else ["--require", term]
    return options


def cases_of(rules, *context):
    return [
        pytest.param(*context, rule, case, id="-".join([*context, rule, name]))
        for rule, cases in rules.items()
        for name, case in cases.items()
    ]


CHART_CASES = [case for domain, rules in CHARTS.items() for case in cases_of(rules, domain)]


def test_every_hard_rule_has_a_case(root):
    declared = [
        (path.parent.name, name)
        for path in root.glob("domains/*/*.lp")
        if path.name != "drawn.lp"  # whose rules have their cases in the manual
        for name in re.findall(r"@hard\((\w+)\)", path.read_text())
    ]
    tables = [*CHARTS.items(), ("general", REQUESTS)]
    covered = [(domain, rule) for domain, rules in tables for rule, cases in rules.items() if cases]
    assert sorted([*covered, ("general", "too_many_marks")]) == sorted(set(declared))


@pytest.mark.parametrize(("rows", "status"), [(20_000, 0), (20_001, 1)])
def test_too_many_marks_are_refused(cli, write, rows, status):
    table = write("t.csv", "a,b\n" + "".join(f"{n * 7 % 1009}.5,{n * 11 % 997}.5\n" for n in range(rows)))
    printed = cli(
        "recommend",
        table,
        "-f",
        "a",
        "-f",
        "b",
        "--forbid",
        "bin",
        "--forbid",
        "boxplot",
        "-k",
        1,
        status=status,
    ).stdout
    assert ("too_many_marks" in printed) == bool(status)


@pytest.mark.parametrize(("domain", "rule", "pair"), CHART_CASES)
def test_the_command_and_clingo_fault_a_chart_and_not_its_twin(ranked, clingo_faults, domain, rule, pair):
    entries = [ranked[text_of(spec)] for spec in pair]
    by_command = [entry["faults"] for entry in entries]
    by_clingo = [clingo_faults(domain, entry["file"]) for entry in entries]
    assert {"command": by_command, "clingo": by_clingo} == {"command": [[rule], []], "clingo": [[rule], []]}


@pytest.mark.parametrize(("rule", "twin_requests"), cases_of(REQUESTS))
def test_a_request_is_refused_by_the_rule_and_its_twin_is_answered(cli, table, rule, twin_requests):
    refusal = cli("recommend", table, *options_of(twin_requests, 0), "-k", 1, status=1).stdout
    assert refusal.startswith("Nothing fits")
    assert set(re.findall(r"(?:without breaking|\. And) (\w+)", refusal)) == {rule}, refusal
    assert len(cli("recommend", table, *options_of(twin_requests, 1), "-k", 1, "--json").json) == 1
