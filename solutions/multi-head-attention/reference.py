"""The worked example, the solution and the key. The steps of self-attention are inherited."""

# ruff: noqa: F821

import numpy as np

X = np.array([
    [[1.0, 0.0, 1.0, 0.0],
     [0.0, 2.0, 0.0, 1.0],
     [1.0, 1.0, 2.0, 0.0]],

    [[2.0, 0.0, 0.0, 1.0],
     [0.0, 1.0, 1.0, 2.0],
     [0.0, 0.0, 0.0, 0.0]],
])
is_word = np.array([
    [True, True, True],
    [True, True, False],
])
scores = np.array([
    [[2.0, 0.0, 1.0], [0.5, 1.0, 3.0], [1.0, 2.0, 0.0]],
    [[1.0, 1.0, 0.0], [3.0, 0.0, 1.0], [0.0, 0.5, 1.5]],
])
W_q = np.array([
    [0.5, 0.0, 0.0, 1.0],
    [0.0, 1.0, 0.5, 0.0],
    [0.0, 0.5, 0.0, 0.0],
    [0.5, 0.0, 1.0, 0.0],
])
W_k = np.array([
    [0.0, 0.0, 1.0, 0.0],
    [0.5, 1.0, 0.0, 0.0],
    [0.5, 0.0, 0.0, -0.5],
    [0.0, 0.5, 0.5, -1.0],
])
W_v = np.array([
    [0.0, 0.5, 0.0, 1.0],
    [1.0, 0.0, 0.5, 0.0],
    [0.0, 1.0, 0.5, 0.0],
    [0.5, 0.0, 0.0, 1.0],
])
W_o = np.array([
    [1.0, 0.0, 0.5, 0.0],
    [0.0, 0.5, 0.0, 0.5],
    [0.0, 1.0, 0.0, 0.0],
    [0.5, 0.0, 0.0, 1.0],
])


def causal_mask(n):
    # BEGIN SOLUTION
    mask = np.tril(np.full((n, n), True))
    # END SOLUTION
    return mask


def padding_mask(is_word):
    # BEGIN SOLUTION
    n = is_word.shape[1]
    mask = np.repeat(is_word[:, None, :], n, axis=1)
    # END SOLUTION
    return mask


def masked_attention(Q, K, V, mask):
    # BEGIN SOLUTION
    allowed = mask is None or mask  # As in most libraries, None allows everything.
    d_k = K.shape[-1]
    raw = attention_scores(Q, K)
    scaled = scale_scores(raw, d_k)
    masked = np.where(allowed, scaled, -1e9)
    shares = softmax(masked)
    weights = shares * allowed  # This only changes the rows in which nothing is allowed.
    output = weighted_sum(weights, V)
    # END SOLUTION
    return output, weights


def split_heads(X, n_heads):
    # BEGIN SOLUTION
    batch, n, d_model = X.shape
    pieces = X.reshape(batch, n, n_heads, d_model // n_heads)
    heads = pieces.transpose(0, 2, 1, 3)
    # END SOLUTION
    return heads


def merge_heads(heads):
    # BEGIN SOLUTION
    batch, n_heads, n, d_k = heads.shape
    pieces = heads.transpose(0, 2, 1, 3)
    merged = pieces.reshape(batch, n, n_heads * d_k)
    # END SOLUTION
    return merged


def multi_head_attention(X, W_q, W_k, W_v, W_o, n_heads, mask):
    # BEGIN SOLUTION
    Q, K, V = project(X, W_q, W_k, W_v)
    queries = split_heads(Q, n_heads)
    keys = split_heads(K, n_heads)
    values = split_heads(V, n_heads)
    head_mask = mask[:, None]
    mixed, weights = masked_attention(queries, keys, values, head_mask)
    merged = merge_heads(mixed)
    output = merged @ W_o
    # END SOLUTION
    return output, weights


def decode_step(x, W_q, W_k, W_v, W_o, n_heads, K_cache, V_cache):
    # BEGIN SOLUTION
    q, k, v = project(x, W_q, W_k, W_v)
    query = split_heads(q, n_heads)
    key = split_heads(k, n_heads)
    value = split_heads(v, n_heads)
    keys = np.concatenate([K_cache, key], axis=2)
    values = np.concatenate([V_cache, value], axis=2)
    last_row = causal_mask(keys.shape[2])[-1:]
    mixed, _ = masked_attention(query, keys, values, last_row)
    merged = merge_heads(mixed)
    output = merged @ W_o
    # END SOLUTION
    return output, keys, values


n, n_heads = 3, 2
mask = causal_mask(n) & padding_mask(is_word)
heads = split_heads(X, n_heads)
x = X[:, 2:]
K_cache = split_heads(X[:, :2] @ W_k, n_heads)
V_cache = split_heads(X[:, :2] @ W_v, n_heads)

answer_1 = "D"  # SOLUTION
answer_2 = "A"  # SOLUTION
answer_3 = "C"  # SOLUTION
