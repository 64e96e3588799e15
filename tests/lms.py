"""What Canvas and Moodle do with a zip of feedback, by their own rules for the names in it."""

import io
import re
import zipfile


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def canvas_delivers(course, uploads, groups=()):
    """The file that each user gets. `uploads` has the users behind each attachment."""
    assert course.run("export", "canvas-feedback") == 0, course.said
    delivered = {}
    for path, data in unzipped((course.out / "canvas-feedback.zip").read_bytes()).items():
        name = path.rpartition("/")[2]
        assert not name.startswith("._") and not name.split("_")[-1].startswith("link")
        name = next((name.removeprefix(x) for x in groups if name.startswith(x)), name)
        parts = [part for part in name.split("_") if part != "LATE"]
        user, attachment = parts[1:3] if parts[0] == "anon" else [*filter(str.isdigit, parts)][:2]
        assert user in uploads[attachment]
        for member in uploads[attachment]:
            assert delivered.setdefault(member, data) is data
    return delivered


def moodle_delivers(course, numbers):
    """The page that each gets. `numbers` has the people whom each number stands for."""
    assert course.run("export", "moodle-feedback") == 0, course.said
    delivered = {}
    for path, data in unzipped((course.out / "moodle-feedback.zip").read_bytes()).items():
        folder, name = path.split("/")
        assert name == "feedback.html" and not folder.startswith((".", "~"))
        for person in numbers[re.fullmatch(r"[^_]+_(\d+)_assignsubmission_file", folder)[1]]:
            assert person not in delivered
            delivered[person] = data.decode()
    return delivered


def total_in(text, maximum=100):
    text = text.decode() if type(text) is bytes else text
    found = re.search(rf"([\d.,]+) (of|av) {maximum} po", text)
    return found and found[1]


def totals_in(delivered, maximum=100):
    return {who: total_in(file, maximum) for who, file in delivered.items()}
