"""Folders, notebooks, project files, and the forms that other tools read."""

import json
import re
import shlex
from pathlib import Path

import altair
import pytest

ROWS = [
    {"k": k, "v": v} for k, v in zip(["fig", "kiwi", "lime", "pear", "plum"], [2, 5, 1, 4, 3], strict=True)
]
ENCODING = {"x": {"field": "v", "type": "quantitative"}, "y": {"field": "k"}}
UNSORTED = {"data": {"values": ROWS}, "mark": "bar", "encoding": ENCODING}
MISSPELT = UNSORTED | {"mark": "point", "encoding": ENCODING | {"y": {"field": "K"}}}


def findings(charts):
    return {
        Path(chart["file"]).name: [
            (one["rule"], one["severity"]) for one in chart["faults"] + chart["suggestions"]
        ]
        for chart in charts
    }


def test_folders_and_patterns_find_charts_and_nothing_else(cli, write, tmp_path):
    for name in ("a.vl.json", "deep/er/b.json", ".hidden/c.json", "node_modules/d.json"):
        write(f"charts/{name}", UNSORTED)
    write("charts/rows.json", ROWS)
    write("charts/package.json", {"name": "mine"})
    write("charts/settings.json", "{ not JSON")
    (tmp_path / "charts/link.json").symlink_to(write("private.json", UNSORTED))

    def names(*arguments):
        return [chart["file"] for chart in cli("lint", *arguments, "--json", cwd=tmp_path).json]

    assert (
        names("charts")
        == names("charts/**/*.json", "charts")
        == ["charts/a.vl.json", "charts/deep/er/b.json"]
    )
    assert names("charts/*.json") == names("*/a.*") == ["charts/a.vl.json"]
    assert "fits this pattern" in cli("lint", "charts", "chrts/*.json", cwd=tmp_path, status=2).stderr
    write("charts/cut.vl.json", '{"mark": ')
    assert "cut.vl.json:1:" in cli("lint", "charts", cwd=tmp_path, status=2).stderr


def test_a_finding_has_its_line_and_column(cli, write):
    text = (
        '// é\r\n{"data": {"values": [{"k": "é"}]},\r\n "mark": "point",\r\n'
        ' "title": "é", "encoding": {"x": { /* c */ "field": "K"}}}'
    )
    (fault,) = cli("lint", write("c.json", "\ufeff" + text), "--json", status=1).json[0]["faults"]
    assert text.splitlines()[fault["line"] - 1][fault["column"] - 1 :].startswith('"field": "K"')


def test_a_notebook_is_read_as_altair_writes_it(cli, write):
    chart = altair.Chart(altair.Data(values=ROWS)).mark_bar().encode(x="v:Q", y="k:N")
    with altair.renderers.enable("mimetype"):
        as_json = chart._repr_mimebundle_()[0]
    as_html = {"text/html": chart._repr_mimebundle_()["text/html"].splitlines(keepends=True)}
    cells = [{"cell_type": "markdown"}] + [
        {"outputs": [{"output_type": "stream"}, {"data": data}]} for data in (as_json, as_html)
    ]
    text = json.dumps({"cells": cells}, indent=1)
    notebook = write("n.ipynb", text)
    found = cli("lint", notebook, "--fix", "--in-place", "--fail-on", "warning", "--json", status=1).json
    assert [(one["cell"], one["suggestions"][0]["rule"]) for one in found] == [
        (2, "unsorted_bars"),
        (3, "unsorted_bars"),
    ]
    assert [text.splitlines()[one["suggestions"][0]["line"] - 1].split(":")[0].strip() for one in found] == [
        '"y"',
        '"text/html"',
    ]
    assert notebook.read_text() == text


def test_the_nearest_project_file_sets_rules_and_when_to_fail(cli, write, tmp_path):
    write("chartlore.json", {"rules": {"unsorted_bars": "fault"}, "exclude": ["drafts", "**/*.old.json"]})
    write("lax/chartlore.json", {"rules": {"unsorted_bars": "off"}})
    write("strict/chartlore.json", {"fail_on": "warning"})
    for name in ("a.json", "drafts/b.json", "x/c.old.json", "lax/d.json", "strict/e.json"):
        write(name, UNSORTED)
    assert findings(cli("lint", tmp_path, "--json", status=1).json) == {
        "a.json": [("unsorted_bars", "fault")],
        "d.json": [],
        "e.json": [("unsorted_bars", "warning")],
    }
    cli("lint", "e.json", cwd=tmp_path / "strict", status=1)
    cli("lint", "e.json", "--fail-on", "fault", cwd=tmp_path / "strict")
    cli("lint", "a.json", "--project", "lax/chartlore.json", cwd=tmp_path)
    assert cli("lint", "drafts/b.json", "--json", cwd=tmp_path).json == []


