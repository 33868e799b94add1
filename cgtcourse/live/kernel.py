"""What stands for Jupyter's kernel in a page's worker: it runs cells, and carries messages.

The widgets are the real ipywidgets. IPython, anywidget and filelock would take seconds to import,
so the little that is used of them is supplied here, before cgtlib is first imported. Run as a
program, this answers the requests on standard input, which is how an export rehearses a page.
"""

import ast
import builtins
import json
import linecache
import os
import sys
import traceback
from base64 import b64decode
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from io import StringIO
from pathlib import Path
from types import ModuleType, SimpleNamespace
from typing import Any

import comm

WIDGET = "application/vnd.jupyter.widget-view+json"
LONGEST = 100_000  # Characters that one cell may print.
CELL = "<cell "


class Printed(StringIO):
    """What a cell prints, up to a limit, so that an endless loop cannot fill the memory."""

    def write(self, text: str) -> int:
        if (room := LONGEST - self.tell()) > 0:
            super().write(text if len(text) < room else text[:room] + "\n… and more, not shown.")
        return len(text)


class Kernel:
    """Answers each request of the page's, and is the shell that `get_ipython` returns."""

    def __init__(self, post: Callable[[str], object]) -> None:
        self._post, self.kernel, self.starting_dir = post, self, os.getcwd()
        self.user_ns: dict[str, Any] = {"__name__": "__main__"}
        self._hooks: dict[str, list[Callable[[None], object]]] = defaultdict(list)
        self.events = SimpleNamespace(
            register=lambda name, hook: self._hooks[name].append(hook), trigger=lambda _: None
        )
        self._parent: dict[str, Any] = {}
        self._outputs: list[dict[str, Any]] = []
        self._printed, self._runs = Printed(), 0
        self._scripts = set[str]()
        self._stand_in()

    def _stand_in(self) -> None:
        def module(name: str, **names: object) -> ModuleType:
            vars(sys.modules.setdefault(name, ModuleType(name))).update(names)
            return sys.modules[name]

        os.environ["CGTLIB_PROGRESS"] = "0"
        vars(builtins)["display"] = self.display
        shows = module("IPython.display", display=self.display, clear_output=self.clear_output)
        module("IPython", get_ipython=lambda: self, display=shows)
        module("IPython.core.interactiveshell", InteractiveShell=Kernel)
        module("IPython.utils.capture", capture_output=self._capturing)
        module("filelock", FileLock=self._changing, Timeout=TimeoutError)
        publish = self._publish

        class Comm(comm.DummyComm):
            def publish_msg(self, msg_type: str, data: Any = None, *_: Any, **__: Any) -> None:
                publish(self.comm_id, msg_type, data)

        comm.create_comm = Comm
        import ipywidgets
        import traitlets

        class AnyWidget(ipywidgets.DOMWidget):  # type: ignore[misc]
            _model_name = traitlets.Unicode("AnyModel").tag(sync=True)
            _script = traitlets.Unicode().tag(sync=True)

            @traitlets.default("_script")
            def _send_script(widget) -> str:
                return self._script_of(widget)

        module("anywidget", AnyWidget=AnyWidget)

    def post(self, kind: str, **details: Any) -> None:
        self._post(json.dumps({"kind": kind, **details}, ensure_ascii=False))

    def _publish(self, model: str, kind: str, data: dict[str, Any]) -> None:
        self.post(data.get("method", kind), id=model, data=data.get("state", data.get("content")))

    def _script_of(self, widget: Any) -> str:
        """Return the name of a widget's script, which the page is sent only once."""
        if (name := f"{type(widget).__qualname__} {hash(widget._esm)}") not in self._scripts:
            self._scripts.add(name)
            self.post("script", id=name, data=widget._esm)
        return name

    @contextmanager
    def _changing(self, lock: Path, timeout: float) -> Iterator[None]:
        """Hand the page each change of the answers at once, since the worker may be stopped."""
        yield
        self.post("save", data=lock.with_name("answers.json").read_text("utf-8"))

    @contextmanager
    def _capturing(self) -> Iterator[list[dict[str, Any]]]:
        before = self._outputs, self._printed
        self._outputs, self._printed = [], Printed()
        try:
            with redirect_stdout(self._printed), redirect_stderr(self._printed):
                yield self._outputs
        finally:
            self._add()
            self._outputs, self._printed = before

    def _add(self, *outputs: dict[str, Any]) -> None:
        if text := self._printed.getvalue():
            self._outputs.append({"text": text})
            self._printed.truncate(self._printed.seek(0))
        self._outputs += outputs

    def get_parent(self) -> dict[str, Any]:
        return self._parent

    def showtraceback(self) -> None:
        self.post("bug", data=traceback.format_exc())

    def clear_output(self, wait: bool = False) -> None:
        self._add()
        self._outputs.clear()

    def display(self, *things: Any, raw: bool = False) -> None:
        for thing in things:
            if hasattr(thing, "_ipython_display_") and not isinstance(thing, type):
                thing._ipython_display_()
            else:
                self._add(_output(thing, {}) if raw else _output(*_bundle(thing)))

    def handle(self, message: str) -> None:
        """Take in the stored answers if they come with a request, do it, and post the result."""
        request = json.loads(message)
        if (stored := request.pop("stored", None)) is not None:
            _restore(stored)
        self.post("done", data=getattr(self, f"do_{request.pop('do')}")(**request))

    def do_run(self, id: str, source: str) -> list[dict[str, Any]]:
        """Run a cell, and return its outputs."""
        from cgtlib.check.notebook_reading import parsed

        self._runs += 1
        self._parent = {"metadata": {"cellId": id}, "content": {"code": source}}
        name = f"{CELL}{self._runs}>"
        linecache.cache[name] = len(source), None, source.splitlines(keepends=True), name
        with self._capturing() as outputs:
            for hook in self._hooks["pre_run_cell"]:
                hook(None)
            try:
                body, last = parsed(source).body, None
                shown = body[-1] if body and not source.rstrip().endswith(";") else None
                if isinstance(shown, ast.Expr):
                    body, last = body[:-1], ast.Expression(shown.value)
                exec(compile(ast.Module(body, []), name, "exec"), self.user_ns)
                if last and (result := eval(compile(last, name, "eval"), self.user_ns)) is not None:
                    self.display(result)
            except BaseException as error:
                self._add({"error": _explained(error)})
            for hook in self._hooks["post_run_cell"]:
                hook(None)
        return outputs

    def do_tell(self, id: str, data: dict[str, Any]) -> None:
        """Pass a front end's message to its widget."""
        if channel := comm.get_comm_manager().comms.get(id):
            channel.handle_msg({"content": {"data": data}, "buffers": []})

    def do_code(self, name: str) -> dict[str, Any] | None:
        """Return, as text, the cell that was last run for an exercise in Python, and when."""
        from cgtlib.core import CgtError
        from cgtlib.widgets import answer_file

        try:
            last = answer_file.current().read().answers[name][-1]
        except (CgtError, KeyError):
            return None
        return {"text": last.text, "at": last.at.timestamp() * 1000 if last.at else 0}

    def do_carry(self, name: str = "", content: str | None = None) -> dict[str, str]:
        """Load a file of answers, or with no `content` return the one to download."""
        from cgtlib.check.remembering import load
        from cgtlib.core import CgtError
        from cgtlib.widgets.answer_file import AnswerFile

        kept = AnswerFile(Path())
        try:
            if content is None:
                return {"text": kept.read().as_json()}
            return {"said": load(kept, name, b64decode(content))}
        except CgtError as refusal:
            return {"said": str(refusal)}


