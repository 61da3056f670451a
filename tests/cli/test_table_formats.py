"""Every format gives the table that its CSV does. pandas, polars, Arrow and others write the files."""

import datetime
import gzip
import json
import subprocess
from decimal import Decimal

import openpyxl
import pandas as pd
import polars as pl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
import xlsxwriter

from bench.harness import CHARTLORE

CSV = (
    'day,shop,price,open\n2031-03-01,Café,1.5,true\n2031-03-02,"a, b",,false\n2031-03-04,Café,1200.25,true\n'
)


@pytest.fixture
def fields(cli):
    def read(path, *options, **more):
        schema = cli("schema", path, *options, "--json", **more).json
        return {field.pop("name"): field for field in schema["field"]}

    return read


@pytest.fixture
def rows(cli, write):
    """Every value as a spec gets it. A transform makes it keep all columns."""
    spec = write("all.json", {"transform": [], "mark": "point", "encoding": {}})
    return lambda path, *options: cli(
        "convert", spec, "--to", "vega-lite", "--data", path, *options, "--json"
    ).json["data"]["values"]


def write_stream(frame, path):
    table = pa.table(frame)
    with pa.ipc.new_stream(path, table.schema) as stream:
        stream.write_table(table, max_chunksize=2)


WRITERS = {
    "a.csv.gz": lambda frame, path: frame.to_csv(path, index=False),
    "a.jsonl.gz": lambda frame, path: frame.to_json(path, orient="records", lines=True, date_format="iso"),
    "lines.json": lambda frame, path: frame.to_json(path, orient="records", lines=True, date_format="iso"),
    **{
        f"{shape}.json": lambda frame, path, shape=shape: frame.to_json(path, orient=shape, date_format="iso")
        for shape in ["records", "columns", "index", "split", "table"]
    },
    "lists.json": lambda frame, path: path.write_text(json.dumps(frame.to_dict("list"), default=str)),
    "nan.json": lambda frame, path: path.write_text(json.dumps(frame.to_dict("records"), default=str)),
    "openpyxl.xlsx": lambda frame, path: frame.to_excel(path, index=False, engine="openpyxl"),
    "xlsxwriter.xlsx": lambda frame, path: frame.to_excel(
        path, index=False, engine="xlsxwriter", startrow=2, startcol=1
    ),
    "pandas.parquet": lambda frame, path: frame.to_parquet(path),
    "it's [1]*.parquet": lambda frame, path: pl.from_pandas(frame).write_parquet(path),
    "lz4.feather": lambda frame, path: frame.to_feather(path),
    "polars.arrow": lambda frame, path: pl.from_pandas(frame).write_ipc(path, compression="zstd"),
    "stream.arrows": write_stream,
}


@pytest.mark.parametrize("name", WRITERS)
def test_a_format_reads_as_the_csv_does_from_a_file_or_a_pipe(fields, write, tmp_path, name):
    clean = write("clean.csv", CSV)
    WRITERS[name](pd.read_csv(clean, parse_dates=["day"]), tmp_path / name)
    with (tmp_path / name).open("rb") as piped:
        for found in [fields(tmp_path / name), fields("-", stdin=piped)]:
            assert found.pop("index", {"guess": "identifier"})["guess"] == "identifier"
            assert found == fields(clean)


def test_json_shapes_of_apis_and_of_long_frames(cli, rows, write, tmp_path):
    expected = [{"name": "a", "n": 1}, {"name": "b", "n": 2}]
    for answer in [
        [["name", "n"], ["a", "1"], ["b", "2"]],
        [{"page": 1}, expected],
        {"columns": ["name", "n"], "rows": [["a", 1], ["b", 2]]},
        {"height": 3, "hourly": {"name": ["a", "b"], "n": [1, 2]}},
        {"meta": {"fields": [{"width": 1}] * 3}, "data": expected},
        {"result": {"links": [{"url": "x"}] * 3, "records": expected}},
    ]:
        assert rows(write("a.json", answer)) == expected
    assert rows(write("a.json", {"2031-03-01": 1.5})) == [{"index": "2031-03-01", "value": 1.5}]
    assert rows(write("a.json", [["a", 1]])) == [{"column 1": "a", "column 2": 1}]
    assert rows(write("a.json", {"years": [{"y": 1}], "months": expected}), "--sheet", "years") == [{"y": 1}]
    pd.DataFrame({"v": range(30_000)}).to_json(tmp_path / "long.json")
    assert cli("schema", tmp_path / "long.json", "--json").json["number_rows"] == 30_000


