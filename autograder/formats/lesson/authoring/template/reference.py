import numpy as np

data = np.array([[1.0, 2.0, 6.0], [4.0, 4.0, 7.0]])


def center(x):
    # BEGIN SOLUTION
    means = x.mean(axis=-1, keepdims=True)
    centered = x - means
    # END SOLUTION
    return centered


answer_1 = "B"  # SOLUTION