def _restore(stored: list[str]) -> None:
    """Make the file of answers from the browser's copies: several, if two tabs saved at once."""
    from cgtlib.widgets.work import LaterFormat, Work

    content = stored[0] if stored else Work().as_json()
    for other in stored[1:]:
        try:
            work = Work.from_json(content.encode())
            work.merge(Work.from_json(other.encode()))
            content = work.as_json()
        except LaterFormat:  # It stands, so that cgtlib says why nothing more can be saved.
            content = max(content, other, key=lambda text: json.loads(text)["format"])
    Path("answers.json").write_text(content, "utf-8")


def _bundle(thing: Any) -> tuple[dict[str, Any], dict[str, Any]]:
    """Return a thing's forms by MIME type, and their metadata, as IPython would find them."""
    data, metadata = {}, {}
    if not isinstance(thing, type):
        if bundle := getattr(thing, "_repr_mimebundle_", lambda: None)():
            data, metadata = bundle if isinstance(bundle, tuple) else (bundle, {})
        for kind in "html", "latex":
            if text := getattr(thing, f"_repr_{kind}_", lambda: None)():
                data = {f"text/{kind}": text} | data
    return data if "text/plain" in data else data | {"text/plain": repr(thing)}, metadata


def _output(data: dict[str, Any], metadata: dict[str, Any]) -> dict[str, Any]:
    """Return the richest form that the page can show."""
    if WIDGET in data:
        return {"widget": data[WIDGET]["model_id"]}
    if "text/html" in data:
        return {"html": data["text/html"]}
    if (kind := "image/svg+xml") in data:
        return {"svg": data[kind], "alt": data.get("text/plain", ""), **metadata.get(kind, {})}
    if "text/latex" in data:
        from cgtcourse.formulas import maths

        return {"html": f"<p>{maths(data['text/latex'].strip('$'))}</p>"}
    return {"text": data.get("text/plain", "")}


def _explained(error: BaseException) -> str:
    """Return a traceback of the reader's own lines."""
    report = traceback.TracebackException.from_exception(error)
    report.stack[:] = [frame for frame in report.stack if frame.filename.startswith(CELL)][-10:]
    if isinstance(error, SyntaxError) and error.filename == "<unknown>":
        report.filename = "<cell>"
    return "".join(report.format(chain=False)).strip()


if __name__ == "__main__":
    absent: dict[str, Any] = dict.fromkeys(["matplotlib", "numpy", "PIL"])  # As in a page.
    sys.modules |= absent
    posts: list[str] = []
    kernel = Kernel(posts.append)
    for line in sys.stdin.readlines():
        kernel.handle(line)
    Path("posts").write_text(f"[{','.join(posts)}]", "utf-8")
