"""Compare the reference with PyTorch, and the finale with GPT-2. It needs `torch` and
`transformers`, but not the autograder, and fails if a difference is over its limit.

    python solutions/multi-head-attention/compare_with_pytorch.py
"""

import runpy
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import torch
from make_gpt2_data import run_model

HERE = Path(__file__).resolve().parent
SELFCHECK = HERE.parents[1] / "assignments" / HERE.name / "en" / "selfcheck.py"
ROUNDS = 200
RANDOM = np.random.RandomState(0)

inherited = runpy.run_path(str(HERE.parent / "self-attention" / "reference.py"))
ours = SimpleNamespace(**runpy.run_path(str(HERE / "reference.py"), inherited))


def gap(got, expected):
    got, expected = np.asarray(got), np.asarray(expected)
    if got.shape != expected.shape:
        raise SystemExit(f"The shapes differ: {got.shape} and {expected.shape}.")
    return abs(got - expected).max()


def against_scaled_dot_product_attention():
    """Random masks, shared by the heads. Some rows are fully masked."""
    for _ in range(ROUNDS):
        batch, heads, queries, keys, d_k, d_v = RANDOM.randint(1, 8, 6)
        sizes = (queries, d_k), (keys, d_k), (keys, d_v)
        Q, K, V = (RANDOM.randn(batch, heads, *size) for size in sizes)
        mask = RANDOM.rand(batch, 1, queries, keys) < 0.5
        theirs = torch.nn.functional.scaled_dot_product_attention(
            *map(torch.tensor, (Q, K, V, mask))
        )
        yield gap(ours.masked_attention(Q, K, V, mask)[0], theirs)


def random_layer(padded):
    """Our arguments, and PyTorch's causal output and weights. In its masks, True hides."""
    batch, n, n_heads, d_k = map(int, RANDOM.randint(1, 8, 4))
    d_model = n_heads * d_k
    X, W = RANDOM.randn(batch, n, d_model), RANDOM.randn(4, d_model, d_model) / d_model**0.5
    is_word = np.arange(n) < RANDOM.randint(1 if padded else n, n + 1, (batch, 1))
    layer = torch.nn.MultiheadAttention(d_model, n_heads, bias=False, batch_first=True).double()
    layer.in_proj_weight.copy_(torch.tensor(np.hstack(W[:3]).T))
    layer.out_proj.weight.copy_(torch.tensor(W[3].T))
    theirs = layer(
        *[torch.tensor(X)] * 3,
        key_padding_mask=torch.tensor(~is_word),
        attn_mask=torch.nn.Transformer.generate_square_subsequent_mask(n).isinf(),
        average_attn_weights=False,
    )
    return X, W, n_heads, is_word, theirs


def against_multihead_attention():
    for _ in range(ROUNDS):
        X, W, n_heads, is_word, theirs = random_layer(padded=True)
        mask = ours.causal_mask(X.shape[1]) & ours.padding_mask(is_word)
        yield from map(gap, ours.multi_head_attention(X, *W, n_heads, mask), theirs)


def decoding_against_multihead_attention():
    for _ in range(ROUNDS):
        X, W, n_heads, _, (theirs, _) = random_layer(padded=False)
        cache = [np.zeros((len(X), n_heads, 0, X.shape[2] // n_heads))] * 2
        for t in range(X.shape[1]):
            output, *cache = ours.decode_step(X[:, t : t + 1], *W, n_heads, *cache)
            yield gap(output, theirs[:, t : t + 1])


def against_every_layer_of_gpt2(model, words, inputs, outputs, attentions):
    """The reference has no biases, so they are added around it."""
    for block, X, output, weights in zip(model.h, inputs, outputs, attentions, strict=True):
        projected = np.split(block.attn.c_attn(X).double().numpy(), 3, axis=-1)
        heads = [ours.split_heads(each, model.config.n_head) for each in projected]
        mixed, got = ours.masked_attention(*heads, ours.causal_mask(len(words)))
        yield gap(got, weights)
        projection = block.attn.c_proj
        merged = ours.merge_heads(mixed) @ projection.weight.detach().numpy()
        yield gap(merged + projection.bias.detach().numpy(), output) / float(output.abs().max())


def finale_against_gpt2(words, attentions):
    """From the rounded queries and keys that students get, and the weights stored beside them."""
    handout = SimpleNamespace(**runpy.run_path(str(SELFCHECK)))
    if words != handout.GPT2_WORDS:
        raise SystemExit("The handout has another sentence.")
    *vectors, stored = handout.gpt2_numbers()
    Q, K = (ours.split_heads(each, len(handout.GPT2_HEADS)) for each in vectors)
    _, weights = ours.masked_attention(Q, K, K, ours.causal_mask(len(words)))
    for i, (layer, head) in enumerate(handout.GPT2_HEADS):
        yield gap(weights[0, i], attentions[layer][0, head])
        yield gap(stored[0, i], attentions[layer][0, head])


@torch.no_grad()
def main():
    model, words, inputs, outputs, attentions = run_model()
    comparisons = [
        (against_scaled_dot_product_attention(), 1e-12),
        (against_multihead_attention(), 1e-12),
        (decoding_against_multihead_attention(), 1e-12),
        (against_every_layer_of_gpt2(model, words, inputs, outputs, attentions), 1e-4),
        (finale_against_gpt2(words, attentions), 1e-3),
    ]
    print(f"PyTorch {torch.__version__}. The largest differences:")
    passed = []
    for gaps, limit in comparisons:
        largest = np.max(list(gaps))
        passed.append(largest <= limit)
        print(f"  {largest:.1e}  (limit {limit:.0e})  {gaps.__name__.replace('_', ' ')}")
    return int(not all(passed))


if __name__ == "__main__":
    raise SystemExit(main())
