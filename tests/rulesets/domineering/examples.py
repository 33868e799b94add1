from cgtlib import LEFT, Domineering

EXAMPLES = [
    Domineering.empty(2, 3),
    Domineering("..#.|.##."),
    Domineering.empty(3, 2).place(LEFT, 0, 0),
]
