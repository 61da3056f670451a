"""What a column is taken to be for, and how to say otherwise."""

import random

import pytest

ROWS = 60
DRAW = random.Random(0)


def scattered(low, high, digits=0):
    return [round(DRAW.uniform(low, high), digits or None) for _ in range(ROWS)]


def cycle(*values):
    return [values[n % len(values)] for n in range(ROWS)]


CASES = [
    ("when", [f"2031-01-{1 + n % 28:02}" for n in range(ROWS)], "time"),
    ("year", cycle(2029, 2030, 2031), "time"),
    ("month", cycle(*range(1, 13)), "calendar"),
    ("label", cycle("Mon", "Tue", "Wed"), "calendar"),
    ("hours per month", scattered(1, 12), "level"),
    ("age", cycle(*range(0, 50, 5)), "step"),
    ("x", [n / 4 for n in range(ROWS)], "step"),
    ("n_neighbours", list(range(1, 121, 2)), "step"),
    ("value", [20 + abs(n % 20 - 10) for n in range(ROWS - 3)] + [21, 22, 23], "measure"),
    ("lng", scattered(-120, -70, 3), "longitude"),
    ("lat", scattered(25, 49, 3), "latitude"),
    ("lat", scattered(100, 900, 1), "measure"),
    ("from", cycle("Peru", "Japan", "Kenya"), "place"),
    ("city", cycle("Aston", "Burley"), "place"),
    ("title", [f"Film {chr(65 + n % 26)}{chr(65 + n // 26)}" for n in range(ROWS)], "identifier"),
    ("provider", DRAW.sample(range(10_000_000, 10_009_000), ROWS), "identifier"),
    ("shop", cycle("north", "quay"), "category"),
    ("cluster", cycle(0, 1, 2, 3), "code"),
    ("survived", cycle(0, 1, 1), "code"),
    ("region_id", cycle(101, 205, 307), "code"),
    ("stars", cycle(1, 5, 5, 3, 4), "ordered"),
    ("size", cycle("small", "large", "medium"), "ordered"),
    ("dose", cycle(0.5, 1, 2), "ordered"),
    ("sales", scattered(10, 900, 2), "amount"),
    ("total price", scattered(10, 900, 2), "amount"),
    ("goals", scattered(0, 300), "amount"),
    ("average sales", scattered(10, 900, 2), "level"),
    ("cost/unit", scattered(10, 900, 2), "level"),
    ("temp_max", scattered(-5, 30, 1), "level"),
    ("% of votes", scattered(0, 100, 1), "share"),
    ("part", [1.5, 0.5, 3] * (ROWS // 3), "share"),
    ("visit", cycle(0, 1, 2, 4, 8, 12), "step"),
    ("stars", [9 - n // 5 / 10 for n in range(ROWS - 1)] + [7.8], "measure"),
    ("county", scattered(1, 40), "code"),
    ("storenum", DRAW.sample(range(1, 200), 120), "identifier"),
    ("poptotal", scattered(1000, 9000), "amount"),
    ("outage", [0] * (ROWS - 3) + [1, 2, 1], "amount"),
    ("flux", scattered(-5, 30, 2), "measure"),
    ("marks", [100 - round(DRAW.expovariate(0.1)) % 70 for _ in range(ROWS)], "measure"),
]


@pytest.mark.parametrize(("name", "values", "role"), CASES)
def test_a_role_is_guessed(cli, write, name, values, role):
    table = write("t.json", [{name: value} for value in values])
    assert cli("schema", table, "--json").json["field"][0]["role"] == role


@pytest.mark.parametrize(("when", "role"), [("menu", "measure"), ("2031-01-01", "amount")])
def test_like_sized_figures_add_up_only_beside_a_time(cli, write, when, role):
    rows = [{"calories": n, "when": when, "a": 1, "b": 2, "c": 3} for n in scattered(300, 900)]
    assert cli("schema", write("t.json", rows), "--json").json["field"][0]["role"] == role


def test_a_word_for_no_value_can_be_named(cli, write):
    table = write("t.csv", "rate\n1.5\nnot known\n2.5\n4\n")
    assert "give --missing 'not known' if it means no value" in cli("schema", table).stderr
    (field,) = cli("schema", table, "--missing", "not known", "--json").json["field"]
    assert (field["type"], field["missing"], field["max"]) == ("number", 1, 4)


def test_the_columns_that_identify_a_row_are_named(cli, root, write):
    assert "Each row is identified by day and shop." in cli("schema", root / "examples/bakery.csv").stdout
    assert cli("schema", write("t.csv", "g,v\na,1.5\na,2.5\nb,4\n"), "--json").json["key"] == []


def test_a_given_role_changes_the_chart_and_the_spec_remembers_it(cli, root, tmp_path):
    request = ["recommend", root / "examples/bakery.csv", "-f", "shop", "-f", "takings", "-k", 1, "--json"]
    assert "sum of takings" in cli(*request).json[0]["summary"]
    (chart,) = cli(*request, "--role", "takings=level", "-o", tmp_path).json
    assert (chart["title"], "mean of takings" in chart["summary"]) == ("Average takings by shop", True)
    assert ",level)." in cli("convert", chart["file"], "--to", "facts").stdout


def test_a_role_sets_the_type_or_the_order_that_it_needs(cli, write):
    table = write("t.csv", "stage,zip\nseed,5\nbud,7\nfruit,11\n")
    stage, code = cli("schema", table, "--role", "stage=ordered", "--role", "zip=amount", "--json").json[
        "field"
    ]
    assert (stage["order"], code["type"], code["max"]) == (["seed", "bud", "fruit"], "number", 11)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--role", "shop=amount"], "number"),
        (["--role", "shpo=category"], 'did you mean "shop"'),
        (["--role", "loaves=amuont"], "give time, calendar"),
        (["--role", "day=code"], "--type day=string"),
        (["--role", "loaves=amount", "--type", "loaves=string"], "give only one of them"),
    ],
)
def test_a_role_that_cannot_be_is_refused(cli, root, options, message):
    assert message in cli("schema", root / "examples/bakery.csv", *options, status=2).stderr
