"""Measure a class: `python -m tools.load [LESSON] [--learners N] [--clicks N] [--think SECONDS]`.

This starts a JupyterLab server of its own, on loopback, and talks to no other. Each simulated
learner opens the lesson in a kernel, all at once, and then makes moves on its boards.
"""

import argparse
import asyncio
import json
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import fmean, median
from typing import Any
from uuid import uuid4

import psutil
from tornado.httpclient import AsyncHTTPClient, HTTPRequest
from tornado.websocket import WebSocketClientConnection, websocket_connect

from cgtlib.files import shipped_folder
from tools.lab import PATIENCE, RUNNING, server

MOST_LEARNERS, MOST_CLICKS, MOST_SECONDS = 30, 100, 600


class Learner:
    """Sends a kernel what a browser would, and keeps the latest view of each board."""

    def __init__(self, socket: WebSocketClientConnection) -> None:
        self.socket, self.session = socket, uuid4().hex
        self.boards: dict[str, dict[str, Any]] = {}

    async def ask(self, kind: str, **content: Any) -> None:
        """Send a message, and wait until the kernel has done with it."""
        header = {
            "msg_id": uuid4().hex,
            "msg_type": kind,
            "session": self.session,
            "version": "5.3",
        }
        parts = {"header": header, "parent_header": {}, "metadata": {}, "content": content}
        await self.socket.write_message(json.dumps(parts | {"channel": "shell"}))
        while text := await self.socket.read_message():
            if isinstance(text, bytes):  # A message with buffers, which no board sends.
                continue
            reply = json.loads(text)
            said = reply["content"]
            if reply["msg_type"] == "error":
                raise RuntimeError(f"{said['ename']}: {said['evalue']}")
            if reply["msg_type"] in ("comm_open", "comm_msg"):
                view = said["data"].get("state", {}).get("view", {})
                if "opponent" in view:
                    self.boards[said["comm_id"]] = view
            is_answer = reply["parent_header"].get("msg_id") == header["msg_id"]
            if is_answer and said.get("execution_state") == "idle":
                return
        raise RuntimeError("The kernel's connection closed.")

    async def run(self, codes: list[str]) -> None:
        for code in codes:
            await self.ask("execute_request", code=code, silent=False)

    async def play(self, clicks: int, think: float, pick: Random) -> list[float]:
        """Click so many times, a few on each board in turn. Return the wait after each."""
        waits, boards = [], list(self.boards)
        if not boards:
            raise RuntimeError("This lesson has no board to click.")
        for n in range(clicks):
            await asyncio.sleep(pick.uniform(0, 2 * think))
            view = self.boards[board := boards[n // 3 % len(boards)]]
            click: dict[str, Any] = {"action": "reply" if view["waiting"] else "restart"}
            if view["moves"]:
                click = {"action": "move", "index": pick.randrange(len(view["moves"]))}
            began = time.monotonic()
            await self.ask("comm_msg", comm_id=board, data={"method": "custom", "content": click})
            waits.append(time.monotonic() - began)
            if self.boards[board] is view:
                raise RuntimeError("A board did not answer a click.")
        return waits


async def measure(running: dict[str, Any], codes: list[str], options: Any) -> dict[str, str]:
    """Return what one learner costs the server that `running` describes."""
    kernels = f"127.0.0.1:{running['port']}/api/kernels"
    token, process = f"?token={running['token']}", psutil.Process(running["pid"])

    def seconds() -> float:
        return sum(sum(each.cpu_times()[:2]) for each in [process, *process.children()])

    async def arrive() -> tuple[Learner, float]:
        began = time.monotonic()
        made = await AsyncHTTPClient().fetch(
            f"http://{kernels}{token}", method="POST", body="{}", request_timeout=PATIENCE
        )
        channels = f"ws://{kernels}/{json.loads(made.body)['id']}/channels{token}"
        request = HTTPRequest(channels, connect_timeout=PATIENCE, request_timeout=PATIENCE)
        learner = Learner(await websocket_connect(request))
        await learner.run(codes)
        return learner, time.monotonic() - began

    count, idle = options.learners, seconds()
    learners, openings = zip(*await asyncio.gather(*(arrive() for _ in range(count))), strict=True)
    opened = seconds()
    games = (each.play(options.clicks, options.think, Random(n)) for n, each in enumerate(learners))
    waits = sorted(wait for each in await asyncio.gather(*games) for wait in each)
    played, memory = seconds(), [kernel.memory_full_info() for kernel in process.children()]
    for learner in learners:
        learner.socket.close()
    return {
        "A kernel's resident memory, MB": f"{fmean(each.rss for each in memory) / 1e6:.0f}",
        "Of that, not shared, MB": f"{fmean(each.uss for each in memory) / 1e6:.0f}",
        "The server's resident memory, MB": f"{process.memory_info().rss / 1e6:.0f}",
        "Processor time to open the lesson, s": f"{(opened - idle) / count:.1f}",
        "Processor time for a click, s": f"{(played - opened) / len(waits):.3f}",
        "Longest wait for the lesson, s": f"{max(openings):.1f}",
        "Median wait after a click, s": f"{median(waits):.3f}",
        "Longest wait after a click, s": f"{waits[-1]:.3f}",
    }


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.load", description=__doc__)
    parser.add_argument("lesson", nargs="?", default="part-3", help="default: %(default)s")
    parser.add_argument("--learners", type=int, default=4, help=f"1 to {MOST_LEARNERS}")
    parser.add_argument("--clicks", type=int, default=30, help=f"each, 1 to {MOST_CLICKS}")
    parser.add_argument("--think", type=float, default=2, help="mean seconds between clicks")
    options = parser.parse_args(arguments)
    if not (0 < options.learners <= MOST_LEARNERS and 0 < options.clicks <= MOST_CLICKS):
        parser.error(f"give 1 to {MOST_LEARNERS} learners, and 1 to {MOST_CLICKS} clicks")
    files = sorted(shipped_folder().glob("*.ipynb"))
    if not (found := [file for file in files if f"{file.stem}-".startswith(f"{options.lesson}-")]):
        parser.error("no lesson has such a name")
    codes = [
        "".join(cell["source"])
        for cell in json.loads(found[0].read_bytes())["cells"]
        if cell["cell_type"] == "code"
        and "raises-exception" not in cell["metadata"].get("tags", [])
    ]
    with tempfile.TemporaryDirectory() as home, server(Path(home), "--port=0", "--ip=127.0.0.1"):
        running = json.loads(next(Path(home).glob(RUNNING)).read_text())
        try:
            rows = asyncio.run(asyncio.wait_for(measure(running, codes, options), MOST_SECONDS))
        except TimeoutError:
            sys.exit(f"Stopped after {MOST_SECONDS} s. Try fewer learners or clicks.")
    print(f"| {found[0].stem}, {options.learners} at once | Each |\n| --- | ---: |")
    print("\n".join(f"| {what} | {figure} |" for what, figure in rows.items()))
    return 0


if __name__ == "__main__":
    sys.exit(main())
