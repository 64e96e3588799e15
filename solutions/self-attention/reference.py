"""The worked example, the solution and the key. The functions also take batches of matrices."""

import numpy as np

X = np.array([
    [1.0, 0.0, 1.0, 0.0],
    [0.0, 2.0, 0.0, 2.0],
    [1.0, 1.0, 1.0, 1.0],
])
W_q = np.array([
    [0.1, 0.2, 0.0, 0.0],
    [0.0, 0.1, 0.3, 0.0],
    [0.1, 0.0, 0.0, 0.2],
    [0.0, 0.0, 0.2, 0.3],
])
W_k = np.array([
    [0.2, 0.0, 0.1, 0.0],
    [0.0, 0.1, 0.0, 0.3],
    [0.1, 0.0, 0.2, 0.0],
    [0.0, 0.2, 0.0, 0.1],
])
W_v = np.array([
    [0.0, 0.1, 0.0, 0.2],
    [0.2, 0.0, 0.2, 0.0],
    [0.0, 0.3, 0.1, 0.0],
    [0.1, 0.0, 0.0, 0.3],
])


def project(X, W_q, W_k, W_v):
    # BEGIN SOLUTION
    Q = X @ W_q
    K = X @ W_k
    V = X @ W_v
    # END SOLUTION
    return Q, K, V


def attention_scores(Q, K):
    # BEGIN SOLUTION
    scores = Q @ K.mT
    # END SOLUTION
    return scores


def scale_scores(scores, d_k):
    # BEGIN SOLUTION
    scaled = scores / np.sqrt(d_k)
    # END SOLUTION
    return scaled


def softmax(x):
    # BEGIN SOLUTION
    largest = x.max(axis=-1, keepdims=True)
    powers = np.exp(x - largest)
    total = powers.sum(axis=-1, keepdims=True)
    weights = powers / total
    # END SOLUTION
    return weights


def weighted_sum(weights, V):
    # BEGIN SOLUTION
    output = weights @ V
    # END SOLUTION
    return output


def self_attention(X, W_q, W_k, W_v):
    # BEGIN SOLUTION
    queries, keys, values = project(X, W_q, W_k, W_v)
    d_k = keys.shape[-1]
    raw = attention_scores(queries, keys)
    scaled = scale_scores(raw, d_k)
    weights = softmax(scaled)
    output = weighted_sum(weights, values)
    # END SOLUTION
    return output, weights


Q, K, V = project(X, W_q, W_k, W_v)
d_k = K.shape[-1]
scores = attention_scores(Q, K)
scaled_scores = scale_scores(scores, d_k)
attention_weights = softmax(scaled_scores)

answer_1 = "B, E, D, A, C"  # SOLUTION
answer_2 = "C"  # SOLUTION
answer_3 = "B"  # SOLUTION
