"""What `label` saves, and whom it answers."""

import json
from urllib.error import HTTPError

import pytest

from bench.labelling import ask, labelling, write_pairs


@pytest.fixture
def corpus(tmp_path):
    """In each pair the first chart is the better."""
    pairs = [
        {"charts": [{"style": "plain", "size": n}, {"style": "loud", "size": n}], "seed": n}
        for n in range(12)
    ]
    return write_pairs(tmp_path / "pairs.jsonl", pairs)


def prefer_first(address, pair):
    return ask(address + "answer", {"id": pair["id"], "answer": "right" if pair["swapped"] else "left"})


def status_of(*request):
    with pytest.raises(HTTPError) as refusal:
        ask(*request)
    return refusal.value.code


def test_a_kill_loses_nothing_and_learn_reads_the_file(cli, corpus, tmp_path, read_lines):
    asked = []
    for count in (5, 7):
        with labelling(corpus) as address:  # which ends in a kill
            state = ask(address + "state")
            assert state["answered"] == len(asked)
            for _ in range(count):
                asked.append(state["pair"])
                assert state["pictures"][0]["tree"]["style"] == (
                    "loud" if state["pair"]["swapped"] else "plain"
                )
                state = prefer_first(address, state["pair"])
    labels = tmp_path / "pairs.labels.jsonl"
    assert state["pair"] is None and {pair["swapped"] for pair in asked} == {True, False}
    assert sorted((pair["seed"], pair["positive"]["style"]) for pair in read_lines(labels)) == [
        (n, "plain") for n in range(12)
    ]
    assert cli("learn", labels, "-o", tmp_path / "kb", "--json").json["train_accuracy"] == 1


def test_answers_in_another_folder_still_find_their_data(cli, example, tmp_path):
    with labelling(example, "-o", tmp_path / "answers.jsonl") as address:
        prefer_first(address, ask(address + "state")["pair"])
    assert "there is no file" not in cli("audit", tmp_path / "answers.jsonl").stderr


def test_a_stale_answer_or_a_changed_file_overwrites_nothing(corpus, tmp_path):
    labels = tmp_path / "pairs.labels.jsonl"
    with labelling(corpus) as address:
        first = ask(address + "state")["pair"]
        second = prefer_first(address, first)["pair"]
        assert status_of(address + "answer", {"id": first["id"], "answer": "left"}) == 409
        labels.write_text(
            edited := labels.read_text() + json.dumps({"positive": {"a": 1}, "negative": {"a": 2}})
        )
        assert status_of(address + "answer", {"id": second["id"], "answer": "left"}) == 400
    assert labels.read_text() == edited


def test_only_its_own_page_is_answered(corpus):
    with labelling(corpus) as address:
        assert address.startswith("http://127.0.0.1:")
        for headers in [
            {"Host": "example.invalid"},
            {"Origin": "https://example.invalid"},
            {"Sec-Fetch-Site": "cross-site"},
        ]:
            assert status_of(address + "state", None, headers) == 403
        assert status_of(address + "undo", {}, {"Content-Type": "text/plain"}) == 403
        assert status_of(address + corpus.name) == 404


def test_nothing_is_served_without_the_secret(corpus, tmp_path):
    with labelling(corpus) as address, labelling(corpus, "-o", tmp_path / "other.jsonl") as other:
        host, secret, _ = address.rsplit("/", 2)
        assert len(secret) == 32 and secret not in other
        state = ask(address + "state")
        for start in [f"{host}/", f"{host}/{'0' * 32}/"]:
            assert status_of(start) == status_of(start + "state") == status_of(start + "rules") == 403
            assert status_of(start + "answer", {"id": state["pair"]["id"], "answer": "left"}) == 403
            assert status_of(start + "undo", {"revision": state["revision"]}) == 403


def test_an_answer_from_another_tab_counts_while_its_pair_is_open(corpus):
    with labelling(corpus) as address:
        first = ask(address + "state")["pair"]
        state = prefer_first(address, first)
        assert ask(address + "undo", {"revision": state["revision"]})["pair"] == first
        assert prefer_first(address, state["pair"])["answered"] == 1
        assert status_of(address + "undo", {"revision": state["revision"]}) == 409


def test_each_source_has_its_own_progress(corpus, tmp_path, read_lines):
    for source, answered in [("alice", 0), ("bob", 0), ("alice", 1)]:
        with labelling(corpus, "--source", source) as address:
            state = ask(address + "state")
            assert state["answered"] == answered
            if answered == 0:
                assert status_of(address + "undo", {"revision": state["revision"]}) == 409
                prefer_first(address, state["pair"])
            else:
                ask(address + "undo", {"revision": state["revision"]})
    assert [pair["source"] for pair in read_lines(tmp_path / "pairs.labels.jsonl")] == ["bob"]


def test_two_sources_can_answer_into_one_file_at_once(corpus, tmp_path, read_lines):
    with labelling(corpus, "--source", "alice") as alice, labelling(corpus, "--source", "bob") as bob:
        for address in [alice, bob, alice, bob]:
            prefer_first(address, ask(address + "state")["pair"])
        ask(alice + "undo", {"revision": ask(alice + "state")["revision"]})
    assert [pair["source"] for pair in read_lines(tmp_path / "pairs.labels.jsonl")] == ["alice", "bob", "bob"]


def test_a_repeat_of_an_answered_pair_is_asked_last(tmp_path):
    same = [{"charts": [{"hue": "red"}, {"hue": "blue"}]}] * 6
    others = [{"charts": [{key: "a"}, {key: "b"}]} for key in ("shape", "font", "grid")]
    with labelling(write_pairs(tmp_path / "pairs.jsonl", same + others)) as address:
        pair, order = ask(address + "state")["pair"], []
        for _ in range(4):
            order.append(pair["index"])
            pair = prefer_first(address, pair)["pair"]
    assert order[0] < 6 and sorted(order[1:]) == [6, 7, 8]


def test_newer_labels_are_refused_by_name(cli, write, tmp_path):
    labels = write("labels.jsonl", {"labels_format": 2, "positive": {"a": 1}, "negative": {"a": 2}})
    assert "format 2 is newer" in cli("learn", labels, "-o", tmp_path / "kb", status=2).stderr
