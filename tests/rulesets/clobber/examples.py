from cgtlib import Clobber

EXAMPLES = [Clobber("xxo"), Clobber("xo|ox"), Clobber("xo.x|#.oo"), Clobber("x.o")]
