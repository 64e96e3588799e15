"""A stand-in for GitHub's runner. It runs a workflow's own `run` steps, and plays its actions."""

import hashlib
import os
import re
import shutil
from collections import defaultdict
from contextlib import ExitStack

import yaml
from filelock import FileLock
from platforms.common import environment, execute, tool
from support import without


class Job:
    def __init__(self, folder, shared, bare_python):
        self.folder, self.shared, self.bare_python = folder, shared, bare_python
        self.workspace, self.temp = folder / "workspace", folder / "temp"
        self.summary, self.artifacts = folder / "summary.md", folder / "artifacts"
        self.temp.mkdir(parents=True)
        self.context = defaultdict(str, {"runner.temp": str(self.temp)})
        self.log, self.failed, self.filling_cache = "", False, ExitStack()

    def value(self, expression):
        """As much of the expression language as the two workflows use."""
        if pattern := re.fullmatch(r"hashFiles\('(.+)'\)", expression):
            contents = [path.read_bytes() for path in sorted(self.workspace.glob(pattern[1]))]
            assert contents
            return hashlib.sha256(b"".join(contents)).hexdigest()
        code = re.sub(r"\b\w+(\.[\w-]+)+", lambda name: repr(self.context[name[0]]), expression)
        code = code.replace("!cancelled()", "True").replace("&&", "and").replace("||", "or")
        code = re.sub("!(?!=)", "not ", code)
        return eval(code)

    def filled(self, table):
        return {
            name: re.sub(r"\$\{\{ (.+?) \}\}", lambda found: self.value(found[1]), str(text))
            for name, text in table.items()
        }

    def _action(self, name, given, repository):
        if name == "actions/checkout":
            execute([tool("git"), "clone", repository, self.workspace], check=True)
        elif name == "actions/setup-python":
            assert given["python-version"] == "3.14"
        elif name == "actions/cache/restore":
            cached = self.shared / given["key"]
            self.filling_cache.enter_context(FileLock(f"{cached}.lock"))
            if hit := cached.exists():
                os.symlink(cached, given["path"])
                self.filling_cache.close()
            return {"cache-hit": "true" if hit else "", "cache-primary-key": given["key"]}
        elif name == "actions/cache/save":
            os.rename(given["path"], self.shared / given["key"])
            os.symlink(self.shared / given["key"], given["path"])
            self.filling_cache.close()
        else:
            assert name == "actions/upload-artifact"
            if os.path.exists(given["path"]):
                shutil.copytree(given["path"], self.artifacts / given["name"])
        return {}

    def _script(self, step, variables, lacking):
        output = self.folder / "output.txt"
        output.write_text("")
        files = {"GITHUB_OUTPUT": str(output), "GITHUB_STEP_SUMMARY": str(self.summary)}
        env = environment(self.folder, RUNNER_TEMP=str(self.temp), **files, **variables)
        env["PATH"] = f"{self.bare_python}:{env['PATH']}"
        assert "${{" not in step["run"]
        done = execute(
            [*without(lacking), "bash", "-e", "-c", step["run"]],
            cwd=self.workspace if self.workspace.exists() else self.folder,
            env=env | self.filled(step.get("env", {})),
        )
        self.log += done.stdout
        self.failed |= bool(done.returncode)
        return dict(line.split("=", 1) for line in output.read_text().splitlines())

    def run(self, repository, context=(), variables=(), lacking=""):
        (workflow,) = (repository / ".github/workflows").iterdir()
        (job,) = yaml.safe_load(workflow.read_text("utf-8"))["jobs"].values()
        self.context.update(context)
        with self.filling_cache:
            for step in job["steps"]:
                condition, own = step.get("if", "True").strip("${ }"), f"steps.{step.get('id')}"
                if (self.failed and "cancelled" not in condition) or not self.value(condition):
                    self.context[f"{own}.outcome"] = "skipped"
                    continue
                if "uses" in step:
                    given = self.filled(step.get("with", {}))
                    outputs = self._action(step["uses"].partition("@")[0], given, repository)
                else:
                    outputs = self._script(step, dict(variables), lacking)
                self.context.update({f"{own}.outputs.{k}": v for k, v in outputs.items()})
        self.outputs = self.filled(job.get("outputs", {}))
        return self

    @property
    def commands(self):
        """The lines of the log that the runner would obey."""
        return [x for x in self.log.splitlines() if x.lstrip().startswith("::") or "##[" in x]
