"""Measure one learner's memory: `python -m tools.memory [NAME ...] [--runs N]`.

Each lesson runs in real JupyterLab, with its answers, and then every board and slider is used.
With `--runs 20` it is then run again and again in the same kernel, whose memory should stay flat.
"""

import argparse
import sys

import psutil

from cgtcourse.folder import notebooks_in
from tools.lab import jupyterlab
from tools.learner import use_everything
from tools.sources import NOTEBOOKS, matches


def megabytes(command_word: str) -> float:
    """Return the resident memory of this command's child processes that run `command_word`."""
    children = psutil.Process().children(recursive=True)
    running = (child for child in children if child.status() != psutil.STATUS_ZOMBIE)
    return (
        sum(child.memory_info().rss for child in running if command_word in child.cmdline()) / 1e6
    )


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.memory", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="default: every lesson")
    parser.add_argument("--runs", type=int, default=1, help="how often to run each lesson")
    arguments = parser.parse_args()
    wanted = arguments.names
    built = notebooks_in(NOTEBOOKS)
    lessons = [path for path in built if len(path.parts) == 1]
    if wanted and not (lessons := [p for p in lessons if any(matches(p.stem, w) for w in wanted)]):
        parser.error("no lesson has such a name")
    print("| Lesson | Kernel after each run, MB |\n| --- | ---: |")
    with jupyterlab() as lab:
        for lesson in lessons:
            solved = "solutions" / lesson
            notebook = lab.open((solved if solved in built else lesson).as_posix())
            notebook.run_all()
            use_everything(notebook)
            sizes = [megabytes("ipykernel_launcher")]
            for _ in range(1, arguments.runs):
                notebook.run_all()
                sizes.append(megabytes("ipykernel_launcher"))
            print(f"| {lesson.stem} | {', '.join(f'{mb:.0f}' for mb in sizes)} |", flush=True)
        print(f"\nThe JupyterLab server itself: {megabytes('cgtcourse'):.0f} MB")
    return 0


if __name__ == "__main__":
    sys.exit(main())
