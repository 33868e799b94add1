"""Worked solutions in the lesson's own words."""


def solutions() -> dict[str, list[str]]:
    return {
        "2-warm-up": [
            "BRB and RBR are each other's negatives, so they cancel, whatever they are worth.",
            "That leaves two blue spare moves against three red ones: 2 − 3 = −1.",
        ],
        "2-three-branches": [
            "The balance is level with 4 copies of BRB against 3 red branches.",
            "So 4 copies are worth 3 moves. Divide the red branches by the copies: "
            "each is worth 3/4.",
        ],
    }
