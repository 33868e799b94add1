from cgtlib import Amazons

EXAMPLES = [Amazons("x.o"), Amazons("x.|.o"), Amazons("x.#o|.##."), Amazons(".##|#x.")]
