"""See what an exercise's card says: `python -m tools.answer NAME [ANSWER ...]`.

Each answer is text, as typed in the card. With none, show the right answer and the solution.
"""

import sys

from cgtlib.check.syllabus import lessons
from tools.record import exercises


def main(name: str = "", *answers: str) -> None:
    its_lesson = (lesson for lesson in lessons() if name.startswith(f"{lesson.number}-"))
    verdicts = (verdict for lesson in its_lesson for verdict in exercises(lesson))
    asked = {v.question.key: v.question for v in verdicts if v.question}
    if name not in asked:
        sys.exit(f"Name one of {', '.join(asked)}." if asked else __doc__)
    for answer in answers:
        verdict = asked[name].mark(answer)
        print(f"{answer} -> {verdict.status}\n{verdict.message}\n")
    if not answers:
        print(f"{asked[name].right_answer()}\n{asked[name].solution()}")


if __name__ == "__main__":
    main(*sys.argv[1:])
