"""Who is who, where only plain names tell."""

import os
import subprocess
import sys
import unicodedata

import pytest
from intake_support import GOOD, HANDOUT, OTHER, OTHER_WORK, WORK, collect, outcomes, write, zipped

from autograder.model.errors import UserError

TWO = {"kari.ipynb": GOOD, "ola.ipynb": OTHER}
BOTH = {"kari": WORK, "ola": OTHER_WORK}


def below(folder, files):
    return {f"{folder}/{name}": content for name, content in files.items()}


@pytest.mark.parametrize(
    "files",
    [
        {"lab.ipynb": GOOD},
        {"lab/lab.ipynb": GOOD, "__MACOSX/lab/._lab.ipynb": ""},
        {"self-attention.ipynb": GOOD, "helper.py": "x = 1", "data/a.csv": "", "notes.pdf": ""},
        {"self-attention.ipynb": HANDOUT, "mine.ipynb": GOOD, "selfcheck.py": ""},
        {"lab.ipynb": GOOD, "figures.pdf": "%PDF", ".OTTER_LOG": ""},
    ],
)
def test_a_student_s_own_zip_is_one_student(tmp_path, files):
    write(tmp_path, {"kari.zip": zipped(files)})
    assert outcomes(tmp_path / "kari.zip") == outcomes(tmp_path) == {"kari": WORK}


@pytest.mark.parametrize(
    "files",
    [
        {"self-attention (1).ipynb": GOOD},
        {"en/self-attention.ipynb": HANDOUT, "nb/self-attention.ipynb": GOOD},
        {".git/HEAD": "", "src/lab.ipynb": GOOD, "tests/test_a.py": "x = 1"},
        {".git/HEAD": "", "self-attention.ipynb": GOOD, "copy.ipynb": GOOD},
    ],
)
def test_a_student_s_own_folder_or_clone_is_one_student(tmp_path, files):
    write(tmp_path / "kari", files)
    assert outcomes(tmp_path / "kari") == outcomes(tmp_path) == {"kari": WORK}


@pytest.mark.parametrize(
    ("files", "path", "expected"),
    [
        (below("h26", TWO | {".git/HEAD": ""}), "h26", BOTH),
        (
            below("h26", TWO | {"self-attention.ipynb": GOOD}),
            "h26",
            BOTH | {"self-attention": WORK},
        ),
        (below("h26", TWO | {".git/HEAD": "", "self-attention.ipynb": HANDOUT}), "h26", BOTH),
        (
            {"h26/kari.tar.xz": "", "h26/ola.ipynb": OTHER},
            "h26",
            BOTH | {"kari": "file-other-archive"},
        ),
        (below("h26/h26", TWO), "h26", BOTH),
        (below("h26/submissions", TWO) | {"h26/lesson.pdf": ""}, "h26", BOTH),
        (below("h26/a/b", TWO | {"per.ipynb": GOOD}), "h26", BOTH | {"per": WORK}),
        ({"h26/a/kari/x.ipynb": GOOD, "h26/a/ola/x.ipynb": OTHER}, "h26", BOTH),
        ({"h26.zip": zipped(below("self-attention", TWO))}, "h26.zip", BOTH),
        ({"h26.zip": zipped({"kari.ipynb": GOOD, "ola.py": OTHER_WORK})}, "h26.zip", BOTH),
        ({"submissions.zip": zipped({"kari.ipynb": GOOD})}, "submissions.zip", {"kari": WORK}),
        ({"h26.zip": zipped({"h26.zip": zipped(TWO)})}, "h26.zip", BOTH),
        (
            {"h26/self-attention.zip": zipped(TWO | {"per.py": WORK, "siri.ipynb": GOOD})},
            "h26",
            BOTH | {"per": WORK, "siri": WORK},
        ),
        ({"h26/kari.ipynb": GOOD}, "h26", {"kari": WORK}),
        ({"h26/kari/a.ipynb": GOOD, "h26/kari/b.ipynb": OTHER}, "h26", {"kari": "file-ambiguous"}),
        ({"h26/kari.ipynb": GOOD, "h26/kari/b.ipynb": OTHER}, "h26", {"kari": "file-ambiguous"}),
    ],
)
def test_a_class_is_found_inside_its_wrappers(tmp_path, files, path, expected):
    assert outcomes(write(tmp_path, files) / path) == expected


def test_names_that_differ_only_in_case_or_punctuation_stay_apart(tmp_path):
    names = ["Kari", "kari", "a b", "a_b"]
    write(tmp_path, {"h26.zip": zipped({f"{name}.ipynb": GOOD for name in names})})
    assert outcomes(tmp_path / "h26.zip") == dict.fromkeys(names, WORK)


