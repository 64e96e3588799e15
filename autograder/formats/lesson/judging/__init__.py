"""Scoring a lesson's notebook against the reference, and naming its mistakes."""
