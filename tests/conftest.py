import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

from bench.harness import CHARTLORE

ROOT = Path(__file__).resolve().parents[1]


@pytest.fixture(scope="session")
def root():
    return ROOT


@pytest.fixture(scope="session")
def example():
    return ROOT / "examples" / "channel-rankings.jsonl"


@pytest.fixture(scope="session")
def portable(example):
    """The example's text, such that it finds its data from any folder."""
    return example.read_text().replace('"bakery.csv"', json.dumps(str(example.with_name("bakery.csv"))))


@pytest.fixture(scope="session")
def cli():
    """Runs the command as a user's shell would, with no environment activated, and checks its status."""

    def run(*arguments, status=0, cwd=None, stdin=subprocess.DEVNULL):
        process = subprocess.run(
            [CHARTLORE, *map(str, arguments)], capture_output=True, text=True, env={}, cwd=cwd, stdin=stdin
        )
        assert process.returncode == status, process.stderr
        if "--json" in arguments:
            process.json = json.loads(process.stdout)
        return process

    return run


@pytest.fixture
def write(tmp_path):
    """Writes text as it is, and anything else as JSON."""

    def write_file(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(content if isinstance(content, str) else json.dumps(content))
        return path

    return write_file


def judge_command(script, *options):
    return [Path(sys.executable).with_name("node"), ROOT / "tests" / "judges" / script, *options]


def ask_judge(script, requests, *options):
    process = subprocess.run(
        judge_command(script, *options),
        input=json.dumps(requests),
        capture_output=True,
        text=True,
        env=os.environ | {"TZ": "UTC"},
    )
    assert process.returncode == 0, process.stderr
    return json.loads(process.stdout)


@pytest.fixture(scope="session")
def compile_specs():
    return lambda specs: ask_judge("vega.js", [{"spec": spec} for spec in specs])


@pytest.fixture(scope="session")
def draw():
    """Keeps a judge running for each time zone, since it takes seconds to compile Vega-Lite's schema."""
    judges = {}

    def ask(specs, base=".", zone="UTC"):
        if zone not in judges:
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
            judges[zone] = subprocess.Popen(
                judge_command("vega.js", "--draw"), env=os.environ | {"TZ": zone}, **pipes
            )
        requests = [{"spec": spec, "base": str(Path(base).resolve())} for spec in specs]
        print(json.dumps(requests), file=judges[zone].stdin, flush=True)
        return json.loads(judges[zone].stdout.readline())

    yield ask
    for judge in judges.values():
        judge.communicate()


@pytest.fixture(scope="session")
def marks_in():
    """The attributes of each mark of the data in an SVG, apart from the list of fonts that `draw` adds."""

    def marks(svg):
        groups = ElementTree.fromstring(svg).iterfind(".//{*}g")
        found = [mark for group in groups if "role-mark" in group.get("class", "") for mark in group]
        return [mark.attrib | {"font-family": None} for mark in found]

    return marks


@pytest.fixture(scope="session")
def gosling_objections():
    return lambda specs: ask_judge("gosling.js", specs)


@pytest.fixture
def read_lines():
    return lambda path: [json.loads(line) for line in path.read_text().splitlines()]


@pytest.fixture(scope="session")
def browse():
    browser = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
    if browser is None and not os.environ.get("CHARTLORE_NEEDS_BROWSER"):
        pytest.skip("these tests need Chromium on PATH")
    return lambda *visits: ask_judge("browser.js", visits, browser)
