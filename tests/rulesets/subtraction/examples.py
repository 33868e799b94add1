from cgtlib import Subtraction

EXAMPLES = [Subtraction({1}, 0), Subtraction({2, 3}, 9), Subtraction({1, 3, 4}, 6)]
