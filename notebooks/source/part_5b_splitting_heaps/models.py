"""Model answers."""

from cgtlib.core import LEFT, RIGHT


def solutions() -> dict[str, list[str]]:
    """Return the worked solutions that the lesson writes for itself, by exercise."""
    return {
        "5b-chomp-move": [
            "The zeros [2, 1] and [3, 2] have a top row that is one longer than the bottom.",
            "Any bite spoils that shape, and one more restores it, until only the poison is left.",
            "So leave [4, 3]: bite at (1, 3), the bottom right square.",
        ],
        "5b-misere-move": [
            f"Only one heap is larger than one, so {LEFT} chooses how many single counters remain.",
            f"She wants an odd number. Then {RIGHT} takes one, she takes one, and "
            f"{RIGHT} takes the last.",
            "There are three singles already. So take 3 from row 1, which is all of it.",
        ],
        "5b-chomp-and-pins": [
            "Without the poison, the arms of the L are Nim heaps of 5 and 3, and 5 ⊕ 3 = 6.",
            "Kayles has period 12 from row 71. So a row of 118 is like one of 82, with value 2.",
            "The two together have 6 ⊕ 2 = 4, so a heap of 4 cancels them.",
        ],
    }
