"""Prints the rule-derived pairs of the `general` knowledge base, as JSON Lines."""

import json
import random
from collections.abc import Iterator

from recipes.general.designs import Design, designs_for, made_up_request
from recipes.general.guidelines import demerits

# How many tables to make up for each set of fields.
TABLES = {
    "Q": 14, "N": 14, "G": 4, "T": 12,
    "QQ": 20, "NQ": 44, "TQ": 36, "GQ": 10, "NN": 20, "NT": 14, "NG": 6,
    "QQN": 30, "TQN": 36, "NNQ": 22, "QQQ": 6, "QQG": 6, "TQQ": 6, "NNN": 6,
}  # fmt: skip


def pairs_among(designs: list[Design], draw: random.Random) -> Iterator[tuple[Design, Design]]:
    """The first few places matter most. Beyond them, any chart only has to lose to those."""
    score = {design.facts: demerits(design) for design in designs}
    ranked = sorted(designs, key=lambda design: (score[design.facts], draw.random()))
    candidates = [(ranked[0], other) for other in ranked[1:14]]
    candidates += [(draw.choice(ranked[:8]), draw.choice(ranked[:30])) for _ in range(14)]
    candidates += [(draw.choice(ranked[:14]), draw.choice(ranked[:200])) for _ in range(14)]
    candidates += [(draw.choice(ranked[:20]), draw.choice(ranked)) for _ in range(10)]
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
    draw = random.Random(0)
    for kinds, count in TABLES.items():
        for table in range(count):
            designs = designs_for(
                made_up_request(kinds, draw), careless=table % (3 if len(kinds) < 3 else 6) == 0
            )
            for better, worse in pairs_among(designs, draw):
                print(
                    json.dumps({"source": "rule-derived", "positive": better.facts, "negative": worse.facts})
                )


main()
