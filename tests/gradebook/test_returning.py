"""The feedback zips, delivered by each LMS's own rule for the names in them."""

import json
import re

import nbformat
import pytest
from course import canvas_sheet, moodle_sheet, worth
from intake_support import zipped
from lms import canvas_delivers, moodle_delivers, total_in, totals_in, unzipped
from support import LESSON, solved

from autograder.formats.lesson.authoring.leaks import find_leaks
from autograder.formats.lesson.authoring.notebooks import notebook_text


def test_canvas_gives_each_student_their_own_feedback(course):
    course.write(
        {
            "class/testkari_4021_880017_lab_2_7.ipynb": 100,
            "class/hansenåse_LATE_4022_880018_link.ipynb": 95,
            "class/gruppe_12_4023_880019_lab.ipynb": 90,
            "class/testola_4024_880020_handout.ipynb": notebook_text(
                LESSON.name, solved(blank=True)
            ),
            "class/testola_4024_880021_mine.ipynb": 85,
            "class/testbo_4025_880022_cut.ipynb": worth(100)[:200],
        }
    )
    course.grade("class")
    uploads = {"880017": ["4021"], "880018": ["4022"], "880019": ["4023"], "880021": ["4024"]}
    delivered = canvas_delivers(course, uploads, ["gruppe_12"])
    assert totals_in(delivered) == {"4021": "100", "4022": "95", "4023": "90", "4024": "85"}
    assert "4025): has no grade (unreadable)" in course.said


def test_the_notebook_is_the_student_s_own_and_gives_nothing_away(course, grader):
    blank = notebook_text(LESSON.name, solved("answer_2 = 'A'", blank=True, language="nb"))
    own = nbformat.reads(blank, 4)
    own.cells[1].outputs = [nbformat.v4.new_output("stream", text="my own output")]
    course.write({"class/a_4021_17_a.ipynb": nbformat.writes(own), "class/b_4022_18_a.ipynb": 100})
    course.override("4021,softmax,7.5,Suspected copying,Nesten", "4022,total,,,For the other one")
    course.write({"sheet.csv": canvas_sheet(("A", 4021, 1), ("B", 4022, 2))})
    course.grade("class", "--roster", "sheet.csv")
    text = canvas_delivers(course, {"17": ["4021"], "18": ["4022"]})["4021"].decode()
    returned = nbformat.reads(text, 4)
    nbformat.validate(returned)
    added = [cell for cell in returned.cells if cell.metadata.get("tags")]
    assert [cell for cell in returned.cells if cell not in added] == own.cells
    assert returned.cells[0] is added[0] and total_in(added[0].source) == "7,5"
    for question, cell in zip(LESSON.public.questions, added[1:], strict=True):
        above = returned.cells[returned.cells.index(cell) - 1].source
        assert question.title["nb"] in cell.source
        assert re.search(rf"^(def {question.id}\(|{question.id} =)", above, re.M)
    assert "Nesten" in added[4].source
    assert "Suspected" not in text and "other one" not in text
    (leak,) = find_leaks(grader.judge, {"feedback": "\n".join(x.source for x in added)})
    assert "the explanation of scaling-normalises" in leak  # of the option that they chose


def test_feedback_has_the_form_of_the_file_whose_name_canvas_shows(course):
    script = "\n\n".join("".join(cell["source"]) for cell in json.loads(worth(90))["cells"])
    course.write(
        {
            "class/a_4021_17_lab.zip": zipped({"lab/mine.ipynb": worth(95), "lab/data.csv": "1"}),
            "class/b_4022_18_lab.py": script,
            "class/c_4023_19_lab.ipynb": "{",
            "class/d_4024_20_lab.pdf": "%PDF",
        }
    )
    course.override("4023,total,50", "4024,total,60", '4022,total,,,"Good\nraise SystemExit"')
    course.write({"sheet.csv": canvas_sheet(("B", 4022, 2))})
    course.grade("class", "--roster", "sheet.csv")
    delivered = canvas_delivers(course, {"17": ["4021"], "18": ["4022"], "19": ["4023"]})
    assert totals_in(unzipped(delivered["4021"])) == {"feedback.html": "95", "mine.ipynb": "95"}
    comments = delivered["4022"].decode().removesuffix(script).strip().split("\n")
    assert total_in(comments[0]) == "90" and all(line.startswith("#") for line in comments)
    assert "Good raise SystemExit" in "".join(comments)
    assert total_in(nbformat.reads(delivered["4023"].decode(), 4).cells[0].source) == "50"
    assert "4024): handed in a .pdf file" in course.said


