"""What an Otter assignment adds to the notebook's worker and to the tester.

`prepare.py` is the entry. Nothing here may import the judge's code.
"""
