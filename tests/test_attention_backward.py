"""What `verify` does not prove of the third assignment."""

import importlib.util
import os
import runpy
import sys

import numpy as np
import pytest
from support import ROOT

from autograder.formats.lesson.assignment import Assignment
from autograder.testing import draw

LESSON = Assignment.named("attention-backward")
SOLUTION = LESSON.reference.variables
Layer = SOLUTION["AttentionLayer"]
DATA = LESSON.folder / "sequences.csv"
INPUTS, TARGETS = np.loadtxt(DATA, dtype=str, delimiter=",", skiprows=1, unpack=True)


@pytest.fixture(scope="module")
def selfcheck():
    return runpy.run_path(str(ROOT / "assignments" / LESSON.name / "en" / "selfcheck.py"))


@pytest.fixture(scope="module")
def task(selfcheck):
    return selfcheck["LetterTask"](INPUTS, TARGETS)


@pytest.fixture
def notebook(monkeypatch):
    """The variables of a solved notebook, where the experiments look for them."""
    main = sys.modules["__main__"]
    for name in LESSON.reference.functions:
        monkeypatch.setattr(main, name, SOLUTION[name], raising=False)
    return main


@pytest.fixture
def torch():
    if not importlib.util.find_spec("torch"):
        assert "REQUIRE_TOOLS" not in os.environ, "torch must be installed"
        pytest.skip("needs torch")
    return importlib.import_module("torch")


def layer_inputs(n, d_model, d_k, d_v):
    return draw(0, (n, d_model), (d_model, d_k), (d_model, d_k), (d_model, d_v), (n, d_v))


def assert_close(got, expected, tolerance=1e-10):
    for one, other in zip(got, expected, strict=True):
        np.testing.assert_allclose(one, other, rtol=0, atol=tolerance, strict=True)


@pytest.mark.slow
@pytest.mark.parametrize("sizes", [(5, 3, 4, 2), (1, 4, 2, 3), (4, 4, 4, 4), (9, 16, 64, 7)])
def test_the_reference_agrees_with_autograd(torch, sizes):
    X, *W, dZ = layer_inputs(*sizes)
    x, *w = (torch.tensor(each, requires_grad=True) for each in (X, *W))
    q, k, v = (x @ each for each in w)
    s = q @ k.T / k.shape[1] ** 0.5
    a = s.softmax(dim=-1)
    gradients = torch.autograd.grad(
        a @ v, [a, s, q, k, v, x, *w], torch.tensor(dZ), retain_graph=True
    )
    dA, dS, dQ, dK, dV, dX, *dW = (each.numpy() for each in gradients)
    A, Q, K, V = (each.detach().numpy() for each in (a, q, k, v))
    assert_close(SOLUTION["weighted_sum_backward"](dZ, A, V), [dA, dV])
    assert_close([SOLUTION["softmax_backward"](dA, A)], [dS])
    assert_close(SOLUTION["scores_backward"](dS, Q, K), [dQ, dK])
    assert_close(SOLUTION["project_backward"](dQ, dK, dV, X, *W), [dX, *dW])

    layer, optimiser = Layer(*W), torch.optim.SGD(w, lr=0.1)
    for _ in range(3):
        x.grad = None
        optimiser.zero_grad()
        z = torch.nn.functional.scaled_dot_product_attention(*(x @ each for each in w))
        z.backward(torch.tensor(dZ))
        optimiser.step()
        got = layer.forward(X)[0], layer.backward(dZ)
        layer.step(0.1)
        expected = [each.detach().numpy() for each in (z, x.grad, *w)]
        assert_close([*got, layer.W_q, layer.W_k, layer.W_v], expected)


def test_the_data_is_what_its_script_makes():
    script = runpy.run_path(str(LESSON.folder / "make_sequences.py"))
    assert script["sequences_csv"]() == DATA.read_text("utf-8")


def test_the_number_is_the_ratio_of_the_measured_derivatives():
    def derivative(divisor):
        def first_weight(products):
            return SOLUTION["softmax"](products / divisor)[0]

        return SOLUTION["numerical_gradient"](first_weight, np.array([8.0, 0.0]))[0]

    assert derivative(np.sqrt(64)) / derivative(1) == pytest.approx(SOLUTION["answer_1"], rel=1e-3)


