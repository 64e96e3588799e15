"""What Otter takes from a hand-in besides the cells: the files that lie beside the notebook."""

from collections.abc import Iterable

from msgspec.structs import replace

from autograder.intake import limits
from autograder.intake.archives import Entry
from autograder.intake.limits import MB, Budget
from autograder.intake.notebooks import Document
from autograder.intake.roles import role
from autograder.model.notebook import Cell, Notebook


def _folder_of(label: str) -> str:
    return "".join(label.rpartition("/")[:2])


def _in_folder(folder: str, seen: Iterable[Entry]) -> dict[str, bytes]:
    """The data and modules in the folder, by their paths from it. A zip there is data too."""
    files: dict[str, bytes] = {}
    budget = Budget()
    for entry in seen:
        *inside, _ = entry.label.removeprefix(folder).split("/")
        wanted = entry.kind == "file" and role(entry) in ("other", "script", "zip")
        packed = any("/".join(inside[: n + 1]) in files for n in range(len(inside)))
        if wanted and entry.label.startswith(folder) and not packed and inside[:1] != ["tests"]:
            budget.spend("file-total-size", entry.label, entry.size(), limits.FILE_BYTES, MB)
            files["/".join([*inside, entry.name])] = entry.read(limits.FILE_BYTES)
    return files


def files_beside(label: str, seen: Iterable[Entry]) -> dict[str, bytes]:
    """Those that go with this notebook, by the labels to keep them under."""
    folder = _folder_of(label)
    others = (x for x in seen if not f"{label}/".startswith(f"{x.label}/"))
    return {folder + path: data for path, data in _in_folder(folder, others).items()}


def as_otter_runs_it(
    notebook: Notebook, picked: Document, own: dict[str, bytes], seen: list[Entry]
) -> tuple[Notebook, dict[str, bytes]]:
    """The notebook with its files, and all that must be kept of them. A script is one cell."""
    beside, folder = files_beside(picked.label, seen), _folder_of(picked.label)
    files = {label.removeprefix(folder): data for label, data in beside.items()}
    name = next((x.name for x in seen if x.label == picked.label), "")
    notebook = replace(notebook, filename=name, files=tuple(sorted(files.items())))
    if picked.script:
        source = own[picked.label].decode("utf-8-sig").replace("\r\n", "\n")
        notebook = replace(notebook, cells=(Cell("code", source),))
    return notebook, own | beside
