from cgtlib import Nim, draw


def test_a_counter_takes_all_above_it():
    marks = {mark.label: mark for mark in draw.position(Nim(2, 4)).marks}
    assert set(marks[1, 1].drops) == {marks[1, size].target for size in (1, 2, 3)}
