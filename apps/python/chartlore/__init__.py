"""Learn visualization design rules from ranked pairs of charts, and get advice by them."""

from chartlore import layout
from chartlore._core import InputError, version
from chartlore._inputs import Notice, Table
from chartlore.advice import Recommendation, Recommendations, convert, explain, lint, rank, recommend
from chartlore.corpora import Labelling, audit, label, pairs
from chartlore.knowledge import KnowledgeBase, Rule, evaluate, learn, load
from chartlore.tables import read_table, schema

__version__ = version
__all__ = [
    "InputError",
    "KnowledgeBase",
    "Labelling",
    "Notice",
    "Recommendation",
    "Recommendations",
    "Rule",
    "Table",
    "audit",
    "convert",
    "evaluate",
    "explain",
    "label",
    "layout",
    "learn",
    "lint",
    "load",
    "pairs",
    "rank",
    "read_table",
    "recommend",
    "schema",
]
