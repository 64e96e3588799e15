"""The code that runs in a worker, beside student code. It holds no test, reference or key."""
