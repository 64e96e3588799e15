"""Writing a package's files to a folder, without overwriting anyone else's."""

import contextlib
import hashlib
import os
from pathlib import Path

import msgspec

from autograder.files.atomic import write_atomically
from autograder.model.errors import UserError

Files = dict[str, bytes]  # by path, with forward slashes
ZIP = "autograder.zip"
MANIFEST = ".autograder-package.json"


class PackageManifest(msgspec.Struct):
    """What was last written to a folder, so that the next run knows what it may replace."""

    platform: str
    digests: dict[str, str]


def under(folder: str, files: Files) -> Files:
    """Return the same files with `folder/` in front of each path."""
    return {f"{folder}/{name}": data for name, data in files.items()}


def _digest(data: bytes) -> str:
    """Return the SHA-256 of the data, in hexadecimal."""
    return hashlib.sha256(data).hexdigest()


def _in_the_way(path: Path) -> UserError:
    """Return the error for a file that we did not write, or that was edited since."""
    return UserError(
        f"{path}: is not as the autograder wrote it, and would be overwritten. "
        "Move it, or choose another --out."
    )


def _written_before(out: Path, platform: str) -> set[str]:
    """Return the files in `out` that an earlier run wrote, and nobody has changed since.

    Raises `UserError` if the folder holds another platform's package.
    """
    if not os.path.lexists(out / MANIFEST):
        return set()
    try:
        manifest = msgspec.json.decode((out / MANIFEST).read_bytes(), type=PackageManifest)
    except (OSError, msgspec.DecodeError):
        raise _in_the_way(out / MANIFEST) from None
    if manifest.platform != platform:
        raise UserError(f"{out}: holds the {manifest.platform} package. Choose another --out.")
    return {
        name
        for name, digest in manifest.digests.items()
        if (path := out / name).is_file()
        and path.resolve().is_relative_to(out.resolve())
        and _digest(path.read_bytes()) == digest
    }


def write_package(out: Path, platform: str, files: Files) -> None:
    """Write the files to `out` in place of any earlier package, and list them in a manifest.

    If a file that is not ours is in the way, raise `UserError` and write nothing.
    """
    ours = _written_before(out, platform)
    for name, data in files.items():
        path = out / name
        taken = name not in ours and os.path.lexists(path)
        if taken and not (path.is_file() and path.read_bytes() == data):
            raise _in_the_way(path)
    for name, data in files.items():
        write_atomically(out / name, data)
    for name in ours - set(files):
        (out / name).unlink()
        with contextlib.suppress(OSError):
            os.removedirs((out / name).parent)
    manifest = PackageManifest(platform, {name: _digest(files[name]) for name in sorted(files)})
    write_atomically(out / MANIFEST, msgspec.json.format(msgspec.json.encode(manifest)) + b"\n")
