import numpy as np


def scale(scores, d):
    # BEGIN SOLUTION
    scaled = scores / np.sqrt(d)
    # END SOLUTION
    return scaled


why = r"""
A score is a sum of $d$ products that each have variance 1, so its variance is $d$. Large scores
push softmax towards 0 and 1, where its gradients vanish. Dividing by $\sqrt{d}$ undoes the growth.
"""

picture = """
Without scaling, the largest weight climbs towards 1 as the width grows. With it, it stays level.
"""
