from otter.test_files import test_case

from autograder.testing import draw, example, expect

OK_FORMAT = False
name = "AttentionLayer"


def forward_only(AttentionLayer, X, W_q, W_k, W_v, dZ):
    layer = AttentionLayer(W_q, W_k, W_v)
    Z, A = layer.forward(X)
    return Z, A


def forward_and_back(AttentionLayer, X, W_q, W_k, W_v, dZ):
    layer = AttentionLayer(W_q, W_k, W_v)
    layer.forward(X)
    dX = layer.backward(dZ)
    dW_q, dW_k, dW_v = layer.dW_q, layer.dW_k, layer.dW_v
    return dX, dW_q, dW_k, dW_v


def two_steps(AttentionLayer, X, W_q, W_k, W_v, dZ):
    layer = AttentionLayer(W_q, W_k, W_v)
    for inputs, learning_rate in ((X, 0.5), (1 - X, 0.2)):
        layer.forward(inputs)
        layer.backward(dZ)
        layer.step(learning_rate)
    W_q, W_k, W_v = layer.W_q, layer.W_k, layer.W_v
    return W_q, W_k, W_v


def inputs(seed, n, d_model, d_k, d_v):
    return draw(seed, (n, d_model), (d_model, d_k), (d_model, d_k), (d_model, d_v), (n, d_v))


EXAMPLE = example("X", "W_q", "W_k", "W_v", "dZ")
PUBLIC = [inputs(1, 2, 4, 5, 3), inputs(2, 3, 3, 3, 3), inputs(3, 3, 4, 2, 2)]
HIDDEN = [inputs(101, 5, 3, 6, 2), inputs(102, 4, 5, 3, 6)]


@test_case(points=0)
def forward(env):
    expect(env, name, EXAMPLE, *PUBLIC, calls=forward_only)


@test_case(points=5, hidden=True)
def hidden_forward(env):
    expect(env, name, *HIDDEN, calls=forward_only)


@test_case(points=0)
def backward(env):
    expect(env, name, *PUBLIC, inputs(4, 2, 4, 2, 2), calls=forward_and_back)


@test_case(points=8, hidden=True)
def hidden_backward(env):
    expect(env, name, *HIDDEN, calls=forward_and_back)


@test_case(points=0)
def steps(env):
    expect(env, name, *PUBLIC[1:], calls=two_steps)


@test_case(points=5, hidden=True)
def hidden_steps(env):
    expect(env, name, *HIDDEN, calls=two_steps)