@pytest.mark.parametrize("encoding", ["windows-1252", "latin-1", "utf-16", "mac_roman"])
def test_another_encoding_needs_its_name(cli, fields, write, tmp_path, encoding):
    (table := tmp_path / "a.csv").write_bytes(CSV.encode(encoding))
    assert "--encoding NAME" in cli("schema", table, status=2).stderr
    assert fields(table, "--encoding", encoding) == fields(write("clean.csv", CSV))
    assert "unknown encoding" in cli("schema", table, "--encoding", "klingon", status=2).stderr


def test_a_file_that_is_cut_off_is_refused(cli, write, tmp_path):
    frame = pd.read_csv(write("clean.csv", CSV))
    for name in ["a.csv.gz", "openpyxl.xlsx", "pandas.parquet", "lz4.feather", "stream.arrows"]:
        WRITERS[name](frame, path := tmp_path / name)
        path.write_bytes(path.read_bytes()[:-20])
        assert f"{name}: error" in cli("schema", path, status=2).stderr
    (tmp_path / "b.csv.gz").write_bytes(gzip.compress(b"a\n1\n") + gzip.compress(b"2\n"))
    assert cli("schema", tmp_path / "b.csv.gz", "--json").json["number_rows"] == 2


def test_a_workbook_has_sheets_titles_and_totals(cli, rows, tmp_path):
    book = openpyxl.Workbook()
    book.active.title = "Empty"
    sales, other = book.create_sheet("Sales"), book.create_sheet("Other")
    for row in [["Sales by shop"], [], ["shop\nname", "sold"], ["a", 1], ["b", 2], ["Total", 3]]:
        sales.append(row)
    for row in [["v", "w"], [7, "=A2*2"]]:
        other.append(row)
    book.save(path := tmp_path / "a.xlsx")
    assert rows(path) == [{"shop\nname": "a", "sold": 1}, {"shop\nname": "b", "sold": 2}]
    assert 'line 6 ("Total") is left out' in cli("schema", path).stderr
    assert rows(path, "--sheet", "Other") == rows(path, "--sheet", 3) == [{"v": 7}]
    assert "no value is saved for 1 formula" in cli("schema", path, "--sheet", "Other").stderr
    assert 'did you mean "Other"' in cli("schema", path, "--sheet", "other", status=2).stderr


@pytest.mark.parametrize("name", ["a.xlsx", "a.parquet", "a.feather"])
def test_an_index_is_kept_however_pandas_stores_it(rows, tmp_path, name):
    frame = pd.DataFrame({"group": list("NNSS"), "year": range(2030, 2034), "v": [1, 5, 3, 4]})
    for index in [["group", "year"], "year"]:  # merged cells in a workbook, and a range in the others
        indexed = frame.set_index(index)
        {"xlsx": indexed.to_excel, "parquet": indexed.to_parquet, "feather": indexed.to_feather}[name[2:]](
            tmp_path / name
        )
        assert rows(tmp_path / name) == frame.to_dict("records")


@pytest.mark.parametrize("from_1904", [False, True])
def test_a_workbooks_dates_go_by_their_format(rows, tmp_path, from_1904):
    noon = datetime.datetime(2031, 3, 1, 12, 0, 1)
    cells = {
        "dd/mm/yy hh:mm": noon,
        "mmm": noon.date(),
        "h:mm AM/PM": noon.time(),
        '[Red]0.0 "days"': 2.5,
        "0%": 0.12,
        "[h]:mm": 1.5,
    }
    with xlsxwriter.Workbook(tmp_path / "a.xlsx", {"date_1904": from_1904}) as book:
        sheet = book.add_worksheet()
        for column, (code, value) in enumerate(cells.items()):
            sheet.write(0, column, f"c{column}")
            sheet.write(1, column, value, book.add_format({"num_format": code}))
    assert list(rows(tmp_path / "a.xlsx")[0].values()) == [
        "2031-03-01T12:00:01Z",
        "2031-03-01",
        "12:00:01",
        2.5,
        0.12,
        129_600,
    ]


