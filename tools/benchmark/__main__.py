"""Print the tables of docs/performance.md. Run it on a machine that is doing nothing else."""

import argparse
import os
import platform
from importlib import import_module

TABLES = ["engines", "sizes", "opponent", "marking", "felt", "page"]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.benchmark", description=__doc__)
    parser.add_argument("table", nargs="?", choices=TABLES, help="default: all")
    wanted = parser.parse_args().table
    os.environ["CGTLIB_PROGRESS"] = "0"
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    for name in [wanted] if wanted else TABLES:
        print()
        for line in import_module(f"tools.benchmark.{name}").table():
            print(line, flush=True)


if __name__ == "__main__":
    main()
