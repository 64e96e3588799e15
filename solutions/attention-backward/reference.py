"""The worked example, the solution and the key."""

import numpy as np

X = np.array([
    [1.0, 0.0, 1.0, 0.0],
    [0.0, 2.0, 0.0, 1.0],
    [1.0, 1.0, 0.0, 2.0],
])
W_q = np.array([[1.0, 0.0], [0.0, -0.5], [-0.5, 1.0], [0.5, 0.0]])
W_k = np.array([[0.5, 1.0], [0.0, -0.5], [0.5, 0.0], [-0.5, 0.5]])
W_v = np.array([[1.0, 0.0], [0.0, 1.0], [2.0, -1.0], [-1.0, 0.5]])
T = np.array([[-1.0, 2.0], [3.0, 0.0], [0.0, -1.0]])


def softmax(S):
    E = np.exp(S - S.max(axis=-1, keepdims=True))
    return E / E.sum(axis=-1, keepdims=True)


def numerical_gradient(f, x, h=1e-5):
    # BEGIN SOLUTION
    gradient = np.zeros(x.shape)
    for index in np.ndindex(x.shape):
        nudge = np.zeros(x.shape)
        nudge[index] = h
        above = f(x + nudge)
        below = f(x - nudge)
        gradient[index] = (above - below) / (2 * h)
    # END SOLUTION
    return gradient


def weighted_sum_backward(dZ, A, V):
    # BEGIN SOLUTION
    dA = dZ @ V.T
    dV = A.T @ dZ
    # END SOLUTION
    return dA, dV


def softmax_backward(dA, A):
    # BEGIN SOLUTION
    average = (dA * A).sum(axis=-1, keepdims=True)
    dS = A * (dA - average)
    # END SOLUTION
    return dS


def scores_backward(dS, Q, K):
    # BEGIN SOLUTION
    root = np.sqrt(K.shape[-1])
    dQ = dS @ K / root
    dK = dS.T @ Q / root
    # END SOLUTION
    return dQ, dK


def project_backward(dQ, dK, dV, X, W_q, W_k, W_v):
    # BEGIN SOLUTION
    via_q = dQ @ W_q.T
    via_k = dK @ W_k.T
    via_v = dV @ W_v.T
    dX = via_q + via_k + via_v
    dW_q = X.T @ dQ
    dW_k = X.T @ dK
    dW_v = X.T @ dV
    # END SOLUTION
    return dX, dW_q, dW_k, dW_v


class AttentionLayer:
    def __init__(self, W_q, W_k, W_v):
        self.W_q, self.W_k, self.W_v = W_q.copy(), W_k.copy(), W_v.copy()

    def forward(self, X):
        # BEGIN SOLUTION
        queries = X @ self.W_q
        keys = X @ self.W_k
        values = X @ self.W_v
        scores = queries @ keys.T / np.sqrt(keys.shape[-1])
        A = softmax(scores)
        Z = A @ values
        self.saved = X, queries, keys, values, A
        # END SOLUTION
        return Z, A

    def backward(self, dZ):
        # BEGIN SOLUTION
        X, Q, K, V, A = self.saved
        d_weights, d_values = weighted_sum_backward(dZ, A, V)
        d_scores = softmax_backward(d_weights, A)
        d_queries, d_keys = scores_backward(d_scores, Q, K)
        dX, dW_q, dW_k, dW_v = project_backward(
            d_queries, d_keys, d_values, X, self.W_q, self.W_k, self.W_v
        )
        self.dW_q, self.dW_k, self.dW_v = dW_q, dW_k, dW_v
        # END SOLUTION
        return dX

    def step(self, learning_rate):
        # BEGIN SOLUTION
        self.W_q -= learning_rate * self.dW_q
        self.W_k -= learning_rate * self.dW_k
        self.W_v -= learning_rate * self.dW_v
        # END SOLUTION


Q, K, V = X @ W_q, X @ W_k, X @ W_v
A = softmax(Q @ K.T / np.sqrt(2))
Z = A @ V
dZ = Z - T
dA, dV = weighted_sum_backward(dZ, A, V)
dS = softmax_backward(dA, A)
dQ, dK = scores_backward(dS, Q, K)

answer_1 = 73.3  # SOLUTION
answer_2 = "B, D, E"  # SOLUTION
answer_3 = r"""
Without scaling, the scores spread in step with $\sqrt{d_k}$, so in most rows one weight is near 1
and the rest are near 0. Softmax passes back $A_{ij}(dA_{ij} - \sum_k A_{ik}\,dA_{ik})$. For the
losing keys the first factor is almost 0. For the winner the bracket is, since the weighted average
is almost its own $dA_{ij}$. So such a row learns next to nothing, even if it looks at the wrong
key.

But the gradients do not shrink by a common factor. At $d_k = 1024$, nearly half of the queries get
less than 0.000001, while about one in eight gets more than 1: those whose best keys nearly tie.
With scaling, nearly all get between 0.1 and 1. A learning rate multiplies them all alike, so one
that is large enough to move the stuck rows throws the others far off. In the second experiment,
a rate of 3 leaves the unscaled layer guessing, while the scaled one gets every letter right.
"""
