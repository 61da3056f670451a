"""Every chart that `recommend` could choose for a made-up request, and some that it would not."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import clingo

from recipes.general.requests import Field, Request

DOMAIN = Path(__file__).resolve().parents[2] / "domains" / "general"

# People do draw charts that break these, so `rank` and `lint` need a cost for them.
CARELESS = ("hidden_rows", "axis_unused", "too_many_categories", "too_many_marks")


@dataclass(frozen=True)
class Channel:
    name: str
    field: Field | None
    use: str  # count, summary, period, bin, category, level, time, step or measure
    size: int  # its categories, bins or times; 0 for an amount
    is_log: bool
    stack: str
    is_grouped: bool


@dataclass(frozen=True)
class Design:
    request: Request
    mark: str  # or "map"
    channels: tuple[Channel, ...]
    facts: tuple[str, ...]
    is_careless: bool


def given_facts(request: Request) -> Iterator[str]:
    yield f"attribute(number_rows,root,{request.rows})."
    if request.task:
        yield f"attribute(task,root,{request.task})."
    for f, field in enumerate(request.fields):
        stated = {"name": f"f{f}", "type": field.type, "role": field.role, "unique": field.unique}
        if field.type == "number":
            stated |= {"skew": 4 if field.is_crowded else 0, "min": 1}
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
        use, size = "summary" if field else "count", 0
    elif said("binning"):
        use, size = "period" if field.type == "datetime" else "bin", int(said("binning"))
    elif scale in ("ordinal", "categorical"):
        use, size = "category" if field.type == "string" else "level", field.unique
    elif field.type == "datetime" or (field.role == "step" and name == "x"):
        use, size = field.role, field.unique
    else:
        use, size = "measure", 0
    return Channel(name, field, use, size, scale == "log", said("stack"), bool(said("grouped")))


def control_with(programs: tuple[str, ...], text: list[str]) -> clingo.Control:
    control = clingo.Control(["--models=0", "--warn=none"])
    for program in programs:
        control.load(str(DOMAIN / program))
    control.add("\n".join(text))
    control.ground([("base", [])])
    return control


def hints_for(request: Request, given: list[str]) -> list[str]:
    """What search.lp is told about the fields' numbers."""
    survey = [(f, "key", str(k)) for k, members in enumerate(request.keys()) for f in members]
    for f, field in enumerate(request.fields):
        survey += [(f, key, value) for key, value in field.survey]
        survey += [(f, "crowded", "log")] if field.is_crowded else []
        survey += [(f, "period_unit", "year"), (f, "periods", str(field.periods))] if field.periods else []
    facts = [f"attribute((field,{key}),f{f},{value})." for f, key, value in survey]
    control = control_with(("hard.lp", "fields.lp"), given + facts)
    return [f"{hint.symbol.arguments[0]}." for hint in control.symbolic_atoms.by_signature("hint", 1)]


def charts_of(request: Request, demands: str) -> set[tuple[clingo.Symbol, ...]]:
    given = list(given_facts(request))
    shown = "_known(boxplot;polar). #show entity/3. #show attribute/3."
    control = control_with(("hard.lp", "search.lp"), [*given, *hints_for(request, given), shown, demands])
    with control.solve(yield_=True) as models:
        return {tuple(sorted(model.symbols(shown=True))) for model in models}


def designs_for(request: Request, *, careless: bool) -> list[Design]:
    """With `careless`, also charts that `recommend` would never propose."""
    sound = charts_of(request, ":- fault(_,_). :- _unusual(_).")
    allowed = ", ".join(f"R != {rule}" for rule in CARELESS)
    demands = f"""_asked(scale,ordinal). _asked(channel,size). _offered(stack,normalize).
        _bend(F,log) :- _measure(F).
        :- fault(R,_), {allowed}. :- not _axis(_). :- _shades(_). :- _on(_,size), not _kind(point)."""
    parts: dict[clingo.Symbol, tuple[str, str, str, str]] = {}

    def design_of(symbols: tuple[clingo.Symbol, ...]) -> Design:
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
        mark = {"polar": "arc", "geographic": "map"}.get(
            stated["view", "coordinates"], stated["mark", "type"]
        )
        return Design(request, mark, channels, tuple(fact for fact, *_ in facts), symbols not in sound)

    charts = sound | charts_of(request, demands) if careless else sound
    return sorted(map(design_of, charts), key=lambda design: design.facts)
