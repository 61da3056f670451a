"""What `recommend` offers depends on the domain and on what the rules mean, not on how anything is spelt."""

import pytest


@pytest.fixture
def summaries(cli, root):
    def recommend(*options, fields=("shop", "takings"), table=root / "examples/bakery.csv"):
        named = [word for field in fields for word in ("-f", field)]
        return [chart["summary"] for chart in cli("recommend", table, *named, *options, "--json").json]

    return recommend


@pytest.fixture
def rules(write):
    def folder(body, name="liked", comment=""):
        write("kb/weights.lp", f"#const {name}_weight = -10.")
        return write("kb/soft.lp", f"% {comment}\npreference({name},M) :- {body}.").parent

    return folder


@pytest.mark.parametrize(
    "body",
    [
        "attribute((mark,type),M,boxplot)",
        "attribute((mark,type),M,T), T = boxplot",
        "attribute( (mark,type), M, (boxplot ; violin) )",
    ],
)
def test_a_reward_for_box_plots_gets_one_however_it_is_written(summaries, rules, body):
    assert summaries("--kb", rules(body), "-k", 1)[0].startswith("boxplot")


def test_a_name_or_a_comment_is_no_opinion(summaries, rules):
    kb = rules("entity(mark,_,M)", name="boxplot", comment="attribute((mark,type),M,boxplot)")
    assert not [summary for summary in summaries("--kb", kb, "-k", 200) if summary.startswith("boxplot")]


def test_a_task_is_known_however_it_is_written(cli, summaries, rules, root):
    kb = rules("attribute(task,root,T), T = trend, attribute((mark,type),M,bar)")
    assert summaries("--kb", kb, "--task", "trend", "-k", 1)[0].startswith("bar")
    refusal = cli("recommend", root / "examples/bakery.csv", "--kb", kb, "--task", "trnd", status=2)
    assert "no rule knows the task" in refusal.stderr


@pytest.mark.parametrize("by_clingo", [False, True])
def test_a_domains_own_hard_rules_hold(cli, summaries, rules, write, root, by_clingo):
    kb = ["--kb", rules("attribute((mark,type),M,bar)")] if by_clingo else []
    write("mine/domain.json", {"name": "mine", "extends": "general"})
    hard = "% @hard(long) Lengths are not for us.\nfault(long,E) :- derived(cue,E,length)."
    domain = write("mine/hard.lp", hard).parent
    assert summaries(*kb)[0].startswith("bar")
    proposed = summaries(*kb, "--domain", domain, "-k", 200)
    assert proposed and not [summary for summary in proposed if summary.startswith(("bar", "area"))]

    options = ["-f", "shop", "-f", "takings", "--require", "bar", "--domain", domain, *kb]
    assert (
        "Lengths are not for us" in cli("recommend", root / "examples/bakery.csv", *options, status=1).stdout
    )


def test_a_domain_can_have_its_own_search(cli, summaries, write, root):
    search = (root / "domains/general/search.lp").read_text()
    write("mine/domain.json", {"extends": "general"})
    domain = write("mine/search.lp", search + ":- not _kind(tick).").parent
    assert {summary.split(",")[0] for summary in summaries("--domain", domain)} == {"tick"}
    refusal = cli("recommend", root / "examples/bakery.csv", "--domain", "genomics", status=2)
    assert "search.lp" in refusal.stderr


def test_a_search_of_ones_own_sees_names_and_numbers(summaries, write, root):
    search = (root / "domains/general/search.lp").read_text()
    write("mine/domain.json", {"extends": "general"})
    fields = ("day", "loaves", "shop")
    assert "color: shop" in summaries(fields=fields)[0]
    for test in ("attribute((field,name),F,shop)", "attribute((field,unique),F,3)"):
        domain = write("mine/search.lp", f"{search}:- _on(F,color), {test}.").parent
        assert "color: shop" not in " ".join(summaries("--domain", domain, "-k", 200, fields=fields))


def test_hard_rules_add_to_those_that_they_extend_and_use_their_helpers(cli, write, root):
    write("mine/domain.json", {"extends": "general"})
    hard = "fault(hues,E) :- _channel(E,color).\nfault(slip,M) :- atribute((mark,type),M,bar)."
    chart = root / "examples/takings-with-faults.vl.json"
    linted = cli("lint", chart, "--domain", write("mine/hard.lp", hard).parent, "--json", status=1)
    assert {"hues", "stacked_averages"} <= {fault["rule"] for fault in linted.json[0]["faults"]}
    assert "nothing defines atribute/3" in linted.stderr


def test_column_names_do_not_settle_ties(summaries, write):
    rows = "".join(f"{n * 7 % 31}.5,{n * 11 % 37}.25,{'pqr'[n % 3]}\n" for n in range(60))
    designs = []
    for names in (["aaa", "mmm", "zzz"], ["zzz", "field1", "aaa"]):
        found = summaries("-k", 30, fields=names, table=write("t.csv", ",".join(names) + "\n" + rows))
        for position, name in enumerate(names):
            found = [summary.replace(name, f"<{position}>") for summary in found]
        designs.append(found)
    assert designs[0] == designs[1]
