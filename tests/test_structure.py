"""What keeps the code easy to find one's way in. `lint-imports` checks the layers."""

import ast
from collections import Counter

from autograder import PACKAGE


def test_no_class_name_means_two_things():
    trees = (ast.parse(path.read_bytes()) for path in PACKAGE.rglob("*.py"))
    nodes = (node for tree in trees for node in ast.walk(tree))
    names = Counter(node.name.lstrip("_") for node in nodes if isinstance(node, ast.ClassDef))
    assert names["Grader"] == 1
    assert [name for name, count in names.items() if count > 1] == []


def test_every_module_but_the_pipeline_and_the_tests_api_is_in_a_folder():
    loose = {path.stem for path in PACKAGE.glob("*.py")}
    assert loose == {"__init__", "__main__", "pipeline", "testing"}