def test_a_name_from_a_mac_is_the_same_name(tmp_path):
    name = unicodedata.normalize("NFD", "håkon.ipynb")
    unflagged = zipped({"x" * len(name.encode()): GOOD, "ola.ipynb": GOOD})
    unflagged = unflagged.replace(b"x" * len(name.encode()), name.encode())
    write(tmp_path, {"h26.zip": unflagged, f"h26/{name}": GOOD})
    assert outcomes(tmp_path / "h26.zip", tmp_path / "h26") == {"håkon": WORK, "ola": WORK}


def test_a_name_from_windows_explorer_is_the_same_name(tmp_path):
    name = "Bjørn Ås Sæther.ipynb".encode("cp850")
    unflagged = zipped({"x" * len(name): GOOD, "ola.ipynb": GOOD}).replace(b"x" * len(name), name)
    write(tmp_path, {"h26.zip": unflagged})
    assert list(outcomes(tmp_path / "h26.zip")) == ["Bjørn Ås Sæther", "ola"]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such names")
def test_names_that_are_not_utf_8_stay_apart_and_can_be_stored(tmp_path):
    write(tmp_path, {os.fsdecode(name + b".ipynb"): GOOD for name in (b"b\xf8", b"b\xe6")})
    assert list(outcomes(tmp_path)) == ["b\\xe6", "b\\xf8"]


def test_one_id_in_two_classes_is_ambiguous_unless_the_work_is_the_same(tmp_path):
    a, b = write(tmp_path / "a", TWO), write(tmp_path / "b", TWO | {"ola.ipynb": GOOD})
    assert outcomes(a, b, a, a / "kari.ipynb") == {"kari": WORK, "ola": "file-ambiguous"}
    reason = collect(a, b)[1]["ola"].reason
    assert reason.values["first"].endswith("a/ola.ipynb")
    assert reason.values["others"].endswith("b/ola.ipynb")


@pytest.mark.parametrize(("name", "tail"), [("self-attention", ""), ("lab", "/lab")])
def test_folders_tell_apart_files_of_one_name(tmp_path, name, tail):
    write(tmp_path, {f"kari/{name}.ipynb": GOOD, f"ola/{name}.ipynb": OTHER})
    expected = {student + tail: BOTH[student] for student in BOTH}
    assert outcomes(*tmp_path.glob("*/*")) == outcomes(*tmp_path.glob("*")) == expected


def test_output_folders_are_not_students(tmp_path):
    write(tmp_path, TWO | {"out/x.ipynb": GOOD, "old/grades.csv": "", "old/results/a.json": ""})
    assert outcomes(tmp_path, skip=tmp_path / "out") == BOTH
    assert collect(tmp_path, skip=tmp_path / "out")[0].ignored == ["old"]
    assert outcomes(*tmp_path.iterdir(), skip=tmp_path / "out") == BOTH


def test_no_student_s_file_stops_the_run_or_reaches_another_s(tmp_path):
    write(tmp_path, TWO | {"per.zip": b"PK"})
    (tmp_path / "eve.ipynb").symlink_to("kari.ipynb")
    (tmp_path / "mal").symlink_to(".")
    expected = BOTH | {"per": "file-bad-zip"}
    assert outcomes(tmp_path) == expected | {"eve": "file-link", "mal": "file-link"}
    assert outcomes(*(tmp_path / name for name in (*TWO, "per.zip"))) == expected


def test_a_zip_entry_cannot_land_in_another_student_s_folder(tmp_path):
    write(tmp_path, {"h26.zip": zipped(TWO | {"eve/../kari/a.ipynb": OTHER})})
    assert outcomes(tmp_path / "h26.zip") == BOTH
    assert collect(tmp_path / "h26.zip")[0].ignored == ["eve/../kari/a.ipynb"]


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("absent", "absent: cannot be read"),
        ("empty", "no submissions"),
        ("roster.csv", "no submissions"),
        ("h26.zip", "h26.zip could not be unpacked"),
        ("out", "also the output folder"),
    ],
)
def test_a_wrong_path_is_one_line(tmp_path, path, cause):
    write(tmp_path, {"empty/.DS_Store": "", "roster.csv": "", "h26.zip": "PK", "out/a.ipynb": GOOD})
    with pytest.raises(UserError, match=f"^.*{cause}.*$"):
        collect(tmp_path / path, skip=tmp_path / "out")


def test_importing_intake_loads_nothing_heavy():
    code = "import sys, autograder.intake.batch; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {"msgspec", "numpy", "nbformat", "otter", "yaml"} & set(loaded) == {"msgspec"}