def test_the_right_options_are_those_that_hold():
    X, W_q, W_k, W_v, dZ = layer_inputs(4, 3, 5, 2)

    def gradients(X, *W):
        layer = Layer(*W)
        layer.forward(X)
        layer.backward(dZ)
        return np.hstack([layer.dW_q, layer.dW_k]), layer.dW_v

    same_values = np.column_stack([np.ones(4), X[:, 1:]]), W_q, W_k, W_v * [[1], [0], [0]]
    said_to_be_zero = {
        "A": gradients(X, 1e6 * W_q, W_k, W_v)[1],
        "B": SOLUTION["dS"].sum(axis=1),
        "C": gradients(X, 0 * W_q, W_k, W_v)[0][:, :5],
        "D": gradients(X, 0 * W_q, 0 * W_k, W_v)[0],
        "E": gradients(*same_values)[0],
    }
    holding = [letter for letter, values in said_to_be_zero.items() if np.allclose(values, 0)]
    assert ", ".join(holding) == SOLUTION["answer_2"]


@pytest.mark.parametrize("seed", range(3))
def test_the_layer_learns_to_look_one_place_back(task, seed):
    layer = Layer(*task.starting_weights(16, seed))
    assert task.test(layer)[1] < 0.3
    task.train(layer, range(600), 1.0)
    assert task.test(layer)[1] == 1
    assert layer.forward(task.X[-1])[1][range(6), [0, 0, 1, 2, 3, 4]].min() > 0.8


def test_without_scaling_the_gradients_become_uneven(selfcheck):
    steps = SOLUTION["softmax_backward"], SOLUTION["scores_backward"]
    scaled, unscaled = (selfcheck["gradient_sizes"](*steps, 1024, 0, x) for x in (True, False))
    assert np.mean((scaled > 0.1) & (scaled < 1)) > 0.9
    assert np.mean(unscaled < 1e-6) > 0.4
    assert np.mean(unscaled > 1) > 0.1


def test_the_race_without_scaling_trains_an_unscaled_layer(selfcheck, task):
    class Unscaled(Layer):
        def forward(self, X):
            Q, K, V = X @ self.W_q, X @ self.W_k, X @ self.W_v
            A = SOLUTION["softmax"](Q @ K.T)
            self.saved = X, 32 * Q, 32 * K, V, A  # This cancels the division on the way back.
            return A @ V, A

    layer = Unscaled(*task.starting_weights(1024, 0))
    task.train(layer, range(selfcheck["RACE_STEPS"]), 0.1)
    assert task.race(Layer, 0.1, 0, scaled=False) == task.test(layer)[1]


def test_only_the_scaled_layer_wins_the_race(task):
    with np.errstate(all="ignore"):
        assert task.race(Layer, 3, 0, scaled=True) == 1
        assert task.race(Layer, 3, 0, scaled=False) < 0.3


def test_an_experiment_waits_for_right_code(selfcheck, notebook):
    class Uphill(Layer):
        def step(self, learning_rate):
            super().step(-learning_rate)

    reports = [
        selfcheck["show_training"](Uphill, INPUTS, TARGETS),
        selfcheck["show_race"](Uphill, INPUTS, TARGETS),
        selfcheck["show_gradients"](lambda dA, A: dA * A * (1 - A), SOLUTION["scores_backward"]),
    ]
    assert all("pass their checks" in each.text and "<table" not in each.html for each in reports)


def test_the_training_waits_for_the_steps_too(selfcheck, notebook):
    notebook.softmax_backward = lambda dA, A: dA
    report = selfcheck["show_training"](Layer, INPUTS, TARGETS)
    assert report.text.endswith("checks: softmax_backward.")


@pytest.mark.parametrize(
    ("targets", "learning_rate", "words"),
    [
        (TARGETS, 1, f"answers `{TARGETS[-1]}`"),
        (TARGETS, 100, "blown up"),
        (TARGETS[1:], 1, "equally many"),
        ([each[1:] for each in TARGETS], 1, "same length"),
    ],
)
def test_what_the_training_says(selfcheck, notebook, targets, learning_rate, words):
    assert words in selfcheck["show_training"](Layer, INPUTS, targets, learning_rate).text


@pytest.mark.parametrize(
    ("measured", "words"),
    [(np.eye(2) + 1e-9, "agree"), (-np.eye(2), "by up to 2"), (np.ones(2), "(2,) as measured")],
)
def test_what_compare_says(selfcheck, measured, words):
    assert words in selfcheck["compare"]("dA", np.eye(2), measured).text
