"""axe-core finds nothing serious in any widget, in the light theme or the dark."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tools.learner import answer_card, make_a_move

CELLS = [
    """from cgtlib import *
play(Nim(2) + Hackenbush.stalk("BR"), side="Ruby", values=True, ending="So there.")""",
    'check.value("{0|3}", answer=...)',
    'check.outcome("*", answer=...)',
    'check.position(worth="3/4", kind=Hackenbush, answer=...)',
    'check.proof(check.claim("1/2 + 1/2", "=", 1))',
    'play("*40", first="Ruby", hidden=True)',
    'pad(Hackenbush([(0, 1, "blue"), (0, 1, "red")], {1: (3, 2), "foot 0": (2, 0)}))',
    'calculator("{1|")',
    """explore(lambda n, t, few, many, tick: Nim(n), n=(1, 5), t=(0, 1, "1/4"), few=["a", "b"],
        many=list("abcdefgh"), tick=True)""",
    "check.practice(seed=1)",
    "check.progress()",
]


@pytest.fixture(scope="module")
def notebook(lab):
    notebook = lab.new(*CELLS)
    make_a_move(notebook.output(0).locator(".cgt-board"))
    assert answer_card(notebook.output(1), "3/2") == "wrong"
    assert answer_card(notebook.output(2), "fuzzy") == "right"
    return notebook


@pytest.mark.parametrize("theme", ["Dark", "Light"])
def test_nothing_is_seriously_inaccessible(lab, notebook, theme):
    lab.command("apputils:change-theme", theme=f"JupyterLab {theme}")
    expect(lab.page.locator("body")).to_have_attribute("data-jp-theme-name", f"JupyterLab {theme}")
    expect(lab.page.locator("#jupyterlab-splash")).to_have_count(0)
    # axe-core cannot judge the contrast of what is scrolled out of sight. It takes that to be
    # everything, unless JupyterLab's body, which holds the page without wrapping it, has a height.
    lab.page.evaluate("document.body.style.minHeight = '100vh'")
    size = lab.page.viewport_size
    lab.page.set_viewport_size({**size, "height": 6500})
    try:
        notebook.output(0)
        wanted = {"resultTypes": ["violations", "passes"]}
        found = Axe().run(lab.page, ".jp-NotebookPanel .jp-OutputArea-output", wanted).response
    finally:
        lab.page.set_viewport_size(size)
    serious = [
        f"{rule['id']}: {node['html'][:150]} {node['failureSummary'][:260]}"
        for rule in found["violations"]
        if rule["impact"] in ("serious", "critical")
        for node in rule["nodes"]
    ]
    judged = {rule["id"]: len(rule["nodes"]) for rule in found["passes"]}
    assert judged["color-contrast"] > 100 and judged["aria-input-field-name"] >= 2
    assert not serious, "\n".join(serious)
    assert not notebook.errors()
