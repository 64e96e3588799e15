"""Small assignments for the packages that students work in."""

from support import edit

from autograder.formats.lesson.assignment import Assignment
from autograder.formats.lesson.authoring.scaffold import scaffold

# Each of these would be spoilt if it were taken for text or JSON on the way.
DATA = {
    "data/raw.bin": bytes(range(256)),
    "data/deeper/blåbær og mer.txt": "blåbær\r\n".encode("cp1252"),
    "rows.jsonl": b'{"x": 1.0}\n{"x": NaN}\n',
}
READ_DATA = (
    f"print('intact:', all(open(x, 'rb').read() == data for x, data in {DATA!r}.items()), end='.')"
)


def add_data(folder):
    for name, data in DATA.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    edit(folder / "assignment.toml", "imports =", 'files = ["data", "rows.jsonl"]\nimports =')
    return folder


def with_data(folder, imports='"numpy", "matplotlib"'):
    scaffold(folder)
    edit(folder / "assignment.toml", "imports = .*", f"imports = [{imports}]")
    return Assignment(add_data(folder))
