"""Drawing, with Vega and V8 in Node as the judges."""

import json
import random
import re
import struct
import subprocess
import sys
import xml.etree.ElementTree as Xml
import zlib
from pathlib import Path

import pytest

from bench.harness import CHARTLORE

TICKS = {"mark": "tick", "encoding": {"x": {"field": "v", "type": "quantitative"}}}


@pytest.fixture
def svg(cli, write):
    return lambda spec, *options: cli("draw", write("c.json", spec), "-o", "-", *options).stdout


def texts_in(svg):
    return ["".join(text.itertext()) for text in Xml.fromstring(svg).iterfind(".//{*}text")]


def pixels_of(png):
    """The rows of an RGBA picture."""
    width, height = struct.unpack(">II", png[16:24])
    data, stride = zlib.decompress(png[png.index(b"IDAT") + 4 :]), 4 * width
    rows = [bytes(stride)]
    for start in range(0, height * (stride + 1), stride + 1):
        row, above = bytearray(data[start + 1 : start + 1 + stride]), rows[-1]
        for i in range(stride):
            a, b, c = row[i - 4] if i > 3 else 0, above[i], above[i - 4] if i > 3 else 0
            paeth = min((a, b, c), key=lambda near: abs(a + b - c - near))
            row[i] = (row[i] + (0, a, b, (a + b) // 2, paeth)[data[start]]) % 256
        rows.append(row)
    return [[tuple(row[i : i + 4]) for i in range(0, stride, 4)] for row in rows[1:]]


def test_marks_are_those_that_the_published_vega_draws(cli, root, draw, marks_in):
    files = [*sorted(root.glob("examples/*.vl.json")), *sorted(root.glob("tests/cases/sound/*.json"))]
    for file in files:
        (theirs,) = draw([json.loads(file.read_text())], file.parent)
        assert marks_in(cli("draw", file, "-o", "-").stdout) == marks_in(theirs["svg"]), file.name


@pytest.mark.parametrize("colour", ["red", "rgba(255, 0, 0)", "rgb(100% 0 0 / 1)", "hsl(0deg 100% 50%)"])
def test_a_png_has_the_marks_where_they_belong(cli, write, tmp_path, colour):
    encoding = {"x": {"field": "k", "axis": None}, "y": {"field": "v", "type": "quantitative", "axis": None}}
    rows = [{"k": "a", "v": 5}, {"k": "b", "v": 10}]
    spec = {"data": {"values": rows}, "width": 40, "height": 40, "padding": 0, "encoding": encoding}
    cli("draw", write("c.json", spec | {"mark": {"type": "bar", "color": colour}}), "-o", tmp_path / "c.png")
    pixels = pixels_of((tmp_path / "c.png").read_bytes())
    red, white = (255, 0, 0, 255), (255, 255, 255, 255)
    assert len(pixels) in range(80, 85)
    assert [pixels[y][x] for y in (20, 60) for x in (20, 60)] == [white, red, red, red]


@pytest.mark.parametrize("font", ["sans-serif", "Times New Roman", "monospace"])
def test_text_has_its_true_width(cli, write, font):
    """By Adobe's published metrics of Helvetica, Times and Courier, in hundredths of the size."""
    mark = {"type": "text", "text": "illuminimum!", "font": font, "fontSize": 100, "align": "left", "x": 0}
    chart = write("c.json", {"data": {"values": [{}]}, "mark": mark, "padding": 0, "width": 1})
    widths = {
        "sans-serif": 22.2 * 5 + 55.6 * 3 + 83.3 * 3 + 27.8,
        "Times New Roman": 27.8 * 5 + 50 * 3 + 77.8 * 3 + 33.3,
        "monospace": 60 * 12,
    }
    assert cli("draw", chart, "-o", "-", "--json").json["width"] == pytest.approx(widths[font], abs=2)


def test_dates_are_read_as_chrome_reads_them_in_any_zone(write):
    draw = random.Random(0)
    days = [
        "2031-03-05",
        "2031-3-5",
        "2031/03/05",
        "3/5/2031",
        "13/5/2031",
        "3/5/31",
        "3/5/70",
        "5 March 2031",
    ]
    days += [
        "Mar 5, 2031",
        "March 2031",
        "05-Mar-31",
        "Wed, 5 Mar 2031",
        "2031.03.05",
        "2031-03",
        "2031",
        "Mar 5",
    ]
    days += [
        "2031 Q1",
        "Q1 2031",
        "Week 5",
        "2031-13-01",
        "2031-02-30",
        "20310305",
        "12",
        "45",
        "Jan",
        "FY2031",
    ]
    times = [
        "",
        " 14:05",
        " 2:05:09 PM",
        "T14:05:09",
        " 14:05:09.25",
        " 14:05 GMT+0100",
        " 14:05:09 UTC",
        " 25:00",
    ]
    texts = days + [draw.choice(days[:13]) + draw.choice(times) for _ in range(150)]
    mark = {"mark": "text", "encoding": {"text": {"field": "t"}}}
    steps = [{"calculate": "'' + toDate(datum.data)", "as": "t"}]
    chart = write("c.json", {"data": {"values": texts}, "transform": steps, **mark})
    ours = subprocess.run(
        [CHARTLORE, "draw", chart, "-o", "-"], env={"TZ": "Asia/Tokyo"}, capture_output=True
    )
    script = f"console.log(JSON.stringify({json.dumps(texts)}.map((text) => String(Date.parse(text)))))"
    theirs = subprocess.run(
        [Path(sys.executable).with_name("node"), "-e", script], env={"TZ": "UTC"}, capture_output=True
    )
    assert dict(zip(texts, texts_in(ours.stdout), strict=True)) == dict(
        zip(texts, json.loads(theirs.stdout), strict=True)
    )


def test_the_same_spec_gives_the_same_bytes(svg, marks_in):
    spec = TICKS | {"data": {"values": [{}] * 5}, "transform": [{"calculate": "random()", "as": "v"}]}
    assert (
        svg(spec) == svg(spec)
        and len({mark["transform" if "transform" in mark else "d"] for mark in marks_in(svg(spec))}) == 5
    )


def test_a_picture_holds_only_text_and_shapes(svg):
    markup = '</text><script>alert(1)</script>\x07"'
    mark = {"type": "text", "href": "https://example.invalid/", "stroke": "url(https://example.invalid/p)"}
    layers = [
        {
            "mark": mark | {"blend": "x; background: url(https://example.invalid/b)"},
            "encoding": {"text": {"field": "t"}},
        },
        {"mark": {"type": "image", "url": "https://example.invalid/i.png", "width": 9, "height": 9}},
    ]
    picture = svg({"data": {"values": [{"t": markup}]}, "layer": layers})
    assert texts_in(picture) == [markup.replace("\x07", " ")] and "example.invalid" not in picture


@pytest.mark.parametrize("is_lookup", [False, True])
def test_data_from_elsewhere_is_neither_drawn_nor_quoted(cli, write, tmp_path, is_lookup):
    write("private/pay.csv", "k,v\na,1\nb,9000 secret\n")
    elsewhere = {"url": "../private/pay.csv"}
    lookup = [{"lookup": "k", "from": {"data": elsewhere, "key": "k", "fields": ["v"]}}]
    spec = (
        {"data": {"values": [{"k": "a"}, {"k": "b"}]}, "transform": lookup}
        if is_lookup
        else {"data": elsewhere}
    )
    chart = write("charts/c.json", spec | TICKS)
    assert "--allow" in cli("draw", chart, "-o", tmp_path / "c.svg", status=2).stderr
    linted = cli("lint", chart, "--json", "--html", tmp_path / "c.html", status=1)
    assert linted.json[0]["faults"][0]["rule"] == "unreadable_numbers" and "--allow" in linted.stderr
    assert "9000 secret" not in linted.stdout + (tmp_path / "c.html").read_text()
    assert "9000 secret" in cli("lint", chart, "--allow", tmp_path / "private", status=1).stdout


def test_a_spec_is_held_to_limits(cli, write):
    def refusal(spec, **env):
        process = subprocess.run(
            [CHARTLORE, "lint", write("c.json", spec)], env=env, capture_output=True, text=True
        )
        assert process.returncode == 2
        return process.stderr

    def rows(count):
        return {"sequence": {"start": 0, "stop": count, "as": "v"}}

    assert "1,000,000 rows" in refusal(TICKS | {"data": rows(1e9)})
    slow = [{"filter": "test(/^(a+)+$/, pad('', 60, 'a') + '!')"}]
    assert "more than 0.5 seconds" in refusal(
        TICKS | {"data": rows(1), "transform": slow}, CHARTLORE_TIME_LIMIT="0.5"
    )
    large = [{"calculate": "upper(pad('', 1000, 'a'))", "as": "a"}]
    large += [{"calculate": "replace(datum.a, /A/g, '$`$`')", "as": "a"}] * 3
    assert "1 GB of memory" in refusal(TICKS | {"data": rows(1), "transform": large})


def test_one_chart_leaves_nothing_for_the_next(cli, write, root):
    rows = [{"k": n % 2, "v": n, "g": "__proto__"} for n in range(4)]
    odd = TICKS | {
        "data": {"values": rows},
        "transform": [{"impute": "v", "key": "k", "groupby": ["g"], "value": 0}],
    }
    plain = root / "examples/takings-with-faults.vl.json"
    after = cli("lint", write("odd.json", odd), plain, "--threads", 1, "--json", status=1).json[1]
    assert [after] == cli("lint", plain, "--json", status=1).json


def test_a_large_table_is_measured_on_a_sample_and_drawn_whole(cli, write):
    write("t.csv", "k,v\n" + "".join(f'"{"ab"[n % 2]}\n",1\n' for n in range(24_000)))
    encoding = {"x": {"field": "k"}, "y": {"aggregate": "sum", "field": "v"}}
    chart = write("c.json", {"data": {"url": "t.csv"}, "mark": "bar", "encoding": encoding})
    (found,) = cli("lint", chart, "--json").json
    assert found["not_judged"] == ["the rows outside a random sample of 20,000 of 24,000"]
    assert re.findall(r"Sum of v: (\d+)", cli("draw", chart, "-o", "-").stdout) == ["12000", "12000"]


def test_an_inch_mark_does_not_join_the_rows_of_a_sample(cli, write):
    write("t.csv", "k,v\n" + '12" pipe,1\n' * 24_000)
    chart = write("c.json", TICKS | {"data": {"url": "t.csv"}})
    (found,) = cli("lint", chart, "--json").json
    assert found["not_judged"] == ["the rows outside a random sample of 20,000 of 24,000"]


@pytest.mark.parametrize(
    ("name", "delimiter", "format"),
    [("t.tsv", "\t", {}), ("t.txt", ";", {"type": "dsv", "delimiter": ";"})],
)
def test_a_sample_keeps_quoted_lines_together_with_any_delimiter(cli, write, name, delimiter, format):
    write(name, f"v{delimiter}k\n" + f'1{delimiter}"a\nb"\n' * 24_000)
    chart = write("c.json", TICKS | {"data": {"url": name, "format": format}})
    (found,) = cli("lint", chart, "--json").json
    assert found["not_judged"] == ["the rows outside a random sample of 20,000 of 24,000"]


def test_what_cannot_be_drawn_is_refused_with_a_remedy(cli, write, root, tmp_path):
    def refusal(chart, name="c.png", *options):
        return cli("draw", chart, "-o", tmp_path / name, *options, status=2).stderr

    chart = root / "examples/loaves-by-day.vl.json"
    assert ".svg or .png" in refusal(chart, "c.jpg")
    assert "--force" in refusal(chart, write("notes.svg", "mine").name)
    assert "--data" in refusal(write("c.json", TICKS | {"data": {"url": "https://example.invalid/t.csv"}}))
    assert "--scale" in refusal(write("c.json", TICKS | {"data": {"values": [{"v": 1}]}, "width": 30_000}))
    assert "Vega cannot draw" in refusal(root / "tests/cases/broken/quote.vl.json")
    assert "only Vega-Lite" in refusal(root / "examples/peaks.gos.json")
    assert not (tmp_path / "c.png").exists()


def test_a_house_style_is_learned_from_what_is_seen(cli, write, tmp_path):
    def chart(n, font="Georgia", title="Sales"):
        return TICKS | {
            "data": {"values": [{"v": v * n} for v in range(n + 2)]},
            "config": {"font": font},
            "title": title,
        }

    pairs = [
        {"positive": chart(n), "negative": chart(n, **change)}
        for n in range(1, 7)
        for change in ({"font": "Impact"}, {"title": ""})
    ]
    cli("learn", write("pairs.json", pairs), "--draw", "--holdout", 0, "--no-report", "-o", tmp_path / "kb")
    files = [
        write(f"{n}.json", spec)
        for n, spec in enumerate([chart(9, font="Impact"), chart(9), chart(9, title="")])
    ]
    best, *others = cli("rank", *files, "--kb", tmp_path / "kb", "--json").json
    assert best["index"] == 1 and all(other["cost"] > best["cost"] for other in others)
    assert (
        cli("audit", tmp_path / "pairs.json", "--kb", tmp_path / "kb", "--json").json["kb"]["accuracy"] == 1
    )
    linted = cli("lint", *files, "--kb", tmp_path / "kb", "--json").json
    assert [len(one["suggestions"]) for one in linted] == [1, 0, 1]
    assert cli("explain", files[0], "--json").json["seen"][""]["font"] == "Impact"
