"""The tables behind charts that people published."""

import os
import subprocess
from pathlib import Path

from bench.harness import CHARTLORE

TABLES = Path(os.environ["CHARTLORE_DATA"]) / "people" / "tables"
REMEDIES = {"--encoding": "windows-1252", "--date-order": "dmy"}


def test_each_is_read_or_its_message_names_an_option_that_reads_it(cli):
    tables = sorted(TABLES.iterdir())
    assert len(tables) > 100
    for table in tables:
        process = subprocess.run([CHARTLORE, "schema", table], capture_output=True, text=True)
        if process.returncode != 0:
            (option,) = [option for option in REMEDIES if option in process.stderr]
            cli("schema", table, option, REMEDIES[option])
