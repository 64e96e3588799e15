"""A stand-in for a package index: a folder of wheels that the tests build."""

import subprocess
import sys
from pathlib import Path

from uv import find_uv_bin

from autograder.files.packages import own_environment
from autograder.files.zips import zipped


class Index:
    """Makes uv look only in `folder`, and moves its cache and ours there too."""

    def __init__(self, folder, monkeypatch):
        self.wheels, self.settings = folder / "wheels", folder / "uv.toml"
        self.cache = folder / "cache/environments"
        self.wheels.mkdir(parents=True)
        self.serve_from(self.wheels)
        monkeypatch.setenv("UV_CONFIG_FILE", str(self.settings))
        monkeypatch.setenv("UV_CACHE_DIR", str(folder / "uv"))
        monkeypatch.setenv("UV_PYTHON_DOWNLOADS", "never")
        monkeypatch.setenv("UV_HTTP_RETRIES", "0")
        monkeypatch.setenv("AUTOGRADER_CACHE", str(self.cache.parent))

    def serve_from(self, place):
        self.settings.write_text(f"no-index = true\nfind-links = ['{place}']\n")

    def add(self, name, version, code="", requires=(), tag="py3-none-any"):
        """Add a package with one module, which has the package's name and a `VERSION`."""
        info = f"{name}-{version}.dist-info"
        metadata = ["Metadata-Version: 2.1", f"Name: {name}", f"Version: {version}"]
        files = {
            f"{name}.py": f"VERSION = {version!r}\n{code}",
            f"{info}/METADATA": "\n".join([*metadata, *(f"Requires-Dist: {x}" for x in requires)]),
            f"{info}/WHEEL": f"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: {tag}\n",
        }
        files[f"{info}/RECORD"] = "".join(f"{x},,\n" for x in [*files, f"{info}/RECORD"])
        wheel = zipped({path: text.encode() for path, text in files.items()})
        (self.wheels / f"{name}-{version}-{tag}.whl").write_bytes(wheel)

    def built(self):
        """The folders of the environments in our cache, finished or not."""
        return [path for path in self.cache.glob("*") if path.is_dir()]


def install(python, *packages):
    command = [find_uv_bin(), "pip", "install", "--quiet", f"--python={python}", *packages]
    subprocess.run(command, check=True)


def instructors_python(folder, *packages, with_ours=True):
    """Make a virtual environment, which also sees the autograder and its packages."""
    subprocess.run([find_uv_bin(), "venv", "-q", f"--python={sys.executable}", folder], check=True)
    python = folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    if with_ours:
        paths = [*own_environment().folders, str(Path(__file__).parents[1])]
        (next(folder.rglob("site-packages")) / "ours.pth").write_text("\n".join(paths))
    if packages:
        install(python, *packages)
    return python
