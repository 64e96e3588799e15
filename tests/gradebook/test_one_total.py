"""Seeded mixes of overrides and lateness, against the rules as the manual states them."""

import math
import random
import re
from datetime import datetime, timedelta

import pytest
from course import POINTS, canvas_sheet, moodle_sheet
from gradebook_support import read_csv
from lms import canvas_delivers, moodle_delivers, total_in, totals_in

DUE = datetime(2026, 10, 5, 23, 59)
PEOPLE = {"Kari Test": 4021, "Ola Test": 4022, "Bo Test": 4023, "Di Test": 4024}
QUESTIONS = ["softmax", "answer_1", "self_attention", "total"]
MAXIMA = POINTS | {"total": 100}


def draw_rows(chance):
    """By student and question: the score and the adjustment as they are written."""
    rows = {}
    for who in ["*", *PEOPLE]:
        for question in chance.sample(QUESTIONS, chance.randint(0, 2)):
            score = chance.randint(0, 2 * MAXIMA[question]) / 2
            adjust = chance.choice(["2", "-1.25", "+5", "-10%", "25%", "-100%"])
            rows[who, question] = chance.choice([(score, ""), ("", adjust), ("", adjust), ("", "")])
    return rows


def by_the_manual(rows, who, automatic, percent_late):
    def apply(question, score):
        added, by_hand = 0, False
        for set_to, adjust in (rows.get((x, question), ("", "")) for x in ("*", who)):
            if set_to != "":
                score, added, by_hand = set_to, 0, True
            if adjust:
                added += float(adjust.strip("%")) * (MAXIMA[question] / 100 if "%" in adjust else 1)
        return min(max(score + added, 0), MAXIMA[question]), by_hand

    total, by_hand = apply("total", sum(apply(x, score)[0] for x, score in automatic.items()))
    return total if by_hand else max(total - percent_late, 0)


@pytest.mark.parametrize("seeds", [range(2), pytest.param(range(2, 40), marks=pytest.mark.slow)])
def test_every_view_and_export_shows_the_total_that_the_rules_give(course, seeds):
    # Canvas and Moodle tell no times, so the same work comes last from Blackboard, which does.
    late_by = dict(zip(PEOPLE, [-60, 10, 30 * 60, 9 * 24 * 60], strict=True))
    for (name, n), total in zip(PEOPLE.items(), [100, 55, 75, 90], strict=True):
        time = f"{DUE + timedelta(minutes=late_by[name]):%Y-%m-%d-%H-%M-%S}"
        course.write({f"canvas/test{name.split()[0].lower()}_{n}_88{n}_a.ipynb": 60})
        course.write({f"moodle/{name}_{n - 4000}_assignsubmission_file/a.ipynb": 65})
        course.write({f"blackboard/Lab_user{n}_attempt_{time}_a.ipynb": total})
    course.write({"canvas.csv": canvas_sheet(*((x, n, n + 100) for x, n in PEOPLE.items()))})
    course.write({"moodle.csv": moodle_sheet(*((x, n - 4000, "") for x, n in PEOPLE.items()))})
    for download in ("canvas", "moodle", "blackboard"):
        assert course.grade(download, "--roster", "canvas.csv") == 0
    marks = {x: {q: float(course.rows[str(n)][q]) for q in POINTS} for x, n in PEOPLE.items()}
    for seed in seeds:
        chance = random.Random(seed)
        rows, grace, rate, most = (
            draw_rows(chance),
            *map(chance.choice, [[0, 15], [7.5, 30], [50, 100]]),
        )
        extra = {x: chance.choice([5, 24 * 60, 5 * 24 * 60]) for x in chance.sample([*PEOPLE], 1)}
        lines = [f"{x},{q},{score},a note,,{adjust}" for (x, q), (score, adjust) in rows.items()]
        lines += [f"{x},due,{DUE + timedelta(minutes=n)}" for x, n in extra.items()]
        policy = f"grace_minutes = {grace}\npercent_per_day = {rate}\nmax_percent = {most}"
        course.override(*chance.sample(lines, len(lines)))
        course.write({"graded/policy.toml": f"due = {DUE.isoformat()}+02:00\n{policy}"})
        expected = []
        for who in PEOPLE:
            late = late_by[who] - extra.get(who, 0)
            percent = min(math.ceil(late / (24 * 60)) * rate, most) if late > grace else 0
            expected.append(by_the_manual(rows, who, marks[who], percent))
        assert course.grade() == 0, course.said
        for view, totals in shown(course).items():
            assert list(map(float, totals)) == pytest.approx(expected, abs=0.0051), (seed, view)


def shown(course):
    """Each view's totals, in the order of `PEOPLE`."""
    ids, rows = list(map(str, PEOPLE.values())), course.rows.values()
    assert course.run("export", "otter") == 0
    notebooks = totals_in(canvas_delivers(course, {f"88{x}": [x] for x in ids}))
    pages = totals_in(moodle_delivers(course, {x[2:]: [x] for x in ids}))
    cell = r'(?s)<th scope="row"><a href="feedback.*?</td>\s*<td.*?>(?:<b.*?>)?([\d.]+)'
    otter = read_csv(course.out / "final_grades.csv")[1:]
    return {
        "grades.csv": [row["total"] for row in rows],
        "its parts": [float(x["total_before_penalty"]) - float(x["late_penalty"]) for x in rows],
        "pages": [total_in(course.page(f"feedback/{x}.html")) for x in ids],
        "overview": re.findall(cell, course.page("index.html")),
        "canvas": course.export("canvas", "canvas.csv").values(),
        "moodle": course.export("moodle", "moodle.csv").values(),
        "otter": [row["total_points_earned"] for row in otter],
        "canvas-feedback": [notebooks[x] for x in ids],
        "moodle-feedback": [pages[x] for x in ids],
    }
