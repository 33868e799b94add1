from cgtlib import Snort

EXAMPLES = [Snort([("a", "b"), ("b", "c")]), Snort([(0, 1), (1, 2), (2, 3), (4,)], blue=[1])]
