"""cgtlib beside its peers: every workload in a fresh process, with the results compared."""

import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import venv
from collections.abc import Iterator
from pathlib import Path

from tools.benchmark import workloads

PATIENCE = 20  # seconds, after which an engine is stopped
QUICK = 0.5  # seconds: a run shorter than this is repeated, and the median is taken
RUNS = 3
# New boards at each run, so that the code cannot be tuned to them.
SEED = os.environ.get("SEED") or str(random.randrange(10_000))


def _install_peers(folder: Path) -> str:
    venv.create(folder, with_pip=True)
    python = str(folder / ("Scripts" if sys.platform == "win32" else "bin") / "python")
    pins = str(Path(__file__).with_name("peers.txt"))
    subprocess.run([python, "-m", "pip", "install", "-q", "-r", pins], check=True)
    return python


def _measure(python: str, engine: str, workload: str) -> tuple[float, list[str]] | str:
    """Return the seconds and the results, or else why there are none."""
    times: list[float] = []
    while len(times) < RUNS and max(times, default=0) < QUICK:
        command = [python, workloads.__file__, engine, workload, SEED]
        try:
            report = json.loads(subprocess.check_output(command, timeout=PATIENCE))
        except subprocess.TimeoutExpired:
            return "stopped"
        if report is None:
            return "lacks it"
        times.append(report["seconds"])
    return statistics.median(times), report["results"]


def table() -> Iterator[str]:
    """Yield the lines of a Markdown table."""
    yield f"| Workload, with `SEED={SEED}` | cgtlib | cgt-py | pycgt | Fastest peer ÷ cgtlib |"
    yield "| --- | ---: | ---: | ---: | ---: |"
    ratios = []
    with tempfile.TemporaryDirectory() as folder:
        python = _install_peers(Path(folder))
        for workload in workloads.WORKLOADS:
            ours = _measure(sys.executable, "cgtlib", workload)
            peers = [_measure(python, peer, workload) for peer in ("cgt-py", "pycgt")]
            finished = [peer for peer in peers if not isinstance(peer, str)]
            if isinstance(ours, str) or not finished:
                raise SystemExit(f"{workload}: too few engines finished in {PATIENCE} s.")
            if any(results != ours[1] for _, results in finished):
                raise SystemExit(f"{workload}: the engines disagree.")
            ratios.append(min(seconds for seconds, _ in finished) / ours[0])
            cells = [run if isinstance(run, str) else f"{run[0]:.3g} s" for run in (ours, *peers)]
            yield f"| {workload} | {' | '.join(cells)} | {ratios[-1]:.3g} |"
    yield f"| Geometric mean | | | | {statistics.geometric_mean(ratios):.3g} |"
