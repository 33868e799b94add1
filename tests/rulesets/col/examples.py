from cgtlib import Col

EXAMPLES = [Col([(0, 1), (1, 2)]), Col([(0, 1), (1, 2), (2, 3), (3, 4), (5,)], red=[2])]
