"""Each way to install, and then the main job outside the checkout. The git URL gives what is committed."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

TOOLS = Path(sys.executable).parent
RULE = "A position axis is used."
LEARN = (
    "import chartlore; print(chartlore.__file__, *chartlore.learn('examples/channel-rankings.jsonl').rules)"
)


@pytest.fixture
def run(root, tmp_path):
    shutil.copytree(root / "examples", tmp_path / "examples")
    building = os.environ | {
        "PATH": f"{TOOLS}{os.pathsep}{os.environ['PATH']}",
        "CXX": str(TOOLS / "c++"),
        "CMAKE_PREFIX_PATH": str(TOOLS.parent),
        "CMAKE_ARGS": f"-DCHARTLORE_CCACHE={root}/build/ccache",
    }

    def run_command(*command, env=building):
        process = subprocess.run(
            list(map(str, command)), cwd=tmp_path, env=env, capture_output=True, text=True
        )
        assert process.returncode == 0, process.stdout + process.stderr
        return process.stdout

    return run_command


def assert_does_the_job(run, command):
    assert RULE in run(command, "learn", "examples/channel-rankings.jsonl", "-o", "kb", env={})
    assert "bar" in run(command, "recommend", "examples/bakery.csv", "-f", "shop", "-f", "loaves", env={})


def test_cmake_installs_the_command_the_data_and_a_package(run, root, tmp_path):
    prefix = tmp_path / "prefix"
    run("cmake", "--install", root / "build/release", "--prefix", prefix)
    assert_does_the_job(run, prefix / "bin/chartlore")
    assert {"general", "genomics"} == {path.name for path in (prefix / "share/chartlore/knowledge").iterdir()}
    assert {path.name for path in (prefix / "include").iterdir()} == {"chartlore"}
    assert not [path for path in (prefix / "include/chartlore").iterdir() if path.is_dir()]

    blocks = dict(re.findall(r"^```(\w+)\n(.*?)^```", (root / "docs/cpp.md").read_text(), re.M | re.S))
    project = "cmake_minimum_required(VERSION 3.25)\nproject(yours CXX)\nadd_executable(yours main.cpp)\n"
    (tmp_path / "CMakeLists.txt").write_text(project + blocks["cmake"])
    (tmp_path / "main.cpp").write_text(blocks["cpp"])
    run("cmake", "-B", "out", "-G", "Ninja", f"-DCMAKE_PREFIX_PATH={prefix}")
    run("cmake", "--build", "out")
    printed = run(tmp_path / "out/yours", env={})
    assert "line, x: day" in printed and RULE in printed


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_pip_installs_the_module_and_the_command(run, root, tmp_path, source):
    options = ["--no-build-isolation", "--no-deps", "--no-index", "--no-cache-dir"]
    package = f"git+{root.as_uri()}"
    if source == "wheel":
        run(sys.executable, "-m", "pip", "wheel", *options, root, "-w", "wheels")
        (package,) = tmp_path.glob("wheels/*.whl")
    run(sys.executable, "-m", "venv", "--system-site-packages", "--without-pip", "venv")
    run(tmp_path / "venv/bin/python", "-m", "pip", "install", *options, package)
    printed = run(tmp_path / "venv/bin/python", "-c", LEARN, env={})
    assert printed.startswith(str(tmp_path / "venv")) and RULE in printed
    assert list(tmp_path.glob("venv/lib/*/site-packages/chartlore/py.typed"))
    assert_does_the_job(run, tmp_path / "venv/bin/chartlore")
