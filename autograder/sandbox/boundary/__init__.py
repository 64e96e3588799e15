"""How any value passes between a notebook's process and its tests'.

Data crosses *by value*: it is taken apart and built anew, by a recipe for each type. Nothing that
a notebook sends is unpickled. All else stays where it is and crosses *by proxy*: what the other
side does with the proxy is sent back and done to the real thing.

`Owner` is the notebook's end and `Link` the tests'. Both are a `Peer`, which is a `Copier`.
"""
