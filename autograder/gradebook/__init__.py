"""The results folder: records, the instructor's overrides, grades.csv and exports."""

from autograder.gradebook.book import Gradebook

__all__ = ["Gradebook"]
