"""Input past a limit, and input that is simply arbitrary."""

import tempfile
import tracemalloc
import zipfile
from pathlib import Path

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from intake_support import (
    GOOD,
    HANDOUTS,
    WORK,
    collect,
    dump,
    hand_in,
    notebook,
    outcome,
    tree,
    write,
    zipped,
)

from autograder.intake import limits
from autograder.intake.batch import find
from autograder.model.errors import UserError
from autograder.model.phrases import engine_phrases
from autograder.selfcheck.messages import fill

MB = limits.MB
seeded = settings(max_examples=120, derandomize=True, deadline=None, database=None)


def many(count, name="{}.csv", content=""):
    return {name.format(number): content for number in range(count)}


def nested(depth):
    return zipped({"a.zip": nested(depth - 1)} if depth > 1 else {"a.ipynb": GOOD})


def with_text(text):
    return dump(tree() | {"cells": [{"cell_type": "markdown", "source": text}]})


@pytest.mark.parametrize(
    ("limit", "value", "files", "reason"),
    [
        ("FILE_BYTES", MB, lambda: {"a.ipynb": GOOD + b" " * MB}, "file-too-large"),
        ("CODE_BYTES", MB, lambda: {"a.ipynb": notebook("#" * MB)}, "file-too-much-code"),
        ("CODE_BYTES", MB, lambda: {"a.py": WORK + "#" * MB}, "file-too-much-code"),
        ("TEXT_BYTES", MB, lambda: {"a.ipynb": with_text("x" * MB)}, "file-too-much-text"),
        ("CELLS", 2, lambda: {"a.ipynb": GOOD}, "file-too-many-cells"),
        ("CELLS", 2, lambda: {"a.py": "# %%\nx\n" * 3}, "file-too-many-cells"),
        (
            "TOTAL_BYTES",
            MB,
            lambda: many(3, "{}.ipynb", GOOD + b" " * (MB // 2)),
            "file-total-size",
        ),
        ("SOURCE_BYTES", MB, lambda: many(3, "{}.py", "#" * (MB // 2)), "file-total-source"),
        ("ENTRIES", 5, lambda: many(6), "file-too-many"),
        ("ENTRIES", 5, lambda: many(3, "{}/a.csv"), "file-too-many"),
        ("CANDIDATES", 5, lambda: many(6, "{}.ipynb", GOOD), "file-too-many-notebooks"),
        ("FOLDER_DEPTH", 3, lambda: {"a/" * 4 + "a.ipynb": GOOD}, "file-too-deep"),
        ("ZIP_DEPTH", 3, lambda: {"a.zip": nested(4)}, "file-zip-depth"),
        ("ZIP_MEMBERS", 5, lambda: {"a.zip": zipped(many(6, ".git/{}"))}, "file-zip-members"),
        ("ZIP_INDEX_BYTES", MB, lambda: {"a.zip": zipped(many(20, "{:60000}"))}, "file-zip-index"),
    ],
)
def test_a_submission_past_a_limit_is_told_the_limit(
    tmp_path, monkeypatch, limit, value, files, reason
):
    monkeypatch.setattr(limits, limit, value)
    submission = hand_in(tmp_path, files())
    assert (submission.status, submission.reason.id) == ("unreadable", reason)
    assert submission.reason.values["limit"] == str(value // MB or value)


def zip_bomb(folder, declared=None):
    with (
        zipfile.ZipFile(folder / "a.zip", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
    ):
        with archive.open("a.ipynb", "w") as file:
            for _ in range(101):
                file.write(b" " * MB)
        archive.filelist[0].file_size = declared or archive.filelist[0].file_size


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (zip_bomb, "file-too-large"),
        (lambda folder: zip_bomb(folder, declared=100), "file-bad-zip"),
        (lambda folder: write(folder, {"a.ipynb": '{"x":' + "[" * MB}), "file-json-depth"),
        (
            lambda folder: write(
                folder, {"a.ipynb": '{"cells":[' + '{"cell_type":"raw"},' * 200_000}
            ),
            "file-too-many-cells",
        ),
        (
            lambda folder: write(folder, {"a.ipynb": '{"x":[NaN' + ",[]" * 5_100_000 + "]}"}),
            "file-too-many-values",
        ),
    ],
)
def test_a_bomb_is_refused_in_little_memory(tmp_path, make, reason):
    make(write(tmp_path / "kari", {}))
    tracemalloc.start()
    try:
        assert outcome(hand_in(tmp_path, {})) == reason
        assert tracemalloc.get_traced_memory()[1] < 20 * MB
    finally:
        tracemalloc.stop()


def test_a_class_past_the_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "CLASS_ENTRIES", 3)
    with pytest.raises(UserError, match="limit of 3"):
        collect(write(tmp_path, many(4, "{}.ipynb", GOOD)))


def test_a_notebook_is_read_only_when_its_turn_comes(tmp_path):
    with find([write(tmp_path, many(2, "{}.ipynb", GOOD))], HANDOUTS) as batch:
        submissions = iter(batch)
        assert outcome(next(submissions)) == WORK
        (tmp_path / "1.ipynb").unlink()
        assert outcome(next(submissions)) == "file-cannot-open"


def check_beside_a_good_student(name, content):
    with tempfile.TemporaryDirectory() as folder:
        _, found = collect(write(Path(folder), {"kari.ipynb": GOOD, name: content}))
    assert list(found) == ["eve", "kari"]
    assert outcome(found["kari"]) == WORK
    eve = msgspec.json.decode(msgspec.json.encode(found["eve"]))
    assert (eve["status"] == "graded") == bool(eve["notebook"]) != bool(eve["reason"])
    if reason := found["eve"].reason:
        wording = engine_phrases("files")[reason.id].text["en"].observation
        assert "{" not in fill(wording, dict.fromkeys(reason.values, ""))


@st.composite
def mutated(draw, original):
    data = bytearray(original)
    pieces = st.binary(max_size=4) | st.sampled_from([b"\\ud800", b"NaN", b"\xff" * 4, b"[", b'"'])
    for _ in range(draw(st.integers(1, 4))):
        at, piece = draw(st.integers(0, len(original))), draw(pieces)
        data[at : at + draw(st.sampled_from([0, len(piece), len(piece), 999]))] = piece
    return bytes(data)


KEYS = ["cells", "worksheets", "cell_type", "source", "input", "metadata", "autograder", "language"]
JSON = st.recursive(
    st.none() | st.floats() | st.text(max_size=5) | st.sampled_from(["code", WORK]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(KEYS), inner),
    max_leaves=10,
)
PIECES = ['"""', "\n", "\n\n", "# %%", "# In[ ]:", "(", "    ", "@", "\\", "'", WORK, "\r", "\0"]
NAMES = st.lists(
    st.sampled_from(["..", "/", "\\", ".", "a", ".ipynb", ".zip", ".py", "ø"]), min_size=1
)


@seeded
@given(mutated(GOOD) | st.binary() | JSON.map(dump) | JSON.map(lambda x: dump({"cells": [x]})))
def test_no_notebook_stops_the_run(content):
    check_beside_a_good_student("eve.ipynb", content)


@seeded
@given(st.lists(st.sampled_from(PIECES)).map("".join))
def test_no_script_stops_the_run(content):
    check_beside_a_good_student("eve.py", content)


@seeded
@given(
    mutated(nested(1))
    | mutated(zipped({"ø/a.zip": nested(1)}, zipfile.ZIP_STORED))
    | st.dictionaries(NAMES.map("".join), st.sampled_from([GOOD, b"", nested(1)])).map(zipped)
)
def test_no_archive_stops_the_run(content):
    check_beside_a_good_student("eve.zip", content)
