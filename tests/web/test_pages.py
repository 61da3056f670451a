"""The pages, in a real browser."""

import json
import re

import pytest

from bench.labelling import labelling, write_pairs

MARKUP = "</script><img src=x onerror=console.error(1)>"
ENCODING = {"x": {"field": MARKUP, "type": "quantitative"}}


def visit(path, *steps, **options):
    return {"address": path.as_uri(), "steps": steps, **options}


def assert_quiet(*seen):
    assert [(one["console"], one["requests"], one["overflows"]) for one in seen] == [([], [], False)] * len(
        seen
    )


def test_the_report_searches_sorts_and_draws(cli, example, tmp_path, browse):
    result = cli("learn", example, "-o", tmp_path, "--json").json
    weights = [rule["weight"] for rule in json.loads((tmp_path / "kb.json").read_text())["rules"]]
    rules = "section:has(input) .rules > details > summary"
    keys = [{"press": key} for key in ["/", *"hue"]]
    wide, narrow = browse(
        visit(
            tmp_path / "report.html",
            {"read": ".card strong"},
            *keys,
            {"read": f"{rules} .sentence"},
            {"press": "Tab"},
            {"press": "Tab"},
            {"press": "Enter"},
            {"read": "figure .role-mark path"},
            {"read": "pre"},
        ),
        visit(
            tmp_path / "report.html",
            {"press": "/"},
            {"press": "Tab"},
            {"press": "P"},
            {"read": f"{rules} b:not(.title)"},
            {"click": rules},
            width=360,
        ),
    )
    cards, found, marks, asp = wide["read"]
    assert cards[0] == f"{result['holdout_accuracy']:.1%}"
    assert found == ["HueA hue is used."] and len(marks) >= 4 * 84 and "preference(" in asp[0]
    assert [int(text.replace("\u2212", "-")) for text in narrow["read"][0]] == sorted(weights, reverse=True)
    assert_quiet(wide, narrow)


def test_the_report_marks_an_exception(cli, write, tmp_path, browse):
    pairs = [
        {
            "positive": {"layout": better, "task": task, "ink": ink},
            "negative": {"layout": worse, "task": task, "ink": ink},
        }
        for task in ("find", "trace", "count", "skim")
        for other in ("grid", "tree")
        for ink in ("red", "blue", "grey")
        for better, worse in [("ring", other) if task == "trace" else (other, "ring")]
    ]
    cli("learn", write("pairs.json", pairs), "-o", tmp_path / "kb")
    (seen,) = browse(visit(tmp_path / "kb/report.html", {"read": ".exception .title"}))
    ((title,),) = seen["read"]
    assert title.startswith("Except: ") and "trace" in title


def test_the_report_of_a_revision_draws_what_changed(cli, root, tmp_path, browse):
    judged = root / "examples" / "dots-over-bars.jsonl"
    result = cli("learn", judged, "--base", "general", "-o", tmp_path, "--json").json
    (seen,) = browse(
        visit(
            tmp_path / "report.html",
            {"read": ".rules .line .votes"},
            {"click": "summary:has-text('First recommendations that change')"},
            {"read": "figure svg.marks"},
        )
    )
    changes, charts = seen["read"]
    assert changes.count("new") == len(result["added"])
    assert len(charts) == 2 * len(result["probes"]["changed"])
    assert_quiet(seen)


