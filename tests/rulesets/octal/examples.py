from cgtlib import Octal

EXAMPLES = [Octal("0.77", 4), Octal("0.137", 6), Octal("0.07", 3, 1, 2), Octal("0.4", 5)]
EXAMPLES += [Octal("4.3", 3), Octal("4.07", 4, 2)]
