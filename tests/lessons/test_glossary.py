"""The glossary has every term that a lesson defines, and its spellings read as their symbols."""

import html
import re

import pytest

from cgtlib import check, game, identical
from cgtlib.check.syllabus import lessons
from tests.lessons.stated import RELATIONS
from tools.sources import source_of

GLOSSARY = source_of("glossary").read_text("utf-8")
HEADING = re.compile(r"(Exercise|Challenge|Example|Warm-up|Theorem|Lemma|A place to stop)\b")
CONTROLS = {
    "Undo",
    "Restart",
    "Hint",
    "Play it",
    "First move",
    "Next case",
    "Values",
    "Shift+Enter",
}
TYPED = [
    (symbol, html.unescape(typed))
    for symbol, typed in re.findall(
        r"(?m)^\| \$(.+?)\$ \| (?:`|<code>)(.+?)(?:`|</code>)", GLOSSARY
    )
]


def bold(source):
    prose = re.sub(r"(?ms)^(`{3,}).*?^\1$|`[^`]*`", "", source)
    return [" ".join(words.split()) for words in re.findall(r"\*\*(.+?)\*\*", prose, re.DOTALL)]


def plain(term):
    return term.lower().removeprefix("the ").rstrip(".").removesuffix("s")


def missing(source):
    """Return the bold terms and named theorems of a source that the glossary lacks."""
    terms = [words for words in bold(source) if words not in CONTROLS and not HEADING.match(words)]
    terms += re.findall(r"\*\*(?:Theorem|Lemma) \((.+?)\)", source)
    entries = {plain(term) for term in bold(GLOSSARY)}
    return [term for term in terms if plain(term) not in entries]


@pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.number)
def test_every_bold_term_and_named_theorem_has_an_entry(lesson):
    assert missing(source_of(lesson.notebook).read_text("utf-8")) == []


def test_a_term_with_no_entry_is_caught():
    text = "**Exercise 1.** **Undo** the **stalks**, if **loopy**. **Theorem (Zermelo).**"
    assert missing(text) == ["loopy", "Zermelo"]


def test_every_spelling_is_tried():
    assert len(TYPED) == len(re.findall(r"\| (?:`|<code>)", GLOSSARY)) > 0


@pytest.mark.parametrize("symbol, typed", TYPED)
def test_what_is_typed_reads_as_its_symbol(symbol, typed):
    if symbol in RELATIONS:
        assert check.claim(0, typed, 0).relations == RELATIONS[symbol]
    else:
        assert identical(game(typed), game(symbol))
