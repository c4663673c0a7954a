import pytest

from navin.errors import Refusal
from navin.generated.lifecycle.records import Imported
from navin.storage.log import Log


@pytest.fixture
def log(tmp_path):
    return Log(tmp_path / "log.jsonl", Imported, 0.001, tmp_path / "lock")


def add(log, *numbers):
    for number in numbers:
        log.append([Imported(ids=[str(number)])])


def numbers(records):
    return [int(record.ids[0]) for record in records]


def test_rotation_keeps_one_older_generation_in_order(log):
    add(log, *range(200))
    kept = numbers(log)
    assert 50 < len(kept) == len(log) < 200
    assert kept == list(range(200 - len(kept), 200)) == numbers(log.tail(1000))


def test_a_torn_line_is_counted_and_does_not_damage_the_next(log):
    add(log, 1)
    with log.path.open("ab") as file:
        file.write(b'{"v":1,"id')
    add(log, 2)
    assert (numbers(log), log.unreadable) == ([1, 2], 1)


def test_a_tail_can_look_for_a_text(log):
    add(log, 17, 2, 71, 3)
    assert numbers(log.tail(5, "7")) == [17, 71]


def test_its_length_follows_a_line_that_is_written_in_parts(log):
    lengths = []
    for part in (b'{"v":1,"ids":["1"]', b"}", b"\r", b"\n\n", b'{"v":1,"ids":["2"]}\n'):
        with log.path.open("ab") as file:
            file.write(part if lengths else b" " * 70 + part)
        lengths.append(len(log))
    assert lengths == [0, 1, 1, 1, 2]


def test_a_newer_line_that_is_torn_still_stops_reading_and_writing(log):
    log.path.write_bytes(content := b'{"v":1,"ids":["1"]}\n{"v":2,"sizes":{"a":1},"id')
    for use in (lambda: add(log, 2), lambda: list(log)):
        with pytest.raises(Refusal, match="newer navin"):
            use()
    assert log.path.read_bytes() == content
