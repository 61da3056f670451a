"""A whole run of the paper's method, beside LinearSVC doing the same trials."""

import json
import os
import statistics
import tempfile
import time
from pathlib import Path

from bench.harness import Run, Setting, chartlore, print_table
from bench.linear_svc import Replay

ROUNDS = 3

# All trials would take LinearSVC half an hour, so it repeats evenly spaced ones and the rest are reckoned.
EVERY = int(os.environ.get("BENCH_EVERY", "100"))


def seconds_per_trial(replays: list[Replay], offset: int) -> float:
    seconds = []
    for replay in replays:
        for number, (features, _) in enumerate(replay.trials()):
            if number % EVERY == offset % EVERY:
                matrix = replay.matrix(features)
                start = time.perf_counter()
                replay.score(matrix)
                seconds.append(time.perf_counter() - start)
    return statistics.mean(seconds)


def row(name: str, runs: list[Run], peer_seconds: float | None = None) -> list[str]:
    seconds = statistics.median(run.seconds for run in runs)
    ratio = f"{peer_seconds / seconds:.0f}×" if peer_seconds else ""
    return [name, f"{seconds:.1f}", f"{max(run.megabytes for run in runs):.0f}", ratio]


def paper_rows(learn: list[object], label: str, trace: Path) -> list[list[str]]:
    paper = [*learn, "--method", "paper"]
    trials = chartlore(*paper, "--trace", trace).result["trials"]
    replays = [Replay(run) for run in json.loads(trace.read_text())]

    # The two take turns, so that a busy spell of the machine slows both.
    runs, peer = [], []
    for turn in range(ROUNDS):
        runs.append(chartlore(*paper))
        peer.append(trials * seconds_per_trial(replays, turn * EVERY // ROUNDS))
    peer_seconds = statistics.median(peer)
    return [
        [f"`LinearSVC`, the same {trials:,} trials, one thread", f"{peer_seconds:.0f}", "", "1×"],
        row(f"`learn --method paper{label}`", runs, peer_seconds),
        row("The same with `--threads 1`", [chartlore(*paper, "--threads", 1)], peer_seconds),
    ]


def report(setting: Setting) -> None:
    with tempfile.TemporaryDirectory() as folder:
        learn = ["learn", setting.pairs, "-o", Path(folder) / "kb"]
        trace = Path(folder) / "trace.json"
        rows = [
            *paper_rows(learn, "", trace),
            *paper_rows([*learn, "--holdout", 0], " --holdout 0", trace),
            row("`learn`", [chartlore(*learn) for _ in range(ROUNDS)]),
        ]
    print_table(
        f"Time on the 1,384 pairs, {os.cpu_count()} cores", ["Run", "Seconds", "Peak MB", "Speed"], rows
    )
