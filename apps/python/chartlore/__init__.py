"""Learn visualization design rules from ranked pairs of charts, and get advice by them."""

from chartlore import layout
from chartlore._core import InputError, version
from chartlore._inputs import Notice, Table
from chartlore.advice import (
    Dashboard,
    Picture,
    Recommendation,
    Recommendations,
    convert,
    dashboard,
    draw,
    explain,
    lint,
    lint_all,
    rank,
    recommend,
)
from chartlore.corpora import Labelling, audit, label, pairs
from chartlore.knowledge import KnowledgeBase, Rule, evaluate, learn, load
from chartlore.tables import read_table, schema

__version__ = version
__all__ = [
    "Dashboard",
    "InputError",
    "KnowledgeBase",
    "Labelling",
    "Notice",
    "Picture",
    "Recommendation",
    "Recommendations",
    "Rule",
    "Table",
    "audit",
    "convert",
    "dashboard",
    "draw",
    "evaluate",
    "explain",
    "label",
    "layout",
    "learn",
    "lint",
    "lint_all",
    "load",
    "pairs",
    "rank",
    "read_table",
    "recommend",
    "schema",
]