def test_a_mended_or_returned_notebook_goes_back_to_the_upload_it_replaces(course):
    course.write({"class/anon_Xy1_17_a.ipynb": 90, "class/anon_Zz2_18_a.ipynb": 85})
    course.grade("class")
    uploads = {"17": ["Xy1"], "18": ["Zz2"]}
    returned = canvas_delivers(course, uploads)["Xy1"].decode()
    course.write({"Xy1.ipynb": returned, "Zz2.ipynb": 100})
    course.grade("Xy1.ipynb", "Zz2.ipynb")
    delivered = canvas_delivers(course, uploads)
    assert totals_in(delivered) == {"Xy1": "90", "Zz2": "100"}
    assert delivered["Xy1"].count(b"<h2>") == 1


def test_a_group_s_file_holds_nothing_that_is_one_member_s(course):
    roster = "canvas id,name,group\n1001,Kari Test,Owls\n1002,Ola Test,Owls\n1003,Bo Test,Cats"
    course.write({"class/owls_1002_17_a.ipynb": 90, "class/cats_1003_18_a.ipynb": 85})
    course.write({"roster.csv": roster})
    course.grade("class", "--roster", "roster.csv")
    uploads = {"17": ["1001", "1002"], "18": ["1003"]}
    course.override("Owls,softmax,15,,For you both")
    delivered = canvas_delivers(course, uploads, ["owls", "cats"])
    assert totals_in(delivered) == {"1001": "85", "1002": "85", "1003": "85"}
    course.override("Owls,softmax,15,,For you both", "1001,total,42,,You did little")
    owls = canvas_delivers(course, uploads)["1002"].decode()
    assert total_in(owls) is None and "See the gradebook" in owls
    assert "For you both" in owls and "little" not in owls and "Kari" not in owls
    assert "These share a file" in course.said
    course.write({"1001.ipynb": 100})
    course.grade("1001.ipynb")
    assert list(canvas_delivers(course, uploads)) == ["1003"]
    assert "1001 and 1002 would get one file" in course.said


def test_moodle_gives_each_participant_their_own_page(course):
    people = ("Kari Test", 7, ""), ("~Ola O'Test", 8, ""), ("Bo Test", 9, ""), ("Di Test", 10, "")
    course.write({"sheet.csv": moodle_sheet(*people)})
    course.write({"class/Kari Test_7_assignsubmission_file/a.ipynb": 100})
    course.write({"class/Participant_8_assignsubmission_file_a.ipynb": 90})
    course.override("9,total,60,Oral exam,Well done")
    course.grade("class", "--roster", "sheet.csv")
    pages = moodle_delivers(course, {str(number): [name] for name, number, _ in people})
    assert totals_in(pages) == {"Kari Test": "100", "~Ola O'Test": "90", "Bo Test": "60"}
    assert "Well done" in pages["Bo Test"] and "Oral" not in pages["Bo Test"]
    assert "Upload the grades first" in course.said


@pytest.mark.parametrize("group", ["Transformers", "Gruppe 3"])
def test_moodle_s_group_numbers_are_never_mixed_with_participants(course, group):
    people = (
        ("Kari Test", 7, group),
        ("Ola Test", 8, group),
        ("Bo Test", 12, ""),
        ("Di Test", 5, ""),
    )
    course.write({"sheet.csv": moodle_sheet(*people)})
    course.write({f"class/{group}_12_assignsubmission_file/a.ipynb": 90})
    course.override("Bo Test,total,60", "Di Test,total,70")
    course.grade("class", "--roster", "sheet.csv")
    pages = moodle_delivers(course, {"12": ["Kari", "Ola"]})
    assert totals_in(pages) == {"Kari": "90", "Ola": "90"}
    assert "Test" not in pages["Ola"] and f"<h1>{group}</h1>" in pages["Ola"]
    assert "Bo Test (12): has no numbered folder" in course.said


@pytest.mark.parametrize("target", ["canvas-feedback", "moodle-feedback"])
def test_files_that_came_from_no_lms_have_nowhere_to_go(course, target):
    course.write({"class/kari.ipynb": 90, "class/ola.ipynb": 95})
    course.write({"sheet.csv": canvas_sheet(("Kari", 1, 11), ("Ola", 2, 12))})
    course.grade("class", "--roster", "sheet.csv")
    assert course.run("export", target) == 2
    assert "nothing was written" in course.said and not list(course.out.glob("*.zip"))
