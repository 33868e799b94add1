from playwright.sync_api import expect

from cgtlib.course.export import export_course


def test_with_scripts_off_a_reader_follows_a_link_sees_boards_and_opens_a_hint(browser, tmp_path):
    index, *_ = export_course(tmp_path)
    with browser.new_context(java_script_enabled=False, offline=True) as context:
        page = context.new_page()
        page.goto(index.as_uri())
        page.locator("main a[href^='part-2']").first.click()
        boards = page.locator(".highlight:has-text('play(') + .output img")
        expect(boards.first).to_be_visible()
        assert boards.count() == page.locator(".highlight:has-text('play(')").count()
        assert all(board.bounding_box()["height"] > 80 for board in boards.all())
        expect(page.locator("math:visible").first).to_be_visible()
        hint = page.locator("details", has_text="Hint").first
        expect(hint.locator("p").first).to_be_hidden()
        hint.locator("summary").click()
        expect(hint.locator("p").first).to_be_visible()
