"""Lint works on one view at a time, and what it says holds for the whole chart."""

import json

import pytest

from bench.growth import concatenation, genome_browser


def patched(spec, patch):
    for step in patch:
        *way, last = [int(key) if key.isdigit() else key for key in step["path"].split("/")[1:]]
        holder = spec
        for key in way:
            holder = holder[key]
        if step["op"] == "remove":
            del holder[last]
        elif last == "-":
            holder.append(step["value"])
        else:
            holder[last] = step["value"]
    return spec


@pytest.mark.parametrize("make", [concatenation, genome_browser])
def test_patches_and_savings_add_up_to_the_fixed_chart(cli, write, make):
    spec = json.loads(json.dumps(make(25)))  # so that no two views share a part
    (found,) = cli("lint", write("chart.json", spec), "--fix", "--taste", "--json").json
    assert found["faults"] and found["suggestions"]
    findings = found["faults"] + found["suggestions"]
    fixes = {json.dumps(finding["fix"]): finding["fix"] for finding in findings if finding["fix"]}
    for fix in fixes.values():
        spec = patched(spec, fix["patch"])
    assert spec == found["fixed"]
    (after,) = cli("rank", write("fixed.json", spec), "--json").json
    assert after["faults"] == []
    assert after["cost"] == found["cost"] - sum(fix["saving"] for fix in fixes.values())


def test_a_view_has_the_faults_and_fixes_that_it_has_alone(cli, write):
    whole = json.loads(json.dumps(concatenation(8)))
    whole["vconcat"][2]["encoding"]["x"]["field"] = "Kind"
    views = [write(f"{n}.json", {"data": whole["data"], **view}) for n, view in enumerate(whole["vconcat"])]
    alone = [
        (f"/vconcat/{n}{fault['place']}", fault["rule"], fault["fix"]["says"])
        for n, found in enumerate(cli("lint", *views, "--soft", 0, "--json", status=1).json)
        for fault in found["faults"]
    ]
    (found,) = cli("lint", write("whole.json", whole), "--soft", 0, "--json", status=1).json
    assert [(fault["place"], fault["rule"], fault["fix"]["says"]) for fault in found["faults"]] == alone
    assert len(alone) >= 3


def test_a_brush_is_judged_with_the_view_that_it_steers(cli, write):
    spec = genome_browser(25)
    for view, link in ((0, "detail"), (1, "nowhere")):
        track = spec["views"][view]["tracks"][0]
        brush = {"mark": "brush", "x": {"linkingId": link}}
        spec["views"][view]["tracks"][0] = track | {"alignment": "overlay", "tracks": [{}, brush]}
    spec["views"][4]["linkingId"] = "detail"
    (found,) = cli("lint", write("chart.json", spec), "--soft", 0, "--fix", "--json").json
    brushes = [fault for fault in found["faults"] if fault["rule"] == "brush_without_target"]
    assert [fault["place"] for fault in brushes] == ["/views/1/tracks/0/tracks/1"]
    assert len(found["fixed"]["views"][0]["tracks"][0]["tracks"]) == 2
