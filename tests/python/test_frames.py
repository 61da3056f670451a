"""Frames and Altair charts, with pandas itself as the judge of what they hold."""

import datetime
from decimal import Decimal

import altair as alt
import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest

import chartlore

pytestmark = pytest.mark.filterwarnings("ignore::chartlore.Notice")


def values_of(table, name="v"):
    return [row[name] for row in chartlore.recommend(table, name, k=1)[0].spec["data"]["values"]]


def field_of(table, name="v"):
    return next(field for field in chartlore.schema(table)["field"] if field["name"] == name)


@pytest.mark.parametrize(
    ("column", "values"),
    [
        ([Decimal("1.10"), Decimal("2.345"), None], [1.1, 2.345, None]),
        ([0.1 + 0.2, 1e-30, np.inf], [0.1 + 0.2, 1e-30, None]),
        (pd.array([1, None, 3], "Int64"), [1, None, 3]),
        (pd.arrays.SparseArray([1.5, np.nan, 3]), [1.5, None, 3]),
        (pd.to_timedelta(["1min", "1.5s", None]), [60, 1.5, None]),
        (
            pd.to_datetime(["2031-01-01", "2031-07-01"]).tz_localize("Asia/Tokyo"),
            ["2031-01-01", "2031-07-01"],
        ),
        (
            pd.to_datetime(["2031-01-01", "2031-07-01"]).tz_localize("America/New_York"),
            ["2031-01-01", "2031-07-01"],
        ),
        (pd.to_datetime(["2031-01-01T00:00+05:30", None]), ["2031-01-01", None]),
        (["a", 7, None], ["a", "7", None]),
        ([2**70, 1], [str(2**70), "1"]),
        (pd.Categorical(["01", "2"]), ["01", "2"]),
    ],
)
def test_pandas_types_come_out_as_their_values(column, values):
    assert values_of(pd.DataFrame({"v": column})) == values


@pytest.mark.parametrize("frequency", ["Y", "Y-JUN", "Q", "Q-MAR", "M", "2M", "W", "W-WED", "D"])
def test_periods_are_their_first_day(frequency):
    periods = pd.period_range("1969-06-15", periods=30, freq=frequency)
    assert values_of(pd.DataFrame({"v": periods})) == list(periods.start_time.strftime("%Y-%m-%d"))


def test_categories_keep_their_order():
    order = ["cold", "mild", "hot"]
    assert field_of(pd.DataFrame({"v": pd.Categorical(order[::-1], order, ordered=True)}))["order"] == order
    assert field_of(pl.DataFrame({"v": pl.Series(order[::-1], dtype=pl.Enum(order))}))["order"] == order
    bands = pd.cut([150, 7, 20], [0, 10, 100, 200], right=False)
    assert field_of(pd.DataFrame({"v": bands}))["order"] == list(map(str, bands.categories))


def test_an_index_is_a_column_unless_it_only_counts():
    frame = pd.DataFrame({"v": [1, 2, 3], 7: [4, 5, 7]})
    names = lambda table: [field["name"] for field in chartlore.schema(table)["field"]]  # noqa: E731
    assert names(frame[frame.v != 2]) == ["v", "7"]
    assert field_of(frame.set_index(pd.date_range("2031-01-01", periods=3)), "index")["max"] == "2031-01-03"
    assert names(frame.set_axis([1990, 2000, 2010])) == ["index", "v", "7"]
    assert chartlore.recommend(frame, 7)
    assert names(frame.groupby("v").agg(["min", "max"])) == ["v", "7 min", "7 max"]
    assert names(frame.groupby("v")[7].sum()) == ["v", "7"]


def test_slices_of_any_arrow_stream_are_read():
    columns = {
        "v": [1, None, 3, 4],
        "s": ["a", "b", None, "a text of over twelve bytes"],
        "m": [{"x": n} for n in range(4)],
    }
    for table in [pa.table(columns).slice(1), pl.DataFrame(columns).slice(1), pl.LazyFrame(columns).slice(1)]:
        assert values_of(table) == [None, 3, 4] and values_of(table, "s") == columns["s"][1:]
        assert field_of(table, "m.x")["min"] == 1


def test_rows_take_the_same_types():
    row = {
        "v": Decimal("1.5"),
        "wait": datetime.timedelta(minutes=1),
        "at": np.datetime64("2031-01-01", "ns"),
        "gap": pd.NA,
    }
    assert [field["min"] for field in chartlore.schema([row])["field"]] == [1.5, 60, "2031-01-01"]


@pytest.mark.parametrize(
    "table",
    [pd.DataFrame({"v": [1j]}), pd.DataFrame({"v": [object()]}), pd.DataFrame(), pl.Series([1]), None, 7],
)
def test_what_is_no_table_is_an_input_error(table):
    with pytest.raises(chartlore.InputError):
        chartlore.schema(table)


def test_a_file_takes_the_commands_options(tmp_path):
    (path := tmp_path / "a.csv").write_bytes("größe;day\n1.234;01/02/2031\n".encode("latin-1"))
    fields = chartlore.schema(path, encoding="latin-1", decimal_mark=",", date_order="dmy")["field"]
    assert [(field["name"], field["min"]) for field in fields] == [("größe", 1234), ("day", "2031-02-01")]


def test_a_long_altair_chart_is_judged_on_all_its_rows():
    frame = pd.DataFrame({"v": [*range(1, 6000), -1], "d": Decimal("1.5")})
    chart = alt.Chart(frame).mark_tick().encode(alt.X("v:Q").scale(type="log"))
    assert any("log" in fault["rule"] for fault in chartlore.lint(chart)["faults"])
    with pytest.raises(alt.MaxRowsError):  # Altair is left as it was
        chart.to_dict()
    with pytest.raises(chartlore.InputError, match="Altair cannot"):
        chartlore.lint(alt.Chart(frame).mark_tick().encode(x="none"))


def test_a_fix_keeps_long_integers():
    spec = {
        "usermeta": {"id": 10**30 + 1},
        "data": {"values": [{"v": 1}]},
        "mark": "tick",
        "encoding": {"x": {"field": "V"}},
    }
    assert chartlore.lint(spec)["fixed"]["usermeta"]["id"] == 10**30 + 1
