"""A lesson may allow large libraries. Right code then runs within the default limits."""

import contextlib
import textwrap

import numpy as np
import pytest

from autograder.model.assignment import Limits
from autograder.sandbox.protocol import Guards, RunPlan, Setup
from autograder.sandbox.sandbox import Sandbox
from autograder.selfcheck.trials import Function

X = np.arange(12.0).reshape(3, 4) ** 2
CENTRED = X - X.mean(axis=1, keepdims=True)
# Each gives `CENTRED`, and imports inside the call, where time is shortest.
WORK = {
    "torch": """
        import torch
        from torch import nn
        x = torch.tensor(x)
        for kind in (torch.optim.SGD, torch.optim.AdamW):
            model = nn.Sequential(nn.LayerNorm(4), nn.Linear(4, 2)).double()
            optimizer, before = kind(model.parameters(), lr=0.01), model(x).square().mean()
            for _ in range(3):
                optimizer.zero_grad()
                model(x).square().mean().backward()
                nn.utils.clip_grad_norm_(model.parameters(), 1)
                optimizer.step()
            assert model(x).square().mean() < before
        (x.requires_grad_().var(1).sum() * 1.5).backward(torch.tensor(1.0))
        return x.grad.numpy(), torch.rand(3).numpy()
    """,
    "scipy": """
        from scipy import optimize, signal, special, stats
        assert optimize.minimize(lambda t: special.expit(t @ t), [1.0]).success
        return signal.detrend(x, type="constant"), stats.norm.rvs(size=3)
    """,
    "pandas": """
        import pandas as pd
        assert pd.Timestamp("2026-01-01", tz="Europe/Oslo").tz_convert("UTC").hour == 23
        table = pd.DataFrame(x)
        return table.sub(table.mean(axis=1), axis=0).to_numpy(), table.sample(2).to_numpy()
    """,
}
# A clock would be no fair test on a busy machine, but the time goes into loading modules.
COUNTING = """
import sys
def work(x):
{}
def counted(x):
    before = len(sys.modules)
    return *work(x), len(sys.modules) - before
"""


@pytest.mark.slow
@pytest.mark.parametrize("library", WORK)
def test_a_library_is_ready_and_seeded_in_every_worker(library):
    pytest.importorskip(library)
    source = COUNTING.format(textwrap.indent(textwrap.dedent(WORK[library]), "    "))
    function, draws = Function("counted", results=["centred", "drawn", "loaded"]), []
    setup = Setup(["numpy", library], Limits(), Guards(), [])
    for _ in range(2):
        with (
            contextlib.closing(Sandbox(setup)) as sandbox,
            sandbox.session(RunPlan([(1, source)], ["counted"])) as session,
        ):
            (outcome,) = session.call(function, [[X]])
        assert (outcome.kind, outcome.fault) == ("value", None)
        centred, drawn, loaded = outcome.parts
        assert np.allclose(centred, CENTRED) and loaded < 20
        draws.append(drawn.tolist())
    assert draws[0] == draws[1]


@pytest.mark.parametrize(("imports", "made"), [(["numpy", "json"], False), (["packaging"], True)])
def test_only_a_lesson_with_other_libraries_gets_their_wider_guards(imports, made):
    with (
        contextlib.closing(Sandbox(Setup(imports, Limits(), Guards(), []))) as sandbox,
        sandbox.session(RunPlan([(1, "import socket; socket.socketpair()")], [])) as session,
    ):
        assert (session.report.failures == []) == made
