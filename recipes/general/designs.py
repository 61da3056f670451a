"""Made-up tables, and every chart that `recommend` could choose for them."""

import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import combinations
from math import prod
from pathlib import Path
from typing import Any

import clingo

type Json = dict[str, Any]

DOMAIN = Path(__file__).resolve().parents[2] / "domains" / "general"


@dataclass(frozen=True)
class Field:
    type: str
    unique: int
    skew: int = 0
    label_length: int = 0
    periods: int = 0  # that a suitable time unit gives; none for a column of years


@dataclass(frozen=True)
class Request:
    rows: int
    fields: tuple[Field, ...]
    task: str | None

    def keys(self) -> Iterator[tuple[int, ...]]:
        """The sets of fields that tell the rows apart, which here is whenever they have room to."""
        for size in (1, 2, 3):
            for members in combinations(range(len(self.fields)), size):
                room = prod(self.fields[f].unique for f in members)
                if room == self.rows or any(self.fields[f].unique == self.rows for f in members):
                    yield members


@dataclass(frozen=True)
class Channel:
    name: str
    field: Field | None
    role: str  # count, summary, period, bin, category, level, time or measure
    size: int  # its categories, bins or times; 0 for an amount
    is_log: bool
    is_stacked: bool
    is_grouped: bool


@dataclass(frozen=True)
class Design:
    request: Request
    mark: str
    channels: tuple[Channel, ...]
    facts: tuple[str, ...]


def made_up_request(kinds: str, draw: random.Random) -> Request:
    """`kinds` has a letter for each field: a Quantity, a Graded number, a Nominal field or a Time."""
    sizes: dict[str, Callable[[], int]] = {
        "N": lambda: draw.choice([2, 3, 3, 4, 5, 6, 7, 8, 10, 12, 16, 20, 30, 50, 120, 300, 900]),
        "G": lambda: draw.choice([2, 3, 5, 6, 8]),
        "T": lambda: draw.choice([3, 6, 12, 24, 60, 120, 400, 1500]),
        "Q": lambda: 0,
    }
    uniques = [sizes[kind]() for kind in kinds]
    grid = prod(unique for unique in uniques if unique)
    is_grid = "Q" in kinds and 1 < grid <= 6000 and draw.random() < 0.4
    rows = grid if is_grid else max(*uniques, draw.choice([4, 12, 40, 150, 400, 1500, 4000, 50_000, 10**6]))
    if "G" in kinds:
        rows = max(rows, 60)

    def field(kind: str, unique: int) -> Field:
        if kind == "Q":
            distinct = (
                rows
                if rows < 40 or (rows < 5000 and draw.random() < 0.3)
                else min(rows, draw.choice([35, 90, 300, 2500]))
            )
            return Field("number", distinct, skew=draw.choice([0, 0, 0, 1, 2, 4, 7]))
        if kind == "T":
            periods = draw.choice([0, unique]) if unique <= 24 else draw.choice([10, 20, min(48, unique - 1)])
            return Field("datetime", unique, periods=periods)
        if kind == "G":
            return Field("number", unique)
        return Field("string", unique, label_length=draw.choice([1, 4, 7, 9, 14, 25]))

    fields = tuple(field(kind, unique) for kind, unique in zip(kinds, uniques, strict=True))
    return Request(rows, fields, draw.choice([None, None, None, None, "value", "summary"]))


def given_facts(request: Request) -> Iterator[str]:
    yield f"attribute(number_rows,root,{request.rows})."
    if request.task:
        yield f"attribute(task,root,{request.task})."
    for f, field in enumerate(request.fields):
        stated: Json = {"name": f"f{f}", "type": field.type, "unique": field.unique}
        if field.type == "number":
            stated |= {"skew": field.skew, "min": 1}
        if field.type == "string":
            stated["max_length"] = field.label_length
        yield f"entity(field,root,f{f})."
        yield from (f"attribute((field,{key}),f{f},{value})." for key, value in stated.items())


def channel_of(item: str, name: str, request: Request, stated: dict[tuple[str, str], str]) -> Channel:
    def said(key: str) -> str:
        return stated.get((f"encoding({item})", key)) or stated.get((f"facet({item})", key), "")

    field = None if item == "count" else request.fields[int(item[1:])]
    scale = stated.get((f"scale({item})", "type"), "ordinal")
    if field is None or said("aggregate"):
        role, size = "summary" if field else "count", 0
    elif said("binning"):
        role, size = "period" if field.type == "datetime" else "bin", int(said("binning"))
    elif scale in ("ordinal", "categorical"):
        role, size = "category" if field.type == "string" else "level", field.unique
    else:
        role, size = ("time", field.unique) if field.type == "datetime" else ("measure", 0)
    return Channel(name, field, role, size, scale == "log", bool(said("stack")), bool(said("grouped")))


def hints_for(request: Request, given: tuple[str, ...]) -> list[str]:
    """What search.lp is told about the fields' numbers."""
    survey = ["attribute((field,ascending),f0,true)."]
    survey += [
        f"attribute((field,key),f{f},{k})." for k, members in enumerate(request.keys()) for f in members
    ]
    for f, field in enumerate(request.fields):
        if field.periods:
            survey.append(
                f"attribute((field,period_unit),f{f},year). attribute((field,periods),f{f},{field.periods})."
            )
    control = clingo.Control(["--warn=none"])
    for program in ("hard.lp", "fields.lp"):
        control.load(str(DOMAIN / program))
    control.add("\n".join([*given, *survey]))
    control.ground([("base", [])])
    return [f"{hint.symbol.arguments[0]}." for hint in control.symbolic_atoms.by_signature("hint", 1)]


def designs_for(request: Request, *, careless: bool) -> list[Design]:
    """With `careless`, also charts that `recommend` would never propose but that people do draw."""
    given = tuple(given_facts(request))
    hints = hints_for(request, given)
    control = clingo.Control(["--models=0", "--warn=none"])
    for program in ("hard.lp", "search.lp"):
        control.load(str(DOMAIN / program))
    control.add("\n".join([*given, *hints, "_known(boxplot;polar). #show entity/3. #show attribute/3."]))
    control.add(
        "_asked(scale,ordinal). :- fault(R,_), R != hidden_rows, R != axis_unused, R != too_many_categories."
        ":- not _axis(_)."
        if careless
        else ":- fault(_,_)."
    )
    control.ground([("base", [])])

    parts: dict[clingo.Symbol, tuple[str, str, str, str]] = {}

    def design_of(symbols: list[clingo.Symbol]) -> Design:
        for symbol in symbols:
            if symbol not in parts:
                key, owner, value = map(str, symbol.arguments)
                parts[symbol] = (f"{symbol}.", owner, key.rstrip(")").split(",")[-1], value)
        facts = sorted(parts[symbol] for symbol in symbols)
        stated = {(owner, key): value for _, owner, key, value in facts}
        channels = tuple(
            channel_of(owner[owner.index("(") + 1 : -1], value, request, stated)
            for (owner, key), value in stated.items()
            if key == "channel" and not owner.startswith("scale")
        )
        mark = "arc" if stated["view", "coordinates"] == "polar" else stated["mark", "type"]
        return Design(request, mark, channels, tuple(fact for fact, *_ in facts))

    with control.solve(yield_=True) as models:
        return sorted((design_of(list(model.symbols(shown=True))) for model in models), key=lambda d: d.facts)
