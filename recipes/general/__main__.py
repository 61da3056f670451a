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
    "Q": 12, "N": 12, "G": 3, "T": 8, "XY": 6,
    "QQ": 18, "NQ": 36, "TQ": 26, "GQ": 10, "SQ": 10, "CQ": 8, "NN": 16, "NT": 12, "NG": 4,
    "QQN": 30, "TQN": 48, "NNQ": 24, "SQN": 8, "QQQ": 8, "QQG": 6, "TQQ": 18, "NNN": 4, "XYQ": 4, "XYN": 3,
}  # fmt: skip


def pairs_among(designs: list[Design], draw: random.Random) -> Iterator[tuple[Design, Design]]:
    """The first few places matter most. Beyond them, any chart only has to lose to those."""
    score = {design.facts: demerits(design) for design in designs}
    ranked = sorted(designs, key=lambda design: (score[design.facts], draw.random()))
    sound = [design for design in ranked if not design.is_careless]
    if not sound:
        return
    candidates = [(sound[0], other) for other in sound[1:14]]
    candidates += [(draw.choice(sound[:6]), draw.choice(sound[:30])) for _ in range(8)]
    if len(sound) < len(ranked):
        candidates += [(sound[0], other) for other in ranked[1:10]]
        candidates += [(draw.choice(ranked[:14]), draw.choice(ranked[:200])) for _ in range(14)]
        candidates += [(draw.choice(ranked[:20]), draw.choice(ranked)) for _ in range(8)]
        # Pairs that differ in one respect show what each respect is worth.
        for _ in range(24):
            one = draw.choice(ranked[: draw.choice([10, 60, 400, len(ranked)])])
            facts = set(one.facts)
            others = draw.sample(ranked, min(len(ranked), 1500))
            nearest = sorted(others, key=lambda other: len(facts.symmetric_difference(other.facts)))[1:6]
            for other in draw.sample(nearest, min(2, len(nearest))):
                candidates += [(one, other), (other, one)]
    for better, worse in dict.fromkeys(candidates):
        if score[better.facts] < score[worse.facts]:
            yield better, worse


def main() -> None:
    chosen_for = shapes_chosen_for(Path(sys.argv[1])) if sys.argv[1:] else set()
    draw = random.Random(0)
    for kinds, count in TABLES.items():
        for table in range(count):
            request = made_up_request(kinds, draw)
            designs = designs_for(request, careless=table % (3 if len(kinds) < 3 else 6) == 0)
            if kinds == "TQQ":
                designs += designs_for(request.folded(draw.choice(["same", "mixed"])), careless=False)
            for better, worse in pairs_among(designs, draw):
                # People's choices are only set against charts that `recommend` could propose.
                if better.is_careless or worse.is_careless or shape_of_request(request) not in chosen_for:
                    print(json.dumps({"source": "rule-derived", "positive": better.facts, "negative": worse.facts}))


main()