def test_markup_stays_text_and_nothing_is_fetched(cli, write, tmp_path, browse):
    def spec(mark, data):
        return {
            "data": data,
            "mark": mark,
            "encoding": ENCODING,
            "usermeta": {"embedOptions": {"config": "https://example.invalid/c"}},
        }

    encoding = {"x": {"field": MARKUP.replace(".", "\\."), "type": "quantitative"}}
    rows = {"values": [{MARKUP: 1, "salary": 123456789}, {MARKUP: 2, "salary": 1}]}
    specs = [
        {
            "positive": spec("tick", rows) | {"encoding": encoding},
            "negative": spec("bar", {"url": "https://example.invalid/t.csv"}),
            "source": MARKUP,
        }
    ]
    trees = [{"positive": {"style": MARKUP, "same": 1}, "negative": {"same": 1}}]
    for name, pairs in [("specs", specs), ("trees", trees)]:
        cli("learn", write(f"{name}.json", pairs), "-o", tmp_path / name)
    steps = [{"click": ".rules summary"}, {"read": "main"}, {"read": "img, figure mark"}]
    drawn, listed = browse(*(visit(tmp_path / name / "report.html", *steps) for name in ("specs", "trees")))
    assert MARKUP in drawn["read"][0][0] and "Stand-in data" in drawn["read"][0][0] and drawn["read"][1] == []
    assert (
        listed["read"][1] == [MARKUP]
        and "123456789" not in (tmp_path / "specs/report.html").read_text().split("</script>")[0]
    )
    assert_quiet(drawn, listed)


def test_each_command_writes_its_page(cli, root, example, tmp_path, browse):
    examples = root / "examples"
    commands = {
        "figure .role-mark path": ["recommend", examples / "bakery.csv", "-k", 2],
        ".line .weight": ["explain", *examples.glob("loaves-*.json")],
        "figure canvas": ["explain", *root.glob("recipes/genomics/two-*.gos.json")],
        ".interval .range": ["eval", example, "--repeats", 2],
        ".plot .whisker": [
            "layout",
            "fit",
            examples / "layouts/samples.jsonl",
            "-o",
            tmp_path / "model.json",
        ],
    }
    visits = []
    for number, (selector, command) in enumerate(commands.items()):
        cli(*command, "--html", tmp_path / f"{number}.html")
        visits.append(visit(tmp_path / f"{number}.html", {"read": selector}))
    seen = browse(*visits)
    assert all(one["read"][0] for one in seen)
    assert_quiet(*seen)
    assert "is no page" in cli(*commands[".line .weight"], "--html", tmp_path / "model.json", status=2).stderr


def test_the_labelling_page_works_by_keyboard(cli, root, tmp_path, browse, read_lines):
    corpus = tmp_path / "pairs.jsonl"
    cli("pairs", root / "examples/loaves-by-day.vl.json", "--count", 8, "-o", corpus)
    steps = []
    for key, count in [
        ("ArrowLeft", 1),
        ("ArrowRight", 2),
        ("ArrowDown", 3),
        ("s", 4),
        ("ArrowLeft", 5),
        ("u", 4),
    ]:
        steps += [{"press": key}, {"wait": f"text={count} of 8 answered"}]
    with labelling(corpus, "--all") as address:
        (seen,) = browse(
            {
                "address": address,
                "steps": [
                    {"wait": "figure"},
                    *steps,
                    {"wait": "text=from 2 labelled pairs"},
                    {"read": "figure svg"},
                    {"read": ".learned .sentence"},
                ],
            }
        )
    assert [pair.get("answer") for pair in read_lines(tmp_path / "pairs.labels.jsonl")] == [
        None,
        None,
        "no preference",
        "skipped",
    ]
    assert len(seen["read"][0]) == 2 and seen["read"][1]
    assert_quiet(seen)


def label_in_browser(browse, corpus, *steps):
    with labelling(corpus, "--shuffle") as address:
        (seen,) = browse({"address": address, "steps": [{"wait": "figure"}, *steps]})
    return seen


@pytest.fixture
def trees(tmp_path):
    return write_pairs(tmp_path / "pairs.jsonl", [{"charts": [{"a": n}, {"b": n}]} for n in range(6)])


def test_a_double_click_gives_one_answer(browse, trees, read_lines):
    label_in_browser(browse, trees, {"dblclick": "button.left"}, {"wait": "text=1 of 6"}, {"read": "main"})
    assert len(read_lines(trees.with_suffix(".labels.jsonl"))) == 1


