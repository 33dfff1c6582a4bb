import json

import pytest

from derelict.session import records


@pytest.fixture
def record(finished, home):
    home.mkdir()
    return records.record_of(finished)


def like(record, number, **changes):
    return record.model_copy(update={"digest": f"{number:016x}", **changes})


def test_a_game_that_is_finished_twice_is_recorded_once(record):
    records.add(record)
    records.add(record)
    assert records.read() == [record]


def test_a_torn_line_costs_no_other_record(record):
    line = record.model_dump_json()
    records.records_file().write_text(f"{line}\n\n{line[:40]}", encoding="utf-8-sig", newline="\r\n")
    records.add(like(record, 1))
    assert records.read() == [record, like(record, 1)]


def test_the_best_has_the_best_outcome_then_the_most_honor_then_the_fewest_rounds(record):
    games = [
        like(record, 1, outcome="withdrawal", honor=(30,)),
        like(record, 2, outcome="victory", honor=(9,), rounds=20),
        like(record, 3, outcome="victory", honor=(9,), rounds=12),
        like(record, 4, outcome="victory", honor=(4,), rounds=5),
    ]
    assert records.standing(games, "recon", "normal", 1) == (4, 3, games[2])


@pytest.mark.parametrize(
    "other", [{"by_bot": True}, {"scenario": "rescue"}, {"difficulty": "easy"}, {"honor": (1, 2)}]
)
def test_a_bots_game_or_another_kind_of_game_sets_no_best(record, other):
    assert records.standing([like(record, 1, **other)], "recon", "normal", 1) is None


@pytest.mark.parametrize("end", ["\n", ""])
@pytest.mark.parametrize("zeros", [1, 2, 4, 4096])
def test_a_first_line_of_nuls_costs_no_record(record, zeros, end):
    records.records_file().write_bytes(b"\0" * zeros + f"{end}{record.model_dump_json()}\n".encode())
    records.add(like(record, 1))
    assert records.read() == [record, like(record, 1)]
    assert "records.jsonl:1: this line is damaged" in records.problems()[0]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_record_that_was_cut_off_can_be_added_again(record, encoding):
    records.records_file().write_bytes(record.model_dump_json().encode(encoding)[:-3])
    records.add(record)
    records.add(like(record, 1))
    assert records.read() == [record, like(record, 1)]


def test_a_record_in_another_encoding_counts_and_is_named(record):
    line = like(record, 1, scenario_name="Café").model_dump_json()
    records.records_file().write_text(line, encoding="cp1252")
    assert [one.seed for one in records.read()] == [record.seed]
    assert "not UTF-8" in records.problems()[0]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_records_that_an_editor_has_saved_are_read_and_added_to(record, encoding):
    text = f"\ufeff{record.model_dump_json()}\n \n"
    records.records_file().write_text(text, encoding=encoding, newline="\r\n")
    records.add(like(record, 1, scenario_name="Zoë"))
    assert (records.read(), records.problems()) == ([record, like(record, 1, scenario_name="Zoë")], [])


@pytest.mark.parametrize("change", [{"outcome": "won"}, {"format": 2}])
def test_a_line_that_is_passed_over_is_named_with_its_cause_and_kept(record, change):
    line = json.dumps(record.model_dump(mode="json") | change)
    records.records_file().write_text(f"\n{line}\n")
    records.add(like(record, 1))
    [problem] = records.problems()
    assert f"records.jsonl:2: this record is passed over ({next(iter(change))}: " in problem
    assert line in records.records_file().read_text()


@pytest.mark.parametrize(
    ("earlier", "words"),
    [
        (None, "New best: your first win"),
        ({"outcome": "withdrawal", "honor": (30,)}, "New best: your first win"),
        ({"honor": (2,)}, "New best: 3 honor, up from 2"),
        ({"rounds": 4}, "New best: 1 round, down from 4"),
        ({}, ""),
        ({"honor": (4,)}, ""),
    ],
)
def test_a_new_best_beats_every_other_game_like_it(record, finished, monkeypatch, earlier, words):
    own = like(record, 1, outcome="victory", honor=(3,), rounds=1)
    monkeypatch.setattr(records, "record_of", lambda game: own)
    records.add(own)
    if earlier is not None:
        records.add(like(own, 2, **earlier))
    assert records.new_best(finished) == words
