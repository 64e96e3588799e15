"""Write the finale's numbers into handout.py. It needs `torch` and `transformers`.

    python solutions/multi-head-attention/make_gpt2_data.py
    autograder build multi-head-attention

The model is GPT-2 (Radford et al., OpenAI, 2019), published under the MIT licence.
"""

import base64
import json
import textwrap
from pathlib import Path

import numpy as np
import torch
from transformers import AutoModel, AutoTokenizer

MODEL = "openai-community/gpt2"
SENTENCE = "When cats chase mice, cats chase mice"
HEADS = [(4, 11), (5, 5)]  # layer and head: a previous-token head and an induction head
UNIT = 0.0005  # GPT2_UNIT in handout.py
HANDOUT = Path(__file__).with_name("handout.py")
MARKER = "written by make_gpt2_data.py.\n"


def run_model():
    """The model, the tokens, and by layer the attention's input, output and weights."""
    tokenizer = AutoTokenizer.from_pretrained(MODEL)
    model = AutoModel.from_pretrained(MODEL, attn_implementation="eager").eval()
    inputs, outputs = [], []
    for block in model.h:
        block.ln_1.register_forward_hook(lambda _, __, result: inputs.append(result))
        block.attn.c_proj.register_forward_hook(lambda _, __, result: outputs.append(result))
    tokens = tokenizer(SENTENCE, return_tensors="pt")
    with torch.no_grad():
        weights = model(**tokens, output_attentions=True).attentions
    words = [tokenizer.decode(token).strip() for token in tokens.input_ids[0]]
    return model, words, inputs, outputs, weights


def main():
    model, words, inputs, _, attentions = run_model()
    queries, keys, weights = [], [], []
    for layer, head in HEADS:
        with torch.no_grad():
            projected = model.h[layer].attn.c_attn(inputs[layer])[0].numpy()
        Q, K, _ = (np.split(each, model.config.n_head, -1) for each in np.split(projected, 3, -1))
        queries.append(Q[head])
        keys.append(K[head])
        weights.append(attentions[layer][0, head].numpy())
    numbers = np.concatenate([np.stack(weights), np.hstack(queries), np.hstack(keys)], axis=None)
    whole = np.round(numbers / UNIT)
    if abs(whole).max() >= 2**15:
        raise SystemExit(f"{abs(numbers).max()} does not fit in 16 bits. Choose a larger unit.")
    data = whole.astype("<i2").tobytes()
    lines = "\n".join(textwrap.wrap(base64.b64encode(data).decode(), 100))
    code = HANDOUT.read_text("utf-8").partition(MARKER)[0] + MARKER
    code += (
        f'GPT2_WORDS = {json.dumps(words)}\nGPT2_HEADS = {HEADS}\nGPT2_DATA = """\n{lines}\n"""\n'
    )
    HANDOUT.write_text(code, "utf-8")
    print(f"Wrote {len(data)} bytes of numbers into {HANDOUT.name}.")


if __name__ == "__main__":
    main()
