from cgtlib import Corridor

EXAMPLES = [Corridor(3), Corridor(2, stones=1), -Corridor(2), Corridor(0)]
