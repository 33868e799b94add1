from cgtlib import ToadsAndFrogs

EXAMPLES = [ToadsAndFrogs(strip) for strip in ("", "T.TFF", "TT..F", "T.TTFF.F")]
