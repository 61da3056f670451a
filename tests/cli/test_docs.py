"""The examples in the manual and in --help run."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from bench.harness import CHARTLORE
from chartlore._engine import OPERATIONS

ROOT = Path(__file__).resolve().parents[2]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
COMMANDS = ["layout", *OPERATIONS]

# A console block is run, and each line of its output must appear. Blocks marked sh need the outside world.
SESSION = re.compile(r"^```console\n(.*?)^```", re.M | re.S)


@pytest.fixture
def shell(tmp_path):
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    path = os.pathsep.join([str(CHARTLORE.parent), str(Path(sys.executable).parent), os.defpath])

    def run(command):
        process = subprocess.run(
            command, shell=True, cwd=tmp_path, env={"PATH": path}, capture_output=True, text=True
        )
        assert process.returncode == 0, f"{command}\n{process.stderr}"
        return process.stdout

    return run


@pytest.mark.parametrize(
    "page", [page for page in PAGES if SESSION.search(page.read_text())], ids=lambda page: page.name
)
def test_console_blocks_show_real_output(page, shell):
    for block in SESSION.findall(page.read_text()):
        for step in re.split(r"^\$ ", block, flags=re.M)[1:]:
            command, *shown = step.splitlines()
            output = shell(command).splitlines()
            assert [line for line in shown if line != "..." and line not in output] == [], command


@pytest.mark.parametrize("command", COMMANDS)
def test_help_has_an_example_that_runs(command, shell, tmp_path):
    text = shell(f"chartlore {command} --help")
    example = text.split("Example:")[1].strip()
    if command == "label":  # it serves until it is stopped
        with subprocess.Popen(
            [CHARTLORE, *example.split()[1:]], cwd=tmp_path, stdout=subprocess.PIPE, text=True
        ) as server:
            first_line = server.stdout.readline()
            server.kill()
        assert first_line.startswith("Open http://127.0.0.1:")
    else:
        assert shell(example)


def test_the_reference_and_pythons_keywords_are_those_of_the_engine():
    subprocess.run([sys.executable, ROOT / "tools/reference.py", "--check"], check=True)


def test_the_library_spells_no_flag():
    for file in ROOT.glob("src/**/*.cpp"):
        if file.relative_to(ROOT / "src").parts[0] not in ("engine", "asp"):  # ours and clingo's are there
            assert not re.findall(r'"[^"\n]*--[a-z][^"\n]*"', file.read_text()), file


def test_links_between_pages_lead_somewhere():
    def anchors(page):
        headings = re.findall(r"^#+ (.*)", page.read_text(), re.M)
        return {"", *(re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings)}

    for page in PAGES:
        for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
            target = page.parent / path if path else page
            assert target.exists() and (not anchor or anchor in anchors(target)), (
                f"{page.name}: {path}#{anchor}"
            )


def test_folders_depend_one_way():
    order = re.findall(r"^\| `([\w/]+)/` \|", (ROOT / "docs/architecture.md").read_text(), re.M)

    def position(folder):
        return order.index(folder) if folder in order else position(folder.rpartition("/")[0])

    for file in ROOT.glob("src/**/*.?pp"):
        own = position(file.parent.relative_to(ROOT / "src").as_posix())
        used = re.findall(r'#include "(?!chartlore/)([\w/]+)/', file.read_text())
        assert all(position(folder) <= own for folder in used), file
