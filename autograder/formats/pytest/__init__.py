"""Homework in `.py` files that pytest checks. `format.py` is the entry point."""
