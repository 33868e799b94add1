import io

import numpy as np
import pytest
from PIL import Image

from cgtlib import Hackenbush, draw, gallery
from tests.pictures.labels import sketches


@pytest.mark.parametrize("g", [gallery("giraffe"), gallery("lighthouse"), gallery("daisy")])
def test_a_preview_is_what_the_cut_removes(g):
    def ink(pieces):
        return sorted(np.round(piece.shapes[0].path.points, 6).tolist() for piece in pieces)

    before = sketches(draw.position(g))[0]
    for (_, label), target in before.targets.items():
        after = sketches(draw.position(g.cut(label)))[0]
        assert ink(set(before.pieces) - set(target.drops)) == ink(after.pieces)


def test_the_three_colours_differ_in_pattern_when_printed_grey():
    def light_share(letter):
        """Return how much of the line up the middle of a branch is light."""
        grey = np.array(
            Image.open(io.BytesIO(draw.position(Hackenbush.stalk(letter)).png(3))).convert("L")
        )
        height, width = grey.shape
        return (grey[int(0.3 * height) : int(0.68 * height), width // 2] > 190).mean()

    assert light_share("B") == 0
    assert 0.2 < light_share("G") < 0.6
    assert light_share("R") == 1
