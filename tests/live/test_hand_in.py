"""The example sheet as a link: set, handed in by three students, and marked."""

import pytest
from playwright.sync_api import expect

from cgtcourse import main
from cgtcourse.sheet import sheet_called
from tests.course.piles import layouts
from tools.learner import answer_card, give_id, hand_in
from tools.site import serving

TABLE = """student,week1-stalk,week1-simplest,week1-outcome,week1-move,total
ab101,1,1,1,1,4
BC202,0,0,1,1,2
zoë3,1,1,0,1,3
"""
SLIPS = {
    "ab101": {},
    "BC202": {"week1-stalk": "5", "week1-simplest": "3/2"},
    "zoë3": {"week1-outcome": "zero"},
}
REFUSE = "Object.defineProperty(window, 'localStorage', {get() { throw new Error('No.') }})"


@pytest.mark.tour
def test_a_sheet_set_as_a_link_comes_back_right_from_every_site(node, tab, tmp_path, capsys):
    source, sheets, site = (str(tmp_path / x) for x in ("week-1.md", "sheets", "site"))
    assert main(["build", source, "--to", sheets, "--example"]) == 0
    assert main(["export", site, "--from", sheets, "--live", "--no-solutions"]) == 0
    asked_of, attempts = sheet_called(source).asked_of, {}
    with serving(tmp_path / "site") as address:
        for student, slips in SLIPS.items():
            # On a narrow card, pointing at one of her many coins must not shift them.
            reader = tab(viewport={"width": 390 if student == "zoë3" else 1000, "height": 700})
            if student == "zoë3":
                reader.page.add_init_script(REFUSE)
            reader.open(f"{address}week-1.html")
            expect(reader.cell('name="week1-stalk"')).to_contain_text("given your ID")
            give_id(reader.cell("check.student"), student)
            expect(reader.cell('name="week1-move"').locator(".cgt-face")).to_be_visible()
            files = [hand_in(reader.awake().cell("check.hand_in"), "0 of 4")]
            for name, _, _, question, _ in asked_of(student):
                text = slips.get(name, question.right_answer())
                assert answer_card(reader.cell(f'name="{name}"'), text) == "kept"
            if student == "ab101":
                reader.page.reload()
            files += [hand_in(reader.awake().cell("check.hand_in"), "4 of 4")]
            attempts[f"Student {student}"] = files
            reader.page.close()
    for pile in layouts(attempts).values():
        (tmp_path / "class.zip").write_bytes(pile)
        capsys.readouterr()
        assert main(["marks", source, str(tmp_path / "class.zip")]) == 0
        assert capsys.readouterr().out == TABLE
