"""The lesson's own experiments. `build` adds this to `selfcheck.py`, which defines `SELFCHECK`."""

import sys

import numpy as np

from autograder.selfcheck.messages import Message
from autograder.selfcheck.pictures import heatmap, side_by_side
from autograder.selfcheck.report import Report
from autograder.selfcheck.trials import Namespace
from autograder.selfcheck.values import plain_array, same_numbers

BACKWARD_STEPS = "weighted_sum_backward", "softmax_backward", "scores_backward", "project_backward"
HELD_BACK = 40  # sequences that are tested on, and never trained on
SNAPSHOTS = (0, 60, 120, 600)  # steps
KEY_LENGTHS = (4, 16, 64, 256, 1024)
GRADIENT_EDGES = (0, 1e-6, 1e-3, 0.1, 1, np.inf)
GRADIENT_LABELS = ("< 0.000001", "0.000001 - 0.001", "0.001 - 0.1", "0.1 - 1", "> 1")
RACE_STEPS, RACE_STARTS, RACE_KEY_LENGTH = 200, 3, 1024


def compare(name, derived, measured):
    """A gradient from a formula, beside the one that `numerical_gradient` has measured."""
    derived, measured = plain_array(derived), plain_array(measured)
    if derived is None or measured is None:
        return SELFCHECK.show(...)
    if derived.shape != measured.shape:
        shapes = {"name": name, "derived": str(derived.shape), "measured": str(measured.shape)}
        return SELFCHECK.box("wrong", Message("compare-shapes", shapes)).shown()
    picture = ""
    if derived.ndim == 2:
        rows, columns = map(range, derived.shape)
        titles = [SELFCHECK.say("compare-derived"), SELFCHECK.say("compare-measured")]
        picture = side_by_side(
            heatmap(derived, rows, columns, titles[0], against=measured),
            heatmap(measured, rows, columns, titles[1]),
        )
    values = {"name": name, "difference": f"{abs(derived - measured).max(initial=0):.2g}"}
    agree = same_numbers(derived, measured)
    state, words = ("right", "compare-agrees") if agree else ("wrong", "compare-differs")
    return SELFCHECK.box(state, Message(words, values), picture=picture).shown()


def held_up(steps=(), **work):
    """What to show in place of an experiment on wrong code, whose result would mislead.

    A layer passes its check if only the steps that it calls are wrong, so name those as well.
    """
    notebook = Namespace(vars(sys.modules["__main__"]), work)
    names = [
        x
        for x in (*steps, *work)
        if SELFCHECK.examine(SELFCHECK.questions[x], notebook).state != "right"
    ]
    if names:
        values = {"names": ", ".join(names)}
        return SELFCHECK.box("waiting", Message("experiment-waiting", values))
    return None


def tables_report(tables, rows, columns):
    """Heatmaps of shares, by title."""
    return Report(
        "\n".join(f"{title}\n{table.round(2)}" for title, table in tables.items()),
        side_by_side(*(heatmap(x, rows, columns, title, top=1) for title, x in tables.items())),
    )


class LetterTask:
    """Sequences as matrices: a letter and its place in each row of X, a letter in each row of T."""

    def __init__(self, inputs, targets):
        self.letters = sorted(set("".join([*inputs, *targets])))
        letter, self.T = (
            np.array([[[x == y for y in self.letters] for x in text] for text in texts], float)
            for texts in (inputs, targets)
        )
        count, n, _ = letter.shape
        self.X = np.concatenate([letter, np.tile(np.eye(n), (count, 1, 1))], axis=-1)

    @staticmethod
    def refusal(inputs, targets):
        if len(inputs) == len(targets) > HELD_BACK and len({*map(len, [*inputs, *targets])}) == 1:
            return None
        return SELFCHECK.box("waiting", Message("training-data", {"held_back": str(HELD_BACK)}))

    def starting_weights(self, d_k, seed):
        """A row of X adds two rows of these, so queries and keys have entries of variance 1."""
        generator, d_model = np.random.RandomState(seed), self.X.shape[-1]
        W_q, W_k = generator.randn(2, d_model, d_k) / np.sqrt(2)
        return W_q, W_k, 0.1 * generator.randn(d_model, len(self.letters))

    def train(self, layer, steps, learning_rate, boost=1.0):
        """`boost` multiplies the gradients of W_q and W_k."""
        for step in steps:
            i = step % (len(self.X) - HELD_BACK)
            output, _ = layer.forward(self.X[i].copy())
            layer.backward((output - self.T[i]) / len(output))
            layer.dW_q, layer.dW_k = boost * layer.dW_q, boost * layer.dW_k
            layer.step(learning_rate)

    def test(self, layer):
        """The loss and the share of right letters, on the sequences that are held back."""
        outputs = np.array([layer.forward(each.copy())[0] for each in self.X[-HELD_BACK:]])
        wanted = self.T[-HELD_BACK:]
        right = outputs.argmax(axis=-1) == wanted.argmax(axis=-1)
        return ((outputs - wanted) ** 2).sum(axis=-1).mean() / 2, right.mean()

    def race(self, AttentionLayer, learning_rate, seed, scaled):
        """The share of right letters after a short training with long keys.

        The layer always scales. With W_q and W_k both `undo` times as large, that cancels. Their
        gradients then come out `undo` times too small, and must move them `undo` times as far.
        """
        undo = 1.0 if scaled else RACE_KEY_LENGTH**0.25
        W_q, W_k, W_v = self.starting_weights(RACE_KEY_LENGTH, seed)
        layer = AttentionLayer(undo * W_q, undo * W_k, W_v)
        self.train(layer, range(RACE_STEPS), learning_rate, boost=undo**2)
        return self.test(layer)[1]


