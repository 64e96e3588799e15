"""Tensors, modules and optimisers in a lesson that allows PyTorch."""

import contextlib
import importlib.util

import pytest
from guide import Trying, add, with_examples
from platforms.common import need
from support import mistakes, total

from autograder.formats.lesson.assignment import Assignment
from autograder.formats.lesson.authoring.verifying import verify

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("pytorch")]
REFERENCE = """
class SignSGD(torch.optim.Optimizer):
    def __init__(self, params, lr):
        super().__init__(params, {"lr": lr})

    @torch.no_grad()
    def step(self):
        # BEGIN SOLUTION
        for group in self.param_groups:
            for p in group["params"]:
                p -= group["lr"] * p.grad.sign()
        # END SOLUTION

class Block(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.inner = Residual(2, 2)

    def forward(self, x):
        # BEGIN SOLUTION
        return self.inner(x).relu()
        # END SOLUTION

def normalise(t):
    # BEGIN SOLUTION
    out = (t - t.mean(-1, keepdim=True)) / (t.var(-1, correction=0, keepdim=True) + 1e-5).sqrt()
    # END SOLUTION
    return out
"""
LESSON = """
```{code-cell}
{{ SignSGD }}
```

```{code-cell}
{{ Block }}
```

```{code-cell}
def normalise(t):
    {{ normalise }}
```
"""
OPTIMISER_TESTS = """
import torch

def calls(SignSGD, start):
    optimiser = SignSGD([w := torch.nn.Parameter(start)], lr=0.3)
    for _ in range(3):
        optimiser.zero_grad()
        (w**2).sum().backward()
        optimiser.step()
    return w

PUBLIC = [(torch.tensor([1.0, -2.0]),), (torch.tensor([0.1]),)]
HIDDEN = [(torch.tensor([4.0, -0.5, 0.2]),)]
"""
BLOCK_TESTS = """
import torch

def calls(Block, x):
    for weights in (block := Block()).parameters():
        torch.nn.init.constant_(weights, 0.5)
    return block(x)

PUBLIC = [(torch.eye(2),)]
HIDDEN = [(torch.tensor([[3.0, -9.0], [1.0, 2.0]]),)]
"""
NORMALISE_TESTS = """
import torch
from otter.test_files import test_case

@test_case(points=0)
def keeps_the_graph(normalise):
    normalise(t := torch.tensor([[1.0, 2.0, 4.0]], requires_grad=True))[0, 0].backward()
    assert t.grad.abs().sum() > 0

@test_case(points=1, hidden=True)
def numbers(env):
    expect(env, name, (torch.tensor([[3.0, 1.0], [0.5, 9.0]]),), (torch.arange(5.0),))

@test_case(points=1, hidden=True)
def gradient(normalise):
    normalise(t := torch.tensor([0.0, 1.0, 5.0], requires_grad=True))[1].backward()
    assert abs(t.grad.sum()) < 1e-5 < t.grad.abs().sum(), "detached"
"""
MISTAKES = """
[uphill]
variants."SignSGD.step" = ["p += group['lr'] * p.grad.sign()"]
en.observation = "You climb."
en.hint = "Which way is down?"

[detached]
en.observation = "No gradient flows through your mean."
en.hint = "Stay in PyTorch."
"""


@pytest.fixture(scope="module")
def guide(tmp_path_factory):
    need(importlib.util.find_spec("torch"), "PyTorch")
    return with_examples(tmp_path_factory.mktemp("torch") / "mine", "PyTorch")


@pytest.fixture(scope="module")
def trying(guide):
    folder = with_examples(guide.with_name("more"), "PyTorch")
    for name in ("SignSGD", "Block", "normalise"):
        add(folder, "assignment.toml", f'[questions.{name}]\ntitle.en = "{name}"\npoints = 2\n')
    files = ("reference.py", "lesson.en.md", "tests/SignSGD.py", "tests/normalise.py")
    for name, text in zip(
        files, (REFERENCE, LESSON, OPTIMISER_TESTS, NORMALISE_TESTS), strict=True
    ):
        add(folder, name, text)
    add(folder, "tests/Block.py", BLOCK_TESTS)
    add(folder, "mistakes.toml", MISTAKES)
    with contextlib.closing(Trying(folder)) as trying:
        yield trying


def test_the_guides_example_verifies(guide):
    assert [problems for _, problems in verify(Assignment(guide))] == [[]] * 6


@pytest.mark.parametrize(
    ("code", "lost", "named"),
    [
        ("", 0, {}),
        ("def normalise(t):\n    return torch.nn.LayerNorm(t.shape[-1])(t)", 0, {}),
        (
            "def normalise(t):\n    t = t - t.detach().mean(-1, keepdim=True)\n"
            "    return t / (t.detach().square().mean(-1, keepdim=True) + 1e-5).sqrt()",
            1,
            {"normalise": ["detached"]},
        ),
        ("import torch\nclass Residual(torch.nn.Linear): pass", 2, {"Residual": ["unrecognised"]}),
        (
            "class SignSGD(torch.optim.SGD):\n    def step(self):\n"
            "        for p in self.param_groups[0]['params']:\n"
            "            p.grad = -p.grad.sign()\n        super().step()",
            2,
            {"SignSGD": ["uphill"]},
        ),
    ],
)
def test_right_and_wrong_work(trying, code, lost, named):
    result = trying.grade(code)
    assert (total(result), mistakes(result)) == (18 - lost, named)
    for name in ("Residual", "SignSGD", "normalise"):
        assert trying.check(name, code).cases == result.questions[name].public
