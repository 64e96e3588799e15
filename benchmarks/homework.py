"""A synthetic pandas homework with plots, as Otter's zip, and a class that has done it."""

import json
import random
import zipfile
from pathlib import Path

import nbformat

ROWS = 20_000
START = """import otter
grader = otter.Notebook()
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
%matplotlib inline"""
# Each question: the right cell, a slip in it, and its doctests. The last doctest is hidden.
QUESTIONS = [
    (
        'trips = pd.read_csv("trips.csv", parse_dates=["start"])\ntrips.head()',
        (', parse_dates=["start"]', ""),
        [f"trips.shape\n({ROWS}, 5)", "trips['start'].dtype.kind\n'M'"],
    ),
    (
        'clean = trips.dropna().query("minutes > 1")\nclean.describe()',
        (".dropna()", ""),
        ["type(clean) == pd.DataFrame\nTrue", "int(clean.isna().sum().sum())\n0"],
    ),
    (
        'by_station = clean.groupby("station")["minutes"].mean().sort_values()\n'
        'by_station.plot.barh(title="Minutes")',
        (".mean()", ".sum()"),
        ["len(by_station)\n20", "bool(by_station.between(10, 20).all())\nTrue"],
    ),
    (
        'table = clean.pivot_table("km", "station", "member", aggfunc="median")\ntable',
        ('"station", "member"', '"member", "station"'),
        ["table.size\n40", "table.shape\n(20, 2)"],
    ),
    (
        "def standard_units(x):\n    return (x - np.mean(x)) / np.std(x)",
        ("np.std", "np.var"),
        [
            "len(standard_units(clean['km'])) == len(clean)\nTrue",
            "standard_units(np.array([0, 4])).tolist()\n[-1.0, 1.0]",
        ],
    ),
    (
        'slope, _ = np.polyfit(clean["km"], clean["minutes"], 1)\n'
        'figure, axes = plt.subplots()\naxes.scatter(clean["km"], clean["minutes"], s=2)\n'
        'axes.set_xlabel("km")',
        ('"minutes"], 1)', '"km"], 1)'),
        ["axes.get_xlabel()\n'km'", "round(float(slope))\n4"],
    ),
    (
        'means = [clean["km"].sample(500, replace=True).mean() for _ in range(300)]\n'
        "low, high = np.percentile(means, [2.5, 97.5])\nplt.hist(means, bins=20);",
        ("[2.5, 97.5]", "[97.5, 2.5]"),
        ["len(means)\n300", "bool(low < 3 < high)\nTrue"],
    ),
]


def _trips() -> str:
    chance, lines = random.Random(0), ["start,station,member,km,minutes"]
    for _ in range(ROWS):
        km, member = chance.expovariate(1 / 3), chance.choice(["yes", "no"] * 20 + [""])
        start = f"2026-06-{chance.randint(1, 30):02} {chance.randint(0, 23):02}:00"
        minutes = 4 * km + chance.uniform(0, 6)
        lines.append(f"{start},S{chance.randrange(20)},{member},{km:.2f},{minutes:.1f}")
    return "\n".join(lines)


def write_package(path: Path) -> None:
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("otter_config.json", json.dumps({"seed": 1}))
        archive.writestr("files/trips.csv", _trips())
        for number, (*_, (public, hidden)) in enumerate(QUESTIONS, 1):
            cases = [{"code": f">>> {public}", "hidden": False}, {"code": f">>> {hidden}"}]
            test = {"name": f"q{number}", "points": 2, "suites": [{"cases": cases}]}
            archive.writestr(f"tests/q{number}.py", f"OK_FORMAT = True\ntest = {test}")


def write_class(folder: Path, count: int) -> dict[str, int]:
    """Every other student makes one slip, which costs a point. Returns their scores."""
    folder.mkdir()
    scores = {}
    for student in range(count):
        name, slipped = (
            f"student-{student:04}",
            student // 2 % len(QUESTIONS) if student % 2 else None,
        )
        sources = [f"# {name}\n{START}"]
        for number, (cell, slip, _) in enumerate(QUESTIONS):
            sources += [
                cell.replace(*slip) if number == slipped else cell,
                f'grader.check("q{number + 1}")',
            ]
        cells = list(map(nbformat.v4.new_code_cell, sources))
        nbformat.write(nbformat.v4.new_notebook(cells=cells), folder / f"{name}.ipynb")
        scores[name] = 2 * len(QUESTIONS) - (slipped is not None)
    return scores
