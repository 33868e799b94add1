from playwright.sync_api import expect

from tools.learner import click_targets


def test_a_proof_is_played_by_mouse_and_keys_and_is_back_after_a_restart(lab):
    notebook = lab.new(
        "from cgtlib import Hackenbush, check",
        'half = Hackenbush.stalk("BR")\n'
        'check.proof(check.claim(half + half, "=", 1), answer=..., name="browser-halves")',
    )
    output, keys = notebook.output("check.proof"), notebook.page.keyboard
    proof = output.locator(".cgt-proof")

    def after(do, status):
        expect(proof).to_have_attribute("data-busy", "false")
        redraws = proof.get_attribute("data-redraws")
        do()
        expect(proof).not_to_have_attribute("data-redraws", redraws)
        expect(proof.locator(".cgt-phase")).to_contain_text(status)

    def cut(words, status):
        after(lambda: click_targets(proof, words), status)
        notebook.page.mouse.move(0, 0)  # Or else Enter takes the move that it points at.

    def press(key, status):
        after(lambda: keys.press(key), status)

    cut("3rd part", "You have no move. Lazuli wins.")
    press("Enter", "Case 1: your move, Ruby")
    press("h", "Case 1: your move, Ruby")
    press("Enter", "Case 1 is closed")
    expect(proof.locator(".cgt-story")).to_contain_text("B cancels R")
    after(proof.locator(".cgt-next").click, "Case 2: your move, Lazuli")
    cut("2nd part", "Case 2 is closed")
    press("Enter", "Case 3")
    keys.press("ArrowRight")
    press("Enter", "Case 3.1")
    press("u", "Case 3:")
    expect(proof.locator(".cgt-tally")).to_have_text("2 of 3 done")

    lab.wait("() => jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    notebook.run_all()
    notebook.output("check.proof")
    cut("1st part", "Case 3.1")
    cut("cut blue", "Proved")
    expect(proof.locator(".cgt-end")).to_have_text("That covers every case, so BR + BR = 1. ∎")
    expect(output.locator(".cgt-verdict")).to_contain_text("You have proved")
    assert not notebook.errors()
