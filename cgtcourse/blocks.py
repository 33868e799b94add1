"""Render an exercise's `{mistake}` and `{solution}` blocks, and hold them to its question."""

import re
from pathlib import Path

from cgtcourse.latex import as_latex
from cgtcourse.markup import as_text, cleaned, prose
from cgtcourse.source import Block, BuildError
from cgtlib.check.question import Question
from cgtlib.check.written import Words, Written
from cgtlib.core import CgtError


def attach(source: Path, blocks: list[Block], question: Question) -> None:
    """Give a question these blocks in place of what any file has for it, or refuse one of them."""
    question.written = Written(None, {})
    for block in blocks:
        words = _rendered(source, block)
        if block.kind == "solution":
            if question.written.solution:
                raise BuildError(source, block.line, "this exercise has a solution already.")
            question.written = question.written._replace(solution=words)
        elif wrong := _fault(block.answer, question):
            raise BuildError(source, block.line, wrong)
        else:  # A verdict's first line, which runs on from its heading.
            html = re.sub(r"^<p>(.*?)</p>", r"\1", words.html, flags=re.DOTALL)
            question.written.mistakes[block.answer] = Words(" ".join(words.text.split()), html)


def _fault(answer: str, question: Question) -> str:
    """Say why this answer cannot be the question's next mistake, or return ""."""
    if question.kind in ("function", "proof"):
        return f"a {question.kind} has no one wrong answer to name. It takes only a solution."
    verdict = question.mark(answer)
    if verdict.status == "unattempted":
        return "name the wrong answer on this line, as in ```{mistake} 5"
    if verdict.status == "right":
        return f"{answer} is a right answer, so it is no mistake."
    if verdict.html:
        return f"{answer} is the same answer as the {verdict.trap} above."
    try:
        question.read(answer)  # An answer with several readings can be marked, but names no one.
    except CgtError as refusal:
        return f"{answer} cannot be read as one answer. {refusal}"
    return "" if verdict.status == "wrong" else f"{answer} cannot be read. {verdict.words}"


def _rendered(source: Path, block: Block) -> Words:
    files: list[str] = []
    html = cleaned(prose(block.markdown, spelt=True), files.append).strip()
    if files:
        wrong = f"a card cannot show or link to a file, such as {files[0]}."
        raise BuildError(source, block.line, wrong)
    return Words(as_text(html), html, as_latex(block.markdown))
