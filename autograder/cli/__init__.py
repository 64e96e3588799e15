"""The command line. Each command imports its work when it runs, so that `--help` is quick."""

import atexit
import gc
import os
import sys
import traceback
from pathlib import Path
from typing import Annotated, Any, Literal

import typer
from typer import Argument, Option
from typer.core import TyperCommand, TyperOption


def _examples(*lines: str) -> str:
    """Return the end of a command's help, with these command lines. `\\b` stops their wrapping."""
    return "\n".join(["\b", "Examples:", *(f"  autograder {line}" for line in lines)])


app = typer.Typer(
    help="Grade notebooks and Python homework. Each command has a --help of its own.",
    epilog=_examples("demo", "grade submissions.zip --roster gradebook.csv", "grade --help"),
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


Language = Literal["en", "nb"]
Layout = Literal[
    "canvas",
    "moodle",
    "blackboard",
    "brightspace",
    "itslearning",
    "gradescope",
    "classroom50",
    "plain",
    "student",
]
Platform = Literal["web", "colab", "github", "github-staff", "classroom50", "gradescope", "otter"]
Results = Annotated[
    Path,
    Option(metavar="DIR", help="The results folder, or in a course an assignment's name."),
]
Lang = Annotated[
    Language | None, Option(help="The feedback's language. By default, each notebook's own.")
]
Jobs = Annotated[
    int | None, Option(metavar="N", min=1, help="How many to grade at a time. [default: cores]")
]
Unconfined = Annotated[
    bool, Option("--unconfined", help="Run student code without a sandbox, with your own rights.")
]
TimeLimit = Annotated[
    float | None,
    Option(
        metavar="SECONDS", min=0.1, max=3600, help="The time for one statement, call or test case."
    ),
]
MemoryLimit = Annotated[
    int | None, Option(metavar="MB", min=64, help="The memory for one notebook.")
]
DiskLimit = Annotated[
    int | None, Option(metavar="MB", min=1, help="How much one notebook may write to disk.")
]
Python = Annotated[
    str | None,
    Option(
        metavar="PATH|auto",
        help="Your own Python environment, to run Otter, nbgrader or pytest work in. "
        "With auto, one is chosen or built from the assignment's requirements.",
    ),
]


class NamesFormats(TyperCommand):
    """A command that replaces `{kinds}` in its options' help with the assignment formats' names.

    It does so only when the help is shown, because importing the formats would slow every start.
    """

    def get_help(self, ctx: Any) -> str:
        from autograder.formats.registry import kinds

        for option in self.params:
            if isinstance(option, TyperOption) and option.help:
                option.help = option.help.replace("{kinds}", kinds())
        return super().get_help(ctx)


def _limits(seconds: float | None, memory: int | None, disk: int | None) -> dict[str, int | float]:
    """The options that were given, by the names of `Limits`."""
    given = {"memory_mb": memory, "disk_mb": disk, "statement_seconds": seconds}
    if seconds:
        whole = min(10 * seconds, 3600)
        given |= {"call_seconds": seconds, "notebook_seconds": whole, "judging_seconds": whole}
    return {name: value for name, value in given.items() if value}


@app.command(epilog=_examples("demo", "demo --written", "demo --course --out term"))
def demo(
    out: Annotated[
        Path | None,
        Option(
            metavar="DIR",
            help="The folder for the demo's results. [default: demo, demo-written or demo-course]",
        ),
    ] = None,
    lang: Lang = None,
    written: Annotated[
        bool, Option("--written", help="A class with written answers, to try review on.")
    ] = False,
    course: Annotated[bool, Option("--course", help="A term with three assignments.")] = False,
) -> int:
    """Grade a small synthetic class."""
    from autograder.cli import grading

    if course and written:
        return _fail("Choose one of --course and --written.")
    if course:
        return grading.demo_course(out or Path("demo-course"), lang)
    return grading.demo(out or Path("demo-written" if written else "demo"), lang, written)


@app.command(
    cls=NamesFormats,
    epilog=_examples(
        "grade submissions.zip --roster gradebook.csv",
        "grade submissions.zip --assignment autograder.zip --out hw1",
        "grade submitted --assignment source/ps1 --out ps1",
        "grade 4024.ipynb    # one late or mended notebook",
        "grade               # after you edit a test or overrides.csv",
    ),
)
def grade(
    paths: Annotated[
        list[Path] | None,
        Argument(
            metavar="PATH",
            help="An LMS's download, a folder of hand-ins, or one student's file.",
        ),
    ] = None,
    assignment: Annotated[
        str | None,
        Option(
            metavar="NAME|DIR|ZIP",
            help="What to grade with: a shipped lesson, or else {kinds}. In a course, an "
            "assignment's name. The first run's default is self-attention.",
        ),
    ] = None,
    out: Annotated[
        Path, Option(metavar="DIR", help="The results folder. Give each assignment its own.")
    ] = Path("graded"),
    lang: Lang = None,
    jobs: Jobs = None,
    roster: Annotated[
        Path | None,
        Option(
            metavar="FILE",
            help="The class list or the LMS's gradebook. It adds names and groups, and shows who "
            "is missing.",
        ),
    ] = None,
    id_column: Annotated[
        str | None,
        Option(
            metavar="NAME", help="The roster's column with the ids that the files are named by."
        ),
    ] = None,
    layout: Annotated[
        Layout | None,
        Option(help="How the download's files are named, if that is detected wrongly."),
    ] = None,
    unconfined: Unconfined = False,
    scheduler: Annotated[
        str | None, Option(metavar="ADDRESS", help="Grade on the Dask cluster at this address.")
    ] = None,
    time_limit: TimeLimit = None,
    memory_limit: MemoryLimit = None,
    disk_limit: DiskLimit = None,
    python: Python = None,
    solution: Annotated[
        Path | None,
        Option(
            metavar="SOLVED",
            help="Your solution of an Otter, nbgrader or pytest assignment. A doubt that it "
            "raises too is settled for the whole class.",
        ),
    ] = None,
    replace_assignment: Annotated[
        bool,
        Option(
            "--replace-assignment",
            help="Accept --assignment as a corrected copy of the results folder's assignment, "
            "and regrade with it.",
        ),
    ] = False,
    regroup: Annotated[
        bool | None,
        Option(
            "--regroup/--keep-groups",
            help="When the roster's groups have changed: whether hand-ins that are already "
            "graded follow them.",
        ),
    ] = None,
) -> int:
    """Grade submissions, or with no path regrade what is stored.

    The results folder remembers --assignment, --roster, --python and the limits, so later runs
    can leave them out. The exit code is 0 if all is graded, 1 if anyone needs a person, and 2
    after an error.
    """
    from autograder.cli import grading
    from autograder.pipeline import GradeOptions

    limits = _limits(time_limit, memory_limit, disk_limit)
    options = GradeOptions(
        paths or [],
        out,
        assignment,
        lang,
        roster,
        id_column,
        layout or "",
        not unconfined,
        limits,
        replace_assignment,
        regroup,
        python=python,
        solution=solution,
    )
    return grading.grade(options, jobs, scheduler)


@app.command(epilog=_examples("review", "review graded/hw1 --port 9000"))
def review(
    results: Annotated[
        Path, Argument(metavar="RESULTS", help="The results folder, or a course's folder.")
    ] = Path("graded"),
    port: Annotated[
        int | None,
        Option(
            metavar="N",
            min=0,
            max=65535,
            help="The port, on this machine only. [default: 8642, or a free one]",
        ),
    ] = None,
    unconfined: Annotated[
        bool,
        Option(
            "--unconfined",
            help="If you choose another notebook in the app, grade it without a sandbox.",
        ),
    ] = False,
) -> int:
    """Mark answers and settle doubts in a browser.

    Open the address that is printed. Stop the app with Ctrl-C.
    """
    from autograder.cli import reviewing

    return reviewing.review(results, port, unconfined)


@app.command(epilog=_examples("drop 4204", "drop --restore 4204 --out graded/hw1"))
def drop(
    student: Annotated[
        str,
        Argument(metavar="STUDENT", help="An id from grades.csv, or in a course from course.csv."),
    ],
    out: Results = Path("graded"),
    assignment: Annotated[
        str | None,
        Option(
            metavar="NAME",
            help="In a course, drop the student from this assignment only, and not from all.",
        ),
    ] = None,
    restore: Annotated[bool, Option("--restore", help="Bring a dropped student back.")] = False,
) -> int:
    """Take a student out of the results.

    The student stays out when later downloads have them. Nothing is deleted: for that, use erase.
    """
    from autograder.cli import results

    return results.drop(student, out, assignment, restore)


@app.command(epilog=_examples("erase 4204", "erase --readmit 4204"))
def erase(
    student: Annotated[str, Argument(metavar="ID", help="An id, login or name.")],
    out: Annotated[
        Path | None,
        Option(metavar="DIR", help="The results folder. [default: the course, or graded]"),
    ] = None,
    yes: Annotated[bool, Option("--yes", help="Do not ask first.")] = False,
    readmit: Annotated[
        bool, Option("--readmit", help="Stop keeping an erased student out. Nothing is restored.")
    ] = False,
) -> int:
    """Delete a student's data for good.

    The student is erased from the results, the history and our exported files. This cannot be
    undone, so the command shows whom it has found, and asks.
    """
    from autograder.cli import personal_data

    return (
        personal_data.readmit(student, out) if readmit else personal_data.erase(student, out, yes)
    )


@app.command(
    epilog=_examples("history", "history 4024 --out graded/hw1", "history --file overrides.csv")
)
def history(
    student: Annotated[
        str | None, Argument(help="An id, login or name. By default, everyone.")
    ] = None,
    out: Results = Path("graded"),
    file: Annotated[
        Literal["overrides.csv", "policy.toml"] | None,
        Option(help="Print the version of this file that was last used."),
    ] = None,
) -> int:
    """Show who changed which grade, when and why."""
    from autograder.cli import results

    return results.history(student, out, file)


@app.command(epilog=_examples("undo", "undo graded/hw1"))
def undo(
    folder: Annotated[Path | None, Argument(metavar="RESULTS", help="The same as --out.")] = None,
    out: Results = Path("graded"),
) -> int:
    """Take back the last grade or drop command.

    Runs that changed nothing are skipped. Marks and overrides stay. A canvas pull, and choosing
    an attempt in review, count as grade commands. Run undo again to go further back.
    """
    from autograder.cli import results

    return results.undo(folder or out)


@app.command(
    epilog=_examples(
        "export canvas --sheet gradebook.csv",
        "export moodle graded/hw1 --sheet worksheet.csv",
        "export canvas-feedback",
        "export student 4021",
    )
)
def export(
    target: Annotated[
        Literal[
            "canvas", "moodle", "otter", "nbgrader", "canvas-feedback", "moodle-feedback", "student"
        ],
        Argument(
            metavar="TARGET",
            help="Grades: canvas, moodle, otter or nbgrader. Feedback: canvas-feedback or "
            "moodle-feedback. All that is stored about one student: student.",
        ),
    ],
    words: Annotated[
        list[str] | None,
        Argument(
            metavar="[ID] [RESULTS]",
            help="ID is only for student: an id, login or name. RESULTS is the results folder, "
            "or in a course an assignment's name. [default: graded]",
        ),
    ] = None,
    sheet: Annotated[
        Path | None,
        Option(
            metavar="FILE",
            help="Canvas's gradebook, or Moodle's grading worksheet. A copy is filled in. Moodle "
            "requires it.",
        ),
    ] = None,
    column: Annotated[
        str | None,
        Option(metavar="NAME", help="The sheet's column for the grades, if it is not found."),
    ] = None,
    id_column: Annotated[
        str | None,
        Option(metavar="NAME", help="The sheet's column with the ids that grades.csv has."),
    ] = None,
    max_points: Annotated[
        float | None,
        Option(metavar="N", help="Scale the grades to this maximum, if no sheet states one."),
    ] = None,
    pass_mark: Annotated[
        float | None,
        Option(
            metavar="N",
            help="For Complete/Incomplete in Canvas: the lowest total that is complete.",
        ),
    ] = None,
    out: Annotated[
        Path | None,
        Option(
            metavar="FILE",
            help="The file to write. Grades and feedback go into the results folder by default.",
        ),
    ] = None,
) -> int:
    """Write grades or feedback to upload to an LMS.

    The command lists who is left out, and why. `export student ID` writes all that is stored about
    one student, for them to read.
    """
    from autograder.cli.results import export
    from autograder.gradebook.exports.sheets import ExportOptions

    options, words = ExportOptions(sheet, column, max_points, id_column, pass_mark), words or []
    if target == "student":
        from autograder.cli.personal_data import export_student

        if len(words) not in (1, 2) or options != ExportOptions():
            raise typer.BadParameter("give export student ID [RESULTS] [--out FILE].")
        return export_student(words[0], Path(words[1]) if words[1:] else None, out)
    if words[1:]:
        raise typer.BadParameter(f"export {target} takes one results folder.")
    results = Path(words[0] if words else "graded")
    return export(target, results, out, options)


course = typer.Typer(rich_markup_mode=None)
app.add_typer(course, name="course")


@course.callback(invoke_without_command=True, epilog=_examples("course", "course init"))
def course_table(context: typer.Context) -> int:
    """Write the term's table, or start a course.

    Run it in the course's folder. It writes course.csv and course.html, and exits with 1 if
    anyone waits for a person.
    """
    from autograder.cli.course import show_course, this_course

    return 0 if context.invoked_subcommand else show_course(this_course())


@course.command(epilog=_examples("course init", "course init ../next-year --from ."))
def init(
    folder: Annotated[Path, Argument(metavar="DIR", help="The new course's folder.")] = Path(),
    last_year: Annotated[
        Path | None,
        Option(
            "--from", metavar="LAST_YEAR", help="A course to take assignments and rubrics from."
        ),
    ] = None,
) -> None:
    """Start a course, by writing a commented course.toml."""
    from autograder.cli.course import init

    init(folder, last_year)


canvas_app = typer.Typer(
    help="Fetch hand-ins from Canvas, and send grades back.",
    epilog=_examples("canvas pull oblig1", "canvas push oblig1"),
    rich_markup_mode=None,
)
app.add_typer(canvas_app, name="canvas")
InCanvas = Annotated[
    str,
    Argument(
        metavar="NAME|URL",
        help="An assignment of course.toml, or else its address, name or id in Canvas.",
    ),
]


@canvas_app.command(
    cls=NamesFormats,
    epilog=_examples(
        "canvas pull https://canvas.example.edu/courses/123/assignments/456",
        "canvas pull oblig1    # in a course",
        "canvas pull           # the same assignment again",
    ),
)
def pull(
    name: InCanvas = "",
    address: Annotated[
        str, Option("--course", metavar="URL", help="The course in Canvas, if NAME is no address.")
    ] = "",
    assignment: Annotated[
        str | None,
        Option(
            metavar="NAME|DIR|ZIP", help="What to grade with: a shipped lesson, or else {kinds}."
        ),
    ] = None,
    out: Annotated[
        Path, Option(metavar="DIR", help="The results folder. Give each assignment its own.")
    ] = Path("graded"),
    lang: Lang = None,
    jobs: Jobs = None,
    unconfined: Unconfined = False,
    python: Python = None,
) -> int:
    """Fetch new attempts from Canvas, and grade them.

    The roster, groups and deadlines come too. The results folder remembers its assignment
    in Canvas.
    """
    from autograder.cli import canvas
    from autograder.pipeline import GradeOptions

    options = GradeOptions([], out, assignment, lang, confined=not unconfined, python=python)
    return canvas.pull(name, address, options, jobs)


@canvas_app.command(epilog=_examples("canvas push", "canvas push oblig1 --force 4021"))
def push(
    name: InCanvas = "",
    out: Results = Path("graded"),
    pass_mark: Annotated[
        float | None,
        Option(
            metavar="N",
            help="For Complete/Incomplete: the lowest total that is complete. The results folder "
            "remembers it.",
        ),
    ] = None,
    force: Annotated[
        list[str] | None,
        Option(
            metavar="ID", help="Overwrite what was typed in Canvas for this student. Repeatable."
        ),
    ] = None,
    yes: Annotated[bool, Option("--yes", help="Send without asking.")] = False,
) -> int:
    """Send grades and feedback to Canvas.

    The command lists what differs from what Canvas has, and asks before it sends.
    """
    from autograder.cli import canvas

    return canvas.push(name, out, pass_mark, force or [], yes)


@canvas_app.command(epilog=_examples("canvas login https://canvas.example.edu/courses/123"))
def login(
    address: Annotated[str, Argument(metavar="URL", help="A course's address in Canvas.")],
) -> None:
    """Keep your Canvas access token in the system's keyring."""
    from autograder.cli import canvas

    canvas.login(address)


@app.command(
    "import",
    epilog=_examples("import nbgrader my-course", "import nbgrader my-course --assignment ps1"),
)
def import_(
    tool: Annotated[str, Argument(metavar="TOOL", help="The course's tool so far: nbgrader.")],
    course: Annotated[Path, Argument(metavar="COURSE", help="The course's folder.")],
    assignment: Annotated[
        list[str] | None, Option(metavar="NAME", help="Import only this assignment. Repeatable.")
    ] = None,
    out: Annotated[
        Path,
        Option(metavar="DIR", help="The folder in which each assignment gets a results folder."),
    ] = Path("graded"),
    unconfined: Unconfined = False,
) -> int:
    """Move an nbgrader course here in mid-term.

    The command grades the submissions, and brings the students, deadlines, marks and comments.
    It changes nothing in the course's folder.
    """
    from autograder.cli import importing

    return importing.import_course(tool, course, assignment or [], out, not unconfined)


@app.command(epilog=_examples("build lab1", "build"))
def build(
    assignment: Annotated[
        str | None,
        Argument(
            metavar="NAME|DIR",
            help="A shipped lesson, or your own lesson's folder. By default, all shipped ones.",
        ),
    ] = None,
) -> None:
    """Write a lesson's handouts and solved notebooks."""
    from contextlib import ExitStack

    from autograder.cli import terminal
    from autograder.formats.registry import open_assignment, shipped_names

    for name in [assignment] if assignment else shipped_names():
        with ExitStack() as stack:
            written = open_assignment(name, stack).build()
        terminal.say_list(f"Built {name}:", list(map(str, written)), "bold")


@app.command(
    epilog=_examples(
        "verify lab1",
        "verify autograder.zip solved.ipynb",
        "verify source/ps1",
        "verify hw1 solution",
    )
)
def verify(
    assignment: Annotated[
        str | None,
        Argument(
            metavar="NAME|DIR|ZIP",
            help="A lesson, Otter's zip, or an nbgrader or pytest folder. By default, all "
            "shipped lessons.",
        ),
    ] = None,
    solved: Annotated[
        Path | None,
        Argument(
            metavar="SOLVED",
            help="Your solution: a notebook for Otter's zip, or a folder for pytest homework.",
        ),
    ] = None,
    time_limit: TimeLimit = None,
    memory_limit: MemoryLimit = None,
    disk_limit: DiskLimit = None,
    python: Python = None,
) -> int:
    """Check an assignment before you hand it out.

    A lesson's solution must get full marks, and its tests must catch wrong solutions. An Otter,
    nbgrader or pytest solution is graded both here and by that tool, and the scores are compared.
    The limits and --python are only for those three.
    """
    from autograder.cli import verifying

    limits = _limits(time_limit, memory_limit, disk_limit)
    return verifying.verify(assignment, solved, limits, python)


@app.command(epilog=_examples("new lab1", "new lab1 --from self-attention"))
def new(
    folder: Annotated[
        Path, Argument(metavar="DIR", help="A new folder. The lesson is named after it.")
    ],
    original: Annotated[
        str | None,
        Option("--from", metavar="NAME|DIR", help="The lesson to copy. By default, a small one."),
    ] = None,
) -> None:
    """Start a lesson of your own."""
    from autograder.cli import terminal
    from autograder.formats.registry import new_assignment

    terminal.say_list(f"Wrote to {folder}:", new_assignment(folder, original), "bold")
    terminal.say(f"Edit them, then run: autograder verify {folder}")


@app.command(
    cls=NamesFormats,
    epilog=_examples(
        "package web --out site",
        "package colab --assignment multi-head-attention --out colab",
        "package github --assignment source/ps1 --out template",
    ),
)
def package(
    platform: Annotated[
        Platform,
        Argument(
            metavar="PLATFORM",
            help="web, colab, github, github-staff, classroom50, gradescope or otter.",
        ),
    ],
    out: Annotated[Path, Option(metavar="DIR", help="The folder to write the package to.")],
    assignment: Annotated[
        str | None,
        Option(
            metavar="NAME|DIR|ZIP",
            help="What to package: a shipped lesson, or else {kinds}. [default: self-attention]",
        ),
    ] = None,
    handout: Annotated[
        Path | None,
        Option(
            metavar="FILE|DIR", help="The students' notebook or folder, if Otter's zip lacks it."
        ),
    ] = None,
    lang: Annotated[Language | None, Option(help="The handout's language.")] = None,
    self_contained: Annotated[
        bool, Option("--self-contained", help="For web: put Python in the site, with pip and npm.")
    ] = False,
    pyodide: Annotated[
        Path | None,
        Option(metavar="FILE", help="For web: put Python in the site, from Pyodide's release."),
    ] = None,
) -> None:
    """Package an assignment for the web, Colab or a platform."""
    from autograder.cli import terminal
    from autograder.platforms import packages

    chosen = packages.open_lesson(assignment or "self-attention")
    for line in packages.package(platform, chosen, out, lang, self_contained, pyodide, handout):
        terminal.say(line)


def _fail(message: str, code: int = 2) -> int:
    from autograder.reports.feedback import printable

    print(f"autograder: {' '.join(printable(message).split())}", file=sys.stderr)
    return code


def main() -> int:
    from autograder.lms.access import hide_token

    hide_token()
    atexit.register(gc.freeze)  # Python would search all objects for garbage before it exits.
    gc.set_threshold(20_000)  # A class's records are many small objects, and few are garbage.
    # Each process that imports NumPy would start a busy thread for each core, and never use it.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(errors="replace")  # type: ignore[union-attr]
    try:
        code = app(sys.argv[1:] or ["--help"], "autograder", standalone_mode=False) or 0
    except typer.TyperException as error:
        message = error.format_message()
        return _fail(f"{message}{'' if message.endswith(('.', '?')) else '.'} See --help.")
    except Exception as error:
        from autograder.model.errors import UserError

        if not isinstance(error, UserError | OSError):
            traceback.print_exc()  # Python's own exit code would be 1, which means "graded".
            return _fail(f"This is a fault in the autograder: {error!r}")
        return _fail(str(error))
    return _fail("Interrupted. The same command resumes.", code) if code == 130 else int(code)
