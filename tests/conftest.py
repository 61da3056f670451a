import json
import subprocess
from pathlib import Path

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
def cli():
    """Runs the command as a user's shell would, with no environment activated, and checks its status."""

    def run(*arguments, status=0, cwd=None):
        process = subprocess.run(
            [CHARTLORE, *map(str, arguments)], capture_output=True, text=True, env={}, cwd=cwd
        )
        assert process.returncode == status, process.stderr
        if "--json" in arguments and status < 2:
            process.json = json.loads(process.stdout)
        return process

    return run
