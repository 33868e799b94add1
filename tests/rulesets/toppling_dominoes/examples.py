from cgtlib import TopplingDominoes

EXAMPLES = [TopplingDominoes(row) for row in ("BR", "GBR", "BBRGR", "")]
