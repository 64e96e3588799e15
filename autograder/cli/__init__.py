"""The command line. Each command imports its work when it runs, so that `--help` is quick."""

import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

app = typer.Typer(
    help="Grades notebooks in seconds, and names the student's mistake.",
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


class Language(StrEnum):
    en = "en"
    nb = "nb"


class Sheet(StrEnum):
    canvas = "canvas"
    moodle = "moodle"
    otter = "otter"


class Platform(StrEnum):
    github = "github"
    github_staff = "github-staff"
    classroom50 = "classroom50"
    gradescope = "gradescope"
    otter = "otter"


Named = Annotated[str, Option(metavar="NAME|DIR", help="A shipped assignment, or your own folder.")]
Some = Annotated[str | None, Argument(metavar="[NAME|DIR]", help="By default, all shipped ones.")]
Out = Annotated[Path, Option(metavar="DIR", help="The folder to write to.")]
Lang = Annotated[Language | None, Option(help="Feedback language, instead of each notebook's.")]


@app.command()
def demo(out: Out = Path("demo"), lang: Lang = None) -> int:
    """Grade a small synthetic class."""
    from autograder.cli import grading

    return grading.demo(out, lang and lang.value)


@app.command()
def grade(
    paths: Annotated[list[Path], Argument(metavar="PATH...", help="Notebooks, folders or zips.")],
    assignment: Named = "self-attention",
    out: Out = Path("graded"),
    lang: Lang = None,
    jobs: Annotated[int | None, Option(min=1, help="Notebooks at a time. [default: cores]")] = None,
    roster: Annotated[
        Path | None, Option(metavar="CSV", help="Adds names, and who is missing.")
    ] = None,
    unconfined: Annotated[
        bool, Option("--unconfined", help="Run student code with your own rights.")
    ] = False,
    scheduler: Annotated[str | None, Option(metavar="ADDRESS", help="Use a Dask cluster.")] = None,
) -> int:
    """Grade submissions. Run it again to resume, or to add to the results."""
    from autograder.assignment import Assignment
    from autograder.cli import grading
    from autograder.model.errors import UserError
    from autograder.pipeline import GradeOptions

    if scheduler and (unconfined or jobs):
        raise UserError("--scheduler goes with neither --unconfined nor --jobs.")
    language = lang and lang.value
    options = GradeOptions(
        paths, Assignment.named(assignment), out, language, roster, not unconfined
    )
    return grading.grade(options, jobs, scheduler)


@app.command()
def export(
    target: Sheet,
    results: Annotated[Path, Argument(help="The --out folder of grade.")] = Path("graded"),
    sheet: Annotated[Path | None, Option(metavar="CSV", help="The LMS's own sheet.")] = None,
    column: Annotated[str | None, Option(metavar="NAME", help="Its grade column.")] = None,
    max_points: Annotated[float | None, Option(metavar="N", help="The LMS's maximum.")] = None,
    out: Annotated[Path | None, Option(metavar="FILE", help="The file to write.")] = None,
) -> None:
    """Write the grades for Canvas, Moodle or Otter."""
    from autograder.cli import terminal
    from autograder.gradebook import exports

    summary = exports.export(target.value, results, out, sheet, column, max_points)
    terminal.say(f"Wrote {terminal.counted(summary.filled, 'grade')} to {summary.path}.", "bold")
    terminal.say_list("Left out:", [f"{who}: {why}" for who, why in summary.left_out])
    terminal.say_list("Before you upload:", summary.notes)


@app.command()
def build(assignment: Some = None) -> None:
    """Generate the handouts and the solved notebooks."""
    from autograder.assignment import Assignment, shipped_names
    from autograder.authoring import building
    from autograder.cli import terminal

    for name in [assignment] if assignment else shipped_names():
        written = building.build(Assignment.named(name))
        terminal.say_list(f"Built {name}:", list(map(str, written)), "bold")


@app.command()
def verify(assignment: Some = None) -> int:
    """Prove an assignment, and test its tests."""
    from autograder.assignment import Assignment, shipped_names
    from autograder.authoring import verifying
    from autograder.cli import terminal

    failed = False
    for name in [assignment] if assignment else shipped_names():
        terminal.say(name, "bold")
        for claim, problems in verifying.verify(Assignment.named(name)):
            terminal.say(f"{'FAILED' if problems else 'ok':>6}  {claim}", "red" if problems else "")
            for line in "\n".join(problems).splitlines():
                terminal.say(f"        {line}")
            failed |= bool(problems)
    return int(failed)


@app.command()
def new(folder: Annotated[Path, Argument(metavar="DIR")]) -> None:
    """Start an assignment of your own from a small working one."""
    from autograder.authoring import scaffold
    from autograder.cli import terminal

    terminal.say_list(f"Wrote to {folder}:", scaffold.scaffold(folder), "bold")
    terminal.say(f"Edit them, then run: autograder verify {folder}")


@app.command()
def package(
    platform: Platform,
    out: Out,
    assignment: Named = "self-attention",
    lang: Annotated[Language | None, Option(help="The handout's language.")] = None,
) -> None:
    """Make what GitHub, Classroom 50, Gradescope or Otter needs."""
    from autograder.assignment import Assignment
    from autograder.cli import terminal
    from autograder.platforms import packages

    for line in packages.package(
        platform.value, Assignment.named(assignment), out, lang and lang.value
    ):
        terminal.say(line)


def _fail(message: str, code: int = 2) -> int:
    from autograder.reports.feedback import printable

    print(f"autograder: {' '.join(printable(message).split())}", file=sys.stderr)
    return code


def main() -> int:
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(errors="replace")  # type: ignore[union-attr]
    try:
        code = app(sys.argv[1:] or ["--help"], "autograder", standalone_mode=False) or 0
    except typer.TyperException as error:
        return _fail(f"{error.format_message()} See --help.")
    except Exception as error:
        from autograder.model.errors import UserError

        if not isinstance(error, UserError | OSError):
            raise
        return _fail(str(error))
    return _fail("Interrupted. The same command resumes.", code) if code == 130 else int(code)