def test_a_tab_that_is_out_of_date_says_so_and_undoes_nothing(browse, trees, read_lines):
    seen = label_in_browser(
        browse,
        trees,
        *[{"tab": 1}, {"wait": "figure"}, {"press": "ArrowLeft"}, {"wait": "text=1 of 6"}],
        *[{"tab": 0}, {"press": "ArrowRight"}, {"wait": "text=1 of 6"}, {"read": ".fault"}],
        *[{"tab": 1}, {"press": "ArrowLeft"}, {"wait": "text=2 of 6"}],
        *[{"tab": 0}, {"press": "u"}, {"wait": "text=2 of 6"}, {"read": ".fault"}],
    )
    assert "not saved" in seen["read"][0][0] and "Nothing was undone" in seen["read"][1][0]
    assert len(read_lines(trees.with_suffix(".labels.jsonl"))) == 2


def test_twenty_gosling_charts_draw_in_a_row(root, tmp_path, browse):
    spec = json.loads((root / "examples/peaks.gos.json").read_text())
    corpus = write_pairs(
        tmp_path / "pairs.jsonl", [{"charts": [spec, spec | {"spacing": n}]} for n in range(10)]
    )
    steps = []
    for count in range(10):
        steps += [
            {"wait": f"text={count} of 10"},
            {"read": "figure .note"},
            {"ink": "figure canvas"},
            {"press": "s"},
        ]
    seen = label_in_browser(browse, corpus, *steps)
    assert seen["read"][::2] == [["", ""]] * 10  # where a failure would be named
    assert min(seen["read"][1::2]) > 2000  # a blank one takes a few hundred bytes
    assert_quiet(seen)


def test_twenty_gosling_charts_stay_drawn_on_one_page(cli, root, write, tmp_path, browse):
    spec = json.loads((root / "examples/peaks.gos.json").read_text())
    cli("explain", write("a.json", spec), "--html", page := tmp_path / "page.html")
    start, content, rest = re.split(r'(?<=id="content">)(.*?)(?=</script>)', page.read_text(), maxsplit=1)
    charts = [{"summary": "peaks", "cost": 0}] * 20
    gallery = {"page": "gallery", "result": charts, "pictures": json.loads(content)["pictures"] * 20}
    page.write_text(start + json.dumps(gallery).replace("<", "\\u003c") + rest)
    (seen,) = browse(visit(page, *({"ink": f"figure:nth-child({n + 1}) canvas"} for n in range(20))))
    assert min(seen["read"]) > 2000
    assert_quiet(seen)


def test_totals_are_of_all_rows_and_a_sample_has_every_group(cli, write, tmp_path, browse):
    write(
        "sales.csv",
        "day,shop,sold\n" + "".join(f"{day},{shop},{day % 7}\n" for day in range(5000) for shop in "abcd"),
    )
    base = {"data": {"url": "sales.csv"}, "encoding": {"y": {"field": "shop"}}}
    ticks = base | {
        "mark": "tick",
        "encoding": base["encoding"] | {"x": {"field": "day", "type": "quantitative"}},
    }
    totals = base | {"mark": "text", "encoding": base["encoding"] | {"text": {"aggregate": "count"}}}
    cli("explain", write("a.json", totals), write("b.json", ticks), "--html", tmp_path / "page.html")
    reads = [".role-mark text", "figure:last-child .role-axis-label text", "figure .note", "footer"]
    (seen,) = browse(visit(tmp_path / "page.html", *({"read": selector} for selector in reads)))
    counts, labels, notes, footer = seen["read"]
    assert counts == ["5000"] * 4 and labels[-4:] == list("abcd")
    assert notes == ["", "A random sample of 5,000 of 20,000 rows"]
    assert footer == ["This page holds rows from: sales.csv."]


def test_a_gallery_draws_any_column(cli, root, tmp_path, browse):
    names = ["apostrophe.csv", "nested.json", "wrapped-header.csv"]
    for name in names:
        cli(
            "recommend",
            root / "tests/cases/tables" / name,
            "--require",
            "bar",
            "-k",
            1,
            "--html",
            tmp_path / f"{name}.html",
        )
    seen = browse(*(visit(tmp_path / f"{name}.html", {"read": ".role-mark path"}) for name in names))
    assert [len(one["read"][0]) for one in seen] == [3, 3, 3]
    assert_quiet(*seen)