def test_a_project_names_rules_checks_and_fixes_of_its_own(cli, write, root, tmp_path):
    manual = (root / "docs/domains.md").read_text()
    write("house/domain.json", {"extends": "general"})
    write("house/drawn.lp", re.search(r"% @warning\(house_font\).*?\n```", manual, re.S)[0][:-3])
    write("house/fixes.json", [json.loads(re.search(r'{ "rule": "house_font".*', manual)[0])])
    write("kb/soft.lp", "% @soft(dots) Dots.\npreference(dots,M) :- attribute((mark,type),M,point).\n")
    write("kb/weights.lp", "#const dots_weight = 1.\n")
    write("chartlore.json", {"kb": "kb", "domain": "house", "rules": {"dots": "warning"}})
    chart = write("charts/a.json", UNSORTED | {"mark": "point"})
    (found,) = cli("lint", chart, "--fix", "--json").json
    assert {one["rule"]: one["description"] for one in found["suggestions"]} == {
        "house_font": "Our charts are set in Georgia, and not in sans-serif.",
        "dots": "Dots.",
    }
    assert found["fixed"]["config"] == {"font": "Georgia"}


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"rules": {"unsorted_bar": "off"}}, 'did you mean "unsorted_bars"'),
        ({"rules": {"unsorted_bars": "error"}}, "fault"),
        ({"rule": {}}, 'did you mean "rules"'),
        ({"format": 2}, "format"),
        ({"allow": [".."]}, "outside the project"),
        ({"kb": "nowhere"}, "nowhere"),
    ],
)
def test_a_faulty_project_file_is_refused(cli, write, settings, words):
    write("chartlore.json", settings)
    message = cli("lint", write("a.json", UNSORTED), status=2).stderr
    assert "chartlore.json" in message and words in message


def test_a_spec_can_ignore_a_rule_in_one_view(cli, write):
    view = {"mark": "bar", "encoding": ENCODING}
    ignoring = {"usermeta": {"chartlore": {"ignore": ["unsorted_bars"]}}}
    chart = write("c.json", {"data": UNSORTED["data"], "hconcat": [view | ignoring, view]})
    assert [one["place"] for one in cli("lint", chart, "--json").json[0]["suggestions"]] == [
        "/hconcat/1/encoding/y"
    ]
    assert cli("lint", write("c.json", UNSORTED | ignoring)).stdout.endswith("clean\n")
    slip = write("c.json", UNSORTED | {"usermeta": {"chartlore": {"ignore": "unsorted_bar"}}})
    assert 'did you mean "unsorted_bars"' in cli("lint", slip).stderr


def test_fixing_in_place_touches_only_what_it_fixes(cli, write, tmp_path):
    faulty, sound = (
        write("a.json", "// mine\n" + json.dumps(MISSPELT)),
        write("b.json", UNSORTED | {"mark": "point"}),
    )
    faulty.chmod(0o600)
    before = sound.stat()
    assert "--in-place" in cli("lint", tmp_path, "--fix", status=2).stderr
    assert [one["written"] for one in cli("lint", tmp_path, "--fix", "--in-place", "--json").json] == [
        True,
        False,
    ]
    assert faulty.read_text() == "// mine\n" + json.dumps(MISSPELT).replace('"K"', '"k"')
    assert (faulty.stat().st_mode & 0o777, sound.stat().st_mtime_ns) == (0o600, before.st_mtime_ns)


def test_sarif_and_annotations_keep_names_as_text(cli, write, tmp_path):
    name = "a, b%\n::warning::.json"
    write(name, MISSPELT)
    (line,) = cli("lint", name, "--format", "github", cwd=tmp_path, status=1).stdout.splitlines()
    assert line.startswith("::error file=a%2C b%25%0A%3A%3Awarning%3A%3A.json,line=1,col=")
    (run,) = json.loads(cli("lint", name, "--format", "sarif", cwd=tmp_path, status=1).stdout)["runs"]
    (result,) = run["results"]
    assert (result["ruleId"], result["level"]) == (run["tool"]["driver"]["rules"][0]["id"], "error")
    location = result["locations"][0]["physicalLocation"]
    assert location["artifactLocation"]["uri"] == "a%2C%20b%25%0A%3A%3Awarning%3A%3A.json"
    assert json.dumps(MISSPELT)[location["region"]["startColumn"] - 1 :].startswith('"field": "K"')


def test_the_hook_passes_a_notebook_without_charts_and_stops_a_fault(cli, write, root):
    hook = dict(re.findall(r"(\w+): (.*)", (root / ".pre-commit-hooks.yaml").read_text()))
    files = [write("empty.ipynb", {"cells": []}), write("a.vl.json", MISSPELT)]
    assert all(re.search(hook["files"], str(file)) for file in files)
    cli(*shlex.split(hook["entry"])[1:], files[0])
    cli(*shlex.split(hook["entry"])[1:], *files, status=1)


def test_missing_data_is_annotated_and_can_be_refused(cli, write):
    chart = write("a.json", UNSORTED | {"data": {"url": "slaes.csv"}})
    assert "Not judged: the marks, since there is no file" in cli("lint", chart, "--format", "github").stdout
    assert "slaes.csv" in cli("lint", chart, "--require-data", status=2).stderr
    write("chartlore.json", {"require_data": True})
    cli("lint", chart, status=2)


def test_a_project_allows_its_data_to_be_drawn(cli, write):
    write("data/rows.json", ROWS)
    chart = write("charts/a.json", UNSORTED | {"data": {"url": "../data/rows.json"}})
    cli("draw", chart, "-o", "-", status=2)
    write("chartlore.json", {"allow": ["data"]})
    assert "kiwi" in cli("draw", chart, "-o", "-").stdout