@SELFCHECK.interruptible()
@np.errstate(all="ignore")
def show_training(AttentionLayer, inputs, targets, learning_rate=1.0, seed=0):
    """Train your layer to turn each input into its target, and draw its attention on the way."""
    waiting = held_up(BACKWARD_STEPS, AttentionLayer=AttentionLayer)
    if reason := waiting or LetterTask.refusal(inputs, targets):
        return reason.shown()
    task, sequence = LetterTask(inputs, targets), str(inputs[-1])
    layer, tables, losses = AttentionLayer(*task.starting_weights(16, seed)), {}, []
    for start, stop in zip((0, *SNAPSHOTS), SNAPSHOTS, strict=False):
        task.train(layer, range(start, stop), learning_rate)
        loss, right = task.test(layer)
        losses.append(loss)
        figures = {"steps": str(stop), "loss": f"{loss:.2g}", "right": f"{100 * right:.0f}"}
        output, weights = map(np.array, layer.forward(task.X[-1].copy()))
        tables[SELFCHECK.say("training-snapshot", **figures)] = weights
    if not losses[-1] < 100 * losses[0]:
        return SELFCHECK.box("waiting", Message("training-diverged")).shown()
    answer = "".join(task.letters[i] for i in output.argmax(axis=-1))
    values = {"sequence": sequence, "answer": answer, "target": str(targets[-1])}
    drawn = tables_report(tables, sequence, sequence)
    state = "right" if answer == values["target"] else "waiting"
    report = SELFCHECK.box(state, Message("training-result", values), picture=drawn.html)
    report.text += f"\n{drawn.text}"
    return report.shown()


def gradient_sizes(softmax_backward, scores_backward, d_k, seed, scaled):
    """Of 2,000 random queries, which come ten at a time to six random keys."""
    generator, sizes = np.random.RandomState(seed), []
    undo = 1.0 if scaled else np.sqrt(d_k)  # `scores_backward` always scales.
    for _ in range(200):
        queries, keys = np.split(generator.randn(16, d_k), [10])
        scores = undo * np.inner(queries, keys) / np.sqrt(d_k)
        weights = np.exp(scores - np.logaddexp.reduce(scores, axis=-1, keepdims=True))
        d_scores = np.asarray(softmax_backward(generator.randn(10, 6), weights))
        d_queries, _ = scores_backward(undo * d_scores, queries, keys)
        sizes.extend(np.linalg.norm(d_queries, axis=-1))
    return np.array(sizes)


@SELFCHECK.interruptible()
def show_gradients(softmax_backward, scores_backward, seed=0):
    """How large the queries' gradients are as the keys grow, computed with your own functions."""
    if reason := held_up(softmax_backward=softmax_backward, scores_backward=scores_backward):
        return reason.shown()

    def shares(d_k, scaled):
        sizes = gradient_sizes(softmax_backward, scores_backward, d_k, seed, scaled)
        return np.histogram(sizes, GRADIENT_EDGES)[0] / len(sizes)

    tables = {
        SELFCHECK.say(title): np.array([shares(d_k, scaled) for d_k in KEY_LENGTHS])
        for title, scaled in (("gradients-with", True), ("gradients-without", False))
    }
    return tables_report(tables, [f"d_k = {d_k}" for d_k in KEY_LENGTHS], GRADIENT_LABELS).shown()


@SELFCHECK.interruptible()
@np.errstate(all="ignore")
def show_race(AttentionLayer, inputs, targets, learning_rates=(0.1, 0.3, 1, 3), seed=0):
    """Train your layer with long keys at each learning rate, with and without scaling."""
    waiting = held_up(BACKWARD_STEPS, AttentionLayer=AttentionLayer)
    if reason := waiting or LetterTask.refusal(inputs, targets):
        return reason.shown()
    task = LetterTask(inputs, targets)

    def right(rate, scaled):
        starts = range(RACE_STARTS * seed, RACE_STARTS * (seed + 1))
        return np.mean([task.race(AttentionLayer, rate, start, scaled) for start in starts])

    table = np.array([[right(rate, True), right(rate, False)] for rate in learning_rates])
    title = SELFCHECK.say("race-title", steps=str(RACE_STEPS), chance=f"1/{len(task.letters)}")
    rows = [SELFCHECK.say("race-rate", rate=f"{rate:g}") for rate in learning_rates]
    columns = SELFCHECK.say("race-with"), SELFCHECK.say("race-without")
    return tables_report({title: table}, rows, columns).shown()