def test_a_page_takes_a_time_in_milliseconds(cli, write, tmp_path, browse):
    noon, day = 1_930_305_600_000, 86_400_000
    axis = {"values": [noon], "format": "%Y"}
    x = {"field": "day", "type": "temporal", "scale": {"domain": [noon - day, noon + day]}, "axis": axis}
    spec = {"data": {"values": [{"day": "2031-03-03"}]}, "mark": "point", "encoding": {"x": x}}
    cli("explain", write("chart.json", spec), "--html", tmp_path / "page.html")
    (seen,) = browse(visit(tmp_path / "page.html", {"read": ".role-axis-label text"}))
    assert seen["read"] == [["2031"]]


def test_a_page_holds_only_the_columns_that_are_drawn(cli, write, tmp_path):
    row = {"pay": 1, "bonus": 2, "a b": 3, "p": 4, "bon": 5, "type": 6, "salary": 7}
    spec = {
        "title": "salary",
        "data": {"values": [row]},
        "transform": [{"calculate": "datum.bonus + datum['a b']", "as": "c"}],
        "mark": "point",
        "encoding": {"x": {"field": "pay", "type": "quantitative"}},
    }
    cli("explain", write("chart.json", spec), "--html", tmp_path / "page.html")
    content = json.loads((tmp_path / "page.html").read_text().split('id="content">')[1].split("</script>")[0])
    assert content["tables"]["table 0"]["rows"] == [{"pay": 1, "bonus": 2, "a b": 3}]


def test_lint_shows_each_chart_before_and_after(cli, root, write, tmp_path, browse):
    rows = [{"k": "a", "v": 1}, {"k": "b", "v": MARKUP[:20]}]
    encoding = {"x": {"field": "k"}, "y": {"field": "v", "type": "quantitative"}}
    marked_up = write("c.json", {"data": {"values": rows}, "mark": "bar", "encoding": encoding})
    charts = [
        root / "examples/loaves-by-day.vl.json",
        root / "examples/takings-with-faults.vl.json",
        marked_up,
    ]
    cli("lint", *charts, write("cut.json", "{"), "--html", tmp_path / "lint.html", status=2)
    steps = [
        {"read": "h2"},
        {"read": "figcaption"},
        {"read": ".findings li"},
        {"ink": "figure:nth-child(2) img"},
    ]
    wide, narrow = browse(visit(tmp_path / "lint.html", *steps), visit(tmp_path / "lint.html", width=360))
    files, captions, findings, ink = wide["read"]
    assert files[-1] == str(charts[0]) and captions == ["Before", "After the fixes", "As it is", "As it is"]
    assert "set the bars side by side" in findings[1] and MARKUP[:20] in findings[2] and ink > 5000
    assert_quiet(wide, narrow)


def test_a_selection_in_a_dashboard_filters_the_rest(cli, root, tmp_path, browse):
    fields = [word for name in ("day", "shop", "loaves") for word in ("-f", name)]
    cli("dashboard", root / "examples/bakery.csv", *fields, "--html", tmp_path / "board.html")
    figures = {"read": ".role-mark text[font-size='26px']"}
    market = ".mark-rect.role-mark path[aria-label*='Shop: Market']"
    (seen,) = browse(
        visit(
            tmp_path / "board.html",
            figures,
            {"click": market},
            figures,
            {"dblclick": market},
            {"drag": ".mark-line.role-mark path"},
            figures,
            width=1440,
        )
    )
    whole, of_the_market, of_some_days = (texts[:2] for texts in seen["read"])
    assert (whole, of_the_market) == (["84", "11,168"], ["28", "4,937"])
    assert of_some_days[0] in ("39", "42")
    assert_quiet(seen)
