"""Seeded synthetic classes and terms, through the real commands."""

import random
import re
from dataclasses import dataclass

import pytest
from course import Course

FIRST, LAST = ["Kari", "Ola", "Bjørn"], ["Test", "Ås"]
GROUPS = ["Owls", "Gruppe 2", "Kari og Ola", "Team 1: A/B"]


@dataclass
class Person:
    first: str
    last: str
    login: str
    group: str
    # All four kinds of number come from the same few, so they collide.
    canvas: int
    moodle: int
    number: int
    group_number: int
    total: int

    @property
    def name(self):
        return f"{self.first} {self.last}"


def draw_class(chance, in_groups):
    size = chance.randint(3, 6)
    canvas, moodle, numbers, group_numbers = (chance.sample(range(1, 8), 6) for _ in range(4))
    totals, people = chance.sample(range(55, 101, 5), 6), []
    for i in range(size):
        name, g = (chance.choice(FIRST), chance.choice(LAST)), chance.randrange(len(GROUPS))
        numbered = canvas[i], moodle[i], numbers[i], group_numbers[g]
        people.append(Person(*name, f"u{i}x", GROUPS[g], *numbered, totals[g if in_groups else i]))
    return people


def canvas_name(p, name):
    squeezed = "".join(filter(str.isalnum, name.lower()))
    return f"{squeezed}_{p.canvas}_{8800 + p.canvas}_a.ipynb"


LAYOUTS = {
    "canvas": lambda p: canvas_name(p, p.last + p.first),
    "moodle": lambda p: f"{p.name}_{p.moodle}_assignsubmission_file/a.ipynb",
    "anonymous moodle": lambda p: f"Participant_{p.moodle}_assignsubmission_file/a.ipynb",
    "blackboard": lambda p: f"Lab_{p.login}_attempt_2026-10-05-09-15-02_a.ipynb",
    "gradescope": lambda p: f"submission_{p.canvas}/a.ipynb",
    "classroom50": lambda p: f"c-lab_submissions_2026_10_12/c-lab-{p.login}/a.ipynb",
    "numbers": lambda p: f"{p.number}.ipynb",
    "logins": lambda p: f"{p.login}.ipynb",
    "canvas groups": lambda p: canvas_name(p, p.group),
    "moodle groups": lambda p: (
        f"{re.sub('[:/]', '', p.group)}_{p.group_number}_assignsubmission_file/a.ipynb"
    ),
}
SHEETS = {
    "canvas": (
        "Student,ID,SIS User ID,SIS Login ID,Section,Lab (7)\nPoints Possible,,,,,100",
        lambda p: f'"{p.last}, {p.first}",{p.canvas},{p.number},{p.login},ML,',
    ),
    "moodle": (
        "Identifier,Full name,Email address,Status,Group,Grade,Maximum grade",
        lambda p: f"Participant {p.moodle},{p.name},{p.login}@x.no,Submitted,{p.group},,100",
    ),
    "numbers": ("id,name,group", lambda p: f"{p.number},{p.name},{p.group}"),
    "logins": ("username,name,email", lambda p: f"{p.login},{p.name},{p.login}@x.no"),
    "names": ("name", lambda p: p.name),
}


def gradescope_metadata(people):
    return "".join(
        f"submission_{p.canvas}:\n  :submitters:\n"
        f"  - {{':name': {p.name}, ':sid': '{p.number}', ':email': {p.login}@x.no}}\n"
        for p in people
    )


@pytest.mark.parametrize("seeds", [range(1), pytest.param(range(1, 4), marks=pytest.mark.slow)])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_no_grade_ever_lands_in_another_persons_row(tmp_path, layout, seeds):
    exported = 0
    for seed in seeds:
        chance, course = random.Random(f"{layout} {seed}"), Course(tmp_path / str(seed))
        people = draw_class(chance, in_groups="groups" in layout)
        senders = list({p.group if "groups" in layout else p.login: p for p in people}.values())
        senders = chance.sample(senders, max(len(senders) - 1, 1))
        course.write({f"class/{LAYOUTS[layout](p)}": p.total for p in senders})
        if layout == "gradescope":
            course.write({"class/submission_metadata.yml": gradescope_metadata(senders)})
        for name, (header, row) in SHEETS.items():
            course.write({f"{name}.csv": "\n".join([header, *map(row, people)])})
        due = [p for p in people if p.total in {each.total for each in senders}]
        for roster in [None, *SHEETS]:
            assert course.grade("class", *(["--roster", f"{roster}.csv"] if roster else [])) < 2
            right = {
                "canvas": {str(p.canvas): p.total for p in due},
                "moodle": {f"Participant {p.moodle}": p.total for p in due},
            }
            for target, allowed in right.items():
                sent = course.export(target, f"{target}.csv")
                assert sent.items() <= allowed.items(), (seed, roster, target, people)
                exported += len(sent)
                if target in layout and roster in (None, target) and layout != "canvas groups":
                    assert sent == allowed, (seed, roster, target, people)
            names = {(p.name, str(p.total)) for p in due}
            for row in course.rows.values():
                if roster and row["total"] and " " in row["name"] and "groups" not in layout:
                    assert (" ".join(row["name"].split(", ")[::-1]), row["total"]) in names
    assert exported


def model(events, ordered):
    """The total that counts after these events, each a kind, a total and an attachment id."""
    counts, seen, newest = None, set(), 0
    for kind, total, attachment in events:
        if kind == "alone":
            counts = total
        elif kind == "download":
            if attachment > newest if ordered else total not in seen:
                counts = total
            seen, newest = seen | {total}, max(newest, attachment)
    return counts


@pytest.mark.parametrize("seeds", [range(2), pytest.param(range(2, 10), marks=pytest.mark.slow)])
@pytest.mark.parametrize(
    ("name", "label"),
    [
        ("testkari_4021_{}_a.ipynb", "4021"),
        ("Kari Test_7_assignsubmission_file/a.ipynb", "7"),
        ("kari.ipynb", "kari"),
    ],
)
def test_the_attempt_that_counts_is_the_one_that_the_rule_says(tmp_path, name, label, seeds):
    for seed in seeds:
        chance, course = random.Random(f"{name} {seed}"), Course(tmp_path / str(seed))
        versions = {attachment: chance.choice([90, 95, 100]) for attachment in range(1, 5)}
        events = []
        for step in range(8):
            kind = (
                chance.choice(["download", "download", "alone", "regrade"]) if step else "download"
            )
            attachment = chance.randint(1, 4)
            total = versions[attachment] if kind == "download" else chance.choice([85, 90, 95])
            path = {
                "download": f"class {step}/{name.format(attachment)}",
                "alone": f"{step}/{label}.ipynb",
            }
            if kind in path:
                course.write({path[kind]: total})
            named = {"download": [f"class {step}"], "alone": [path["alone"]], "regrade": []}
            assert course.grade(*named[kind]) == 0
            events.append((kind, total, attachment))
            assert course.totals == {label: str(model(events, "{}" in name))}, (seed, events)
