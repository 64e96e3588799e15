"""The lesson's own pictures. `build` adds this to `selfcheck.py`, which defines `SELFCHECK`."""

import base64

import numpy as np

from autograder.selfcheck.calling import call_once, is_placeholder
from autograder.selfcheck.messages import Message
from autograder.selfcheck.pictures import heatmap, side_by_side
from autograder.selfcheck.report import Report
from autograder.selfcheck.values import plain_array

GPT2_UNIT = 0.0005  # The stored numbers are whole multiples of this.
GPT2_TOLERANCE = 0.002


def show_batch(array, rows, columns=None):
    """A heatmap for each sentence, or for each head of each. Give a list of labels per sentence."""
    numbers = plain_array(array)
    if numbers is None:
        return SELFCHECK.show(... if is_placeholder(array) else array)
    if numbers.ndim not in (3, 4) or (len(numbers), numbers.shape[-2]) != np.shape(rows):
        return SELFCHECK.box("waiting", Message("batch-shape")).shown()
    top = float(abs(numbers[np.isfinite(numbers)]).max(initial=0))
    if columns is None or np.shape(columns) != (len(numbers), numbers.shape[-1]):
        columns = [range(numbers.shape[-1])] * len(numbers)
    texts, pictures = [], []
    for at in np.ndindex(numbers.shape[:-2]):
        values = dict(zip(("sentence", "head"), map(str, at), strict=False))
        title = SELFCHECK.say("batch-head" if "head" in values else "batch-sentence", **values)
        texts.append(f"{title}\n{numbers[at].round(3)}")
        pictures.append(heatmap(numbers[at], rows[at[0]], columns[at[0]], title, top=top))
    across = numbers.shape[-3] or 1
    lines = [side_by_side(*pictures[i : i + across]) for i in range(0, len(pictures), across)]
    return Report("\n".join(texts), "".join(lines)).shown()


def gpt2_numbers():
    """The queries and keys, (1, n, 2 * 64), and the model's own weights, (1, 2, n, n)."""
    numbers = np.frombuffer(base64.b64decode(GPT2_DATA), "<i2") * GPT2_UNIT
    n, n_heads = len(GPT2_WORDS), len(GPT2_HEADS)
    weights, vectors = np.split(numbers, [n_heads * n * n])
    return *vectors.reshape(2, 1, n, -1), weights.reshape(1, n_heads, n, n)


@SELFCHECK.interruptible()
def show_gpt2(causal_mask, split_heads, masked_attention):
    """Two heads of GPT-2, computed with your own functions from the model's queries and keys."""

    def run(Q, K):
        Q, K = (np.asarray(split_heads(each, len(GPT2_HEADS)), float) for each in (Q, K))
        allowed = np.asarray(causal_mask(len(GPT2_WORDS)), bool)
        # The weights do not depend on the values, so the keys stand in for them.
        return masked_attention(Q, K, K.copy(), allowed)[1]

    *vectors, expected = gpt2_numbers()
    with np.errstate(all="ignore"):
        (weights,) = call_once(run, vectors, 1, {}).parts or [None]
    if weights is None or weights.shape != expected.shape:
        return SELFCHECK.box("waiting", Message("gpt2-waiting")).shown()
    difference = abs(weights - expected).max()
    values = {"difference": f"{difference:.4f}"}
    if not difference <= GPT2_TOLERANCE:
        return SELFCHECK.box("wrong", Message("gpt2-differs", values)).shown()
    titles = [SELFCHECK.say("gpt2-head", layer=str(a), head=str(b)) for a, b in GPT2_HEADS]
    drawn = list(zip(titles, weights[0], strict=True))
    picture = side_by_side(*(heatmap(m, GPT2_WORDS, GPT2_WORDS, t, top=1) for t, m in drawn))
    report = SELFCHECK.box("right", Message("gpt2-agrees", values), picture=picture)
    report.text += "".join(f"\n{title}\n{matrix.round(2)}" for title, matrix in drawn)
    return report.shown()


