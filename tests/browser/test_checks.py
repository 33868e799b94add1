from playwright.sync_api import expect

from cgtlib.check.practising import Practice


def test_practice_is_answered_refuted_and_scored_in_the_widget(lab):
    notebook = lab.new("from cgtlib import check", 'check.practice("fractions", seed=1)')
    output = notebook.output("check.practice")
    box, card = output.locator(".cgt-answer"), output.locator(".cgt-practice")

    def answer(text, status):
        box.fill(text)
        box.press("Enter")
        expect(card).to_have_attribute("data-status", status)

    answer("<b>{1|", "unreadable")
    expect(card.locator(".cgt-verdict")).to_contain_text("<b>{1|")
    answer("-5/2", "wrong")
    board = output.locator(".cgt-board")
    board.locator(".cgt-reply").click()
    expect(board).to_have_attribute("data-played", "1")
    expect(board).to_have_attribute("data-busy", "false")
    while not board.get_attribute("data-winner"):
        played = board.get_attribute("data-played")
        board.locator(".cgt-move").first.dispatch_event("click")
        expect(board).to_have_attribute("data-played", str(int(played) + 2))
        expect(board).to_have_attribute("data-busy", "false")
    expect(board.locator(".cgt-note")).to_contain_text("than −5/2")

    answer(Practice("fractions", seed=1).question.right_answer(), "right")
    expect(board).to_have_count(0)
    notebook.page.keyboard.press("Enter")
    expect(card.locator(".cgt-prompt")).to_contain_text("2. ")
    expect(card.locator(".cgt-score")).to_have_text("0 of 1 right first time")

    card.get_by_role("button", name="easy").click()
    notebook.settle()
    expect(card.locator(".cgt-prompt")).to_contain_text("2. ")

    card.locator(".cgt-topic").select_option("Hackenbush")
    card.get_by_role("button", name=Practice("Hackenbush", seed=1).question.right_answer()).click()
    expect(card).to_have_attribute("data-status", "right")
    assert not notebook.errors()
