from playwright.sync_api import expect

from cgtcourse.export import export_course
from cgtlib.files import shipped_folder


def test_with_scripts_off_a_reader_follows_a_link_sees_boards_and_opens_a_hint(browser, tmp_path):
    index, *_ = export_course(tmp_path)
    with browser.new_context(java_script_enabled=False, offline=True) as context:
        page = context.new_page()
        page.goto(index.as_uri())
        page.locator("main a[href^='part-2']").first.click()
        boards = page.locator(".output img[alt^='A board for']")
        expect(boards.first).to_be_visible()
        lesson = next(shipped_folder().glob("part-2-*.ipynb")).read_text("utf-8")
        assert boards.count() == lesson.count('"A board for')
        assert all(board.bounding_box()["height"] > 80 for board in boards.all())
        hint = page.locator("details", has_text="Hint").first
        expect(hint.locator("p").first).to_be_hidden()
        hint.locator("summary").click()
        expect(hint.locator("p").first).to_be_visible()

        # On a phone no figure is cut off, and a tap shows a wide one at its full size.
        page.set_viewport_size({"width": 390, "height": 700})
        page.goto(next(tmp_path.glob("part-7b-*.html")).as_uri())
        expect(page.locator("math:visible").first).to_be_visible()
        images = page.locator(".output img")
        sizes = "all => all.map(x => [x.getBoundingClientRect().right, +x.getAttribute('width')])"
        rights, widths = zip(*images.evaluate_all(sizes), strict=True)
        assert max(rights) <= 390 and max(widths) > 600
        widest = images.nth(widths.index(max(widths)))
        widest.click()
        assert widest.bounding_box()["width"] == max(widths)
        assert page.evaluate("document.documentElement.scrollWidth") == 390