# Computed with GPT-2 (Radford et al., OpenAI, 2019), published as openai-community/gpt2 under the
# MIT licence. All that follows is written by make_gpt2_data.py.
GPT2_WORDS = ["When", "cats", "chase", "mice", ",", "cats", "chase", "mice"]
GPT2_HEADS = [(4, 11), (5, 5)]
GPT2_DATA = """
0AcAAAAAAAAAAAAAAAAAANAHAAAAAAAAAAAAAAAAAAAAANAHAAAAAAAAAAAAAAAAAAAAAM8HAQAAAAAAAAAAAAAAAAAAANAHAAAA
AAAAAAAAAAAAAAAAAM4HAgAAAAAAAAAAAAAAAAAAAM8HAQAAAAAAAAAAAAAAAAAAAM4HAQDQBwAAAAAAAAAAAAAAAAAAwAcQAAAA
AAAAAAAAAAAAAHYHTwALAAAAAAAAAAAAAABLBxIAagAJAAAAAAAAAAAAJwciAC0AKgAwAAAAAAAAAKwCBwDHBAsARQAGAAAAAACz
ABcAAQDhBhcADQAAAAAAIAEJADcACwA5BhEAGQACABT/TQH6BB4DmAUAAuv8MAGp/v0BTgLS/RAG8P4X/o75qP5QANsA+/5kAH/9
tANyAvv/iv/NCKsD0PfF/PoBtP6m/aL8pgFx/zP8fABLAS8BKAMi/v3/zfj996wApQIP/ycAR/tIBEr+PQJt/uP7t/u7ADsDB/4x
AdgABf+0/2UAbgB9AEj+lgCJ/Hv8v/9p/pkCZQLDAfL9CAEU/yoANQKJ/wD+rP53/tr/qP9fAY8AtQGkAwEBaAK1/L4CXAAa/mYA
9P4u/8H/z/+J/0H9S/+m/gD/Av5BA+7+ZP9vAZMBBAEy/hsDKAI8AyYC/QENARH+QgBN/Ir/Mf9cANT/TgDs+gQu2u3rA3325Q45
DsglRu2tD9PlTvmU0JID2R4WF1YHwQe3Bl0JgfcL73D7VyGu4FIEEPUK8JkQSRIL/4YamvYcBPMaieFCDqn8V/La7jID8wRsDNn/
5Rbw9Nbt5g9d/I0KVv2aCAcP+PlXCyL4Mx3p9dsGiP71/1Mb7RlMAo/+SPhzAxIBsPZ68WQAn/3MKe0Kywez9jX3TwJEA2EHI/+R
7zgAGwKR74IIpvMW9J4DCAg48MoA+P9C+qr/XgBmABj0sPbhDa77W+/X+Pnntej0BzoNbfn6Arz9eAbP9h3y3vXp/ccGvQg2ABgN
A/YWBSQWhede+7cgrRWk+fsQBQyTEKgAzwXz8pIJPfspJQ/j5Azd5RQMC74BF9wQEw387q75zQaC4379F+nv+8L3nfdZB1niGPDu
FUHotwte/9j11/K0AEfyMf/T/iH87AWwAUjo3f6o/Kro7O+M128LbQPrCwoKQx3d7rv/hAYp/HoH2uPIAOoTAOwGHBMfHPcn6W8A
ku0JB+UDIfJa+xAKNSMw7WcNfQ3v7XwIIPydDO7nUOay888BLPmTBJv01vzKCgUSSPwZC8T6tQDu9B4EefAOBNn5VAX8+l38q+qV
7ZD8u/xK+u/nEQyj4O/5oulZ7dz1pQZcBCMHiwp/8XLligB8Gun7KRGXEesXJenfC3j++hWU/Or83tnp9PH/DB7X9UoZD/2G+IHN
OBU7AmgVKgGN+aUF3+fb9aX+DuCO/uzsJhM1BpXYGyd/9Kr73AUxE6QBih+19Y3vqww0+Hj2Q/1j6cIIgBCkGRL4HwJmGDcHTQaT
6WUBL/+N/MUHPwg6E+35qftr8SUFeBZGBS39lgNq9j3+w/eG84nuFwGp/0ArOgDnBWUOHfxSDkEEigXN9GrsZek2ACH0Zgqu8hD5
jgmyFDL1pgWVA8X5PvrWCHAAHwH6CJT/2Aas9GT4IQXT8GsCwwEF8cMECgxoDxPmlfvBAZkH9gG3Bn/3HgMNBKUHBxM87ZLyYBUe
GagCgQr8A972swtZ9gvVxgYR61wy1O+BCgH6Igd9xYUcRvG9HEnw3fp4+bbq6f/2+Qnyt/EVAHcHTfToyV4xPudd/8AK2v7L+WcP
A/3W6FoLqQV0EKvsvNq5EvUabwE+/NrsJQH6/toOkvN7CckBFfp6C5oY+QUW7YD42hVsBQsfgwfKD3n63P2O+tD5IAHx7XMKsgFH
DJYB6BYzCeHv1wT8/xkGyv1w+Azye/hTBnr6KvNR/YcKHAwm70sCkvpcB2MHKRHyAjD4cP7u+m8LYP6DBJ8HvQUR9ocII/9kDJsB
8RFb9gTwjOn7CBoB5wN7/13+QgJ8E9kNz/tQCpEQdiN5+QkMbPiEBGoGI/ee+30EXBTxM5EFkQMF51cA0L7IAYMV9ylD//4X1On2
AGn4ge/S8vMR8/5X/sPzM+cgLX8Up++rEdQH8AH/EfjgP+P8CBYTXurE9db40+whA4QT3PBw8vUXsQBkJ34Sv/+IEY3loyElD1kj
APoIFNkHuPsLLbIFy+03/arwrPf7/DH3K+vsAlEAmSuyB/4IYfyh85AHZw75/2AEhvWrC9r+a+w8BhDoDvL6CBwVD/VN+CIKRPN7
/CwBf/6d84ME8hXXAvrvewTu8QXngAttDBX5/f2J9+X78/x26xvvRvl9+84E1QI9EAr+bQgqFhLu3QyKJWj/i/y7DnUHfPm3BAEB
mfb8Ar3+dC497l4EKeSnCgjBdwzwDtUXeO+dAfD71N2lBXLqPfUV+ZMKkAyh4fvlnSBu7loAQfvh/A703/qc8xXtaAqyBOf9LPUs
5t/0dgTf6y/6z9peEdcCgRrHDP0Nq/Lx+IQRzwpfB6zs+wb3FUrvKy3qEp/2OeQM/fDlCQeLApfy6/18BQMhPOt2CdQN5+soEdwC
CAVW6iPtEf7f+0b5q/vR6l75txEXGDkFUgKkApH8M/YHDGjxFwF4CkECnfud/Ony9/GJAlD6f/v84asF7tok9ynq5enl7JUA6ffB
BhcSbeu856gBkBiLBFgcxhHWABTsFQu+/AwE6AFo/D7UP/JWAqIrUfmlF4H2CfbUyzYUIv/UH5D+Efj6BdzlHvzUBCrbpPsb9IUf
UwRdzQMxz/tE9IAAfBjeAKoZ1/fV50oVxfxd9/nvgOP1ClsaBhV8/9AARx4EBbgPzujx+tv81/j+D58PLBJyAzEC1u/PENsl2//Z
/dz7VPaA9l358/cz8uv9FfwdLKIBpPkvD3b24RUJCpoChfxl8lL07vqP9X8FOOgG+BAKNxkvA0QBzA6X+MD9Fw09+6z+GBDT+9oL
zvggADsL5vbMBNEF++McA/gM0Qph4KD4LfscBkz3JgKH/DP9vgUYENEURfQS/fgQeAaAAGAOphojEV7vTveM914d3AH89SHv/vM9
BaQHLe+W5AL9xQ1v83HyrPl/FHL8+DLC7uHkTSbH4NjlLAVwCbUUHQjzDkTvdRXKCN0NZCf68j0ESuqa26IUuADvBq8Ghvby6Rr0
Lh256YLwpRPN3kU4shklJrrhjAo7JDDc4AHP6YzhW/bHAHUB+wBAAR3+o/Vk/qX/vwd9/z8C9v5rAdn+HANiAVD/GACCAfr7MALB
/t/93v/XBFsJ3/8jA7b3Zv7HAWIBGAIb/Gf+9/47/oL/JPge/qL+MgD6+UL+Nf/cApT/LQAf/136Bf6AANYJmf8kAKoBVgDsAqD/
AgIZAQYCp/+EAN/1vgxgLf8tsAJ38lu30AyBGc38ACsHCIMKXSQZxDOs5hVK/Hbj2b0t3ivK6kcIAVC8DCPmGkbWyPcvzR80Itgh
85DPpvTx8w7C1tiWAKUnnDvY/iO/9bgn/7FASA1Q9yUGatkoKecDcTIV0lP0Zcb/RmUZ4tdDQkMEh+mhNbznDQCY+Er6YQBWAkwW
EgNj/Xj4fvOf/oIIWQBiBc/5tQSh9Jf9PQcp/bT3iQFUDWoArPtQ+cwDwArsCK8AwQckB2wB4/rOAUkBBgAR8v8UbvWoAe7+dvzp
/NwCU/zy/YsB0/tr/WECFgAk6egCaPGZ/rj/lP5c++L7Cv8U95YD8+1+12APCDBzEuDmvuLnmkAFxyTJ9w5M0hjJCiJDaLKVrHMa
Ffgz9iHF3djmwLBGIwf+o9cycUF9tQD/58hPJJzZ/xJd2cADvfC5qfbel+90OW40M/xazKerOA3TXvwkxPgwABDHKDKj7btAOsOw
/ka6RFnJH2fYFj8rFwXwmDCJ9D7/3AHgA0gC//XMHO4HBgI+9VkF+/Pr+MP7yAaf92YOoQBZ858Mawb27AsMHgcX/MDvcflC+TcG
xBRv+0sB1QO5/Iv4i/kvDFIEifnuGJr03vYg/f0RVwGZ95EKWfs4/aL6ggGC/jPxqen2+sX8kAGR/Bn/pfqmBagMhQHpBR4IieV8
+Mc7xRuY6qXoPJpKCPEt4eF0NvcmRgOFSVSeR7CNEJoAE+wT2FvbjL27Wqfucre2KSsvS7f4BYS49SHn1LkHS8/C7WTza6Ii3fsA
KjrtJaLulsCXvxD+1Uz9FBHlNQOy3KYvAPMZRMfJO/qywi9JMBypxFtUaAuv6VU/M/wp8y8B4vwZBwP+shUKA9YCefFI8uL+DAWZ
9oIGcvMbBW33+PcBCmEDq/jhBfAKagr++NT+4AWACzgO7P3l/eUF8/etArn6t/5K/7D5gw+39pgFdP7eChH4OvzG97T7Lvst/SsJ
J/3B8DPnWv+I+APsU/iRA7wBSg4XAHL/LfjJ/R/Od/W2P4IU1/Tewz6zphYWVG34l0O2JmcRo0BFv4Kdhix2K17bsskcyfGRg2hi
Ibqchiz3WgLAv/XetbApF9hSMhrLTOpOywuFHNz8A687rUTsATyUIpS5BLNeZx/aCK8G5PMFPtzbK1sOoOcItZ1NfEkoFbneXw7m
ZerjXIHlVvbw/Y392fp/9JsbMwJoBH/3TvqT8xEECf4zD0n1jgzy+P7yMwXHCeDv9BYxBQYFee1P/9/69Q+kIWn75fvSA3r6Lw6c
+En9JPy2ABcUtPz3/T4B7BIR9lj6rQ3LAAb2VwO6DxsCqOt85eD4qvIL+EsBMf+l+foAXw0rBt/+3gQp2bTy0zwbJgEBcdN0oqQi
qj0j4DcvaRhBGhc9gL4epiUOaRWN0tOjYN6IsK5jLP2VvAYwPi5zvwQKvch7OHrPUgt202/jBtf5lvzjtQtpNw85agktk5ak5O5q
ZC4ND/QJAinoSykl4DVF1rCr/MvCZmTDDVrHYWb64m7x2UlV4W71Lvxr/mYDSP1MDQcHEvpM8DX5nvxYBgf9fgLG8+MF8v5L/s8F
Xv5l9hYFJQvfBeL4YPr3+/ALUgz1AWj/XggO/B39C/1b+9EGu/tlIFEBrgYq/rkAXPxFByQC5QC8/Av3CQMaBEH4m+k1/RH4TgD5
Ar34ZwUMDiAEYPdkAED+4MhR/lksDxgx3onUnZGCGbIzSeGHSuMVkhGxSkSzkLduD2kLXPAXtu/cWLq4Srr/ga3oNeZJYZ41D/nQ
XSPx1REnwOKb9jbbGJEH9IP6wzqxLGsHAblUp2/+hW2qH1PzdwDb18QqNtdJRKK3PwwOwyFnKR6S149M8/5H/Mgz3PGJ/6QBKAHC
+/HzsBljCAj/mu6nBlPzfPsE/ScFK/duDCoDKfikDCQJFu/LC04Cyv3y7rH5EvcuAswXqPci/3YDx/kz+qX+4Qr4BK76Ix4F+Cr8
2/uSEtcGXvdPC136NAH390YFbPw47I3o+vpR/18BWfos/7P+cwydEaj6lAgBBRXUou/iPdsn+eOI1IaHDhf7PlPJsDdDIokOn1Sc
niKt1wkVEUvsUb7O20yrjGkN6wyyVDYKQXqWOBDkv3wfa86eGZ3UVt123UODofcYCu9GVR8w9f2zBLr27OFnxxB63PT74+VMJDnb
aU9pt14CZL16XyYWW8C8aMH4I/gPUe786PJ4AM35OwJE+78cdgQpAsbrePOl+l4IwvefBlnysQa39E/2uQaMCFD42wRqCakP9PQX
/bwD3QY3FNP7rv3qBIj2ugNE/Kf9tfve/DsW3/e3D933KhAP/Sb7NPOj+RT98vwmCl/7/+u5373/aPX85jn2KwNEBNoTfPxY+0f0
pPs=
"""
