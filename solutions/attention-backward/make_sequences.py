"""Write sequences.csv, the synthetic data that the layer is trained on.

    python solutions/attention-backward/make_sequences.py
    autograder build attention-backward

Each target letter is the input letter one place earlier. The first place repeats its own.
"""

from pathlib import Path

import numpy as np

LETTERS, LENGTH, COUNT = "abcdefgh", 6, 240


def sequences_csv():
    generator = np.random.RandomState(0)
    inputs = {}  # No sequence comes twice, so those that are held back are new to the layer.
    while len(inputs) < COUNT:
        inputs["".join(generator.choice(list(LETTERS), LENGTH))] = None
    return "input,target\n" + "".join(f"{each},{each[0]}{each[:-1]}\n" for each in inputs)


if __name__ == "__main__":
    Path(__file__).with_name("sequences.csv").write_text(sequences_csv(), "utf-8", newline="\n")
