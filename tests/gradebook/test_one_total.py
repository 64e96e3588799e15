"""Seeded mixes of marks, overrides and lateness, against the rules as the manual states them."""

import html
import json
import math
import random
import re
from datetime import datetime, timedelta

import pytest
from course import POINTS, canvas_sheet, moodle_sheet, worth
from gradebook_support import read_csv
from lms import canvas_delivers, moodle_delivers, total_in, totals_in
from written_support import Marker, block

from autograder.review.refreshing import refresh

DUE = datetime(2026, 10, 5, 23, 59)
PEOPLE = {"Kari Test": 4021, "Ola Test": 4022, "Bo Test": 4023, "Di Test": 4024}
QUESTIONS = ["softmax", "answer_1", "self_attention", "written_1", "total"]
ANSWERS = {"written_1": "ABAC", "written_2": "ABCD"}  # each student's. Two are the same


def draw_rows(chance, maxima):
    """By student and question: the score and the adjustment as they are written."""
    rows = {}
    for who in ["*", *PEOPLE]:
        for question in chance.sample(QUESTIONS, chance.randint(0, 2)):
            score = chance.randint(0, 2 * maxima[question]) / 2
            adjust = chance.choice(["2", "-1.25", "+5", "-10%", "25%", "-100%"])
            rows[who, question] = chance.choice([(score, ""), ("", adjust), ("", adjust), ("", "")])
    return rows


def by_the_manual(rows, who, scores, maxima, percent_late):
    def apply(question, score):
        added, by_hand = 0, False
        for set_to, adjust in (rows.get((x, question), ("", "")) for x in ("*", who)):
            if set_to != "":
                score, added, by_hand = set_to, 0, True
            if adjust:
                added += float(adjust.strip("%")) * (maxima[question] / 100 if "%" in adjust else 1)
        return None if score is None else min(max(score + added, 0), maxima[question]), by_hand

    scores = [apply(question, score)[0] for question, score in scores.items()]
    total, by_hand = apply("total", None if None in scores else sum(scores))
    if by_hand or total is None:
        return total
    return max(total - percent_late * maxima["total"] / 100, 0)


def mark_at_random(chance, ada, question, most):
    """Each student's score. The first question's items deduct, and the second's add."""
    decisions = {}
    for n, answer in zip(PEOPLE.values(), ANSWERS[question], strict=True):
        items = {"items": chance.sample([1, 2], chance.randint(1, 2))}
        others = [{"score": "full"}, {"score": chance.randint(0, 2 * most) / 2}]
        undecided = [{"message": "Hm"}] * (n != 4022)  # Someone must be left to export.
        decisions[answer] = chance.choice([items] * 4 + others + undecided)
        ada.mark(n, question, **decisions[answer])
    worth = {item: chance.choice([0.25, 1, 3.5, 5]) for item in (1, 2)}
    for item, points in worth.items():
        form = {"seen": ada.item(question, item), "points": points, "en": "An item"}
        assert ada.post(f"/mark/{question}/rubric/change", **form) == ""

    def score(decision):
        if "items" not in decision:
            return most if decision.get("score") == "full" else decision.get("score")
        summed = min(sum(worth[item] for item in decision["items"]), most)
        return most - summed if question == "written_1" else summed

    return [score(decisions[answer]) for answer in ANSWERS[question]]


def write_sheets(course, maximum):
    canvas = canvas_sheet(*((x, n, n + 100) for x, n in PEOPLE.items()))
    moodle = moodle_sheet(*((x, n - 4000, "") for x, n in PEOPLE.items()))
    for name, sheet in {"canvas.csv": canvas, "moodle.csv": moodle}.items():
        course.write({name: sheet.replace(",,100", f",,{maximum}")})


def start_marking(course):
    ada = Marker(course)
    blocks = map(html.unescape, re.findall(r'name="block" value="(.*?)"', ada.get("/")))
    assert ada.post("/blocks", block=list(blocks), title=["One", "Two"], points=[5, 5]) == ""
    assert ada.post("/mark/written_2/rubric/direction", adds="yes") == ""
    for question in [*ANSWERS] * 2:
        assert ada.post(f"/mark/{question}/rubric/add", points=1, en="An item") == ""
    return ada


