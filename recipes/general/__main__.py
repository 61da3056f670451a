"""Prints the rule-derived pairs of the `general` knowledge base, as JSON Lines.

The argument is the index of people's charts that are learned from too. Where those speak, these pairs do not.
"""

import json
import random
import sys
from collections.abc import Iterator
from pathlib import Path

from recipes.general.designs import Design, designs_for
from recipes.general.guidelines import demerits
from recipes.general.requests import made_up_request
from recipes.general.shapes import shape_of_request, shapes_chosen_for

# How many tables to make up for each set of fields.
TABLES = {
    "Q": 16, "N": 16, "G": 4, "T": 10, "XY": 6,
    "QQ": 28, "NQ": 50, "TQ": 30, "GQ": 14, "SQ": 24, "CQ": 10, "NN": 24, "NT": 14, "NG": 6,
    "QQN": 30, "TQN": 54, "NNQ": 54, "SQN": 12, "QQQ": 8, "QQG": 6, "TQQ": 20, "NNN": 4, "XYQ": 4, "XYN": 3,
}  # fmt: skip


# A first choice is what a user sees, so the pairs that set it against its nearest rivals count as this many.
RIVAL_WEIGHTS = (8, 6, 5, 4, 3, 2, 2)


def pairs_among(designs: list[Design], draw: random.Random) -> Iterator[tuple[Design, Design, int]]:
    """The first few places matter most. Beyond them, any chart only has to lose to those."""
    score = {design.facts: demerits(design) for design in designs}
    ranked = sorted(designs, key=lambda design: (score[design.facts], draw.random()))
    sound = [design for design in ranked if not design.is_careless]
    if not sound:
        return
    firsts = [(sound[0], other) for other in sound[1:20]]
    weights = dict(zip(firsts, RIVAL_WEIGHTS, strict=False))
    candidates = firsts + [(draw.choice(sound[:6]), draw.choice(sound[:30])) for _ in range(6)]
    if len(sound) < len(ranked):
        candidates += [(sound[0], other) for other in ranked[1:10]]
        candidates += [(draw.choice(ranked[:14]), draw.choice(ranked[:200])) for _ in range(10)]
        # Pairs that differ in one respect show what each respect is worth.
        for _ in range(24):
            one = draw.choice(ranked[: draw.choice([10, 60, 400])])
            facts = set(one.facts)
            others = draw.sample(ranked, min(len(ranked), 1500))
            nearest = sorted(others, key=lambda other: len(facts.symmetric_difference(other.facts)))[1:6]
            for other in draw.sample(nearest, min(2, len(nearest))):
                candidates += [(one, other), (other, one)]
    for better, worse in dict.fromkeys(candidates):
        # The guidelines are too rough to part two unsound charts by a hair.
        if score[better.facts] + better.is_careless < score[worse.facts]:
            yield better, worse, weights.get((better, worse), 1)


def main() -> None:
    chosen_for = shapes_chosen_for(Path(sys.argv[1])) if sys.argv[1:] else set()
    draw = random.Random(0)
    for kinds, count in TABLES.items():
        for table in range(count):
            request = made_up_request(kinds, draw)
            designs = designs_for(request, careless=table % (3 if len(kinds) < 3 else 6) == 0)
            if kinds == "TQQ":
                designs += designs_for(request.folded(draw.choice(["same", "mixed"])), careless=False)
            for better, worse, weight in pairs_among(designs, draw):
                # People's choices are only set against charts that `recommend` could propose.
                if better.is_careless or worse.is_careless or shape_of_request(request) not in chosen_for:
                    pair = {"positive": better.facts, "negative": worse.facts, "weight": weight}
                    print(json.dumps({"source": "rule-derived"} | pair))


main()
