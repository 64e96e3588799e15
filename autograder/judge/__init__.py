"""Comparing a notebook with the reference, scoring it and naming its mistakes."""
