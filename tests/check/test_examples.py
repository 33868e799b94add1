"""Each example in docs/exercises.md works when it alone is copied."""

import subprocess
import sys
from pathlib import Path

# In a process of its own, since an example signs up a trap. A check never raises, so every verdict
# is looked at, and a blank is tried with its right answer.
COPY = r"""
import ast, re, sys
from pathlib import Path

verdicts = 0
for example in re.findall(r"```python\n(.*?)```", Path(sys.argv[1]).read_text("utf-8"), re.S):
    names = {}
    for step in ast.parse(example).body:
        code = ast.unparse(step)
        shown = (eval if isinstance(step, ast.Expr) else exec)(code, names)
        if hasattr(shown, "status"):
            verdicts += 1
            assert shown.status == ("unattempted" if "answer=..." in code else "right"), code
            answer = shown.question.right_answer()
            assert answer is None or shown.question.mark(answer), code
print(verdicts)
"""


def test_each_example_runs_by_itself():
    page = Path(__file__).parents[2] / "docs/exercises.md"
    ran = subprocess.run([sys.executable, "-c", COPY, page], capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr
    assert int(ran.stdout) >= 9