@pytest.mark.parametrize("seeds", [range(1), pytest.param(range(1, 40), marks=pytest.mark.slow)])
def test_every_view_and_export_shows_the_total_that_the_rules_give(course, seeds):
    # Canvas and Moodle tell no times, so the same work comes last from Blackboard, which does.
    late_by = dict(zip(PEOPLE, [-60, 10, 30 * 60, 9 * 24 * 60], strict=True))
    for i, ((name, n), total) in enumerate(zip(PEOPLE.items(), [100, 55, 75, 90], strict=True)):
        time = f"{DUE + timedelta(minutes=late_by[name]):%Y-%m-%d-%H-%M-%S}"
        notebook = json.loads(worth(total))
        for question, answers in ANSWERS.items():
            notebook["cells"] += block(f"Question {question[-1]}", answers[i])
        course.write({f"canvas/test{name.split()[0].lower()}_{n}_88{n}_a.ipynb": 60})
        course.write({f"moodle/{name}_{n - 4000}_assignsubmission_file/a.ipynb": 65})
        course.write({f"blackboard/Lab_user{n}_attempt_{time}_a.ipynb": json.dumps(notebook)})
    write_sheets(course, 100)
    for download in ("canvas", "moodle", "blackboard"):
        assert course.grade(download, "--roster", "canvas.csv") == 0
    automatic = [{q: float(course.rows[str(n)][q]) for q in POINTS} for n in PEOPLE.values()]
    ada = start_marking(course)
    for seed in seeds:
        chance = random.Random(seed)
        course.override()
        maxima = POINTS | {"written_1": chance.choice([5, 12]), "written_2": chance.choice([0, 6])}
        scores = [dict(each) for each in automatic]
        for question in ANSWERS:
            assert ada.post("/points", question=question, title="A", points=maxima[question]) == ""
            if maxima[question]:
                given = mark_at_random(chance, ada, question, maxima[question])
                scores = [x | {question: score} for x, score in zip(scores, given, strict=True)]
        maxima["total"] = sum(maxima.values())
        write_sheets(course, maxima["total"])
        rows, grace, rate, most = (
            draw_rows(chance, maxima),
            *map(chance.choice, [[0, 15], [7.5, 30], [50, 100]]),
        )
        extra = {x: chance.choice([5, 24 * 60, 5 * 24 * 60]) for x in chance.sample([*PEOPLE], 1)}
        lines = [f"{x},{q},{score},a note,,{adjust}" for (x, q), (score, adjust) in rows.items()]
        lines += [f"{x},due,{DUE + timedelta(minutes=n)}" for x, n in extra.items()]
        policy = f"grace_minutes = {grace}\npercent_per_day = {rate}\nmax_percent = {most}"
        course.override(*chance.sample(lines, len(lines)))
        course.write({"graded/policy.toml": f"due = {DUE.isoformat()}+02:00\n{policy}"})
        expected = []
        for who, own in zip(PEOPLE, scores, strict=True):
            late = late_by[who] - extra.get(who, 0)
            percent = min(math.ceil(late / (24 * 60)) * rate, most) if late > grace else 0
            expected.append(by_the_manual(rows, who, own, maxima, percent))
        # The files are written by the app, or by a run.
        assert not (course.grade() if seed % 2 else refresh(course.out)), course.said
        for view, totals in shown(course, ada, maxima["total"]).items():
            numbers = [None if x in (None, "", "–") else float(x) for x in totals]
            assert numbers == pytest.approx(expected, abs=0.0051), (seed, view)


def shown(course, ada, maximum):
    """Each view's totals, in the order of `PEOPLE`."""
    ids, rows = list(map(str, PEOPLE.values())), course.rows.values()
    assert course.run("export", "otter") == 0
    notebooks = totals_in(canvas_delivers(course, {f"88{x}": [x] for x in ids}), maximum)
    pages = totals_in(moodle_delivers(course, {x[2:]: [x] for x in ids}), maximum)
    cell = r'(?s)<th scope="row"><a href="feedback.*?</td>\s*<td.*?>(?:<b.*?>)?([\d.–]+)'
    otter = read_csv(course.out / "final_grades.csv")[1:]
    canvas, moodle = (course.export(x, f"{x}.csv") for x in ("canvas", "moodle"))
    parts = [(row["total_before_penalty"], row["late_penalty"]) for row in rows]
    return {
        "grades.csv": [row["total"] for row in rows],
        "its parts": [before and float(before) - float(penalty) for before, penalty in parts],
        "pages": [total_in(course.page(f"feedback/{x}.html"), maximum) for x in ids],
        "overview": re.findall(cell, course.page("index.html")),
        "the app's list": re.findall(r'class="total">(.*?)<', ada.get("/students")),
        "the app's pages": list(map(ada.total, ids)),
        "canvas": list(map(canvas.get, ids)),
        "moodle": [moodle.get(f"Participant {x[2:]}") for x in ids],
        "otter": [
            next((r["total_points_earned"] for r in otter if x in r["file"]), "") for x in ids
        ],
        "canvas-feedback": list(map(notebooks.get, ids)),
        "moodle-feedback": list(map(pages.get, ids)),
    }
