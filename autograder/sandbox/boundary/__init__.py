"""The *boundary*: how values pass between a notebook's process and the process of its tests.

Data is copied. A *recipe* for its type takes it apart, and builds it anew on the other side, so
nothing that a notebook sends is unpickled. Any other object stays where it is, and the other side
gets a *proxy*, which forwards each operation to the real object.

`Owner` is the notebook's end and `Link` the tests' end. Both extend `Peer`, which handles proxies
and requests. `Peer` extends `Copier`, which handles copies.
"""
