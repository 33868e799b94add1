from cgtlib import Nim, PokerNim

EXAMPLES = [Nim(), Nim(3), Nim(1, 0, 2, 2), PokerNim(1, 2, reserve=2)]