TYPED = {
    "year": (pa.array([2031, None], pa.int16()), 2031),
    "long": (pa.array([2**64 - 1, None], pa.uint64()), "18446744073709551615"),
    "half": (pa.array([0.5, None], pa.float16()), 0.5),
    "float": (pa.array([0.1, float("nan")], pa.float32()), 0.1),
    "price": (pa.array([Decimal("1.234"), None]), 1.234),
    "Price": (pa.array([Decimal("-1.1"), None], pa.decimal128(38, 18)), -1.1),
    "digits": (pa.array(["12", None]), 12),
    "kind": (pa.array(["12", None]).dictionary_encode(), "12"),
    "ok": (pa.array([True, None]), True),
    "day": (pa.array([-1, None], pa.date32()), "1969-12-31"),
    "ms": (pa.array([1500, None], pa.timestamp("ms")), "1970-01-01T00:00:01.500Z"),
    "ns": (pa.array([60 * 10**9, None], pa.timestamp("ns", "Europe/Berlin")), "1970-01-01T01:01:00Z"),
    "offset": (pa.array([0, None], pa.timestamp("s", "-03:30")), "1969-12-31T20:30:00Z"),
    "wait": (pa.array([1500, None], pa.duration("ms")), 1.5),
    "clock": (pa.array([datetime.time(16, 30), None]), "16:30:00"),
}


@pytest.mark.parametrize(
    "save", [lambda table, path: pq.write_table(table, path, row_group_size=1), write_stream]
)
def test_every_type_of_arrows_is_read(cli, rows, tmp_path, save):
    columns = {name: values for name, (values, _) in TYPED.items()}
    save(pa.table({"tags": [[1], []], **columns, "at": [{"x": 2.5}, None]}), path := tmp_path / "table")
    assert rows(path) == [
        {name: value for name, (_, value) in TYPED.items()} | {"at": {"x": 2.5}},
        dict.fromkeys(TYPED) | {"at": {"x": None}},
    ]
    assert 'the column "tags" is skipped' in cli("schema", path).stderr
    types = ["--type", "year=string", "--type", "ok=number", "--type", "day=string", "--type", "ms=number"]
    assert [rows(path, *types)[0][name] for name in ("year", "ok", "day", "ms")] == [
        "2031",
        1,
        "1969-12-31",
        1.5,
    ]


@pytest.mark.parametrize("codec", [None, "snappy", "gzip", "zstd", "lz4"])
def test_pandas_keeps_the_order_of_categories_in_parquet(fields, tmp_path, codec):
    order = ["cold", "unused", "mild", "hot"]
    frame = pd.DataFrame({"feel": pd.Categorical(["hot", "cold", "mild"], order, ordered=True)})
    frame.to_parquet(tmp_path / "a.parquet", compression=codec)
    assert fields(tmp_path / "a.parquet")["feel"]["order"] == ["cold", "mild", "hot"]


def test_a_folder_of_parts_is_one_table(cli, rows, tmp_path):
    frame = pd.DataFrame({"v": [1, 2, 3], "zip": ["01234", "01234", "09999"]})
    frame.to_parquet(folder := tmp_path / "run=7" / "parts", partition_cols=["zip"])
    (folder / "_SUCCESS").touch()
    assert rows(folder) == frame.to_dict("records")
    assert rows(next(folder.glob("*9999/*"))) == [{"v": 3}]
    (tmp_path / "empty").mkdir()
    assert "has no Parquet file" in cli("schema", tmp_path / "empty", status=2).stderr


def test_the_command_loads_few_libraries():
    assert len(subprocess.check_output(["ldd", CHARTLORE], text=True).splitlines()) <= 30
