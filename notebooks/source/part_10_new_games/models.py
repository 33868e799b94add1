"""Model answers."""

from cgtlib.core import LEFT, RIGHT


def solutions() -> dict[str, list[str]]:
    return {
        "10-snort-star": [
            f"If {LEFT} paints the centre, all 10 outer nodes are hers alone: 10 spare moves.",
            "Painting an outer node instead would leave the other 9 open to both players.",
            f"In the same way, {RIGHT} does best to paint the centre and leave −10.",
            "So the star is {10|−10}, which is ±10.",
        ]
    }
