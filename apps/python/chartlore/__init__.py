"""Learn visualization design rules from ranked pairs of charts, and get advice by them."""

from chartlore import layout
from chartlore._core import InputError, version
from chartlore._inputs import Notice
from chartlore.advice import Recommendation, Recommendations, explain, lint, rank, recommend, schema
from chartlore.knowledge import KnowledgeBase, Rule, evaluate, learn, load

__version__ = version
__all__ = [
    "InputError",
    "KnowledgeBase",
    "Notice",
    "Recommendation",
    "Recommendations",
    "Rule",
    "evaluate",
    "explain",
    "layout",
    "learn",
    "lint",
    "load",
    "rank",
    "recommend",
    "schema",
]
